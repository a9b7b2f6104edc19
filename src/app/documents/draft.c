/* SPDX-License-Identifier: MIT */

#include "app/documents/draft.h"

#include "app/documents/file-reading.h"
#include "core/base/text.h"
#include "files/document/loading.h"
#include "files/io/whole-file.h"

#include <glib/gstdio.h>

#define DOCUMENT_SUFFIX ".xml"
#define ORIGIN_SUFFIX ".origin"
#define USES_CARRIED_SUFFIX ".uses-carried"
#define UNREADABLE_SUFFIX ".unreadable"
#define ORIGIN_GROUP "Origin"

void
legio_origin_clear (LegioOrigin *origin)
{
  g_clear_pointer (&origin->path, g_free);
  g_clear_pointer (&origin->checksum, g_free);
}

static char *
drafts_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "legio", "drafts", NULL);
}

static char *
draft_path (const char *id, const char *suffix)
{
  g_autofree char *folder = drafts_folder ();

  return g_strconcat (folder, G_DIR_SEPARATOR_S, id, suffix, NULL);
}

char *
legio_draft_make_id (void)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT "-%08x", g_get_real_time (), g_random_int ());
}

GStrv
legio_drafts_list (void)
{
  g_autofree char *folder = drafts_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *ids = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, DOCUMENT_SUFFIX))
      g_ptr_array_add (ids, g_strndup (name, strlen (name) - strlen (DOCUMENT_SUFFIX)));

  legio_text_sort (ids);
  g_ptr_array_add (ids, NULL);
  return (GStrv) g_ptr_array_free (ids, FALSE);
}

static gboolean
write_origin (const char *id, const LegioOrigin *origin, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *path = draft_path (id, ORIGIN_SUFFIX);

  /* A key file holds UTF-8, and a path need not be. */
  g_autofree char *uri = g_filename_to_uri (origin->path, NULL, NULL);

  g_key_file_set_string (keys, ORIGIN_GROUP, "uri", uri);
  g_key_file_set_string (keys, ORIGIN_GROUP, "checksum", origin->checksum);
  return g_key_file_save_to_file (keys, path, error);
}

/* A draft without its origin file still opens, as a document that was never saved. */
static void
read_origin (const char *id, LegioOrigin *origin)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *path = draft_path (id, ORIGIN_SUFFIX);
  g_autofree char *uri = NULL;

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);
  uri = g_key_file_get_string (keys, ORIGIN_GROUP, "uri", NULL);
  if (uri == NULL || !g_key_file_has_key (keys, ORIGIN_GROUP, "checksum", NULL))
    return;

  origin->path = g_filename_from_uri (uri, NULL, NULL);
  origin->checksum = g_key_file_get_string (keys, ORIGIN_GROUP, "checksum", NULL);
}

/* An empty file beside the draft marks that the player chose the carried rules over their own. */
static gboolean
write_use (const char *id, const LegioDocument *document, GError **error)
{
  g_autofree char *mark = draft_path (id, USES_CARRIED_SUFFIX);

  if (legio_catalog_get_use (document->catalog) == LEGIO_CARRIED_USE_CARRIED)
    return g_file_set_contents (mark, "", 0, error);
  g_unlink (mark);
  return TRUE;
}

/* Takes `document`. */
static LegioDocument *
restore_use (const char *id, LegioDocument *document)
{
  g_autofree char *mark = draft_path (id, USES_CARRIED_SUFFIX);
  g_autoptr (LegioDocument) as_read = document;
  LegioDocument *chosen = NULL;

  if (g_file_test (mark, G_FILE_TEST_EXISTS))
    chosen = legio_document_copy_into (
        as_read, legio_catalog_for_use (as_read->catalog, LEGIO_CARRIED_USE_CARRIED));
  return chosen != NULL ? chosen : g_steal_pointer (&as_read);
}

gboolean
legio_draft_write (const char *id, const LegioDocument *document, const LegioOrigin *origin,
                   GError **error)
{
  g_autofree char *folder = drafts_folder ();
  g_autofree char *path = draft_path (id, DOCUMENT_SUFFIX);
  g_autoptr (GBytes) bytes = document->kind->write_xml (document);

  /* If this fails then so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);

  return legio_file_check_size (path, g_bytes_get_size (bytes), error) &&
         legio_file_write (path, legio_file_kind (document->kind, "xml"), bytes, NULL, error) &&
         write_use (id, document, error) &&
         (origin->path == NULL || write_origin (id, origin, error));
}

gboolean
legio_draft_is_large (const char *id)
{
  g_autofree char *path = draft_path (id, DOCUMENT_SUFFIX);

  return legio_file_is_large (path);
}

LegioDocument *
legio_draft_read (const char *id, const LegioReadOptions *options, LegioOrigin *origin,
                  GError **error)
{
  g_autofree char *path = draft_path (id, DOCUMENT_SUFFIX);
  g_autofree char *mark = draft_path (id, UNREADABLE_SUFFIX);
  LegioDocument *document = legio_document_load (path, options, error);

  if (document == NULL)
    return NULL;

  g_unlink (mark);
  read_origin (id, origin);
  return restore_use (id, document);
}

/* The draft stays in place, so that it comes back once a newer Legio or its rule set is there. */
gboolean
legio_draft_mark_unreadable (const char *id)
{
  g_autofree char *mark = draft_path (id, UNREADABLE_SUFFIX);

  if (g_file_test (mark, G_FILE_TEST_EXISTS))
    return FALSE;

  /* If this fails then the draft is reported again, which loses nothing. */
  g_file_set_contents (mark, "", 0, NULL);
  return TRUE;
}

/* Also removes its origin file, and any temporary file that a crash has left. */
void
legio_draft_remove (const char *id)
{
  g_autofree char *folder = drafts_folder ();
  g_autofree char *document_path = draft_path (id, DOCUMENT_SUFFIX);
  g_autofree char *prefix = g_strconcat (id, ".", NULL);
  g_autoptr (GDir) dir = NULL;
  const char *name;

  g_unlink (document_path);
  dir = g_dir_open (folder, 0, NULL);
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, prefix))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        g_unlink (path);
      }
}
