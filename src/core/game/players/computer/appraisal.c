/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/appraisal.h"

/* Attacks are remembered for this many levels of each body's strength. */
#define N_LEVELS 3

/* A hit costs this much more for the figures that failed morale checks then lose. */
#define MORALE_SURCHARGE 1.15

/* How much of a force's total goes with all of its hits, since stands go only with their last. */
#define THINNING 0.7

#define MOST_HITS 15

typedef struct {
  gboolean known;
  /* By the hits that a side has left: those that it can expect to lose by the resolution. */
  double higher[MOST_HITS + 1];
  double lower[MOST_HITS + 1];
} Resolution;

typedef struct {
  gboolean known;
  float worth;
} Estimate;

struct LegioAppraiser {
  const LegioSetup *setup;
  Resolution resolutions[LEGIO_PERCENTILE_DIE + 1]; /* by victory score */
  Estimate *attacks; /* by the attacker's profile and level, the defender's, and front or flank */
  Estimate *shots;   /* by the two profiles: the worth of one stand's */
};

LegioAppraiser *
legio_appraiser_new (const LegioSetup *setup)
{
  LegioAppraiser *appraiser = g_new0 (LegioAppraiser, 1);
  const gsize pairs = (gsize) setup->n_profiles * setup->n_profiles;

  appraiser->setup = setup;
  appraiser->attacks = g_new0 (Estimate, pairs * N_LEVELS * N_LEVELS * 2);
  appraiser->shots = g_new0 (Estimate, pairs);
  return appraiser;
}

void
legio_appraiser_free (LegioAppraiser *appraiser)
{
  g_free (appraiser->attacks);
  g_free (appraiser->shots);
  g_free (appraiser);
}

static double
hit_worth (const LegioSetup *setup, const LegioProfile *profile)
{
  return 100.0 * (double) profile->points / (double) setup->points[profile->side] /
         MAX (profile->strength.hits, 1);
}

double
legio_body_hit_worth (const LegioPosition *position, int body)
{
  return hit_worth (position->setup, legio_body_profile (position, body));
}

static void
add_to_force (LegioForce *force, const LegioSetup *setup, LegioStance own, LegioStance foe,
              double stands, double hits)
{
  const LegioQuery query = legio_query_against (LEGIO_GAME_MELEE, own, foe);
  const LegioPoints factor = legio_query_read (setup, &query).number;

  force->total += stands * (double) MAX (factor, 0) / LEGIO_POINT;
  force->hits += hits;
  force->worth += hits * hit_worth (setup, &setup->profiles[own.profile]);
}

void
legio_force_add (LegioForce *force, const LegioPosition *position, int body, LegioStance stance,
                 LegioStance foe, double share)
{
  add_to_force (force, position->setup, stance, foe, share * legio_body_stands (position, body),
                share * position->bodies[body].hits);
}

