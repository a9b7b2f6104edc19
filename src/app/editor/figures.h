/* SPDX-License-Identifier: MIT */

/* Figures: the values of an element that are edited in its row, as well as in its form. */

#pragma once

#include "app/editor/editor-model.h"

/* Of LegioSlot. An option's are those of its modifier in the cost table. */
GArray *legio_element_list_figures (const LegioElement *element);

/* Of strings: the captions over the figures of the rows of one of `owner`'s families. */
GPtrArray *legio_family_list_captions (const LegioElement *owner, const LegioFamily *family);

/* What tells one of a field's several values from the others: a column's heading, or a face of the
 * die. NULL if the field has one value. */
char *legio_field_describe_index (const LegioElement *element, const LegioField *field,
                                  guint index);
