/* SPDX-License-Identifier: MIT */

#include "core/base/platform.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

#ifndef G_OS_WIN32

#include <langinfo.h>
#include <unistd.h>

#ifndef LC_PAPER
#define LC_PAPER LC_MESSAGES
#endif

const LegioPlatform legio_platform = { .home_sign = "~" };

void
legio_platform_init (void)
{
}

char *
legio_platform_find_program (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

void
legio_platform_bind_translations (const char *folder)
{
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LEGIO_LOCALEDIR);
}

GStrv
legio_platform_start_terminal (char **argv)
{
  return g_strdupv (argv);
}

void
legio_platform_print (FILE *stream, const char *text)
{
  fputs (text, stream);
}

double
legio_platform_get_text_scale (void)
{
  return 1;
}

gboolean
legio_platform_show_folder (const char *uri)
{
  return FALSE;
}

/* The lconv structure is one static buffer, which threads would share. */
const char *
legio_platform_get_decimal_mark (void)
{
  return nl_langinfo (RADIXCHAR);
}

char *
legio_platform_dup_paper_locale (void)
{
  return g_strdup (setlocale (LC_PAPER, NULL));
}

struct LegioUtf8Locale {
  locale_t utf8;
  locale_t before;
};

LegioUtf8Locale *
legio_utf8_locale_enter (void)
{
  LegioUtf8Locale locale = { newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0) };

  if (locale.utf8 == (locale_t) 0)
    return NULL;
  locale.before = uselocale (locale.utf8);
  return g_memdup2 (&locale, sizeof locale);
}

void
legio_utf8_locale_leave (LegioUtf8Locale *locale)
{
  uselocale (locale->before);
  freelocale (locale->utf8);
  g_free (locale);
}

gboolean
legio_platform_read_status (const char *path, gboolean follow, LegioFileStatus *status)
{
  GStatBuf found;

  *status = (LegioFileStatus){ 0 };
  if ((follow ? g_stat (path, &found) : g_lstat (path, &found)) != 0)
    return FALSE;

  status->disk = found.st_dev;
  status->number = found.st_ino;
  status->size = found.st_size;
  status->modified = (gint64) found.st_mtim.tv_sec * G_USEC_PER_SEC + found.st_mtim.tv_nsec / 1000;
  status->changed = (guint64) found.st_ctim.tv_sec * 1000000000 + found.st_ctim.tv_nsec;
  return TRUE;
}

char *
legio_platform_resolve_path (const char *path)
{
  return realpath (path, NULL);
}

gboolean
legio_platform_replace_file (const char *path, GBytes *bytes, int mode, GError **error)
{
  return g_file_set_contents_full (
      path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error);
}

gboolean
legio_platform_copy_owner (const char *path, const GStatBuf *old)
{
  return chown (path, old->st_uid, old->st_gid) == 0 || chown (path, (uid_t) -1, old->st_gid) == 0;
}

/* By the freedesktop.org Trash specification: the player's own, and those of a disk that is mounted
 * on any folder above the file. */
GPtrArray *
legio_platform_list_wastebaskets (const char *path)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = realpath (parent, NULL);

  g_ptr_array_add (paths, g_build_filename (g_get_user_data_dir (), "Trash", "files", NULL));
  for (char *end = folder != NULL ? strchr (folder, '\0') : NULL; end != NULL;
       end = strrchr (folder, '/'))
    {
      *end = '\0';
      g_ptr_array_add (paths, g_strdup_printf ("%s/.Trash-%u/files", folder, (guint) geteuid ()));
      g_ptr_array_add (paths, g_strdup_printf ("%s/.Trash/%u/files", folder, (guint) geteuid ()));
    }
  return paths;
}

char *
legio_platform_find_trash_record (const char *wastebasket, const char *name)
{
  g_autofree char *parent = g_path_get_dirname (wastebasket);

  return g_strdup_printf ("%s/info/%s.trashinfo", parent, name);
}

