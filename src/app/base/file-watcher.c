/* SPDX-License-Identifier: MIT */

#include "app/base/file-watcher.h"

#include "app/base/signals.h"
#include "core/base/arrays.h"

#include <stdlib.h>

/* Long enough for an editor to move the old file away and write the new one. */
#define DEBOUNCE_MS 250

struct _LegioFileWatcher {
  GObject parent_instance;

  GPtrArray *monitors;
  guint timer;
};

G_DEFINE_FINAL_TYPE (LegioFileWatcher, legio_file_watcher, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (gpointer self)
{
  LEGIO_FILE_WATCHER (self)->timer = 0;
  g_signal_emit (self, changed_signal, 0);
}

void
legio_file_watcher_queue (LegioFileWatcher *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (DEBOUNCE_MS, emit_changed, self);
}

/* The path itself if its folder exists, or else the first folder on the way to it that does not.
 * GIO would only poll for anything deeper. */
static GFile *
find_watchable (const char *path)
{
  GFile *file = g_file_new_for_path (path);

  for (;;)
    {
      g_autoptr (GFile) parent = g_file_get_parent (file);

      if (parent == NULL || g_file_query_exists (parent, NULL))
        return file;
      g_set_object (&file, parent);
    }
}

static void
add_monitor (LegioFileWatcher *self, const char *path)
{
  g_autoptr (GFile) file = find_watchable (path);
  g_autoptr (GError) error = NULL;
  GFileMonitor *monitor = g_file_monitor (file, G_FILE_MONITOR_NONE, NULL, &error);

  if (monitor == NULL)
    {
      g_message ("Cannot watch %s: %s", path, error->message);
      return;
    }
  legio_connect (monitor, "changed", legio_file_watcher_queue, self);
  g_ptr_array_add (self->monitors, monitor);
}

/* The old monitors go last, so that nothing is unwatched meanwhile. */
void
legio_file_watcher_set_paths (LegioFileWatcher *self, const GPtrArray *paths)
{
  const guint n_old = self->monitors->len;

  LEGIO_FOREACH (const char, path, paths)
    {
      g_autofree char *target = realpath (path, NULL);

      add_monitor (self, path);
      if (target != NULL && !g_str_equal (target, path))
        add_monitor (self, target);
    }
  g_ptr_array_remove_range (self->monitors, 0, n_old);
}

static void
legio_file_watcher_finalize (GObject *object)
{
  LegioFileWatcher *self = LEGIO_FILE_WATCHER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_ptr_array_unref (self->monitors);
  G_OBJECT_CLASS (legio_file_watcher_parent_class)->finalize (object);
}

static void
legio_file_watcher_class_init (LegioFileWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_file_watcher_finalize;
  changed_signal = legio_signal_new (klass, "changed");
}

static void
legio_file_watcher_init (LegioFileWatcher *self)
{
  self->monitors = g_ptr_array_new_with_free_func (g_object_unref);
}

LegioFileWatcher *
legio_file_watcher_new (void)
{
  return g_object_new (LEGIO_TYPE_FILE_WATCHER, NULL);
}
