/* SPDX-License-Identifier: MIT */

/* The editor's operations on a rule set or list: add, copy, delete, move and edit. Each changes an
 * element in a copy of the tree; `definition` is the state that was copied. */

#pragma once

#include "files/editing/definition.h"

/* Whether the family's `most` allows one more element, or its `fewest` one less. */
gboolean legio_element_can_add (const LegioElement *owner, const LegioFamily *family);
gboolean legio_element_can_remove (const LegioElement *element);

/* Both return the new element, with its required fields filled in. A copy of a type or option has
 * `counts-as` set to the original. A table's new row goes first, and a copied one above its
 * original, where nothing hides them. */
LegioElement *legio_element_add (const LegioDefinition *definition, LegioElement *owner,
                                 const LegioFamily *family);
LegioElement *legio_element_add_copy (LegioElement *element);

/* Inserts an empty child. A table's row goes first: the first row that fits is used, so only there
 * does it take effect whatever conditions it is then given. */
LegioElement *legio_element_insert_new (LegioElement *owner, const char *element_name);

/* Also deletes the rows and modifiers that applied only to it. */
void legio_element_delete (LegioElement *element);

/* The previous sibling of the same kind for a `step` of -1, or the next for 1; NULL at either
 * end. */
LegioElement *legio_element_neighbour (const LegioElement *element, int step);
void legio_element_move (LegioElement *element, int step);

/* Like legio_field_set(), and also updates what depends on the field. With `renames`, an id that
 * was made from the element's name changes with that name. */
gboolean legio_element_edit (LegioElement *element, const LegioField *field, guint index,
                             const char *typed, gboolean renames, GError **error);
