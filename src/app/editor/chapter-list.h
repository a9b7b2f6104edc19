/* SPDX-License-Identifier: MIT */

/* The side bar of an editor: the pages of a rule set or list, and a menu that adds to them. */

#pragma once

#include "app/editor/editor-model.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_CHAPTER_LIST (legio_chapter_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioChapterList, legio_chapter_list, LEGIO, CHAPTER_LIST, GtkBox)

void legio_chapter_list_set_model (LegioChapterList *self, LegioEditorModel *model);
