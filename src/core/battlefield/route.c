/* SPDX-License-Identifier: MIT */

#include "core/battlefield/route.h"

#include "core/battlefield/route-chart.h"

/* A walk follows a lure, which drifts ahead of it along a gently winding line. */
#define LURE_STRIDE (LEGIO_CELL_WIDTH / 4)
#define LURE_LEAD (LEGIO_CELL_WIDTH * 6 / 5)

/* Turns are in parts of a radian. */
#define RADIAN 256
#define MAX_SETTING_OUT 130
#define MAX_BEND 30
#define MAX_BEND_CHANGE 24

/* The search goes on past its least number of walks while the best is poor, but grows less fussy.
 */
#define MIN_WALKS 24
#define MAX_WALKS 2000
#define WALKS_PER_FAULT 6

/* How far outside its section a path may start. */
#define REACH 3

typedef struct {
  LegioPiece path;
  const LegioPiece *origin; /* what it started from */
  guint in_section;
  int fault;
  LegioFixedVector lure;
  LegioFixedVector heading; /* about LURE_STRIDE long */
  int bend;
} Walk;

typedef struct {
  const LegioBattle *battle;
  const LegioGrid *grid;
  const LegioPiece *piece;
  const LegioSection *section;
  const LegioCell *through;
  GRand *rand;
  LegioChartCell *chart;
  LegioPiece *waiting[LEGIO_N_SECTIONS]; /* of the same kind, and still to be laid */
  guint n_walks;

  LegioPiece best;
  int best_fault;
  LegioPiece *successor;
} Search;

static LegioChartCell *
chart_at (const Search *search, LegioCell cell)
{
  return &search->chart[legio_grid_index (search->grid, cell)];
}

static int
random_within (const Search *search, int limit)
{
  return g_rand_int_range (search->rand, -limit, limit + 1);
}

/* Turning one part and then the other keeps the length steady, with no need for sines. */
static void
turn (LegioFixedVector *heading, int angle)
{
  heading->x -= heading->y * angle / RADIAN;
  heading->y += heading->x * angle / RADIAN;
}

static void
aim (const Search *search, Walk *walk, LegioFixedVector behind)
{
  const LegioFixedVector tip =
      legio_grid_centre (search->grid, legio_piece_end (&walk->path, 1, 0));
  const LegioFixedVector away = { tip.x - behind.x, tip.y - behind.y };
  const int roughly = MAX (ABS (away.x), ABS (away.y)) + MIN (ABS (away.x), ABS (away.y)) / 3;

  walk->lure = tip;
  walk->heading = (LegioFixedVector){ LURE_STRIDE, 0 };
  if (roughly > 0)
    walk->heading =
        (LegioFixedVector){ away.x * LURE_STRIDE / roughly, away.y * LURE_STRIDE / roughly };
  turn (&walk->heading, random_within (search, MAX_SETTING_OUT));
}

static void
advance_lure (const Search *search, Walk *walk, LegioCell tip)
{
  const LegioFixedVector centre = legio_grid_centre (search->grid, tip);
  const int bend = walk->bend * 3 / 4 + random_within (search, MAX_BEND_CHANGE);

  walk->bend = CLAMP (bend, -MAX_BEND, MAX_BEND);
  for (int strides = 0;
       strides < 8 && legio_distance_squared (centre, walk->lure) < (gint64) LURE_LEAD * LURE_LEAD;
       strides++)
    {
      turn (&walk->heading, walk->bend);
      walk->lure.x += walk->heading.x;
      walk->lure.y += walk->heading.y;
    }
}

/* A path never comes back beside itself, so each cell that it leaves closes those around it. */
static void
append_cell (const Search *search, Walk *walk, LegioCell cell)
{
  for (int direction = 0;
       walk->path.n_cells > 0 && direction < legio_grid_n_directions (search->grid); direction++)
    {
      const LegioCell next =
          legio_grid_neighbour (search->grid, legio_piece_end (&walk->path, 1, 0), direction);

      if (legio_grid_contains (search->grid, next))
        chart_at (search, next)->closed_for = search->n_walks;
    }

  chart_at (search, cell)->closed_for = search->n_walks;
  walk->path.cells[walk->path.n_cells++] = cell;
  walk->in_section += legio_section_contains (search->section, cell);
}

