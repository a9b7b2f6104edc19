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

/* Replaces the old name in the labels of the element's cost rows or modifiers. */
void legio_element_relabel_prices (const LegioElement *element, const char *old_name);
