/* SPDX-License-Identifier: MIT */

/* A backup in memory, and as a zip. The zip has the folders "armies", "collection", "lists" and
 * "rules", and beside them a manifest that gives its format and names the collection. */

#pragma once

#include "core/base/progress.h"

#define LEGIO_MAX_BACKUP_FILES 20000

/* For the zip, and again for all that it holds. */
#define LEGIO_MAX_BACKUP_MIB 256
#define LEGIO_MAX_BACKUP_SIZE ((gsize) LEGIO_MAX_BACKUP_MIB * 1024 * 1024)

typedef enum {
  LEGIO_BACKUP_RULES,
  LEGIO_BACKUP_LISTS,
  LEGIO_BACKUP_ARMIES,
  LEGIO_BACKUP_COLLECTION, /* only for one that is not among the armies */
  LEGIO_N_BACKUP_FOLDERS
} LegioBackupFolder;

typedef struct {
  LegioBackupFolder folder;
  char
      *path; /* within that folder: UTF-8, and never absolute or with a part that starts with "." */
  GBytes *bytes;
  gint64 modified; /* in Unix time */
  gboolean is_collection;
} LegioBackupFile;

typedef struct {
  GPtrArray *files;  /* of LegioBackupFile */
  GPtrArray *strays; /* of strings: the names in a zip that have no place in Legio's folders */
  gsize size;        /* of the files together */
} LegioBackup;

LegioBackup *legio_backup_new (void);
void legio_backup_free (LegioBackup *backup);

/* Copies `file`. It fails past a limit, with a message that calls the zip `name`. */
gboolean legio_backup_add (LegioBackup *backup, const LegioBackupFile *file, const char *name,
                           GError **error);

/* For a zip, or for what it holds. */
gboolean legio_backup_check_size (gsize size, const char *name, GError **error);

GBytes *legio_backup_to_zip (const LegioBackup *backup, const char *name, LegioProgress *progress,
                             GError **error);

/* Also reads a backup that was unpacked and zipped again, on any system. The files are sorted. */
LegioBackup *legio_backup_from_zip (GBytes *zip, const char *name, LegioProgress *progress,
                                    GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioBackup, legio_backup_free)
