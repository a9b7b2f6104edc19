/* SPDX-License-Identifier: MIT */

#include "app/base/settings.h"
#include "app/game/game-page.h"
#include "app/playtest/battle-list.h"
#include "app/playtest/opponent-chooser.h"
#include "app/playtest/playtest-page.h"
#include "app/playtest/playtest-report.h"
#include "core/playtest/playtest.h"
#include "core/rules/shorthand.h"
#include "files/document/game-document.h"
#include "files/document/roster-document.h"
#include "tests/support/app/driver.h"
#include "tests/support/german.h"
#include "tests/support/house-rules.h"

static LegioPage *page;

static const LegioPlaytest *
results (void)
{
  const LegioDocument *document = legio_page_get_document (page);

  return document != NULL ? document->data : NULL;
}

static guint
count_seeds (void)
{
  return results () != NULL ? results ()->n_seeds : 0;
}

static LegioRoster *
new_army (const char *name, guint count, const char *code)
{
  LegioRoster *roster = legio_roster_new (legio_drive_rules ());
  g_autoptr (LegioUnit) unit = legio_shorthand_read (roster->rules, code);

  legio_set_text (&roster->name, name);
  legio_roster_append (roster, unit)->count = count;
  return roster;
}

static void
save_army (const char *path, const char *name, guint count, const char *code)
{
  g_autoptr (LegioRoster) roster = new_army (name, count, code);

  legio_test_save_roster (roster, path);
}

static void
press_playtest (guint n_battles)
{
  g_settings_set_uint (legio_settings (), "playtest-battles", n_battles);
  legio_drive_press (NULL, "Playtest");
  legio_drive_await (LEGIO_IS_PLAYTEST_PAGE (page = legio_window_get_page (legio_drive_window ())));
}

static void
untick_all (void)
{
  GtkMenuButton *button = legio_drive_find_type (
      legio_drive_find_type (page, LEGIO_TYPE_OPPONENT_CHOOSER), GTK_TYPE_MENU_BUTTON);

  gtk_menu_button_popup (button);
  legio_drive_press (button, "None");
  assert_shown ("Choose at least one opponent above.");
  gtk_menu_button_popdown (button);
}

static void
add_opponent (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  assert_true (gtk_widget_activate_action (legio_drive_find (page, "Add an Opponent"),
                                           "picker.path", "^ay", absolute));
}

/* Against one small army. Returns the roster's document. */
static LegioOpenDocument *
open_small_playtest (guint n_battles)
{
  LegioOpenDocument *open_roster;

  save_army ("ours.xml", "Ours", 2, "HI*LS");
  save_army ("theirs.xml", "<b>Theirs", 3, "MI*SS");
  legio_drive_open ("ours.xml");
  open_roster = legio_drive_open_document ();
  press_playtest (1);
  untick_all ();
  g_settings_set_uint (legio_settings (), "playtest-battles", n_battles);
  add_opponent ("theirs.xml");
  assert_shown ("<b>Theirs");
  legio_drive_await (count_seeds () > 0);
  return open_roster;
}

static void
the_battles_are_on_the_players_own_table (void **state)
{
  g_autofree char *scope = NULL;

  g_settings_set (legio_settings (), "table", "(ssb)", "120x90cm", "6cm", FALSE);
  open_small_playtest (1);
  g_settings_reset (legio_settings (), "table");
  g_object_get (legio_drive_find_type (page, LEGIO_TYPE_PLAYTEST_REPORT), "scope", &scope, NULL);
  assert_contains (scope, "The table is 120 × 90 cm, cells of 6 cm.");
}

static void
one_button_plays_all_the_standard_armies (void **state)
{
  save_army ("ours.xml", "Ours", 1, "LI*J");
  legio_drive_open ("ours.xml");
  press_playtest (1);
  assert_shown ("13 Opponents");
  assert_shown ("Won 0, drew 0, lost 13");
  assert_shown ("Too few battles to judge yet.");
  assert_shown ("Likely range");
  assert_shown ("too few battles");
  assert_not_shown ("weaker");
  assert_shown (
      "The sides are unequal: 13 opponents differ from this army in points by more than a tenth.");
  legio_drive_press (page, "By Row");
  assert_shown ("1 × Light Infantry");
  legio_drive_press (page, "By Terrain");
  assert_shown ("Won 0, drew 0, lost 0");
}

