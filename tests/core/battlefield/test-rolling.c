/* SPDX-License-Identifier: MIT */

/* The generator against the terrain rules, which are written out again here. */

#include "core/battlefield/random-terrain.h"
#include "tests/support/battles.h"
#include "tests/support/support.h"

#include <stdlib.h>

#define SEEDS 2000

/* Nine degrees of freedom exceed this once in a hundred thousand fair trials. */
#define CHI_SQUARE_LIMIT 39.3

/* clang-format off */
static const struct {
  const char *id;
  guint counts[10];
  const char *kinds;
} types[] = {
  { "open", { 1, 1, 2, 2, 2, 3, 3, 3, 4, 4 }, "road house stream marsh woods woods woods hill hill hill" },
  { "hills", { 2, 3, 3, 3, 4, 4, 4, 5, 5, 6 }, "road house stream woods woods hill hill hill steep-hill steep-hill" },
  { "desert", { 2, 3, 3, 3, 4, 4, 4, 5, 5, 6 }, "road house sand sand oasis sand sand sand sand hill" },
  { "marsh", { 2, 3, 3, 3, 4, 4, 4, 5, 5, 6 }, "road stream stream lake lake marsh marsh marsh marsh woods" },
  { "town", { 2, 3, 3, 3, 4, 4, 4, 5, 5, 6 }, "road road house house house works works stream woods hill" },
  { "woods", { 2, 3, 3, 3, 4, 4, 4, 5, 5, 6 }, "road house stream lake woods woods woods woods woods hill" },
};
/* clang-format on */

typedef struct {
  guint section_rolls[10];
  guint piece_rolls[10];
  guint paths;
  guint held_at_both_ends;
  guint reached[18][24];
} Tally;

static gboolean
is (const LegioPiece *piece, const char *id)
{
  return g_str_equal (piece->kind->id, id);
}

static gboolean
is_path (const LegioPiece *piece)
{
  return is (piece, "road") || is (piece, "stream");
}

static gboolean
share_a_side (const LegioBattle *battle, LegioCell a, LegioCell b)
{
  const int down = abs (a.row - b.row);

  if (battle->grid.shape == LEGIO_GRID_SQUARE || down == 0)
    return abs (a.column - b.column) + down == 1;
  return down == 1 && abs (2 * (a.column - b.column) + a.row % 2 - b.row % 2) == 1;
}

static int
count_rows (const LegioBattle *battle)
{
  return battle->grid.shape == LEGIO_GRID_HEX ? 18 : 16;
}

static guint
quarter_of (const LegioBattle *battle, LegioCell cell)
{
  return cell.column / 12 + 2 * (cell.row / (count_rows (battle) / 2));
}

static gboolean
is_at_edge (const LegioBattle *battle, LegioCell cell)
{
  return cell.column == 0 || cell.column == 23 || cell.row == 0 ||
         cell.row == count_rows (battle) - 1;
}

static gboolean
is_anchored (const LegioBattle *battle, const LegioPiece *path, LegioCell end)
{
  LEGIO_FOREACH (const LegioPiece, other, battle->pieces)
    {
      const gboolean holds = is (path, "road") ? is (other, "house") || is (other, "road")
                                               : is (other, "lake") || is (other, "marsh") ||
                                                     is (other, "hill") || is (other, "stream");

      for (guint i = 0; holds && other != path && i < other->n_cells; i++)
        if (legio_cell_equal (other->cells[i], end) || share_a_side (battle, other->cells[i], end))
          return TRUE;
    }
  return is_at_edge (battle, end);
}

