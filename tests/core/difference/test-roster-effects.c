/* SPDX-License-Identifier: MIT */

/* What another version of its rules or list changes for one roster. */

#include "core/difference/effects.h"
#include "core/difference/house-changes.h"
#include "core/difference/published.h"
#include "tests/support/house-rules.h"

static char *
join_lines (const GPtrArray *differences)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioDifference, difference, differences)
    {
      g_autofree char *line = legio_difference_describe (difference);

      g_string_append_printf (text, "%s\n", line);
    }
  return g_string_free (text, FALSE);
}

/* For two "Guards" with that code and a General, once `from` is `to` in the rules. */
static GPtrArray *
list_effects (const char *code, const char *from, const char *to)
{
  const LegioRules *house = legio_test_house_rules ("legio-quaternarius", from, to);
  g_autoptr (LegioRoster) before = legio_test_small_roster ("legio-quaternarius", code, "General");
  g_autoptr (LegioRoster) after = legio_test_small_roster (house->id, code, "General");

  return legio_roster_list_effects (before, after, NULL);
}

static void
expect_effects (const char *code, const char *from, const char *to, const char *expected)
{
  g_autoptr (GPtrArray) effects = list_effects (code, from, to);
  g_autofree char *lines = join_lines (effects);

  assert_string_equal (lines, expected);
}

static void
a_cost_changes_the_total_too (void **state)
{
  expect_effects ("HI*LS", "all=\"HI\" value=\"14\"", "all=\"HI\" value=\"15\"",
                  "Guards, Cost: 14 → 15\nTotal: 53 points → 55 points\n");
}

static void
changes_for_other_troops_are_left_out (void **state)
{
  expect_effects ("LC*J", "all=\"HI\" value=\"14\"", "all=\"HI\" value=\"15\"", "");
  expect_effects ("LC*J", "40 80 120 50", "40 85 120 50", "");
}

static void
a_melee_factor_names_its_foe (void **state)
{
  expect_effects ("HI*LS", "30 60 80 80 60 80 90", "30 60 80 80 65 80 90",
                  "Guards, Melee against Heavy Infantry: 60 → 65\n");
}

static void
a_shooting_factor_names_its_weapon (void **state)
{
  expect_effects ("LI*J,Sh", "10 20 30 20 20 15 30", "10 20 30 20 20 25 30",
                  "Guards, Shooting (javelin) against Light Heavy Infantry: 15 → 25\n");
}

static void
a_modifier_is_found_in_its_situation (void **state)
{
  expect_effects ("HI*LS", "foe-all=\"uphill\" value=\"-10\"", "foe-all=\"uphill\" value=\"-15\"",
                  "Guards, Melee against Heavy Infantry (Foe: Uphill of the foe): 50 → 45\n");
  expect_effects ("HI*LS", "value=\"3 2 2 2 1\"", "value=\"3 2 1 2 1\"",
                  "Guards, Move (In woods): 2 → 1\n");
}

static void
scales_and_quotas_are_compared (void **state)
{
  expect_effects ("HI*LS", "from=\"1.5\" value=\"65\"", "from=\"1.5\" value=\"66\"",
                  "Victory score, from 1.5: 65 → 66\n");
  expect_effects ("HI*LS", "min=\"1\" max=\"1\"", "min=\"1\" max=\"2\"",
                  "General: 1 unit → 1–2 units\n");
}

static void
a_unit_that_is_no_longer_allowed_is_a_problem (void **state)
{
  expect_effects ("HI*PK", "<only any=\"HI MI\"", "<only any=\"MI\"",
                  "Problem: added (Guards: Only heavy and medium infantry carry pikes.)\n");
}

static LegioRoster *
roster_from_list (const char *limits, const char *rule)
{
  g_autofree char *xml =
      g_strdup_printf ("<list format='1' id='thebes' name='Thebes' rules='legio-quaternarius'>"
                       "<troop id='band' name='Sacred Band' count='1' code='HI*LS' %s/>"
                       "<troop id='general' name='General' count='1' code='General'/>%s</list>",
                       limits, rule);
  const char *path = *rule != '\0' ? "new.xml" : "old.xml";
  g_autoptr (GError) error = NULL;
  const LegioList *list;

  legio_test_write (path, xml);
  list = legio_catalog_read_external_list (legio_test_catalog (), path, &error);
  assert_no_error (error);
  return legio_roster_new_from_army (list->base);
}

static void
a_lists_limits_and_special_rules_are_compared (void **state)
{
  g_autoptr (LegioRoster) before = roster_from_list ("max='2'", "");
  g_autoptr (LegioRoster) after = roster_from_list (
      "max='1'", "<special-rule><text>Fast.</text>"
                 "<modifier table='move' label='Fast' all='HI road' value='2'/></special-rule>");
  g_autoptr (GPtrArray) effects = legio_roster_list_effects (before, after, NULL);
  g_autofree char *lines = join_lines (effects);

  assert_contains (lines, "Sacred Band, Move (On a road): 4 → 6\n");
  assert_contains (lines, "Sacred Band: at most 2 units → at most 1 unit\n");
  assert_contains (lines, "Special Rule: added (Fast.)\n");
  assert_int_equal (effects->len, 3);
}

