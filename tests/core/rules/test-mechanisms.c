/* SPDX-License-Identifier: MIT */

/* A made-up rule set with each mechanism in it, which the C has never heard of. */

#include "core/army/check.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"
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
  };

  return legio_test_run (tests);
}