static void
stopping_leaves_the_counts_of_the_command_line (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *battles = NULL;
  g_autofree char *record = NULL;
  g_autofree char *verdict = NULL;
  const LegioResults *counts;
  guint n_seeds;

  open_small_playtest (1000000);
  legio_drive_await (count_seeds () >= 24);
  legio_drive_press (page, "Stop");
  assert_shown ("Play More");
  g_object_get (legio_drive_find_type (page, LEGIO_TYPE_PLAYTEST_REPORT), "verdict", &verdict,
                NULL);
  assert_contains (verdict, "Provisional: As the computer plays");
  assert_not_shown ("too few battles");
  n_seeds = count_seeds ();
  counts = &results ()->overall.results[LEGIO_TESTED];
  battles = g_strdup_printf ("%u", n_seeds);
  record = g_strdup_printf ("theirs.xml\t%u\t%u\t%u\t%u\t", n_seeds, counts->won, counts->drawn,
                            counts->lost);
  run = legio_test_cli ("playtest", "ours.xml", "theirs.xml", "--battles", battles, "--tsv");
  assert_contains (run->out, record);

  legio_drive_press (page, "Play More");
  legio_drive_await (count_seeds () > n_seeds);

  /* The work goes with the page. */
  g_object_add_weak_pointer (G_OBJECT (page), (gpointer *) &page);
  legio_window_close_page (legio_drive_window ());
  legio_drive_await (page == NULL);
}

static void
undo_brings_back_what_a_change_of_opponents_set_aside (void **state)
{
  g_autoptr (LegioPlaytest) played = NULL;

  open_small_playtest (16);
  legio_drive_await (count_seeds () == 16);
  played = legio_playtest_ref (results ());

  untick_all ();
  assert_shown ("Started again, without the 16 battles played");
  legio_drive_action ("win.undo", NULL);
  assert_ptr_equal (results (), played);
  assert_shown ("1 Opponent");
  assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (legio_drive_window ()), "undo"));

  legio_drive_press (page, "Play More");
  legio_drive_await (count_seeds () == 32);
  save_army ("third.xml", "Third", 1, "MI*SS");
  add_opponent ("third.xml");
  assert_shown ("Started again, without the 32 battles played");
}

static void
a_battle_opens_as_a_game_with_its_result (void **state)
{
  const LegioPosition *end;
  LegioGamePage *watched;
  LegioBattleOutcome outcome;

  open_small_playtest (2);
  legio_drive_press (page, "Play More");
  legio_drive_await (count_seeds () == 4);
  legio_drive_press (page, "Battles");
  outcome = legio_playtest_get_battle (results (), 0).outcome;
  legio_drive_settle ();
  legio_drive_click (
      legio_drive_find (legio_drive_find_type (page, LEGIO_TYPE_BATTLE_LIST), "Watch"));
  legio_drive_await (legio_drive_open_document () != NULL);

  assert_ptr_equal (legio_open_document_get_current (legio_drive_open_document ())->kind,
                    &legio_game_kind);
  end = ((LegioGame *) legio_open_document_get_current (legio_drive_open_document ())->data)
            ->position;
  assert_int_equal (end->awaiting, LEGIO_AWAIT_NOTHING);
  assert_int_equal (end->setup->battle->seed, 1);
  watched = LEGIO_GAME_PAGE (legio_window_get_page (legio_drive_window ()));
  assert_true (legio_game_model_is_replaying (legio_game_page_get_selection (watched)->model));
  assert_int_equal (outcome, end->drawn                        ? LEGIO_DRAWN
                             : end->winner == LEGIO_SIDE_NORTH ? LEGIO_WON
                                                               : LEGIO_LOST);
}

static void
the_battles_can_be_narrowed_to_one_result (void **state)
{
  const LegioResults *counts;
  GtkWidget *list;
  GtkWidget *result;
  GListModel *battles;

  open_small_playtest (8);
  legio_drive_await (count_seeds () == 8);
  counts = &results ()->overall.results[LEGIO_TESTED];
  legio_drive_press (page, "Battles");
  list = legio_drive_find_type (page, LEGIO_TYPE_BATTLE_LIST);
  battles =
      G_LIST_MODEL (gtk_list_view_get_model (legio_drive_find_type (list, GTK_TYPE_LIST_VIEW)));
  assert_int_equal (g_list_model_get_n_items (battles), 8);

  result = gtk_widget_get_next_sibling (legio_drive_find_type (list, GTK_TYPE_DROP_DOWN));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (result), 1);
  assert_int_equal (g_list_model_get_n_items (battles), counts->won);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (result), 3);
  assert_int_equal (g_list_model_get_n_items (battles), counts->lost);
}

