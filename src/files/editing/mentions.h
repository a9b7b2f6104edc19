/* SPDX-License-Identifier: MIT */

/* Parts name one another by id. This is what becomes of those mentions when one is renamed or
 * removed. */

#pragma once

#include "files/editing/form.h"

/* The other part that has this id, where `part` may not share one with it; or NULL. */
const LegioPart *legio_part_find_rival (const LegioPart *part, const char *id);

/* Of LegioPart, borrowed: those with a field that names this one. */
GPtrArray *legio_part_list_mentions (const LegioPart *part);

/* Changes the part's id, and every mention of it. */
void legio_part_change_id (LegioPart *part, const char *id);

/* For a part about to be removed. What applied only to it goes too. A field that cannot do without
 * it, and whose part matters to others, is left to be a fault that the player must settle. */
void legio_part_forget (const LegioPart *part);

/* The other way about: `user` names `part` again in each field where `original`, which it was made
 * from, does. */
void legio_part_mention_again (LegioPart *user, const LegioPart *original, const LegioPart *part);
