/* SPDX-License-Identifier: MIT */

#include "files/io/inputs.h"

#include "core/base/platform.h"

#include <glib/gi18n.h>

/* Each input's kind, by absolute path. Inodes are not kept, since a save gives a file a new one. */
static GHashTable *inputs;
G_LOCK_DEFINE_STATIC (inputs);

static char *
join_kind (LegioFileKind kind)
{
  return g_strconcat (kind.content, ".", kind.format, NULL);
}

/* ".." is left in, since after a symbolic link it does not cancel the name before it. */
static char *
make_absolute (const char *path)
{
  g_autofree char *folder = NULL;

  if (g_str_equal (path, "-"))
    return g_strdup ("/dev/stdin");
  if (g_path_is_absolute (path))
    return g_strdup (path);

  folder = g_get_current_dir ();
  return g_build_filename (folder, path, NULL);
}

static void
add (const char *path, LegioFileKind kind, gboolean replace)
{
  g_autofree char *absolute = make_absolute (path);

  G_LOCK (inputs);
  if (inputs == NULL)
    inputs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (replace || !g_hash_table_contains (inputs, absolute))
    g_hash_table_replace (inputs, g_steal_pointer (&absolute), join_kind (kind));
  G_UNLOCK (inputs);
}

void
legio_inputs_add (const char *path, LegioFileKind kind)
{
  add (path, kind, TRUE);
}

void
legio_inputs_add_if_new (const char *path, LegioFileKind kind)
{
  add (path, kind, FALSE);
}

/* Returns an input that is the same file as `target`, unless any such has the kind. */
static const char *
find_conflict (const LegioFileStatus *target, const char *kind)
{
  const char *conflict = NULL;
  GHashTableIter iter;
  gpointer path;
  gpointer input_kind;

  g_hash_table_iter_init (&iter, inputs);
  while (g_hash_table_iter_next (&iter, &path, &input_kind))
    {
      LegioFileStatus input;

      if (!legio_platform_stat (path, &input) || !legio_file_status_is_same_file (&input, target))
        continue;
      if (g_str_equal (input_kind, kind))
        return NULL;
      conflict = path;
    }
  return conflict;
}

gboolean
legio_inputs_check_output (const char *path, LegioFileKind kind, GError **error)
{
  g_autofree char *joined = join_kind (kind);
  g_autofree char *name = NULL;
  const char *conflict;
  LegioFileStatus target;

  if (!legio_platform_stat (path, &target))
    return TRUE;

  G_LOCK (inputs);
  conflict = inputs != NULL ? find_conflict (&target, joined) : NULL;
  name = conflict != NULL ? g_filename_display_basename (conflict) : NULL;
  G_UNLOCK (inputs);

  if (name != NULL)
    legio_set_file_error (error, LEGIO_ERROR_IO, path, 0,
                          _ ("Nothing was written. Legio is using “%s”, and this would replace it "
                             "with a file of another kind. Choose another name."),
                          name);
  return name == NULL;
}
