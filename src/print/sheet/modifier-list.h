/* SPDX-License-Identifier: MIT */

/* A table's modifiers, as lines on a sheet. */

#pragma once

#include "core/army/roster.h"
#include "print/sheet/sheet.h"

/* Adds nothing if there are none. `title` may be NULL. With a roster, it has just those that depend
 * on the foe or the situation and could apply to its units, its list's included. */
void legio_sheet_add_modifiers (LegioSheet *sheet, const char *title, const LegioRules *rules,
                                const LegioTable *table, const LegioRoster *roster);

/* For a card: those that depend on the foe or the situation, and test one of this unit's tags. */
void legio_sheet_add_own_modifiers (LegioSheet *sheet, const LegioUnitState *state);

/* The scales that the dice are read against. With a roster, it leaves out those that are for units
 * of other kinds. */
void legio_sheet_add_scales (LegioSheet *sheet, const LegioRules *rules, const LegioRoster *roster);
