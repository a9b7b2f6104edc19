/* SPDX-License-Identifier: MIT */

/* What a player does to the elements of a rule set or list. Each changes an element in a copy of
 * the tree; `definition` is the state that was copied. */

#pragma once

#include "files/editing/definition.h"

/* Whether `owner` has room for another of the family, or could do with one less. */
gboolean legio_element_can_add (const LegioElement *owner, const LegioFamily *family);
gboolean legio_element_can_remove (const LegioElement *element);

/* Both return the new element, with all that it needs filled in. A copied type or option plays as
 * the one that it was copied from. */
LegioElement *legio_element_add (const LegioDefinition *definition, LegioElement *owner,
                                 const LegioFamily *family);
LegioElement *legio_element_add_copy (LegioElement *element);

/* Takes with it whatever applied to it alone. */
void legio_element_delete (LegioElement *element);

/* The element's like before it, for a `step` of -1, or after it; NULL at either end. */
LegioElement *legio_element_neighbour (const LegioElement *element, int step);
void legio_element_move (LegioElement *element, int step);

/* Like legio_field_set(), and brings along what follows from it. Where `renames` is set, an id
 * that was made from the element's name follows that name. */
gboolean legio_element_edit (LegioElement *element, const LegioField *field, guint index,
                             const char *typed, gboolean renames, GError **error);
