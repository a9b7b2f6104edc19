/* SPDX-License-Identifier: MIT */

/* A made-up rule set with each mechanism in it, which the C has never heard of. */

#include "core/army/check.h"
#include "core/rules/hidden-rows.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"
#include "core/rules/working-text.h"
#include "tests/support/support.h"

static const LegioRules *
toy_rules (void)
{
  static LegioCatalog *catalog;
  g_autofree char *path = legio_test_source_path ("tests/core/rules/toy.rules.xml");
  g_autoptr (GError) error = NULL;

  if (catalog == NULL)
    {
      catalog = legio_catalog_new ("no-such-folder");
      legio_catalog_choose_rules (catalog, path, &error);
      assert_no_error (error);
    }
  return legio_catalog_resolve_rules (catalog, NULL);
}

static void
assert_reads (const char *table, const char *code, const char *situation, const char *foe,
              const char *expected)
{
  g_autofree char *read = legio_test_read_table (toy_rules (), table, code, situation, foe);

  assert_string_equal (read, expected);
}

static void
bands_read_the_base_or_the_total (void **state)
{
  /* Gilding is 1, or 5 from a base of 10. A banner is 1, or 3 from a total of 10. */
  assert_reads ("cost", "Knight*Axe*Gilded", NULL, NULL, "15");
  assert_reads ("cost", "Mouse*Axe*Banner", NULL, NULL, "10");
  assert_reads ("cost", "Mouse*Axe*Gilded*Banner", NULL, NULL, "13");
}

static void
a_modifier_is_multiplied_by_a_count (void **state)
{
  assert_reads ("cost", "Mouse*Axe,Dart,Pea", NULL, NULL, "9.5");
  assert_reads ("cost", "Mouse*Axe*Ranks=4", NULL, NULL, "17");
  assert_reads ("fight", "Mouse*Axe", "wet cold", "Mouse*Axe", "3");
}

static void
a_type_or_weapon_counts_as_another (void **state)
{
  assert_reads ("cost", "Rat*Axe", NULL, NULL, "9");
  assert_reads ("fight", "Mouse*Dart", NULL, "Mouse*Axe", "4");
  assert_reads ("fight", "Mouse*Dart", "close", "Mouse*Axe", "7");
}

static void
a_table_is_read_for_each_weapon_and_clamped (void **state)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (toy_rules (), "Mouse*Dart,Pea");
  g_autoptr (GPtrArray) stats = legio_stats_read (&(LegioUnitState){ unit });
  g_autofree char *line = legio_stats_describe_line (stats);

  assert_string_equal (line, "Move 5 · Range (dart) 2 · Range (pea) 6");
  assert_reads ("fight", "Mouse*Dart,Pea", NULL, "Mouse*Axe", "4");
  assert_reads ("fight", "Mouse*Pea", "wet cold", "Mouse*Axe", "1");
}

static void
a_modifier_halves_or_compares (void **state)
{
  assert_reads ("move", "Mouse*Axe", "cold", NULL, "3");
  assert_reads ("fight", "Knight*Axe", NULL, "Mouse*Axe", "8");
  assert_reads ("fight", "Knight*Axe", NULL, "Knight*Axe", "7");
}

static void
a_cell_is_impassable_or_not_in_the_source (void **state)
{
  assert_reads ("move", "Knight*Axe", "wet", NULL, "impassable");
  assert_reads ("move", "Mouse*Axe", "wet", NULL, "unknown");
}

static void
roles_and_icons_are_tags (void **state)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (toy_rules ());
  g_autoptr (LegioVerdict) leaderless = legio_check (roster, NULL);
  g_autoptr (LegioVerdict) led = NULL;

  assert_string_equal (legio_test_add (roster, 1, "Knight*Axe")->unit->type->arm->icon,
                       "commander");
  led = legio_check (roster, NULL);
  assert_false (leaderless->legal);
  assert_true (led->legal);
}

