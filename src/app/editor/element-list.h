/* SPDX-License-Identifier: MIT */

/* The rows of the open chapter, in a list view: its own element, and each of its families. While
 * a card is open, it has the lines of that instead. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_ELEMENT_LIST (legio_element_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioElementList, legio_element_list, LEGIO, ELEMENT_LIST, LegioEditorView)

/* Moves the focus to the figure of a card's row or modifier, once the card has it. */
void legio_element_list_focus_soon (LegioElementList *self, guint key);
