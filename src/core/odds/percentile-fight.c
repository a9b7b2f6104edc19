/* SPDX-License-Identifier: MIT */

/* A duel is a walk over the pairs of hit counts. A round that does not end it adds a hit at least,
 * so one sweep in rising order visits each pair after all that lead to it, and the sums are exact.
 *
 * Morale depends on how many hits fell in the round, which a pair of counts has forgotten. But the
 * chance of passing every check is a product over the hits, so each pair carries that product for
 * the dice, and the resolution multiplies in its own. */

#include "core/odds/percentile-fight.h"

#define DIE 100
#define MAX_TIERS (LEGIO_MAX_RUNGS + 1)

/* Failing a check by `margin` or more costs `figures`. The first tier is any failure at all. */
typedef struct {
  int margin;
  guint figures;
} Tier;

/* One side in one kind of round. */
typedef struct {
  const LegioPercentileSide *side;
  const LegioPercentileRound *numbers;
  guint n_tiers;
  Tier tiers[MAX_TIERS];
  double *steady; /* see steadiness() */
} Ranks;

/* The chance of each number of hits. */
typedef struct {
  guint least;
  guint most;
  double chances[LEGIO_MAX_HITS + 1];
} Throw;

/* The ways of coming to a pair of hit counts once the stands have rolled. */
typedef struct {
  double chance;
  double both_steady;                      /* and neither side has failed a check */
  double steady[LEGIO_N_ROLES][MAX_TIERS]; /* and this side has failed none by so much */
} Clash;

/* What the resolution does to one side. */
typedef struct {
  guint hits;
  gboolean falls_back;
} Blow;

typedef struct {
  const LegioPercentileFight *fight;
  Ranks ranks[LEGIO_N_ROLES];
  double *starts; /* for each pair: the chance that a later round starts there */
  Clash *clashes; /* for each pair */
  LegioDuel *duel;
} Sweep;

double
legio_percentile_chance (int score)
{
  return CLAMP (score, 0, DIE) / (double) DIE;
}

/* The least whole number that reaches the rung. */
static int
rung_start (const LegioScale *scale, guint index)
{
  const LegioRung *rung = &g_array_index (scale->rungs, LegioRung, index);

  return (int) ((rung->from + LEGIO_POINT - (rung->above ? 0 : 1)) / LEGIO_POINT);
}

static guint
stands_left (const LegioPercentileSide *side, guint taken)
{
  return ((side->hits - taken) * side->stands + side->hits - 1) / side->hits;
}

/* For each tier, the chance of failing no check by so much as the hits go from `from` to `to`. */
static double *
steadiness (const Ranks *ranks, guint from, guint to)
{
  return &ranks->steady[((gsize) from * (ranks->side->hits + 1) + to) * ranks->n_tiers];
}

static void
find_tiers (Ranks *ranks, const LegioScale *failure)
{
  ranks->tiers[0] = (Tier){ .margin = 1 };
  ranks->n_tiers = 1;
  for (guint i = 0; i < failure->rungs->len; i++)
    {
      const Tier tier = { MAX (1, rung_start (failure, i)),
                          g_array_index (failure->rungs, LegioRung, i).value };

      if (tier.figures != ranks->tiers[ranks->n_tiers - 1].figures)
        ranks->tiers[ranks->n_tiers++] = tier;
    }
}

static void
ranks_init (Ranks *ranks, const LegioPercentileFight *fight, LegioCombatRole role, LegioRound round)
{
  const LegioPercentileSide *side = &fight->sides[role];

  ranks->side = side;
  ranks->numbers = &side->rounds[round];
  find_tiers (ranks, fight->failure);
  ranks->steady = g_new (double, (gsize) (side->hits + 1) * (side->hits + 1) * ranks->n_tiers);

  for (guint to = 0; to <= side->hits; to++)
    {
      const gboolean shaken = stands_left (side, to) < side->stands;
      const int morale = shaken ? ranks->numbers->shaken_morale : ranks->numbers->morale;

      for (guint tier = 0; tier < ranks->n_tiers; tier++)
        {
          const double passes = legio_percentile_chance (morale + ranks->tiers[tier].margin - 1);

          steadiness (ranks, to, to)[tier] = 1;
          for (guint from = 0; from < to; from++)
            steadiness (ranks, from, to)[tier] = steadiness (ranks, from, to - 1)[tier] * passes;
        }
    }
}