/* What it would cost to leave the walk's last cell by that side, for what else is on the two. */
static int
overlap_fault (const Search *search, const Walk *walk, int direction, const LegioChartCell *next)
{
  const LegioCell tip = legio_piece_end (&walk->path, 1, 0);
  const LegioChartCell *here = chart_at (search, tip);
  const int fault = next->like ? LEGIO_FAULT_OVERLAP : 0;
  int direction_in;

  if (!here->unlike)
    return fault;

  direction_in =
      legio_grid_direction_towards (search->grid, tip, legio_piece_end (&walk->path, 1, 1));
  return direction_in >= 0 && !next->unlike && legio_chart_crosses (here, direction_in, direction)
             ? fault
             : fault + LEGIO_FAULT_OVERLAP;
}

static gboolean
take_step (const Search *search, Walk *walk)
{
  const LegioCell tip = legio_piece_end (&walk->path, 1, 0);
  const int least_margin = legio_grid_margin (search->grid, tip) == 0 ? 1 : 0;
  gint64 least = G_MAXINT64;
  LegioCell chosen = tip;
  int chosen_fault = 0;

  advance_lure (search, walk, tip);
  for (int direction = 0; direction < legio_grid_n_directions (search->grid); direction++)
    {
      const LegioCell next = legio_grid_neighbour (search->grid, tip, direction);
      const LegioChartCell *there;
      gint64 cost;
      int fault;

      if (legio_grid_margin (search->grid, next) < least_margin)
        continue;
      there = chart_at (search, next);
      if (there->blocked || there->closed_for == search->n_walks)
        continue;

      fault = overlap_fault (search, walk, direction, there);
      cost = legio_distance_squared (legio_grid_centre (search->grid, next), walk->lure) +
             (gint64) fault * LEGIO_CELL_WIDTH * LEGIO_CELL_WIDTH;
      if (cost < least)
        {
          least = cost;
          chosen = next;
          chosen_fault = fault;
        }
    }
  if (least == G_MAXINT64)
    return FALSE;

  /* The two ends pay no toll: they are meant to lie beside things. */
  walk->fault += chosen_fault + (walk->path.n_cells > 1 ? chart_at (search, tip)->toll : 0);
  append_cell (search, walk, chosen);
  return TRUE;
}

/* A piece whose section lies straight ahead of the walk, with room enough to be laid there. */
static LegioPiece *
find_successor (const Search *search, const Walk *walk)
{
  const LegioCell tip = legio_piece_end (&walk->path, 1, 0);
  const LegioCell behind = legio_piece_end (&walk->path, 1, 3);
  const LegioCell near = legio_grid_slide (search->grid, tip, behind, tip);
  const LegioCell far = legio_grid_slide (search->grid, near, behind, tip);

  if (legio_grid_margin (search->grid, far) < 1 || chart_at (search, tip)->toll > 0)
    return NULL;

  for (guint i = 0; i < search->battle->n_sections; i++)
    if (legio_section_contains (&search->battle->sections[i], near) &&
        legio_section_contains (&search->battle->sections[i], far))
      return search->waiting[i];
  return NULL;
}

static int
detour_fault (const Search *search, const Walk *walk)
{
  int least = G_MAXINT;

  for (guint i = 0; i < walk->path.n_cells; i++)
    {
      const LegioCell cell = walk->path.cells[i];
      const int steps =
          ABS (cell.column - search->through->column) + ABS (cell.row - search->through->row);

      least = MIN (least, steps);
    }
  return least * LEGIO_FAULT_LOOP;
}

