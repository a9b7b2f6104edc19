/* SPDX-License-Identifier: MIT */

#include "app/documents/workspace.h"

#include "app/base/file-watcher.h"
#include "app/base/settings.h"
#include "app/base/signals.h"

#include <glib/gi18n.h>

struct _LegioWorkspace {
  GObject parent_instance;

  LegioCatalog *catalog;
  char *stamp; /* of the player's files, taken before the catalog read any */
  GPtrArray *open_documents;
  LegioArmyListing *army_listing;
  LegioFileWatcher *watcher; /* NULL until watching starts */
};

G_DEFINE_FINAL_TYPE (LegioWorkspace, legio_workspace, G_TYPE_OBJECT)

static guint catalog_changed_signal;
static guint reloaded_signal;

LegioCatalog *
legio_workspace_get_catalog (LegioWorkspace *self)
{
  return self->catalog;
}

const LegioRules *
legio_workspace_get_rules (LegioWorkspace *self)
{
  return legio_catalog_resolve_rules (self->catalog, NULL);
}

/* The setting stays while its rule set is faulty or gone, and the default is used meanwhile. */
static void
follow_setting (LegioWorkspace *self)
{
  g_autofree char *id = g_settings_get_string (legio_settings (), "rules");
  const LegioRules *rules = legio_catalog_resolve_rules (self->catalog, id);

  legio_catalog_prefer_rules (self->catalog, rules->missing ? NULL : rules->id);
  g_signal_emit (self, catalog_changed_signal, 0);
}

void
legio_workspace_set_rules (LegioWorkspace *self, const char *id)
{
  g_settings_set_string (legio_settings (), "rules", id);
}

void
legio_workspace_reload (LegioWorkspace *self)
{
  g_free (self->stamp);
  self->stamp = legio_catalog_stamp_own_files (self->catalog);
  legio_catalog_reload (self->catalog);
  follow_setting (self);
  LEGIO_FOREACH (LegioOpenDocument, open_document, self->open_documents)
    legio_open_document_renew (open_document);
}

/* A file's fault is known only once the file has been read. */
GPtrArray *
legio_workspace_list_faults (LegioWorkspace *self)
{
  legio_catalog_load_own_rules (self->catalog);
  legio_catalog_get_lists (self->catalog, legio_workspace_get_rules (self));
  return legio_catalog_list_faults (self->catalog);
}

/* Returns what to tell the player, or NULL if none of their rule sets and lists has changed. */
static char *
check_catalog (LegioWorkspace *self)
{
  g_autofree char *stamp = legio_catalog_stamp_own_files (self->catalog);
  g_autoptr (GPtrArray) faults = NULL;

  if (g_str_equal (stamp, self->stamp))
    return NULL;
  legio_workspace_reload (self);

  faults = legio_workspace_list_faults (self);
  if (faults->len == 0)
    return g_strdup (_ ("Reloaded your rule sets and lists"));
  return g_strdup_printf (ngettext ("%u rule set or list has a fault: see the start page",
                                    "%u rule sets or lists have faults: see the start page",
                                    faults->len),
                          faults->len);
}

static char *
describe_reload (LegioDocumentFile *file)
{
  g_autofree char *name = g_filename_display_basename (legio_document_file_get_origin (file)->path);

  return g_strdup_printf (_ ("Reloaded “%s”"), name);
}

static void
on_reloaded_later (LegioWorkspace *self, LegioDocumentFile *file)
{
  g_autofree char *message = describe_reload (file);

  g_signal_emit (self, reloaded_signal, 0, message);
}

/* Returns what to tell the player, or NULL if no open document was reloaded. */
static char *
check_open_documents (LegioWorkspace *self)
{
  LegioOpenDocument *first = NULL;
  guint n_reloaded = 0;

  LEGIO_FOREACH (LegioOpenDocument, open_document, self->open_documents)
    if (legio_document_file_check (legio_open_document_get_file (open_document)) &&
        n_reloaded++ == 0)
      first = open_document;

  if (n_reloaded <= 1)
    return first != NULL ? describe_reload (legio_open_document_get_file (first)) : NULL;
  return g_strdup_printf (ngettext ("Reloaded %u file", "Reloaded %u files", n_reloaded),
                          n_reloaded);
}

