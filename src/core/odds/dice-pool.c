/* SPDX-License-Identifier: MIT */

/* The procedure of Throw Me a 6. Each unit rolls a pool of dice, and each 6 removes a stand. The
 * unit that loses more in a round retreats, and drawn rounds are fought again. */

#include "core/odds/procedure.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  TABLE_HITS,
  TABLE_BREAKS,
  TABLE_MELEE,
  TABLE_SHOOTING,
  TABLE_FIRST_STRIKE,
  TAG_ATTACKING,
  TAG_LATER_ROUND,
  TAG_STAND_LOST,
};

/* clang-format off */
static const LegioNeed needs[LEGIO_MAX_NEEDS] = {
  [TABLE_HITS] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "hits",
    N_ ("There are no odds."), LEGIO_WHOLE_FROM (1) },
  [TABLE_BREAKS] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "breaks",
    N_ ("Every unit fights to its last stand."), LEGIO_WHOLE_IN (0, LEGIO_MAX_HITS) },
  [TABLE_MELEE] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "melee",
    N_ ("There are no figures for melee."), LEGIO_WHOLE_UP_TO (LEGIO_MAX_HITS) },
  [TABLE_SHOOTING] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "shooting",
    N_ ("There are no figures for shooting."), LEGIO_WHOLE_UP_TO (LEGIO_MAX_HITS) },
  [TABLE_FIRST_STRIKE] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "first-strike",
    N_ ("No unit strikes first."), LEGIO_WHOLE },
  [TAG_ATTACKING] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "attacking",
    N_ ("The odds leave out whatever applies only to the attacker.") },
  [TAG_LATER_ROUND] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "later-round",
    N_ ("The odds leave out whatever changes after the first round of a melee.") },
  [TAG_STAND_LOST] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "stand-lost",
    N_ ("The odds leave out whatever applies only once a stand is lost.") },
};
/* clang-format on */

#define HIT (1.0 / 6)

typedef struct {
  const LegioFight *fight;
  LegioDuel *duel;
  guint stands[LEGIO_N_ROLES]; /* that are left at the start */
  guint breaks[LEGIO_N_ROLES]; /* the further hits that break it */

  /* The chance of reaching a later round, by the stands that each unit has lost in drawn ones. */
  double drawn[LEGIO_MAX_HITS];
} Melee;

typedef struct {
  gboolean first;
  guint lost; /* by each unit, in the rounds before */
  guint dice[LEGIO_N_ROLES];
  guint strike[LEGIO_N_ROLES]; /* the dice that each of its hits takes from the reply, or 0 */
} Round;

static double
chance_of_hits (guint dice, guint hits)
{
  double ways = 1;

  for (guint i = 0; i < hits; i++)
    ways = ways * (dice - i) / (i + 1);
  return ways * pow (HIT, hits) * pow (1 - HIT, dice - hits);
}

static LegioSubject
subject_with_losses (const LegioFight *fight, LegioCombatRole role)
{
  LegioFight now = *fight;

  for (guint i = 0; i < LEGIO_N_ROLES; i++)
    if (now.fighters[i].hits_taken > 0)
      legio_unit_state_add_tag (&now.fighters[i].state, TAG_STAND_LOST);
  return legio_fight_subject (&now, role);
}

static LegioSubject
melee_subject (const LegioFight *fight, LegioCombatRole role, gboolean first, guint lost)
{
  LegioFight now = *fight;

  if (first)
    legio_unit_state_add_tag (&now.fighters[LEGIO_ATTACKER].state, TAG_ATTACKING);
  for (guint i = 0; i < LEGIO_N_ROLES; i++)
    {
      now.fighters[i].hits_taken += lost;
      if (!first)
        legio_unit_state_add_tag (&now.fighters[i].state, TAG_LATER_ROUND);
    }
  return subject_with_losses (&now, role);
}

static gboolean
read_pool (const LegioSubject *subject, guint table, guint *dice, GError **error)
{
  LegioValue pool;

  if (!legio_subject_require (subject, table, &pool, error))
    return FALSE;
  *dice = MAX (0, legio_value_whole (pool));
  return TRUE;
}

