/* SPDX-License-Identifier: MIT */

/* The files that battles follow. A battle names one only by a key, and this computer keeps what
 * each key stands for. So a battle that is passed on tells nothing of the player's folders, and one
 * from a friend cannot make Legio read any file. */

#pragma once

#include <glib.h>

/* Remembers the file, and gives its key, which is the same each time. NULL if it cannot. */
char *legio_linked_file_add (const char *path);

/* The absolute path; NULL for a key that was not made here, or is NULL. A file in My Armies is
 * found even when that folder has moved. */
char *legio_linked_file_find (const char *key);
