/* SPDX-License-Identifier: MIT */

/* Gives army files their names: a new one, a copy, or one that is renamed. A roster's name is in
 * its file, and a battle's is the name of its file. No other file is ever replaced: where a name is
 * taken, the new file's gains a number. */

#pragma once

#include "files/document/army-file.h"

/* A free path in `folder` for a document of that kind and name. */
char *legio_army_path_new (const char *folder, const LegioDocumentKind *kind, const char *name);

/* `name` or, if a file in `folder` is called that, the name with the first number that is free. A
 * number that it already ends with is counted on from. */
char *legio_army_name_find_free (const char *folder, const LegioDocumentKind *kind,
                                 const char *name);

/* Where renaming would put the file. */
char *legio_army_file_find_renamed_path (const LegioArmyFile *file, const char *name);

/* Moves a file of that kind to the free path `to`, and gives it the name. No figure in it
 * changes, so a check still says what its units cost when it was saved. `kind` is NULL if it is
 * unreadable, and `to` may be `from`. On failure the file is as it was. */
gboolean legio_army_path_rename (const char *from, const char *to, const LegioDocumentKind *kind,
                                 const char *name, GError **error);

/* Copies it beside itself under the next free name, and returns the copy's path. It fails
 * for one that is unreadable. */
char *legio_army_file_duplicate (const LegioArmyFile *file, GError **error);
