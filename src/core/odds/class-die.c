/* SPDX-License-Identifier: MIT */

/* The procedure of Irregular Ancients. Scores are sums with no luck in them. The unit that suffers
 * one rolls the die of its class to see how many strips it loses, and the same die for its tests.
 */

#include "core/odds/procedure.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  TABLE_HITS,
  TABLE_DIE,
  TABLE_COMMAND,
  TABLE_MELEE,
  TABLE_SHOOTING,
  TAG_ATTACKING,
  TAG_ROUND_1,
  TAG_ROUND_2,
  TAG_ROUND_3,
};

/* clang-format off */
static const LegioNeed needs[LEGIO_MAX_NEEDS] = {
  [TABLE_HITS] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "hits",
    N_ ("There are no odds."), LEGIO_WHOLE_IN (1, LEGIO_MAX_HITS) },
  [TABLE_DIE] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "die",
    N_ ("There are no odds."), LEGIO_WHOLE_FROM (1) },
  [TABLE_COMMAND] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "command",
    N_ ("No commander helps a unit with its tests."), LEGIO_WHOLE },
  [TABLE_MELEE] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "melee",
    N_ ("There are no figures for melee."), LEGIO_WHOLE },
  [TABLE_SHOOTING] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "shooting",
    N_ ("There are no figures for shooting."), LEGIO_WHOLE },
  [TAG_ATTACKING] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "attacking",
    N_ ("The odds leave out whatever applies only to the attacker.") },
  [TAG_ROUND_1] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "round-1",
    N_ ("The scores leave out whatever applies only in that round.") },
  [TAG_ROUND_2] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "round-2",
    N_ ("The scores leave out whatever applies only in that round.") },
  [TAG_ROUND_3] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "round-3",
    N_ ("The scores leave out whatever applies only in that round.") },
};
/* clang-format on */

#define N_ROUNDS 3

/* The trials of a duel. Each is the attacker's, and the next the defender's. */
enum { TRIAL_ROUTS = 0, TRIAL_PASSES = LEGIO_N_ROLES };

typedef struct {
  int die;
  int strips;  /* when fresh */
  int command; /* what a commander adds to its tests */
} Troops;

/* One way in which the rounds so far may have gone. */
typedef struct {
  int lost[LEGIO_N_ROLES]; /* since the start of the game */
  double chance;
} History;

typedef struct {
  const LegioFight *fight;
  LegioDuel *duel;
  Troops units[LEGIO_N_ROLES]; /* as at the start of the round being summed */
  GArray *next;                /* of History: those that go on to another round */
} Melee;

static gboolean
read_troops (const LegioFight *fight, Troops units[LEGIO_N_ROLES], GError **error)
{
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject subject = legio_fight_subject (fight, role);
      guint strips;
      LegioValue die;
      int command;

      if (!legio_unit_state_count (&fight->fighters[role].state, TABLE_HITS, &strips, error) ||
          !legio_fighter_check_hits (&fight->fighters[role], strips, error) ||
          !legio_subject_require (&subject, TABLE_DIE, &die, error) ||
          !legio_subject_read_whole (&subject, TABLE_COMMAND, &command, error))
        return FALSE;
      units[role] = (Troops){ legio_value_whole (die), (int) strips, command };
    }
  return TRUE;
}

/* Both tests are passed by rolling over a number, with any commander's help. */
static double
chance_to_pass (const Troops *troops, int number)
{
  return 1 - CLAMP (number - troops->command, 0, troops->die) / (double) troops->die;
}

/* Each whole die's worth of a score takes a strip, and a roll of the remainder or less takes one
 * more. Adds the chance of each loss to `chances`, and returns the greatest. */
static guint
spread_losses (const Troops *troops, int lost, LegioValue score, double *chances)
{
  const int points = MAX (0, legio_value_whole (score));
  const int left = troops->strips - lost;
  const int certain = MIN (points / troops->die, left);
  const double another = certain < left ? (points % troops->die) / (double) troops->die : 0;

  chances[certain] += 1 - another;
  if (another > 0)
    chances[certain + 1] += another;
  return certain + (another > 0);
}

static LegioFight
fight_after (const LegioFight *fight, const History *history)
{
  LegioFight now = *fight;

  for (guint i = 0; i < LEGIO_N_ROLES; i++)
    now.fighters[i].hits_taken = history->lost[i];
  return now;
}

static LegioSubject
melee_subject (const LegioFight *fight, LegioCombatRole role, guint round, const History *history)
{
  LegioFight now = fight_after (fight, history);

  legio_unit_state_add_tag (&now.fighters[LEGIO_ATTACKER].state, TAG_ATTACKING);
  for (guint i = 0; i < LEGIO_N_ROLES; i++)
    legio_unit_state_add_tag (&now.fighters[i].state, TAG_ROUND_1 + round);
  return legio_fight_subject (&now, role);
}

