/* SPDX-License-Identifier: MIT */

/* Edits the price of a type or option as if it were a field of its own, though it is stored in the
 * cost table. */

#pragma once

#include "files/editing/element.h"

/* The row whose condition is just this type, or the modifier whose condition is just this option.
 * NULL if there is none. */
LegioElement *legio_element_find_price (const LegioElement *element);

/* The price may be empty only for a type that has `counts-as`. */
gboolean legio_type_set_price (LegioElement *type, const char *typed, GError **error);

/* Moves the type's row after its more specific ones, since the first row that matches is used. */
void legio_type_place_price (const LegioElement *type);

/* Gives `copy` a row of its own for each that prices `model`. */
void legio_type_copy_prices (const LegioElement *copy, const LegioElement *model);

/* Gives the option a cost modifier of 0. */
void legio_option_add_price (const LegioElement *option);

/* Gives `copy` a modifier of its own for each that counts the amount of `model`. */
void legio_option_copy_amounts (const LegioElement *copy, const LegioElement *model);

/* What follows the name in a label such as "Archers" or "Archers, mounted"; otherwise NULL. */
const char *legio_label_skip_name (const char *label, const char *name);

/* Replaces the old name in such labels, of the rows and modifiers that mention the element. */
void legio_element_relabel_entries (const LegioElement *element, const char *old_name);
