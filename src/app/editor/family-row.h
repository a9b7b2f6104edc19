/* SPDX-License-Identifier: MIT */

/* The heading of a family in a chapter, with a button that adds an element to it, and the captions
 * of the figures below. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_FAMILY_ROW (legio_family_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioFamilyRow, legio_family_row, LEGIO, FAMILY_ROW, LegioEditorView)
