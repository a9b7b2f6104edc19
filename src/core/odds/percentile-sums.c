/* SPDX-License-Identifier: MIT */

/* A duel is an absorbing Markov chain whose state is the pair of hits lost. A round that does not
 * end it adds at least one hit, so the chain has no cycles, and dynamic programming in one sweep of
 * rising states gives exact sums.
 *
 * Morale depends on how many hits fell in the round, which the state does not record. But the
 * chance of passing every check is a product over the hits, so each state carries that product for
 * the stands' hits, and the resolution multiplies in its own. */

#include "core/odds/percentile-sums.h"

#include <glib/gi18n.h>

/* As many as rules.xsd allows in a scale. */
#define MAX_RUNGS 20
#define MAX_TIERS (MAX_RUNGS + 1)

/* Failing a morale check by `margin` or more costs `figures`. The first tier is any failure. */
typedef struct {
  int margin;
  guint figures;
} Tier;

/* One unit's numbers for the round being summed. */
typedef struct {
  LegioStrength strength;
  int factor;
  guint n_tiers;
  Tier tiers[MAX_TIERS];
  double *passes; /* see pass_chances() */
} Combatant;

/* The probability distribution of a unit's hits on its foe. */
typedef struct {
  guint least;
  guint most;
  double chances[LEGIO_MAX_HITS + 1];
} HitChances;

/* The chance of a state after the stands have rolled, and before the resolution. */
typedef struct {
  double chance;
  double both_pass;                        /* and neither unit has failed a check */
  double passes[LEGIO_N_ROLES][MAX_TIERS]; /* and this unit has failed none by the tier's margin */
} Unresolved;

/* How many of the die's faces give each resolution, for one victory score. */
typedef struct {
  int score;
  int draws;
  int higher_loses[MAX_RUNGS];
  int lower_loses[MAX_RUNGS];
} FaceCounts;

typedef struct {
  LegioCombat combat;
  gboolean varies; /* the numbers must be read again for each state */
  Combatant units[LEGIO_N_ROLES];
  double *starts;         /* for each state: the chance that a later round starts there */
  Unresolved *unresolved; /* for each state */
  FaceCounts counts[MAX_RUNGS];
  guint n_counts;
  LegioDuel *duel;
} Sweep;

static const LegioScale *
scale_of (const LegioCombat *combat, guint need)
{
  return legio_combat_binding (combat->states[LEGIO_ATTACKER].unit, need)->scale;
}

/* For each tier, the chance of failing no check by its margin as the hits lost go from `from` to
 * `to`. */
static double *
pass_chances (const Combatant *unit, guint from, guint to)
{
  return &unit->passes[((gsize) from * (unit->strength.hits + 1) + to) * unit->n_tiers];
}

static void
combatant_init (Combatant *unit, const LegioCombat *combat, LegioCombatRole role)
{
  const LegioScale *failure = scale_of (combat, LEGIO_COMBAT_MORALE_FAILURE);
  const gsize states = combat->strengths[role].hits + 1;

  unit->strength = combat->strengths[role];
  unit->tiers[0] = (Tier){ .margin = 1 };
  unit->n_tiers = 1;
  for (guint i = 0; i < failure->rungs->len; i++)
    {
      const LegioRung *rung = &g_array_index (failure->rungs, LegioRung, i);
      const int least = (int) ((rung->from + rung->above + LEGIO_POINT - 1) / LEGIO_POINT);
      const int margin = MAX (1, least);
      const guint figures = legio_check_morale (failure, 0, margin).figures;

      if (figures != unit->tiers[unit->n_tiers - 1].figures)
        unit->tiers[unit->n_tiers++] = (Tier){ margin, figures };
    }
  unit->passes = g_new (double, states *states * unit->n_tiers);
}

