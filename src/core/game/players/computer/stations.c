/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/stations.h"

#include "core/game/players/distance-field.h"
#include "core/game/sight.h"

/* Facings are compared only in this many of the best cells. */
#define N_FINALISTS 5

/* Friends within this distance count as support. */
#define SUPPORT (5 * LEGIO_POINT / 2)

/* An enemy that matters to the body, with what each could do to the other. */
typedef struct {
  int cell;
  int facing;
  const LegioPowers *powers;
  gboolean attackable;
  double threat[2]; /* its attack on the body's front, and on its flank */
  double gain[2];   /* the body's attack, likewise */
  double shot_taken;
  double shot_given;
} Enemy;

typedef struct {
  int cell;
  double points;
  gboolean settled; /* it has made its move */
} Friend;

typedef struct {
  LegioOutlook *outlook;
  const LegioGait *gait;
  const LegioPowers *powers;
  const int *distances;
  int standoff;                       /* it gains nothing by being nearer the enemy than this */
  double degrees[LEGIO_MAX_SURFACES]; /* of disorder, on each surface */
  LegioPoints arcs[2];                /* to the left and right */
  Enemy *enemies;
  int n_enemies;
  Friend *friends;
  int n_friends;
} Survey;

static void
add_enemy (Survey *survey, int enemy, int distance, int stride)
{
  const LegioPosition *position = survey->gait->position;
  LegioAppraiser *appraiser = survey->outlook->appraiser;
  const LegioPowers *powers = &survey->outlook->powers[enemy];
  const int body = survey->gait->body;
  const int nearest = distance - stride;
  Enemy found = { position->bodies[enemy].cell, position->bodies[enemy].facing, powers };

  if (nearest > MAX (MAX (powers->charge, powers->range),
                     MAX (survey->powers->charge, survey->powers->range)))
    return;

  found.attackable =
      nearest <= survey->powers->charge && legio_gait_can_enter (survey->gait, found.cell);
  for (int flank = 0; flank < 2; flank++)
    {
      if (nearest <= powers->charge)
        found.threat[flank] = legio_appraise_attack (appraiser, position, enemy, body, flank);
      if (found.attackable)
        found.gain[flank] = legio_appraise_attack (appraiser, position, body, enemy, flank);
    }
  if (nearest <= powers->range)
    found.shot_taken = legio_appraise_shot (appraiser, position, enemy, body);
  if (nearest <= survey->powers->range && position->bodies[enemy].contacts == 0)
    found.shot_given = legio_appraise_shot (appraiser, position, body, enemy);
  survey->enemies[survey->n_enemies++] = found;
}

static void
look_around (Survey *survey)
{
  const LegioPosition *position = survey->gait->position;
  const LegioStride start = legio_gait_start (survey->gait);
  const int stride = legio_gait_left (survey->gait, &start.march);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    LEGIO_FOREACH_BODY (other, position, side)
      {
        const LegioBody *state = &position->bodies[other];
        const int distance = legio_board_distance (survey->outlook->board, start.cell, state->cell);

        if (other == survey->gait->body || legio_body_profile (position, other)->commander)
          continue;
        if (side != survey->gait->side)
          add_enemy (survey, other, distance, stride);
        else if (distance <= stride + SUPPORT)
          survey->friends[survey->n_friends++] =
              (Friend){ state->cell, survey->outlook->powers[other].points,
                        state->march.crossed != 0 };
      }
}

static void
read_body (Survey *survey)
{
  const LegioPosition *position = survey->gait->position;
  const LegioSetup *setup = position->setup;
  const int body = survey->gait->body;
  const int nearest = legio_position_find_nearest (position, position->bodies[body].cell,
                                                   legio_side_other (survey->gait->side));
  LegioStance stance = legio_body_stance (position, body);

  for (stance.surface = 0; stance.surface < setup->n_surfaces; stance.surface++)
    survey->degrees[stance.surface] =
        (double) legio_stance_read (setup, LEGIO_GAME_TERRAIN_DISORDER, stance).number /
        LEGIO_POINT;

  survey->standoff = LEGIO_POINT;
  if (survey->powers->range == 0)
    return;

  survey->arcs[0] = legio_body_read (position, body, LEGIO_GAME_ARC_LEFT).number;
  survey->arcs[1] = legio_body_read (position, body, LEGIO_GAME_ARC_RIGHT).number;
  if (survey->powers->charge == 0 ||
      (nearest != LEGIO_NO_BODY &&
       legio_appraise_attack (survey->outlook->appraiser, position, body, nearest, FALSE) < 0))
    survey->standoff = survey->powers->range * 4 / 5;
}

