/* SPDX-License-Identifier: MIT */

#include "app/matchup/duel-view.h"
#include "app/matchup/matchup-view.h"
#include "app/matchup/rolls-view.h"
#include "app/roster/unit-editor.h"
#include "tests/support/app/driver.h"
#include "tests/support/house-rules.h"

static gboolean
outcome_has (const char *part)
{
  GtkWidget *view = legio_drive_find_type (NULL, LEGIO_TYPE_DUEL_VIEW);
  GtkWidget *outcome = gtk_widget_get_last_child (gtk_widget_get_first_child (view));

  return strstr (gtk_label_get_text (GTK_LABEL (outcome)), part) != NULL;
}

static void
a_cell_opens_its_duel_with_its_situation (void **state)
{
  legio_drive_action ("win.new-roster", "successors/seleucid");
  legio_drive_action ("win.show-matchup", NULL);
  legio_drive_press (NULL, "The Enemy");
  legio_drive_press (NULL, "Early Republican Rome");

  assert_true (
      gtk_widget_has_css_class (legio_drive_find (NULL, "Phalanx against Hastati: 69"), "ours-1"));
  legio_drive_press (NULL, "Phalanx against Hastati: 69");
  assert_shown ("Phalanx attacking Hastati");
  assert_shown ("Working: Attacker");
  assert_true (outcome_has ("The attacker holds the ground: 69.2%"));

  legio_drive_press (NULL, "General with the unit");
  assert_shown ("130");
  assert_false (outcome_has ("69.2%"));

  legio_drive_press (NULL, "Swap Sides");
  legio_drive_press (NULL, "Defending");
  assert_shown ("Hastati against Phalanx: 20");
  legio_drive_press (NULL, "Shooting");
  legio_drive_press (NULL, "Light Bolt Throwers against Phalanx: –");
  assert_true (outcome_has ("toy catapult"));
}

/* Pila hold against pikes 20% of the time. With pikes of their own they would be even, at about
 * 42%. */
static void
options_show_their_worth_against_an_opponent (void **state)
{
  GtkWidget *editor;
  GtkWidget *odds;

  legio_test_write (
      "foe.xml", "<roster format='1' name='Foe'><unit type='HI'><option id='PK'/></unit></roster>");
  legio_test_write ("a.xml",
                    "<roster format='1'><unit type='HI'><option id='Pi'/></unit></roster>");
  legio_drive_open ("foe.xml");
  legio_drive_open ("a.xml");
  editor = legio_drive_find_type (NULL, LEGIO_TYPE_UNIT_EDITOR);
  legio_drive_press (editor, "Compare with an Opponent");
  legio_drive_press (editor, "Foe");

  assert_shown ("In melee against Foe, the unit holds the ground 20% of the time on average. "
                "Shooting is left out. These "
                "are single combats in the open, front to front. They predict no battle.");
  odds = gtk_widget_get_last_child (gtk_widget_get_first_child (legio_drive_find (editor, "Pike")));
  assert_true (
      g_regex_match_simple ("^\\+2[0-9]% chance$", gtk_label_get_text (GTK_LABEL (odds)), 0, 0));
}

static void
an_opponent_outlasts_a_reload_and_needs_the_same_rules (void **state)
{
  GtkWidget *editor;
  g_autofree char *odds = NULL;

  legio_test_write ("other.xml", "<roster format='1' name='Other' rules='simple-2d6'/>");
  legio_test_write (
      "foe.xml", "<roster format='1' name='Foe'><unit type='HI'><option id='PK'/></unit></roster>");
  legio_test_write (
      "a.xml", "<roster format='1' name='Own'><unit type='HI'><option id='Pi'/></unit></roster>");
  legio_drive_open ("foe.xml");
  legio_drive_open ("a.xml");
  editor = legio_drive_find_type (NULL, LEGIO_TYPE_UNIT_EDITOR);

  legio_drive_press (editor, "Compare with an Opponent");
  legio_drive_press (editor, "From a File…");
  legio_drive_choose_save_path ("other.xml");
  assert_shown ("“Own” is for Legio Quaternarius, but “Other” is for Simple 2D6 Ancients. A "
                "match-up needs one rule set.");

  legio_drive_press (editor, "Compare with an Opponent");
  legio_drive_press (editor, "Foe");
  legio_workspace_reload (legio_drive_workspace ());
  legio_drive_finish_jobs ();
  g_object_get (editor, "odds", &odds, NULL);
  assert_contains (odds, "In melee against Foe, the unit holds the ground 20%");
}

