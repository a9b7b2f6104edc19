/* SPDX-License-Identifier: MIT */

#include "tests/support/support.h"

#define RULES(body) "<rules format='1' id='club' name='Club' limit='10'>\n" body "</rules>"
#define COSTS "<table id='cost' name='Cost'><row label='All' value='1'/></table>"

static void
the_built_in_files_all_load (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());
  g_autoptr (GPtrArray) faults = NULL;

  assert_true (all->len > 0);
  LEGIO_FOREACH (const LegioRules, rules, all)
    legio_catalog_get_lists (legio_test_catalog (), rules);
  faults = legio_catalog_list_faults (legio_test_catalog ());
  LEGIO_FOREACH (const GError, fault, faults)
    fail_msg ("%s", fault->message);
}

static void
one_bad_list_stops_no_other (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  const LegioRules *rules = legio_catalog_resolve_rules (catalog, NULL);
  g_autoptr (GPtrArray) faults = NULL;

  legio_test_write (
      "own/lists/a.xml",
      "<list format='1' id='a' name='A'>\n<troop id='t' name='T' code='El' count='many'/></list>");
  legio_test_write ("own/lists/b.xml",
                    "<list format='1' id='b' name='B'><troop id='t' name='T' code='El'/></list>");
  legio_test_write ("own/lists/c.xml", "<list format='1' id='palmyra' name='Mine'/>");

  assert_string_equal (legio_catalog_find_army (catalog, rules, "b")->name, "B");
  assert_string_equal (legio_catalog_find_army (catalog, rules, "palmyra")->name, "Palmyra");
  faults = legio_catalog_list_faults (catalog);
  assert_int_equal (faults->len, 2);
  assert_error (faults->pdata[0], LEGIO_ERROR_INVALID, "a.xml:2:");
  assert_error (faults->pdata[1], LEGIO_ERROR_INVALID, "“palmyra” is taken");
}

static void
house_rules_own_armies_are_those_not_inherited (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (GPtrArray) faults = NULL;
  g_autoptr (GPtrArray) armies = NULL;

  legio_test_write (
      "own/rules/club.xml",
      "<rules format='1' id='club' name='Club' limit='9' based-on='" LEGIO_DEFAULT_RULES "'>"
      "<type id='A' name='A'/>" COSTS "</rules>");
  legio_test_write ("own/lists/a.xml", "<list format='1' id='a' name='Inherited'/>");
  legio_test_write ("own/lists/b.xml", "<list format='1' id='a' name='Taken' rules='club'/>");
  legio_test_write ("own/lists/c.xml", "<list format='1' id='c' name='Own' rules='club'/>");
  legio_test_write ("own/lists/d.xml", "<list format='1' id='d' rules='club'/>");

  armies = legio_catalog_list_own_armies (catalog, legio_catalog_resolve_rules (catalog, "club"));
  assert_int_equal (armies->len, 1);
  assert_string_equal (((LegioArmy *) armies->pdata[0])->name, "Own");
  faults = legio_catalog_list_faults (catalog);
  assert_int_equal (faults->len, 2);
  assert_error (faults->pdata[0], LEGIO_ERROR_INVALID, "b.xml:1:");
  assert_error (faults->pdata[1], LEGIO_ERROR_INVALID, "d.xml:1: <list> has no “name”");
  assert_string_equal (legio_catalog_require_army (catalog, "c", NULL)->list->rules->id, "club");
}

