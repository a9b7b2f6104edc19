/* SPDX-License-Identifier: MIT */

/* Gets and sets a field's value as the player sees and types it. Input is validated here, so that
 * no edit can make a file that breaks its schema's types. */

#pragma once

#include "files/editing/form.h"

/* How many values the field has. `index` is which of them, and is mostly 0. */
guint legio_field_count (const LegioElement *element, const LegioField *field);

/* Empty where it is not set. A flag that is set is "true". */
char *legio_field_get (const LegioElement *element, const LegioField *field, guint index);

/* On failure nothing has changed. */
gboolean legio_field_set (LegioElement *element, const LegioField *field, guint index,
                          const char *typed, GError **error);

/* A unique id made from a name: a short code for a type or option, and otherwise lower-case words
 * with hyphens. */
char *legio_element_make_id (const LegioElement *element, const char *name);
