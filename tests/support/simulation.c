/* SPDX-License-Identifier: MIT */

#include "tests/support/simulation.h"

#include "tests/support/asserts.h"

typedef struct {
  int hits;
  int stands;
  int factor[2];    /* in the first round, and later */
  int morale[2][2]; /* by round as above, then without and with a stand lost */
  int taken;
  gboolean gone;
} Combatant;

static LegioUnitState
with_situation (LegioUnitState state, const char *id, gboolean wanted)
{
  LegioTag tag;

  assert_true (legio_rules_find_tag (state.unit->rules, id, &tag));
  if (wanted)
    legio_tags_add (&state.situation, tag);
  return state;
}

static int
look_up (const char *table, LegioUnitState own, LegioUnitState foe)
{
  return (int) (legio_table_read (legio_rules_find_table (own.unit->rules, table),
                                  &(LegioSubject){ own, foe })
                    .number /
                LEGIO_POINT);
}

static void
read_combatants (const LegioFight *fight, gboolean melee, Combatant units[2])
{
  for (int later = 0; later < 2; later++)
    {
      LegioUnitState states[2];

      for (int i = 0; i < 2; i++)
        states[i] =
            with_situation (with_situation (with_situation (fight->fighters[i].state,
                                                            melee ? "attacking" : "firing", i == 0),
                                            "in-melee", melee),
                            "later-round", later);
      for (int i = 0; i < 2; i++)
        {
          units[i].hits = look_up ("hits", states[i], states[1 - i]);
          units[i].stands = look_up ("stands", states[i], states[1 - i]);
          units[i].taken = (int) fight->fighters[i].hits_taken;
          units[i].factor[later] = look_up (melee ? "melee" : "shooting", states[i], states[1 - i]);
          for (int lost = 0; lost < 2; lost++)
            units[i].morale[later][lost] =
                look_up ("morale", with_situation (states[i], "stand-lost", lost), states[1 - i]);
        }
    }
}

static int
d100 (GRand *dice)
{
  return g_rand_int_range (dice, 1, 101);
}

static int
stands_left (const Combatant *unit)
{
  return unit->stands - unit->taken * unit->stands / unit->hits;
}

static int
roll_hits (const Combatant *unit, int later, GRand *dice)
{
  int hits = 0;

  for (int stand = stands_left (unit); stand > 0; stand--)
    hits += unit->factor[later] / 100 + (d100 (dice) <= unit->factor[later] % 100);
  return hits;
}

static void
take_hits (Combatant *unit, int hits)
{
  unit->taken = MIN (unit->taken + hits, unit->hits);
  unit->gone |= unit->taken == unit->hits;
}

static void
roll_resolution (Combatant units[2], int later, GRand *dice)
{
  static const int tenths[] = { 50, 40, 34, 30, 26, 22, 18, 15, 12 };
  static const int deviations[] = { 15, 30, 50, 60, 70, 80 };
  const int totals[] = { units[0].factor[later] * stands_left (&units[0]),
                         units[1].factor[later] * stands_left (&units[1]) };
  const int higher = totals[0] == totals[1] ? g_rand_boolean (dice) : totals[1] > totals[0];
  const int roll = d100 (dice);
  int score = totals[0] == totals[1] ? 50 : 55;
  int hits = 1;
  Combatant *loser;

  for (gsize i = 0; i < G_N_ELEMENTS (tenths); i++)
    score += totals[higher] * 10 >= tenths[i] * totals[1 - higher] ? 5 : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (deviations); i++)
    hits += ABS (roll - score) >= deviations[i];

  loser = &units[roll < score ? 1 - higher : higher];
  take_hits (loser, hits);
  loser->gone |= ABS (roll - score) >= 40;
  if (roll == score)
    take_hits (&units[1 - higher], 1);
}

static void
check_morale (Combatant *unit, int later, int taken_before, GRand *dice)
{
  int worst = 0;

  for (int hit = taken_before + 1; hit <= unit->taken && !unit->gone; hit++)
    {
      const int failed_by = d100 (dice) - unit->morale[later][hit * unit->stands >= unit->hits];

      worst = MAX (worst, failed_by);
    }
  take_hits (unit, (worst > 10) + (worst > 30));
  unit->gone |= worst > 0;
}

static int
fight_to_a_finish (Combatant units[2], GRand *dice)
{
  int round = 0;

  for (; !units[0].gone && !units[1].gone; round++)
    {
      const int before[] = { units[0].taken, units[1].taken };
      const int by_attacker = roll_hits (&units[0], round > 0, dice);

      take_hits (&units[0], roll_hits (&units[1], round > 0, dice));
      take_hits (&units[1], by_attacker);
      if (!units[0].gone && !units[1].gone)
        roll_resolution (units, round > 0, dice);
      for (int i = 0; i < 2; i++)
        check_morale (&units[i], round > 0, before[i], dice);
    }
  return round;
}

void
legio_simulate_duel (const LegioFight *fight, guint trials, GRand *dice, LegioDuel *duel)
{
  const double weight = 1.0 / trials;
  Combatant fresh[2] = { 0 };

  read_combatants (fight, TRUE, fresh);
  *duel = (LegioDuel){ 0 };
  for (guint trial = 0; trial < trials; trial++)
    {
      Combatant units[] = { fresh[0], fresh[1] };

      duel->rounds += weight * fight_to_a_finish (units, dice);
      duel->neither += weight * (units[0].gone && units[1].gone);
      for (int i = 0; i < 2; i++)
        {
          duel->holds[i] += weight * !units[i].gone;
          duel->losses[i] += weight * (units[i].taken - fresh[i].taken);
        }
    }
}

void
legio_simulate_volley (const LegioFight *fight, guint trials, GRand *dice, LegioVolley *volley)
{
  const double weight = 1.0 / trials;
  Combatant fresh[2] = { 0 };

  read_combatants (fight, FALSE, fresh);
  *volley = (LegioVolley){ 0 };
  for (guint trial = 0; trial < trials; trial++)
    {
      const int hits = roll_hits (&fresh[0], 0, dice);
      Combatant target = fresh[1];
      gboolean destroyed;

      take_hits (&target, hits);
      destroyed = target.gone;
      check_morale (&target, 0, fresh[1].taken, dice);
      volley->hits[hits] += weight;
      volley->destroyed += weight * destroyed;
      volley->falls_back += weight * (target.gone && !destroyed);
      volley->losses += weight * (target.taken - fresh[1].taken);
    }
}