static void
check_disk (LegioWorkspace *self)
{
  g_autoptr (GPtrArray) paths = legio_catalog_list_watched_paths (self->catalog);
  g_autofree char *of_catalog = NULL;
  g_autofree char *of_documents = NULL;

  LEGIO_FOREACH (LegioOpenDocument, open_document, self->open_documents)
    if (legio_open_document_get_path (open_document) != NULL)
      g_ptr_array_add (paths, g_strdup (legio_open_document_get_path (open_document)));
  legio_file_watcher_set_paths (self->watcher, paths);

  /* The catalog comes first, since a changed document may need a new rule set. */
  of_catalog = check_catalog (self);
  of_documents = check_open_documents (self);
  if (of_catalog != NULL || of_documents != NULL)
    g_signal_emit (self, reloaded_signal, 0, of_catalog != NULL ? of_catalog : of_documents);
}

/* A check also updates the paths that are watched. */
static void
queue_check (LegioWorkspace *self)
{
  if (self->watcher != NULL)
    legio_file_watcher_queue (self->watcher);
}

void
legio_workspace_watch (LegioWorkspace *self)
{
  if (self->watcher == NULL)
    {
      self->watcher = legio_file_watcher_new ();
      legio_connect (self->watcher, "changed", check_disk, self);
    }
  queue_check (self);
}

const LegioArmyListing *
legio_workspace_get_army_listing (LegioWorkspace *self)
{
  return self->army_listing;
}

void
legio_workspace_set_army_listing (LegioWorkspace *self, const LegioArmyListing *listing)
{
  G_GNUC_UNUSED g_autoptr (LegioArmyListing) before = self->army_listing;

  self->army_listing = listing != NULL ? legio_army_listing_ref (listing) : NULL;
}

const GPtrArray *
legio_workspace_get_open_documents (LegioWorkspace *self)
{
  return self->open_documents;
}

LegioOpenDocument *
legio_workspace_find_id (LegioWorkspace *self, const char *id)
{
  LEGIO_FOREACH (LegioOpenDocument, open_document, self->open_documents)
    if (g_str_equal (legio_open_document_get_id (open_document), id))
      return open_document;
  return NULL;
}

LegioOpenDocument *
legio_workspace_find_path (LegioWorkspace *self, const char *path)
{
  g_autoptr (GFile) wanted = g_file_new_for_path (path);

  LEGIO_FOREACH (LegioOpenDocument, open_document, self->open_documents)
    if (legio_open_document_get_path (open_document) != NULL)
      {
        g_autoptr (GFile) file = g_file_new_for_path (legio_open_document_get_path (open_document));

        /* On Windows this ignores case, and the kind of slash. */
        if (g_file_equal (file, wanted))
          return open_document;
      }
  return NULL;
}

void
legio_workspace_add (LegioWorkspace *self, LegioOpenDocument *open_document)
{
  g_ptr_array_add (self->open_documents, g_object_ref (open_document));
  legio_connect (open_document, "saved", queue_check, self);
  legio_connect (legio_open_document_get_file (open_document), "reloaded-later", on_reloaded_later,
                 self);
  legio_connect (open_document, "moved", queue_check, self);
  queue_check (self);
}

void
legio_workspace_remove (LegioWorkspace *self, LegioOpenDocument *open_document)
{
  g_signal_handlers_disconnect_by_data (open_document, self);
  g_signal_handlers_disconnect_by_data (legio_open_document_get_file (open_document), self);
  g_ptr_array_remove (self->open_documents, open_document);
}

static void
legio_workspace_finalize (GObject *object)
{
  LegioWorkspace *self = LEGIO_WORKSPACE (object);

  g_clear_object (&self->watcher);
  g_ptr_array_unref (self->open_documents);
  g_clear_pointer (&self->army_listing, legio_army_listing_unref);
  g_free (self->stamp);
  legio_catalog_free (self->catalog);
  G_OBJECT_CLASS (legio_workspace_parent_class)->finalize (object);
}

static void
legio_workspace_class_init (LegioWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_workspace_finalize;
  catalog_changed_signal = legio_signal_new (klass, "catalog-changed");
  reloaded_signal = legio_signal_new_with (klass, "reloaded", G_TYPE_STRING);
}

static void
legio_workspace_init (LegioWorkspace *self)
{
  self->catalog = legio_catalog_new (NULL);
  self->stamp = legio_catalog_stamp_own_files (self->catalog);
  self->open_documents = g_ptr_array_new_with_free_func (g_object_unref);
  legio_connect (legio_settings (), "changed::rules", follow_setting, self);
  follow_setting (self);
}

LegioWorkspace *
legio_workspace_new (void)
{
  return g_object_new (LEGIO_TYPE_WORKSPACE, NULL);
}
