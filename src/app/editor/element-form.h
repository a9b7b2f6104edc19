/* SPDX-License-Identifier: MIT */

/* The form of the selected element: its fields, those of the small elements within it, and the
 * elements that name it. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_ELEMENT_FORM (legio_element_form_get_type ())
G_DECLARE_FINAL_TYPE (LegioElementForm, legio_element_form, LEGIO, ELEMENT_FORM, LegioEditorView)

/* Moves the focus to the first field of an element: the selected one, or one within its form. */
void legio_element_form_focus (LegioElementForm *self, guint key);
