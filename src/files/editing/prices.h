/* SPDX-License-Identifier: MIT */

/* A type's or an option's price is kept in the cost table, but a player thinks of it as its own. */

#pragma once

#include "files/editing/element.h"

/* The row that asks for nothing but this type, or the modifier that asks for nothing but this
 * option. NULL if there is none. */
LegioElement *legio_element_find_price (const LegioElement *element);

/* Only a type that plays as another can have an empty one. */
gboolean legio_type_set_price (LegioElement *type, const char *typed, GError **error);

/* Moves the type's row to where it hides no other row that is meant for the type. */
void legio_type_place_price (const LegioElement *type);

/* Gives `copy` a row of its own for each that prices `model`. */
void legio_type_copy_prices (const LegioElement *copy, const LegioElement *model);

/* Gives the option a modifier, which adds nothing yet. */
void legio_option_add_price (const LegioElement *option);

/* Puts the element's name in place of its old one in the labels of what prices it. */
void legio_element_relabel_prices (const LegioElement *element, const char *old_name);
