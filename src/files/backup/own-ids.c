/* SPDX-License-Identifier: MIT */

#include "files/backup/own-ids.h"

#include "files/catalog/catalog-file.h"
#include "files/io/resources.h"
#include "files/io/whole-file.h"
#include "files/xml/xml-rewrite.h"

#include <glib/gi18n.h>

struct LegioOwnIds {
  const char *kind;
  GHashTable *keys;  /* from make_key() */
  GHashTable *paths; /* by the file's bytes */
};

/* Lists for different rule sets may share an id. */
static char *
make_key (const xmlNode *root, const char *id)
{
  return g_strjoin (" ", legio_xml_string (root, "rules", LEGIO_DEFAULT_RULES), id, NULL);
}

/* NULL for a file that the catalog could not use anyway. */
static LegioXmlReader *
open_definition (const LegioOwnIds *ids, GBytes *bytes)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "", NULL);

  if (reader == NULL || !legio_xml_reader_holds (reader, ids->kind) ||
      *legio_xml_string (legio_xml_reader_root (reader), "id", "") == '\0')
    return NULL;
  return g_steal_pointer (&reader);
}

void
legio_own_ids_add (LegioOwnIds *ids, const char *path, GBytes *bytes)
{
  g_autoptr (LegioXmlReader) reader = open_definition (ids, bytes);
  const xmlNode *root = reader != NULL ? legio_xml_reader_root (reader) : NULL;

  g_hash_table_insert (ids->paths, g_bytes_ref (bytes), g_strdup (path));
  if (root != NULL)
    g_hash_table_add (ids->keys, make_key (root, legio_xml_string (root, "id", "")));
}

LegioOwnIds *
legio_own_ids_new (const char *folder, const char *kind)
{
  g_autoptr (GPtrArray) files = legio_catalog_files_new ();
  LegioOwnIds *ids = g_new (LegioOwnIds, 1);

  ids->kind = kind;
  ids->keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ids->paths =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);

  legio_catalog_files_add_own (files, folder, kind);
  LEGIO_FOREACH (const LegioCatalogFile, file, files)
    {
      g_autoptr (GBytes) bytes = legio_file_read_found (file->path, NULL);

      if (bytes != NULL)
        legio_own_ids_add (ids, file->path, bytes);
    }
  return ids;
}

void
legio_own_ids_free (LegioOwnIds *ids)
{
  g_hash_table_unref (ids->keys);
  g_hash_table_unref (ids->paths);
  g_free (ids);
}

const char *
legio_own_ids_find_copy (const LegioOwnIds *ids, GBytes *bytes)
{
  return g_hash_table_lookup (ids->paths, bytes);
}

char *
legio_backup_mark (guint attempt)
{
  return attempt == 1 ? g_strdup (" (backup)") : g_strdup_printf (" (backup %u)", attempt);
}

static gboolean
clashes (const LegioOwnIds *ids, const xmlNode *root, const char *id, GBytes *bytes)
{
  g_autofree char *key = make_key (root, id);

  return g_hash_table_contains (ids->keys, key) && legio_own_ids_find_copy (ids, bytes) == NULL;
}

GBytes *
legio_own_ids_make_unique (const LegioOwnIds *ids, GBytes *bytes, char **note)
{
  g_autoptr (LegioXmlReader) reader = open_definition (ids, bytes);
  const xmlNode *root = reader != NULL ? legio_xml_reader_root (reader) : NULL;
  const char *id = root != NULL ? legio_xml_string (root, "id", "") : NULL;

  if (root == NULL || !clashes (ids, root, id, bytes))
    return g_bytes_ref (bytes);

  for (guint attempt = 1;; attempt++)
    {
      const char *name = legio_xml_string (root, "name", id);
      g_autofree char *mark = legio_backup_mark (attempt);
      g_autofree char *new_name = g_strconcat (name, mark, NULL);
      g_autofree char *new_id = attempt == 1 ? g_strdup_printf ("%s-backup", id)
                                             : g_strdup_printf ("%s-backup-%u", id, attempt);
      g_autoptr (GBytes) renamed = legio_xml_rewrite_root (
          bytes, "", (const char *[]){ "id", new_id, "name", new_name, NULL }, NULL);

      if (clashes (ids, root, new_id, renamed))
        continue;
      *note = g_strdup_printf (
          _ ("You have another version of “%s”, so the backup’s is kept as “%s”. Rosters go on "
             "using yours, even the restored ones. To change one, use its Rules and Notes."),
          name, new_name);
      return g_steal_pointer (&renamed);
    }
}
