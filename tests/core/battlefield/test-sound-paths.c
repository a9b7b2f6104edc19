/* SPDX-License-Identifier: MIT */

/* Each flaw of a road or stream on a table drawn by hand, and then the tables that are rolled. */

#include "core/battlefield/path-flaws.h"
#include "core/battlefield/random-terrain.h"
#include "tests/support/battles.h"
#include "tests/support/support.h"

#include <stdlib.h>

static const char *const types[] = { "open", "hills", "desert", "marsh", "town", "woods" };

static int
sign_of (int number)
{
  return (number > 0) - (number < 0);
}

/* From a kind and the cells at its corners, such as "road A4 F4 F16". */
static void
add_piece (LegioBattle *battle, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  LegioPiece *piece = legio_battle_append_piece (
      battle, legio_terrain_require_kind (battle->terrain, words[0], NULL), 0, 1);

  for (char **word = words + 1; *word != NULL; word++)
    {
      const LegioCell corner = { **word - 'A', (int) strtol (*word + 1, NULL, 10) - 1 };

      if (piece->n_cells == 0)
        piece->cells[piece->n_cells++] = corner;
      for (LegioCell at = legio_piece_end (piece, 1, 0); !legio_cell_equal (at, corner);)
        {
          at.column += sign_of (corner.column - at.column);
          at.row += sign_of (corner.row - at.row);
          piece->cells[piece->n_cells++] = at;
        }
    }
}

static LegioFlaws
find_all_flaws (const LegioBattle *battle)
{
  g_autofree LegioFlaws *flaws = legio_battle_find_flaws (battle);
  LegioFlaws all = 0;

  for (guint i = 0; i < battle->pieces->len; i++)
    all |= flaws[i];
  return all;
}

static void
each_flaw_is_told_from_its_sound_neighbour (void **state)
{
  static const struct {
    const char *pieces;
    LegioFlaws flaws;
  } cases[] = {
    { "road A8 X8", 0 },
    { "road A8 F8 F6 H6 H8 X8", 0 },
    { "road A8 F8 F5 H5 H8 X8", LEGIO_FLAW_HOOK },
    { "road A4 J4 J6,road J7 J8 D8 D16", LEGIO_FLAW_HOOK },
    { "house J8 J9,road A8 I8", 0 },
    { "house J8 K8,road A7 L7 L8", LEGIO_FLAW_CURL },
    { "road D1 D4 P4 P1", 0 },
    { "road D1 D4 O4 O1", LEGIO_FLAW_HORSESHOE },
    { "road A3 F3 F2 K2 K3 X3", 0 },
    { "road A3 F3 F2 L2 L3 X3", LEGIO_FLAW_EDGE },
    { "road A8 X8,road A10 X10", 0 },
    { "road A8 X8,road A9 X9", LEGIO_FLAW_DOUBLED },
    { "road A8 X8,road J1 J16", 0 },
    { "stream A8 X8,stream J1 J16", LEGIO_FLAW_DOUBLED },
    { "stream A8 X8,road J1 J16", 0 },
    { "stream A8 X8,road J1 J8 K8 K16", LEGIO_FLAW_BRIDGE },
    { "road A8 L8", LEGIO_FLAW_STUB },
    { "road A8 X8,road F9 F16", 0 },
    { "road A8 X8,road F9 F11 P11 P9", LEGIO_FLAW_RING },
    { "hill C8 C9,marsh P8 P9,stream D8 O8", 0 },
    { "lake C8 C10,lake P8 P10,stream D8 O8", 0 },
    { "hill C8 C9,hill P8 P9,stream D8 O8", LEGIO_FLAW_NO_OUTFLOW },
    { "hill C8 C9,hill P8 P9,stream D8 O8,stream J9 J16", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioBattle) battle = legio_test_table ("");
      g_auto (GStrv) pieces = g_strsplit (cases[i].pieces, ",", -1);

      for (char **piece = pieces; *piece != NULL; piece++)
        add_piece (battle, *piece);
      if (find_all_flaws (battle) != cases[i].flaws)
        fail_msg ("%s has the flaws %#x", cases[i].pieces, find_all_flaws (battle));
    }
}

static void
rolled_tables_are_sound (void **state)
{
  for (gsize type = 0; type < G_N_ELEMENTS (types); type++)
    for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
      for (guint32 seed = 1; seed <= legio_test_samples (25, 300); seed++)
        {
          g_autoptr (LegioBattle) battle = legio_test_battle (types[type], shape, seed);

          if (find_all_flaws (battle) != 0)
            fail_msg ("%s, %s, seed %u has the flaws %#x", types[type], legio_grid_shape_ids[shape],
                      seed, find_all_flaws (battle));
        }
}

/* Its middle sections touch no edge, and may have no houses near them for a road to start from. */
static void
a_deep_table_has_room_for_every_path (void **state)
{
  const LegioTerrain *terrain = legio_test_rules ()->terrain;
  const LegioTableSize size = { LEGIO_INCHES, 144 * LEGIO_POINT, 108 * LEGIO_POINT,
                                3 * LEGIO_POINT };

  for (guint32 seed = 0; seed < legio_test_samples (12, 60); seed++)
    {
      const LegioTableRoll roll = { terrain->types->pdata[seed % 6], seed / 6 % 2, seed, &size };
      g_autoptr (LegioBattle) battle =
          legio_battle_roll_table (legio_test_rules (), terrain, &roll, NULL);

      assert_non_null (battle);
    }
}

/* Of the seeds from 1 to 100, release 1.0.0 gave a flaw to those with an x. The checksum is of the
 * files that it wrote for the others. */