static void
a_summary_names_every_topic (void **state)
{
  g_autoptr (GPtrArray) differences = legio_differences_new ();
  g_autofree char *nothing = legio_differences_summarize (differences);
  g_autofree char *summary = NULL;

  for (guint i = 0; i < 5; i++)
    legio_differences_add (differences, "Cost", "Guards, Cost", "14", "15");
  legio_differences_add (differences, "Melee", "Guards, Melee", "60", "65");
  summary = legio_differences_summarize (differences);

  assert_string_equal (nothing, "");
  assert_string_equal (summary,
                       "Guards, Cost: 14 → 15; Guards, Melee: 60 → 65; and 4 more differences.");
}

/* Two troops that are armed alike. The second has a special rule for its move. */
static LegioRoster *
roster_with_troop_rule (const char *rules, const char *text, const char *when)
{
  g_autofree char *xml = g_strdup_printf (
      "<list format='2' id='thebes' name='Thebes' rules='%s'>"
      "<troop id='hoplites' name='Hoplites' count='1' code='HI*LS'/>"
      "<troop id='band' name='Sacred Band' count='1' code='HI*LS'><special-rule><text>%s</text>"
      "<modifier table='move' label='Fast' %s/></special-rule></troop></list>",
      rules, text, when);
  g_autoptr (GError) error = NULL;
  const LegioList *list;

  legio_test_write ("thebes.xml", xml);
  list = legio_catalog_read_external_list (legio_test_catalog (), "thebes.xml", &error);
  assert_no_error (error);
  return legio_roster_new_from_army (list->base);
}

static void
a_troops_own_special_rule_is_compared (void **state)
{
  g_autoptr (LegioRoster) before =
      roster_with_troop_rule (LEGIO_DEFAULT_RULES, "Fast.", "all='road uphill' value='1'");
  g_autoptr (LegioRoster) after =
      roster_with_troop_rule (LEGIO_DEFAULT_RULES, "Faster.", "all='road uphill' value='2'");
  g_autoptr (GPtrArray) effects = legio_roster_list_effects (before, after, NULL);
  g_autofree char *lines = join_lines (effects);

  /* Heavy infantry move 3, and 1 more on a road. */
  assert_contains (lines, "): 5 → 6\n");
  assert_contains (lines, "Special Rule: Sacred Band: Fast. → Sacred Band: Faster.\n");
  assert_lacks (lines, "Hoplites");
}

static void
a_troops_special_rule_is_no_house_rule (void **state)
{
  const LegioRules *house = legio_test_house_rules (LEGIO_DEFAULT_RULES, "</rules>", "</rules>");
  g_autoptr (LegioRoster) roster = roster_with_troop_rule (house->id, "Fast.", "value='1'");
  const LegioSubject band = { legio_roster_unit_state (roster, legio_roster_row (roster, 1)) };
  const LegioTable *move = legio_rules_table (house, LEGIO_TABLE_MOVE);

  assert_value (legio_table_read (move, &band), "4");
  assert_false (legio_table_result_is_changed (move, &band));
}

static void
no_table_is_read_once_it_is_cancelled (void **state)
{
  g_autoptr (LegioRoster) before =
      roster_with_troop_rule (LEGIO_DEFAULT_RULES, "Fast.", "value='1'");
  g_autoptr (LegioRoster) after =
      roster_with_troop_rule (LEGIO_DEFAULT_RULES, "Fast.", "value='2'");
  g_autoptr (GPtrArray) effects = NULL;
  LegioProgress progress = { 0 };

  legio_progress_cancel (&progress);
  effects = legio_roster_list_effects (before, after, &progress);
  assert_int_equal (effects->len, 0);
}

static guint
count_changed_cost_modifiers (const char *from, const char *to)
{
  const LegioRules *house = legio_test_house_rules ("legio-quaternarius", from, to);
  guint count = 0;

  LEGIO_FOREACH (const LegioModifier, modifier,
                 legio_rules_table (house, LEGIO_TABLE_COST)->modifiers)
    count += legio_house_changes_modifier (house, modifier);
  return count;
}

static void
a_modifier_that_counts_something_else_is_a_house_rule (void **state)
{
  assert_int_equal (count_changed_cost_modifiers ("per-tag=\"weapon\"", "per-tag=\"missile\""), 1);
  /* A new tag gives the later ones other numbers, and changes no rule. */
  assert_int_equal (count_changed_cost_modifiers ("<tag id=\"foot\"",
                                                  "<tag id=\"new\" name=\"New\"/><tag id=\"foot\""),
                    0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_cost_changes_the_total_too),
    cmocka_unit_test (changes_for_other_troops_are_left_out),
    cmocka_unit_test (a_melee_factor_names_its_foe),
    cmocka_unit_test (a_shooting_factor_names_its_weapon),
    cmocka_unit_test (a_modifier_is_found_in_its_situation),
    cmocka_unit_test (scales_and_quotas_are_compared),
    cmocka_unit_test (a_unit_that_is_no_longer_allowed_is_a_problem),
    cmocka_unit_test (a_lists_limits_and_special_rules_are_compared),
    cmocka_unit_test (a_summary_names_every_topic),
    cmocka_unit_test (a_troops_own_special_rule_is_compared),
    cmocka_unit_test (a_troops_special_rule_is_no_house_rule),
    cmocka_unit_test (a_modifier_that_counts_something_else_is_a_house_rule),
    cmocka_unit_test (no_table_is_read_once_it_is_cancelled),
  };

  return legio_test_run (tests);
}
