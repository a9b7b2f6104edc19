/* SPDX-License-Identifier: MIT */

/* Watches a set of files and folders, which need not exist, and emits `changed` once after each
 * burst of changes. It does not say what changed: the handler compares the disk with what it last
 * saw, which is right however an editor saves, and ignores Legio's own writes. */

#pragma once

#include <gio/gio.h>

#define LEGIO_TYPE_FILE_WATCHER (legio_file_watcher_get_type ())
G_DECLARE_FINAL_TYPE (LegioFileWatcher, legio_file_watcher, LEGIO, FILE_WATCHER, GObject)

LegioFileWatcher *legio_file_watcher_new (void);

/* Replaces the set with these absolute paths. Call it on each `changed`, before reading them: a
 * folder may have been made, or a link pointed elsewhere. */
void legio_file_watcher_set_paths (LegioFileWatcher *self, const GPtrArray *paths);

/* Makes it emit `changed` after the usual delay, as if a file had changed. */
void legio_file_watcher_queue (LegioFileWatcher *self);
