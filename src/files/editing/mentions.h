/* SPDX-License-Identifier: MIT */

/* A mention is a reference to an element by its id, in another element's field. These functions
 * keep mentions valid when an element is renamed, removed or restored. */

#pragma once

#include "files/editing/form.h"

/* Another element with this id, among those whose ids must differ from `element`'s; or NULL. */
const LegioElement *legio_element_find_other_with_id (const LegioElement *element, const char *id);

/* Of LegioElement, borrowed: those with a field that names this one. */
GPtrArray *legio_element_list_mentions (const LegioElement *element);

/* Changes the element's id, and every mention of it. */
void legio_element_change_id (LegioElement *element, const char *id);

/* Call this before removing an element. Elements that applied only to it are removed too. A
 * required mention in an element that others depend on is left, as a fault for the player to
 * mend. */
void legio_element_remove_mentions (const LegioElement *element);

/* Undoes that for one `user`: it mentions `element` again in each field where its built-in
 * `original` does. */
void legio_element_restore_mentions (LegioElement *user, const LegioElement *original,
                                     const LegioElement *element);
