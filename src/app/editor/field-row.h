/* SPDX-License-Identifier: MIT */

/* One field of a form: its label, its controls, and a button to reset it once it is changed. */

#pragma once

#include "app/editor/binding.h"

GtkWidget *legio_field_row_new (LegioEditorModel *model, const LegioElement *element,
                                const LegioField *field);

void legio_field_row_focus (GtkWidget *row);

/* What sets one of a field's several values apart: a column's heading, or a face of the die. NULL
 * where the field has one value. */
char *legio_field_describe_index (const LegioElement *element, const LegioField *field,
                                  guint index);
