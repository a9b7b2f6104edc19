/* SPDX-License-Identifier: MIT */

/* Names for new files, made from what a player has typed. */

#pragma once

#include <glib.h>

/* In characters. At four bytes each, this leaves room for a suffix in a name of 255 bytes. */
#define LEGIO_MAX_STEM_LENGTH 56

/* `name` without what FAT and Windows forbid: some characters, a dot or a space at the end, and the
 * names of devices. */
char *legio_file_name_make_portable (const char *name);

/* The same where this system needs it, and otherwise a copy. */
char *legio_file_name_for_system (const char *name);

/* `title` as the start of a file's name that any disk will take, and that is not hidden. Never
 * empty. */
char *legio_file_stem_from_title (const char *title);

/* Whether it ends in ".xml", in any case. */
gboolean legio_file_name_is_xml (const char *name);

/* Whether anything has that path, even a link that leads nowhere. */
gboolean legio_path_is_taken (const char *path);

/* Whether both spell the name of one existing file, as "rome" and "Rome" do on Windows. */
gboolean legio_paths_are_one_name (const char *a, const char *b);

/* FOLDER/STEM.SUFFIX or, if that is taken, the first of "STEM 2", "STEM 3" and so on that is not.
 * `suffix` has its dot. The path `own`, which may be NULL, counts as free in any spelling. */
char *legio_path_find_free (const char *folder, const char *stem, const char *suffix,
                            const char *own);
