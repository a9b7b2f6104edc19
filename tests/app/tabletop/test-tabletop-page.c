/* SPDX-License-Identifier: MIT */

#include "app/tabletop/army-column.h"
#include "app/tabletop/unit-card.h"
#include "files/document/tabletop-document.h"
#include "tests/support/app/driver.h"

static const LegioLedger *
ledger (void)
{
  const LegioTabletop *tabletop =
      legio_open_document_get_current (legio_drive_open_document ())->data;

  return tabletop->ledger;
}

static void
start (const char *south, const char *north)
{
  legio_drive_action ("win.new-roster", south);
  legio_drive_action ("win.new-tabletop", NULL);
  legio_drive_press (NULL, "Choose Its Enemy");
  legio_drive_press (NULL, north);
  legio_drive_press (NULL, "Start the Game");
  legio_drive_find_type (NULL, LEGIO_TYPE_ARMY_COLUMN);
  legio_drive_settle ();
}

static void
click (const char *text)
{
  legio_drive_click (legio_drive_find (NULL, text));
  legio_drive_settle ();
}

static void
a_melee_takes_three_clicks (void **state)
{
  start ("early-republican-rome", "Later Carthage");
  click ("1 Hastati");
  click ("3 Noble Cavalry");
  click ("Roll");

  /* Whatever the dice, a resolution costs someone a hit. */
  legio_drive_await (ledger ()->bodies[0].has_acted);
  assert_true (ledger ()->bodies[0].hits +
                   ledger ()->bodies[legio_muster_parse_body (ledger ()->muster, "N3")].hits <
               8 + 6);
  assert_shown ("Turn 1 · Melee, after Early Republican Rome has moved");

  legio_drive_action ("win.undo", NULL);
  assert_shown ("Turn 1 · Shooting, before Early Republican Rome moves");
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
}

/* Pila strike medium foot at 60, and long spears strike heavy foot at 60. After one hit, equal
 * totals take a coin, and a roll of 45 against 50 costs the loser one more. */
static void
own_dice_are_walked_through_and_outlive_a_crash (void **state)
{
  start ("early-republican-rome", "Later Carthage");
  click ("1 Hastati");
  click ("11 Libyan Infantry");
  assert_shown (
      "Roll for No. 1 Hastati, stand 1, at No. 11 Libyan Infantry: it hits on 60 or less.");
  legio_drive_type ("60 00 61 99 1");
  legio_drive_key ("Return");
  assert_shown ("Roll the resolution: under 50 wins for Early Republican Rome, and over it for "
                "Later Carthage.");
  legio_drive_type ("45 75 10");
  legio_drive_key ("Return");
  assert_shown ("No. 1 Hastati: fights on\nNo. 11 Libyan Infantry: 2 hits, fights on");

  for (const char *const *button =
           (const char *[]){ "End Melees", "End Shooting", "End Moves", NULL };
       *button != NULL; button++)
    legio_drive_press (NULL, *button);
  legio_drive_press (NULL, "Next Melee");
  click ("11 Libyan Infantry");
  assert_shown ("Fights on · 2 stands · Heavy Infantry, pilum, shield");

  legio_drive_restart ();
  assert_shown ("In melee with 11");
  assert_shown ("Turn 1 · Melee, after Later Carthage has moved");
}

static char *
dup_account (void)
{
  return legio_tabletop_to_text (
      legio_open_document_get_current (legio_drive_open_document ())->data);
}

static void
assert_account (const char *expected)
{
  g_autofree char *account = dup_account ();

  assert_string_equal (account, expected);
}

static void
fight_a_melee (void)
{
  legio_drive_press (NULL, "1 Hastati");
  legio_drive_press (NULL, "3 Noble Cavalry");
  legio_drive_press (NULL, "Roll");
  legio_drive_await (ledger ()->bodies[0].has_acted);
}

static void
undo_goes_back_past_a_reopening (void **state)
{
  g_autofree char *unfought = NULL;
  g_autofree char *fought = NULL;

  start ("early-republican-rome", "Later Carthage");
  unfought = dup_account ();
  fight_a_melee ();
  fought = dup_account ();
  legio_drive_press (NULL, "End Melees");
  assert_true (legio_open_document_save (legio_drive_open_document (), "a.xml", NULL, NULL));
  legio_drive_action ("win.close-tab", NULL);
  legio_drive_open ("a.xml");

  legio_drive_action ("win.undo", NULL);
  assert_account (fought);
  assert_true (legio_open_document_is_modified (legio_drive_open_document ()));
  legio_drive_action ("win.undo", NULL);
  assert_account (unfought);
  assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (legio_drive_window ()), "undo"));

  legio_drive_action ("win.redo", NULL);
  legio_drive_action ("win.redo", NULL);
  assert_false (legio_open_document_is_modified (legio_drive_open_document ()));

  /* The same dice come again. */
  legio_drive_action ("win.undo", NULL);
  legio_drive_action ("win.undo", NULL);
  fight_a_melee ();
  assert_account (fought);
}

/* Both strike at 60, so whichever has its General rolls first. His box is found first for the
 * attacker. */
static void
typed_dice_stay_with_their_unit (void **state)
{
  start ("early-republican-rome", "Later Carthage");
  click ("1 Hastati");
  click ("11 Libyan Infantry");
  click ("General with the unit");
  legio_drive_type ("70 71");
  legio_drive_key ("Return");
  assert_shown (
      "Roll for No. 11 Libyan Infantry, stand 1, at No. 1 Hastati: it hits on 60 or less.");

  legio_drive_type ("101");
  legio_drive_key ("Return");
  assert_shown (
      "“101” is not a roll. Give each from 01 to 99, or 00 for 100, with spaces between.");
  assert_shown (
      "Roll for No. 11 Libyan Infantry, stand 1, at No. 1 Hastati: it hits on 60 or less.");
  click ("Hit 1");
  assert_shown (
      "Roll for No. 11 Libyan Infantry, stand 1, at No. 1 Hastati: it hits on 60 or less.");

  click ("Swap Sides");
  legio_drive_type ("5 6");
  legio_drive_key ("Return");
  legio_drive_press (NULL, "General with the unit");
  assert_shown ("That changes what is rolled for, so your last 2 dice are taken back.");
}

