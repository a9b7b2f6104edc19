/* SPDX-License-Identifier: MIT */

/* All that differs between Windows and other systems, where GLib has no call that serves both.
 * No other file asks which system it is built for. */

#pragma once

#include <glib/gstdio.h>
#include <stdio.h>

typedef struct {
  const char *font;      /* for the window; NULL keeps the one that GTK chose */
  const char *home_sign; /* stands for the home folder in a path that is shown; may be NULL */
  gboolean needs_portable_names; /* it refuses what legio_file_name_make_portable() changes */
  gboolean has_wide_names;       /* other libraries take a name whole only as UTF-16 */
  int window_margin;             /* in pixels: what GTK adds to a window, and keeps on screen */
} LegioPlatform;

extern const LegioPlatform legio_platform;

/* The program */

/* Call it first, before any thread starts. */
void legio_platform_init (void);

/* Its own file, or NULL. */
char *legio_platform_find_program (void);

/* Tells gettext of `folder` or, for NULL, of where the translations were installed. */
void legio_platform_bind_translations (const char *folder);

/* For a program of the terminal, whose streams then carry bytes unchanged. Returns
 * the arguments in the form that g_option_context_parse_strv() takes. */
GStrv legio_platform_start_terminal (char **argv);

/* Writes UTF-8 to stdout or stderr. */
void legio_platform_print (FILE *stream, const char *text);

/* How much the player has enlarged all text, beyond what GTK finds out by itself. */
double legio_platform_get_text_scale (void);

/* Opens the file manager where GTK cannot. FALSE leaves it to gtk_show_uri(). */
gboolean legio_platform_show_folder (const char *uri);

/* The locale */

const char *legio_platform_get_decimal_mark (void);

/* The one that decides the size of paper, such as "en_US". May be NULL. */
char *legio_platform_dup_paper_locale (void);

/* Makes UTF-8 the C library's encoding on this thread, until the result is freed. NULL if the
 * system cannot. */
typedef struct LegioUtf8Locale LegioUtf8Locale;
LegioUtf8Locale *legio_utf8_locale_enter (void);
void legio_utf8_locale_leave (LegioUtf8Locale *locale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioUtf8Locale, legio_utf8_locale_leave)

/* Files */

typedef struct {
  guint64 disk;
  guint64 number; /* on that disk, under whatever name */
  gint64 size;
  gint64 modified; /* in microseconds since 1970 */
  guint64 changed; /* differs after any change, even by a program that preserves `modified` */
} LegioFileStatus;

/* Of a link's target if `follow`, or else of the link. On failure `status` is all zeros. */
gboolean legio_platform_read_status (const char *path, gboolean follow, LegioFileStatus *status);
#define legio_platform_stat(path, status) legio_platform_read_status (path, TRUE, status)
#define legio_platform_lstat(path, status) legio_platform_read_status (path, FALSE, status)

static inline gboolean
legio_file_status_is_same_file (const LegioFileStatus *a, const LegioFileStatus *b)
{
  return a->disk == b->disk && a->number == b->number;
}

/* Absolute, with every link followed. NULL, with errno set, if nothing is there. */
char *legio_platform_resolve_path (const char *path);

/* Leaves either the old file or the whole new one, even if the power fails. The error is a
 * G_FILE_ERROR. */
gboolean legio_platform_replace_file (const char *path, GBytes *bytes, int mode, GError **error);

/* Gives a file the group of `old`, and its owner too where that is allowed. */
gboolean legio_platform_copy_owner (const char *path, const GStatBuf *old);

/* The folders in which g_file_trash() may have put the file that was at `path`. */
GPtrArray *legio_platform_list_wastebaskets (const char *path);

/* The file that records where `name`, in such a folder, came from. */
char *legio_platform_find_trash_record (const char *wastebasket, const char *name);
