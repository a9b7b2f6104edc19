/* SPDX-License-Identifier: MIT */

/* One field in a form: a line for each of its values, and its hint. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_FIELD_ROW (legio_field_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioFieldRow, legio_field_row, LEGIO, FIELD_ROW, LegioEditorView)
