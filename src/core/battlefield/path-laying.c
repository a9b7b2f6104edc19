/* SPDX-License-Identifier: MIT */

#include "core/battlefield/path-laying.h"

#include "core/battlefield/path-costs.h"
#include "core/battlefield/path-flaws.h"

/* A walk steers for a target point, which moves ahead of it along a randomly bending curve. */
#define TARGET_STRIDE (LEGIO_CELL_WIDTH / 4)
#define TARGET_LEAD (LEGIO_CELL_WIDTH * 6 / 5)

/* Angles are fixed-point, with this many units to a radian. */
#define RADIAN 256
#define MAX_START_ANGLE 130
#define MAX_BEND 30
#define MAX_BEND_CHANGE 24

/* After MIN_WALKS the search stops once the best penalty is under a threshold, which rises by one
 * every WALKS_PER_PENALTY walks. */
#define MIN_WALKS 24
#define MAX_WALKS 2000
#define MAX_SOUND_WALKS 150
#define WALKS_PER_PENALTY 6

/* How far outside its section a path may start. */
#define START_MARGIN 3

typedef struct {
  LegioPiece path;
  const LegioPiece *origin; /* what it started from */
  guint in_section;
  int penalty;
  LegioFixedVector target;
  LegioFixedVector heading; /* about TARGET_STRIDE long */
  int bend;
} Walk;

typedef struct {
  const LegioBattle *battle;
  const LegioGrid *grid;
  const LegioPiece *piece;
  const LegioSection *section;
  const LegioCell *through;
  gboolean soundly;
  gboolean from_afar; /* it starts as far off as its length allows, and heads for its section */
  GRand *rand;
  LegioPathCell *costs;
  LegioPiece *unplaced[LEGIO_MAX_SECTIONS]; /* of the same kind, and still to be laid */
  guint n_walks;

  LegioPiece best;
  int best_penalty;
  LegioPiece *successor;
} Search;

static LegioPathCell *
costs_at (const Search *search, LegioCell cell)
{
  return &search->costs[legio_grid_index (search->grid, cell)];
}

static LegioCell
tip_of (const Walk *walk)
{
  return walk->path.cells[walk->path.n_cells - 1];
}

static int
random_within (const Search *search, int limit)
{
  return g_rand_int_range (search->rand, -limit, limit + 1);
}

/* Minsky's circle algorithm: rotates by a small angle, in integers, keeping the length steady. */
static void
turn (LegioFixedVector *heading, int angle)
{
  heading->x -= heading->y * angle / RADIAN;
  heading->y += heading->x * angle / RADIAN;
}

static void
aim (const Search *search, Walk *walk, LegioFixedVector behind)
{
  const LegioFixedVector tip = legio_grid_centre (search->grid, tip_of (walk));
  const LegioFixedVector away = { tip.x - behind.x, tip.y - behind.y };
  const int length = MAX (ABS (away.x), ABS (away.y)) + MIN (ABS (away.x), ABS (away.y)) / 3;

  walk->target = tip;
  walk->heading = (LegioFixedVector){ TARGET_STRIDE, 0 };
  if (length > 0)
    walk->heading =
        (LegioFixedVector){ away.x * TARGET_STRIDE / length, away.y * TARGET_STRIDE / length };
  turn (&walk->heading, random_within (search, MAX_START_ANGLE));
}

static void
advance_target (const Search *search, Walk *walk, LegioCell tip)
{
  const LegioFixedVector centre = legio_grid_centre (search->grid, tip);
  const int bend = walk->bend * 3 / 4 + random_within (search, MAX_BEND_CHANGE);

  walk->bend = CLAMP (bend, -MAX_BEND, MAX_BEND);
  for (int strides = 0; strides < 8 && legio_distance_squared (centre, walk->target) <
                                           (gint64) TARGET_LEAD * TARGET_LEAD;
       strides++)
    {
      turn (&walk->heading, walk->bend);
      walk->target.x += walk->heading.x;
      walk->target.y += walk->heading.y;
    }
}

