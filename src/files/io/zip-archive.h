/* SPDX-License-Identifier: MIT */

/* What zip.c and zip-tree.c share in their use of libarchive. */

#pragma once

#include "core/base/error.h"

#include <archive.h>
#include <archive_entry.h>

/* What Windows writes names in, unless the zip says that they are UTF-8. */
#define LEGIO_ZIP_DOS_CHARSET "CP850"

typedef struct archive Archive;
typedef struct archive_entry Member;

/* What is written is appended to `zip`. */
gboolean legio_zip_open_to_write (Archive *archive, GByteArray *zip);

/* Returns libarchive's status. */
int legio_zip_open_to_read (Archive *archive, GBytes *zip);

/* The current member, within the limit on a file's size. `name` is what messages call the zip. */
GBytes *legio_zip_read_member (Archive *archive, const char *name, GError **error);

/* Returns NULL. */
GBytes *legio_zip_fail_damaged (const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Member, archive_entry_free)
