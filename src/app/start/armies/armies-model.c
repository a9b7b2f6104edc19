/* SPDX-License-Identifier: MIT */

#include "app/start/armies/armies-model.h"

#include "app/base/file-watcher.h"
#include "app/base/job.h"
#include "app/base/settings.h"
#include "app/base/signals.h"
#include "files/catalog/armies-folder.h"

#include <gtk/gtk.h>

/* The system's watches are limited. A change in any further folder shows at the next reading. */
#define MAX_WATCHED_FOLDERS 100

struct _LegioArmiesModel {
  GObject parent_instance;

  LegioWorkspace *workspace;
  LegioArmyListing *listing;
  LegioJob *job;
  LegioFileWatcher *watcher; /* NULL unless it is active */

  GListStore *items; /* in the order of the listing's files */
  GtkSortListModel *sorted;
  GtkFilterListModel *matches;
  GStrv words;
  LegioArmyOrder order;
  gboolean selecting_many; /* set to hold `selection-changed` back until the last item */
};

G_DEFINE_FINAL_TYPE (LegioArmiesModel, legio_armies_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint selection_changed_signal;

typedef struct {
  char *folder;
  LegioCatalog *catalog;
  LegioArmyListing *earlier;
} Reading;

static gpointer
read_folder (gpointer input, LegioProgress *progress, GError **error)
{
  const Reading *reading = input;

  return legio_army_listing_read (reading->folder, reading->catalog, reading->earlier, progress);
}

static void
free_reading (gpointer input)
{
  Reading *reading = input;

  g_free (reading->folder);
  g_clear_pointer (&reading->earlier, legio_army_listing_unref);
  g_free (reading);
}

/* This comes before each reading, so that no change falls between the two. */
static void
watch (LegioArmiesModel *self, const char *folder)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();

  g_ptr_array_add (paths, (gpointer) folder);
  if (self->listing != NULL)
    LEGIO_FOREACH (char, searched, self->listing->searched)
      if (paths->len < MAX_WATCHED_FOLDERS && !g_str_equal (searched, folder))
        g_ptr_array_add (paths, searched);
  legio_file_watcher_set_paths (self->watcher, paths);
}

void
legio_armies_model_refresh (LegioArmiesModel *self)
{
  static const LegioWork work = { read_folder, free_reading,
                                  (GDestroyNotify) legio_army_listing_unref };
  Reading *reading;

  if (self->watcher == NULL)
    return;

  reading = g_new (Reading, 1);
  *reading = (Reading){ legio_armies_folder_get (), legio_workspace_get_catalog (self->workspace),
                        self->listing != NULL ? legio_army_listing_ref (self->listing) : NULL };
  watch (self, reading->folder);
  legio_job_start (self->job, &work, reading);
}

void
legio_armies_model_set_active (LegioArmiesModel *self, gboolean active)
{
  g_clear_object (&self->watcher);
  legio_job_cancel (self->job);
  if (!active)
    return;

  self->watcher = legio_file_watcher_new ();
  legio_connect (self->watcher, "changed", legio_armies_model_refresh, self);
  legio_armies_model_refresh (self);
}

static void
emit_selection_changed (LegioArmiesModel *self)
{
  if (!self->selecting_many)
    g_signal_emit (self, selection_changed_signal, 0);
}

/* A file that has not changed keeps its item, and so its row. One that has stays selected. */
static LegioArmyItem *
make_item (LegioArmiesModel *self, const LegioArmyFile *file, LegioArmyItem *before)
{
  LegioArmyItem *item;

  if (before != NULL && legio_army_item_get_file (before) == file)
    return g_object_ref (before);

  item = legio_army_item_new (file);
  legio_army_item_set_selected (item, before != NULL && legio_army_item_is_selected (before));
  legio_connect (item, "notify::selected", emit_selection_changed, self);
  return item;
}

