/* SPDX-License-Identifier: MIT */

/* The special rules of one troop, and of an ally, reach all that is made from a roster. */

#include "tests/support/house-rules.h"

/* The Sacred Band has the same code as the Citizens before it, and rules of its own. */
static void
write_thebes (const char *rules, const char *text, int morale)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "legio/lists/thebes.xml", NULL);
  g_autofree char *xml = g_strdup_printf (
      "<list format='2' id='thebes' name='Thebes' rules='%s'>"
      "<troop id='citizens' name='Citizens' count='1' code='HI*LS'/>"
      "<troop id='band' name='Sacred Band' count='1' code='HI*LS'><special-rule><text>%s</text>"
      "<modifier table='morale' label='Sworn' value='%d'/>"
      "<modifier table='move' label='Drilled' all='woods' value='1'/></special-rule></troop>"
      "<troop id='general' name='General' count='1' code='General'/></list>",
      rules, text, morale);

  legio_test_write (path, xml);
}

static void
run (LegioTestRun *taken)
{
  g_autoptr (LegioTestRun) done = taken;

  assert_string_equal (done->err, "");
  assert_int_equal (done->status, 0);
}

static void
another_version_names_the_wording_and_the_figures (void **state)
{
  g_autoptr (LegioTestRun) check = NULL;

  write_thebes ("legio-quaternarius", "Sworn.", 2);
  run (legio_test_cli ("new", "thebes", "-o", "a.xml"));
  run (legio_test_cli ("convert", "a.xml", "shared.xml", "--carry"));
  write_thebes ("legio-quaternarius", "Never flees.", 4);
  check = legio_test_cli ("check", "shared.xml");

  assert_contains (check->err, "Sacred Band, Morale: 94 → 92\n");
  assert_contains (check->err, "Special Rule: Sacred Band: Never flees. → Sacred Band: Sworn.\n");
  assert_lacks (check->err, "Citizens");
}

static void
they_are_not_marked_as_house_rules (void **state)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "legio/rules/house.xml", NULL);
  g_autofree char *rules = NULL;
  g_autofree char *page = NULL;

  legio_test_house_rules ("legio-quaternarius", "all=\"HI\" value=\"14\"",
                          "all=\"HI\" value=\"15\"");
  rules = legio_test_read (LEGIO_TEST_HOUSE_FILE);
  legio_test_write (path, rules);
  write_thebes (LEGIO_TEST_HOUSE, "Sworn.", 2);
  run (legio_test_cli ("new", "thebes", "-o", "a.xml"));
  run (legio_test_cli ("convert", "a.xml", "a.html"));
  page = legio_test_read ("a.html");

  assert_contains (page, ">15†<");
  assert_contains (page, ">92<");
  assert_lacks (page, "92†");
}

static void
battlescribe_data_has_their_words (void **state)
{
  g_autofree char *catalogue = NULL;

  write_thebes ("legio-quaternarius", "Never flees.", 2);
  run (legio_test_cli ("battlescribe", "-o", "data"));
  catalogue = legio_test_read ("data/thebes.cat");
  assert_contains (catalogue, "Never flees.");
}

/* An ally with twelve figures to a unit, where the rules give eight. */
static void
the_shopping_list_counts_an_allys_figures (void **state)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "legio/lists", NULL);
  g_autofree char *deep = g_build_filename (folder, "deep.xml", NULL);
  g_autofree char *host = g_build_filename (folder, "host.xml", NULL);
  g_autofree char *text = NULL;

  legio_test_write (deep, "<list format='1' id='deep' name='Deep' rules='legio-quaternarius'>"
                          "<troop id='pikes' name='Pikes' count='1' code='HI*PK'/>"
                          "<special-rule><text>Deep.</text>"
                          "<modifier table='figures' label='Deep' all='PK' value='4'/>"
                          "</special-rule></list>");
  legio_test_write (host, "<list format='2' id='host' name='Host' rules='legio-quaternarius'>"
                          "<troop id='general' name='General' count='1' code='General'/>"
                          "<ally list='deep'/></list>");
  legio_test_write ("a.txt", "List: Host\n1 General\n2 Pikes HI*PK (ally: Deep)\n");
  legio_test_write ("owned.txt", "1 General\n");
  run (legio_test_cli ("convert", "a.txt", "buy.txt", "--layout", "shopping", "--collection",
                       "owned.txt"));
  text = legio_test_read ("buy.txt");
  assert_contains (text, "short of 2 units (24 figures, 4 bases)");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (another_version_names_the_wording_and_the_figures),
    cmocka_unit_test (they_are_not_marked_as_house_rules),
    cmocka_unit_test (battlescribe_data_has_their_words),
    cmocka_unit_test (the_shopping_list_counts_an_allys_figures),
  };

  return legio_test_run (tests);
}
