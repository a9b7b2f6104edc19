/* SPDX-License-Identifier: MIT */

#include "tests/support/app/games.h"

#include "app/base/settings.h"
#include "app/game/game-page.h"
#include "core/battlefield/deploy.h"
#include "files/document/game-document.h"
#include "tests/support/app/driver.h"
#include "tests/support/battles.h"

void
legio_test_save_game (const LegioBattle *battle, const LegioSeating *seating, const char *path)
{
  g_autoptr (LegioGame) game = legio_game_new (battle, NULL, seating, 1, NULL);
  g_autoptr (LegioDocument) document = legio_document_new_game (game, legio_test_catalog ());
  g_autoptr (GBytes) xml = document->kind->write_xml (document);

  assert_true (g_file_set_contents (path, g_bytes_get_data (xml, NULL),
                                    (gssize) g_bytes_get_size (xml), NULL));
}

void
legio_drive_open_game (const LegioBattle *battle, const LegioSeating *seating)
{
  legio_test_save_game (battle, seating, "a.game.xml");
  legio_drive_open ("a.game.xml");
  legio_drive_find_type (NULL, LEGIO_TYPE_GAME_PAGE);
  legio_drive_settle ();
}

void
legio_drive_open_standard_game (const LegioSeating *seating)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_SQUARE, 7);

  legio_drive_open_game (battle, seating);
}

static void
field (LegioBattle *battle, LegioSide side, const char *units)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (battle->rules);
  g_auto (GStrv) each = g_strsplit (units, "; ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    legio_test_add (roster, 1, strchr (each[i], ' ') + 1);
  assert_true (legio_battle_set_roster (battle, side, roster, NULL));
  for (guint i = 0; each[i] != NULL; i++)
    legio_deployment_counter (&battle->deployments[side], i)->cell =
        (LegioCell){ each[i][0] - 'A', (int) g_ascii_strtoll (each[i] + 1, NULL, 10) - 1 };
}

void
legio_drive_open_scene (const char *south, const char *north, const LegioSeating *seating)
{
  g_autoptr (LegioBattle) battle = legio_test_table ("");

  field (battle, LEGIO_SIDE_SOUTH, south);
  field (battle, LEGIO_SIDE_NORTH, north);
  g_settings_set_boolean (legio_settings (), "animate-games", FALSE);
  legio_drive_open_game (battle, seating);
}

LegioSelection *
legio_drive_selection (void)
{
  return legio_game_page_get_selection (
      LEGIO_GAME_PAGE (legio_window_get_page (legio_drive_window ())));
}

const LegioGame *
legio_drive_game (void)
{
  return legio_open_document_get_current (legio_drive_open_document ())->data;
}

void
legio_drive_to_moves (void)
{
  while (!legio_selection_awaits (legio_drive_selection (), LEGIO_AWAIT_MOVES))
    {
      legio_drive_action ("game.answer", NULL);
      legio_drive_await (legio_game_model_get_cue (legio_drive_selection ()->model) ==
                         LEGIO_CUE_HERE);
    }
}
