/* SPDX-License-Identifier: MIT */

/* A setting that the app shares with the command line: one line, in a file of that name in Legio's
 * configuration folder. */

#pragma once

#include <glib.h>

/* Returns NULL if it was never written. */
char *legio_setting_file_read (const char *name);

/* `value` is NULL for an empty line. */
gboolean legio_setting_file_write (const char *name, const char *value, GError **error);
