/* SPDX-License-Identifier: MIT */

#include "files/catalog/catalog-file.h"

#include "core/base/platform.h"
#include "core/base/text.h"
#include "files/io/file-names.h"
#include "files/io/resources.h"
#include "files/io/whole-file.h"

#include <gio/gio.h>
#include <stdint.h>

LegioCatalogFile *
legio_catalog_file_new (const char *path, gboolean built_in)
{
  return g_memdup2 (&(LegioCatalogFile){ g_strdup (path), built_in }, sizeof (LegioCatalogFile));
}

LegioCatalogFile *
legio_catalog_file_new_carried (GBytes *bytes)
{
  LegioCatalogFile *file = legio_catalog_file_new ("", FALSE);

  file->carried = TRUE;
  file->bytes = g_bytes_ref (bytes);
  return file;
}

static LegioCatalogFile *
new_found_file (const char *path)
{
  LegioCatalogFile *file = legio_catalog_file_new (path, FALSE);

  file->found = TRUE;
  return file;
}

void
legio_catalog_file_free (LegioCatalogFile *file)
{
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_free (file->list_id);
  g_free (file->rules_id);
  g_free (file->path);
  g_free (file);
}

GPtrArray *
legio_catalog_files_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) legio_catalog_file_free);
}

static GBytes *
read_bytes (const LegioCatalogFile *file, GError **error)
{
  if (file->built_in)
    return legio_built_in_read (file->path);
  return file->found ? legio_file_read_found (file->path, error)
                     : legio_file_read (file->path, error);
}

LegioXmlReader *
legio_catalog_file_open (LegioCatalogFile *file, GError **error)
{
  LegioXmlReader *reader;

  if (file->bytes == NULL)
    file->bytes = read_bytes (file, error);
  reader = file->bytes != NULL ? legio_xml_reader_new (file->bytes, file->path, error) : NULL;
  if (reader != NULL && !file->built_in && !file->carried)
    legio_inputs_add (
        file->path, (LegioFileKind){ (const char *) legio_xml_reader_root (reader)->name, "xml" });
  return reader;
}

void
legio_catalog_files_add_standard_lists (GPtrArray *files, const char *rules_id)
{
  g_autofree char *folder = g_strdup_printf (LEGIO_BUILT_IN "/lists/%s/", rules_id);
  g_auto (GStrv) names = legio_built_in_list (folder);

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);

      g_ptr_array_add (files, legio_catalog_file_new (path, TRUE));
    }
}

void
legio_catalog_files_add_suggestions (GPtrArray *files, const char *rules_id)
{
  g_autofree char *folder = g_strconcat (rules_id, "-suggestions", NULL);

  legio_catalog_files_add_standard_lists (files, folder);
}

char *
legio_own_folder_path (const char *folder, const char *kind)
{
  return g_build_filename (folder, g_str_equal (kind, "list") ? "lists" : kind, NULL);
}

void
legio_catalog_files_add_own (GPtrArray *files, const char *folder, const char *kind)
{
  g_autofree char *own = legio_own_folder_path (folder, kind);
  g_autoptr (GDir) dir = g_dir_open (own, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (*name != '.' && legio_file_name_is_xml (name))
      g_ptr_array_add (paths, g_build_filename (own, name, NULL));
  legio_text_sort (paths);

  LEGIO_FOREACH (const char, path, paths)
    {
      /* Even one that is never read, or cannot be, is the player's work. */
      legio_inputs_add_if_new (path, (LegioFileKind){ kind, "xml" });
      g_ptr_array_add (files, new_found_file (path));
    }
}

void
legio_own_folder_add_watched (GPtrArray *paths, const char *folder, const char *kind)
{
  g_autoptr (GPtrArray) files = legio_catalog_files_new ();

  g_ptr_array_add (paths, legio_own_folder_path (folder, kind));
  legio_catalog_files_add_own (files, folder, kind);
  LEGIO_FOREACH (const LegioCatalogFile, file, files)
    if (g_file_test (file->path, G_FILE_TEST_IS_SYMLINK))
      g_ptr_array_add (paths, g_strdup (file->path));
}

/* It uses the time of the last status change, which no copying or syncing program can preserve. */
void
legio_own_folder_append_stamp (GString *stamp, const char *folder, const char *kind)
{
  g_autoptr (GPtrArray) files = legio_catalog_files_new ();
  LegioFileStatus status;

  legio_catalog_files_add_own (files, folder, kind);
  LEGIO_FOREACH (const LegioCatalogFile, file, files)
    if (legio_platform_stat (file->path, &status))
      g_string_append_printf (stamp, "%s %ju %jd %ju\n", file->path, (uintmax_t) status.number,
                              (intmax_t) status.size, (uintmax_t) status.changed);
}

gboolean
legio_own_folder_holds (const char *folder, const char *kind, const char *path)
{
  g_autofree char *own = legio_own_folder_path (folder, kind);
  g_autoptr (GFile) parent = g_file_new_for_path (own);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_has_parent (file, parent) && legio_file_name_is_xml (path);
}

/* A faulty file's id may be anything, and must not lead out of the folder. */
static char *
make_numbered_path (const char *folder, const char *kind, const char *id, guint number)
{
  g_autofree char *own = legio_own_folder_path (folder, kind);
  g_autofree char *bare = g_strdelimit (g_strdup (*id != '\0' ? id : kind), "/.", '-');
  g_autofree char *stem = legio_file_name_for_system (bare);

  return number > 1 ? g_strdup_printf ("%s%c%s-%u.%s.xml", own, G_DIR_SEPARATOR, stem, number, kind)
                    : g_strdup_printf ("%s%c%s.%s.xml", own, G_DIR_SEPARATOR, stem, kind);
}

char *
legio_own_folder_make_path (const char *folder, const char *kind, const char *id)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *path = make_numbered_path (folder, kind, id, number);

      if (!legio_path_is_taken (path))
        return g_steal_pointer (&path);
    }
}

/* Empty for a file that is missing, is not XML or states none. */
static char *
read_id (const char *path)
{
  g_autoptr (LegioCatalogFile) file = new_found_file (path);
  g_autoptr (LegioXmlReader) reader = legio_catalog_file_open (file, NULL);

  return g_strdup (reader != NULL ? legio_xml_string (legio_xml_reader_root (reader), "id", "")
                                  : "");
}

char *
legio_own_folder_find_path (const char *folder, const char *kind, const char *id)
{
  g_autoptr (GPtrArray) files = legio_catalog_files_new ();
  g_autofree char *usual = make_numbered_path (folder, kind, id, 1);
  g_autofree char *usual_id = NULL;

  legio_catalog_files_add_own (files, folder, kind);
  LEGIO_FOREACH (const LegioCatalogFile, file, files)
    {
      g_autofree char *stated = read_id (file->path);

      if (*stated != '\0' && g_str_equal (stated, id))
        return g_strdup (file->path);
    }

  /* A damaged file is known by its name, but one that states another id is another's. */
  usual_id = read_id (usual);
  return *usual_id == '\0' ? g_steal_pointer (&usual)
                           : legio_own_folder_make_path (folder, kind, id);
}