/* The club's super heavy cavalry costs 33, and not 21. */
static void
carried_rules_are_played_by_and_others_are_left_out (void **state)
{
  g_autoptr (LegioTestRun) shared = NULL;
  g_autoptr (LegioTestRun) replayed = NULL;
  g_autofree char *warnings = NULL;
  g_autofree char *path = g_canonicalize_filename ("game.xml", NULL);
  const LegioDocument *game;

  legio_test_write_house_rules (
      "club.xml", (const char *[]){ "all=\"SHC\" value=\"21\"", "all=\"SHC\" value=\"33\"", NULL });
  legio_test_write ("ours.txt", "1 SHC*LS\n");
  shared = legio_test_cli ("convert", "ours.txt", "ours.xml", "--carry", "--rules", "club.xml");
  assert_int_equal (shared->status, 0);
  save_army ("theirs.xml", "Theirs", 1, "MI*SS");
  legio_drive_open ("ours.xml");
  press_playtest (1);
  add_opponent ("theirs.xml");
  legio_drive_await (results () != NULL && results ()->left_out->len == 1);

  g_object_get (legio_drive_find_type (page, LEGIO_TYPE_PLAYTEST_REPORT), "warnings", &warnings,
                NULL);
  assert_contains (warnings, "“Theirs” is under the rules “Legio Quaternarius”");
  assert_int_equal (results ()->opponents->len, 13);
  assert_int_equal (legio_roster_points (results ()->rosters[LEGIO_TESTED]), 33 * LEGIO_POINT);

  gtk_widget_activate_action (legio_drive_find_type (page, LEGIO_TYPE_PLAYTEST_REPORT),
                              "playtest.watch", "u", 0);
  legio_drive_await (legio_drive_open_document () != NULL);
  game = legio_open_document_get_current (legio_drive_open_document ());
  assert_string_equal (((LegioGame *) game->data)->setup->battle->rules->id, "club");
  assert_true (legio_open_document_save (legio_drive_open_document (), path, NULL, NULL));
  replayed = legio_test_cli ("log", "game.xml");
  assert_int_equal (replayed->status, 0);
}

static void
an_edit_is_noticed_and_compared_with_before (void **state)
{
  LegioOpenDocument *open_roster = open_small_playtest (2);
  g_autoptr (LegioRoster) renamed = new_army ("Renamed", 2, "HI*LS");
  g_autoptr (LegioRoster) larger = new_army ("Ours", 4, "HI*LS");
  const char *const notice = "The roster has changed since this playtest began.";

  legio_open_document_edit (open_roster,
                            legio_document_new_roster (renamed, legio_drive_catalog ()), NULL);
  legio_drive_settle ();
  assert_null (legio_drive_look (page, notice));
  legio_open_document_edit (open_roster, legio_document_new_roster (larger, legio_drive_catalog ()),
                            NULL);
  assert_shown (notice);
  untick_all ();
  add_opponent ("theirs.xml");
  legio_drive_await (count_seeds () == 2);

  legio_drive_press (page, "Compare With Before");
  assert_shown ("Difference");
  assert_not_shown (notice);
  assert_int_equal (legio_roster_units (results ()->rosters[LEGIO_TESTED]), 4);
  assert_int_equal (legio_roster_units (results ()->rosters[LEGIO_RIVAL]), 2);
  assert_string_equal (results ()->rosters[LEGIO_RIVAL]->name, "Ours, before");
}

static void
what_cannot_be_played_gets_a_sentence_or_no_button (void **state)
{
  g_autofree char *empty = NULL;

  legio_drive_action ("win.new-roster", "");
  press_playtest (1);
  g_object_get (page, "status", &empty, NULL);
  assert_contains (empty, "has no units. Add some troops");

  legio_workspace_set_rules (legio_drive_workspace (), "irregular-ancients");
  legio_drive_action ("win.new-roster", "heraclea-epirot");
  legio_workspace_set_rules (legio_drive_workspace (), LEGIO_DEFAULT_RULES);
  assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (legio_drive_window ()), "playtest"));
  assert_null (legio_drive_look (legio_window_get_page (legio_drive_window ()), "Playtest"));
}

static void
a_list_that_house_rules_cannot_read_is_named (void **state)
{
  const char *sentence =
      "A standard list cannot be read under these rules, and is left out: Mauryan India.";
  g_autofree char *warnings = NULL;
  g_autofree char *exported = NULL;
  const LegioDocument *document;

  /* Only India has a special rule in that table. */
  legio_test_house_rules ("legio-quaternarius", "\"disorder\"", "\"muddle\"");
  legio_drive_open (LEGIO_TEST_HOUSE_FILE);
  legio_drive_action ("win.save", NULL);
  assert_shown ("New rosters now use these rules");
  legio_drive_action ("win.new-roster", "later-carthage");
  press_playtest (1);
  g_object_get (legio_drive_find_type (page, LEGIO_TYPE_PLAYTEST_REPORT), "warnings", &warnings,
                NULL);
  assert_contains (warnings, sentence);
  legio_drive_await (results () != NULL);
  document = legio_page_get_document (page);
  exported = document->kind->write_text (document);
  assert_contains (exported, sentence);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_battles_are_on_the_players_own_table),
    cmocka_unit_test (one_button_plays_all_the_standard_armies),
    cmocka_unit_test (stopping_leaves_the_counts_of_the_command_line),
    cmocka_unit_test (undo_brings_back_what_a_change_of_opponents_set_aside),
    cmocka_unit_test (a_battle_opens_as_a_game_with_its_result),
    cmocka_unit_test (the_battles_can_be_narrowed_to_one_result),
    cmocka_unit_test (carried_rules_are_played_by_and_others_are_left_out),
    cmocka_unit_test (an_edit_is_noticed_and_compared_with_before),
    cmocka_unit_test (what_cannot_be_played_gets_a_sentence_or_no_button),
    cmocka_unit_test (a_list_that_house_rules_cannot_read_is_named),
  };

  return legio_test_app_run (tests);
}
