/* SPDX-License-Identifier: MIT */

#include "files/io/file-names.h"

#include "core/base/platform.h"
#include "core/base/text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FORBIDDEN "/\\:*?\"<>|"

/* Windows takes "aux.xml" and "AUX .tar.gz" for the device too. Returns the length of its name, or
 * 0. */
static gsize
measure_device (const char *name)
{
  static const char *const devices[] = { "aux", "con", "conin$", "conout$", "nul", "prn", NULL };
  static const char *const ports[] = { "0", "1", "2", "3", "4", "5", "6",
                                       "7", "8", "9", "¹", "²", "³", NULL };
  g_autofree char *start = g_strchomp (g_ascii_strdown (name, (gssize) strcspn (name, ".")));
  const gboolean is_port = (g_str_has_prefix (start, "com") || g_str_has_prefix (start, "lpt")) &&
                           g_strv_contains (ports, start + strlen ("com"));

  return is_port || g_strv_contains (devices, start) ? strlen (start) : 0;
}

char *
legio_file_name_make_portable (const char *name)
{
  GString *portable = g_string_new (name);
  const gsize device = measure_device (name);

  for (char *c = portable->str; *c != '\0'; c++)
    if ((guchar) *c < ' ' || strchr (FORBIDDEN, *c) != NULL ||
        (c[1] == '\0' && (*c == '.' || *c == ' ')))
      *c = '-';
  if (device > 0)
    g_string_insert_c (portable, (gssize) device, '_');
  return g_string_free (portable, FALSE);
}

char *
legio_file_name_for_system (const char *name)
{
  return legio_platform.needs_portable_names ? legio_file_name_make_portable (name)
                                             : g_strdup (name);
}

/* Puts it on one line, and drops the forbidden marks for which a dash would look wrong. */
static char *
tidy_title (const char *title)
{
  g_auto (GStrv) parts = g_strsplit_set (title, "?\"", -1);

  return g_strdelimit (g_strjoinv ("", parts), "\t\n\v\f\r", ' ');
}

char *
legio_file_stem_from_title (const char *title)
{
  g_autofree char *line = tidy_title (title);
  const char *start = line + strspn (line, ". ");
  g_auto (GStrv) parts = g_strsplit (start, ": ", -1);
  g_autofree char *whole = g_strjoinv (" - ", parts);
  g_autofree char *stem = legio_text_start (whole, LEGIO_MAX_STEM_LENGTH);
  /* The file may be copied to Windows. A suffix will follow, so the stem may end in a dot. */
  g_autofree char *name = g_strconcat (g_strstrip (stem), ".x", NULL);
  g_autofree char *portable = legio_file_name_make_portable (name);

  return *stem != '\0' ? g_strndup (portable, strlen (portable) - strlen (".x"))
                       : g_strdup (_ ("Untitled"));
}

gboolean
legio_file_name_is_xml (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot, ".xml") == 0;
}

gboolean
legio_path_is_taken (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0;
}

gboolean
legio_paths_are_one_name (const char *a, const char *b)
{
  g_autofree char *first = g_filename_display_basename (a);
  g_autofree char *second = g_filename_display_basename (b);
  g_autofree char *first_folded = g_utf8_casefold (first, -1);
  g_autofree char *second_folded = g_utf8_casefold (second, -1);
  LegioFileStatus status[2];

  /* The names must agree too, or two hard links would pass. */
  return g_str_equal (first_folded, second_folded) && legio_platform_lstat (a, &status[0]) &&
         legio_platform_lstat (b, &status[1]) &&
         legio_file_status_is_same_file (&status[0], &status[1]);
}

char *
legio_path_find_free (const char *folder, const char *stem, const char *suffix, const char *own)
{
  g_autofree char *start = g_build_filename (folder, stem, NULL);
  char *path = g_strconcat (start, suffix, NULL);

  for (guint number = 2;
       legio_path_is_taken (path) && (own == NULL || !legio_paths_are_one_name (path, own));
       number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s %u%s", start, number, suffix);
    }
  return path;
}
