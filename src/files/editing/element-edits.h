/* SPDX-License-Identifier: MIT */

/* What a player does to the parts of a rule set or list. Each changes a part in a copy of the
 * tree; `source` is the state that was copied. */

#pragma once

#include "files/editing/definition.h"

/* Whether `owner` has room for another of the family, or could do with one less. */
gboolean legio_part_can_add (const LegioPart *owner, const LegioFamily *family);
gboolean legio_part_can_remove (const LegioPart *part);

/* Both return the new part, with all that it needs filled in. A copied type or option plays as the
 * one that it was copied from. */
LegioPart *legio_part_add (const LegioSource *source, LegioPart *owner, const LegioFamily *family);
LegioPart *legio_part_add_copy (LegioPart *part);

/* Takes with it whatever applied to it alone. */
void legio_part_delete (LegioPart *part);

/* The part's like before it, for a `step` of -1, or after it; NULL at either end. */
LegioPart *legio_part_neighbour (const LegioPart *part, int step);
void legio_part_move (LegioPart *part, int step);

/* Like legio_field_set(), and brings along what follows from it. Where `renames` is set, an id
 * that was made from the part's name follows that name. */
gboolean legio_part_edit (LegioPart *part, const LegioField *field, guint index, const char *typed,
                          gboolean renames, GError **error);
