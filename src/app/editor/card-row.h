/* SPDX-License-Identifier: MIT */

/* One line of a card: a table's heading with a menu that adds to it, or a row or modifier. Either
 * has an input for each of its figures. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_CARD_ROW (legio_card_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioCardRow, legio_card_row, LEGIO, CARD_ROW, LegioEditorView)

/* Returns FALSE unless the line has the figures of the row or modifier with that key. */
gboolean legio_card_row_focus_figure (LegioCardRow *self, guint key);
