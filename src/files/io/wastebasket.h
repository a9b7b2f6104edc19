/* SPDX-License-Identifier: MIT */

/* Moves a file to the desktop's wastebasket, and back again. */

#pragma once

#include "core/base/error.h"

/* What it takes to find a file in the wastebasket. */
typedef struct LegioTrashedFile LegioTrashedFile;

/* `path` is absolute. On failure the file stays where it is. */
LegioTrashedFile *legio_file_trash (const char *path, GError **error);

/* Moves it to `path`, whose folder is made if need be. It replaces nothing. */
gboolean legio_trashed_file_restore (const LegioTrashedFile *trashed, const char *path,
                                     GError **error);
void legio_trashed_file_free (LegioTrashedFile *trashed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioTrashedFile, legio_trashed_file_free)
