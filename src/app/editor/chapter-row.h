/* SPDX-License-Identifier: MIT */

/* A chapter's row in the side bar: its title, and whether it has changes or a fault. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_CHAPTER_ROW (legio_chapter_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioChapterRow, legio_chapter_row, LEGIO, CHAPTER_ROW, LegioEditorView)

LegioChapter legio_chapter_row_get_chapter (LegioChapterRow *self);