static void
check_path (const LegioBattle *battle, const LegioPiece *path, Tally *tally)
{
  const int ends = is_anchored (battle, path, path->cells[0]) +
                   is_anchored (battle, path, path->cells[path->n_cells - 1]);
  guint in_section = 0;

  assert_in_range (path->n_cells, 8, 24);
  for (guint i = 0; i < path->n_cells; i++)
    {
      assert_true (i == 0 || share_a_side (battle, path->cells[i - 1], path->cells[i]));
      assert_true (i == 0 || i + 1 == path->n_cells || !is_at_edge (battle, path->cells[i]));
      in_section += quarter_of (battle, path->cells[i]) == path->section;
    }
  assert_true (in_section >= 6);
  assert_true (ends >= 1);
  tally->paths++;
  tally->held_at_both_ends += ends == 2;
}

static void
check_area (const LegioBattle *battle, const LegioPiece *area, Tally *tally)
{
  guint joins = 0;

  assert_int_equal (area->n_cells, is (area, "sand") || is (area, "lake") ? 3 : 2);
  for (guint i = 0; i < area->n_cells; i++)
    {
      assert_int_equal (quarter_of (battle, area->cells[i]), area->section);
      tally->reached[area->cells[i].row][area->cells[i].column]++;
      for (guint j = 0; j < i; j++)
        joins += share_a_side (battle, area->cells[i], area->cells[j]);
    }
  assert_true (joins >= area->n_cells - 1);
}

static void
check_overlaps_and_bridges (const LegioBattle *battle)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  struct {
    guint areas;
    guint roads;
    guint streams;
  } cells[18 * 24] = { 0 };

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    for (const LegioCell *cell = piece->cells; cell < piece->cells + piece->n_cells; cell++)
      {
        assert_in_range (cell->column, 0, 23);
        assert_in_range (cell->row, 0, count_rows (battle) - 1);
        cells[cell->row * 24 + cell->column].areas += !is_path (piece);
        cells[cell->row * 24 + cell->column].roads += is (piece, "road");
        cells[cell->row * 24 + cell->column].streams += is (piece, "stream");
      }
  for (int i = 0; i < 24 * count_rows (battle); i++)
    {
      assert_true (cells[i].areas == 0 || cells[i].areas + cells[i].roads + cells[i].streams == 1);
      assert_int_equal (cell_kinds[i] != NULL && g_str_equal (cell_kinds[i]->id, "bridge"),
                        cells[i].roads > 0 && cells[i].streams > 0);
    }
}

static void
check_placing (const LegioBattle *battle, Tally *tally)
{
  check_overlaps_and_bridges (battle);
  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    (is_path (piece) ? check_path : check_area) (battle, piece, tally);
}

static void
check_dice (const LegioBattle *battle, const guint *counts, GStrv kinds, Tally *tally)
{
  guint pieces[4] = { 0 };

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    {
      assert_in_range (piece->roll, 1, 10);
      assert_string_equal (piece->kind->id, kinds[piece->roll - 1]);
      tally->piece_rolls[piece->roll - 1]++;
      pieces[piece->section]++;
    }
  for (guint i = 0; i < 4; i++)
    {
      assert_int_equal (pieces[i], counts[battle->sections[i].roll - 1]);
      tally->section_rolls[battle->sections[i].roll - 1]++;
    }
}

static void
assert_fair (const guint *faces)
{
  double expected = 0;
  double chi_square = 0;

  for (int i = 0; i < 10; i++)
    expected += faces[i] / 10.0;
  for (int i = 0; i < 10; i++)
    chi_square += (faces[i] - expected) * (faces[i] - expected) / expected;
  assert_true (chi_square < CHI_SQUARE_LIMIT);
}

