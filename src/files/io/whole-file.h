/* SPDX-License-Identifier: MIT */

/* Reads and writes whole files, within the size limit, with errors that name the file. */

#pragma once

#include "files/io/inputs.h"

#define LEGIO_MAX_FILE_MIB 16
#define LEGIO_MAX_FILE_SIZE ((gsize) LEGIO_MAX_FILE_MIB * 1024 * 1024)

/* A `path` of "-" is standard input. */
GBytes *legio_file_read (const char *path, GError **error);

/* For a file that was found in a folder. It refuses a pipe, whose reading would never end. */
GBytes *legio_file_read_found (const char *path, GError **error);

/* For a file with a limit of its own. It stops just past `limit`, and the caller checks the size.
 */
GBytes *legio_file_read_up_to (const char *path, gsize limit, GError **error);

/* Atomic and durable: afterwards the path holds either all of `bytes` or what it held before. It
 * writes through a symbolic link, and keeps the file's group and mode. `warnings`, which may be
 * NULL, gains a GError if it cannot keep them. */
gboolean legio_file_write (const char *path, LegioFileKind kind, GBytes *bytes, GPtrArray *warnings,
                           GError **error);

/* Fails where legio_file_write() would refuse to replace what is there: an input of another kind,
 * a read-only file, a folder or a device. */
gboolean legio_file_check_replaceable (const char *path, LegioFileKind kind, GError **error);

/* Fails with a message that names the limit if `size` bytes are too many for one file. */
gboolean legio_file_check_size (const char *name, gsize size, GError **error);
