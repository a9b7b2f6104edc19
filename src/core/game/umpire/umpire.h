/* SPDX-License-Identifier: MIT */

/* The umpire carries out one order that has been checked: it changes the position, rolls the dice
 * and notes the events. Each file of this folder has one part of the rules, and play.h is the way
 * in. This one has what they all use. */

#pragma once

#include "core/game/dice-cup.h"
#include "core/game/event.h"

/* One body's hits on another, which the other will check its morale for. */
typedef struct {
  int victim;
  LegioQuery query; /* for the hitter's factor */
} LegioWound;

typedef struct {
  LegioPosition *position;
  const LegioSetup *setup;
  const LegioDiceCup *cup;
  GArray *events; /* may be NULL */
  GError *error;  /* the first figure that the rules did not give */

  /* Both are NULL until the first hit. */
  int *scored;    /* by body: hits that have been rolled, and are yet to fall */
  GArray *wounds; /* of LegioWound */
} LegioUmpire;

void legio_umpire_clear (LegioUmpire *umpire);

static inline int
legio_umpire_roll (const LegioUmpire *umpire, int sides)
{
  return umpire->cup->roll (umpire->cup->data, sides);
}

/* A whole number from the rules. Where they have none it gives 0, and sets `error`. */
int legio_umpire_require (LegioUmpire *umpire, const LegioQuery *query);

/* An event with the time, the body and where that stands, for the caller to fill in and note. For
 * LEGIO_NO_BODY the caller sets `side`. */
LegioEvent legio_umpire_event (const LegioUmpire *umpire, LegioEventKind kind, int body);
void legio_umpire_note (LegioUmpire *umpire, const LegioEvent *event);
void legio_umpire_note_plain (LegioUmpire *umpire, LegioEventKind kind, int body);

static inline LegioBodyRef
legio_umpire_refer (const LegioUmpire *umpire, int body)
{
  return (LegioBodyRef){ body, body != LEGIO_NO_BODY && umpire->position->bodies[body].open };
}

/* Notes a step, which may be through a friend. The body stays where it is until it is stopped. */
void legio_umpire_note_step (LegioUmpire *umpire, LegioEventKind kind, int body, int from, int to);
void legio_umpire_turn (LegioUmpire *umpire, int body, int facing);

/* Puts a body in a cell, and sends away any enemy General who is there. */
void legio_umpire_stop (LegioUmpire *umpire, int body, int cell);

void legio_umpire_destroy (LegioUmpire *umpire, int body);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LegioUmpire, legio_umpire_clear)
