/* SPDX-License-Identifier: MIT */

#include "app/base/file-watcher.h"

#include "app/base/signals.h"
#include "core/base/arrays.h"
#include "core/base/platform.h"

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

/* Takes `monitor`, which is NULL if there is an error. */
static void
keep_monitor (LegioFileWatcher *self, GFileMonitor *monitor, GError **error)
{
  if (monitor == NULL)
    {
      g_message ("Cannot watch a file: %s", (*error)->message);
      g_clear_error (error);
      return;
    }
  legio_connect (monitor, "changed", legio_file_watcher_queue, self);
  g_ptr_array_add (self->monitors, monitor);
}

/* Also watches the name of each folder on the way, which may be made, moved or removed. A name
 * inside a missing folder is left out, since GIO would only poll for it. */
static void
watch_path (LegioFileWatcher *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GError *error = NULL;
  GFile *parent;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    keep_monitor (self, g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, &error), &error);
  while ((parent = g_file_get_parent (file)) != NULL)
    {
      if (g_file_query_exists (parent, NULL))
        keep_monitor (self, g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, &error), &error);
      g_object_unref (file);
      file = parent;
    }
}

/* The old monitors go first: GIO would reuse their watches, which follow a folder that is moved. */
void
legio_file_watcher_set_paths (LegioFileWatcher *self, const GPtrArray *paths)
{
  g_ptr_array_set_size (self->monitors, 0);
  LEGIO_FOREACH (const char, path, paths)
    {
      g_autofree char *target = legio_platform_resolve_path (path);

      watch_path (self, path);
      if (target != NULL && !g_str_equal (target, path))
        watch_path (self, target);
    }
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
