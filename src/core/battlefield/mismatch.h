/* SPDX-License-Identifier: MIT */

/* Where a saved battle and its rule set no longer agree. The battle stays as it was saved, and
 * these say what is not known about it, and which edits that prevents. */

#pragma once

#include "core/battlefield/battle.h"

/* A sentence or two for each mismatch, or none. */
GStrv legio_battle_describe_mismatches (const LegioBattle *battle);

/* Both fail with the reason: if the rule set is missing, or if that or `type` is. */
gboolean legio_battle_require_rules (const LegioBattle *battle, GError **error);
gboolean legio_battle_require_dice (const LegioBattle *battle, const LegioTerrainType *type,
                                    GError **error);
