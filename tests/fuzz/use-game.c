/* SPDX-License-Identifier: MIT */

#include "tests/fuzz/use-game.h"

#include "core/game/players/players.h"
#include "core/game/story.h"
#include "files/xml/game-xml.h"
#include "tests/fuzz/use-roster.h"

LegioGame *
legio_fuzz_read_game (GBytes *input, const char *name, LegioCatalog *catalog, GError **error)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (input, name, error);

  return reader != NULL ? legio_game_read_xml (reader, legio_catalog_get_resolver (catalog), error)
                        : NULL;
}

void
legio_fuzz_use_game (const LegioGame *game, LegioCatalog *catalog, guint choice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = legio_game_to_xml_carrying (game, NULL);
  g_autoptr (LegioGame) opened = legio_fuzz_read_game (saved, "saved", catalog, &error);
  g_autoptr (LegioGame) undone = legio_game_rewind (game, choice % (game->n_plies + 1));
  g_autoptr (LegioGame) played = NULL;
  g_autoptr (GBytes) again = NULL;
  g_autofree char *story = legio_game_to_text (game);

  g_assert_no_error (error);
  g_assert_true (legio_position_equal (opened->position, game->position));
  again = legio_game_to_xml_carrying (opened, NULL);
  legio_fuzz_assert_same_bytes (saved, again);
  g_assert_true (g_utf8_validate (story, -1, NULL));

  undone->seating = (LegioSeating){ { "rush", "" } };
  played = legio_game_play_programs (undone, NULL, &error);
  g_assert_true (played != NULL || error->code == LEGIO_ERROR_TOO_LARGE);
}
