/* SPDX-License-Identifier: MIT */

/* A table's modifiers, as lines on a sheet. */

#pragma once

#include "rules.h"
#include "sheet.h"

typedef enum {
  LEGIO_MODIFIERS_ALL,
  LEGIO_MODIFIERS_IN_PLAY, /* only those that depend on the foe or the situation */
} LegioModifierChoice;

/* Adds nothing if there are none. `title` may be NULL. `special` is a list's LegioModifier, or
 * NULL. */
void legio_sheet_add_modifiers (LegioSheet *sheet, const char *title, const LegioRules *rules,
                                const LegioTable *table, const GPtrArray *special,
                                LegioModifierChoice choice);
