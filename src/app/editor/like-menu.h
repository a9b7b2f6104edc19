/* SPDX-License-Identifier: MIT */

/* Menus of the types or options that a new one can be like. */

#pragma once

#include "files/editing/definition.h"

#include <gio/gio.h>

/* For adding to one of `owner`'s families. NULL if its members have no cards, or it has none. */
GMenuModel *legio_like_menu_new (const LegioElement *owner, const LegioFamily *family);

/* For giving a type an option of its own: those that it may have, by group. */
GMenuModel *legio_like_menu_new_for_type (const LegioDefinition *definition,
                                          const LegioElement *type);
