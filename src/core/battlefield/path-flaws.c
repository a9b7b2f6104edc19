/* SPDX-License-Identifier: MIT */

#include "core/battlefield/path-flaws.h"

#include "core/battlefield/anchors.h"
#include "core/battlefield/path-costs.h"

/* A bend that wastes fewer steps than this only goes round an obstacle. */
#define MIN_HOOK_WASTE 5

/* How many cells in a row make each flaw. */
#define EDGE_RUN 7
#define DOUBLED_RUN 3

/* A path, with those that continue it either way, and the cells of the areas that it ends at. */
typedef struct {
  GArray *cells;
  guint first; /* the index of the path's own first cell */
  LegioAnchor ends[2];
} Course;

static int
count_steps (const LegioGrid *grid, LegioCell a, LegioCell b)
{
  const int down = ABS (a.row - b.row);
  const int half_cells_across = ABS (2 * (a.column - b.column) + (a.row & 1) - (b.row & 1));

  if (grid->shape == LEGIO_GRID_SQUARE)
    return down + ABS (a.column - b.column);
  return down + MAX (half_cells_across - down, 0) / 2;
}

static gboolean
is_area (const LegioPiece *piece)
{
  return piece != NULL && !legio_terrain_kind_is_path (piece->kind);
}

/* Which end of the anchor's piece carries straight on from `path`, or -1 if neither does. */
static int
find_joined_end (const LegioBattle *battle, const LegioPiece *path, LegioAnchor anchor)
{
  for (int end = 0; anchor.piece != NULL && !is_area (anchor.piece) && end < 2; end++)
    if (legio_cell_equal (legio_piece_end (anchor.piece, end, 0), anchor.cell))
      {
        const LegioAnchor back = legio_battle_find_anchor (battle, anchor.piece, end);

        if (!back.found || back.piece == path)
          return end;
      }
  return -1;
}

static void
add_to_course (Course *course, int end, LegioCell cell)
{
  g_array_insert_val (course->cells, end == 0 ? 0 : course->cells->len, cell);
  course->first += end == 0;
}

static void
follow_course (Course *course, const LegioBattle *battle, const LegioPiece *path, int end)
{
  LegioAnchor anchor = legio_battle_find_anchor (battle, path, end);
  const LegioPiece *last = path;

  /* The count stops a ring. */
  for (guint n_joined = 0; n_joined < battle->pieces->len && anchor.piece != path; n_joined++)
    {
      const int joined_end = find_joined_end (battle, last, anchor);

      if (joined_end < 0)
        break;
      last = anchor.piece;
      for (guint i = 0; i < last->n_cells; i++)
        add_to_course (course, end, legio_piece_end (last, joined_end, i));
      anchor = legio_battle_find_anchor (battle, last, 1 - joined_end);
    }

  if (is_area (anchor.piece))
    add_to_course (course, end, anchor.cell);
  course->ends[end] = anchor;
}

static gboolean
has_hook (const LegioGrid *grid, const Course *course, const LegioPiece *path)
{
  const LegioCell *cells = (const LegioCell *) course->cells->data;

  for (guint from = 0; from < course->first + path->n_cells; from++)
    for (guint to = MAX (from + MIN_HOOK_WASTE, course->first); to < course->cells->len; to++)
      {
        const int direct = count_steps (grid, cells[from], cells[to]);
        const int waste = (int) (to - from) - direct;

        if (waste > direct && waste >= MIN_HOOK_WASTE)
          return TRUE;
      }
  return FALSE;
}

static gboolean
is_horseshoe (const LegioGrid *grid, const Course *course, const LegioPiece *path)
{
  const LegioCell a = g_array_index (course->cells, LegioCell, 0);
  const LegioCell b = g_array_index (course->cells, LegioCell, course->cells->len - 1);

  if (course->ends[0].piece != NULL || course->ends[1].piece != NULL ||
      count_steps (grid, a, b) >= (int) path->kind->cells)
    return FALSE;
  return (a.column == b.column && (a.column == 0 || a.column == grid->columns - 1)) ||
         (a.row == b.row && (a.row == 0 || a.row == grid->rows - 1));
}

/* The fewest steps from the cell to one of the piece's, leaving out `skipped` at either end. */
static int
count_steps_to (const LegioGrid *grid, LegioCell cell, const LegioPiece *piece, guint skipped)
{
  int least = G_MAXINT;

  for (guint i = skipped; i + skipped < piece->n_cells; i++)
    {
      const int steps = count_steps (grid, cell, piece->cells[i]);

      least = MIN (least, steps);
    }
  return least;
}

