/* SPDX-License-Identifier: MIT */

/* libarchive converts names to the locale's encoding, and loses those that it cannot. So this
 * thread's locale is UTF-8 for as long as a zip is open. Windows has no such locale, and there the
 * names are wide. */

#include "files/io/zip-tree.h"

#include "core/base/platform.h"
#include "files/io/zip-archive.h"

#include <glib/gi18n.h>

static void
member_free (gpointer data)
{
  LegioZipMember *member = data;

  g_free (member->path);
  g_clear_pointer (&member->bytes, g_bytes_unref);
  g_free (member);
}

GPtrArray *
legio_zip_members_new (void)
{
  return g_ptr_array_new_with_free_func (member_free);
}

void
legio_zip_members_add (GPtrArray *members, const char *path, GBytes *bytes, gint64 modified)
{
  const LegioZipMember member = { g_strdup (path), bytes != NULL ? g_bytes_ref (bytes) : NULL,
                                  modified };

  g_ptr_array_add (members, g_memdup2 (&member, sizeof member));
}

static void
write_path (Member *entry, const char *path)
{
  g_autofree gunichar2 *wide =
      legio_platform_has_wide_names () ? g_utf8_to_utf16 (path, -1, NULL, NULL, NULL) : NULL;

  if (wide != NULL)
    archive_entry_copy_pathname_w (entry, (const wchar_t *) wide);
  else
    archive_entry_set_pathname (entry, path);
}

static gboolean
write_member (Archive *archive, const LegioZipMember *member)
{
  g_autoptr (Member) entry = archive_entry_new ();
  gsize size;
  const void *data = g_bytes_get_data (member->bytes, &size);

  write_path (entry, member->path);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (la_int64_t) size);
  archive_entry_set_mtime (entry, member->modified, 0);
  return archive_write_header (archive, entry) == ARCHIVE_OK &&
         (size == 0 || archive_write_data (archive, data, size) == (la_ssize_t) size);
}

GBytes *
legio_zip_pack_tree (const GPtrArray *members, const char *name, LegioProgress *progress,
                     GError **error)
{
  g_autoptr (LegioUtf8Locale) locale G_GNUC_UNUSED = legio_utf8_locale_enter ();
  g_autoptr (GByteArray) zip = g_byte_array_new ();
  g_autoptr (Archive) archive = archive_write_new ();
  gboolean written = legio_zip_open_to_write (archive, zip);

  for (guint i = 0; written && i < members->len; i++)
    {
      if (!legio_progress_check (progress, error))
        return NULL;
      written = write_member (archive, members->pdata[i]);
    }

  if (written && archive_write_close (archive) == ARCHIVE_OK)
    return g_byte_array_free_to_bytes (g_steal_pointer (&zip));
  legio_set_file_error (error, LEGIO_ERROR_IO, name, 0, _ ("The zip cannot be made (%s)."),
                        archive_error_string (archive));
  return NULL;
}

/* macOS writes UTF-8 without saying so, and libarchive has then taken it for the code page. */
static char *
read_wide_path (Member *entry)
{
  const gunichar2 *wide = (const gunichar2 *) archive_entry_pathname_w (entry);
  g_autofree char *path = wide != NULL ? g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL) : NULL;
  g_autofree char *bytes =
      path != NULL ? g_convert (path, -1, LEGIO_ZIP_DOS_CHARSET, "UTF-8", NULL, NULL, NULL) : NULL;

  return g_strdup (bytes != NULL && g_utf8_validate (bytes, -1, NULL) ? bytes : path);
}

static char *
read_narrow_path (Member *entry)
{
  const char *given = archive_entry_pathname (entry);

  return given != NULL && !g_utf8_validate (given, -1, NULL)
             ? g_convert (given, -1, "UTF-8", LEGIO_ZIP_DOS_CHARSET, NULL, NULL, NULL)
             : g_strdup (given);
}

/* Windows may use backslashes, and macOS decomposes accents. */
static char *
read_path (Member *entry)
{
  g_autofree char *converted =
      legio_platform_has_wide_names () ? read_wide_path (entry) : read_narrow_path (entry);

  return g_strdelimit (g_utf8_normalize (converted != NULL ? converted : "?", -1, G_NORMALIZE_NFC),
                       "\\", '/');
}

static gboolean
is_clutter (Member *entry, const char *path)
{
  static const char *const names[] = { ".ds_store", "desktop.ini", "thumbs.db", "", NULL };
  const char *slash = strrchr (path, '/');
  g_autofree char *name = g_ascii_strdown (slash != NULL ? slash + 1 : path, -1);

  return archive_entry_filetype (entry) == AE_IFDIR || g_strv_contains (names, name) ||
         g_str_has_prefix (name, "._");
}

GPtrArray *
legio_zip_unpack_tree (GBytes *zip, const LegioZipLimits *limits, const char *name,
                       LegioProgress *progress, GError **error)
{
  g_autoptr (LegioUtf8Locale) locale G_GNUC_UNUSED = legio_utf8_locale_enter ();
  g_autoptr (Archive) archive = archive_read_new ();
  g_autoptr (GPtrArray) members = legio_zip_members_new ();
  int status = legio_zip_open_to_read (archive, zip);
  guint count = 0;
  gsize total = 0;
  Member *entry;

  while (status >= ARCHIVE_WARN &&
         (status = archive_read_next_header (archive, &entry)) != ARCHIVE_EOF &&
         status >= ARCHIVE_WARN)
    {
      g_autofree char *path = read_path (entry);
      const gboolean wanted = !is_clutter (entry, path);
      g_autoptr (GBytes) bytes = NULL;

      if (!legio_progress_check (progress, error))
        return NULL;
      if (wanted && archive_entry_filetype (entry) == AE_IFREG)
        {
          bytes = legio_zip_read_member (archive, name, error);
          if (bytes == NULL)
            return NULL;
          total += g_bytes_get_size (bytes);
        }
      if (++count > limits->members || total > limits->size)
        {
          limits->set_error (name, error);
          return NULL;
        }
      if (wanted)
        legio_zip_members_add (members, g_str_has_prefix (path, "./") ? path + 2 : path, bytes,
                               archive_entry_mtime (entry));
    }

  if (status == ARCHIVE_EOF)
    return g_steal_pointer (&members);
  legio_zip_fail_damaged (name, error);
  return NULL;
}