static gboolean
can_charge (const Survey *survey, const Enemy *enemy, int cell, int distance)
{
  const LegioOutlook *outlook = survey->outlook;
  int bearing;

  if (distance > enemy->powers->charge ||
      (enemy->powers->impassable >> survey->gait->position->setup->cell_surfaces[cell] & 1) != 0)
    return FALSE;

  bearing = legio_outlook_bearing (survey->outlook, enemy->cell, enemy->facing, cell);
  return distance + ABS (bearing) * outlook->board->n_facings / (360 * LEGIO_DEGREE) *
                        enemy->powers->turning <=
         enemy->powers->charge;
}

/* A place's score, by its parts. Some are due to one enemy. */
typedef struct {
  double terms[LEGIO_N_TERMS];
  const Enemy *causes[LEGIO_N_TERMS];
} Verdict;

/* Only the greatest of each kind counts. */
static void
consider (Verdict *verdict, LegioReason term, double size, const Enemy *cause)
{
  if (size > verdict->terms[term])
    {
      verdict->terms[term] = size;
      verdict->causes[term] = cause;
    }
}

static double
add_up (const Verdict *verdict)
{
  double score = 0;

  for (int term = 0; term < LEGIO_N_TERMS; term++)
    score += verdict->terms[term];
  return score;
}

static Verdict
judge_cell (const Survey *survey, int cell)
{
  const LegioWeights *weights = survey->outlook->weights;
  const LegioBoard *board = survey->outlook->board;
  const LegioSetup *setup = survey->gait->position->setup;
  const double worth = survey->powers->worth;
  Verdict verdict = { 0 };
  double *terms = verdict.terms;
  double support = survey->powers->points;
  double chargers = 0;

  for (const Enemy *enemy = survey->enemies; enemy < survey->enemies + survey->n_enemies; enemy++)
    {
      const int distance = legio_board_distance (board, cell, enemy->cell);

      if (can_charge (survey, enemy, cell, distance))
        {
          consider (&verdict, LEGIO_REASON_DANGER, enemy->threat[0], enemy);
          chargers += enemy->powers->points;
        }
      if (enemy->attackable && distance <= survey->powers->charge)
        consider (&verdict, LEGIO_REASON_OPPORTUNITY,
                  enemy->gain[legio_outlook_is_off_front (survey->outlook, enemy->cell,
                                                          enemy->facing, cell)],
                  enemy);
      if (distance <= survey->powers->range)
        consider (&verdict, LEGIO_REASON_SHOOTING, enemy->shot_given, enemy);
      if (distance <= enemy->powers->range)
        terms[LEGIO_REASON_EXPOSURE] -= weights->exposure * enemy->shot_taken;
    }
  for (const Friend *other = survey->friends; other < survey->friends + survey->n_friends; other++)
    {
      const int distance = legio_board_distance (board, cell, other->cell);

      support += distance <= SUPPORT ? other->points : 0;
      if (other->settled && distance == LEGIO_POINT &&
          board->cells[other->cell].y == board->cells[cell].y)
        terms[LEGIO_REASON_LINE] += weights->line * worth;
    }

  terms[LEGIO_REASON_ADVANCE] =
      -survey->outlook->advance * worth *
      MAX (MIN (survey->distances[cell], 100 * LEGIO_POINT), survey->standoff) / LEGIO_POINT;
  terms[LEGIO_REASON_GROUND] =
      -weights->ground * worth * survey->degrees[setup->cell_surfaces[cell]];
  terms[LEGIO_REASON_HEIGHT] =
      weights->ground * worth * (legio_setup_surface_at (setup, cell)->height > 0);
  terms[LEGIO_REASON_OPPORTUNITY] *= weights->opportunity;
  terms[LEGIO_REASON_SHOOTING] *= weights->shooting / 2;
  terms[LEGIO_REASON_DANGER] *= -weights->danger;
  terms[LEGIO_REASON_OUTNUMBERED] = -weights->outnumbered * worth *
                                    MAX (chargers - support / 2, 0) /
                                    (chargers + support + G_MINDOUBLE);
  return verdict;
}

/* Half of the best shot counts for the cell, and the rest once it is known to be in arc and sight.
 */
static void
judge_facing (const Survey *survey, int cell, int facing, Verdict *verdict)
{
  const LegioPosition *position = survey->gait->position;
  const LegioWeights *weights = survey->outlook->weights;
  const LegioBoard *board = survey->outlook->board;
  const int ahead = legio_position_body_at (position, legio_board_neighbour (board, cell, facing));
  const gboolean masked =
      ahead != LEGIO_NO_BODY && ahead != survey->gait->body && !survey->powers->overhead;
  double shot = 0;

  for (const Enemy *enemy = survey->enemies; enemy < survey->enemies + survey->n_enemies; enemy++)
    {
      const int distance = legio_board_distance (board, cell, enemy->cell);
      const int bearing = legio_outlook_bearing (survey->outlook, cell, facing, enemy->cell);

      if (can_charge (survey, enemy, cell, distance) &&
          legio_outlook_is_off_front (survey->outlook, cell, facing, enemy->cell))
        consider (verdict, LEGIO_REASON_FLANK, enemy->threat[1] - MAX (enemy->threat[0], 0), enemy);
      if (!masked && distance <= survey->powers->range && enemy->shot_given > shot &&
          ABS (bearing) * LEGIO_POINT <= survey->arcs[bearing >= 0] * LEGIO_DEGREE &&
          (survey->powers->overhead || legio_position_has_sight (position, cell, enemy->cell)))
        {
          shot = enemy->shot_given;
          verdict->causes[LEGIO_REASON_SHOOTING] = enemy;
        }
    }
  verdict->terms[LEGIO_REASON_SHOOTING] += weights->shooting * shot / 2;
  verdict->terms[LEGIO_REASON_FLANK] *= -weights->flank;
  verdict->terms[LEGIO_REASON_HEADING] =
      -weights->heading * survey->powers->worth *
      legio_distance_field_points (board, survey->distances, cell, facing);
}

