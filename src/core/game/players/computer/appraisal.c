/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/appraisal.h"

/* How much of a force's total goes with all of its hits, since stands go only with their last. */
#define THINNING 0.7

#define MOST_HITS 15

/* The kinds of each troop. */
typedef enum { KIND_WHOLE, KIND_WORN, KIND_HALVED, KIND_STAND, N_KINDS } Kind;

typedef struct {
  gboolean known;
  /* By the hits that a side has left: those that it can expect to lose by the resolution. */
  double higher[MOST_HITS + 1];
  double lower[MOST_HITS + 1];
} Resolution;

/* Of one kind against another. */
typedef struct {
  guint8 attack_known;
  guint8 shot_known;
  guint8 factors_known;
  float factors[2][2]; /* at full strength: to the front and flank, the attacker's and the
                          defender's */
  float attack[2];
  float shot[2];
} Estimate;

struct LegioAppraiser {
  const LegioSetup *setup;
  const LegioWeights *weights;
  double *surcharges;   /* by profile: what a hit comes to with its check of morale; 0 until read */
  Estimate **estimates; /* by kind, and then by its foe's; NULL until one is asked for */
  Resolution resolutions[LEGIO_PERCENTILE_DIE + 1]; /* by victory score */
};

LegioAppraiser *
legio_appraiser_new (const LegioSetup *setup, const LegioWeights *weights)
{
  LegioAppraiser *appraiser = g_new0 (LegioAppraiser, 1);

  appraiser->setup = setup;
  appraiser->weights = weights;
  appraiser->surcharges = g_new0 (double, setup->n_profiles);
  appraiser->estimates = g_new0 (Estimate *, (gsize) setup->n_profiles * N_KINDS);
  return appraiser;
}

void
legio_appraiser_free (LegioAppraiser *appraiser)
{
  for (guint kind = 0; kind < appraiser->setup->n_profiles * N_KINDS; kind++)
    g_free (appraiser->estimates[kind]);
  g_free (appraiser->estimates);
  g_free (appraiser->surcharges);
  g_free (appraiser);
}

guint
legio_body_kind (const LegioPosition *position, int body)
{
  const LegioProfile *profile = legio_body_profile (position, body);
  const guint quarters = 4 * position->bodies[body].hits;
  const Kind kind =
      (quarters <= 3 * profile->strength.hits) + (quarters <= 2 * profile->strength.hits);

  return (guint) (profile - position->setup->profiles) * N_KINDS +
         (position->bodies[body].open ? KIND_STAND : kind);
}

guint
legio_kind_at_full_strength (guint kind)
{
  return kind - kind % N_KINDS;
}

/* Only lost stands score, but hits lead there. */
static double
worth_of (const LegioAppraiser *appraiser, const LegioProfile *profile, double stands, double hits)
{
  const double whole =
      100.0 * (double) profile->points / (double) appraiser->setup->points[profile->side];
  const double finishing = appraiser->weights->finishing;

  if (profile->commander)
    return whole;
  return whole * (finishing * stands / profile->strength.stands +
                  (1 - finishing) * hits / profile->strength.hits);
}

double
legio_appraise_body (const LegioAppraiser *appraiser, const LegioPosition *position, int body)
{
  return worth_of (appraiser, legio_body_profile (position, body),
                   legio_body_stands (position, body), position->bodies[body].hits);
}

static double
find_surcharge (LegioAppraiser *appraiser, guint profile)
{
  if (appraiser->surcharges[profile] == 0)
    {
      const LegioPoints morale =
          legio_stance_read (appraiser->setup, LEGIO_GAME_MORALE, legio_plain_stance (profile, 0))
              .number;
      const double passes = (double) morale / LEGIO_POINT / LEGIO_PERCENTILE_DIE;

      appraiser->surcharges[profile] = 1 + appraiser->weights->morale * CLAMP (1 - passes, 0, 1);
    }
  return appraiser->surcharges[profile];
}

/* Its disorder is read first, since many factors share one. */
static LegioValue
read_figure (const LegioSetup *setup, LegioQuery query)
{
  const LegioQuery causes = legio_query_against (LEGIO_GAME_DISORDER, query.own, query.foe);
  const LegioValue degrees = legio_query_read (setup, &causes);

  if (degrees.kind == LEGIO_VALUE_NUMBER)
    query.own.disorder = (gint32) degrees.number;
  return legio_query_read (setup, &query);
}

static double
read_factor (const LegioSetup *setup, const LegioQuery *query)
{
  const LegioPoints factor = read_figure (setup, *query).number;

  return (double) MAX (factor, 0) / LEGIO_POINT;
}

