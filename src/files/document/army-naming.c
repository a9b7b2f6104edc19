/* SPDX-License-Identifier: MIT */

#include "files/document/army-naming.h"

#include "files/io/file-names.h"
#include "files/io/whole-file.h"
#include "files/xml/xml-rewrite.h"

#include <gio/gio.h>

/* A higher number at the end of a name is more likely a year or a points limit than a count. */
#define MAX_COPY_NUMBER 99

static char *
make_suffix (const LegioDocumentKind *kind)
{
  return g_strdup_printf (".%s.xml", kind->element_name);
}

char *
legio_army_path_new (const char *folder, const LegioDocumentKind *kind, const char *name)
{
  g_autofree char *stem = legio_file_stem_from_title (name);
  g_autofree char *suffix = make_suffix (kind);

  return legio_path_find_free (folder, stem, suffix, NULL);
}

static gboolean
is_name_taken (const char *folder, const LegioDocumentKind *kind, const char *name)
{
  g_autofree char *stem = legio_file_stem_from_title (name);
  g_autofree char *path = g_strdup_printf ("%s/%s.%s.xml", folder, stem, kind->element_name);

  /* A number on the end of a name that is cut short would not change its file's. */
  return legio_path_is_taken (path) && g_utf8_strlen (stem, -1) < LEGIO_MAX_STEM_LENGTH - 1;
}

/* The first of "NAME 2", "NAME 3" and so on that is free. */
static char *
count_on (const char *folder, const LegioDocumentKind *kind, const char *name)
{
  const char *space = strrchr (name, ' ');
  guint64 number = 1;
  const gboolean is_numbered =
      space != NULL &&
      g_ascii_string_to_unsigned (space + 1, 10, 1, MAX_COPY_NUMBER, &number, NULL);
  const int length = (int) (is_numbered ? (gsize) (space - name) : strlen (name));
  char *next = NULL;

  do
    {
      g_free (next);
      next = g_strdup_printf ("%.*s %u", length, name, (guint) ++number);
    }
  while (is_name_taken (folder, kind, next));
  return next;
}

char *
legio_army_name_find_free (const char *folder, const LegioDocumentKind *kind, const char *name)
{
  return is_name_taken (folder, kind, name) ? count_on (folder, kind, name) : g_strdup (name);
}

char *
legio_army_file_find_renamed_path (const LegioArmyFile *file, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (file->path);
  g_autofree char *stem = legio_file_stem_from_title (name);

  return legio_path_find_free (folder, stem, legio_army_path_get_suffix (file->path), file->path);
}

static gboolean
holds_name (const LegioDocumentKind *kind)
{
  return kind != NULL && kind->copy_with_name != NULL;
}

/* The file's bytes, with the name in them if its kind holds one. */
static GBytes *
read_with_name (const char *path, const LegioDocumentKind *kind, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);
  g_autoptr (LegioXmlReader) reader = NULL;

  if (bytes == NULL || !holds_name (kind))
    return g_steal_pointer (&bytes);

  reader = legio_xml_reader_new (bytes, path, error);
  if (reader == NULL || legio_xml_reader_begin (reader, kind->element_name, error) == NULL)
    return NULL;
  return legio_xml_rewrite_root (bytes, path, (const char *[]){ "name", name, NULL }, error);
}

static gboolean
move_to_free_path (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from);
  g_autoptr (GFile) target = g_file_new_for_path (to);

  return g_file_move (source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

/* A disk that ignores letter case may ignore a change of that alone, so the file then goes by way
 * of another name, under which My Armies would still list it. */
static gboolean
move (const char *from, const char *to, GError **error)
{
  g_autofree char *between = g_strconcat (to, ".xml", NULL);

  if (g_str_equal (from, to))
    return TRUE;
  if (!legio_paths_are_one_name (from, to))
    return move_to_free_path (from, to, error);
  if (!move_to_free_path (from, between, error))
    return FALSE;
  if (move_to_free_path (between, to, error))
    return TRUE;

  move_to_free_path (between, from, NULL);
  return FALSE;
}

gboolean
legio_army_path_rename (const char *from, const char *to, const LegioDocumentKind *kind,
                        const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!holds_name (kind))
    return move (from, to, error);

  bytes = read_with_name (from, kind, name, error);
  if (bytes == NULL || !move (from, to, error))
    return FALSE;

  legio_inputs_add (to, legio_file_kind (kind, "xml"));
  if (legio_file_write (to, legio_file_kind (kind, "xml"), bytes, NULL, error))
    return TRUE;
  move (to, from, NULL);
  return FALSE;
}

char *
legio_army_file_duplicate (const LegioArmyFile *file, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (file->path);
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (file->fault != NULL)
    {
      g_propagate_error (error, g_error_copy (file->fault));
      return NULL;
    }

  name = count_on (folder, file->kind, file->name);
  path = legio_army_path_new (folder, file->kind, name);
  bytes = read_with_name (file->path, file->kind, name, error);
  if (bytes == NULL ||
      !legio_file_write (path, legio_file_kind (file->kind, "xml"), bytes, NULL, error))
    return NULL;
  return g_steal_pointer (&path);
}
