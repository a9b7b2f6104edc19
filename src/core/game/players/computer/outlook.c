/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/outlook.h"

#include "core/game/aiming.h"
#include "core/game/players/distance-field.h"
#include "core/game/score.h"

#define CIRCLE (360 * LEGIO_DEGREE)

/* A lead of this many per cent is safe enough to wait for night on. */
#define SAFE_LEAD 15

LegioOutlook *
legio_outlook_new (const LegioSetup *setup, const LegioWeights *weights)
{
  LegioOutlook *outlook = g_new0 (LegioOutlook, 1);

  outlook->weights = weights;
  outlook->appraiser = legio_appraiser_new (setup);
  outlook->board = &setup->board;
  outlook->powers = g_new0 (LegioPowers, 2 * (gsize) setup->first_units[LEGIO_N_SIDES]);
  outlook->fields = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  outlook->bearings = g_new0 (int, 8 * (gsize) setup->board.n_cells);
  return outlook;
}

void
legio_outlook_free (LegioOutlook *outlook)
{
  legio_appraiser_free (outlook->appraiser);
  g_hash_table_unref (outlook->fields);
  g_free (outlook->powers);
  g_free (outlook->bearings);
  g_free (outlook);
}

static LegioPowers
read_powers (const LegioPosition *position, int body)
{
  const LegioBody *state = &position->bodies[body];
  LegioPowers powers = { .worth = legio_body_hit_worth (position, body) * state->hits };
  LegioGait gait;

  powers.points = powers.worth *
                  (double) position->setup->points[legio_body_side (position, body)] /
                  (100 * LEGIO_POINT);
  if (legio_body_profile (position, body)->commander)
    return powers;

  legio_gait_init (&gait, position, body);
  powers.turning = gait.turning;
  powers.impassable = gait.impassable;
  if (state->contacts != 0)
    return powers;

  if (gait.may_attack && !state->fell_back)
    powers.charge =
        gait.allowances[position->setup->cell_surfaces[state->cell]] + (int) LEGIO_POINT;
  if (legio_body_profile (position, body)->weapons->len > 0)
    {
      powers.range = (int) legio_body_read (position, body, LEGIO_GAME_RANGE).number;
      powers.overhead = legio_body_is_engine (position, body);
    }
  return powers;
}

static double
percentage_lost (const LegioPosition *position, LegioSide side)
{
  return 100.0 * (double) legio_position_loss (position, side) /
         (double) position->setup->points[side];
}

void
legio_outlook_update (LegioOutlook *outlook, const LegioPosition *position)
{
  const double lead = percentage_lost (position, legio_side_other (position->asked)) -
                      percentage_lost (position, position->asked);

  g_hash_table_remove_all (outlook->fields);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    LEGIO_FOREACH_BODY (body, position, side)
      outlook->powers[body] = read_powers (position, body);
  outlook->advance = outlook->weights->advance +
                     (lead < SAFE_LEAD ? outlook->weights->impatience * position->turn : 0);
}

const int *
legio_outlook_distances (LegioOutlook *outlook, const LegioGait *gait)
{
  return legio_distance_field_to_enemy (outlook->fields, gait);
}

int
legio_outlook_bearing (LegioOutlook *outlook, int from, int facing, int to)
{
  const LegioBoard *board = outlook->board;
  const int across = board->cells[to].x - board->cells[from].x + 2 * board->grid.columns;
  const int down =
      (board->cells[to].y - board->cells[from].y) / (legio_board_is_hex (board) ? 3 : 2) +
      board->grid.rows;
  int *known = &outlook->bearings[down * 4 * board->grid.columns + across];
  int bearing;

  if (*known == 0)
    *known = legio_board_bearing (board, from, 0, to) + CIRCLE;
  bearing = *known - CIRCLE - facing * (CIRCLE / board->n_facings);
  return bearing <= -CIRCLE / 2 ? bearing + CIRCLE : bearing;
}

int
legio_position_distance_to_enemy (const LegioPosition *position, int cell)
{
  const int enemy =
      legio_position_find_nearest (position, cell, legio_side_other (position->asked));

  return enemy != LEGIO_NO_BODY
             ? legio_board_distance (&position->setup->board, cell, position->bodies[enemy].cell)
             : 0;
}