static void
ranks_clear (Ranks *ranks)
{
  g_free (ranks->steady);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ranks, ranks_clear)

/* Each whole hundred of the factor is a sure hit, and the rest is the chance of one more. Hits past
 * `limit` count as that many. */
static void
throw_dice (Throw *throw, int factor, guint stands, guint limit)
{
  const double extra = legio_percentile_chance (factor % DIE);

  throw->least = throw->most = MIN (stands * (guint) (factor / DIE), limit);
  throw->chances[throw->least] = 1;

  for (guint stand = 0; stand < stands && extra > 0; stand++)
    {
      if (throw->most < limit)
        throw->chances[++throw->most] = 0;
      for (guint hits = throw->most; hits > throw->least; hits--)
        {
          throw->chances[hits] += throw->chances[hits - 1] * extra;
          throw->chances[hits - 1] *= 1 - extra;
        }
    }
}

/* The figures lost to morale, where `chance` less `steady` is the chance of failing at each tier
 * once the checks for the hits from `from` to `to` are made too. */
static double
count_deserters (const Ranks *ranks, guint from, guint to, double chance, const double *steady)
{
  const double *passes = steadiness (ranks, from, to);
  const guint left = ranks->side->hits - to;
  double lost = 0;

  for (guint tier = 1; tier < ranks->n_tiers; tier++)
    {
      const int more = (int) MIN (ranks->tiers[tier].figures, left) -
                       (int) MIN (ranks->tiers[tier - 1].figures, left);

      lost += more * (chance - steady[tier] * passes[tier]);
    }
  return lost;
}

static gsize
place (const Sweep *sweep, guint attacker_taken, guint defender_taken)
{
  return (gsize) attacker_taken * (sweep->fight->sides[LEGIO_DEFENDER].hits + 1) + defender_taken;
}

static void
roll (Sweep *sweep, const guint taken[LEGIO_N_ROLES], double start)
{
  const Ranks *ranks = sweep->ranks;
  Throw on[LEGIO_N_ROLES];

  sweep->duel->rounds += start;
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioCombatRole foe = legio_combat_role_other (role);

      throw_dice (&on[role], ranks[foe].numbers->factor, stands_left (ranks[foe].side, taken[foe]),
                  ranks[role].side->hits - taken[role]);
    }

  for (guint a = on[LEGIO_ATTACKER].least; a <= on[LEGIO_ATTACKER].most; a++)
    for (guint d = on[LEGIO_DEFENDER].least; d <= on[LEGIO_DEFENDER].most; d++)
      {
        const guint after[] = { taken[LEGIO_ATTACKER] + a, taken[LEGIO_DEFENDER] + d };
        const double chance = start * on[LEGIO_ATTACKER].chances[a] * on[LEGIO_DEFENDER].chances[d];
        Clash *clash = &sweep->clashes[place (sweep, after[LEGIO_ATTACKER], after[LEGIO_DEFENDER])];
        double both_steady = chance;

        for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
          {
            const double *passes = steadiness (&ranks[role], taken[role], after[role]);

            for (guint tier = 0; tier < ranks[role].n_tiers; tier++)
              clash->steady[role][tier] += chance * passes[tier];
            both_steady *= passes[0];
            sweep->duel->losses[role] += chance * (after[role] - taken[role]);
          }
        clash->chance += chance;
        clash->both_steady += both_steady;
      }
}