static Verdict
judge_route (const Survey *survey, const LegioRoute *route)
{
  Verdict verdict = judge_cell (survey, route->stride.cell);

  judge_facing (survey, route->stride.cell, route->stride.facing, &verdict);
  return verdict;
}

typedef struct {
  int cell;
  double score;
} Finalist;

static gboolean
may_stop (const LegioReach *reach, guint index)
{
  const LegioRoute *route = legio_reach_route (reach, index);

  return index == 0 || (route->refusal == LEGIO_ALLOWED && route->target == LEGIO_NO_BODY);
}

/* The body's own cell is always the first. Returns how many there are. */
static int
choose_finalists (const Survey *survey, const LegioReach *reach,
                  Finalist finalists[N_FINALISTS + 1])
{
  g_autofree guint8 *seen = g_new0 (guint8, survey->outlook->board->n_cells);
  int n = 0;

  for (guint i = 0; i < reach->routes->len; i++)
    {
      const int cell = legio_reach_route (reach, i)->stride.cell;
      Verdict verdict;
      double score;
      int place = n;

      if (seen[cell] || !may_stop (reach, i))
        continue;

      seen[cell] = TRUE;
      verdict = judge_cell (survey, cell);
      score = add_up (&verdict);
      for (; place > 1 && finalists[place - 1].score < score; place--)
        finalists[place] = finalists[place - 1];
      finalists[place] = (Finalist){ cell, score };
      n = MIN (n + 1, N_FINALISTS);
    }
  return n;
}

static void
explain (const Survey *survey, const LegioReach *reach, LegioStation *station)
{
  const Verdict chosen = judge_route (survey, station->route);
  const LegioRoute *rival = legio_reach_route (reach, 0);
  Verdict passed;
  double most = 0;

  for (guint i = 1; i < reach->routes->len && station->route == legio_reach_route (reach, 0); i++)
    if (may_stop (reach, i) && survey->distances[legio_reach_route (reach, i)->stride.cell] <
                                   survey->distances[rival->stride.cell])
      rival = legio_reach_route (reach, i);

  passed = judge_route (survey, rival);
  station->reason = LEGIO_REASON_NO_BETTER;
  station->other = LEGIO_NO_BODY;
  for (LegioReason term = 0; term < LEGIO_N_TERMS; term++)
    if (chosen.terms[term] - passed.terms[term] > most)
      {
        const Enemy *cause = (chosen.terms[term] > 0 ? &chosen : &passed)->causes[term];

        most = chosen.terms[term] - passed.terms[term];
        station->reason = term;
        station->other = cause != NULL
                             ? legio_position_body_at (survey->gait->position, cause->cell)
                             : LEGIO_NO_BODY;
      }
}

LegioStation
legio_find_station (LegioOutlook *outlook, const LegioReach *reach)
{
  const LegioGait *gait = &reach->gait;
  g_autofree Enemy *enemies = g_new (Enemy, gait->position->n_bodies);
  g_autofree Friend *friends = g_new (Friend, gait->position->n_bodies);
  Survey survey = { outlook,
                    gait,
                    &outlook->powers[gait->body],
                    legio_outlook_distances (outlook, gait),
                    .enemies = enemies,
                    .friends = friends };
  Finalist finalists[N_FINALISTS + 1];
  LegioStation best = { legio_reach_route (reach, 0), -G_MAXDOUBLE };
  int n_finalists;

  read_body (&survey);
  look_around (&survey);
  n_finalists = choose_finalists (&survey, reach, finalists);

  for (guint i = 0; i < reach->routes->len; i++)
    for (const Finalist *finalist = finalists; finalist < finalists + n_finalists; finalist++)
      if (finalist->cell == legio_reach_route (reach, i)->stride.cell && may_stop (reach, i))
        {
          const Verdict verdict = judge_route (&survey, legio_reach_route (reach, i));
          const double score = add_up (&verdict);

          if (score > best.score)
            best = (LegioStation){ legio_reach_route (reach, i), score,
                                   score - verdict.terms[LEGIO_REASON_ADVANCE] };
        }
  explain (&survey, reach, &best);
  return best;
}