static void
a_faulty_rule_set_is_explained_at_the_fault (void **state)
{
  static const char *const cases[][2] = {
    { RULES ("<type id='A' name='A'/><type id='A' name='B'/>" COSTS), "“A”" },
    { RULES ("<type id='A' name='A' tags='fot'/>" COSTS), "“fot”" },
    { RULES ("<table id='cost' name='Cost'><row label='R' value='cheap'/></table>"), "“cheap”" },
    { RULES (
          "<table id='cost' name='Cost'><modifier label='M' per-table='cost' value='1'/></table>"),
      "“cost”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
      g_autoptr (GError) error = NULL;

      legio_test_write ("club.xml", cases[i][0]);
      assert_false (legio_catalog_choose_rules (catalog, "club.xml", &error));
      assert_error (error, LEGIO_ERROR_INVALID, "club.xml:2:");
      assert_contains (error->message, cases[i][1]);
    }
}

static void
a_roster_opens_whole_without_its_rules (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster_from_text (
      "<roster format='1' rules='gone' list='lost' limit='12'><unit count='3' type='Orc' "
      "cost='4'><option id='Club'/></unit></roster>",
      NULL);
  g_autofree char *xml = legio_test_roster_to_text (roster);

  assert_true (roster->rules->missing);
  assert_contains (xml, "rules=\"gone\" list=\"lost\" limit=\"12\"");
  assert_contains (xml, "count=\"3\" type=\"Orc\" cost=\"4\"");
  assert_contains (xml, "<option id=\"Club\"/>");
}

static void
a_new_list_never_takes_the_file_of_another (void **state)
{
  static const char *const cases[][2] = {
    { "gauls", "celts.list.xml" },
    { "celts", "celts-2.list.xml" },
    { "damaged", "damaged.list.xml" },
    { "new", "new.list.xml" },
  };
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");

  legio_test_write ("own/lists/celts.list.xml", "<list format='1' id='gauls' name='Gauls'/>");
  legio_test_write ("own/lists/damaged.list.xml", "<list format='1' id='dama");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = legio_catalog_find_own_path (catalog, "list", cases[i][0]);
      g_autofree char *name = g_path_get_basename (path);

      assert_string_equal (name, cases[i][1]);
    }
}

static void
a_name_in_capitals_is_found (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");

  legio_test_write ("own/rules/CLUB.XML", RULES ("<type id='A' name='A'/>" COSTS));
  legio_test_write ("own/lists/Mine.Xml", "<list format='1' id='mine' name='Mine' rules='club'/>");
  assert_string_equal (legio_catalog_require_army (catalog, "mine", NULL)->list->rules->name,
                       "Club");
}

static void
a_pipe_is_a_fault_and_is_not_waited_for (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (GPtrArray) faults = NULL;
  g_autoptr (LegioTestRun) made = NULL;

  legio_test_write ("own/lists/b.xml", "<list format='1' id='b' name='B'/>");
  made = legio_test_program ("mkfifo", "own/lists/a.xml");
  assert_int_equal (made->status, 0);
  assert_string_equal (legio_catalog_require_army (catalog, "b", NULL)->name, "B");
  faults = legio_catalog_list_faults (catalog);
  assert_int_equal (faults->len, 1);
  assert_error (faults->pdata[0], LEGIO_ERROR_IO, "not an ordinary file");
}

static void
a_check_that_no_army_can_pass_is_warned_of (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autofree char *warnings = NULL;

  legio_test_write ("own/rules/club.xml",
                    RULES ("<type id='A' name='A'/><quota all='A' min='2' max='2' reason='Fair'/>"
                           "<quota all='A' min='3' max='2' reason='Odd'/>" COSTS));
  warnings = legio_rules_describe_warnings (legio_catalog_resolve_rules (catalog, "club"),
                                            LEGIO_PURPOSE_ARMY);
  assert_contains (warnings, "“Odd” asks for at least 3 units, and at most 2.");
  assert_null (strstr (warnings, "Fair"));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_built_in_files_all_load),
    cmocka_unit_test (one_bad_list_stops_no_other),
    cmocka_unit_test (house_rules_own_armies_are_those_not_inherited),
    cmocka_unit_test (a_faulty_rule_set_is_explained_at_the_fault),
    cmocka_unit_test (a_roster_opens_whole_without_its_rules),
    cmocka_unit_test (a_new_list_never_takes_the_file_of_another),
    cmocka_unit_test (a_name_in_capitals_is_found),
    cmocka_unit_test (a_pipe_is_a_fault_and_is_not_waited_for),
    cmocka_unit_test (a_check_that_no_army_can_pass_is_warned_of),
  };

  return legio_test_run (tests);
}