static const Resolution *
find_resolution (LegioAppraiser *appraiser, int score)
{
  const LegioScale *deviation =
      legio_rulebook_scale (&appraiser->setup->book, LEGIO_GAME_DEVIATION);
  Resolution *resolution = &appraiser->resolutions[MIN (score, LEGIO_PERCENTILE_DIE)];

  for (int roll = 1; roll <= LEGIO_PERCENTILE_DIE && !resolution->known; roll++)
    {
      const LegioResolution result = legio_resolve (deviation, score, roll);

      for (guint left = 1; left <= MOST_HITS; left++)
        {
          const double hits = MIN (result.rung->value, left) / (double) LEGIO_PERCENTILE_DIE;

          resolution->higher[left] += result.higher_loses * hits;
          resolution->lower[left] += result.lower_loses * hits;
        }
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

void
legio_appraise_round (LegioAppraiser *appraiser, const LegioForce *ours, const LegioForce *theirs,
                      double *our_loss, double *their_loss)
{
  const LegioForce *forces[] = { ours, theirs };
  double *losses[] = { our_loss, their_loss };
  const Resolution *resolution;
  double struck[2];
  gint64 totals[2];
  int higher;

  for (int i = 0; i < 2; i++)
    {
      struck[i] = MIN (forces[1 - i]->total / LEGIO_PERCENTILE_DIE, forces[i]->hits);
      totals[i] = (gint64) (forces[i]->total * (1 - THINNING * struck[i] / forces[i]->hits));
    }

  higher = totals[1] > totals[0];
  resolution = find_resolution (
      appraiser,
      legio_victory_score (legio_rulebook_scale (&appraiser->setup->book, LEGIO_GAME_VICTORY),
                           totals[higher], totals[1 - higher]));
  for (int i = 0; i < 2; i++)
    {
      const double resolved = interpolate (i == higher ? resolution->higher : resolution->lower,
                                           forces[i]->hits - struck[i]);

      *losses[i] =
          MIN (MORALE_SURCHARGE * (struck[i] + resolved) / forces[i]->hits, 1) * forces[i]->worth;
    }
}

static LegioStance
plain_stance (const LegioPosition *position, int body, guint flags)
{
  return (LegioStance){ legio_body_profile (position, body) - position->setup->profiles,
                        LEGIO_OPEN_GROUND, flags, .disorder = LEGIO_DISORDER_UNREAD };
}

static guint
level_of (const LegioPosition *position, int body)
{
  const guint quarters = 4 * position->bodies[body].hits;
  const guint full = legio_body_profile (position, body)->strength.hits;

  return (quarters > 3 * full) + (quarters > 2 * full);
}

static LegioForce
force_at_level (const LegioSetup *setup, LegioStance stance, LegioStance foe, guint level)
{
  static const double shares[N_LEVELS] = { 0.4, 0.7, 1 };
  const LegioStrength strength = setup->profiles[stance.profile].strength;
  LegioForce force = { 0 };

  add_to_force (&force, setup, stance, foe, level > 0 ? strength.stands : (strength.stands + 1) / 2,
                shares[level] * strength.hits);
  return force;
}

double
legio_appraise_attack (LegioAppraiser *appraiser, const LegioPosition *position, int attacker,
                       int defender, gboolean in_flank)
{
  const LegioSetup *setup = appraiser->setup;
  const LegioStance charging = plain_stance (position, attacker,
                                             LEGIO_STANCE_IN_MELEE | LEGIO_STANCE_ATTACKING |
                                                 (in_flank ? LEGIO_STANCE_LEFT_FLANK : 0));
  const LegioStance standing = plain_stance (position, defender, LEGIO_STANCE_IN_MELEE);
  const guint levels[] = { level_of (position, attacker), level_of (position, defender) };
  const gsize pair = (gsize) charging.profile * setup->n_profiles + standing.profile;
  Estimate *estimate =
      &appraiser->attacks[((pair * N_LEVELS + levels[0]) * N_LEVELS + levels[1]) * 2 +
                          (in_flank != FALSE)];

  if (!estimate->known)
    {
      const LegioForce ours = force_at_level (setup, charging, standing, levels[0]);
      const LegioForce theirs = force_at_level (setup, standing, charging, levels[1]);
      double our_loss;
      double their_loss;

      legio_appraise_round (appraiser, &ours, &theirs, &our_loss, &their_loss);
      *estimate = (Estimate){ TRUE, (float) (their_loss - our_loss) };
    }
  return estimate->worth;
}

double
legio_appraise_shot (LegioAppraiser *appraiser, const LegioPosition *position, int shooter,
                     int target)
{
  const LegioSetup *setup = appraiser->setup;
  LegioQuery query = legio_query_against (LEGIO_GAME_CATAPULT,
                                          plain_stance (position, shooter, LEGIO_STANCE_FIRING),
                                          plain_stance (position, target, 0));
  Estimate *estimate =
      &appraiser->shots[(gsize) query.own.profile * setup->n_profiles + query.foe.profile];

  if (!estimate->known)
    {
      if (legio_stance_read (setup, LEGIO_GAME_CATAPULT, query.own).kind != LEGIO_VALUE_NUMBER)
        query.table = LEGIO_GAME_SHOOTING;
      *estimate = (Estimate){
        TRUE, (float) (MORALE_SURCHARGE * (double) legio_query_read (setup, &query).number /
                       LEGIO_POINT / LEGIO_PERCENTILE_DIE * legio_body_hit_worth (position, target))
      };
    }
  return (double) estimate->worth * legio_body_stands (position, shooter);
}
