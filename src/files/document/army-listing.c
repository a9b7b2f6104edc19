/* SPDX-License-Identifier: MIT */

#include "files/document/army-listing.h"

#include "core/base/platform.h"
#include "files/catalog/armies-folder.h"
#include "files/document/loading.h"
#include "files/io/whole-file.h"

#include <stdint.h>

/* A file that is named as an army, or is too broken to tell, may well be one. */
static gboolean
is_other_xml (const char *path, GBytes *bytes)
{
  g_autoptr (LegioXmlReader) reader = NULL;
  const LegioDocumentKind *kind;

  if (g_ascii_strcasecmp (legio_army_path_get_suffix (path), ".xml") != 0)
    return FALSE;
  reader = legio_xml_reader_new (bytes, path, NULL);
  kind = reader != NULL ? legio_document_kind_find (reader) : NULL;
  return reader != NULL && (kind == NULL || kind->describe == NULL);
}

/* Returns FALSE if the file does not belong in My Armies. */
static gboolean
read_file (LegioArmyFile *file, LegioCatalog *catalog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = legio_file_read_found (file->path, &error);
  g_autoptr (LegioDocument) document = NULL;

  if (bytes != NULL)
    document = legio_document_read_xml (bytes, file->path, &(LegioReadOptions){ catalog }, &error);

  if (document != NULL && document->kind->describe != NULL)
    legio_army_file_describe (file, document);
  else if (document == NULL && (bytes == NULL || !is_other_xml (file->path, bytes)))
    legio_army_file_fail (file, error);
  else
    return FALSE;
  return TRUE;
}

static void
add_file (LegioArmyListing *listing, const char *path, LegioCatalog *catalog, GHashTable *earlier)
{
  const LegioArmyFile *known = g_hash_table_lookup (earlier, path);
  g_autoptr (LegioArmyFile) file = NULL;
  g_autofree char *stamp = NULL;
  LegioFileStatus status;

  /* If this fails then so does the read, which says why. The chosen rule set is in the stamp
   * because a file that names none is read under it. */
  legio_platform_stat (path, &status);
  stamp = g_strdup_printf ("%u %p %ju %jd %ju", legio_catalog_get_generation (catalog),
                           (gconstpointer) legio_catalog_resolve_rules (catalog, NULL),
                           (uintmax_t) status.number, (intmax_t) status.size,
                           (uintmax_t) status.changed);
  if (known != NULL && g_str_equal (known->stamp, stamp))
    {
      g_ptr_array_add (listing->files, legio_army_file_ref (known));
      return;
    }

  file = legio_army_file_new (path, listing->folder);
  file->stamp = g_steal_pointer (&stamp);
  file->modified = status.modified;
  if (read_file (file, catalog))
    g_ptr_array_add (listing->files, g_steal_pointer (&file));
}

LegioArmyListing *
legio_army_listing_read (const char *folder, LegioCatalog *catalog, const LegioArmyListing *earlier,
                         LegioProgress *progress)
{
  LegioArmyListing *listing = g_atomic_rc_box_new (LegioArmyListing);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) paths = NULL;

  listing->folder = g_strdup (folder);
  listing->files = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_army_file_unref);
  listing->searched = g_ptr_array_new_with_free_func (g_free);
  listing->faults = legio_errors_new ();

  if (earlier != NULL && g_str_equal (earlier->folder, folder))
    LEGIO_FOREACH (LegioArmyFile, file, earlier->files)
      g_hash_table_insert (known, file->path, file);

  paths = legio_armies_folder_list (folder, listing->searched, listing->faults, progress);
  for (guint i = 0; i < paths->len && !legio_progress_is_cancelled (progress); i++)
    add_file (listing, paths->pdata[i], catalog, known);
  return listing;
}

LegioArmyListing *
legio_army_listing_ref (const LegioArmyListing *listing)
{
  return g_atomic_rc_box_acquire ((LegioArmyListing *) listing);
}

static void
clear_listing (gpointer data)
{
  LegioArmyListing *listing = data;

  g_free (listing->folder);
  g_ptr_array_unref (listing->files);
  g_ptr_array_unref (listing->searched);
  g_ptr_array_unref (listing->faults);
}

void
legio_army_listing_unref (LegioArmyListing *listing)
{
  g_atomic_rc_box_release_full (listing, clear_listing);
}
