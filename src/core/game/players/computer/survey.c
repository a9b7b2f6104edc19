/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/survey.h"

#include "core/game/players/computer/attacks.h"
#include "core/game/players/distance-field.h"
#include "core/game/sight.h"

/* What it costs an attacker to go round a cell that is blocked. */
#define DETOUR (5 * LEGIO_POINT / 2)

/* Bad ground counts for this share of itself where no enemy can attack. */
#define UNTHREATENED 0.3

/* From one cell, it looks at no more targets than this. */
#define MOST_SIGHTS 4

/* What an enemy could do to the body. */
typedef struct {
  double presence; /* how likely it is to be free, from 0 to 1 */
  double front;    /* its attack */
  double flank;    /* what that gains by coming from the side */
  int least_spare; /* the move that it must have left to do any harm: more, if the body evades */
  float shots[2];  /* at short and long range */
} Threat;

/* An enemy that the body could attack or shoot at, with the appraiser's two figures. */
typedef struct {
  const LegioPowers *enemy;
  const float *worths;
  double best;
} Chance;

struct LegioSurvey {
  LegioOutlook *outlook;
  const LegioWeights *weights;
  const LegioPosition *position;
  const LegioPowers *own;
  const int *distances;
  int standoff;    /* it gains nothing by being nearer the enemy than this */
  double exposure; /* the weight of each shot, which it shares with the friends around it */
  double most;     /* that any cell's enemies and friends could add to its score */
  Threat *threats; /* by body */
  Chance *attacks; /* these two have the best first */
  Chance *shots;
  int n_attacks;
  int n_shots;
};

static void
add_chance (Chance *chances, int *n_chances, const LegioPowers *enemy, const float *worths)
{
  const Chance chance = { enemy, worths, MAX (worths[0], worths[1]) };
  int place = *n_chances;

  if (chance.best <= 0)
    return;

  for (; place > 0 && chances[place - 1].best < chance.best; place--)
    chances[place] = chances[place - 1];
  chances[place] = chance;
  ++*n_chances;
}

static void
read_charge (const LegioSurvey *survey, const LegioPowers *enemy, Threat *threat)
{
  const LegioBody *bodies = survey->position->bodies;
  const float *attack;

  threat->presence = legio_body_is_pinned (survey->position, enemy->body, survey->own->body)
                         ? survey->weights->pinned
                         : 1;
  if (bodies[survey->own->body].open && !bodies[enemy->body].open)
    {
      threat->front = threat->presence * survey->weights->caught * survey->own->worth;
      threat->least_spare = survey->own->traits->evasion;
      return;
    }

  attack = legio_appraise_attack (survey->outlook->appraiser, enemy->kind, survey->own->kind);
  threat->front = threat->presence * MAX (attack[0], 0);
  threat->flank = threat->presence * attack[1] - threat->front;
}

/* `nearest` is the least that the body could be from it, after its move. */
static void
add_enemy (LegioSurvey *survey, const LegioPowers *enemy, int nearest)
{
  LegioAppraiser *appraiser = survey->outlook->appraiser;
  const LegioPowers *own = survey->own;
  Threat *threat = &survey->threats[enemy->body];

  *threat = (Threat){ 0 };
  if (enemy->charge > 0 && nearest <= enemy->charge + LEGIO_POINT / 2)
    read_charge (survey, enemy, threat);
  if (enemy->range > 0 && nearest <= enemy->range)
    memcpy (threat->shots, legio_appraise_shot (appraiser, enemy->kind, own->kind),
            sizeof threat->shots);
  if (own->charge > 0 && nearest <= own->charge &&
      legio_traits_can_enter (own->traits, survey->outlook->setup, enemy->cell))
    add_chance (survey->attacks, &survey->n_attacks, enemy,
                legio_appraise_attack (appraiser, own->kind, enemy->kind));
  if (own->traits->range > 0 && nearest <= own->traits->range &&
      survey->position->bodies[enemy->body].contacts == 0)
    add_chance (survey->shots, &survey->n_shots, enemy,
                legio_appraise_shot (appraiser, own->kind, enemy->kind));
}

static gboolean
can_see (const LegioSurvey *survey, int cell, const LegioPowers *enemy)
{
  return survey->own->traits->overhead ||
         legio_position_would_have_sight (survey->position, survey->own->cell, cell, enemy->cell);
}

/* One that shoots better than it fights keeps its distance, unless it can see nothing from there.
 */
