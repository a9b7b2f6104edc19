/* SPDX-License-Identifier: MIT */

#include "app/base/item.h"

G_DEFINE_FINAL_TYPE (LegioItem, legio_item, G_TYPE_OBJECT)

LegioItem *
legio_items_add (GPtrArray *items, gconstpointer data)
{
  LegioItem *self = g_object_new (LEGIO_TYPE_ITEM, NULL);

  self->data = data;
  g_ptr_array_add (items, self);
  return self;
}

void
legio_list_store_replace (GListStore *store, GPtrArray *items)
{
  g_list_store_splice (store, 0, g_list_model_get_n_items (G_LIST_MODEL (store)), items->pdata,
                       items->len);
}

static void
legio_item_finalize (GObject *object)
{
  LegioItem *self = LEGIO_ITEM (object);

  g_free (self->title);
  g_free (self->subtitle);
  g_free (self->action_target);

  G_OBJECT_CLASS (legio_item_parent_class)->finalize (object);
}

static void
legio_item_class_init (LegioItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_item_finalize;
}

static void
legio_item_init (LegioItem *self)
{
}