static History
start_of (const LegioFight *fight)
{
  return (History){ { (int) fight->fighters[LEGIO_ATTACKER].hits_taken,
                      (int) fight->fighters[LEGIO_DEFENDER].hits_taken },
                    1 };
}

/* A unit tests once if it lost the round, or lost a strip and is under half strength. */
static double
chance_to_rout (const Troops *troops, int lost, int taken, int given)
{
  const gboolean tests = taken > given || (taken > 0 && 2 * lost > troops->strips);

  return tests ? 1 - chance_to_pass (troops, lost) : 0;
}

/* `taken` is the strips that each unit loses in the round, and `history` is as it stood before. */
static void
add_outcome (Melee *melee, History history, const int taken[LEGIO_N_ROLES])
{
  LegioDuel *duel = melee->duel;
  gboolean destroyed[LEGIO_N_ROLES];
  double routs[LEGIO_N_ROLES];
  double stands[LEGIO_N_ROLES];

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      history.lost[role] += taken[role];
      duel->losses[role] += history.chance * taken[role];
      destroyed[role] = history.lost[role] >= melee->units[role].strips;
    }
  if (destroyed[LEGIO_ATTACKER] || destroyed[LEGIO_DEFENDER])
    {
      legio_duel_add_end (duel, destroyed, history.chance);
      return;
    }

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      routs[role] = chance_to_rout (&melee->units[role], history.lost[role], taken[role],
                                    taken[legio_combat_role_other (role)]);
      stands[role] = 1 - routs[role];
      duel->trials[TRIAL_ROUTS + role] += history.chance * routs[role];
      /* A failed test costs a strip too. */
      duel->losses[role] += history.chance * routs[role];
    }
  duel->holds[LEGIO_ATTACKER] += history.chance * stands[LEGIO_ATTACKER] * routs[LEGIO_DEFENDER];
  duel->holds[LEGIO_DEFENDER] += history.chance * routs[LEGIO_ATTACKER] * stands[LEGIO_DEFENDER];
  duel->neither += history.chance * routs[LEGIO_ATTACKER] * routs[LEGIO_DEFENDER];
  history.chance *= stands[LEGIO_ATTACKER] * stands[LEGIO_DEFENDER];
  g_array_append_val (melee->next, history);
}

static gboolean
fight_round (Melee *melee, guint round, const History *history, GError **error)
{
  double chances[LEGIO_N_ROLES][LEGIO_MAX_HITS + 1] = { 0 };
  guint most[LEGIO_N_ROLES];
  const LegioFight now = fight_after (melee->fight, history);

  if (!read_troops (&now, melee->units, error))
    return FALSE;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject foe =
          melee_subject (melee->fight, legio_combat_role_other (role), round, history);
      LegioValue score;

      if (!legio_subject_require (&foe, TABLE_MELEE, &score, error))
        return FALSE;
      most[role] = spread_losses (&melee->units[role], history->lost[role], score, chances[role]);
    }

  melee->duel->rounds += history->chance;
  for (guint attacker = 0; attacker <= most[LEGIO_ATTACKER]; attacker++)
    for (guint defender = 0; defender <= most[LEGIO_DEFENDER]; defender++)
      {
        History after = *history;

        after.chance *= chances[LEGIO_ATTACKER][attacker] * chances[LEGIO_DEFENDER][defender];
        if (after.chance > 0)
          add_outcome (melee, after, (int[]){ (int) attacker, (int) defender });
      }
  return TRUE;
}

/* After the last round the lower class retires, or else the weaker unit, or else the attacker. */
static gboolean
break_off (Melee *melee, const History *history, GError **error)
{
  const LegioFight now = fight_after (melee->fight, history);
  const Troops *attacker = &melee->units[LEGIO_ATTACKER];
  const Troops *defender = &melee->units[LEGIO_DEFENDER];
  gboolean wins;

  if (!read_troops (&now, melee->units, error))
    return FALSE;

  wins = attacker->die != defender->die ? attacker->die > defender->die
                                        : attacker->strips - history->lost[LEGIO_ATTACKER] >
                                              defender->strips - history->lost[LEGIO_DEFENDER];

  melee->duel->holds[wins ? LEGIO_ATTACKER : LEGIO_DEFENDER] += history->chance;
  return TRUE;
}

/* Fills in the scores and tests that no roll has changed yet. */
static void
read_opening (Melee *melee, const History *start)
{
  LegioDuel *duel = melee->duel;
  LegioValue *const scores[N_ROUNDS] = { duel->first_factor, duel->later_factor,
                                         duel->last_factor };
  const Troops *attacker = &melee->units[LEGIO_ATTACKER];
  const Troops *defender = &melee->units[LEGIO_DEFENDER];
  const int shortfall = defender->strips - start->lost[LEGIO_DEFENDER] + defender->command -
                        (attacker->strips - start->lost[LEGIO_ATTACKER]);

  duel->has_attack_test = shortfall > attacker->command;
  duel->attacks = chance_to_pass (attacker, shortfall);
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioCombatRole foe = legio_combat_role_other (role);

      for (guint round = 0; round < N_ROUNDS; round++)
        {
          const LegioSubject subject = melee_subject (melee->fight, role, round, start);

          scores[round][role] = legio_subject_read (&subject, TABLE_MELEE);
        }
      duel->most_hits[role] = spread_losses (&melee->units[foe], start->lost[foe],
                                             duel->first_factor[role], duel->hits[role]);
      duel->trials[TRIAL_PASSES + role] =
          start->lost[role] > 0 ? chance_to_pass (&melee->units[role], start->lost[role]) : NAN;
    }
}

