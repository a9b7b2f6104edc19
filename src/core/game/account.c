/* SPDX-License-Identifier: MIT */

#include "core/game/account.h"

#include "core/game/score.h"
#include "core/game/turns.h"

#include <glib/gi18n.h>

/* One hit, as blame. It divides evenly among any eight units, or fewer. */
#define WHOLE_HIT 840

/* What is known of one body, part of the way through the events. */
typedef struct {
  guint hits;         /* that it has left */
  guint engaged_when; /* the phase that its opponents are from */
} Victim;

typedef struct {
  const LegioSetup *setup;
  int n_units;
  LegioAccount *accounts;
  Victim *victims;   /* by body */
  gint64 *scored;    /* by body and unit: hits that have been rolled, and are yet to fall */
  gint64 *opponents; /* by body and unit: 1 if that fought, attacked or hit it in one phase */
  gint64 *blame;     /* by unit, and then by the unit that harmed it */
  int *last_hit;     /* by cell: the body that was last hit there */
  gboolean rolling;
} Accountant;

/* By the largest remainders, so that the shares add up to `total`. */
static gint64 *
apportion (gint64 total, const gint64 *weights, int n)
{
  gint64 *shares = g_new0 (gint64, n);
  g_autofree gint64 *remainders = g_new0 (gint64, n);
  gint64 left = total;
  gint64 sum = 0;

  for (int i = 0; i < n; i++)
    sum += weights[i];
  if (sum == 0)
    return shares;

  for (int i = 0; i < n; i++)
    {
      shares[i] = total * weights[i] / sum;
      remainders[i] = total * weights[i] % sum;
      left -= shares[i];
    }
  for (; left > 0; left--)
    {
      int largest = 0;

      for (int i = 1; i < n; i++)
        if (remainders[i] > remainders[largest])
          largest = i;
      shares[largest]++;
      remainders[largest] = 0;
    }
  return shares;
}

static gint64 *
scored_on (const Accountant *accountant, int body)
{
  return &accountant->scored[(gsize) body * accountant->n_units];
}

static gint64 *
opponents_of (const Accountant *accountant, int body)
{
  return &accountant->opponents[(gsize) body * accountant->n_units];
}

static gint64 *
blame_for (const Accountant *accountant, int unit)
{
  return &accountant->blame[(gsize) unit * accountant->n_units];
}

static void
add_blame (const Accountant *accountant, int unit, gint64 hits, const gint64 *weights)
{
  g_autofree gint64 *shares = apportion (hits * WHOLE_HIT, weights, accountant->n_units);

  for (int i = 0; i < accountant->n_units; i++)
    blame_for (accountant, unit)[i] += shares[i];
}

/* Hits past the body's last do not count. */
static void
take_hits (const Accountant *accountant, int body, gint64 scored, const gint64 *weights)
{
  const guint hits = MIN (scored, accountant->victims[body].hits);

  accountant->victims[body].hits -= hits;
  accountant->accounts[body / 2].hits_taken += hits;
  add_blame (accountant, body / 2, hits, weights);
}

static void
let_hits_fall (Accountant *accountant)
{
  for (int body = 0; accountant->rolling && body < 2 * accountant->n_units; body++)
    {
      gint64 *scored = scored_on (accountant, body);
      gint64 sum = 0;

      for (int i = 0; i < accountant->n_units; i++)
        sum += scored[i];
      if (sum > 0)
        take_hits (accountant, body, sum / WHOLE_HIT, scored);
      memset (scored, 0, sizeof *scored * accountant->n_units);
    }
  accountant->rolling = FALSE;
}

/* Returns the body's opponents, without any from before the event's phase. */
static gint64 *
engage (const Accountant *accountant, int body, const LegioEvent *event)
{
  const guint when =
      (event->turn * LEGIO_N_SIDES + event->mover) * (LEGIO_PHASE_MELEE + 1) + event->phase;
  Victim *victim = &accountant->victims[body];
  gint64 *opponents = opponents_of (accountant, body);

  if (victim->engaged_when != when)
    memset (opponents, 0, sizeof *opponents * accountant->n_units);
  victim->engaged_when = when;
  return opponents;
}

/* An elephant's blows on its friends are put down to those that drove it back. */
static void
note_trampling (const Accountant *accountant, const LegioEvent *event)
{
  const gint64 *drivers = opponents_of (accountant, event->unit.body);
  g_autofree gint64 *shares =
      apportion ((gint64) event->hits * WHOLE_HIT, drivers, accountant->n_units);
  gint64 *opponents = engage (accountant, event->target.body, event);

  for (int i = 0; i < accountant->n_units; i++)
    {
      scored_on (accountant, event->target.body)[i] += shares[i];
      opponents[i] |= drivers[i];
    }
}

static void
note_roll (Accountant *accountant, const LegioEvent *event)
{
  const int body = event->unit.body;
  const int target = event->target.body;

  accountant->rolling = TRUE;
  accountant->last_hit[event->to] = target;
  if (accountant->setup->units[target / 2].profile->side == event->side)
    {
      note_trampling (accountant, event);
      return;
    }

  scored_on (accountant, target)[body / 2] += (gint64) event->hits * WHOLE_HIT;
  if (event->kind == LEGIO_EVENT_STRIKE)
    engage (accountant, body, event)[target / 2] = 1;
  if (event->kind == LEGIO_EVENT_STRIKE || event->hits > 0)
    engage (accountant, target, event)[body / 2] = 1;
}