static void
combatant_clear (Combatant *unit)
{
  g_free (unit->passes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Combatant, combatant_clear)

/* Fills in pass_chances() from the unit's present losses onwards. */
static gboolean
read_morale (Combatant *unit, const LegioCombat *combat, LegioCombatRole role, gboolean varies,
             GError **error)
{
  const LegioStrength strength = unit->strength;
  const guint lost = combat->states[role].hits_lost;
  int morale = 0;

  for (guint to = lost; to <= strength.hits; to++)
    {
      const gboolean changes =
          to > lost && (varies || to == lost + 1 ||
                        (legio_stands_left (strength, to - 1) == strength.stands &&
                         legio_stands_left (strength, to) < strength.stands));

      if (changes && !legio_combat_morale (combat, role, to, &morale, error))
        return FALSE;
      for (guint tier = 0; tier < unit->n_tiers; tier++)
        {
          const double passes = legio_percentile_chance (morale + unit->tiers[tier].margin - 1);

          pass_chances (unit, to, to)[tier] = 1;
          for (guint from = lost; from < to; from++)
            pass_chances (unit, from, to)[tier] = pass_chances (unit, from, to - 1)[tier] * passes;
        }
    }
  return TRUE;
}

/* A binomial distribution above the certain hits. Hits past `limit` count as that many. */
static void
find_hit_chances (HitChances *hits, int factor, guint stands, guint limit)
{
  const guint certain = stands * legio_stand_hits (factor, LEGIO_PERCENTILE_DIE);
  const double extra = legio_percentile_chance (legio_extra_hit_score (factor));

  hits->least = hits->most = MIN (certain, limit);
  hits->chances[hits->least] = 1;

  for (guint stand = 0; stand < stands && extra > 0; stand++)
    {
      if (hits->most < limit)
        hits->chances[++hits->most] = 0;
      for (guint n = hits->most; n > hits->least; n--)
        {
          hits->chances[n] += hits->chances[n - 1] * extra;
          hits->chances[n - 1] *= 1 - extra;
        }
    }
}

/* The expected figures lost to morale. `passed` is the part of `chance` that has passed each tier
 * so far, and the checks for the hits from `from` to `to` are still to be made. */
static double
expect_morale_losses (const Combatant *unit, guint from, guint to, double chance,
                      const double *passed)
{
  const double *passes = pass_chances (unit, from, to);
  const guint left = unit->strength.hits - to;
  double lost = 0;

  for (guint tier = 1; tier < unit->n_tiers; tier++)
    {
      const int more = (int) MIN (unit->tiers[tier].figures, left) -
                       (int) MIN (unit->tiers[tier - 1].figures, left);

      lost += more * (chance - passed[tier] * passes[tier]);
    }
  return lost;
}

static gsize
state_index (const Sweep *sweep, const guint lost[LEGIO_N_ROLES])
{
  return (gsize) lost[LEGIO_ATTACKER] * (sweep->units[LEGIO_DEFENDER].strength.hits + 1) +
         lost[LEGIO_DEFENDER];
}

/* Adds the outcomes of the stands' rolls, in a round that starts at `lost` with chance `start`. */
static void
add_hits (Sweep *sweep, const guint lost[LEGIO_N_ROLES], double start)
{
  const Combatant *units = sweep->units;
  HitChances on[LEGIO_N_ROLES];

  sweep->duel->rounds += start;
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioCombatRole foe = legio_combat_role_other (role);

      find_hit_chances (&on[role], units[foe].factor,
                        legio_stands_left (units[foe].strength, lost[foe]),
                        units[role].strength.hits - lost[role]);
    }

  for (guint a = on[LEGIO_ATTACKER].least; a <= on[LEGIO_ATTACKER].most; a++)
    for (guint d = on[LEGIO_DEFENDER].least; d <= on[LEGIO_DEFENDER].most; d++)
      {
        const guint after[] = { lost[LEGIO_ATTACKER] + a, lost[LEGIO_DEFENDER] + d };
        const double chance = start * on[LEGIO_ATTACKER].chances[a] * on[LEGIO_DEFENDER].chances[d];
        Unresolved *state = &sweep->unresolved[state_index (sweep, after)];
        double both_pass = chance;

        for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
          {
            const double *passes = pass_chances (&units[role], lost[role], after[role]);

            for (guint tier = 0; tier < units[role].n_tiers; tier++)
              state->passes[role][tier] += chance * passes[tier];
            both_pass *= passes[0];
            sweep->duel->losses[role] += chance * (after[role] - lost[role]);
          }
        state->chance += chance;
        state->both_pass += both_pass;
      }
}

/* Ends the round for the `share` of a state in which the resolution puts these rungs of the
 * deviation scale on the units. A unit that does not lose has NULL. */
static void
add_outcome (Sweep *sweep, const guint lost[LEGIO_N_ROLES], double share,
             const LegioRung *const rungs[LEGIO_N_ROLES])
{
  const Unresolved *state = &sweep->unresolved[state_index (sweep, lost)];
  LegioDuel *duel = sweep->duel;
  double both_stay = share * state->both_pass;
  double stays[LEGIO_N_ROLES];
  guint after[LEGIO_N_ROLES];

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const Combatant *unit = &sweep->units[role];
      const LegioRung *rung = rungs[role];
      double passes = 0;

      after[role] = MIN (lost[role] + (rung != NULL ? rung->value : 0), unit->strength.hits);
      duel->losses[role] += share * state->chance * (after[role] - lost[role]);
      if (after[role] < unit->strength.hits && (rung == NULL || !rung->falls_back))
        {
          passes = pass_chances (unit, lost[role], after[role])[0];
          duel->losses[role] += share * expect_morale_losses (unit, lost[role], after[role],
                                                              state->chance, state->passes[role]);
        }
      stays[role] = share * state->passes[role][0] * passes;
      both_stay *= passes;
    }

  duel->holds[LEGIO_ATTACKER] += stays[LEGIO_ATTACKER] - both_stay;
  duel->holds[LEGIO_DEFENDER] += stays[LEGIO_DEFENDER] - both_stay;
  duel->neither +=
      share * state->chance - stays[LEGIO_ATTACKER] - stays[LEGIO_DEFENDER] + both_stay;
  sweep->starts[state_index (sweep, after)] += both_stay;
}

