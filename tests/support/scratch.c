/* SPDX-License-Identifier: MIT */

#include "tests/support/scratch.h"

#include "core/base/arrays.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gstdio.h>

static char *scratch;

static void
redirect (const char *variable, const char *name)
{
  g_autofree char *path = g_build_filename (scratch, name, NULL);

  g_mkdir (path, 0700);
  g_setenv (variable, path, TRUE);
}

/* GLib looks for Documents, which holds My Armies, in a file among the settings. */
static void
redirect_documents (void)
{
  g_autofree char *path = g_build_filename (scratch, "config", "user-dirs.dirs", NULL);
  g_autofree char *line = g_strdup_printf ("XDG_DOCUMENTS_DIR=\"%s/documents\"\n", scratch);

  legio_test_write (path, line);
}

void
legio_test_scratch_begin (void)
{
  g_autoptr (GError) error = NULL;

  scratch = g_dir_make_tmp ("legio-test-XXXXXX", &error);
  g_assert_no_error (error);
  redirect ("XDG_CACHE_HOME", "cache");
  redirect ("XDG_CONFIG_HOME", "config");
  redirect ("XDG_DATA_HOME", "data");
  redirect ("XDG_STATE_HOME", "state");
  redirect_documents ();
  legio_test_scratch_renew ();
}

void
legio_test_scratch_end (void)
{
  legio_test_remove (scratch);
  g_clear_pointer (&scratch, g_free);
}

void
legio_test_scratch_renew (void)
{
  g_autofree char *path = g_build_filename (scratch, "work-XXXXXX", NULL);

  if (g_mkdtemp (path) == NULL || g_chdir (path) != 0)
    g_error ("Cannot work in %s", path);
}

void
legio_test_write (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error);
  g_assert_no_error (error);
}

char *
legio_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

static GPtrArray *
read_names (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    g_ptr_array_add (names, g_strdup (name));
  legio_text_sort (names);
  return names;
}

void
legio_test_remove (const char *path) /* NOLINT(misc-no-recursion): folders nest. */
{
  if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    {
      g_autoptr (GPtrArray) names = read_names (path);

      g_chmod (path, 0700);
      LEGIO_FOREACH (const char, name, names)
        {
          g_autofree char *child = g_build_filename (path, name, NULL);

          legio_test_remove (child);
        }
    }
  g_remove (path);
}

char *
legio_test_list_folder (const char *path)
{
  g_autoptr (GPtrArray) names = read_names (path);

  g_assert_true (g_file_test (path, G_FILE_TEST_IS_DIR));
  return names->len > 0 ? g_strjoinv (" ", (char **) names->pdata) : g_strdup ("");
}

char *
legio_test_source_path (const char *relative)
{
  return g_build_filename (LEGIO_TEST_SOURCE, relative, NULL);
}
