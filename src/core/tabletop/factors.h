/* SPDX-License-Identifier: MIT */

/* What the rule set is asked in a fight at a real table. The players' ticks say what only the
 * figures can show, and the ledger says the rest. */

#pragma once

#include "core/tabletop/declaration.h"
#include "core/tabletop/ledger.h"

/* A fight, before any of its hits have fallen. */
typedef struct {
  const LegioLedger *ledger;
  const LegioDeclaration *declaration;
} LegioClash;

gboolean legio_clash_shoots (const LegioClash *clash, const LegioParty *party);

/* The hits that a party fights or shoots with. */
guint legio_clash_hits (const LegioClash *clash, const LegioParty *party);

/* A party's disorder, from every foe that it has in the fight. NULL if the rules have none. */
LegioWorking *legio_clash_explain_disorder (const LegioClash *clash, const LegioParty *party);

/* One party striking or shooting at another, for the table that the second gives. */
LegioSubject legio_clash_subject (const LegioClash *clash, const LegioParty *party,
                                  const LegioParty *foe);
guint legio_clash_table (const LegioClash *clash);

/* Its morale as the fight begins, against the first that strikes it. NULL if none does. */
LegioWorking *legio_clash_explain_morale (const LegioClash *clash, const LegioParty *party);

/* Whether it must yet pass a morale check to attack its target, and the subject for that. */
gboolean legio_clash_find_attack_test (const LegioClash *clash, const LegioParty *party,
                                       LegioSubject *subject);

/* A number if the party's target cannot fight it: more than 0 if it shoots at it instead. */
LegioValue legio_clash_defensive_fire (const LegioClash *clash, const LegioParty *party);

/* Whether that shot is yet to be taken. */
gboolean legio_clash_draws_fire (const LegioClash *clash, const LegioParty *party);
