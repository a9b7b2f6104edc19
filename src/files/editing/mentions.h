/* SPDX-License-Identifier: MIT */

/* Elements name one another by id. This is what becomes of those mentions when one is renamed or
 * removed. */

#pragma once

#include "files/editing/form.h"

/* The other element that has this id, where `element` may not share one with it; or NULL. */
const LegioElement *legio_element_find_other_with_id (const LegioElement *element, const char *id);

/* Of LegioElement, borrowed: those with a field that names this one. */
GPtrArray *legio_element_list_mentions (const LegioElement *element);

/* Changes the element's id, and every mention of it. */
void legio_element_change_id (LegioElement *element, const char *id);

/* For an element about to be removed. What applied only to it goes too. A field that cannot do
 * without it, and whose element matters to others, is left to be a fault that the player must
 * settle. */
void legio_element_remove_mentions (const LegioElement *element);

/* The other way about: `user` names `element` again in each field where `original`, which it was
 * made from, does. */
void legio_element_restore_mentions (LegioElement *user, const LegioElement *original,
                                     const LegioElement *element);
