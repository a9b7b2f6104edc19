/* SPDX-License-Identifier: MIT */

/* An element's row in its chapter: its name, its conditions as chips, and inputs for its figures.
 */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_ELEMENT_ROW (legio_element_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioElementRow, legio_element_row, LEGIO, ELEMENT_ROW, LegioEditorView)
