/* SPDX-License-Identifier: MIT */

/* libarchive converts names to the locale's encoding, and loses those that it cannot. So where
 * names matter, this thread's locale is UTF-8 for as long as a zip is open. Windows has no such
 * locale, and there the names are wide. */

#include "files/io/zip.h"

#include "core/base/platform.h"
#include "files/io/whole-file.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

/* What Windows writes names in, unless the zip says that they are UTF-8. */
#define DOS_CHARSET "CP850"

typedef struct archive Archive;
typedef struct archive_entry Member;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Member, archive_entry_free)

gboolean
legio_zip_recognize (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  /* The signature of a member, or of the directory that ends an empty zip. */
  return size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0);
}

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

static la_ssize_t
append_bytes (Archive *archive, void *zip, const void *data, size_t size)
{
  g_byte_array_append (zip, data, size);
  return (la_ssize_t) size;
}

static gboolean
open_to_write (Archive *archive, GByteArray *zip)
{
  archive_write_set_format_zip (archive);
  if (legio_platform.has_wide_names)
    archive_write_set_format_option (archive, "zip", "hdrcharset", "UTF-8");
  archive_write_set_bytes_per_block (archive, 0);
  return archive_write_open (archive, zip, NULL, append_bytes, NULL) == ARCHIVE_OK;
}

static void
write_path (Member *entry, const char *path)
{
  g_autofree gunichar2 *wide =
      legio_platform.has_wide_names ? g_utf8_to_utf16 (path, -1, NULL, NULL, NULL) : NULL;

  if (wide != NULL)
    archive_entry_copy_pathname_w (entry, (const wchar_t *) wide);
  else
    archive_entry_set_pathname (entry, path);
}

/* Sets the rest of `entry`, which may have a date already. */
static gboolean
write_member (Archive *archive, Member *entry, const char *path, GBytes *bytes)
{
  gsize size;
  const void *data = g_bytes_get_data (bytes, &size);

  write_path (entry, path);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (la_int64_t) size);
  return archive_write_header (archive, entry) == ARCHIVE_OK &&
         (size == 0 || archive_write_data (archive, data, size) == (la_ssize_t) size);
}

GBytes *
legio_zip_pack (const char *member, GBytes *contents, GError **error)
{
  g_autoptr (GByteArray) zip = g_byte_array_new ();
  g_autoptr (Archive) archive = archive_write_new ();
  g_autoptr (Member) entry = archive_entry_new ();

  if (open_to_write (archive, zip) && write_member (archive, entry, member, contents) &&
      archive_write_close (archive) == ARCHIVE_OK)
    return g_byte_array_free_to_bytes (g_steal_pointer (&zip));

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_IO,
               _ ("The zip cannot be made (%s). Export a .ros file instead."),
               archive_error_string (archive));
  return NULL;
}

GBytes *
legio_zip_pack_tree (const GPtrArray *members, const char *name, LegioProgress *progress,
                     GError **error)
{
  g_autoptr (LegioUtf8Locale) locale G_GNUC_UNUSED = legio_utf8_locale_enter ();
  g_autoptr (GByteArray) zip = g_byte_array_new ();
  g_autoptr (Archive) archive = archive_write_new ();
  gboolean written = open_to_write (archive, zip);

  for (guint i = 0; written && i < members->len; i++)
    {
      const LegioZipMember *member = members->pdata[i];
      g_autoptr (Member) entry = archive_entry_new ();

      if (!legio_progress_check (progress, error))
        return NULL;
      archive_entry_set_mtime (entry, member->modified, 0);
      written = write_member (archive, entry, member->path, member->bytes);
    }

  if (written && archive_write_close (archive) == ARCHIVE_OK)
    return g_byte_array_free_to_bytes (g_steal_pointer (&zip));
  legio_set_file_error (error, LEGIO_ERROR_IO, name, 0, _ ("The zip cannot be made (%s)."),
                        archive_error_string (archive));
  return NULL;
}

static int
open_to_read (Archive *archive, GBytes *zip)
{
  /* Only the central directory is reliable: some writers leave the members' own sizes blank. */
  archive_read_support_format_zip_seekable (archive);
  if (legio_platform.has_wide_names)
    archive_read_set_format_option (archive, "zip", "hdrcharset", DOS_CHARSET);
  return archive_read_open_memory (archive, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip));
}

