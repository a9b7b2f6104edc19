/* SPDX-License-Identifier: MIT */

/* A field's value as the player sees and types it. What a file could not hold is refused here, in
 * the form's own words, so that no edit can make a file that breaks its schema's types. */

#pragma once

#include "files/editing/form.h"

/* How many values the field has. `index` is which of them, and is mostly 0. */
guint legio_field_count (const LegioElement *element, const LegioField *field);

/* Empty where it is not set. A flag that is set is "true". */
char *legio_field_get (const LegioElement *element, const LegioField *field, guint index);

/* On failure nothing has changed. */
gboolean legio_field_set (LegioElement *element, const LegioField *field, guint index,
                          const char *typed, GError **error);

/* An id made from a name, in the style of the element's kind, that no rival has. */
char *legio_element_make_id (const LegioElement *element, const char *name);
