/* SPDX-License-Identifier: MIT */

#include "files/io/zip.h"

#include "core/base/platform.h"
#include "files/io/whole-file.h"
#include "files/io/zip-archive.h"

#include <glib/gi18n.h>

gboolean
legio_zip_recognize (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  /* The signature of a member, or of the directory that ends an empty zip. */
  return size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0);
}

static la_ssize_t
append_bytes (Archive *archive, void *zip, const void *data, size_t size)
{
  g_byte_array_append (zip, data, size);
  return (la_ssize_t) size;
}

gboolean
legio_zip_open_to_write (Archive *archive, GByteArray *zip)
{
  archive_write_set_format_zip (archive);
  if (legio_platform_has_wide_names ())
    archive_write_set_format_option (archive, "zip", "hdrcharset", "UTF-8");
  archive_write_set_bytes_per_block (archive, 0);
  return archive_write_open (archive, zip, NULL, append_bytes, NULL) == ARCHIVE_OK;
}

int
legio_zip_open_to_read (Archive *archive, GBytes *zip)
{
  /* Only the central directory is reliable: some writers leave the members' own sizes blank. */
  archive_read_support_format_zip_seekable (archive);
  if (legio_platform_has_wide_names ())
    archive_read_set_format_option (archive, "zip", "hdrcharset", LEGIO_ZIP_DOS_CHARSET);
  return archive_read_open_memory (archive, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip));
}

GBytes *
legio_zip_pack (const char *member, GBytes *contents, GError **error)
{
  g_autoptr (GByteArray) zip = g_byte_array_new ();
  g_autoptr (Archive) archive = archive_write_new ();
  g_autoptr (Member) entry = archive_entry_new ();
  gsize size;
  const void *data = g_bytes_get_data (contents, &size);

  archive_entry_set_pathname (entry, member);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (la_int64_t) size);

  if (!legio_zip_open_to_write (archive, zip) ||
      archive_write_header (archive, entry) != ARCHIVE_OK ||
      archive_write_data (archive, data, size) != (la_ssize_t) size ||
      archive_write_close (archive) != ARCHIVE_OK)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_IO,
                   _ ("The zip cannot be made (%s). Export a .ros file instead."),
                   archive_error_string (archive));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&zip));
}

GBytes *
legio_zip_fail_damaged (const char *name, GError **error)
{
  legio_set_file_error (
      error, LEGIO_ERROR_INVALID, name, 1, "%s",
      _ ("The zip is damaged, cut short or locked with a password. Open another copy."));
  return NULL;
}

/* The size that a zip claims is never trusted, so the limit is kept while unpacking. */
GBytes *
legio_zip_read_member (Archive *archive, const char *name, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 block[16384];
  la_ssize_t length = 0;

  while (contents->len <= LEGIO_MAX_FILE_SIZE &&
         (length = archive_read_data (archive, block, sizeof block)) > 0)
    g_byte_array_append (contents, block, length);

  if (length < 0)
    return legio_zip_fail_damaged (name, error);
  if (!legio_file_check_size (name, contents->len, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

/* FALSE for a folder, and for the AppleDouble metadata that macOS adds for each file. */
static gboolean
is_payload (Member *entry)
{
  const char *path = archive_entry_pathname (entry);

  return archive_entry_filetype (entry) == AE_IFREG &&
         (path == NULL || !g_str_has_prefix (path, "__MACOSX/"));
}

GBytes *
legio_zip_unpack (GBytes *zip, const char *name, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  g_autoptr (GBytes) contents = NULL;
  guint files = 0;
  Member *entry;
  int status;

  status = legio_zip_open_to_read (archive, zip);

  /* A warning here is about a member's name, which does not matter. */
  while (files < 2 && (status == ARCHIVE_OK || status == ARCHIVE_WARN))
    {
      status = archive_read_next_header (archive, &entry);
      if ((status == ARCHIVE_OK || status == ARCHIVE_WARN) && is_payload (entry) && ++files == 1)
        {
          contents = legio_zip_read_member (archive, name, error);
          if (contents == NULL)
            return NULL;
        }
    }

  if (status < ARCHIVE_WARN)
    return legio_zip_fail_damaged (name, error);
  if (files == 1)
    return g_steal_pointer (&contents);

  legio_set_file_error (
      error, LEGIO_ERROR_INVALID, name, 1, "%s",
      _ ("This zip is not a BattleScribe roster, which holds exactly one file. If it is a "
         "spreadsheet or a document, save it as CSV or text, or paste the list."));
  return NULL;
}

GHashTable *
legio_zip_unpack_matching (GBytes *zip, gboolean (*wanted) (const char *path), const char *name,
                           const LegioProgress *progress, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  g_autoptr (GHashTable) members =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  gsize total = 0;
  Member *entry;
  int status;

  status = legio_zip_open_to_read (archive, zip);
  while (status >= ARCHIVE_WARN &&
         (status = archive_read_next_header (archive, &entry)) != ARCHIVE_EOF &&
         status >= ARCHIVE_WARN)
    {
      const char *given = archive_entry_pathname (entry);
      g_autofree char *path = g_ascii_strdown (given != NULL ? given : "", -1);
      GBytes *contents;

      if (!legio_progress_check (progress, error))
        return NULL;
      if (!is_payload (entry) || !wanted (path))
        continue;
      contents = legio_zip_read_member (archive, name, error);
      if (contents == NULL)
        return NULL;
      total += g_bytes_get_size (contents);
      g_hash_table_insert (members, g_steal_pointer (&path), contents);
      if (!legio_file_check_size (name, total, error))
        return NULL;
    }

  if (status == ARCHIVE_EOF)
    return g_steal_pointer (&members);
  legio_zip_fail_damaged (name, error);
  return NULL;
}
