/* SPDX-License-Identifier: MIT */

/* The rows of the open chapter, in a list view: its own element, and each of its families. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_ELEMENT_LIST (legio_element_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioElementList, legio_element_list, LEGIO, ELEMENT_LIST, LegioEditorView)
