/* SPDX-License-Identifier: MIT */

#include "files/document/stale-pages.h"

#include "files/export/page-mark.h"
#include "files/io/whole-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* A name with more digits, such as "map-2024.png", is not taken for a page unless it is marked. */
#define MAX_LIKELY_PAGE 999

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

/* The numbers, in order, of the files whose names are `stem`, a hyphen, a number and `suffix`. */
static GArray *
list_numbers (const char *stem, const char *suffix)
{
  g_autofree char *start = g_strconcat (stem, "-", NULL);
  g_autofree char *folder = g_path_get_dirname (start);
  g_autofree char *prefix = g_path_get_basename (start);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, prefix))
      {
        const guint number = g_ascii_strtoull (name + strlen (prefix), NULL, 10) & G_MAXINT;
        g_autofree char *page = g_strdup_printf ("%s%u%s", prefix, number, suffix);

        if (number > 0 && g_str_equal (page, name))
          g_array_append_val (numbers, number);
      }
  g_array_sort (numbers, compare_numbers);
  return numbers;
}

static void
remove_page (const char *path, guint number, GPtrArray *warnings)
{
  g_autoptr (GBytes) bytes = NULL;
  const char *outcome;
  GStatBuf status;

  if (g_lstat (path, &status) != 0 || S_ISDIR (status.st_mode))
    return;
  if (S_ISREG (status.st_mode))
    bytes = legio_file_read (path, NULL);

  if (bytes == NULL || !legio_page_mark_matches (bytes, number))
    outcome = number <= MAX_LIKELY_PAGE
                  ? _ ("This is not part of the new export. It was left, since Legio cannot tell "
                       "that it is an old page. Delete it if it is.")
                  : NULL;
  else if (g_access (path, W_OK) != 0 || g_unlink (path) != 0)
    outcome = _ ("This page of an earlier export could not be deleted. It is not part of the new "
                 "one.");
  else
    outcome = _ ("This page of an earlier export was deleted.");

  if (outcome != NULL && warnings != NULL)
    g_ptr_array_add (warnings, legio_file_error_new (LEGIO_ERROR_WARNING, path, 0, outcome));
}

void
legio_stale_pages_remove (const char *path, guint n_pages, GPtrArray *warnings)
{
  const char *dot = strrchr (path, '.');
  const char *suffix = dot != NULL ? dot : "";
  g_autofree char *stem = g_strndup (path, strlen (path) - strlen (suffix));
  g_autoptr (GArray) numbers = list_numbers (stem, suffix);

  if (n_pages > 1)
    remove_page (path, 0, warnings);

  for (guint i = 0; i < numbers->len; i++)
    {
      const guint number = g_array_index (numbers, guint, i);
      g_autofree char *page = g_strdup_printf ("%s-%u%s", stem, number, suffix);

      if (n_pages == 1 || number > n_pages)
        remove_page (page, number, warnings);
    }
}
