/* SPDX-License-Identifier: MIT */

/* A table's modifiers, as lines on a sheet. */

#pragma once

#include "core/army/roster.h"
#include "print/sheet/sheet.h"

/* Remarks and quiet modifiers are left off the sheets. */
gboolean legio_modifier_is_printed (const LegioModifier *modifier);

/* The two halves of its line, once so many of its bands are reached. Each may have the mark of
 * house rules, and lasts as long as the sheet. */
const char *legio_modifier_label (LegioSheet *sheet, const LegioRules *rules,
                                  const LegioModifier *modifier, guint band);
const char *legio_modifier_figure (LegioSheet *sheet, const LegioRules *rules,
                                   const LegioModifier *modifier, guint band);

/* A note on what counts as what in the table, and on its bounds, if there is anything to say. */
void legio_sheet_add_modifier_notes (LegioSheet *sheet, const LegioRules *rules,
                                     const LegioTable *table);

/* The text of those notes, which may be empty, and whether house rules have changed any. */
const char *legio_modifier_notes (LegioSheet *sheet, const LegioRules *rules,
                                  const LegioTable *table);
gboolean legio_modifier_notes_are_changed (const LegioRules *rules, const LegioTable *table);

/* Adds nothing if there are none. `title` may be NULL. With a roster, it has just those that depend
 * on the foe or the situation and could apply to its units, its list's included. */
void legio_sheet_add_modifiers (LegioSheet *sheet, const char *title, const LegioRules *rules,
                                const LegioTable *table, const LegioRoster *roster);

/* For a card: those that depend on the foe or the situation, and test one of this unit's tags. */
void legio_sheet_add_own_modifiers (LegioSheet *sheet, const LegioUnitState *state);

/* The scales that the dice are read against. With a roster, it leaves out those that are for units
 * of other kinds. */
void legio_sheet_add_scales (LegioSheet *sheet, const LegioRules *rules, const LegioRoster *roster);
void legio_sheet_add_scale (LegioSheet *sheet, const LegioRules *rules, const LegioScale *scale);