/* A path that runs straight past an area of two cells touches it with two squares or three hexes.
 */
static gboolean
curls (const LegioBattle *battle, const LegioPiece *path, int end)
{
  const LegioPiece *area = legio_battle_find_anchor (battle, path, end).piece;

  for (guint i = legio_grid_n_directions (&battle->grid) / 2; is_area (area) && i < path->n_cells;
       i++)
    if (count_steps_to (&battle->grid, legio_piece_end (path, end, i), area, 0) <= 1)
      return TRUE;
  return FALSE;
}

static gboolean
runs_along_edge (const LegioGrid *grid, const LegioPiece *path)
{
  guint run = 0;

  for (guint i = 0; i < path->n_cells && run < EDGE_RUN; i++)
    run = legio_grid_margin (grid, path->cells[i]) <= 1 ? run + 1 : 0;
  return run == EDGE_RUN;
}

LegioFlaws
legio_path_find_shape_flaws (const LegioBattle *battle, const LegioPiece *path)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (LegioCell));
  Course course = { g_array_append_vals (cells, path->cells, path->n_cells) };

  follow_course (&course, battle, path, 0);
  follow_course (&course, battle, path, 1);
  return (has_hook (&battle->grid, &course, path) ? LEGIO_FLAW_HOOK : 0) |
         (curls (battle, path, 0) || curls (battle, path, 1) ? LEGIO_FLAW_CURL : 0) |
         (is_horseshoe (&battle->grid, &course, path) ? LEGIO_FLAW_HORSESHOE : 0) |
         (runs_along_edge (&battle->grid, path) ? LEGIO_FLAW_EDGE : 0);
}

/* Whether the two cross in a cell that they share, given its index in each. */
static gboolean
cross_at (const LegioGrid *grid, const LegioPiece *path, guint i, const LegioPiece *other, guint j)
{
  const LegioCell cell = path->cells[i];
  int directions[4];

  if (i == 0 || j == 0 || i + 1 == path->n_cells || j + 1 == other->n_cells)
    return FALSE;

  for (guint side = 0; side < 2; side++)
    {
      directions[side] = legio_grid_direction_towards (grid, cell, path->cells[i - 1 + 2 * side]);
      directions[2 + side] =
          legio_grid_direction_towards (grid, cell, other->cells[j - 1 + 2 * side]);
      if (directions[side] < 0 || directions[2 + side] < 0)
        return FALSE;
    }
  return legio_path_cell_crosses (
      &(LegioPathCell){ .unlike_exits = 1U << directions[2] | 1U << directions[3] }, directions[0],
      directions[1]);
}

/* Roads may cross anything, but streams do not cross each other. */
static LegioFlaws
find_pair_flaws (const LegioGrid *grid, const LegioPiece *path, const LegioPiece *other)
{
  const gboolean alike = path->kind->layout == other->kind->layout;
  const gboolean may_cross = !alike || path->kind->layout == LEGIO_TERRAIN_ROAD;
  guint run = 0;

  if (count_steps_to (grid, path->cells[path->n_cells / 2], other, 0) > (int) path->n_cells / 2 + 1)
    return 0;

  for (guint i = 0; i < path->n_cells; i++)
    {
      for (guint j = 0; j < other->n_cells; j++)
        if (legio_cell_equal (path->cells[i], other->cells[j]) &&
            !(may_cross && cross_at (grid, path, i, other, j)))
          return alike ? LEGIO_FLAW_DOUBLED : LEGIO_FLAW_BRIDGE;

      run = alike && count_steps_to (grid, path->cells[i], other, 1) == 1 ? run + 1 : 0;
      if (run == DOUBLED_RUN)
        return LEGIO_FLAW_DOUBLED;
    }
  return 0;
}

/* A piece in the graph whose links run from each path to the pieces that it ends at. */
typedef struct {
  int links[2];  /* indices of pieces, or -1 */
  guint n_links; /* to it and from it */
  guint system;  /* the lowest index of the paths that are linked to it by paths */
  gboolean leaves_table;
} Node;

static gboolean
is_laid_path (const LegioPiece *piece)
{
  return legio_terrain_kind_is_path (piece->kind) && piece->n_cells > 0;
}

static void
merge_systems (Node *nodes, guint n_nodes, guint a, guint b)
{
  for (guint i = 0; i < n_nodes; i++)
    if (nodes[i].system == MAX (a, b))
      nodes[i].system = MIN (a, b);
}

