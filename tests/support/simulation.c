/* SPDX-License-Identifier: MIT */

#include "tests/support/simulation.h"

typedef struct {
  int hits;
  int stands;
  int factor[2];    /* in the first round, and later */
  int morale[2][2]; /* likewise, and then with a stand lost */
  int taken;
  gboolean gone;
} Troop;

static LegioUnitState
tagged (LegioUnitState side, const char *id, gboolean wanted)
{
  LegioTag tag;

  if (wanted && legio_rules_find_tag (side.unit->rules, id, &tag))
    legio_tags_add (&side.situation, tag);
  return side;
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
muster (const LegioFight *fight, gboolean melee, Troop troops[2])
{
  for (int later = 0; later < 2; later++)
    {
      LegioUnitState sides[2];

      for (int i = 0; i < 2; i++)
        sides[i] = tagged (
            tagged (tagged (fight->fighters[i].state, melee ? "attacking" : "firing", i == 0),
                    "in-melee", melee),
            "later-round", later);
      for (int i = 0; i < 2; i++)
        {
          troops[i].hits = look_up ("hits", sides[i], sides[1 - i]);
          troops[i].stands = look_up ("stands", sides[i], sides[1 - i]);
          troops[i].taken = (int) fight->fighters[i].hits_taken;
          troops[i].factor[later] = look_up (melee ? "melee" : "shooting", sides[i], sides[1 - i]);
          for (int lost = 0; lost < 2; lost++)
            troops[i].morale[later][lost] =
                look_up ("morale", tagged (sides[i], "stand-lost", lost), sides[1 - i]);
        }
    }
}

static int
d100 (GRand *dice)
{
  return g_rand_int_range (dice, 1, 101);
}

static int
stands_left (const Troop *troop)
{
  return troop->stands - troop->taken * troop->stands / troop->hits;
}

static int
strike (const Troop *troop, int later, GRand *dice)
{
  int hits = 0;

  for (int stand = stands_left (troop); stand > 0; stand--)
    hits += troop->factor[later] / 100 + (d100 (dice) <= troop->factor[later] % 100);
  return hits;
}

static void
suffer (Troop *troop, int hits)
{
  troop->taken = MIN (troop->taken + hits, troop->hits);
  troop->gone |= troop->taken == troop->hits;
}

static void
resolve (Troop troops[2], int later, GRand *dice)
{
  static const int tenths[] = { 50, 40, 34, 30, 26, 22, 18, 15, 12 };
  static const int deviations[] = { 15, 30, 50, 60, 70, 80 };
  const int totals[] = { troops[0].factor[later] * stands_left (&troops[0]),
                         troops[1].factor[later] * stands_left (&troops[1]) };
  const int higher = totals[0] == totals[1] ? g_rand_boolean (dice) : totals[1] > totals[0];
  const int roll = d100 (dice);
  int score = totals[0] == totals[1] ? 50 : 55;
  int hits = 1;
  Troop *loser;

  for (gsize i = 0; i < G_N_ELEMENTS (tenths); i++)
    score += totals[higher] * 10 >= tenths[i] * totals[1 - higher] ? 5 : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (deviations); i++)
    hits += ABS (roll - score) >= deviations[i];

  loser = &troops[roll < score ? 1 - higher : higher];
  suffer (loser, hits);
  loser->gone |= ABS (roll - score) >= 40;
  if (roll == score)
    suffer (&troops[1 - higher], 1);
}

static void
check_morale (Troop *troop, int later, int taken_before, GRand *dice)
{
  int worst = 0;

  for (int hit = taken_before + 1; hit <= troop->taken && !troop->gone; hit++)
    {
      const int failed_by = d100 (dice) - troop->morale[later][hit * troop->stands >= troop->hits];

      worst = MAX (worst, failed_by);
    }
  suffer (troop, (worst > 10) + (worst > 30));
  troop->gone |= worst > 0;
}

static int
fight_to_a_finish (Troop troops[2], GRand *dice)
{
  int round = 0;

  for (; !troops[0].gone && !troops[1].gone; round++)
    {
      const int before[] = { troops[0].taken, troops[1].taken };
      const int by_attacker = strike (&troops[0], round > 0, dice);

      suffer (&troops[0], strike (&troops[1], round > 0, dice));
      suffer (&troops[1], by_attacker);
      if (!troops[0].gone && !troops[1].gone)
        resolve (troops, round > 0, dice);
      for (int i = 0; i < 2; i++)
        check_morale (&troops[i], round > 0, before[i], dice);
    }
  return round;
}

void
legio_simulate_duel (const LegioFight *fight, guint trials, GRand *dice, LegioDuel *duel)
{
  const double weight = 1.0 / trials;
  Troop fresh[2] = { 0 };

  muster (fight, TRUE, fresh);
  *duel = (LegioDuel){ 0 };
  for (guint trial = 0; trial < trials; trial++)
    {
      Troop troops[] = { fresh[0], fresh[1] };

      duel->rounds += weight * fight_to_a_finish (troops, dice);
      duel->neither += weight * (troops[0].gone && troops[1].gone);
      for (int i = 0; i < 2; i++)
        {
          duel->holds[i] += weight * !troops[i].gone;
          duel->losses[i] += weight * (troops[i].taken - fresh[i].taken);
        }
    }
}

void
legio_simulate_volley (const LegioFight *fight, guint trials, GRand *dice, LegioVolley *volley)
{
  const double weight = 1.0 / trials;
  Troop fresh[2] = { 0 };

  muster (fight, FALSE, fresh);
  *volley = (LegioVolley){ 0 };
  for (guint trial = 0; trial < trials; trial++)
    {
      const int hits = strike (&fresh[0], 0, dice);
      Troop target = fresh[1];
      gboolean destroyed;

      suffer (&target, hits);
      destroyed = target.gone;
      check_morale (&target, 0, fresh[1].taken, dice);
      volley->hits[hits] += weight;
      volley->destroyed += weight * destroyed;
      volley->falls_back += weight * (target.gone && !destroyed);
      volley->losses += weight * (target.taken - fresh[1].taken);
    }
}
