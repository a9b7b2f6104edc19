/* SPDX-License-Identifier: MIT */

/* The files that are compiled into Legio as GResources: rule sets, lists, schemas and the style
 * sheet for web pages. */

#pragma once

#include <glib.h>

/* The start of every path. */
#define LEGIO_BUILT_IN "/org/legio/Legio"

/* The id of the rule set for files that name none, unless the player chooses another. */
#define LEGIO_DEFAULT_RULES "legio-quaternarius"

/* Returns NULL if there is no such file. */
GBytes *legio_built_in_read (const char *path);

/* The names of the files in a folder, or NULL if there is no such folder. */
GStrv legio_built_in_list (const char *folder);

/* The path that the rule set has if it is built in. */
char *legio_built_in_rules_path (const char *id);

gboolean legio_rules_id_is_built_in (const char *id);
GStrv legio_built_in_rules_list_ids (void);