static void
add_to_force (LegioForce *force, LegioAppraiser *appraiser, guint profile, double factor,
              double stands, double hits)
{
  const double worth = worth_of (appraiser, &appraiser->setup->profiles[profile], stands, hits);

  force->total += stands * factor;
  force->hits += hits;
  force->worth += worth;
  force->dearness += worth * find_surcharge (appraiser, profile);
}

void
legio_force_add (LegioForce *force, LegioAppraiser *appraiser, const LegioPosition *position,
                 int body, const LegioQuery *query)
{
  add_to_force (force, appraiser, query->own.profile, read_factor (position->setup, query),
                legio_body_stands (position, body), position->bodies[body].hits);
}

void
legio_force_add_joiner (LegioForce *force, const LegioAppraiser *appraiser,
                        const LegioPosition *position, int body, const LegioQuery *query,
                        double share)
{
  force->total += share * legio_body_stands (position, body) * read_factor (position->setup, query);
  force->rear_hits += share * position->bodies[body].hits;
  force->rear_worth += share * legio_appraise_body (appraiser, position, body);
}

static const Resolution *
find_resolution (LegioAppraiser *appraiser, int score)
{
  const LegioScale *deviation =
      legio_rulebook_scale (&appraiser->setup->book, LEGIO_GAME_DEVIATION);
  Resolution *resolution = &appraiser->resolutions[MIN (score, LEGIO_PERCENTILE_DIE)];
  int higher[MOST_HITS + 1] = { 0 }; /* by hits: the rolls that cost the side so many */
  int lower[MOST_HITS + 1] = { 0 };

  if (resolution->known)
    return resolution;

  for (int roll = 1; roll <= LEGIO_PERCENTILE_DIE; roll++)
    {
      const LegioResolution result = legio_resolve (deviation, score, roll);

      higher[MIN (result.rung->value, MOST_HITS)] += result.higher_loses;
      lower[MIN (result.rung->value, MOST_HITS)] += result.lower_loses;
    }
  for (int left = 1; left <= MOST_HITS; left++)
    for (int hits = 1; hits <= MOST_HITS; hits++)
      {
        resolution->higher[left] += higher[hits] * MIN (hits, left) / (double) LEGIO_PERCENTILE_DIE;
        resolution->lower[left] += lower[hits] * MIN (hits, left) / (double) LEGIO_PERCENTILE_DIE;
      }
  resolution->known = TRUE;
  return resolution;
}

static double
interpolate (const double *by_hits, double hits)
{
  const int whole = (int) hits;

  if (whole >= MOST_HITS)
    return by_hits[MOST_HITS];
  return by_hits[whole] + (hits - whole) * (by_hits[whole + 1] - by_hits[whole]);
}

static double
find_loss (const LegioForce *force, double struck, const double *resolved_by_hits)
{
  const double hits = force->hits + force->rear_hits;
  const double worth = force->worth + force->rear_worth;
  const double by_blows = force->dearness * struck / force->hits;
  const double by_resolution = (force->dearness + force->rear_worth) *
                               interpolate (resolved_by_hits, MAX (hits - struck, 0)) / hits;

  return MIN (MIN (by_blows, force->worth) + by_resolution, worth);
}

LegioTrade
legio_appraise_round (LegioAppraiser *appraiser, const LegioForce *ours, const LegioForce *theirs)
{
  const LegioForce *forces[] = { ours, theirs };
  const Resolution *resolution;
  double struck[2];
  gint64 totals[2];
  int higher;

  for (int i = 0; i < 2; i++)
    {
      struck[i] = MIN (forces[1 - i]->total / LEGIO_PERCENTILE_DIE, forces[i]->hits);
      totals[i] = (gint64) (forces[i]->total *
                            (1 - THINNING * struck[i] / (forces[i]->hits + forces[i]->rear_hits)));
    }

  higher = totals[1] > totals[0];
  resolution = find_resolution (
      appraiser,
      legio_victory_score (legio_rulebook_scale (&appraiser->setup->book, LEGIO_GAME_VICTORY),
                           totals[higher], totals[1 - higher]));
  return (LegioTrade){
    find_loss (theirs, struck[1], higher == 1 ? resolution->higher : resolution->lower),
    find_loss (ours, struck[0], higher == 0 ? resolution->higher : resolution->lower)
  };
}

static Estimate *
find_estimate (LegioAppraiser *appraiser, guint kind, guint foe)
{
  if (appraiser->estimates[kind] == NULL)
    appraiser->estimates[kind] = g_new0 (Estimate, (gsize) appraiser->setup->n_profiles * N_KINDS);
  return &appraiser->estimates[kind][foe];
}