/* `status` is libarchive's latest, and is ARCHIVE_EOF after the last member of a sound zip. A
 * warning is only about a member's name. */
static gboolean
next_member (Archive *archive, Member **entry, int *status)
{
  if (*status >= ARCHIVE_WARN)
    *status = archive_read_next_header (archive, entry);
  return *status >= ARCHIVE_WARN && *status != ARCHIVE_EOF;
}

/* Returns NULL. */
static gpointer
fail_damaged (const char *name, GError **error)
{
  legio_set_file_error (
      error, LEGIO_ERROR_INVALID, name, 1, "%s",
      _ ("The zip is damaged, cut short or locked with a password. Open another copy."));
  return NULL;
}

/* The size that a zip claims is never trusted, so the limit is kept while unpacking. */
static GBytes *
read_member (Archive *archive, const char *name, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 block[16384];
  la_ssize_t length = 0;

  while (contents->len <= LEGIO_MAX_FILE_SIZE &&
         (length = archive_read_data (archive, block, sizeof block)) > 0)
    g_byte_array_append (contents, block, length);

  if (length < 0)
    return fail_damaged (name, error);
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
  int status = open_to_read (archive, zip);

  while (files < 2 && next_member (archive, &entry, &status))
    if (is_payload (entry) && ++files == 1)
      {
        contents = read_member (archive, name, error);
        if (contents == NULL)
          return NULL;
      }

  if (status < ARCHIVE_WARN)
    return fail_damaged (name, error);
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
  int status = open_to_read (archive, zip);

  while (next_member (archive, &entry, &status))
    {
      const char *given = archive_entry_pathname (entry);
      g_autofree char *path = g_ascii_strdown (given != NULL ? given : "", -1);
      GBytes *contents;

      if (!legio_progress_check (progress, error))
        return NULL;
      if (!is_payload (entry) || !wanted (path))
        continue;
      contents = read_member (archive, name, error);
      if (contents == NULL)
        return NULL;
      total += g_bytes_get_size (contents);
      g_hash_table_insert (members, g_steal_pointer (&path), contents);
      if (!legio_file_check_size (name, total, error))
        return NULL;
    }

  return status == ARCHIVE_EOF ? g_steal_pointer (&members) : fail_damaged (name, error);
}

/* macOS writes UTF-8 without saying so, and libarchive has then taken it for the code page. */
static char *
read_wide_path (Member *entry)
{
  const gunichar2 *wide = (const gunichar2 *) archive_entry_pathname_w (entry);
  g_autofree char *path = wide != NULL ? g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL) : NULL;
  g_autofree char *bytes =
      path != NULL ? g_convert (path, -1, DOS_CHARSET, "UTF-8", NULL, NULL, NULL) : NULL;

  return g_strdup (bytes != NULL && g_utf8_validate (bytes, -1, NULL) ? bytes : path);
}

static char *
read_narrow_path (Member *entry)
{
  const char *given = archive_entry_pathname (entry);

  return given != NULL && !g_utf8_validate (given, -1, NULL)
             ? g_convert (given, -1, "UTF-8", DOS_CHARSET, NULL, NULL, NULL)
             : g_strdup (given);
}

/* Windows may use backslashes, and macOS decomposes accents. */
static char *
read_path (Member *entry)
{
  g_autofree char *converted =
      legio_platform.has_wide_names ? read_wide_path (entry) : read_narrow_path (entry);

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
  int status = open_to_read (archive, zip);
  guint count = 0;
  gsize total = 0;
  Member *entry;

  while (next_member (archive, &entry, &status))
    {
      g_autofree char *path = read_path (entry);
      const gboolean wanted = !is_clutter (entry, path);
      g_autoptr (GBytes) bytes = NULL;

      if (!legio_progress_check (progress, error))
        return NULL;
      if (wanted && archive_entry_filetype (entry) == AE_IFREG)
        {
          bytes = read_member (archive, name, error);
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

  return status == ARCHIVE_EOF ? g_steal_pointer (&members) : fail_damaged (name, error);
}