static int
find_standoff (const LegioSurvey *survey)
{
  const LegioPowers *own = survey->own;
  const int range = own->traits->range;
  const LegioPowers *nearest;
  int distance;

  if (range == 0)
    return LEGIO_POINT;

  nearest = legio_outlook_nearest_enemy (survey->outlook, own->cell, &distance);
  if (nearest == NULL || (distance <= range && !can_see (survey, own->cell, nearest)) ||
      (own->traits->may_attack && !survey->position->bodies[own->body].open &&
       legio_appraise_attack (survey->outlook->appraiser, own->kind, nearest->kind)[0] >= 0))
    return LEGIO_POINT;
  return range * 4 / 5;
}

LegioSurvey *
legio_survey_new (LegioOutlook *outlook, const LegioGait *gait)
{
  const LegioWeights *weights = outlook->weights;
  const LegioStride start = legio_gait_start (gait);
  LegioSurvey *survey = g_new (LegioSurvey, 1);

  *survey = (LegioSurvey){
    outlook,
    weights,
    gait->position,
    &outlook->powers[gait->body],
    legio_outlook_distances (outlook, gait),
    .threats = g_new (Threat, gait->position->n_bodies),
    .attacks = g_new (Chance, 2 * (gsize) outlook->n_enemies + 1),
  };
  survey->shots = survey->attacks + outlook->n_enemies;
  for (int i = 0; i < outlook->n_enemies; i++)
    add_enemy (survey, outlook->enemies[i],
               legio_outlook_distance (outlook, start.cell, outlook->enemies[i]->cell) -
                   (start.allowance - start.march.spent));

  survey->standoff = find_standoff (survey);
  survey->exposure = weights->exposure / 2 * (1 + (double) survey->own->points) /
                     (1 + outlook->support[start.cell]);
  survey->most = 2 * weights->line * survey->own->worth +
                 (survey->n_attacks > 0 ? weights->opportunity * survey->attacks->best : 0) +
                 (survey->n_shots > 0 ? weights->shooting / 2 * survey->shots->best : 0);
  return survey;
}

void
legio_survey_free (LegioSurvey *survey)
{
  g_free (survey->threats);
  g_free (survey->attacks);
  g_free (survey);
}

const int *
legio_survey_distances (const LegioSurvey *survey)
{
  return survey->distances;
}

/* Only the greatest of each term counts. */
static inline void
consider (LegioRating *rating, LegioReason term, double size, int cause)
{
  if (size > rating->terms[term])
    {
      rating->terms[term] = size;
      rating->causes[term] = (gint16) cause;
    }
}

static double
weigh_numbers (const LegioSurvey *survey, int cell, double chargers)
{
  const LegioPowers *own = survey->own;
  const gboolean counted =
      legio_outlook_distance (survey->outlook, own->cell, cell) <= LEGIO_SUPPORT;
  const double support = survey->outlook->support[cell] + (counted ? 0 : own->points);

  if (2 * chargers <= support)
    return 0;
  return -survey->weights->outnumbered * own->worth * (chargers - support / 2) /
         (chargers + support);
}

static double
judge_perils (const LegioSurvey *survey, int cell, LegioRating *rating)
{
  const LegioWeights *weights = survey->weights;
  const LegioSetup *setup = survey->outlook->setup;
  const guint surface = setup->cell_surfaces[cell];
  double *terms = rating->terms;
  double chargers = 0;
  double hindrance = 0;
  double shots = 0;

  for (const LegioPeril *peril = legio_outlook_perils (survey->outlook, cell);
       peril->enemy != LEGIO_NO_BODY; peril++)
    {
      const Threat *threat = &survey->threats[peril->enemy];
      const LegioPowers *enemy = &survey->outlook->powers[peril->enemy];

      shots += peril->shoots * (double) threat->shots[peril->far];
      if (peril->spare < threat->least_spare)
        continue;

      consider (rating, LEGIO_REASON_DANGER, threat->front, peril->enemy);
      chargers += threat->presence * enemy->points;
      hindrance += threat->presence * enemy->points * enemy->traits->degrees[surface];
    }

  terms[LEGIO_REASON_EXPOSURE] = -survey->exposure * shots;
  terms[LEGIO_REASON_DANGER] *= -weights->danger;
  terms[LEGIO_REASON_GROUND] = -weights->ground * survey->own->worth *
                               survey->own->traits->degrees[surface] *
                               (chargers > 0 ? 1 : UNTHREATENED);
  if (chargers > 0)
    {
      terms[LEGIO_REASON_OUTNUMBERED] = weigh_numbers (survey, cell, chargers);
      terms[LEGIO_REASON_COVER] = weights->cover * survey->own->worth *
                                  (hindrance / chargers + (setup->surfaces[surface].height > 0));
    }
  return terms[LEGIO_REASON_EXPOSURE] + terms[LEGIO_REASON_DANGER] + terms[LEGIO_REASON_GROUND] +
         terms[LEGIO_REASON_OUTNUMBERED] + terms[LEGIO_REASON_COVER];
}

