/* SPDX-License-Identifier: MIT */

/* One value in a form: its label, its input, and a button that resets it to the built-in rules. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_FIELD_LINE (legio_field_line_get_type ())
G_DECLARE_FINAL_TYPE (LegioFieldLine, legio_field_line, LEGIO, FIELD_LINE, LegioEditorView)