/* Memoized. There are no more scores than the victory scale has rungs. */
static const FaceCounts *
count_faces (Sweep *sweep, const LegioScale *deviation, int score)
{
  FaceCounts *counts;

  for (guint i = 0; i < sweep->n_counts; i++)
    if (sweep->counts[i].score == score)
      return &sweep->counts[i];

  counts = &sweep->counts[sweep->n_counts++];
  counts->score = score;
  for (int roll = 1; roll <= LEGIO_PERCENTILE_DIE; roll++)
    {
      const LegioResolution result = legio_resolve (deviation, score, roll);
      const gsize rung = result.rung - (const LegioRung *) deviation->rungs->data;

      if (result.higher_loses && result.lower_loses)
        counts->draws++;
      else
        (result.higher_loses ? counts->higher_loses : counts->lower_loses)[rung]++;
    }
  return counts;
}

static void
add_resolution (Sweep *sweep, const guint lost[LEGIO_N_ROLES], const gint64 totals[LEGIO_N_ROLES])
{
  const LegioScale *deviation = scale_of (&sweep->combat, LEGIO_COMBAT_DEVIATION);
  const LegioRung *rungs = (const LegioRung *) deviation->rungs->data;
  const int score = legio_victory_score (scale_of (&sweep->combat, LEGIO_COMBAT_VICTORY),
                                         MAX (totals[0], totals[1]), MIN (totals[0], totals[1]));
  const FaceCounts *counts = count_faces (sweep, deviation, score);

  add_outcome (sweep, lost, legio_percentile_chance (counts->draws),
               (const LegioRung *[]){ rungs, rungs });

  for (guint i = 0; i < deviation->rungs->len; i++)
    for (LegioCombatRole loser = 0; loser < LEGIO_N_ROLES; loser++)
      {
        const gint64 lead = totals[loser] - totals[legio_combat_role_other (loser)];
        /* On equal totals a coin picks the higher. */
        const double is_higher = lead == 0 ? 0.5 : lead > 0;
        const double faces =
            is_higher * counts->higher_loses[i] + (1 - is_higher) * counts->lower_loses[i];
        const LegioRung *on[LEGIO_N_ROLES] = { NULL };

        on[loser] = &rungs[i];
        if (faces > 0)
          add_outcome (sweep, lost, faces / LEGIO_PERCENTILE_DIE, on);
      }
}

/* Resolves whatever chance is waiting at this state. */
static void
end_round (Sweep *sweep, const guint lost[LEGIO_N_ROLES])
{
  Unresolved *state = &sweep->unresolved[state_index (sweep, lost)];
  gint64 totals[LEGIO_N_ROLES];
  gboolean both_live = TRUE;

  if (state->chance <= 0)
    return;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const Combatant *unit = &sweep->units[role];

      totals[role] = legio_resolution_total (unit->factor, unit->strength, lost[role]);
      both_live &= lost[role] < unit->strength.hits;
    }

  if (both_live)
    add_resolution (sweep, lost, totals);
  else
    add_outcome (sweep, lost, 1, (const LegioRung *[LEGIO_N_ROLES]){ NULL });
  *state = (Unresolved){ 0 };
}

/* Reads both units' numbers for a round that starts at `lost`. */
static gboolean
read_numbers (Sweep *sweep, const guint lost[LEGIO_N_ROLES], LegioValue factors[LEGIO_N_ROLES],
              GError **error)
{
  LegioCombat *combat = &sweep->combat;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    combat->states[role].hits_lost = lost[role];
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    if (!legio_combat_factor (combat, role, &factors[role], &sweep->units[role].factor, error) ||
        !read_morale (&sweep->units[role], combat, role, sweep->varies, error))
      return FALSE;
  return TRUE;
}