#else /* Windows */

#include <fcntl.h>
#include <io.h>
#include <windows.h>

/* Windows counts tenths of a microsecond from 1601. */
#define TICKS_BEFORE_1970 G_GINT64_CONSTANT (116444736000000000)

#define THEME_KEY L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize"
#define ACCESSIBILITY_KEY L"Software\\Microsoft\\Accessibility"

/* In UTF-16 units. */
#define LONGEST_PATH 32768

/* ShellExecuteW() returns more than this for success. */
#define LAST_SHELL_ERROR 32

/* A virus scanner or a syncing program holds a new file for a moment. */
#define RENAME_ATTEMPTS 10
#define RENAME_PAUSE (50 * G_TIME_SPAN_MILLISECOND)

const LegioPlatform legio_platform = {
  .font = "Cantarell 11", /* Windows's own is no larger than libadwaita's captions */
  .needs_portable_names = TRUE,
  .has_wide_names = TRUE,
  .window_margin = 160, /* its shadow, and the taskbar */
};

static wchar_t *
widen (const char *text)
{
  return g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
}

static DWORD
read_user_setting (const wchar_t *key, const wchar_t *name, DWORD unset)
{
  DWORD value;
  DWORD size = sizeof value;
  const LSTATUS status =
      RegGetValueW (HKEY_CURRENT_USER, key, name, RRF_RT_REG_DWORD, NULL, &value, &size);

  return status == ERROR_SUCCESS ? value : unset;
}