static void
every_rule_holds_for_every_type_and_grid (void **state)
{
  const guint n_seeds = legio_test_samples (50, SEEDS);

  for (gsize type = 0; type < G_N_ELEMENTS (types); type++)
    for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
      {
        g_auto (GStrv) kinds = g_strsplit (types[type].kinds, " ", -1);
        Tally tally = { 0 };

        for (guint32 seed = 0; seed < n_seeds; seed++)
          {
            g_autoptr (LegioBattle) battle =
                legio_test_battle (types[type].id, shape, (2 * type + shape) * SEEDS + seed);

            check_dice (battle, types[type].counts, kinds, &tally);
            check_placing (battle, &tally);
          }
        assert_fair (tally.section_rolls);
        assert_fair (tally.piece_rolls);

        /* A few tables cannot be expected to cover every cell. */
        if (n_seeds < SEEDS)
          continue;
        assert_true (tally.paths > 0);
        assert_true (10 * tally.held_at_both_ends >= 9 * tally.paths);
        for (int i = 0; i < 24 * (shape == LEGIO_GRID_HEX ? 18 : 16); i++)
          assert_true (tally.reached[i / 24][i % 24] > 0);
      }
}

static void
six_roads_and_streams_in_each_section_finish (void **state)
{
  const LegioTerrain *terrain = legio_test_rules ()->terrain;
  Tally tally = { 0 };

  for (guint32 seed = 0; seed < legio_test_samples (6, 30); seed++)
    {
      LegioTerrainType tangle = { "tangle" };
      g_autoptr (LegioBattle) battle = NULL;

      /* All roads, half and half, or all streams. */
      for (guint face = 0; face < 10; face++)
        {
          tangle.counts[face] = 6;
          tangle.kinds[face] =
              legio_terrain_require_kind (terrain, face < seed % 3 * 5 ? "stream" : "road", NULL);
        }
      battle = legio_battle_roll_table (legio_test_rules (), terrain,
                                        &(LegioTableRoll){ &tangle, seed % 2, seed }, NULL);
      assert_non_null (battle);
      assert_int_equal (battle->pieces->len, 24);
      check_placing (battle, &tally);
    }
}

static void
one_section_is_rolled_again_while_the_others_stay (void **state)
{
  g_auto (GStrv) kinds = g_strsplit (types[4].kinds, " ", -1);
  Tally tally = { 0 };

  for (guint32 seed = 0; seed < legio_test_samples (40, 500); seed++)
    {
      g_autoptr (LegioBattle) before = legio_test_battle ("town", seed % 2, seed);
      g_autoptr (LegioBattle) after = legio_battle_reroll (before, seed / 2 % 4, NULL);

      check_dice (after, types[4].counts, kinds, &tally);
      check_placing (after, &tally);
      assert_false (legio_battle_same_landscape (before, after));
      LEGIO_FOREACH (const LegioPiece, piece, before->pieces)
        if (piece->section != seed / 2 % 4 && !is_path (piece))
          assert_memory_equal (legio_battle_piece_at (after, piece->cells[0])->cells, piece->cells,
                               piece->n_cells * sizeof (LegioCell));
    }
}

/* These can only record what the generator gave; the last has mended paths. If one changes, a seed
 * that a player wrote down no longer gives their table. */
static void
pinned_seeds_give_the_same_tables (void **state)
{
  static const struct {
    const char *type;
    LegioGridShape shape;
    guint32 seed;
    const char *checksum;
  } pins[] = {
    { "woods", LEGIO_GRID_SQUARE, 42, "3863d4f31d3213435cfcafbf7ec85b95" },
    { "town", LEGIO_GRID_HEX, 7, "6859f1af15d40fe3839b9dcb4827e8aa" },
    { "marsh", LEGIO_GRID_SQUARE, G_MAXUINT32, "7301d18e26d34f3117bfd093b5b7f419" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autoptr (LegioBattle) battle =
          legio_test_battle (pins[i].type, pins[i].shape, pins[i].seed);
      g_autofree char *xml = legio_test_battle_to_text (battle);
      g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, xml, -1);

      assert_string_equal (checksum, pins[i].checksum);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_rule_holds_for_every_type_and_grid),
    cmocka_unit_test (six_roads_and_streams_in_each_section_finish),
    cmocka_unit_test (one_section_is_rolled_again_while_the_others_stay),
    cmocka_unit_test (pinned_seeds_give_the_same_tables),
  };

  return legio_test_run (tests);
}