static void
a_duel_counts_strips_where_the_rules_do (void **state)
{
  legio_test_write (
      "a.xml",
      "<roster format='1' rules='irregular-ancients'><unit type='El' name='Jumbo'/></roster>");
  legio_drive_open ("a.xml");
  assert_shown ("1 / 26 strips");
  assert_shown ("d8");
  legio_drive_action ("win.show-matchup", NULL);
  legio_drive_press (NULL, "The Enemy");
  legio_drive_press (NULL, "Heraclea: Epirot");

  assert_shown ("Jumbo attacking Hypaspists");
  assert_shown ("Strips already lost");
  assert_true (outcome_has ("must first pass a charge test: 50%"));
}

static void
factors_stand_in_for_odds_and_generals_roll (void **state)
{
  GtkWidget *armies;
  GtkLabel *rolled;

  legio_test_write ("a.xml", "<roster format='1' name='Gauls' rules='wars-of-princes'>"
                             "<unit type='MI' name='Warband'><option id='J'/></unit><unit "
                             "type='General' name='Brennus'/></roster>");
  legio_drive_open ("a.xml");
  legio_drive_action ("win.show-matchup", NULL);
  legio_drive_press (NULL, "The Enemy");
  legio_drive_press (legio_drive_find_type (NULL, GTK_TYPE_POPOVER), "Gauls");
  assert_shown ("Warband against Warband: 5:4");
  assert_true (outcome_has ("no odds"));

  legio_drive_press (NULL, "Roll the Dice");
  armies = gtk_widget_get_last_child (legio_drive_find_type (NULL, LEGIO_TYPE_ROLLS_VIEW));
  rolled = GTK_LABEL (gtk_widget_get_last_child (gtk_widget_get_first_child (armies)));
  legio_drive_await (gtk_widget_get_visible (GTK_WIDGET (rolled)));
  assert_contains (gtk_label_get_text (rolled), "Brennus (no. 2) · Quality: ");
}

static void
the_editor_and_the_matchup_warn_of_a_missing_tag (void **state)
{
  const char *warning = "“Legio Quaternarius” has no tag “later-round”. The odds leave out "
                        "whatever changes after the first round of a melee.";

  legio_test_house_rules ("legio-quaternarius", "later-round", "later");
  legio_drive_open (LEGIO_TEST_HOUSE_FILE);
  assert_shown ("1 warning · No unit or army in the lists changes in price");
  assert_shown (warning);
  legio_drive_action ("win.save", NULL);
  assert_shown ("New rosters now use these rules");

  legio_drive_action ("win.new-roster", "successors/seleucid");
  legio_drive_action ("win.show-matchup", NULL);
  legio_drive_press (NULL, "The Enemy");
  legio_drive_press (NULL, "Early Republican Rome");
  assert_non_null (
      legio_drive_find (legio_drive_find_type (NULL, LEGIO_TYPE_MATCHUP_VIEW), warning));
}

static void
an_opponent_from_a_typed_list_comes_with_its_warnings (void **state)
{
  legio_test_write ("enemy.txt", "2 Guards HI*LS 15 pts\n1 General\n");
  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_action ("win.show-matchup", NULL);
  legio_drive_press (NULL, "The Enemy");
  legio_drive_press (NULL, "From a File…");
  legio_drive_choose_save_path ("enemy.txt");

  assert_contains (
      adw_message_dialog_get_body (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG)),
      "enemy.txt:1: warning: Guards: the cost is 14, not 15.");
  legio_drive_press (NULL, "Close");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_cell_opens_its_duel_with_its_situation),
    cmocka_unit_test (options_show_their_worth_against_an_opponent),
    cmocka_unit_test (an_opponent_outlasts_a_reload_and_needs_the_same_rules),
    cmocka_unit_test (a_duel_counts_strips_where_the_rules_do),
    cmocka_unit_test (factors_stand_in_for_odds_and_generals_roll),
    cmocka_unit_test (the_editor_and_the_matchup_warn_of_a_missing_tag),
    cmocka_unit_test (an_opponent_from_a_typed_list_comes_with_its_warnings),
  };

  return legio_test_app_run (tests);
}
