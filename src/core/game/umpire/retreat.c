/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/retreat.h"

#include "core/game/gait.h"
#include "core/game/reckoning.h"

/* The directions that lead one row nearer a side's edge are at most this many, side by side. */
#define MAX_HOMEWARD 3

/* An evasion may take one more cell, and has a bit for each in 64. */
G_STATIC_ASSERT (LEGIO_MAX_RETREAT < MIN (64, LEGIO_MAX_TABLE_ROWS));

typedef struct {
  LegioGait gait;
  const LegioBoard *board;
  int start;
  int first_direction;
  int n_directions;
  guint8 *depths; /* by cell: how many steps homeward can be made from it */
} Homeward;

static gboolean
is_free (const LegioPosition *position, int cell)
{
  return legio_position_body_at (position, cell) == LEGIO_NO_BODY;
}

/* The cell that a step enters, or LEGIO_NO_CELL if it cannot be made. */
static int
step_from (const LegioGait *gait, int cell, int direction)
{
  return legio_gait_check_way (gait, cell, direction) == LEGIO_ALLOWED
             ? legio_board_neighbour (&gait->position->setup->board, cell, direction)
             : LEGIO_NO_CELL;
}

/* Works from the side's edge to the body's row, so that each cell's successors are done. */
static void
find_depths (Homeward *homeward)
{
  const LegioGrid *grid = &homeward->board->grid;
  const int rows =
      legio_board_rows_from_edge (homeward->board, homeward->start, homeward->gait.side);

  for (int i = grid->columns; i < (rows + 1) * grid->columns; i++)
    {
      const int cell =
          homeward->gait.side == LEGIO_SIDE_NORTH ? i : homeward->board->n_cells - 1 - i;

      for (int way = 0; way < homeward->n_directions; way++)
        {
          const int next = step_from (&homeward->gait, cell, homeward->first_direction + way);

          if (next != LEGIO_NO_CELL)
            homeward->depths[cell] = MAX (homeward->depths[cell], homeward->depths[next] + 1);
        }
    }
}

/* How far a step strays: on squares from the last cell, and on hexes, where every step does, from
 * the start. Between equals, the one nearer the middle of the table is lower. */
static int
straying (const Homeward *homeward, int from, int to)
{
  const LegioBoard *board = homeward->board;
  const int line = board->cells[legio_board_is_hex (board) ? homeward->start : from].x;
  const int middle_twice = 2 * board->grid.columns - (legio_board_is_hex (board) ? 1 : 2);

  return ABS (board->cells[to].x - line) * 4 * LEGIO_MAX_TABLE_COLUMNS +
         ABS (2 * board->cells[to].x - middle_twice);
}

/* The straightest step after which the most of the `wanted` steps can still be made. */
static int
step_homeward (const Homeward *homeward, int cell, int wanted)
{
  const int needed = MIN (wanted, homeward->depths[cell]) - 1;
  int best = LEGIO_NO_CELL;

  for (int way = 0; way < homeward->n_directions; way++)
    {
      const int next = step_from (&homeward->gait, cell, homeward->first_direction + way);

      if (next != LEGIO_NO_CELL && homeward->depths[next] >= needed &&
          (best == LEGIO_NO_CELL ||
           straying (homeward, cell, next) < straying (homeward, cell, best)))
        best = next;
    }
  return best;
}

static void
find_way_home (const Homeward *homeward, int wanted, LegioWay *way)
{
  const LegioPosition *position = homeward->gait.position;
  int cell = homeward->start;

  while (homeward->depths[cell] > 0 &&
         (way->n_cells < wanted || (way->n_cells > 0 && !is_free (position, cell))))
    {
      cell = step_homeward (homeward, cell, MAX (wanted - way->n_cells, 1));
      way->cells[way->n_cells++] = cell;
    }
  while (way->n_cells > 0 && !is_free (position, way->cells[way->n_cells - 1]))
    way->n_cells--;
}

static gboolean
is_surrounded (const Homeward *homeward)
{
  for (int way = 0; way < homeward->n_directions && homeward->depths[homeward->start] == 0; way++)
    if (legio_gait_check_ground (&homeward->gait, homeward->start,
                                 homeward->first_direction + way) == LEGIO_ALLOWED)
      return TRUE;
  return FALSE;
}

static void
go_along (LegioUmpire *umpire, int body, int from, const LegioWay *way)
{
  for (int i = 0; i < way->n_cells; i++)
    legio_umpire_note_step (umpire, LEGIO_EVENT_FALL_BACK, body, i > 0 ? way->cells[i - 1] : from,
                            way->cells[i]);
  legio_umpire_stop (umpire, body, way->cells[way->n_cells - 1]);
}

