/* SPDX-License-Identifier: MIT */

/* A ledger is all that Legio remembers of a real table at one moment: each unit's hits and state,
 * the melees that go on, the time and the score. The figures on the table are the rest. */

#pragma once

#include "core/tabletop/muster.h"

/* What a body has suffered from shots that fall together. */
typedef struct {
  guint hits;
  int failed_by; /* its worst morale check */
} LegioVolleyToll;

typedef struct {
  guint hits;         /* that it has left; 0 too for the stand `b` of a formed unit */
  gboolean open;      /* it is a stand in open order */
  int with;           /* for a General: the body that he is with, or LEGIO_NO_BODY */
  gboolean fell_back; /* since its side's last move began */

  /* While its melee lasts. */
  int target;
  gboolean attacking;
  LegioTags situation;

  /* These last until the end of the melee phase. */
  gboolean recovering; /* it fell back before this move, or left a melee in it */
  gboolean passed_test;
  gboolean failed_test;
  gboolean evaded;
  gboolean reached; /* an attacker has come on through its defensive fire */

  /* These last for one phase. */
  gboolean has_acted; /* it has shot or fought */
  gboolean tramples;  /* it has fallen back, and strikes any friends in its way */
  LegioVolleyToll by_engines;
  LegioVolleyToll by_shots;
} LegioLedgerBody;

/* Two bodies that have fought each other, and go on in the next melee phase. */
typedef struct {
  int bodies[2];
} LegioContact;

typedef struct {
  const LegioMuster *muster; /* borrowed */
  LegioGameOptions options;

  guint turn;
  LegioSide first;
  LegioSide mover;
  LegioPhase phase;

  LegioEnding ending;
  LegioSide conceder;
  LegioPoints corrections[LEGIO_N_SIDES]; /* to the losses, by hand */

  GArray *contacts; /* of LegioContact */
  int n_bodies;
  LegioLedgerBody bodies[];
} LegioLedger;

LegioLedger *legio_ledger_new (const LegioMuster *muster, LegioSide first,
                               LegioGameOptions options);
LegioLedger *legio_ledger_copy (const LegioLedger *ledger);
void legio_ledger_free (LegioLedger *ledger);

static inline const LegioMusterUnit *
legio_ledger_unit (const LegioLedger *ledger, int body)
{
  return legio_muster_unit (ledger->muster, body);
}

static inline gboolean
legio_ledger_are_enemies (const LegioLedger *ledger, int a, int b)
{
  return legio_ledger_unit (ledger, a)->side != legio_ledger_unit (ledger, b)->side;
}

/* Whether it has a card, destroyed or not. The stand `b` of a formed unit has none. */
static inline gboolean
legio_ledger_lists (const LegioLedger *ledger, int body)
{
  return body % 2 == 0 || ledger->bodies[body].open;
}

/* Its strength when whole: the unit's, or a stand's share in open order. */
LegioStrength legio_ledger_strength (const LegioLedger *ledger, int body);

/* Both are as they would be with only `hits` left. The second brings a state up to date with the
 * body's losses, its order and its General. */
guint legio_ledger_stands (const LegioLedger *ledger, int body, guint hits);
void legio_ledger_update_state (const LegioLedger *ledger, int body, guint hits,
                                LegioUnitState *state);

/* The body with no foe, and a table of the rulebook for that. */
LegioUnitState legio_ledger_state (const LegioLedger *ledger, int body);
LegioValue legio_ledger_read (const LegioLedger *ledger, int body, guint table);

/* The hits that it shoots with, which include those lost to shots that are no earlier than its own.
 */
guint legio_ledger_hits_to_shoot (const LegioLedger *ledger, int body);

gboolean legio_ledger_is_engine (const LegioLedger *ledger, int body);
gboolean legio_ledger_can_open (const LegioLedger *ledger, int body);

/* Whether what has lately happened to it bars it from attacking, now or in its next move. */
gboolean legio_ledger_is_barred (const LegioLedger *ledger, int body);

/* The first living General who is with the body, or LEGIO_NO_BODY. */
int legio_ledger_find_general (const LegioLedger *ledger, int body);

/* `foe` may be LEGIO_NO_BODY, for any. */
gboolean legio_ledger_in_contact (const LegioLedger *ledger, int body, int foe);
void legio_ledger_make_contact (LegioLedger *ledger, int body, int foe);
void legio_ledger_break_contacts (LegioLedger *ledger, int body);

/* Ends its part in any melee, and that of those who then have no foe. */
void legio_ledger_disengage (LegioLedger *ledger, int body);

/* A body with none left is out of its melee, and its General is alone. */
void legio_ledger_set_hits (LegioLedger *ledger, int body, guint hits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioLedger, legio_ledger_free)