void
legio_platform_init (void)
{
  HIGHCONTRASTW contrast = { .cbSize = sizeof contrast };
  char language[LOCALE_NAME_MAX_LENGTH];

  /* gettext would go by the regional format, and not by the language that Windows itself speaks. */
  if (g_getenv ("LC_ALL") == NULL && g_getenv ("LC_MESSAGES") == NULL &&
      g_getenv ("LANG") == NULL &&
      GetLocaleInfoA (GetUserDefaultUILanguage (), LOCALE_SISO639LANGNAME, language,
                      sizeof language) > 0)
    g_setenv ("LANGUAGE", language, FALSE);

  /* Only Fontconfig finds the fonts that come with Legio. */
  g_setenv ("PANGOCAIRO_BACKEND", "fc", FALSE);

  /* So that a Legio which is already running may come to the front with this one's file. */
  AllowSetForegroundWindow (ASFW_ANY);

  /* libadwaita 1.2 does not read Windows's settings, and has no other way to be told them. */
  if (read_user_setting (THEME_KEY, L"AppsUseLightTheme", TRUE) == FALSE)
    g_setenv ("ADW_DEBUG_COLOR_SCHEME", "prefer-dark", FALSE);
  if (SystemParametersInfoW (SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) &&
      (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0)
    g_setenv ("ADW_DEBUG_HIGH_CONTRAST", "1", FALSE);
}

char *
legio_platform_find_program (void)
{
  g_autofree wchar_t *path = g_new (wchar_t, LONGEST_PATH);
  const DWORD length = GetModuleFileNameW (NULL, path, LONGEST_PATH);

  return length > 0 ? g_utf16_to_utf8 (path, length, NULL, NULL, NULL) : NULL;
}

void
legio_platform_bind_translations (const char *folder)
{
  g_autofree char *top = g_win32_get_package_installation_directory_of_module (NULL);
  g_autofree char *installed = g_build_filename (top, "share", "locale", NULL);
  g_autofree char *narrow = g_win32_locale_filename_from_utf8 (folder != NULL ? folder : installed);

  /* Not wbindtextdomain(): gettext 0.21 confuses a domain bound so with those of GLib and GTK. */
  bindtextdomain (GETTEXT_PACKAGE, narrow);
}

/* main() is given only the letters of the system's code page. */
GStrv
legio_platform_start_terminal (char **argv)
{
  /* At the keyboard, it is text mode that lets Ctrl+Z end the input. */
  if (!_isatty (_fileno (stdin)))
    _setmode (_fileno (stdin), _O_BINARY);
  _setmode (_fileno (stdout), _O_BINARY);
  _setmode (_fileno (stderr), _O_BINARY);
  /* It is buffered when it goes to a file, and messages would come after what follows them. */
  setvbuf (stderr, NULL, _IONBF, 0);
  return g_win32_get_command_line ();
}

/* A console would take bytes to be in its own code page. */
void
legio_platform_print (FILE *stream, const char *text)
{
  HANDLE handle = (HANDLE) _get_osfhandle (_fileno (stream));
  DWORD unused;
  g_autofree wchar_t *wide = GetConsoleMode (handle, &unused) ? widen (text) : NULL;

  if (wide == NULL || !WriteConsoleW (handle, wide, wcslen (wide), &unused, NULL))
    fputs (text, stream);
}

double
legio_platform_get_text_scale (void)
{
  return read_user_setting (ACCESSIBILITY_KEY, L"TextScaleFactor", 100) / 100.0;
}

/* GIO finds a program by a file's extension, and so none for a folder. */
gboolean
legio_platform_show_folder (const char *uri)
{
  g_autofree char *path = g_filename_from_uri (uri, NULL, NULL);
  /* With its backslash, it cannot be taken for a program of that name. */
  g_autofree char *folder = path != NULL ? g_build_filename (path, "\\", NULL) : NULL;
  g_autofree wchar_t *wide = folder != NULL ? widen (folder) : NULL;

  return wide != NULL &&
         (INT_PTR) ShellExecuteW (NULL, NULL, wide, NULL, NULL, SW_SHOWNORMAL) > LAST_SHELL_ERROR;
}

/* Here nothing is written by the call, so threads may share it. */
const char *
legio_platform_get_decimal_mark (void)
{
  return localeconv ()->decimal_point; /* reentrant */
}

char *
legio_platform_dup_paper_locale (void)
{
  return g_win32_getlocale ();
}

LegioUtf8Locale *
legio_utf8_locale_enter (void)
{
  return NULL;
}

void
legio_utf8_locale_leave (LegioUtf8Locale *locale)
{
}

/* Opens a file or a folder only to ask about it, which keeps no other program from it. */
static HANDLE
open_to_ask (const char *path, gboolean follow)
{
  g_autofree wchar_t *wide = widen (path);

  return CreateFileW (wide != NULL ? wide : L"", FILE_READ_ATTRIBUTES,
                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                      FILE_FLAG_BACKUP_SEMANTICS | (follow ? 0 : FILE_FLAG_OPEN_REPARSE_POINT),
                      NULL);
}

/* GStatBuf has only 16 bits of a file's number, and whole seconds. */
gboolean
legio_platform_read_status (const char *path, gboolean follow, LegioFileStatus *status)
{
  HANDLE file = open_to_ask (path, follow);
  BY_HANDLE_FILE_INFORMATION found;
  FILE_BASIC_INFO times;
  gboolean known;

  *status = (LegioFileStatus){ 0 };
  if (file == INVALID_HANDLE_VALUE)
    return FALSE;
  known = GetFileInformationByHandle (file, &found) &&
          GetFileInformationByHandleEx (file, FileBasicInfo, &times, sizeof times);
  CloseHandle (file);
  if (!known)
    return FALSE;

  status->disk = found.dwVolumeSerialNumber;
  status->number = (guint64) found.nFileIndexHigh << 32 | found.nFileIndexLow;
  status->size = (gint64) found.nFileSizeHigh << 32 | found.nFileSizeLow;
  status->modified = (times.LastWriteTime.QuadPart - TICKS_BEFORE_1970) / 10;
  /* FAT keeps no time of change. */
  status->changed = times.ChangeTime.QuadPart + times.LastWriteTime.QuadPart;
  return TRUE;
}

char *
legio_platform_resolve_path (const char *path)
{
  g_autofree wchar_t *wide = g_new (wchar_t, LONGEST_PATH);
  HANDLE file = open_to_ask (path, TRUE);
  g_autofree char *final = NULL;
  DWORD length;

  if (file == INVALID_HANDLE_VALUE)
    {
      errno = GetLastError () == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
      return NULL;
    }
  length = GetFinalPathNameByHandleW (file, wide, LONGEST_PATH, 0);
  CloseHandle (file);
  if (length > 0 && length < LONGEST_PATH)
    final = g_utf16_to_utf8 (wide, length, NULL, NULL, NULL);

  /* Some virtual disks cannot say. */
  if (final == NULL || !g_str_has_prefix (final, "\\\\?\\"))
    return g_canonicalize_filename (path, NULL);
  if (g_str_has_prefix (final, "\\\\?\\UNC\\"))
    return g_strconcat ("\\", final + strlen ("\\\\?\\UNC"), NULL);
  return g_strdup (final + strlen ("\\\\?\\"));
}

/* Returns errno, or 0. Closes the file. */
static int
write_to_disk (int file, GBytes *bytes)
{
  gsize left;
  const char *next = g_bytes_get_data (bytes, &left);
  int written = 0;
  int failure;

  for (; left > 0 && (written = _write (file, next, MIN (left, G_MAXINT))) > 0; next += written)
    left -= written;
  if (left > 0)
    failure = written < 0 ? errno : ENOSPC;
  else
    failure = _commit (file) != 0 ? errno : 0;
  _close (file);
  return failure;
}

/* Returns errno, or 0. */
static int
rename_patiently (const char *from, const char *to)
{
  for (guint attempt = 1; g_rename (from, to) != 0; attempt++)
    {
      if (errno != EACCES || attempt == RENAME_ATTEMPTS)
        return errno;
      g_usleep (RENAME_PAUSE);
    }
  return 0;
}

/* Here g_file_set_contents_full() deletes the old file if the renaming fails, and then may lose the
 * new one too. */
gboolean
legio_platform_replace_file (const char *path, GBytes *bytes, int mode, GError **error)
{
  g_autofree char *temporary = g_strconcat (path, ".XXXXXX", NULL);
  const int file = g_mkstemp_full (temporary, O_WRONLY | O_BINARY, mode);
  const int unwritten = file < 0 ? errno : write_to_disk (file, bytes);
  const int failure = unwritten != 0 ? unwritten : rename_patiently (temporary, path);

  if (failure == 0)
    return TRUE;

  if (file >= 0)
    g_unlink (temporary);
  if (unwritten == 0 && failure == EACCES)
    g_set_error_literal (
        error, G_FILE_ERROR, G_FILE_ERROR_TXTBSY,
        _ ("Another program has the file open. Close it there, or save under another name."));
  else
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (failure),
                         g_strerror (failure));
  return FALSE;
}

/* A new file takes its access from its folder. */
gboolean
legio_platform_copy_owner (const char *path, const GStatBuf *old)
{
  return TRUE;
}

/* Each disk's Recycle Bin has a folder for each user, who can read no other. */
GPtrArray *
legio_platform_list_wastebaskets (const char *path)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *real = legio_platform_resolve_path (parent);
  g_autofree char *disk = real != NULL ? g_strndup (real, g_path_skip_root (real) - real) : NULL;
  g_autofree char *bin = disk != NULL ? g_build_filename (disk, "$Recycle.Bin", NULL) : NULL;
  g_autoptr (GDir) dir = bin != NULL ? g_dir_open (bin, 0, NULL) : NULL;
  const char *user;

  while (dir != NULL && (user = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (paths, g_build_filename (bin, user, NULL));
  return paths;
}

/* The record of "$R12AB.xml" is "$I12AB.xml". */
char *
legio_platform_find_trash_record (const char *wastebasket, const char *name)
{
  return g_strconcat (wastebasket, "\\$I", name + MIN (strlen (name), strlen ("$R")), NULL);
}

#endif