static gboolean
read_strength (const LegioFighter *fighter, guint *stands, guint *breaks, GError **error)
{
  guint full;
  guint limit;
  guint finish;

  if (!legio_unit_state_count (&fighter->state, TABLE_HITS, &full, error) ||
      !legio_unit_state_count (&fighter->state, TABLE_BREAKS, &limit, error))
    return FALSE;

  finish = limit > 0 ? MIN (limit, full) : full;
  *stands = full - fighter->hits_taken;
  *breaks = finish - fighter->hits_taken;
  return legio_fighter_check_hits (fighter, finish, error);
}

static gboolean
read_round (const LegioFight *fight, Round *round, GError **error)
{
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject subject = melee_subject (fight, role, round->first, round->lost);
      int strike;

      if (!read_pool (&subject, TABLE_MELEE, &round->dice[role], error) ||
          !legio_subject_read_whole (&subject, TABLE_FIRST_STRIKE, &strike, error))
        return FALSE;
      round->strike[role] = round->first ? MAX (0, strike) : 0;
    }

  /* Two first strikes fall together. */
  if (round->strike[LEGIO_ATTACKER] > 0 && round->strike[LEGIO_DEFENDER] > 0)
    round->strike[LEGIO_ATTACKER] = round->strike[LEGIO_DEFENDER] = 0;
  return TRUE;
}

/* `taken` is the hits on each unit. */
static void
add_outcome (Melee *melee, const Round *round, const guint taken[LEGIO_N_ROLES], double chance)
{
  gboolean beaten[LEGIO_N_ROLES];

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      melee->duel->losses[role] += chance * MIN (taken[role], melee->stands[role] - round->lost);
      beaten[role] = round->lost + taken[role] >= melee->breaks[role];
    }
  if (!beaten[LEGIO_ATTACKER] && !beaten[LEGIO_DEFENDER])
    for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
      beaten[role] = taken[role] > taken[legio_combat_role_other (role)];

  if (beaten[LEGIO_ATTACKER] || beaten[LEGIO_DEFENDER])
    legio_duel_add_end (melee->duel, beaten, chance);
  else if (round->first || taken[LEGIO_ATTACKER] > 0)
    melee->drawn[round->lost + taken[LEGIO_ATTACKER]] += chance;
}

/* `times` is how often the round can be expected to be fought. */
static void
fight_round (Melee *melee, const Round *round, double times)
{
  const LegioCombatRole leader =
      round->strike[LEGIO_DEFENDER] > 0 ? LEGIO_DEFENDER : LEGIO_ATTACKER;
  const LegioCombatRole other = legio_combat_role_other (leader);
  guint taken[LEGIO_N_ROLES];

  melee->duel->rounds += times;
  for (taken[other] = 0; taken[other] <= round->dice[leader]; taken[other]++)
    {
      const double chance = times * chance_of_hits (round->dice[leader], taken[other]);
      guint reply =
          round->dice[other] - MIN (round->dice[other], taken[other] * round->strike[leader]);

      if (round->strike[leader] > 0 && taken[other] >= melee->breaks[other])
        reply = 0;
      for (taken[leader] = 0; taken[leader] <= reply; taken[leader]++)
        add_outcome (melee, round, taken, chance * chance_of_hits (reply, taken[leader]));
    }
}

/* A later round with no hits changes nothing, so it is fought again until there are some. */
static gboolean
fight_later_rounds (Melee *melee, GError **error)
{
  for (guint lost = 0; lost < MIN (melee->breaks[LEGIO_ATTACKER], melee->breaks[LEGIO_DEFENDER]);
       lost++)
    {
      Round round = { .lost = lost };
      guint dice;

      if (!read_round (melee->fight, &round, error))
        return FALSE;
      dice = round.dice[LEGIO_ATTACKER] + round.dice[LEGIO_DEFENDER];
      if (dice > 0)
        fight_round (melee, &round, melee->drawn[lost] / (1 - chance_of_hits (dice, 0)));
      else
        melee->duel->neither += melee->drawn[lost];
    }
  return TRUE;
}