/* The walk is self-avoiding: the neighbours of each cell that it leaves are closed to it. This
 * closes one, and returns it unless it was closed already or is off the table. */
static const LegioPathCell *
close_cell (const Search *search, LegioCell cell)
{
  if (!legio_grid_contains (search->grid, cell) ||
      costs_at (search, cell)->closed_for == search->n_walks)
    return NULL;

  costs_at (search, cell)->closed_for = search->n_walks;
  return costs_at (search, cell);
}

static void
append_cell (const Search *search, Walk *walk, LegioCell cell)
{
  costs_at (search, cell)->closed_for = search->n_walks;
  walk->path.cells[walk->path.n_cells++] = cell;
  walk->in_section += legio_section_contains (search->section, cell);
}

/* The penalty for overlapping other paths, in a step from the walk's last cell to `next`. */
static int
overlap_penalty (const Search *search, const Walk *walk, int direction, const LegioPathCell *next)
{
  const LegioCell tip = tip_of (walk);
  const LegioPathCell *here = costs_at (search, tip);
  const int penalty = next->like ? LEGIO_PENALTY_OVERLAP : 0;
  int direction_in;

  if (!here->unlike)
    return penalty;

  direction_in =
      legio_grid_direction_towards (search->grid, tip, legio_piece_end (&walk->path, 1, 1));
  return direction_in >= 0 && !next->unlike &&
                 legio_path_cell_crosses (here, direction_in, direction)
             ? penalty
             : penalty + LEGIO_PENALTY_OVERLAP;
}

static gboolean
take_step (const Search *search, Walk *walk)
{
  const LegioCell tip = tip_of (walk);
  const int least_margin = legio_grid_margin (search->grid, tip) == 0 ? 1 : 0;
  gint64 least = G_MAXINT64;
  LegioCell chosen = tip;
  int chosen_penalty = 0;

  advance_target (search, walk, tip);
  for (int direction = 0; direction < legio_grid_n_directions (search->grid); direction++)
    {
      const LegioCell next = legio_grid_neighbour (search->grid, tip, direction);
      const LegioPathCell *there = close_cell (search, next);
      gint64 cost;
      int penalty;

      if (there == NULL || there->blocked || legio_grid_margin (search->grid, next) < least_margin)
        continue;

      penalty = overlap_penalty (search, walk, direction, there);
      cost = legio_distance_squared (legio_grid_centre (search->grid, next), walk->target) +
             (gint64) penalty * LEGIO_CELL_WIDTH * LEGIO_CELL_WIDTH;
      if (cost < least)
        {
          least = cost;
          chosen = next;
          chosen_penalty = penalty;
        }
    }
  if (least == G_MAXINT64)
    return FALSE;

  /* The two end cells are not penalized for lying beside other pieces, as they are meant to. */
  walk->penalty +=
      chosen_penalty + (walk->path.n_cells > 1 ? costs_at (search, tip)->pass_penalty : 0);
  append_cell (search, walk, chosen);
  return TRUE;
}

/* A piece whose section lies straight ahead of the walk, with room enough to be laid there. */
static LegioPiece *
find_successor (const Search *search, const Walk *walk)
{
  const LegioCell tip = tip_of (walk);
  const LegioCell behind = legio_piece_end (&walk->path, 1, 3);
  const LegioCell near = legio_grid_slide (search->grid, tip, behind, tip);
  const LegioCell far = legio_grid_slide (search->grid, near, behind, tip);

  if (legio_grid_margin (search->grid, far) < 1 || costs_at (search, tip)->pass_penalty > 0)
    return NULL;

  for (guint i = 0; i < search->battle->n_sections; i++)
    if (legio_section_contains (&search->battle->sections[i], near) &&
        legio_section_contains (&search->battle->sections[i], far))
      return search->unplaced[i];
  return NULL;
}

