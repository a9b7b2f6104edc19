/* SPDX-License-Identifier: MIT */

/* A declaration: one thing that the players tell Legio of their table, with the dice for it. */

#pragma once

#include "core/tabletop/muster.h"

#define LEGIO_MAX_CHANGE 500 /* by hand, to a factor or a morale */

typedef enum {
  /* These are fights, which may roll dice. */
  LEGIO_DECLARE_SHOT,     /* each party that has a target shoots at it */
  LEGIO_DECLARE_CATAPULT, /* the first party is the engine, and the others are what it hit */
  LEGIO_DECLARE_ATTACK,   /* what comes before a melee: attack tests and defensive fire */
  LEGIO_DECLARE_MELEE,
  LEGIO_DECLARE_TRAMPLE, /* the first party falls back through the rest */

  /* These have one party. */
  LEGIO_DECLARE_OPEN,
  LEGIO_DECLARE_CLOSE,
  LEGIO_DECLARE_EVADE,
  LEGIO_DECLARE_LEAVE,     /* its melee */
  LEGIO_DECLARE_SURRENDER, /* it can neither fall back nor evade */
  LEGIO_DECLARE_JOIN,      /* a General is with his `target`, or alone */

  /* These have one party, and correct it to `value`. */
  LEGIO_DECLARE_HITS, /* that it has left */
  LEGIO_DECLARE_BARRED,

  /* These have no party. */
  LEGIO_DECLARE_END_PHASE,
  LEGIO_DECLARE_RESUME, /* takes back a concession */
  LEGIO_DECLARE_TIME,   /* corrects the game to `time` */

  /* These have no party, and a `value`. */
  LEGIO_DECLARE_CONCESSION, /* this and the next: a LegioSide */
  LEGIO_DECLARE_FIRST,
  LEGIO_DECLARE_TURN_LIMIT,
  LEGIO_DECLARE_BREAK_POINT,
  LEGIO_DECLARE_SOUTH_LOSS, /* this and the next: LegioPoints */
  LEGIO_DECLARE_NORTH_LOSS,
  LEGIO_N_DECLARATION_KINDS,
} LegioDeclarationKind;

/* As a file has them, and then NULL. */
extern const char *const legio_declaration_ids[];

/* One body's part in a declaration. */
typedef struct {
  int body;
  int target;          /* another party's body, or LEGIO_NO_BODY */
  LegioTags situation; /* what the players ticked */
  gboolean attacking;
  gboolean later_round;
  const LegioOption *weapon; /* that it shoots; NULL for its best */
  int factor_change;         /* both by hand */
  int morale_change;
  gboolean aimed; /* the players chose its target, so a new proposal keeps that */
} LegioParty;

/* Where it stands to its target: 0 to the front, 1 on a flank and 2 in the rear. */
int legio_party_approach (const LegioParty *party, const LegioMuster *muster);

/* 0 on the flat, 1 on a hill and 2 on a steep one. */
guint legio_party_height (const LegioParty *party, const LegioMuster *muster);

/* Gives it a target. A flank or rear that was ticked against another is forgotten. */
void legio_party_aim (LegioParty *party, const LegioMuster *muster, int target);

/* Whether its attack goes in with this round. */
static inline gboolean
legio_party_charges (const LegioParty *party)
{
  return party->attacking && !party->later_round && party->target != LEGIO_NO_BODY;
}

typedef struct {
  guint turn;
  LegioSide mover;
  LegioPhase phase;
} LegioTableTime;

typedef struct {
  LegioDeclarationKind kind;
  GArray *parties; /* of LegioParty */
  LegioPoints value;
  GByteArray *dice; /* in the order in which they are asked for */
  LegioTableTime time;
} LegioDeclaration;

/* `body` is its one party, or LEGIO_NO_BODY for none. */
LegioDeclaration *legio_declaration_new (LegioDeclarationKind kind, int body, LegioPoints value);
LegioDeclaration *legio_declaration_copy (const LegioDeclaration *declaration);
void legio_declaration_free (LegioDeclaration *declaration);

/* It is valid until the next is added. */
LegioParty *legio_declaration_add (LegioDeclaration *declaration, int body, int target);

/* Returns NULL if the body has no part in it. */
LegioParty *legio_declaration_find (const LegioDeclaration *declaration, int body);

/* The first party whose attack goes in on the body with this round, or NULL. */
LegioParty *legio_declaration_find_attacker (const LegioDeclaration *declaration, int body);

/* Its `value` as a figure. Returns FALSE if that is a side, or its kind has none. */
gboolean legio_declaration_get_figure (const LegioDeclaration *declaration, LegioPoints *figure);

/* Appends dice as players type them, such as "34, 07 00". Both "00" and "0" are 100. It fails,
 * and adds none, if any is not a roll. */
gboolean legio_declaration_add_dice (LegioDeclaration *declaration, const char *text,
                                     GError **error);

static inline gboolean
legio_declaration_is_fight (const LegioDeclaration *declaration)
{
  return declaration->kind <= LEGIO_DECLARE_TRAMPLE;
}

static inline LegioParty *
legio_declaration_party (const LegioDeclaration *declaration, guint index)
{
  return &g_array_index (declaration->parties, LegioParty, index);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define LEGIO_FOREACH_PARTY(party, declaration)                                                    \
  for (LegioParty *party = (LegioParty *) (declaration)->parties->data;                            \
       party != NULL &&                                                                            \
       party != legio_declaration_party (declaration, (declaration)->parties->len);                \
       party++)
/* NOLINTEND(bugprone-macro-parentheses) */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioDeclaration, legio_declaration_free)
