/* SPDX-License-Identifier: MIT */

/* A tabletop is a game at a real table: two rosters, and all that the players have declared. Once
 * shared it is immutable. A declaration changes a copy, and undo keeps the original. */

#pragma once

#include "core/tabletop/refereeing.h"

#define LEGIO_MAX_DECLARATIONS 20000

typedef struct {
  LegioMuster *muster;
  guint32 seed; /* of the dice that Legio rolls */

  LegioLedger *ledger;
  GPtrArray *rulings; /* of LegioRuling */
  guint n_dice;
} LegioTabletop;

/* The south moves first, and the game ends as the rules say, until the players declare otherwise.
 * It fails as legio_muster_new() does. */
LegioTabletop *legio_tabletop_new (const LegioRoster *south, const LegioRoster *north, guint32 seed,
                                   GError **error);
LegioTabletop *legio_tabletop_copy (const LegioTabletop *tabletop);
LegioTabletop *legio_tabletop_ref (const LegioTabletop *tabletop);
void legio_tabletop_unref (LegioTabletop *tabletop);

/* The ruling so far, with the declaration's own dice. Nothing changes. */
LegioRuling *legio_tabletop_try (const LegioTabletop *tabletop, const LegioDeclaration *declaration,
                                 GError **error);

/* Both change the tabletop unless they fail. The first takes just the declaration's dice, and the
 * second rolls those that it lacks: the same ones again after an undo. */
gboolean legio_tabletop_declare (LegioTabletop *tabletop, const LegioDeclaration *declaration,
                                 GError **error);
gboolean legio_tabletop_roll (LegioTabletop *tabletop, const LegioDeclaration *declaration,
                              GError **error);

/* The game as it was after that many of its rulings. */
LegioTabletop *legio_tabletop_rewind (const LegioTabletop *tabletop, guint n_rulings);

/* The turn and phase of its nth ruling; NULL if they are those of the last that told anything, or
 * if it tells nothing itself. */
char *legio_tabletop_describe_heading (const LegioTabletop *tabletop, guint nth);

/* The whole account, under a heading for each phase. */
char *legio_tabletop_to_text (const LegioTabletop *tabletop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioTabletop, legio_tabletop_unref)