/* Its General goes with it, over any ground. */
static void
retreat (LegioUmpire *umpire, int body, const LegioWay *way)
{
  LegioPosition *position = umpire->position;
  const LegioSide side = legio_body_side (position, body);
  const int from = position->bodies[body].cell;

  legio_position_disengage (position, body);
  position->bodies[body].fell_back = position->bodies[body].halted = TRUE;
  if (way->n_cells == 0)
    return;

  go_along (umpire, body, from, way);
  for (int general = legio_position_general_at (position, from, side); general != LEGIO_NO_BODY;
       general = legio_position_general_at (position, from, side))
    go_along (umpire, general, from, way);
}

void
legio_umpire_fall_back (LegioUmpire *umpire, int body, LegioFallBack result, LegioWay *way)
{
  LegioPosition *position = umpire->position;
  const LegioBoard *board = &umpire->setup->board;
  const LegioSide side = legio_body_side (position, body);
  const gint64 cells = (gint64) result.moves * legio_body_fall_back_cells (position, body);
  g_autofree guint8 *depths = g_new0 (guint8, board->n_cells);
  Homeward homeward = { .board = board,
                        .start = position->bodies[body].cell,
                        .first_direction = side == LEGIO_SIDE_SOUTH ? 1 : board->n_facings / 2 + 1,
                        .n_directions =
                            legio_board_is_hex (board) ? MAX_HOMEWARD - 1 : MAX_HOMEWARD,
                        .depths = depths };

  way->n_cells = 0;
  position->bodies[body].fresh_hits = 0;
  legio_gait_init (&homeward.gait, position, body);
  find_depths (&homeward);
  if (cells > 0 && is_surrounded (&homeward))
    {
      legio_umpire_note_plain (umpire, LEGIO_EVENT_SURRENDER, body);
      legio_umpire_destroy (umpire, body);
      return;
    }

  find_way_home (&homeward, (int) MIN (cells, LEGIO_MAX_RETREAT), way);
  legio_umpire_turn (umpire, body,
                     legio_board_face_edge (
                         board, way->n_cells > 0 ? way->cells[way->n_cells - 1] : homeward.start,
                         result.facing_away ? side : legio_side_other (side)));
  retreat (umpire, body, way);
}

typedef struct {
  LegioGait gait;
  int threat;                        /* the attacker's cell */
  int directions[LEGIO_MAX_FACINGS]; /* in the order in which they are tried */
} Evasion;

/* Straight away from the attacker first, and of two that are as straight, the more homeward. */
static void
order_directions (Evasion *evasion, int start)
{
  const LegioBoard *board = &evasion->gait.position->setup->board;
  const int away = legio_board_direction (board, evasion->threat, start);
  const int home = legio_board_face_edge (board, start, evasion->gait.side);
  const int sign = legio_board_points (board, away, home) >= 0 ? 1 : -1;

  for (int i = 0; i < board->n_facings; i++)
    evasion->directions[i] =
        legio_board_turn (board, away, (i + 1) / 2 * (i % 2 == 1 ? sign : -sign));
}

/* Depth-first search for `length` steps, each further from the attacker, that end in a free cell.
 */
static gboolean
search_evasion (const Evasion *evasion, int start, int length, LegioWay *way)
{
  const LegioPosition *position = evasion->gait.position;
  const LegioBoard *board = &position->setup->board;
  g_autofree guint64 *visited = g_new0 (guint64, board->n_cells); /* a bit for each depth */
  int tried[G_N_ELEMENTS (way->cells) + 1] = { 0 };
  int depth = 0;

  while (depth >= 0 && (depth < length || !is_free (position, way->cells[length - 1])))
    {
      const int cell = depth > 0 ? way->cells[depth - 1] : start;
      int next;

      if (depth == length || tried[depth] == board->n_facings)
        {
          depth--;
          continue;
        }

      next = step_from (&evasion->gait, cell, evasion->directions[tried[depth]++]);
      if (next == LEGIO_NO_CELL || (visited[next] >> depth & 1) != 0 ||
          legio_board_distance (board, evasion->threat, next) <=
              legio_board_distance (board, evasion->threat, cell))
        continue;

      visited[next] |= (guint64) 1 << depth;
      way->cells[depth++] = next;
      tried[depth] = 0;
    }
  way->n_cells = length;
  return depth == length;
}

gboolean
legio_body_find_evasion (const LegioPosition *position, int body, int attacker, LegioWay *way)
{
  const int start = position->bodies[body].cell;
  const int length = legio_body_fall_back_cells (position, body);
  Evasion evasion = { .threat = position->bodies[attacker].cell };

  if (length < 1 || length > LEGIO_MAX_RETREAT)
    return FALSE;

  legio_gait_init (&evasion.gait, position, body);
  order_directions (&evasion, start);
  return search_evasion (&evasion, start, length, way) ||
         search_evasion (&evasion, start, length + 1, way);
}

void
legio_umpire_evade (LegioUmpire *umpire, int body, const LegioWay *way)
{
  umpire->position->bodies[body].evaded = TRUE;
  retreat (umpire, body, way);
}