/* Half of the best shot counts here, and the rest once it is known to be in arc and sight. */
static double
judge_chances (const LegioSurvey *survey, int cell, LegioRating *rating)
{
  const int range = survey->own->traits->range;
  double *terms = rating->terms;

  for (const Chance *attack = survey->attacks; attack < survey->attacks + survey->n_attacks &&
                                               attack->best > terms[LEGIO_REASON_OPPORTUNITY];
       attack++)
    if (legio_outlook_distance (survey->outlook, cell, attack->enemy->cell) <= survey->own->charge)
      consider (rating, LEGIO_REASON_OPPORTUNITY,
                attack->worths[legio_outlook_is_off_front (survey->outlook, attack->enemy, cell)],
                attack->enemy->body);

  for (const Chance *shot = survey->shots;
       shot < survey->shots + survey->n_shots && shot->best > terms[LEGIO_REASON_SHOOTING]; shot++)
    {
      const int distance = legio_outlook_distance (survey->outlook, cell, shot->enemy->cell);

      if (distance <= range)
        consider (rating, LEGIO_REASON_SHOOTING, shot->worths[2 * distance > range],
                  shot->enemy->body);
    }

  terms[LEGIO_REASON_OPPORTUNITY] *= survey->weights->opportunity;
  terms[LEGIO_REASON_SHOOTING] *= survey->weights->shooting / 2;
  return terms[LEGIO_REASON_OPPORTUNITY] + terms[LEGIO_REASON_SHOOTING];
}

static gboolean
holds_friend (const LegioSurvey *survey, int cell)
{
  const int other = legio_position_body_at (survey->position, cell);

  return other != LEGIO_NO_BODY && other != survey->own->body &&
         legio_body_side (survey->position, other) == survey->position->asked;
}

/* Those to the east and west. One that may yet move counts half. */
static double
count_abreast (const LegioSurvey *survey, int cell)
{
  const LegioBoard *board = survey->outlook->board;
  double abreast = 0;

  for (int direction = 0; direction < board->n_facings; direction += board->n_facings / 2)
    {
      const int next = legio_board_neighbour (board, cell, direction);

      if (holds_friend (survey, next))
        {
          const LegioBody *other =
              &survey->position->bodies[legio_position_body_at (survey->position, next)];

          abreast += other->march.crossed != 0 || other->contacts != 0 ? 1 : 0.5;
        }
    }
  return abreast;
}

static inline int
measure_way (const LegioSurvey *survey, int cell)
{
  return survey->distances[cell] != LEGIO_NO_WAY ? MAX (survey->distances[cell], survey->standoff)
                                                 : 0;
}

double
legio_survey_judge (const LegioSurvey *survey, int cell, double bar, LegioRating *rating)
{
  const double worth = survey->own->worth;
  const int to_go = measure_way (survey, cell);
  const int given_up = MAX (to_go - measure_way (survey, survey->own->cell), 0);
  double score = -survey->outlook->advance * worth * (to_go + survey->weights->retreat * given_up) /
                 LEGIO_POINT;

  /* Only terrain gives cover. */
  if (score + survey->most < bar &&
      survey->outlook->setup->cell_surfaces[cell] == LEGIO_OPEN_GROUND)
    return score;

  *rating = (LegioRating){ .terms[LEGIO_REASON_ADVANCE] = score };
  if (cell == survey->own->cell)
    rating->terms[LEGIO_REASON_NO_BETTER] = survey->weights->steadiness * worth;
  score += rating->terms[LEGIO_REASON_NO_BETTER] + judge_perils (survey, cell, rating);
  if (score + survey->most < bar)
    return score;

  rating->terms[LEGIO_REASON_LINE] = survey->weights->line * worth * count_abreast (survey, cell);
  return score + rating->terms[LEGIO_REASON_LINE] + judge_chances (survey, cell, rating);
}

static inline void
raise_aspect (LegioAspect *aspect, int facing, double size, int cause)
{
  if (size > aspect->scores[facing])
    {
      aspect->scores[facing] = size;
      aspect->causes[facing] = (gint16) cause;
    }
}

/* A bit for each direction from which an enemy could attack the cell. It comes round either way
 * from its own side, and friends, ground and the table's edge stand in its way. */
