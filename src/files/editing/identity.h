/* SPDX-License-Identifier: MIT */

/* What tells one player's rule set or list from another's of the same name: an id that ends in
 * random digits, an author and a version. */

#pragma once

#include "files/editing/element.h"

/* Makes `root` the player's own first version, with an id that no one else has. */
void legio_element_give_identity (LegioElement *root);

/* The end of the id that makes it unique, such as "-3fa9c2d1". It is empty if there is none. */
const char *legio_element_get_id_suffix (const LegioElement *root);

/* Raises the version of `root` past that of `saved`, if the two differ in anything else. It leaves
 * alone a version that is no whole number, or that is higher already. Returns whether it did. */
gboolean legio_element_raise_version (LegioElement *root, const LegioElement *saved);
