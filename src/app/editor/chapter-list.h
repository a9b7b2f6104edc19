/* SPDX-License-Identifier: MIT */

/* The editor's side bar: the chapters of a rule set or list, and a menu that adds to them. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_CHAPTER_LIST (legio_chapter_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioChapterList, legio_chapter_list, LEGIO, CHAPTER_LIST, LegioEditorView)