static guint
find_approaches (const LegioSurvey *survey, const LegioPowers *enemy, int cell)
{
  const LegioBoard *board = survey->outlook->board;
  const int circle = 360 * LEGIO_DEGREE;
  const int bearing = legio_outlook_bearing (survey->outlook, cell, 0, enemy->cell) + circle;
  const int nearest =
      legio_board_turn (board, (bearing * board->n_facings + circle / 2) / circle, 0);
  guint approaches = 0;

  for (int sense = -1; sense <= 1; sense += 2)
    for (int points = 0, left = enemy->charge - (int) LEGIO_POINT;
         points <= board->n_facings / 2 && left >= 0; points++)
      {
        const int direction = legio_board_turn (board, nearest, sense * points);
        const int next = legio_board_neighbour (board, cell, direction);
        const int turn =
            legio_board_points (board, enemy->facing, legio_board_opposite (board, direction));

        if (next == LEGIO_NO_CELL || holds_friend (survey, next) ||
            !legio_traits_can_enter (enemy->traits, survey->outlook->setup, next))
          left -= DETOUR;
        else if (legio_outlook_distance (survey->outlook, enemy->cell, next) +
                     ABS (turn) * enemy->traits->turning <=
                 left)
          approaches |= 1U << direction;
        else if (points > 0)
          break;
      }
  return approaches;
}

static void
judge_flanks (const LegioSurvey *survey, int cell, LegioAspect *aspect)
{
  const LegioBoard *board = survey->outlook->board;

  *aspect = (LegioAspect){ LEGIO_REASON_FLANK };
  for (const LegioPeril *peril = legio_outlook_perils (survey->outlook, cell);
       peril->enemy != LEGIO_NO_BODY; peril++)
    {
      const double threat = survey->threats[peril->enemy].flank;
      const guint approaches =
          peril->spare >= 0 && threat > 0
              ? find_approaches (survey, &survey->outlook->powers[peril->enemy], cell)
              : 0;

      for (int facing = 0; facing < board->n_facings && approaches != 0; facing++)
        if ((approaches & ~legio_board_front (board, facing)) != 0)
          raise_aspect (aspect, facing, threat, peril->enemy);
    }
  for (int facing = 0; facing < board->n_facings; facing++)
    aspect->scores[facing] *= -survey->weights->flank;
}

static void
judge_shots (const LegioSurvey *survey, int cell, LegioAspect *aspect)
{
  const LegioBoard *board = survey->outlook->board;
  const LegioTraits *traits = survey->own->traits;
  int sights = 0;

  *aspect = (LegioAspect){ LEGIO_REASON_SHOOTING };
  for (const Chance *shot = survey->shots;
       shot < survey->shots + survey->n_shots && sights < MOST_SIGHTS; shot++)
    {
      const int distance = legio_outlook_distance (survey->outlook, cell, shot->enemy->cell);
      const double score =
          survey->weights->shooting / 2 * shot->worths[2 * distance > traits->range];
      guint bettered = 0;

      for (int facing = 0; facing < board->n_facings && distance <= traits->range; facing++)
        if (score > aspect->scores[facing] &&
            legio_traits_cover (
                traits, legio_outlook_bearing (survey->outlook, cell, facing, shot->enemy->cell)))
          bettered |= 1U << facing;
      sights += bettered != 0;
      if (bettered != 0 && can_see (survey, cell, shot->enemy))
        for (; bettered != 0; bettered &= bettered - 1)
          raise_aspect (aspect, __builtin_ctz (bettered), score, shot->enemy->body);
    }

  if (sights == 0 || traits->overhead ||
      legio_setup_surface_at (survey->outlook->setup, cell)->height > 0)
    return;
  for (int facing = 0; facing < board->n_facings; facing++)
    if (holds_friend (survey, legio_board_neighbour (board, cell, facing)))
      aspect->scores[facing] = 0;
}

void
legio_survey_judge_aspects (const LegioSurvey *survey, int cell,
                            LegioAspect aspects[LEGIO_N_ASPECTS])
{
  const LegioBoard *board = survey->outlook->board;
  const guint ways = legio_distance_field_ways (
      survey->outlook->setup, survey->own->traits->slowness, survey->distances, cell);

  judge_flanks (survey, cell, &aspects[0]);
  judge_shots (survey, cell, &aspects[1]);
  aspects[2] = (LegioAspect){ LEGIO_REASON_HEADING };
  for (int facing = 0; facing < board->n_facings; facing++)
    aspects[2].scores[facing] = -survey->weights->heading * survey->own->worth *
                                legio_ways_count_points (board, ways, facing);
}

double
legio_survey_judge_aftermath (LegioSurvey *survey, int cell, int facing, int target)
{
  const Threat kept = survey->threats[target];
  LegioRating rating = { 0 };
  LegioAspect flanks;

  survey->threats[target] = (Threat){ 0 };
  judge_perils (survey, cell, &rating);
  judge_flanks (survey, cell, &flanks);
  survey->threats[target] = kept;
  return survey->weights->aftermath *
         (rating.terms[LEGIO_REASON_DANGER] + rating.terms[LEGIO_REASON_OUTNUMBERED] +
          flanks.scores[facing]);
}
