/* SPDX-License-Identifier: MIT */

/* What the programs do with a unit, a roster or a battle once they have read it. To do everything
 * for every input would be slow, so `choice`, which may be any number, picks among the exports. */

#pragma once

#include "core/battlefield/battle.h"
#include "files/document/document.h"

void legio_fuzz_use_unit (const LegioUnit *unit);
void legio_fuzz_use_roster (const LegioRoster *roster, LegioCatalog *catalog, guint choice);
void legio_fuzz_use_battle (const LegioBattle *battle, LegioCatalog *catalog, guint choice);

/* Checks it and may fit it. Its rules need not be in any catalog. */
void legio_fuzz_check_roster (const LegioRoster *roster, guint choice);

/* Writes it in one of its formats and layouts. */
void legio_fuzz_export (const LegioDocument *document, guint choice);

void legio_fuzz_assert_same_bytes (GBytes *first, GBytes *second);

/* Takes `text`, which must be UTF-8. */
void legio_fuzz_check_text (char *text);