static void
a_comparison_with_an_unknown_figure_says_so (void **state)
{
  const LegioRules *rules = legio_catalog_resolve_rules (legio_test_catalog (), "throw-me-a-6");
  g_autoptr (LegioUnit) shooter = legio_shorthand_read (rules, "Sk*Unarmoured");
  g_autoptr (LegioUnit) target = legio_shorthand_read (rules, "Legion");
  const LegioTable *table = legio_rules_find_table (rules, "shooting");
  g_autoptr (LegioWorking) against =
      legio_table_evaluate (table, &(LegioSubject){ { shooter }, { target } });
  g_autoptr (LegioWorking) alone = legio_table_evaluate (table, &(LegioSubject){ { target } });
  g_autofree char *text = legio_working_describe (against, "; ");

  assert_value (against->total, "2");
  assert_string_equal (text, "Skirmishers: 2; Target has better armour, or is an elephant: not "
                             "applied, as “Armour rank” is not known for both units");
  assert_int_equal (alone->steps->len, 1);
}

static void
an_amount_that_a_table_reads_is_among_its_inputs (void **state)
{
  LegioTag ranks;

  assert_true (legio_rules_find_tag (toy_rules (), "Ranks", &ranks));
  assert_true (legio_tags_has (&legio_rules_find_table (toy_rules (), "cost")->inputs.own, ranks));
  assert_false (legio_tags_has (&legio_rules_find_table (toy_rules (), "move")->inputs.own, ranks));
}

static void
a_search_for_hidden_rows_that_gives_up_says_so (void **state)
{
  g_autoptr (GString) tags = g_string_new (NULL);
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autofree char *xml = NULL;
  g_autofree char *first = NULL;
  g_autofree char *last = NULL;
  const LegioTableRow *hider;
  const LegioRules *rules;

  /* Two rows hide the last between them, but only after a million ways past the other twenty. */
  for (guint i = 0; i < 20; i++)
    {
      g_string_append_printf (tags, "<tag id='a%u' name='A' situation='true'/>", i);
      g_string_append_printf (tags, "<tag id='b%u' name='B' situation='true'/>", i);
      g_string_append_printf (rows, "<row label='Pair' all='a%u b%u' value='1'/>", i, i);
    }
  xml = g_strdup_printf (
      "<rules format='1' id='maze' name='Maze' limit='1'>%s<tag id='z' name='Z' situation='true'/>"
      "<type id='A' name='A'/><table id='cost' name='Cost'>%s<row label='Z' all='z' value='1'/>"
      "<row label='No Z' none='z' value='1'/><row label='Last' value='1'/></table></rules>",
      tags->str, rows->str);
  legio_test_write ("maze.xml", xml);
  assert_true (legio_catalog_choose_rules (legio_test_catalog (), "maze.xml", NULL));
  rules = legio_catalog_resolve_rules (legio_test_catalog (), "maze");
  first = legio_table_explain_hidden_row (rules, rules->tables->pdata[0], 21, &hider);
  last = legio_table_explain_hidden_row (rules, rules->tables->pdata[0], 22, &hider);
  assert_null (first);
  assert_contains (last, "too many conditions to tell");
  assert_null (hider);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (bands_read_the_base_or_the_total),
    cmocka_unit_test (a_modifier_is_multiplied_by_a_count),
    cmocka_unit_test (a_type_or_weapon_counts_as_another),
    cmocka_unit_test (a_table_is_read_for_each_weapon_and_clamped),
    cmocka_unit_test (a_modifier_halves_or_compares),
    cmocka_unit_test (a_cell_is_impassable_or_not_in_the_source),
    cmocka_unit_test (roles_and_icons_are_tags),
    cmocka_unit_test (a_comparison_with_an_unknown_figure_says_so),
    cmocka_unit_test (an_amount_that_a_table_reads_is_among_its_inputs),
    cmocka_unit_test (a_search_for_hidden_rows_that_gives_up_says_so),
  };

  return legio_test_run (tests);
}
