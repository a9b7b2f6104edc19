/* SPDX-License-Identifier: MIT */

#include "app/editor/chapter-items.h"

#include "app/editor/card-row.h"
#include "app/editor/element-row.h"
#include "app/editor/family-row.h"
#include "app/editor/removed-row.h"

G_DEFINE_FINAL_TYPE (LegioChapterItem, legio_chapter_item, G_TYPE_OBJECT)

static void
add_item (GPtrArray *items, GType row_type, LegioSlot slot)
{
  LegioChapterItem *item = g_object_new (LEGIO_TYPE_CHAPTER_ITEM, NULL);

  item->row_type = row_type;
  item->slot = slot;
  g_ptr_array_add (items, item);
}

static void
add_family (GPtrArray *items, const LegioDefinition *definition, const LegioElement *owner,
            const LegioFamily *family)
{
  g_autoptr (GPtrArray) members = legio_element_children (owner, family->form->element_name);
  g_autoptr (GPtrArray) absent =
      legio_definition_list_absent (definition, owner, family->form->element_name);

  add_item (items, LEGIO_TYPE_FAMILY_ROW, (LegioSlot){ owner->key, .family = family });
  LEGIO_FOREACH (const LegioElement, member, members)
    add_item (items, LEGIO_TYPE_ELEMENT_ROW, (LegioSlot){ member->key });
  LEGIO_FOREACH (const LegioElement, original, absent)
    add_item (items, LEGIO_TYPE_REMOVED_ROW,
              (LegioSlot){ owner->key, .index = legio_element_position (original) });
}

static gboolean
has_item_at (GListStore *store, guint position, const LegioChapterItem *wanted)
{
  g_autoptr (LegioChapterItem) item = g_list_model_get_item (G_LIST_MODEL (store), position);

  return item->row_type == wanted->row_type && legio_slot_equal (item->slot, wanted->slot);
}

static gboolean
replace_items (GListStore *store, const GPtrArray *items)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint new_end = items->len;
  guint start = 0;

  while (start < MIN (old_end, new_end) && has_item_at (store, start, items->pdata[start]))
    start++;
  for (; start < MIN (old_end, new_end) &&
         has_item_at (store, old_end - 1, items->pdata[new_end - 1]);
       old_end--)
    new_end--;
  if (start == old_end && start == new_end)
    return FALSE;

  g_list_store_splice (store, start, old_end - start, items->pdata + start, new_end - start);
  return TRUE;
}

gboolean
legio_chapter_items_update (GListStore *store, const LegioDefinition *definition,
                            LegioChapter chapter)
{
  const LegioElement *owner = legio_definition_find (definition, chapter.owner);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  if (chapter.family == NULL)
    add_item (items, LEGIO_TYPE_ELEMENT_ROW, (LegioSlot){ owner->key });
  LEGIO_FOREACH_FAMILY (family, legio_element_form (owner))
    if (legio_chapter_lists (chapter, family))
      add_family (items, definition, owner, family);
  return replace_items (store, items);
}

void
legio_chapter_items_show_card (GListStore *store, const LegioDefinition *definition,
                               const LegioFigureCard *card)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; card != NULL && i < card->lines->len; i++)
    {
      const LegioCardLine *line = &g_array_index (card->lines, LegioCardLine, i);

      if (!line->is_merged && legio_definition_find (definition, line->key) != NULL)
        add_item (items, LEGIO_TYPE_CARD_ROW, (LegioSlot){ line->key });
    }
  replace_items (store, items);
}

guint
legio_chapter_items_find (GListStore *store, guint key)
{
  const LegioChapterItem wanted = { .row_type = LEGIO_TYPE_ELEMENT_ROW, .slot = { key } };

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (store)); i++)
    if (has_item_at (store, i, &wanted))
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static void
legio_chapter_item_class_init (LegioChapterItemClass *klass)
{
}

static void
legio_chapter_item_init (LegioChapterItem *self)
{
}