/* Ends the round for the `share` of a clash in which the resolution deals these blows. */
static void
settle (Sweep *sweep, const guint taken[LEGIO_N_ROLES], const Clash *clash, double share,
        const Blow blows[LEGIO_N_ROLES])
{
  LegioDuel *duel = sweep->duel;
  double both_stay = share * clash->both_steady;
  double stays[LEGIO_N_ROLES];
  guint after[LEGIO_N_ROLES];

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const Ranks *ranks = &sweep->ranks[role];
      double passes = 0;

      after[role] = MIN (taken[role] + blows[role].hits, ranks->side->hits);
      duel->losses[role] += share * clash->chance * (after[role] - taken[role]);
      if (after[role] < ranks->side->hits && !blows[role].falls_back)
        {
          passes = steadiness (ranks, taken[role], after[role])[0];
          duel->losses[role] += share * count_deserters (ranks, taken[role], after[role],
                                                         clash->chance, clash->steady[role]);
        }
      stays[role] = share * clash->steady[role][0] * passes;
      both_stay *= passes;
    }

  duel->holds[LEGIO_ATTACKER] += stays[LEGIO_ATTACKER] - both_stay;
  duel->holds[LEGIO_DEFENDER] += stays[LEGIO_DEFENDER] - both_stay;
  duel->neither +=
      share * clash->chance - stays[LEGIO_ATTACKER] - stays[LEGIO_DEFENDER] + both_stay;
  sweep->starts[place (sweep, after[LEGIO_ATTACKER], after[LEGIO_DEFENDER])] += both_stay;
}

/* The quotient is compared in integers, so 3.4 is never 3.3999. */
static int
victory_score (const LegioScale *victory, gint64 higher, gint64 lower)
{
  const LegioRung *rungs = (const LegioRung *) victory->rungs->data;
  guint i = victory->rungs->len - 1;

  if (higher == lower)
    higher = lower = 1;
  while (i > 0 && higher * LEGIO_POINT < rungs[i].from * lower + (rungs[i].above ? 1 : 0))
    i--;
  return (int) rungs[i].value;
}

static int
count_rolls (int from, int to)
{
  return MAX (0, MIN (to, DIE) - MAX (from, 1) + 1);
}

static void
resolve (Sweep *sweep, const guint taken[LEGIO_N_ROLES], const Clash *clash,
         const gint64 totals[LEGIO_N_ROLES])
{
  const LegioScale *deviation = sweep->fight->deviation;
  const LegioRung *rungs = (const LegioRung *) deviation->rungs->data;
  const int score =
      victory_score (sweep->fight->victory, MAX (totals[0], totals[1]), MIN (totals[0], totals[1]));
  const Blow draw = { rungs[0].value, rungs[0].falls_back };

  settle (sweep, taken, clash, count_rolls (score, score) / (double) DIE, (Blow[]){ draw, draw });

  for (guint i = 0; i < deviation->rungs->len; i++)
    {
      const int least = i > 0 ? MAX (1, rung_start (deviation, i)) : 1;
      const int most =
          i + 1 < deviation->rungs->len ? rung_start (deviation, i + 1) - 1 : score + DIE;
      const int higher_loses = count_rolls (score + least, score + most);
      const int lower_loses = count_rolls (score - most, score - least);

      for (LegioCombatRole loser = 0; loser < LEGIO_N_ROLES; loser++)
        {
          const gint64 lead = totals[loser] - totals[legio_combat_role_other (loser)];
          /* On equal totals a coin picks the higher side. */
          const double is_higher = lead == 0 ? 0.5 : lead > 0;
          const double rolls = is_higher * higher_loses + (1 - is_higher) * lower_loses;
          Blow blows[LEGIO_N_ROLES] = { 0 };

          blows[loser] = (Blow){ rungs[i].value, rungs[i].falls_back };
          if (rolls > 0)
            settle (sweep, taken, clash, rolls / DIE, blows);
        }
    }
}