/* Velites hit heavy cavalry on a 01, and Hastati have nothing to shoot with. */
static void
typed_dice_outlast_a_pick_that_is_refused (void **state)
{
  GtkWidget *back;

  start ("early-republican-rome", "Later Carthage");
  legio_drive_press (NULL, "11 Velites");
  legio_drive_press (NULL, "3 Noble Cavalry");
  legio_drive_type ("1");
  legio_drive_key ("Return");
  back = legio_drive_find (NULL, "Take Back the Last Die");
  legio_drive_await (gtk_widget_is_sensitive (back));

  legio_drive_press (NULL, "1 Hastati");
  legio_drive_await (!gtk_widget_is_sensitive (legio_drive_find (NULL, "Roll the Rest")));
  legio_drive_press (NULL, "1 Hastati");
  legio_drive_await (gtk_widget_is_sensitive (legio_drive_find (NULL, "Roll the Rest")));
}

static void
an_attack_brings_in_the_melee_of_its_target (void **state)
{
  start ("early-republican-rome", "Later Carthage");
  click ("1 Hastati");
  click ("11 Libyan Infantry");
  legio_drive_type ("60 00 61 99 1 45 75 10");
  legio_drive_key ("Return");
  assert_shown ("In melee with 11 · Has fought");
  legio_drive_press (NULL, "End Melees");
  click ("3 Noble Cavalry");
  click ("1 Hastati");
  assert_shown ("Fights on · 2 stands · Medium Infantry, long spear, shield");
}

static void
add_by_hand (const char *label, int change)
{
  GtkWidget *line = gtk_widget_get_parent (legio_drive_find (NULL, label));

  gtk_spin_button_set_value (legio_drive_find_type (line, GTK_TYPE_SPIN_BUTTON), change);
}

static void
changes_by_hand_are_in_the_working (void **state)
{
  start ("early-republican-rome", "Later Carthage");
  click ("1 Hastati");
  click ("11 Libyan Infantry");
  legio_drive_press (NULL, "Change by hand");
  add_by_hand ("Add to the morale", 5);
  assert_shown ("Morale 95 (Changed by hand: +5)");
  add_by_hand ("Add to the factor", 15);
  assert_shown ("Changed by hand");
  assert_shown (
      "Roll for No. 1 Hastati, stand 1, at No. 11 Libyan Infantry: it hits on 75 or less.");
}

static void
elephants_test_before_they_attack (void **state)
{
  start ("later-carthage", "Early Republican Rome");
  legio_drive_press (NULL, "End Shooting");
  click ("9 African Elephants");
  click ("1 Hastati");
  assert_shown ("Roll to Attack");
  legio_drive_type ("75");
  legio_drive_key ("Return");
  assert_shown (
      "Roll for No. 9 African Elephants, stand 1, at No. 1 Hastati: it hits on 80 or less.");
  legio_drive_press (NULL, "General with the unit");
  assert_shown (
      "Roll for No. 9 African Elephants, stand 1, at No. 1 Hastati: it hits on 90 or less.");
}

static void
other_rule_sets_keep_hits_and_score (void **state)
{
  legio_workspace_set_rules (legio_drive_workspace (), "throw-me-a-6");
  start ("rome", "Later Macedonia");
  assert_null (legio_drive_look (NULL, "End Shooting"));
  assert_shown (
      "Play by the rule book, and tick a box for each hit. A unit counts as lost when all "
      "its boxes are ticked.");
  legio_drive_click (
      legio_drive_find (legio_drive_find_type (NULL, LEGIO_TYPE_UNIT_CARD), "Hit 4"));
  assert_shown ("Lost 1 of 8 units");
}

static void
the_game_keeps_the_place_of_its_tab (void **state)
{
  g_autoptr (GPtrArray) pages = NULL;
  LegioPage *chooser;

  legio_drive_action ("win.new-roster", "early-republican-rome");
  legio_drive_action ("win.new-tabletop", NULL);
  chooser = legio_window_get_page (legio_drive_window ());
  legio_drive_action ("win.new-roster", "");
  legio_present_page (chooser);
  legio_drive_pick_army ("Choose Its Enemy", "later-carthage");
  legio_drive_press (NULL, "Start the Game");
  legio_drive_find_type (NULL, LEGIO_TYPE_ARMY_COLUMN);

  pages = legio_list_open_pages ();
  assert_int_equal (pages->len, 3);
  assert_ptr_equal (pages->pdata[1], legio_window_get_page (legio_drive_window ()));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_melee_takes_three_clicks),
    cmocka_unit_test (own_dice_are_walked_through_and_outlive_a_crash),
    cmocka_unit_test (undo_goes_back_past_a_reopening),
    cmocka_unit_test (typed_dice_stay_with_their_unit),
    cmocka_unit_test (typed_dice_outlast_a_pick_that_is_refused),
    cmocka_unit_test (an_attack_brings_in_the_melee_of_its_target),
    cmocka_unit_test (changes_by_hand_are_in_the_working),
    cmocka_unit_test (elephants_test_before_they_attack),
    cmocka_unit_test (other_rule_sets_keep_hits_and_score),
    cmocka_unit_test (the_game_keeps_the_place_of_its_tab),
  };

  return legio_test_app_run (tests);
}
