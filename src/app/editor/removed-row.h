/* SPDX-License-Identifier: MIT */

/* The row of a built-in element that house rules have removed or inherit, with a button that
 * restores it. Its slot has the owner's key, and as its index the element's position in the
 * built-in owner. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_REMOVED_ROW (legio_removed_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioRemovedRow, legio_removed_row, LEGIO, REMOVED_ROW, LegioEditorView)
