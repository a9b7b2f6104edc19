/* SPDX-License-Identifier: MIT */

#include "core/game/players/distance-field.h"

static inline int
measure_step (const LegioBoard *board, const int *slowness, guint surface, int direction)
{
  const int length = legio_board_step_length (board, direction);

  return slowness != NULL ? length * slowness[surface] / 100 : length;
}

/* A ring of the cells whose neighbours are to be looked at, each at most once. */
typedef struct {
  gint16 *cells;
  guint8 *holds; /* by cell */
  int size;
  int tail;
} Queue;

static inline void
enqueue (Queue *queue, int cell)
{
  if (queue->holds[cell])
    return;

  queue->holds[cell] = TRUE;
  queue->cells[queue->tail] = (gint16) cell;
  queue->tail = queue->tail + 1 < queue->size ? queue->tail + 1 : 0;
}

/* The Bellman–Ford method, which is all but breadth-first with steps so alike. */
void
legio_distance_field_spread (const LegioGait *gait, const int *slowness, int *distances)
{
  const LegioSetup *setup = gait->position->setup;
  const LegioBoard board = setup->board;
  const guint8 *surfaces = setup->cell_surfaces;
  g_autofree gint16 *ring = g_new (gint16, board.n_cells + 1);
  g_autofree guint8 *holds = g_new0 (guint8, board.n_cells);
  Queue queue = { ring, holds, board.n_cells + 1 };
  int steps[LEGIO_MAX_FACINGS][LEGIO_MAX_SURFACES];

  for (int direction = 0; direction < board.n_facings; direction++)
    for (guint i = 0; i < setup->n_surfaces; i++)
      steps[direction][i] = (gait->impassable >> i & 1) != 0
                                ? LEGIO_NO_WAY
                                : measure_step (&board, slowness, i, direction);
  for (int cell = 0; cell < board.n_cells; cell++)
    if (distances[cell] != LEGIO_NO_WAY)
      enqueue (&queue, cell);

  for (int head = 0; head != queue.tail; head = head + 1 < queue.size ? head + 1 : 0)
    {
      const int cell = ring[head];
      const int so_far = distances[cell];

      holds[cell] = FALSE;
      for (int direction = 0; direction < board.n_facings; direction++)
        {
          const int next = legio_board_neighbour (&board, cell, direction);

          if (next != LEGIO_NO_CELL &&
              so_far + steps[direction][surfaces[next]] < distances[next] &&
              (!legio_board_is_diagonal (&board, direction) ||
               legio_gait_check_ground (gait, cell, direction) == LEGIO_ALLOWED))
            {
              distances[next] = so_far + steps[direction][surfaces[next]];
              enqueue (&queue, next);
            }
        }
    }
}

void
legio_distance_field_aim (const LegioGait *gait, const int *slowness, const int *handicaps,
                          int *distances)
{
  const LegioPosition *position = gait->position;
  gboolean found = FALSE;

  for (int cell = 0; cell < position->setup->board.n_cells; cell++)
    distances[cell] = LEGIO_NO_WAY;
  for (int any = FALSE; any <= TRUE && !found; any++)
    LEGIO_FOREACH_BODY (enemy, position, legio_side_other (gait->side))
      if (!legio_body_profile (position, enemy)->commander &&
          (any || legio_gait_can_enter (gait, position->bodies[enemy].cell)))
        {
          distances[position->bodies[enemy].cell] = handicaps != NULL ? handicaps[enemy] : 0;
          found = TRUE;
        }
  legio_distance_field_spread (gait, slowness, distances);
}

guint
legio_distance_field_ways (const LegioSetup *setup, const int *slowness, const int *distances,
                           int cell)
{
  guint ways = 0;

  for (int direction = 0; direction < setup->board.n_facings; direction++)
    {
      const int next = legio_board_neighbour (&setup->board, cell, direction);

      if (next != LEGIO_NO_CELL &&
          distances[next] +
                  measure_step (&setup->board, slowness, setup->cell_surfaces[cell], direction) ==
              distances[cell])
        ways |= 1U << direction;
    }
  return ways;
}

int
legio_ways_count_points (const LegioBoard *board, guint ways, int facing)
{
  int points = 0;

  while (ways != 0 && ((ways >> legio_board_turn (board, facing, points) |
                        ways >> legio_board_turn (board, facing, -points)) &
                       1) == 0)
    points++;
  return points;
}

int *
legio_distance_field_new (const LegioBoard *board)
{
  int *distances = g_new (int, board->n_cells);

  for (int cell = 0; cell < board->n_cells; cell++)
    distances[cell] = LEGIO_NO_WAY;
  return distances;
}