static void
seeds_that_were_sound_keep_their_tables (void **state)
{
  /* clang-format off */
  static const struct {
    const char *type;
    LegioGridShape shape;
    const char *checksum;
    const char *seeds;
  } released[] = {
    { "open", LEGIO_GRID_SQUARE, "2ed846e32a8e7925170f799d1ee057f3",
      "xxx.xxxx.x.xx...x.x.xx...x.x......x.xx........xxx."
      "xx.......xx...x.x.x..x....x...xx.xx..x.xx.x..x...x" },
    { "open", LEGIO_GRID_HEX, "4a9afe4982e68651abf1bc214aba6b2f",
      "xx.xxx.x..xxx..xx..xxxx.xxx....x..x.x.x.x....x..x."
      "x.x.x..x..x.....x.x..x....xx........x..xxx.xx...x." },
    { "hills", LEGIO_GRID_SQUARE, "478d0b7a14ab4d5aba276a7cf913cabb",
      "xxxxxxx..x.xxxx.xx.xxxxxx.xxxxx...xx..x.xxxxxx.x.x"
      ".xxxx..xxx..xx..x...xx..xxx.xx.xxx.x...xx.xxxxx.x." },
    { "hills", LEGIO_GRID_HEX, "e49d5d4c51b0e51cfa7225fef60019eb",
      "x.xxxxx..x.xx.x.xx.x..xxxxx.x.xx..xx..x.xxxxxx.xxx"
      "xxx.xxxx..xxx..xx...xx.xx.xx.xxxx..x.x.xx.xxx.x.xx" },
    { "desert", LEGIO_GRID_SQUARE, "1365f96700060077425b67630507aef2",
      "x.xxxx..x.x.....x....xx.....xx.xx..x.x.....xx....x"
      "....x.....x...xx...x.......x.x.........xx....x..x." },
    { "desert", LEGIO_GRID_HEX, "1245067dcd6bc0d38e2e9c604a422aac",
      ".x..xxx.x......x...x..x.....xxx.x..x.xx.x......x.x"
      "x..x......x...x.x...xx...x..x........x.xx.......x." },
    { "marsh", LEGIO_GRID_SQUARE, "457bcbb3a1b5da2e25b360510eb8f3ec",
      "xx.xxxxxxxxxxx..xxxxxxxxx.xxx.xx.xxx.xxxxxxxxx.xxx"
      "xxxxxxxxxx.xxxxxxx.x..xxxxxxxxxxx.xxxxxxxxxx.xxxxx" },
    { "marsh", LEGIO_GRID_HEX, "a0431ce0f11848b494bbf30e282d135d",
      "xxxx.xxxxx..xxxxxx.x.xxxxxxxxxx.xxxx.xx.xxxxxx.xx."
      "xxx.xx.xxxxxxxxxxx.xxxxxx.xxxxxxxxxxxxx.xxxx...xxx" },
    { "town", LEGIO_GRID_SQUARE, "72555b66518e7e734ab26c9ce48c55ee",
      "x.xxxxx..xx.xxxxx....x.xxxxx.x.xx.xx.xxxxx...x.xxx"
      "xxx.xx.xxx.xxxxx..xxxx..xxxxx...xx.xxx.xxx.xxxx.xx" },
    { "town", LEGIO_GRID_HEX, "d14b5ed8024964bc9d27ce7ee3041e17",
      "xxxxxx.x..x.x..xxxxxx.x.xxxxxxxxxxxxxx.xxxxx.xx..x"
      ".xx.xxxxxxxxx.....xxxxx.xxxx..xxxxxx.xxxxxx..x.xxx" },
    { "woods", LEGIO_GRID_SQUARE, "fe8093c43d84f44c0c202d840c55860d",
      "xx.xxxx.x.xxxx..xx.x...xxxx.x..x..xx.x..x..xx...xx"
      "x.xxx..x.xx.x..x..xxxx...xxxxxx.xxx...xxx.xxx.x.x." },
    { "woods", LEGIO_GRID_HEX, "ab0dc13c33ebb92b9965fae44f9e4e12",
      "x.xxxx..x...xx.....xxxxxx...x.x...xx.xx.x.xxx..xx."
      "xxx.x......xx.x..x....xxxxx.xx....x...x.x.x..xx.x." },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (released); i++)
    {
      g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

      for (guint32 seed = 1; seed <= 100; seed++)
        if (released[i].seeds[seed - 1] != 'x')
          {
            g_autoptr (LegioBattle) battle =
                legio_test_battle (released[i].type, released[i].shape, seed);
            g_autofree char *xml = legio_test_battle_to_text (battle);

            g_checksum_update (checksum, (const guchar *) xml, -1);
          }
      assert_string_equal (g_checksum_get_string (checksum), released[i].checksum);
    }
}

static void
a_saved_table_with_a_flaw_opens_as_it_was (void **state)
{
  g_autoptr (LegioBattle) saved = legio_test_table ("");
  g_autoptr (LegioBattle) opened = NULL;
  g_autofree char *xml = NULL;

  add_piece (saved, "road D1 D4 H4 H1");
  xml = legio_test_battle_to_text (saved);
  opened = legio_test_battle_from_text (xml, NULL);
  assert_true (legio_battle_same_landscape (saved, opened));
  assert_true (find_all_flaws (opened) & LEGIO_FLAW_HORSESHOE);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_flaw_is_told_from_its_sound_neighbour),
    cmocka_unit_test (rolled_tables_are_sound),
    cmocka_unit_test (a_deep_table_has_room_for_every_path),
    cmocka_unit_test (seeds_that_were_sound_keep_their_tables),
    cmocka_unit_test (a_saved_table_with_a_flaw_opens_as_it_was),
  };

  return legio_test_run (tests);
}
