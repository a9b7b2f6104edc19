/* SPDX-License-Identifier: MIT */

/* What a battle report says. */

#include "core/battlefield/deploy.h"
#include "core/game/players/players.h"
#include "files/document/game-document.h"
#include "tests/support/battles.h"
#include "tests/support/german.h"
#include "tests/support/output.h"

#define HOSTILE "<b>%s</b>\n&amp;"

/* The south's pikes, for 15 points, stand in front of the north's light infantry, for 4. */
static LegioGame *
begin (LegioGridShape shape, guint turn_limit)
{
  g_autoptr (LegioBattle) battle = legio_test_battle ("open", shape, 1);

  g_ptr_array_set_size (battle->pieces, 0);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_autoptr (LegioRoster) roster = legio_test_roster (NULL);

      legio_test_add (roster, 1, side == LEGIO_SIDE_SOUTH ? "HI*PK,Sh" : "LI*SS,Sh");
      g_free (roster->name);
      roster->name = g_strdup (side == LEGIO_SIDE_SOUTH ? "Pyrrhus" : HOSTILE);
      assert_true (legio_battle_set_roster (battle, side, roster, NULL));
      legio_deployment_counter (&battle->deployments[side], 0)->cell =
          (LegioCell){ 7, side == LEGIO_SIDE_SOUTH ? 8 : 7 };
    }
  return legio_game_new (battle, &(LegioGameOptions){ FALSE, turn_limit, 60 },
                         &(LegioSeating){ { "hold", "hold" } }, 1, NULL);
}

/* Takes ownership of `game`. Each character of `dice` is a roll. */
static LegioGame *
play (LegioGame *game, LegioOrder order, const char *dice)
{
  g_autoptr (LegioGame) before = game;
  g_autoptr (GError) error = NULL;
  LegioGame *after =
      legio_game_replay (before, &order, (const guint8 *) dice, strlen (dice), &error);

  assert_no_error (error);
  return after;
}

static LegioGame *
play_to_the_attack (void)
{
  LegioGame *game = begin (LEGIO_GRID_SQUARE, 12);

  game = play (game, (LegioOrder){ LEGIO_ORDER_END }, "");
  game = play (game, (LegioOrder){ LEGIO_ORDER_END }, "\x09\x02");
  game = play (game, (LegioOrder){ LEGIO_ORDER_GO_FIRST, .yes = TRUE }, "");
  return play (game, (LegioOrder){ LEGIO_ORDER_ATTACK, 0 }, "");
}

static void
export_game (const LegioGame *game, const char *path)
{
  g_autoptr (LegioDocument) document = legio_document_new_game (game, legio_test_catalog ());

  legio_test_export (document, path, NULL, LEGIO_PAPER_A4);
}

static void
assert_html (const char *expression, const char *expected)
{
  g_autofree char *found = legio_test_html_query ("a.html", expression);

  assert_string_equal (found, expected);
}

/* The pikes roll 50 twice, at 150, for four hits. The light infantry roll 100 twice. */
static void
a_finished_game_is_told_whole (void **state)
{
  g_autoptr (LegioGame) game =
      play (play_to_the_attack (), (LegioOrder){ LEGIO_ORDER_END }, "\x32\x32\x64\x64");
  g_autofree char *letters = NULL;

  export_game (game, "a.pdf");
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "4:0");
  assert_contains (letters, "Pyrrhuswins:<b>%s</b>&amp;brokeinturn1.");
  assert_contains (letters, "playedbythecomputer(Hold)");
  assert_contains (letters, "Pyrrhuswinsthemelee.");
  assert_contains (letters, "sofar:Pyrrhus0(0%),<b>%s</b>&amp;4(100%).");
  assert_contains (letters, "S1HeavyInfantryUnhurt154040");
  assert_contains (letters, "N1LightInfantryDestroyedinturn140404");
  assert_contains (letters, "lost60%ofitspoints");
  assert_contains (letters, "smallerby10in100ormore");
  assert_contains (letters, "toycatapult");
  assert_contains (letters, "byPeter");
}

static void
an_unfinished_game_says_so (void **state)
{
  g_autoptr (LegioGame) game = play_to_the_attack ();

  export_game (game, "a.html");
  assert_html ("//h1", "Pyrrhus against <b>%s</b> &amp;");
  assert_html ("count(//b)", "0");
  assert_html ("//p[@class='alert']", "The game is not over. Pyrrhus is to play, in turn 1.");
  assert_html ("//figure[last()]/img/@alt", "Map: Turn 1, so far");
  assert_html ("count(//style[contains(., 'background-image')])", "1");
}

static void
quiet_turns_share_a_heading (void **state)
{
  g_autoptr (LegioGame) start = begin (LEGIO_GRID_HEX, 200);
  g_autoptr (LegioGame) game = legio_game_play_programs (start, NULL, NULL);

  export_game (game, "a.html");
  assert_html ("count(//h2[. = 'Turns 1 to 200'])", "1");
  assert_html ("count(//img[@class='on-backdrop'])", "1");
}

static void
a_game_that_has_not_begun_prints_in_german (void **state)
{
  g_autoptr (LegioGame) game = begin (LEGIO_GRID_SQUARE, 12);
  g_autoptr (LegioTestRun) run = NULL;

  export_game (game, "a.game.xml");
  run = legio_test_cli_in_german ("convert", "a.game.xml", "a.html");
  assert_int_equal (run->status, 0);
  assert_html ("//p[@class='alert']",
               "Die Partie ist nicht zu Ende. Pyrrhus ist mit dem Aufmarsch an der Reihe.");
}

static void
rules_with_no_win_at_night_give_no_margin (void **state)
{
  g_autoptr (LegioGame) game = begin (LEGIO_GRID_SQUARE, 12);
  g_autoptr (GString) xml = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *page = NULL;
  g_autoptr (LegioTestRun) run = NULL;

  export_game (game, "a.game.xml");
  saved = legio_test_read ("a.game.xml");
  xml = g_string_new (saved);
  assert_int_equal (g_string_replace (xml, "<rung from=\"10\" value=\"1\"/>",
                                      "<rung from=\"10\" value=\"0\"/>", 0),
                    1);
  legio_test_write ("a.game.xml", xml->str);

  run = legio_test_cli ("convert", "a.game.xml", "a.html");
  assert_int_equal (run->status, 0);
  page = legio_test_read ("a.html");
  assert_contains (page, "lost 60% of its points. After turn 12 it is a draw.");
}

static void
a_picture_is_the_map_alone (void **state)
{
  g_autoptr (LegioGame) game = play_to_the_attack ();
  g_autoptr (LegioTestRun) run = NULL;

  export_game (game, "a.game.xml");
  run = legio_test_cli ("convert", "a.game.xml", "a.svg");
  assert_int_equal (run->status, 0);
  assert_true (g_file_test ("a.svg", G_FILE_TEST_EXISTS));
  assert_false (g_file_test ("a-1.svg", G_FILE_TEST_EXISTS));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_finished_game_is_told_whole),
    cmocka_unit_test (an_unfinished_game_says_so),
    cmocka_unit_test (quiet_turns_share_a_heading),
    cmocka_unit_test (a_game_that_has_not_begun_prints_in_german),
    cmocka_unit_test (rules_with_no_win_at_night_give_no_margin),
    cmocka_unit_test (a_picture_is_the_map_alone),
  };

  return legio_test_run (tests);
}