static void
show_listing (LegioArmiesModel *self, const LegioArmyListing *listing)
{
  const guint n_before = g_list_model_get_n_items (G_LIST_MODEL (self->items));
  g_autoptr (GHashTable) before = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean differs = n_before != listing->files->len;

  for (guint i = 0; i < n_before; i++)
    {
      g_autoptr (LegioArmyItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      g_hash_table_insert (before, legio_army_item_get_file (item)->path, item);
      differs = differs || legio_army_item_get_file (item) != listing->files->pdata[i];
    }
  LEGIO_FOREACH (const LegioArmyFile, file, listing->files)
    g_ptr_array_add (items, make_item (self, file, g_hash_table_lookup (before, file->path)));

  g_clear_pointer (&self->listing, legio_army_listing_unref);
  self->listing = legio_army_listing_ref (listing);
  if (differs)
    g_list_store_splice (self->items, 0, n_before, items->pdata, items->len);
  g_signal_emit (self, changed_signal, 0);
  emit_selection_changed (self);
}

static void
on_read (LegioArmiesModel *self, const LegioArmyListing *listing)
{
  gboolean has_new_folder = FALSE;

  for (guint i = 1; i < MIN (listing->searched->len, MAX_WATCHED_FOLDERS); i++)
    has_new_folder |= self->listing == NULL ||
                      !g_ptr_array_find_with_equal_func (
                          self->listing->searched, listing->searched->pdata[i], g_str_equal, NULL);

  legio_workspace_set_army_listing (self->workspace, listing);
  show_listing (self, listing);
  if (has_new_folder)
    legio_armies_model_refresh (self);
}

const LegioArmyListing *
legio_armies_model_get_listing (LegioArmiesModel *self)
{
  return self->listing;
}

static gboolean
matches_search (gpointer item, gpointer self)
{
  return legio_army_file_matches (legio_army_item_get_file (item),
                                  (const char *const *) LEGIO_ARMIES_MODEL (self)->words);
}

void
legio_armies_model_search (LegioArmiesModel *self, const char *text)
{
  g_strfreev (self->words);
  self->words = legio_army_search_parse (text);
  gtk_filter_changed (gtk_filter_list_model_get_filter (self->matches),
                      GTK_FILTER_CHANGE_DIFFERENT);
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer self)
{
  return legio_army_file_compare (legio_army_item_get_file ((LegioArmyItem *) a),
                                  legio_army_item_get_file ((LegioArmyItem *) b),
                                  LEGIO_ARMIES_MODEL (self)->order);
}

static void
follow_order (LegioArmiesModel *self)
{
  g_autofree char *id = g_settings_get_string (legio_settings (), "armies-order");

  legio_army_order_parse (id, &self->order);
  gtk_sorter_changed (gtk_sort_list_model_get_sorter (self->sorted), GTK_SORTER_CHANGE_DIFFERENT);
}

GListModel *
legio_armies_model_get_matches (LegioArmiesModel *self)
{
  return G_LIST_MODEL (self->matches);
}

GPtrArray *
legio_armies_model_list_selected (LegioArmiesModel *self)
{
  GPtrArray *files = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_army_file_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->sorted)); i++)
    {
      g_autoptr (LegioArmyItem) item = g_list_model_get_item (G_LIST_MODEL (self->sorted), i);

      if (legio_army_item_is_selected (item))
        g_ptr_array_add (files, legio_army_file_ref (legio_army_item_get_file (item)));
    }
  return files;
}

static void
select_each (LegioArmiesModel *self, gpointer items, gboolean selected)
{
  self->selecting_many = TRUE;
  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (LegioArmyItem) item = g_list_model_get_item (items, i);

      legio_army_item_set_selected (item, selected);
    }
  self->selecting_many = FALSE;
  emit_selection_changed (self);
}

void
legio_armies_model_select_matches (LegioArmiesModel *self)
{
  select_each (self, self->matches, TRUE);
}

void
legio_armies_model_select_none (LegioArmiesModel *self)
{
  select_each (self, self->items, FALSE);
}

static void
legio_armies_model_finalize (GObject *object)
{
  LegioArmiesModel *self = LEGIO_ARMIES_MODEL (object);

  g_clear_object (&self->job);
  g_clear_object (&self->watcher);
  g_clear_object (&self->matches);
  g_clear_pointer (&self->listing, legio_army_listing_unref);
  g_clear_object (&self->workspace);
  g_strfreev (self->words);
  G_OBJECT_CLASS (legio_armies_model_parent_class)->finalize (object);
}

static void
legio_armies_model_class_init (LegioArmiesModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_armies_model_finalize;
  changed_signal = legio_signal_new (klass, "changed");
  selection_changed_signal = legio_signal_new (klass, "selection-changed");
}

static void
legio_armies_model_init (LegioArmiesModel *self)
{
  self->words = legio_army_search_parse ("");
  self->job = g_object_new (LEGIO_TYPE_JOB, NULL);

  /* Each of these takes the one before. */
  self->items = g_list_store_new (LEGIO_TYPE_ARMY_ITEM);
  self->sorted = gtk_sort_list_model_new (
      G_LIST_MODEL (self->items), GTK_SORTER (gtk_custom_sorter_new (compare_items, self, NULL)));
  self->matches = gtk_filter_list_model_new (
      G_LIST_MODEL (self->sorted), GTK_FILTER (gtk_custom_filter_new (matches_search, self, NULL)));

  legio_connect (self->job, "finished", on_read, self);
  legio_connect (legio_settings (), "changed::armies-order", follow_order, self);
  follow_order (self);
}

LegioArmiesModel *
legio_armies_model_new (LegioWorkspace *workspace)
{
  LegioArmiesModel *self = g_object_new (LEGIO_TYPE_ARMIES_MODEL, NULL);

  self->workspace = g_object_ref (workspace);
  legio_connect (workspace, "catalog-changed", legio_armies_model_refresh, self);
  if (legio_workspace_get_army_listing (workspace) != NULL)
    show_listing (self, legio_workspace_get_army_listing (workspace));
  return self;
}
