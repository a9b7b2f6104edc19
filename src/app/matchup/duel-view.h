/* SPDX-License-Identifier: MIT */

/* One duel or volley in full: its outcomes, its situation, and the working of each factor. Its
 * `title` names the two units, and its `text` describes the outcome. */

#pragma once

#include "app/widgets/text-row.h"
#include "core/odds/lineup.h"

#define LEGIO_TYPE_DUEL_VIEW (legio_duel_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioDuelView, legio_duel_view, LEGIO, DUEL_VIEW, LegioTextRow)

/* The kinds must last until the next call. `ours` is the role that gets our army's colour. */
void legio_duel_view_show (LegioDuelView *self, LegioContest contest,
                           const LegioLineupEntry *attacker, const LegioLineupEntry *defender,
                           LegioCombatRole ours);
