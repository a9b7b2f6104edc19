/* SPDX-License-Identifier: MIT */

/* The twelve model-written lists. */

#include "core/army/check.h"
#include "core/army/fit/fit.h"
#include "files/document/loading.h"
#include "tests/support/support.h"

#define MARK "model-written suggestion"

/* Each is followed or preceded by its enemy. */
static const char *const ids[] = {
  "classical-greeks",
  "achaemenid-persia",
  "late-republican-rome",
  "parthia",
  "early-imperial-rome",
  "gauls",
  "late-imperial-rome",
  "goths",
  "anglo-saxons",
  "normans",
  "crusaders",
  "ayyubids",
};

static void
assert_legal (const LegioRoster *roster)
{
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);

  LEGIO_FOREACH (const LegioProblem, problem, verdict->problems)
    fail_msg ("%s: %s", roster->name, problem->message);
}

static void
each_starts_legal_and_names_its_enemy (void **state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const LegioArmy *army = legio_test_army (ids[i]);
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);

      assert_legal (roster);
      assert_in_range (legio_roster_points (roster), 273 * LEGIO_POINT, 275 * LEGIO_POINT);
      assert_true (army->list->suggestion && !army->list->standard && army->quotas->len > 0);
      assert_int_equal (army->list->special_rules->len, 0);
      assert_non_null (army->list->dates);
      assert_contains (army->notes, legio_test_army (ids[i ^ 1])->name);
      LEGIO_FOREACH (const LegioAlly, ally, army->allies)
        assert_non_null (ally->army);
    }
}

static void
the_rules_allow_every_upgrade (void **state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    LEGIO_FOREACH (const LegioTroop, troop, legio_test_army (ids[i])->troops)
      LEGIO_FOREACH (const LegioUpgrade, upgrade, troop->upgrades)
        {
          g_autoptr (LegioUnit) unit = legio_troop_upgrade_unit (troop, upgrade);

          assert_null (unit->fault);
          assert_ptr_equal (legio_army_match_unit (troop->army, unit, troop->name), troop);
        }
}

static void
each_fits_a_smaller_and_a_larger_game (void **state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    for (LegioPoints limit = 150 * LEGIO_POINT; limit < 500 * LEGIO_POINT; limit *= 3)
      {
        g_autoptr (LegioRoster) roster = legio_test_roster (ids[i]);
        g_autoptr (GError) error = NULL;
        g_autoptr (LegioRoster) fitted =
            legio_roster_fit (roster, &(LegioFitOptions){ limit }, &error);

        assert_no_error (error);
        assert_legal (fitted);
        assert_in_range (legio_roster_points (fitted), limit - LEGIO_POINT, limit);
      }
}

static void
they_are_apart_from_the_standard_armies (void **state)
{
  const GPtrArray *standard = legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ());
  const GPtrArray *all = legio_catalog_get_all_lists (legio_test_catalog (), legio_test_rules ());
  g_autoptr (LegioRoster) roster = legio_test_roster ("normans");

  assert_int_equal (standard->len, 10);
  assert_int_equal (all->len, 10 + G_N_ELEMENTS (ids));
  assert_false (legio_roster_is_standard (roster, all));
}

static void
a_players_list_keeps_its_id_and_may_have_one_as_an_ally (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  const LegioRules *rules = legio_catalog_resolve_rules (catalog, NULL);
  g_autoptr (GPtrArray) faults = NULL;
  const LegioArmy *mine;

  legio_test_write ("own/lists/a.xml",
                    "<list format='2' id='normans' name='Mine'><ally list='goths'/></list>");
  mine = legio_catalog_find_army (catalog, rules, "normans");
  assert_string_equal (mine->name, "Mine");
  assert_string_equal (legio_ally_title (legio_army_find_ally (mine, "goths")), "Goths");
  assert_int_equal (legio_catalog_get_all_lists (catalog, rules)->len, 10 + G_N_ELEMENTS (ids));
  faults = legio_catalog_list_faults (catalog);
  assert_int_equal (faults->len, 0);
}

static char *
load_list_id (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioRoster) roster =
      legio_roster_load (path, &(LegioReadOptions){ legio_test_catalog () }, &error);

  assert_no_error (error);
  return g_strdup (roster->army != NULL ? roster->army->id : "");
}

static void
every_export_is_marked_and_reads_back (void **state)
{
  static const char *const names[] = { "a.txt", "a.md", "a.bbcode", "a.csv", "a.html", "a.ros" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (LegioTestRun) run = legio_test_cli ("new", "normans", "-o", names[i]);
      g_autofree char *text = legio_test_read (names[i]);
      g_autofree char *id = load_list_id (names[i]);

      assert_int_equal (run->status, 0);
      assert_contains (text, MARK);
      assert_string_equal (id, "normans");
    }
}

static void
a_typed_title_chooses_none (void **state)
{
  g_autofree char *titled = NULL;
  g_autofree char *named = NULL;

  legio_test_write ("titled.txt", "Normans\n1 General\n4 HC*LS\n");
  legio_test_write ("named.txt", "Mine\nList: Normans\n1 General\n4 Knights\n");
  titled = load_list_id ("titled.txt");
  named = load_list_id ("named.txt");
  assert_string_equal (titled, "");
  assert_string_equal (named, "normans");
}

static void
the_command_line_marks_them (void **state)
{
  g_autoptr (LegioTestRun) words = legio_test_cli ("lists");
  g_autoptr (LegioTestRun) records = legio_test_cli ("lists", "--tsv");
  g_autoptr (LegioTestRun) data = legio_test_cli ("battlescribe", "-o", "data");
  g_autofree char *catalogue = legio_test_read ("data/normans.cat");

  assert_contains (words->out, "Normans, a " MARK);
  assert_contains (records->out,
                   "\nnormans\tNormans\t27\t273.5\tlegio-quaternarius\tmodel-written\n");
  assert_int_equal (data->status, 0);
  assert_contains (catalogue, "Normans, a " MARK);
}

static void
an_ally_is_found_whichever_rule_set_is_read_first (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  const LegioAlly *ally;

  legio_test_write ("own/rules/a.xml",
                    "<rules format='1' id='club' name='Club' based-on='legio-quaternarius' "
                    "limit='99'><type id='HI' name='Foot'/>"
                    "<table id='cost' name='Cost'><row label='All' value='4'/></table></rules>");
  legio_test_write ("own/lists/a.xml",
                    "<list format='2' id='host' name='Host' rules='legio-quaternarius'>"
                    "<troop id='a' name='Guards' code='HI' count='1'/><ally list='gauls'/></list>");
  legio_catalog_get_lists (catalog, legio_catalog_resolve_rules (catalog, "club"));

  ally = legio_catalog_require_army (catalog, "host", NULL)->allies->pdata[0];
  assert_non_null (ally->army);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_starts_legal_and_names_its_enemy),
    cmocka_unit_test (the_rules_allow_every_upgrade),
    cmocka_unit_test (each_fits_a_smaller_and_a_larger_game),
    cmocka_unit_test (they_are_apart_from_the_standard_armies),
    cmocka_unit_test (a_players_list_keeps_its_id_and_may_have_one_as_an_ally),
    cmocka_unit_test (every_export_is_marked_and_reads_back),
    cmocka_unit_test (a_typed_title_chooses_none),
    cmocka_unit_test (the_command_line_marks_them),
    cmocka_unit_test (an_ally_is_found_whichever_rule_set_is_read_first),
  };

  return legio_test_run (tests);
}
