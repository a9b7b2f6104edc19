/* SPDX-License-Identifier: MIT */

/* A ruling is what comes of a declaration: each step with its dice, and what to do with the
 * figures. */

#pragma once

#include "core/game/dice-cup.h"
#include "core/game/event.h"
#include "core/tabletop/declaration.h"
#include "core/tabletop/ledger.h"

/* A row of the log. The numbers are -1 where it has none. */
typedef struct {
  const char *event;
  LegioBodyRef unit;
  LegioSide side; /* for an event that has no unit */
  LegioBodyRef target;
  int factor;
  int roll;
  int hits;
} LegioLogRow;

/* What a die was asked for, whatever the figure that it was rolled against. */
typedef struct {
  const char *question; /* the format of the sentence that asks for it */
  int body;             /* or LEGIO_NO_BODY */
} LegioDieUse;

typedef struct {
  LegioDeclaration *declaration; /* with all the dice that it took */
  guint turn;                    /* this and the next two: when it happened */
  LegioSide mover;
  LegioPhase phase;

  GPtrArray *steps;   /* of sentences, in order */
  GPtrArray *results; /* of such as "12 Hastati: 3 hits, back 1 move, facing away" */
  GArray *rows;       /* of LegioLogRow */
  GArray *uses;       /* of LegioDieUse: one for each die */

  /* What the next die is for, or NULL if it has them all. Until then it has only the steps so far,
   * and no results. */
  char *wanted;
} LegioRuling;

LegioRuling *legio_ruling_ref (const LegioRuling *ruling);
void legio_ruling_unref (LegioRuling *ruling);

/* How many dice, from the first, the two put to the same use. */
guint legio_ruling_count_like_dice (const LegioRuling *a, const LegioRuling *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRuling, legio_ruling_unref)
