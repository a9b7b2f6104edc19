/* SPDX-License-Identifier: MIT */

/* The list model of a chapter's rows. An item says only which view shows which slot, so it stays
 * the same through edits of values, and its row keeps the focus. */

#pragma once

#include "app/editor/editor-model.h"

#define LEGIO_TYPE_CHAPTER_ITEM (legio_chapter_item_get_type ())
G_DECLARE_FINAL_TYPE (LegioChapterItem, legio_chapter_item, LEGIO, CHAPTER_ITEM, GObject)

struct _LegioChapterItem {
  GObject parent_instance;

  GType row_type; /* LegioElementRow, LegioFamilyRow, LegioRemovedRow or LegioCardRow */
  LegioSlot slot;
};

/* Makes `store` list the chapter, replacing only the range that differs. Returns whether any did.
 */
gboolean legio_chapter_items_update (GListStore *store, const LegioDefinition *definition,
                                     LegioChapter chapter);

/* Makes it list the lines of a card instead, or nothing for NULL. */
void legio_chapter_items_show_card (GListStore *store, const LegioDefinition *definition,
                                    const LegioFigureCard *card);

/* The position of an element's row, or GTK_INVALID_LIST_POSITION. */
guint legio_chapter_items_find (GListStore *store, guint key);