static gboolean
fight_duel (const LegioFight *fight, LegioDuel *duel, GError **error)
{
  g_autoptr (GArray) histories = g_array_new (FALSE, FALSE, sizeof (History));
  const History start = start_of (fight);
  Melee melee = { fight, duel, .next = histories };

  if (!read_troops (fight, melee.units, error))
    return FALSE;

  read_opening (&melee, &start);
  g_array_append_val (histories, start);
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (GArray) before = g_array_copy (histories);

      g_array_set_size (histories, 0);
      for (guint i = 0; i < before->len; i++)
        if (!fight_round (&melee, round, &g_array_index (before, History, i), error))
          return FALSE;
    }
  for (guint i = 0; i < histories->len; i++)
    if (!break_off (&melee, &g_array_index (histories, History, i), error))
      return FALSE;
  return TRUE;
}

static gboolean
shoot (const LegioFight *fight, LegioVolley *volley, GError **error)
{
  const LegioSubject shooter = legio_fight_subject (fight, LEGIO_ATTACKER);
  const int lost = (int) fight->fighters[LEGIO_DEFENDER].hits_taken;
  Troops units[LEGIO_N_ROLES];
  const Troops *target = &units[LEGIO_DEFENDER];

  if (!legio_subject_check_shoots (&shooter, TABLE_SHOOTING, error) ||
      !read_troops (fight, units, error) ||
      !legio_subject_require (&shooter, TABLE_SHOOTING, &volley->factor, error))
    return FALSE;

  volley->most_hits = spread_losses (target, lost, volley->factor, volley->hits);
  for (guint hits = 0; hits <= volley->most_hits; hits++)
    volley->losses += hits * volley->hits[hits];
  volley->destroyed = volley->hits[target->strips - lost];

  /* A roll of one over the remainder halts it. With no remainder there is no roll. */
  volley->trials[0] =
      volley->most_hits > 0 && volley->hits[volley->most_hits] < 1 ? 1.0 / target->die : 0;
  return TRUE;
}

static void
explain (const LegioFight *fight, LegioContest contest, GPtrArray *factors)
{
  const char *const labels[N_ROUNDS] = { _ ("Score in round 1"), _ ("Round 2, before any loss"),
                                         _ ("Round 3, before any loss") };
  const History start = start_of (fight);

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject own = legio_fight_subject (fight, role);

      for (guint round = 0; round < N_ROUNDS && contest == LEGIO_DUEL; round++)
        {
          const LegioSubject subject = melee_subject (fight, role, round, &start);

          legio_explanation_add (factors, role, labels[round], &subject, TABLE_MELEE);
        }
      if (contest == LEGIO_VOLLEY && role == LEGIO_ATTACKER)
        legio_explanation_add (factors, role, _ ("Score"), &own, TABLE_SHOOTING);
      else
        legio_explanation_add (factors, role, _ ("Die"), &own, TABLE_DIE);
    }
}

static const LegioDiceStyle style = {
  .counts_strips = TRUE,
  .taken = N_ ("Strips already lost"),
  .attack_test = N_ ("The attacker must first pass a charge test"),
  .scores = { N_ ("Strips that the defender loses in round 1"), N_ ("Strips that the attacker loses in round 1") },
  .duel_legend = N_ ("After three rounds with no rout, the lower class gives way."),
  .volley_legend = N_ ("The percentage chance that one volley at long range takes a strip."),
  .sheet_legend = N_ ("Scores in rounds 1/2/3, front to front, at full strength and long range"),
  .sheet_note = N_ ("Each unit’s score as it charges each enemy, by its number and type. A dash is for no figure."),
  .trials[LEGIO_DUEL] = {
    { "attacker_routs", N_ ("The attacker panics and routs") },
    { "defender_routs", N_ ("The defender panics and routs") },
    { "attacker_passes", N_ ("The attacker would pass a panic test now") },
    { "defender_passes", N_ ("The defender would pass a panic test now") },
  },
  .trials[LEGIO_VOLLEY] = { { "target_halts", N_ ("The target halts for a move") } },
};

const LegioProcedure legio_class_die_procedure = {
  .id = "class-die",
  .needs = needs,
  .style = &style,
  .duel = fight_duel,
  .volley = shoot,
  .explain = explain,
};
