/* SPDX-License-Identifier: MIT */

/* A general item for list models: a few strings to show, and a pointer to what they describe.
 *
 * Its maker sets the fields before adding it to a model, and they do not change afterwards. */

#pragma once

#include <gio/gio.h>

#define LEGIO_TYPE_ITEM (legio_item_get_type ())
G_DECLARE_FINAL_TYPE (LegioItem, legio_item, LEGIO, ITEM, GObject)

/* It owns the strings, any of which may be NULL. */
struct _LegioItem {
  GObject parent_instance;

  char *title;
  char *subtitle;
  const char *action_name; /* static */
  char *action_target;
  gconstpointer data; /* borrowed */
};

/* Appends a new item to an array that owns it. */
LegioItem *legio_items_add (GPtrArray *items, gconstpointer data);

/* Replaces all that is in the store, as one change. */
void legio_list_store_replace (GListStore *store, GPtrArray *items);