static int
detour_penalty (const Search *search, const Walk *walk)
{
  int least = G_MAXINT;

  for (guint i = 0; i < walk->path.n_cells; i++)
    {
      const LegioCell cell = walk->path.cells[i];
      const int steps =
          ABS (cell.column - search->through->column) + ABS (cell.row - search->through->row);

      least = MIN (least, steps);
    }
  return least * LEGIO_PENALTY_LOOP;
}

/* Keeps the walk as it stands, if it is the best yet. */
static void
keep_if_best (Search *search, const Walk *walk)
{
  const LegioTerrainKind *kind = search->piece->kind;
  const LegioPathCell *tip = costs_at (search, tip_of (walk));
  LegioPiece *successor = NULL;
  int penalty =
      walk->penalty + LEGIO_PENALTY_PER_CELL * ABS ((int) walk->path.n_cells - (int) kind->cells);

  if (walk->path.n_cells < kind->min_cells || walk->in_section < kind->section_cells)
    return;

  if (tip->anchored)
    penalty +=
        tip->anchor != NULL && tip->anchor == walk->origin ? LEGIO_PENALTY_LOOP : tip->end_penalty;
  else if (search->piece->n_cells > 0 || (walk->path.n_cells > kind->cells && !search->from_afar))
    return;
  else
    {
      successor = find_successor (search, walk);
      penalty += successor != NULL ? LEGIO_BONUS_CONTINUED : LEGIO_PENALTY_LOOSE_END;
    }

  if (tip->unlike)
    penalty += LEGIO_PENALTY_OVERLAP;
  if (search->through != NULL)
    penalty += detour_penalty (search, walk);
  if (penalty < search->best_penalty &&
      (!search->soundly || legio_path_find_shape_flaws (search->battle, &walk->path) == 0))
    {
      search->best = walk->path;
      search->best_penalty = penalty;
      search->successor = successor;
    }
}

static void
run_walk (Search *search, Walk *walk)
{
  while (walk->path.n_cells < search->piece->kind->max_cells && take_step (search, walk))
    {
      keep_if_best (search, walk);
      if (legio_grid_margin (search->grid, tip_of (walk)) == 0)
        break;
    }
}

static Search
begin_search (const LegioBattle *battle, const LegioPiece *piece, GRand *rand)
{
  return (Search){
    .battle = battle,
    .grid = &battle->grid,
    .piece = piece,
    .section = &battle->sections[piece->section],
    .rand = rand,
    .costs = legio_path_costs_new (battle, piece),
    .best_penalty = G_MAXINT,
  };
}

/* Counts another walk, unless there have been enough. */
static gboolean
needs_walk (Search *search, guint most)
{
  search->n_walks++;
  return search->n_walks <= MIN_WALKS ||
         (search->n_walks <= most &&
          search->best_penalty > (int) search->n_walks / WALKS_PER_PENALTY);
}

/* Returns LegioCell to pick a start from. Better ones are repeated, to weight the choice. */
static GArray *
list_starts (const Search *search, int margin)
{
  const LegioSection *section = search->section;
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (LegioCell));

  for (int row = -margin; row < section->rows + margin; row++)
    for (int column = -margin; column < section->columns + margin; column++)
      {
        const LegioCell cell = { section->corner.column + column, section->corner.row + row };
        const LegioPathCell *here;

        if (!legio_grid_contains (search->grid, cell))
          continue;
        here = costs_at (search, cell);
        if (!here->anchored || here->blocked || here->like)
          continue;

        for (int penalty = here->end_penalty; penalty <= LEGIO_PENALTY_EDGE_END; penalty += 2)
          g_array_append_val (starts, cell);
      }
  return starts;
}