static void
end_round (Sweep *sweep, const guint taken[LEGIO_N_ROLES], const Clash *clash)
{
  gint64 totals[LEGIO_N_ROLES];
  gboolean both_live = TRUE;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const Ranks *ranks = &sweep->ranks[role];

      totals[role] = (gint64) ranks->numbers->factor * stands_left (ranks->side, taken[role]);
      both_live &= taken[role] < ranks->side->hits;
    }

  if (both_live)
    resolve (sweep, taken, clash, totals);
  else
    settle (sweep, taken, clash, 1, (Blow[LEGIO_N_ROLES]){ 0 });
}

/* Plays the first round, or all of the later ones. */
static void
play (Sweep *sweep, LegioRound round)
{
  const LegioPercentileSide *sides = sweep->fight->sides;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    ranks_init (&sweep->ranks[role], sweep->fight, role, round);

  if (round == LEGIO_FIRST_ROUND)
    roll (sweep, (guint[]){ sides[LEGIO_ATTACKER].taken, sides[LEGIO_DEFENDER].taken }, 1);

  for (guint a = 0; a <= sides[LEGIO_ATTACKER].hits; a++)
    for (guint d = 0; d <= sides[LEGIO_DEFENDER].hits; d++)
      {
        const gsize here = place (sweep, a, d);

        if (round == LEGIO_LATER_ROUND && sweep->starts[here] > 0)
          roll (sweep, (guint[]){ a, d }, sweep->starts[here]);
        if (sweep->clashes[here].chance > 0)
          {
            end_round (sweep, (guint[]){ a, d }, &sweep->clashes[here]);
            sweep->clashes[here] = (Clash){ 0 };
          }
      }

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    ranks_clear (&sweep->ranks[role]);
}

void
legio_percentile_duel (const LegioPercentileFight *fight, LegioDuel *duel)
{
  const gsize pairs =
      (gsize) (fight->sides[LEGIO_ATTACKER].hits + 1) * (fight->sides[LEGIO_DEFENDER].hits + 1);
  g_autofree double *starts = g_new0 (double, pairs);
  g_autofree Clash *clashes = g_new0 (Clash, pairs);
  Sweep sweep = { .fight = fight, .starts = starts, .clashes = clashes, .duel = duel };

  play (&sweep, LEGIO_FIRST_ROUND);
  play (&sweep, LEGIO_LATER_ROUND);

  /* What cannot happen is a difference of sums here, and rounding may leave it just under zero. */
  duel->neither = MAX (0, duel->neither);
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    duel->holds[role] = MAX (0, duel->holds[role]);
}

void
legio_percentile_volley (const LegioPercentileFight *fight, LegioVolley *volley)
{
  const LegioPercentileSide *shooter = &fight->sides[LEGIO_ATTACKER];
  const LegioPercentileSide *target = &fight->sides[LEGIO_DEFENDER];
  g_auto (Ranks) ranks = { 0 };
  Throw throw;

  ranks_init (&ranks, fight, LEGIO_DEFENDER, LEGIO_FIRST_ROUND);
  throw_dice (&throw, shooter->rounds[LEGIO_FIRST_ROUND].factor,
              stands_left (shooter, shooter->taken), LEGIO_MAX_HITS);

  volley->most_hits = throw.most;
  for (guint hits = throw.least; hits <= throw.most; hits++)
    {
      const guint after = MIN (target->taken + hits, target->hits);
      const double *passes = steadiness (&ranks, target->taken, after);
      const double chance = throw.chances[hits];

      volley->hits[hits] = chance;
      volley->losses +=
          chance * (after - target->taken + count_deserters (&ranks, after, after, 1, passes));
      if (after == target->hits)
        volley->destroyed += chance;
      else
        volley->falls_back += chance * (1 - passes[0]);
    }
}
