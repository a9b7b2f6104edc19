/* SPDX-License-Identifier: MIT */

/* The files that are inputs to everything in the app, whether or not a page has read them yet: the
 * player's rule sets, lists and collection. */

#pragma once

#include "files/catalog/catalog.h"

/* Call it before writing to a path that the player chose. See files/io/inputs.h. */
void legio_standing_inputs_record (const LegioCatalog *catalog);
