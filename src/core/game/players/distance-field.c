/* SPDX-License-Identifier: MIT */

#include "core/game/players/distance-field.h"

/* The Bellman–Ford method with a queue, which is all but breadth-first with steps so alike. */
void
legio_distance_field_spread (const LegioGait *gait, int *distances)
{
  const LegioBoard *board = &gait->position->setup->board;
  g_autofree int *queue = g_new (int, board->n_cells);
  g_autofree gboolean *queued = g_new0 (gboolean, board->n_cells);
  int n_queued = 0;

  for (int cell = 0; cell < board->n_cells; cell++)
    if (distances[cell] == 0)
      {
        queue[n_queued++] = cell;
        queued[cell] = TRUE;
      }

  for (int head = 0; n_queued > 0; head = (head + 1) % board->n_cells, n_queued--)
    {
      const int cell = queue[head];

      for (int direction = 0; direction < board->n_facings; direction++)
        {
          const int next = legio_board_neighbour (board, cell, direction);
          const int distance = distances[cell] + legio_board_step_length (board, direction);

          if (next == LEGIO_NO_CELL || distance >= distances[next] ||
              legio_gait_check_ground (gait, cell, direction) != LEGIO_ALLOWED)
            continue;

          distances[next] = distance;
          if (!queued[next])
            queue[(head + n_queued++) % board->n_cells] = next;
          queued[next] = TRUE;
        }
      queued[cell] = FALSE;
    }
}

int
legio_distance_field_points (const LegioBoard *board, const int *distances, int cell, int facing)
{
  int fewest = G_MAXINT;

  for (int direction = 0; direction < board->n_facings; direction++)
    {
      const int next = legio_board_neighbour (board, cell, direction);

      if (next != LEGIO_NO_CELL &&
          distances[next] + legio_board_step_length (board, direction) == distances[cell])
        fewest = MIN (fewest, ABS (legio_board_points (board, facing, direction)));
    }
  return fewest != G_MAXINT ? fewest : 0;
}

int *
legio_distance_field_new (const LegioBoard *board)
{
  int *distances = g_new (int, board->n_cells);

  for (int cell = 0; cell < board->n_cells; cell++)
    distances[cell] = LEGIO_NO_WAY;
  return distances;
}

const int *
legio_distance_field_to_enemy (GHashTable *known, const LegioGait *gait)
{
  const LegioPosition *position = gait->position;
  int *distances = g_hash_table_lookup (known, GUINT_TO_POINTER (gait->impassable));
  gboolean found = FALSE;

  if (distances != NULL)
    return distances;

  distances = legio_distance_field_new (&position->setup->board);
  for (int any = FALSE; any <= TRUE && !found; any++)
    LEGIO_FOREACH_BODY (enemy, position, legio_side_other (gait->side))
      if (!legio_body_profile (position, enemy)->commander &&
          (any || legio_gait_can_enter (gait, position->bodies[enemy].cell)))
        {
          distances[position->bodies[enemy].cell] = 0;
          found = TRUE;
        }
  legio_distance_field_spread (gait, distances);
  g_hash_table_insert (known, GUINT_TO_POINTER (gait->impassable), distances);
  return distances;
}
