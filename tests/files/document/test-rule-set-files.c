/* SPDX-License-Identifier: MIT */

/* Every rule set's rosters, through every format. */

#include "core/rules/unit-edit.h"
#include "files/document/loading.h"
#include "tests/support/fights.h"
#include "tests/support/output.h"

static const char *const rule_sets[] = { "simple-2d6", "wars-of-princes", "irregular-ancients",
                                         "throw-me-a-6" };

/* Every troop of the army, if there is one, and of its allies. Then every type, with each option
 * that it may take. */
static LegioRoster *
muster (const LegioRules *rules, const LegioArmy *army)
{
  LegioRoster *roster = legio_roster_new (rules);
  g_autoptr (GPtrArray) troops = army != NULL ? legio_army_list_troops (army) : g_ptr_array_new ();

  legio_set_text (&roster->name, "Host");
  legio_roster_set_army (roster, army);
  roster->limit = 9000 * LEGIO_POINT;
  LEGIO_FOREACH (const LegioTroop, troop, troops)
    legio_roster_append_troop (roster, troop)->count = 2;

  for (guint i = 0; army == NULL && i < rules->types->len; i++)
    LEGIO_FOREACH (const LegioOption, option, rules->options)
      {
        g_autoptr (LegioUnit) plain = legio_unit_new_plain (rules, rules->types->pdata[i]);
        g_autoptr (LegioUnit) unit = legio_unit_with_option (plain, option, 0);
        g_autofree char *name = g_strdup_printf ("Troops %s", option->id);

        assert_null (plain->fault);
        if (unit->fault == NULL)
          legio_set_text (&legio_roster_append (roster, unit)->name, name);
      }
  return roster;
}

static void
assert_reads_back (const LegioRoster *roster, const char *path)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (LegioRoster) read = NULL;
  g_autoptr (GError) error = NULL;

  legio_test_export_roster (roster, path, NULL, LEGIO_PAPER_A4);
  read = legio_roster_load (path, &(LegioReadOptions){ legio_test_catalog (), NULL, warnings },
                            &error);
  assert_no_error (error);
  assert_no_error (warnings->len > 0 ? warnings->pdata[0] : NULL);
  assert_ptr_equal (read->rules, roster->rules);
  assert_ptr_equal (read->army, roster->army);
  assert_int_equal (read->limit, roster->limit);
  assert_int_equal (read->rows->len, roster->rows->len);
  for (guint i = 0; i < roster->rows->len; i++)
    {
      assert_string_equal (legio_roster_row (read, i)->name, legio_roster_row (roster, i)->name);
      assert_int_equal (legio_roster_row (read, i)->count, legio_roster_row (roster, i)->count);
      assert_true (
          legio_unit_equal (legio_roster_row (read, i)->unit, legio_roster_row (roster, i)->unit));
    }
}

static void
assert_survives (const LegioRules *rules, const LegioArmy *army)
{
  static const char *const paths[] = { "a.xml", "a.txt", "a.md",  "a.bbcode",
                                       "a.csv", "a.ros", "a.rosz" };
  g_autoptr (LegioRoster) roster = muster (rules, army);

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    assert_reads_back (roster, paths[i]);
}

static void
rosters_save_export_and_read_back (void **state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rule_sets); i++)
    {
      const LegioRules *rules = legio_test_rule_set (rule_sets[i]);

      assert_survives (rules, NULL);
      LEGIO_FOREACH (const LegioList, list, legio_catalog_get_lists (legio_test_catalog (), rules))
        assert_survives (rules, list->base);
    }
}

static void
exports_count_in_the_rule_sets_measure (void **state)
{
  /* clang-format off */
  static const char *const cases[][4] = {
    { "irregular-ancients", "Battle*Reg,B", "a.txt", "Total: 11 strips, 3 units\n" },
    { "irregular-ancients", "Battle*Reg,B", "a.ros", "name=\"strips\"" },
    { "irregular-ancients", "Battle*Reg,B", "a.csv", "\"Die\",\"Strips\",\"Orders\"" },
    { "throw-me-a-6", "Pike", "a.txt", "2 × Guards (Pike)\n" },
    { "throw-me-a-6", "Pike", "a.md", "Total: 3 units*" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioRoster) roster = legio_test_small_roster (cases[i][0], cases[i][1], "El");
      g_autofree char *text = NULL;

      legio_test_export_roster (roster, cases[i][2], NULL, LEGIO_PAPER_A4);
      text = legio_test_read (cases[i][2]);
      assert_contains (text, cases[i][3]);
      assert_lacks (text, "point");
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (rosters_save_export_and_read_back),
    cmocka_unit_test (exports_count_in_the_rule_sets_measure),
  };

  return legio_test_run (tests);
}
