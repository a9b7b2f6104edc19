/* SPDX-License-Identifier: MIT */

/* The record of the files that this process has taken as input, and of what kind each is.
 * legio_file_write() consults it, so no output can replace an input with a file of another kind.
 * It is thread-safe.
 *
 * A kind is two words: what the file holds, such as "roster" or "battle", and its format, such as
 * "xml" or "csv". */

#pragma once

#include "core/base/error.h"

typedef struct {
  const char *content;
  const char *format;
} LegioFileKind;

/* The figures that a player owns. No document is of this kind, so none replaces it. */
#define LEGIO_COLLECTION_FILE ((LegioFileKind){ "collection", "" })

/* A `path` of "-" is standard input. The first replaces any kind that the path had, and the second
 * keeps it. */
void legio_inputs_add (const char *path, LegioFileKind kind);
void legio_inputs_add_if_new (const char *path, LegioFileKind kind);

/* Fails if `path` leads to an input, by any name or link, that was never taken as this kind. */
gboolean legio_inputs_check_output (const char *path, LegioFileKind kind, GError **error);
