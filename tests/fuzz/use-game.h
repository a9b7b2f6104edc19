/* SPDX-License-Identifier: MIT */

/* What the programs do with a game once they have read it. */

#pragma once

#include "core/game/game.h"
#include "files/catalog/catalog.h"

/* Needs no <carried>, so that an input is small enough to be mostly orders. */
LegioGame *legio_fuzz_read_game (GBytes *input, const char *name, LegioCatalog *catalog,
                                 GError **error);

/* `choice`, which may be any number, picks the order that it is undone to. */
void legio_fuzz_use_game (const LegioGame *game, LegioCatalog *catalog, guint choice);