static void
note_destruction (const Accountant *accountant, const LegioEvent *event, gboolean surrendered)
{
  const int body = event->unit.body;
  LegioAccount *account = &accountant->accounts[body / 2];

  if (accountant->setup->units[body / 2].profile->commander)
    add_blame (accountant, body / 2, 1,
               opponents_of (accountant, accountant->last_hit[event->from]));
  else
    take_hits (accountant, body, accountant->victims[body].hits, opponents_of (accountant, body));

  if (accountant->victims[legio_body_twin (body)].hits == 0)
    {
      account->fate = surrendered ? LEGIO_FATE_SURRENDERED : LEGIO_FATE_DESTROYED;
      account->turn = event->turn;
    }
}

/* `last` is the event before, or NULL. */
static void
note_event (Accountant *accountant, const LegioEvent *event, const LegioEvent *last)
{
  const int body = event->unit.body;
  Victim *victims = accountant->victims;

  if (event->kind == LEGIO_EVENT_SHOOT || event->kind == LEGIO_EVENT_STRIKE)
    {
      note_roll (accountant, event);
      return;
    }

  let_hits_fall (accountant);
  if (event->kind == LEGIO_EVENT_ATTACK)
    engage (accountant, event->target.body, event)[body / 2] = 1;
  else if (event->kind == LEGIO_EVENT_LOSS)
    {
      accountant->last_hit[event->from] = body;
      take_hits (accountant, body, event->hits, opponents_of (accountant, body));
    }
  else if (event->kind == LEGIO_EVENT_DESTROYED)
    note_destruction (accountant, event, last != NULL && last->kind == LEGIO_EVENT_SURRENDER);
  else if (event->kind == LEGIO_EVENT_OPEN && body % 2 == 1)
    {
      victims[body].hits = victims[body - 1].hits / 2;
      victims[body - 1].hits -= victims[body].hits;
    }
  else if (event->kind == LEGIO_EVENT_CLOSE)
    {
      victims[body].hits += victims[body + 1].hits;
      victims[body + 1].hits = 0;
    }
}

/* Shares out one unit's hits and points among those that harmed it. */
static void
share_out (const Accountant *accountant, const LegioPosition *position, int unit)
{
  const LegioPoints loss = legio_position_unit_loss (position, unit);
  g_autofree gint64 *points = apportion (loss, blame_for (accountant, unit), accountant->n_units);
  g_autofree gint64 *hits = apportion (accountant->accounts[unit].hits_taken,
                                       blame_for (accountant, unit), accountant->n_units);

  accountant->accounts[unit].unit = unit;
  accountant->accounts[unit].points_lost = loss;
  for (int i = 0; i < accountant->n_units; i++)
    {
      accountant->accounts[i].points_destroyed += points[i];
      accountant->accounts[i].hits_given += hits[i];
    }
}

GArray *
legio_position_list_accounts (const LegioPosition *position, const GArray *events)
{
  const LegioSetup *setup = position->setup;
  const int n_units = setup->first_units[LEGIO_N_SIDES];
  const gsize n_pairs = (gsize) n_units * n_units;
  GArray *accounts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (LegioAccount)), n_units);
  g_autofree Victim *victims = g_new0 (Victim, position->n_bodies);
  g_autofree gint64 *scored = g_new0 (gint64, 2 * n_pairs);
  g_autofree gint64 *opponents = g_new0 (gint64, 2 * n_pairs);
  g_autofree gint64 *blame = g_new0 (gint64, n_pairs);
  g_autofree int *last_hit = g_new0 (int, setup->board.n_cells);
  Accountant accountant = { setup,   n_units, (LegioAccount *) accounts->data,
                            victims, scored,  opponents,
                            blame,   last_hit };
  const LegioEvent *all = (const LegioEvent *) events->data;

  for (int body = 0; body < position->n_bodies; body += 2)
    victims[body].hits = setup->units[body / 2].profile->strength.hits;
  for (guint i = 0; i < events->len; i++)
    note_event (&accountant, &all[i], i > 0 ? &all[i - 1] : NULL);
  let_hits_fall (&accountant);
  for (int unit = 0; unit < n_units; unit++)
    share_out (&accountant, position, unit);
  return accounts;
}

GArray *
legio_game_list_accounts (const LegioGame *game)
{
  g_autoptr (GArray) events = legio_game_list_events (game, 0);

  return legio_position_list_accounts (game->position, events);
}

char *
legio_account_describe_fate (const LegioAccount *account, const LegioSetup *setup)
{
  const LegioProfile *profile = setup->units[account->unit].profile;
  const guint hits = profile->strength.hits;

  if (account->fate == LEGIO_FATE_SURRENDERED)
    return g_strdup_printf (_ ("Surrendered in turn %u"), account->turn);
  if (account->fate == LEGIO_FATE_DESTROYED)
    return g_strdup_printf (
        profile->commander ? _ ("Killed in turn %u") : _ ("Destroyed in turn %u"), account->turn);
  if (account->hits_taken == 0)
    return g_strdup (_ ("Unhurt"));
  return g_strdup_printf (ngettext ("%u of %u hit left", "%u of %u hits left", hits),
                          hits - account->hits_taken, hits);
}
