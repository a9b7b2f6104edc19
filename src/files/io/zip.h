/* SPDX-License-Identifier: MIT */

/* Zips in memory: a .rosz, which holds exactly one file, and a workbook, which holds several. */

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
