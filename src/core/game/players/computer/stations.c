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
  double footing[LEGIO_MAX_SURFACES]; /* the score for each surface */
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
    {
      const double degrees =
          (double) legio_stance_read (setup, LEGIO_GAME_TERRAIN_DISORDER, stance).number /
          LEGIO_POINT;

      survey->footing[stance.surface] = survey->outlook->weights->ground * survey->powers->worth *
                                        ((setup->surfaces[stance.surface].height > 0) - degrees);
    }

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

/* What the enemies around a cell add up to. */
typedef struct {
  double worst_threat;
  double chargers; /* their points */
  double best_gain;
  double best_shot;
  double shots_taken;
} Prospect;

static Prospect
weigh_enemies (const Survey *survey, int cell)
{
  Prospect prospect = { 0 };

  for (const Enemy *enemy = survey->enemies; enemy < survey->enemies + survey->n_enemies; enemy++)
    {
      const int distance = legio_board_distance (survey->outlook->board, cell, enemy->cell);

      if (can_charge (survey, enemy, cell, distance))
        {
          prospect.worst_threat = MAX (prospect.worst_threat, enemy->threat[0]);
          prospect.chargers += enemy->powers->points;
        }
      if (enemy->attackable && distance <= survey->powers->charge &&
          enemy->gain[1] > prospect.best_gain)
        {
          const gboolean flank =
              legio_outlook_is_off_front (survey->outlook, enemy->cell, enemy->facing, cell);

          prospect.best_gain = MAX (prospect.best_gain, enemy->gain[flank]);
        }
      if (distance <= survey->powers->range)
        prospect.best_shot = MAX (prospect.best_shot, enemy->shot_given);
      if (distance <= enemy->powers->range)
        prospect.shots_taken += enemy->shot_taken;
    }
  return prospect;
}

static double
score_progress (const Survey *survey, int cell)
{
  const int to_go = survey->distances[cell];

  return -survey->outlook->advance * survey->powers->worth *
         MAX (MIN (to_go, 100 * LEGIO_POINT), survey->standoff) / LEGIO_POINT;
}

/* Half of the best shot counts here, and the rest once it is known to be in arc and sight. */
static double
score_cell (const Survey *survey, int cell)
{
  const LegioWeights *weights = survey->outlook->weights;
  const LegioBoard *board = survey->outlook->board;
  const Prospect prospect = weigh_enemies (survey, cell);
  double support = survey->powers->points;
  int abreast = 0;

  for (const Friend *other = survey->friends; other < survey->friends + survey->n_friends; other++)
    {
      const int distance = legio_board_distance (board, cell, other->cell);

      support += distance <= SUPPORT ? other->points : 0;
      abreast += other->settled && distance == LEGIO_POINT &&
                 board->cells[other->cell].y == board->cells[cell].y;
    }

  return score_progress (survey, cell) +
         survey->footing[survey->gait->position->setup->cell_surfaces[cell]] +
         weights->line * survey->powers->worth * abreast +
         weights->opportunity * prospect.best_gain + weights->shooting * prospect.best_shot / 2 -
         weights->exposure * prospect.shots_taken - weights->danger * prospect.worst_threat -
         weights->outnumbered * survey->powers->worth * MAX (prospect.chargers - support / 2, 0) /
             (prospect.chargers + support + G_MINDOUBLE);
}

/* By facing: raises `exposed` to this enemy's threat to a flank, and `shots` to a shot at it. */
static void
weigh_facings (const Survey *survey, const Enemy *enemy, int cell, double *exposed, double *shots)
{
  const LegioPosition *position = survey->gait->position;
  const LegioBoard *board = survey->outlook->board;
  const int distance = legio_board_distance (board, cell, enemy->cell);
  const gboolean charges = can_charge (survey, enemy, cell, distance);
  int sight = survey->powers->overhead ? TRUE : -1;

  for (int facing = 0; facing < board->n_facings && (charges || distance <= survey->powers->range);
       facing++)
    {
      const int bearing = legio_outlook_bearing (survey->outlook, cell, facing, enemy->cell);

      if (charges && legio_outlook_is_off_front (survey->outlook, cell, facing, enemy->cell))
        exposed[facing] = MAX (exposed[facing], enemy->threat[1] - MAX (enemy->threat[0], 0));
      if (distance > survey->powers->range || enemy->shot_given <= shots[facing] ||
          ABS (bearing) * LEGIO_POINT > survey->arcs[bearing >= 0] * LEGIO_DEGREE)
        continue;

      if (sight < 0)
        sight = legio_position_has_sight (position, cell, enemy->cell);
      if (sight)
        shots[facing] = enemy->shot_given;
    }
}

static void
score_facings (const Survey *survey, int cell, double scores[LEGIO_MAX_FACINGS])
{
  const LegioWeights *weights = survey->outlook->weights;
  const LegioBoard *board = survey->outlook->board;
  double exposed[LEGIO_MAX_FACINGS] = { 0 };
  double shots[LEGIO_MAX_FACINGS] = { 0 };

  for (const Enemy *enemy = survey->enemies; enemy < survey->enemies + survey->n_enemies; enemy++)
    weigh_facings (survey, enemy, cell, exposed, shots);
  for (int facing = 0; facing < board->n_facings; facing++)
    {
      const int ahead = legio_position_body_at (survey->gait->position,
                                                legio_board_neighbour (board, cell, facing));
      const gboolean masked =
          ahead != LEGIO_NO_BODY && ahead != survey->gait->body && !survey->powers->overhead;

      scores[facing] = (masked ? 0 : weights->shooting * shots[facing] / 2) -
                       weights->flank * exposed[facing] -
                       weights->heading * survey->powers->worth *
                           legio_distance_field_points (board, survey->distances, cell, facing);
    }
}

typedef struct {
  int cell;
  double score;
  double facings[LEGIO_MAX_FACINGS];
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
      double score;
      int place = n;

      if (seen[cell] || !may_stop (reach, i))
        continue;

      seen[cell] = TRUE;
      score = score_cell (survey, cell);
      for (; place > 1 && finalists[place - 1].score < score; place--)
        finalists[place] = finalists[place - 1];
      finalists[place] = (Finalist){ cell, score };
      n = MIN (n + 1, N_FINALISTS);
    }
  return n;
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
  for (int i = 0; i < n_finalists; i++)
    score_facings (&survey, finalists[i].cell, finalists[i].facings);

  for (guint i = 0; i < reach->routes->len; i++)
    for (const Finalist *finalist = finalists; finalist < finalists + n_finalists; finalist++)
      {
        const LegioRoute *route = legio_reach_route (reach, i);

        if (finalist->cell == route->stride.cell && may_stop (reach, i) &&
            finalist->score + finalist->facings[route->stride.facing] > best.score)
          best = (LegioStation){ route, finalist->score + finalist->facings[route->stride.facing] };
      }
  best.standing = best.score - score_progress (&survey, best.route->stride.cell);
  return best;
}