/* A point on the far side of the cell from the middle of the section. */
static LegioFixedVector
away_from_section (const Search *search, LegioCell cell)
{
  const LegioSection *section = search->section;
  const LegioFixedVector here = legio_grid_centre (search->grid, cell);
  const LegioFixedVector middle =
      legio_grid_centre (search->grid, (LegioCell){ section->corner.column + section->columns / 2,
                                                    section->corner.row + section->rows / 2 });

  return (LegioFixedVector){ 2 * here.x - middle.x, 2 * here.y - middle.y };
}

static void
walk_from_anchors (Search *search)
{
  const LegioTerrainKind *kind = search->piece->kind;
  g_autoptr (GArray) starts = list_starts (
      search, search->from_afar ? (int) kind->max_cells - (int) kind->section_cells : START_MARGIN);
  const guint most = search->n_walks + (search->soundly ? MAX_SOUND_WALKS : MAX_WALKS);

  while (starts->len > 0 && needs_walk (search, most))
    {
      const LegioCell start =
          g_array_index (starts, LegioCell, g_rand_int_range (search->rand, 0, (int) starts->len));
      const LegioPathCell *here = costs_at (search, start);
      Walk walk = { .path = *search->piece, .origin = here->anchor, .penalty = here->end_penalty };

      append_cell (search, &walk, start);
      aim (search, &walk, search->from_afar ? away_from_section (search, start) : here->behind);
      run_walk (search, &walk);
    }
}

/* Only a large table has a section that touches no edge, and so may have no anchor near it. */
static gboolean
is_inland (const LegioGrid *grid, const LegioSection *section)
{
  const LegioCell last = { section->corner.column + section->columns - 1,
                           section->corner.row + section->rows - 1 };

  return legio_grid_margin (grid, section->corner) > 0 && legio_grid_margin (grid, last) > 0;
}

static gboolean
lay (const LegioBattle *battle, LegioPiece *piece, const LegioCell *through, gboolean soundly,
     GRand *rand, LegioPiece **successor)
{
  Search search = begin_search (battle, piece, rand);

  search.through = through;
  search.soundly = soundly;
  LEGIO_FOREACH (LegioPiece, other, battle->pieces)
    if (other != piece && other->kind == piece->kind && other->n_cells == 0)
      search.unplaced[other->section] = other;

  walk_from_anchors (&search);
  search.from_afar = search.best.n_cells == 0 && is_inland (search.grid, search.section);
  if (search.from_afar)
    walk_from_anchors (&search);

  g_free (search.costs);
  *successor = search.successor;
  if (search.best.n_cells > 0)
    *piece = search.best;
  return piece->n_cells > 0;
}

gboolean
legio_path_lay (const LegioBattle *battle, LegioPiece *piece, const LegioCell *through, GRand *rand,
                LegioPiece **successor)
{
  return lay (battle, piece, through, FALSE, rand, successor);
}

gboolean
legio_path_lay_soundly (const LegioBattle *battle, LegioPiece *piece, GRand *rand,
                        LegioPiece **successor)
{
  return lay (battle, piece, NULL, TRUE, rand, successor);
}

void
legio_path_extend (const LegioBattle *battle, LegioPiece *piece, int end, GRand *rand)
{
  Search search = begin_search (battle, piece, rand);

  /* A loose end is better than an overlap. */
  search.best_penalty = LEGIO_PENALTY_OVERLAP;
  while (needs_walk (&search, MAX_WALKS))
    {
      Walk walk = { .path = { piece->kind, piece->section, piece->roll } };

      for (guint i = 0; i < piece->n_cells; i++)
        {
          for (int side = 0; i > 0 && side < legio_grid_n_directions (search.grid); side++)
            close_cell (&search, legio_grid_neighbour (search.grid, tip_of (&walk), side));
          append_cell (&search, &walk, legio_piece_end (piece, 1 - end, i));
        }
      aim (&search, &walk, legio_grid_centre (&battle->grid, legio_piece_end (piece, end, 3)));
      run_walk (&search, &walk);
    }

  g_free (search.costs);
  if (search.best.n_cells > 0)
    *piece = search.best;
}