/* Keeps the walk as it stands, if it is the best yet. */
static void
consider (Search *search, const Walk *walk)
{
  const LegioTerrainKind *kind = search->piece->kind;
  const LegioChartCell *tip = chart_at (search, legio_piece_end (&walk->path, 1, 0));
  LegioPiece *successor = NULL;
  int fault =
      walk->fault + LEGIO_FAULT_PER_CELL * ABS ((int) walk->path.n_cells - (int) kind->cells);

  if (walk->path.n_cells < kind->min_cells || walk->in_section < kind->section_cells)
    return;

  if (tip->anchored)
    fault += tip->anchor != NULL && tip->anchor == walk->origin ? LEGIO_FAULT_LOOP : tip->end_fault;
  else if (search->piece->n_cells > 0 || walk->path.n_cells > kind->cells)
    return;
  else
    {
      successor = find_successor (search, walk);
      fault += successor != NULL ? LEGIO_MERIT_HANDING_ON : LEGIO_FAULT_LOOSE_END;
    }

  if (tip->unlike)
    fault += LEGIO_FAULT_OVERLAP;
  if (search->through != NULL)
    fault += detour_fault (search, walk);
  if (fault < search->best_fault)
    {
      search->best = walk->path;
      search->best_fault = fault;
      search->successor = successor;
    }
}

static void
walk_on (Search *search, Walk *walk)
{
  while (walk->path.n_cells < search->piece->kind->max_cells && take_step (search, walk))
    {
      consider (search, walk);
      if (legio_grid_margin (search->grid, legio_piece_end (&walk->path, 1, 0)) == 0)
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
    .chart = legio_chart_new (battle, piece),
    .best_fault = G_MAXINT,
  };
}

/* Counts another walk, unless there have been enough. */
static gboolean
needs_walk (Search *search, guint most)
{
  search->n_walks++;
  return search->n_walks <= MIN_WALKS ||
         (search->n_walks <= most && search->best_fault > (int) search->n_walks / WALKS_PER_FAULT);
}

/* Returns LegioCell, with the better places to start from in it several times over. */
static GArray *
list_starts (const Search *search)
{
  const LegioSection *section = search->section;
  GArray *starts = g_array_new (FALSE, FALSE, sizeof (LegioCell));

  for (int row = -REACH; row < section->rows + REACH; row++)
    for (int column = -REACH; column < section->columns + REACH; column++)
      {
        const LegioCell cell = { section->corner.column + column, section->corner.row + row };
        const LegioChartCell *here;

        if (!legio_grid_contains (search->grid, cell))
          continue;
        here = chart_at (search, cell);
        if (!here->anchored || here->blocked || here->like)
          continue;

        for (int fault = here->end_fault; fault <= LEGIO_FAULT_EDGE_END; fault += 2)
          g_array_append_val (starts, cell);
      }
  return starts;
}

gboolean
legio_route_lay (const LegioBattle *battle, LegioPiece *piece, const LegioCell *through,
                 GRand *rand, LegioPiece **successor)
{
  Search search = begin_search (battle, piece, rand);
  g_autoptr (GArray) starts = list_starts (&search);

  search.through = through;
  LEGIO_FOREACH (LegioPiece, other, battle->pieces)
    if (other != piece && other->kind == piece->kind && other->n_cells == 0)
      search.waiting[other->section] = other;

  while (starts->len > 0 && needs_walk (&search, MAX_WALKS))
    {
      const LegioCell start =
          g_array_index (starts, LegioCell, g_rand_int_range (rand, 0, (int) starts->len));
      const LegioChartCell *here = chart_at (&search, start);
      Walk walk = { .path = *piece, .origin = here->anchor, .fault = here->end_fault };

      append_cell (&search, &walk, start);
      aim (&search, &walk, here->behind);
      walk_on (&search, &walk);
    }

  g_free (search.chart);
  *successor = search.successor;
  if (search.best.n_cells > 0)
    *piece = search.best;
  return piece->n_cells > 0;
}

void
legio_route_extend (const LegioBattle *battle, LegioPiece *piece, int end, GRand *rand)
{
  Search search = begin_search (battle, piece, rand);

  /* A loose end is better than a tangle. */
  search.best_fault = LEGIO_FAULT_OVERLAP;
  while (needs_walk (&search, MAX_WALKS))
    {
      Walk walk = { .path = { piece->kind, piece->section, piece->roll } };

      for (guint i = 0; i < piece->n_cells; i++)
        append_cell (&search, &walk, legio_piece_end (piece, 1 - end, i));
      aim (&search, &walk, legio_grid_centre (&battle->grid, legio_piece_end (piece, end, 3)));
      walk_on (&search, &walk);
    }

  g_free (search.chart);
  if (search.best.n_cells > 0)
    *piece = search.best;
}