static gboolean
fight_duel (const LegioFight *fight, LegioDuel *duel, GError **error)
{
  Melee melee = { fight, duel };
  Round first = { .first = TRUE };

  if (!read_round (fight, &first, error))
    return FALSE;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject opening = melee_subject (fight, role, TRUE, 0);
      const LegioSubject later = melee_subject (fight, role, FALSE, 0);

      if (!read_strength (&fight->fighters[role], &melee.stands[role], &melee.breaks[role], error))
        return FALSE;
      duel->first_factor[role] = legio_subject_read (&opening, TABLE_MELEE);
      duel->later_factor[role] = legio_subject_read (&later, TABLE_MELEE);
      duel->most_hits[role] = first.dice[role];
      for (guint hits = 0; hits <= first.dice[role]; hits++)
        duel->hits[role][hits] = chance_of_hits (first.dice[role], hits);
      duel->trials[role] = 1 - duel->hits[role][0];
    }

  fight_round (&melee, &first, 1);
  return fight_later_rounds (&melee, error);
}

static gboolean
shoot (const LegioFight *fight, LegioVolley *volley, GError **error)
{
  const LegioSubject shooter = subject_with_losses (fight, LEGIO_ATTACKER);
  guint stands;
  guint breaks;

  if (!legio_subject_check_shoots (&shooter, TABLE_SHOOTING, error) ||
      !read_strength (&fight->fighters[LEGIO_ATTACKER], &stands, &breaks, error) ||
      !read_strength (&fight->fighters[LEGIO_DEFENDER], &stands, &breaks, error) ||
      !read_pool (&shooter, TABLE_SHOOTING, &volley->most_hits, error))
    return FALSE;

  volley->factor = legio_subject_read (&shooter, TABLE_SHOOTING);
  for (guint hits = 0; hits <= volley->most_hits; hits++)
    {
      volley->hits[hits] = chance_of_hits (volley->most_hits, hits);
      volley->losses += volley->hits[hits] * MIN (hits, stands);
      volley->destroyed += hits >= breaks ? volley->hits[hits] : 0;
    }
  volley->trials[0] = 1 - volley->hits[0];
  return TRUE;
}

static void
explain (const LegioFight *fight, LegioContest contest, GPtrArray *factors)
{
  const LegioSubject shooter = subject_with_losses (fight, LEGIO_ATTACKER);

  if (contest == LEGIO_VOLLEY)
    legio_explanation_add (factors, LEGIO_ATTACKER, _ ("Dice"), &shooter, TABLE_SHOOTING);
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES && contest == LEGIO_DUEL; role++)
    {
      const LegioSubject first = melee_subject (fight, role, TRUE, 0);
      const LegioSubject later = melee_subject (fight, role, FALSE, 0);

      legio_explanation_add (factors, role, _ ("Dice in the first round"), &first, TABLE_MELEE);
      legio_explanation_add (factors, role, _ ("First strike: dice lost to a hit"), &first,
                             TABLE_FIRST_STRIKE);
      legio_explanation_add (factors, role, _ ("Dice in later rounds"), &later, TABLE_MELEE);
    }
}

static const LegioDiceStyle style = {
  .taken = N_ ("Stands already lost"),
  .scores = { N_ ("The attacker’s hits in the first round"), N_ ("The defender’s hits in the first round") },
  .duel_legend = N_ ("They fight until one loses a round or breaks."),
  .volley_legend = N_ ("The percentage chance that one volley removes a stand or more."),
  .sheet_legend = N_ ("Dice in the first round/later rounds, front to front, at full strength"),
  .sheet_note = N_ ("Dice against each enemy, by its number and type. A dash is for no figure."),
  .trials[LEGIO_DUEL] = {
    { "attacker_scores", N_ ("At least one, for the attacker") },
    { "defender_scores", N_ ("At least one, for the defender") },
  },
  .trials[LEGIO_VOLLEY] = { { "shooter_scores", N_ ("At least one hit") } },
};

const LegioProcedure legio_dice_pool_procedure = {
  .id = "dice-pool",
  .needs = needs,
  .style = &style,
  .duel = fight_duel,
  .volley = shoot,
  .explain = explain,
};
