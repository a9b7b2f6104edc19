/* SPDX-License-Identifier: MIT */

#include "tests/support/battles.h"

#include "core/battlefield/cell-list.h"
#include "core/battlefield/counter-edit.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/drawing.h"
#include "core/battlefield/random-terrain.h"
#include "core/battlefield/typed-size.h"
#include "files/xml/battle-xml.h"
#include "tests/support/support.h"

LegioBattle *
legio_test_battle (const char *type, LegioGridShape shape, guint32 seed)
{
  const LegioRules *rules = legio_test_rules ();
  g_autoptr (GError) error = NULL;
  LegioBattle *battle = legio_battle_roll_table (
      rules, rules->terrain,
      &(LegioTableRoll){ legio_terrain_require_type (rules->terrain, type, NULL), shape, seed },
      &error);

  assert_no_error (error);
  return battle;
}

LegioBattle *
legio_test_sized_battle (const char *type, LegioGridShape shape, guint32 seed, const char *size,
                         const char *cell)
{
  const LegioTerrain *terrain = legio_test_rules ()->terrain;
  g_autoptr (GError) error = NULL;
  LegioTableSize read;
  const LegioTableRoll roll = { legio_terrain_require_type (terrain, type, NULL), shape, seed,
                                &read };
  LegioBattle *battle;

  assert_true (legio_table_size_parse (size, cell, terrain, &read, NULL));
  battle = legio_battle_roll_table (legio_test_rules (), terrain, &roll, &error);
  assert_no_error (error);
  return battle;
}

GArray *
legio_test_cells (const LegioBattle *battle, const char *names)
{
  GArray *cells = legio_cells_parse (names, &battle->grid, NULL);

  assert_non_null (cells);
  return cells;
}

LegioCell
legio_test_cell (const LegioBattle *battle, const char *name)
{
  g_autoptr (GArray) cells = legio_test_cells (battle, name);

  return g_array_index (cells, LegioCell, 0);
}

LegioBattle *
legio_test_draw (LegioBattle *battle, const char *kind, const char *cells)
{
  g_autoptr (LegioBattle) before = battle;
  g_autoptr (GArray) list = legio_test_cells (before, cells);
  g_autoptr (GError) error = NULL;
  LegioBattle *drawn =
      kind != NULL
          ? legio_battle_draw (before, legio_terrain_require_kind (before->terrain, kind, NULL),
                               list, &error)
          : legio_battle_erase (before, list, &error);

  assert_no_error (error);
  return drawn;
}

LegioBattle *
legio_test_battle_from_text (const char *xml, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));

  return legio_battle_from_xml (bytes, "test.xml",
                                legio_catalog_get_resolver (legio_test_catalog ()), error);
}

LegioBattle *
legio_test_table (const char *xml)
{
  g_autofree char *whole = g_strdup_printf (
      "<battle format='1' terrain='open' seed='1' grid='square' columns='24' rows='16'>"
      "<section column='0' row='0' columns='24' rows='16' roll='1'>%s</section></battle>",
      xml);
  g_autoptr (GError) error = NULL;
  LegioBattle *battle = legio_test_battle_from_text (whole, &error);

  assert_no_error (error);
  return battle;
}

LegioBattle *
legio_test_deploy (LegioBattle *battle, LegioSide side, const char *army_id)
{
  g_autoptr (LegioBattle) before = battle;
  g_autoptr (LegioRoster) roster = legio_test_roster (army_id);
  g_autoptr (GError) error = NULL;
  LegioBattle *deployed = legio_battle_deploy (before, side, roster, &error);

  assert_no_error (error);
  return deployed;
}

LegioBattle *
legio_test_move_counter (const LegioBattle *battle, LegioSide side, guint unit, LegioCell cell,
                         GError **error)
{
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (LegioCounterId));

  g_array_append_vals (chosen, &(LegioCounterId){ side, unit }, 1);
  return legio_battle_move_counters (
      battle, chosen, legio_deployment_counter (&battle->deployments[side], unit)->cell, cell,
      error);
}

LegioBattle *
legio_test_battle_of_two_armies (LegioGridShape shape, guint32 seed)
{
  return legio_test_deploy (legio_test_deploy (legio_test_battle ("town", shape, seed),
                                               LEGIO_SIDE_SOUTH, "early-republican-rome"),
                            LEGIO_SIDE_NORTH, "later-carthage");
}

char *
legio_test_battle_to_text (const LegioBattle *battle)
{
  g_autoptr (GBytes) bytes = legio_battle_to_xml (battle);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