/* Sums one whole round with numbers of its own, and so shares no resolution with another. */
static gboolean
add_round (Sweep *sweep, const guint lost[LEGIO_N_ROLES], double start,
           LegioValue factors[LEGIO_N_ROLES], GError **error)
{
  if (!read_numbers (sweep, lost, factors, error))
    return FALSE;

  add_hits (sweep, lost, start);
  for (guint a = lost[LEGIO_ATTACKER]; a <= sweep->units[LEGIO_ATTACKER].strength.hits; a++)
    for (guint d = lost[LEGIO_DEFENDER]; d <= sweep->units[LEGIO_DEFENDER].strength.hits; d++)
      end_round (sweep, (guint[]){ a, d });
  return TRUE;
}

/* Unless their numbers vary, all later rounds that reach a state are resolved there at once. */
static gboolean
add_later_rounds (Sweep *sweep, const guint first[LEGIO_N_ROLES], GError **error)
{
  sweep->combat.later_round = TRUE;
  if (!read_numbers (sweep, first, sweep->duel->later_factor, error))
    return FALSE;

  for (guint a = first[LEGIO_ATTACKER]; a <= sweep->units[LEGIO_ATTACKER].strength.hits; a++)
    for (guint d = first[LEGIO_DEFENDER]; d <= sweep->units[LEGIO_DEFENDER].strength.hits; d++)
      {
        const guint lost[] = { a, d };
        const double start = sweep->starts[state_index (sweep, lost)];
        LegioValue factors[LEGIO_N_ROLES];

        if (start > 0 && !sweep->varies)
          add_hits (sweep, lost, start);
        else if (start > 0 && !add_round (sweep, lost, start, factors, error))
          return FALSE;
        end_round (sweep, lost);
      }
  return TRUE;
}

gboolean
legio_percentile_sum_duel (const LegioCombat *combat, LegioDuel *duel, GError **error)
{
  const guint lost[] = { combat->states[LEGIO_ATTACKER].hits_lost,
                         combat->states[LEGIO_DEFENDER].hits_lost };
  const gsize states = (gsize) (combat->strengths[LEGIO_ATTACKER].hits + 1) *
                       (combat->strengths[LEGIO_DEFENDER].hits + 1);
  g_autofree double *starts = g_new0 (double, states);
  g_autofree Unresolved *unresolved = g_new0 (Unresolved, states);
  Sweep sweep = { *combat, legio_combat_varies_with_losses (combat), .starts = starts,
                  .unresolved = unresolved, .duel = duel };
  gboolean summed;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    combatant_init (&sweep.units[role], combat, role);
  summed = add_round (&sweep, lost, 1, duel->first_factor, error) &&
           add_later_rounds (&sweep, lost, error);

  /* What cannot happen is a difference of sums here, and rounding may leave it just under zero. */
  duel->neither = MAX (0, duel->neither);
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      duel->holds[role] = MAX (0, duel->holds[role]);
      combatant_clear (&sweep.units[role]);
    }
  return summed;
}

gboolean
legio_percentile_sum_volley (const LegioCombat *combat, LegioVolley *volley, GError **error)
{
  const guint lost = combat->states[LEGIO_DEFENDER].hits_lost;
  const guint stands = legio_stands_left (combat->strengths[LEGIO_ATTACKER],
                                          combat->states[LEGIO_ATTACKER].hits_lost);
  g_auto (Combatant) target = { 0 };
  HitChances scored;
  int factor;

  combatant_init (&target, combat, LEGIO_DEFENDER);
  if (!legio_combat_factor (combat, LEGIO_ATTACKER, &volley->factor, &factor, error) ||
      !read_morale (&target, combat, LEGIO_DEFENDER, legio_combat_varies_with_losses (combat),
                    error))
    return FALSE;

  if (stands * legio_stand_hits (factor, 1) > LEGIO_MAX_HITS)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                   _ ("A volley of %s may score %u hits, but the odds take at most %d."),
                   combat->states[LEGIO_ATTACKER].unit->type->name,
                   stands * legio_stand_hits (factor, 1), LEGIO_MAX_HITS);
      return FALSE;
    }

  find_hit_chances (&scored, factor, stands, LEGIO_MAX_HITS);
  volley->most_hits = scored.most;
  for (guint hits = scored.least; hits <= scored.most; hits++)
    {
      const guint after = MIN (lost + hits, target.strength.hits);
      const double *passes = pass_chances (&target, lost, after);
      const double chance = scored.chances[hits];

      volley->hits[hits] = chance;
      volley->losses +=
          chance * (after - lost + expect_morale_losses (&target, after, after, 1, passes));
      if (after == target.strength.hits)
        volley->destroyed += chance;
      else
        volley->falls_back += chance * (1 - passes[0]);
    }
  return TRUE;
}
