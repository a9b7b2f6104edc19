/* SPDX-License-Identifier: MIT */

/* The form of the selected part, with the small parts that it holds and the places that name it. */

#pragma once

#include "app/editor/editor-model.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_PART_FORM (legio_part_form_get_type ())
G_DECLARE_FINAL_TYPE (LegioPartForm, legio_part_form, LEGIO, PART_FORM, GtkBox)

void legio_part_form_set_model (LegioPartForm *self, LegioSourceModel *model);

/* Moves the focus to the first field of the part, which is the selected one or lies within it. */
void legio_part_form_focus (LegioPartForm *self, guint key);