/* Two paths that meet end to end have one link between them. */
static void
link_end (const LegioBattle *battle, Node *nodes, guint index, int end, LegioAnchor anchor)
{
  const LegioPiece *path = battle->pieces->pdata[index];
  guint other;

  nodes[index].leaves_table |= anchor.found && anchor.piece == NULL;
  if (!g_ptr_array_find (battle->pieces, anchor.piece, &other))
    return;

  for (int far = 0; other < index && far < 2; far++)
    if (nodes[other].links[far] == (int) index &&
        count_steps (&battle->grid, legio_piece_end (path, end, 0),
                     legio_piece_end (anchor.piece, far, 0)) <= 1)
      return;

  nodes[index].links[end] = (int) other;
  nodes[index].n_links++;
  nodes[other].n_links++;
  if (!is_area (anchor.piece))
    merge_systems (nodes, battle->pieces->len, nodes[index].system, nodes[other].system);
}

/* Water flows off the table, into a lake, or from one kind of ground to another. */
static gboolean
has_outflow (const LegioBattle *battle, const Node *nodes, guint system)
{
  const LegioTerrainKind *ground = NULL;

  for (guint i = 0; i < battle->pieces->len; i++)
    for (int end = 0; nodes[i].system == system && end < 2; end++)
      {
        const LegioPiece *anchor =
            nodes[i].links[end] >= 0 ? battle->pieces->pdata[nodes[i].links[end]] : NULL;

        if (nodes[i].leaves_table)
          return TRUE;
        if (!is_area (anchor))
          continue;
        if (anchor->kind->impassable || (ground != NULL && ground != anchor->kind))
          return TRUE;
        ground = anchor->kind;
      }
  return FALSE;
}

/* Cuts off every piece that hangs by one link, until only rings are left. */
static void
prune (Node *nodes, guint n_nodes)
{
  for (gboolean pruned = TRUE; pruned;)
    {
      pruned = FALSE;
      for (Node *node = nodes; node < nodes + n_nodes; node++)
        for (int *link = node->links; link < node->links + 2; link++)
          if (*link >= 0 && (node->n_links == 1 || nodes[*link].n_links == 1))
            {
              node->n_links--;
              nodes[*link].n_links--;
              *link = -1;
              pruned = TRUE;
            }
    }
}

static void
add_network_flaws (const LegioBattle *battle, LegioFlaws *flaws)
{
  const LegioPiece *const *pieces = (const LegioPiece *const *) battle->pieces->pdata;
  const guint n_pieces = battle->pieces->len;
  g_autofree Node *nodes = g_new (Node, n_pieces);

  for (guint i = 0; i < n_pieces; i++)
    nodes[i] = (Node){ .links = { -1, -1 }, .system = i };
  for (guint i = 0; i < n_pieces; i++)
    for (int end = 0; is_laid_path (pieces[i]) && end < 2; end++)
      {
        const LegioAnchor anchor = legio_battle_find_anchor (battle, pieces[i], end);

        flaws[i] |= anchor.found ? 0 : LEGIO_FLAW_STUB;
        link_end (battle, nodes, i, end, anchor);
      }

  for (guint i = 0; i < n_pieces; i++)
    if (is_laid_path (pieces[i]) && pieces[i]->kind->layout == LEGIO_TERRAIN_STREAM &&
        !has_outflow (battle, nodes, nodes[i].system))
      flaws[i] |= LEGIO_FLAW_NO_OUTFLOW;

  prune (nodes, n_pieces);
  for (guint i = 0; i < n_pieces; i++)
    if (is_laid_path (pieces[i]) && nodes[i].n_links > 0)
      flaws[i] |= LEGIO_FLAW_RING;
}

LegioFlaws *
legio_battle_find_flaws (const LegioBattle *battle)
{
  LegioFlaws *flaws = g_new0 (LegioFlaws, battle->pieces->len);

  for (guint i = 0; i < battle->pieces->len; i++)
    {
      const LegioPiece *path = battle->pieces->pdata[i];

      if (!is_laid_path (path))
        continue;
      flaws[i] = legio_path_find_shape_flaws (battle, path);
      LEGIO_FOREACH (const LegioPiece, other, battle->pieces)
        if (other != path && is_laid_path (other))
          flaws[i] |= find_pair_flaws (&battle->grid, path, other);
    }
  add_network_flaws (battle, flaws);
  return flaws;
}