static LegioStance
stance_of_kind (guint kind, guint flags)
{
  return legio_plain_stance (kind / N_KINDS,
                             flags | (kind % N_KINDS == KIND_STAND ? LEGIO_STANCE_SKIRMISHING : 0));
}

static double
stands_of_kind (const LegioSetup *setup, guint kind)
{
  const guint stands = setup->profiles[kind / N_KINDS].strength.stands;
  const guint half = (stands + 1) / 2;

  return kind % N_KINDS < KIND_HALVED ? stands : half;
}

static double
hits_of_kind (const LegioSetup *setup, guint kind)
{
  static const double shares[N_KINDS] = { 1, 0.7, 0.4, 0.45 };
  const guint hits = setup->profiles[kind / N_KINDS].strength.hits;

  return shares[kind % N_KINDS] * hits;
}

static LegioForce
force_of_kind (LegioAppraiser *appraiser, guint kind, double factor)
{
  LegioForce force = { 0 };

  add_to_force (&force, appraiser, kind / N_KINDS, factor, stands_of_kind (appraiser->setup, kind),
                hits_of_kind (appraiser->setup, kind));
  return force;
}

/* All the kinds of two troops fight with the same factors. */
static const Estimate *
find_factors (LegioAppraiser *appraiser, guint attacker, guint defender)
{
  Estimate *estimate = find_estimate (appraiser, attacker, defender);

  for (int flank = 0; flank < 2 && !estimate->factors_known; flank++)
    {
      const LegioStance charging =
          stance_of_kind (attacker, LEGIO_STANCE_IN_MELEE | LEGIO_STANCE_ATTACKING |
                                        (flank ? LEGIO_STANCE_LEFT_FLANK : 0));
      const LegioStance standing = stance_of_kind (defender, LEGIO_STANCE_IN_MELEE);
      const LegioQuery blows[] = { legio_query_against (LEGIO_GAME_MELEE, charging, standing),
                                   legio_query_against (LEGIO_GAME_MELEE, standing, charging) };

      for (guint i = 0; i < G_N_ELEMENTS (blows); i++)
        estimate->factors[flank][i] = (float) read_factor (appraiser->setup, &blows[i]);
    }
  estimate->factors_known = TRUE;
  return estimate;
}

const float *
legio_appraise_attack (LegioAppraiser *appraiser, guint attacker, guint defender)
{
  Estimate *estimate = find_estimate (appraiser, attacker, defender);

  for (int flank = 0; flank < 2 && !estimate->attack_known; flank++)
    {
      const float *factors = find_factors (appraiser, legio_kind_at_full_strength (attacker),
                                           legio_kind_at_full_strength (defender))
                                 ->factors[flank];
      const LegioForce ours = force_of_kind (appraiser, attacker, factors[0]);
      const LegioForce theirs = force_of_kind (appraiser, defender, factors[1]);
      const LegioTrade trade = legio_appraise_round (appraiser, &ours, &theirs);

      estimate->attack[flank] = (float) (trade.gain - trade.loss);
    }
  estimate->attack_known = TRUE;
  return estimate->attack;
}

static void
estimate_shot (LegioAppraiser *appraiser, guint shooter, guint target, float worths[2])
{
  const LegioSetup *setup = appraiser->setup;
  const double hits = hits_of_kind (setup, target);
  const double per_factor = stands_of_kind (setup, shooter) / LEGIO_PERCENTILE_DIE *
                            find_surcharge (appraiser, target / N_KINDS) *
                            worth_of (appraiser, &setup->profiles[target / N_KINDS],
                                      stands_of_kind (setup, target), hits) /
                            hits;
  LegioQuery query =
      legio_query_against (LEGIO_GAME_CATAPULT, stance_of_kind (shooter, LEGIO_STANCE_FIRING),
                           stance_of_kind (target, 0));
  LegioValue far;

  if (legio_stance_read (setup, LEGIO_GAME_CATAPULT, query.own).kind != LEGIO_VALUE_NUMBER)
    query.table = LEGIO_GAME_SHOOTING;
  worths[0] = (float) (per_factor * read_factor (setup, &query));
  query.own.flags |= LEGIO_STANCE_LONG_RANGE;
  far = read_figure (setup, query);
  worths[1] = far.kind == LEGIO_VALUE_NUMBER
                  ? (float) (per_factor * (double) MAX (far.number, 0) / LEGIO_POINT)
                  : worths[0];
}

const float *
legio_appraise_shot (LegioAppraiser *appraiser, guint shooter, guint target)
{
  Estimate *estimate = find_estimate (appraiser, shooter, target);

  if (!estimate->shot_known)
    estimate_shot (appraiser, shooter, target, estimate->shot);
  estimate->shot_known = TRUE;
  return estimate->shot;
}
