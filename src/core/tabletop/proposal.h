/* SPDX-License-Identifier: MIT */

/* From the units that the players pick to a declaration: what they probably mean, and what they
 * may tick. */

#pragma once

#include "core/tabletop/factors.h"

/* `picks` is of int: bodies, in the order in which they were picked. */

/* Whether a fight of that kind can be made of them. LEGIO_DECLARE_ATTACK never can: see below. */
gboolean legio_picks_allow (const LegioLedger *ledger, const GArray *picks,
                            LegioDeclarationKind kind);

/* The fight that suits the phase. Returns FALSE if they allow none. */
gboolean legio_picks_suggest (const LegioLedger *ledger, const GArray *picks,
                              LegioDeclarationKind *kind);

/* Appends the body, and all who are in a continuing melee with it. */
void legio_picks_add_melee (const LegioLedger *ledger, GArray *picks, int body);

/* Appends all who are in a continuing melee with any of them. */
void legio_picks_complete_melees (const LegioLedger *ledger, GArray *picks);
gboolean legio_picks_find (const GArray *picks, int body, guint *index);

/* The side that was picked first shoots or attacks, each unit at the next enemy that was picked. A
 * continuing melee is as it was last fought. What was chosen in `earlier`, which may be NULL, is
 * kept. */
LegioDeclaration *legio_picks_propose (const LegioLedger *ledger, const GArray *picks,
                                       LegioDeclarationKind kind, const LegioDeclaration *earlier);

/* Whether a melee must first be declared as LEGIO_DECLARE_ATTACK. */
gboolean legio_clash_needs_attack (const LegioClash *clash);

gboolean legio_clash_offers (const LegioClash *clash, const LegioParty *party,
                             const LegioSituation *situation);

/* `class` is one of the situation's, or NULL. A hill takes the place of a tick for being uphill, a
 * General leaves any other party if the army has no more, and a defender turns to its front. */
void legio_clash_tick (const LegioClash *clash, LegioParty *party, const LegioSituation *situation,
                       const LegioClass *class);

/* Whether the party may give way to an attacker, or must. */
gboolean legio_clash_may_evade (const LegioClash *clash, const LegioParty *party);
