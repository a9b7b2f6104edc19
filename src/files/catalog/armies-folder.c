/* SPDX-License-Identifier: MIT */

#include "files/catalog/armies-folder.h"

#include "core/base/error.h"
#include "core/base/platform.h"
#include "core/base/text.h"
#include "files/io/file-names.h"
#include "files/io/setting-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* It holds the folder's path. */
#define SETTING "armies-folder"

typedef struct {
  GPtrArray *paths;
  GHashTable *seen; /* the real path of each folder, since a link may lead back to one */
  GPtrArray *searched;
  GPtrArray *faults;
  const LegioProgress *progress;
} Search;

/* NULL if there is no choice. */
static char *
read_choice (void)
{
  g_autofree char *chosen = legio_setting_file_read (SETTING);

  return chosen != NULL && g_path_is_absolute (chosen) ? g_canonicalize_filename (chosen, NULL)
                                                       : NULL;
}

gboolean
legio_armies_folder_is_chosen (void)
{
  g_autofree char *chosen = read_choice ();

  return chosen != NULL;
}

char *
legio_armies_folder_get (void)
{
  char *chosen = read_choice ();
  const char *documents;

  if (chosen != NULL)
    return chosen;

  documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);
  if (documents != NULL)
    return g_build_filename (documents, "Legio", NULL);
  return g_build_filename (g_get_home_dir (), "Documents", "Legio", NULL);
}

gboolean
legio_armies_folder_choose (const char *folder, GError **error)
{
  return legio_setting_file_write (SETTING, folder, error);
}

static void
add_fault (Search *search, const char *folder, const char *cause)
{
  if (search->faults != NULL)
    g_ptr_array_add (search->faults, legio_file_error_new (LEGIO_ERROR_IO, folder, 0, cause));
}

static void
add_failure (Search *search, const char *folder, int failure)
{
  g_autofree char *cause =
      g_strdup_printf (_ ("The folder cannot be read: %s. Check its name and its permissions."),
                       g_strerror (failure));
  g_autofree char *chosen = read_choice ();

  if (failure != ENOENT)
    add_fault (search, folder, cause);
  else if (g_strcmp0 (folder, chosen) == 0)
    add_fault (search, folder, _ ("The folder is not there. Connect its disk, or choose another."));
}

static void
search_folder (Search *search, const char *folder, guint depth) /* NOLINT(misc-no-recursion) */
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  char *real = dir != NULL ? legio_platform_resolve_path (folder) : NULL;
  const char *name;

  if (real == NULL)
    add_failure (search, folder, errno);
  if (real == NULL || !g_hash_table_add (search->seen, real))
    return;
  if (search->searched != NULL)
    g_ptr_array_add (search->searched, g_strdup (folder));

  while (!legio_progress_is_cancelled (search->progress) && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (*name == '.')
        continue;
      if (!g_file_test (path, G_FILE_TEST_IS_DIR))
        {
          if (legio_file_name_is_xml (name))
            g_ptr_array_add (search->paths, g_steal_pointer (&path));
        }
      else if (depth < LEGIO_MAX_ARMIES_DEPTH)
        search_folder (search, path, depth + 1);
      else
        add_fault (search, path, _ ("The folder lies too deep to be searched. Move it up."));
    }
}

GPtrArray *
legio_armies_folder_list (const char *folder, GPtrArray *searched, GPtrArray *faults,
                          const LegioProgress *progress)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Search search = { g_ptr_array_new_with_free_func (g_free), seen, searched, faults, progress };

  search_folder (&search, folder, 0);
  legio_text_sort (search.paths);
  return search.paths;
}

guint
legio_armies_folder_estimate (guint most)
{
  g_autofree char *folder = legio_armies_folder_get ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;
  guint count = 0;

  while (dir != NULL && count < most && (name = g_dir_read_name (dir)) != NULL)
    count += *name != '.' && legio_file_name_is_xml (name);
  return count;
}
