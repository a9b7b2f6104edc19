/* SPDX-License-Identifier: MIT */

/* Zips in memory: a .rosz, which holds exactly one file; a workbook, which holds several; and a
 * backup, which holds a tree of files whose names and dates matter. */

#pragma once

#include "core/base/progress.h"

gboolean legio_zip_recognize (GBytes *bytes);

/* The same contents give the same bytes. */
GBytes *legio_zip_pack (const char *member, GBytes *contents, GError **error);

/* The one file, whatever its name, within the limit on a file's size. `name` is what messages call
 * the zip. */
GBytes *legio_zip_unpack (GBytes *zip, const char *name, GError **error);

/* The files whose paths, in lower case, are `wanted`: GBytes by that path. Together they must be
 * within the limit on a file's size. */
GHashTable *legio_zip_unpack_matching (GBytes *zip, gboolean (*wanted) (const char *path),
                                       const char *name, const LegioProgress *progress,
                                       GError **error);

typedef struct {
  char *path;      /* UTF-8, with slashes. One from a zip may lead anywhere. */
  GBytes *bytes;   /* NULL for a link or a device */
  gint64 modified; /* in Unix time */
} LegioZipMember;

typedef struct {
  guint members; /* of every kind, folders too */
  gsize size;    /* unpacked; each file must also be within the limit on a file's size */
  void (*set_error) (const char *name, GError **error);
} LegioZipLimits;

/* An empty array of members. The second function copies its arguments. */
GPtrArray *legio_zip_members_new (void);
void legio_zip_members_add (GPtrArray *members, const char *path, GBytes *bytes, gint64 modified);

/* In both, `name` is what messages call the zip. */
GBytes *legio_zip_pack_tree (const GPtrArray *members, const char *name, LegioProgress *progress,
                             GError **error);

/* Leaves out folders, and the files that Windows and macOS keep in them for themselves. The paths
 * are in Unicode's composed form, however the zip spells them. */
GPtrArray *legio_zip_unpack_tree (GBytes *zip, const LegioZipLimits *limits, const char *name,
                                  LegioProgress *progress, GError **error);
