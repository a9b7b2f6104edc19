/* SPDX-License-Identifier: MIT */

/* The form of the selected element, with the small elements that it holds and the places that name
 * it. */

#pragma once

#include "app/editor/editor-model.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_ELEMENT_FORM (legio_element_form_get_type ())
G_DECLARE_FINAL_TYPE (LegioElementForm, legio_element_form, LEGIO, ELEMENT_FORM, GtkBox)

void legio_element_form_set_model (LegioElementForm *self, LegioEditorModel *model);

/* Moves the focus to the first field of the element, which is the selected one or lies within it.
 */
void legio_element_form_focus (LegioElementForm *self, guint key);
