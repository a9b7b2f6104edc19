/* SPDX-License-Identifier: MIT */

/* An allied or upgraded row comes back whole from every export, and a list's words reach the
 * printouts of its rosters. */

#include "core/battlefield/deploy.h"
#include "files/document/loading.h"
#include "files/document/roster-document.h"
#include "files/document/writing.h"
#include "files/editing/definition.h"
#include "files/editing/new-definition.h"
#include "files/xml/battle-xml.h"
#include "tests/support/battles.h"
#include "tests/support/pontus.h"

static LegioRoster *
new_roster (LegioCatalog *catalog)
{
  const LegioArmy *army = legio_catalog_require_army (catalog, "pontus/late", NULL);
  const LegioAlly *india = legio_army_find_ally (army, "mauryan-india");
  LegioRoster *roster = legio_roster_new_from_army (army);
  LegioRow *row = legio_test_add (roster, 1, "HI*PK,Sh*Elite");

  legio_set_text (&row->name, "Phalanx");
  legio_set_text (&row->entry, "phalanx");
  legio_roster_append_allied_troop (roster, india,
                                    legio_army_find_troop (india->army, "indian-elephants"))
      ->count = 2;

  /* The ally has no such troop, and the next row differs only in being the army's own. */
  legio_set_text (&legio_test_add_allied (roster, 1, "LI*CXB", india->id)->name, "Hill Men");
  legio_set_text (&legio_test_add (roster, 1, "LI*CXB")->name, "Hill Men");
  return roster;
}

static void
save (const LegioRoster *roster, LegioCatalog *catalog, const char *path)
{
  g_autoptr (LegioDocument) document = legio_document_new_roster (roster, catalog);
  g_autoptr (GError) error = NULL;

  g_strfreev (legio_document_save (document, path, NULL, NULL, &error));
  assert_no_error (error);
}

static LegioRoster *
load (LegioCatalog *catalog, const char *path)
{
  g_autoptr (GError) error = NULL;
  LegioRoster *roster = legio_roster_load (path, &(LegioReadOptions){ .catalog = catalog }, &error);

  assert_no_error (error);
  return roster;
}

static void
assert_same (const LegioRoster *actual, const LegioRoster *expected)
{
  g_autofree char *before = legio_test_roster_to_text (expected);
  g_autofree char *after = legio_test_roster_to_text (actual);

  assert_string_equal (after, before);
}

static void
every_export_keeps_the_ally (void **state)
{
  static const char *const paths[] = { "a.xml", "a.txt",  "a.md",  "a.bbcode",
                                       "a.csv", "a.html", "a.ros", "a.rosz" };
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog);

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (LegioRoster) again = NULL;

      save (roster, catalog, paths[i]);
      again = load (catalog, paths[i]);
      assert_same (again, roster);
    }
}

static void
a_battle_keeps_the_ally (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog);
  g_autoptr (LegioBattle) table = legio_test_table ("");
  g_autoptr (LegioBattle) battle = legio_battle_deploy (table, LEGIO_SIDE_SOUTH, roster, NULL);
  g_autofree char *text = legio_test_battle_to_text (battle);
  g_autoptr (LegioBattle) again = legio_test_battle_from_text (text, NULL);

  assert_contains (text, "<battle format=\"2\"");
  assert_same (again->deployments[LEGIO_SIDE_SOUTH].roster, roster);
}

static void
only_an_ally_needs_format_2 (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) plain =
      legio_roster_new_from_army (legio_catalog_require_army (catalog, "pontus", NULL));
  g_autofree char *text = legio_test_roster_to_text (plain);

  assert_contains (text, "<roster format=\"1\"");
}

static void
a_typed_list_names_an_ally_s_troops (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (LegioRoster) listless = NULL;

  legio_test_write ("a.txt",
                    "List: Pontus\n2 Noble Cavalry\n1 Noble Cavalry (Ally: later carthage)\n");
  roster = load (catalog, "a.txt");
  assert_null (legio_roster_row (roster, 0)->ally);
  assert_string_equal (legio_roster_row (roster, 1)->ally, "later-carthage");
  assert_points (legio_roster_points (roster), "47"); /* Carthage's are Elite, at 17. */

  legio_test_write ("b.txt", "2 Gauls (ally: Brennus) LMI*J,Sh\n");
  listless = load (catalog, "b.txt");
  assert_null (legio_roster_row (listless, 0)->ally);
}

static void
assert_is_briefed (const char *text)
{
  assert_contains (text, "The armies of Mithridates VI.");
  assert_contains (text, "Pikemen have +5 morale.");
  assert_contains (text, "Phalanx and Imitation Legions: 4–10 units.");
  assert_contains (text, "Allies from Later Carthage: at most 25% (68.75 points).");
}

static void
a_list_s_words_reach_its_rosters (void **state)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "legio", NULL);
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog);
  g_autoptr (LegioTestRun) shown = NULL;
  g_autoptr (LegioTestRun) list = legio_test_cli ("show", "lists/pontus.xml");
  g_autofree char *page = NULL;

  legio_test_write_pontus (folder);
  save (roster, catalog, "a.xml");
  save (roster, catalog, "a.html");
  shown = legio_test_cli ("show", "a.xml");
  page = legio_test_read ("a.html");

  assert_is_briefed (list->out);
  assert_is_briefed (shown->out);
  assert_is_briefed (page);
  assert_contains (shown->out, "for the allies from Mauryan India\n  Elephants have +15 morale");
  assert_contains (page, "Indian Elephants (ally: Mauryan India)");
  /* The army's horse are its own, so they are not used to elephants. */
  assert_lacks (page, "Indian horse or chariots facing elephants");
}

/* Pontus gives its pikemen +5 morale, and India gives its elephants +15 and its foot -10. */
static void
a_list_made_from_allies_keeps_each_troop_s_own_rules (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog);
  g_autoptr (LegioElement) root = legio_own_list_new_from_roster (roster, catalog);
  g_autoptr (LegioDefinition) definition = legio_definition_new (root, catalog);
  guint n_allied = 0;

  assert_null (definition->fault);
  assert_int_equal (definition->list->modifiers->len, 0);
  LEGIO_FOREACH (const LegioTroop, troop, definition->list->base->troops)
    {
      const LegioModifier *first = troop->modifiers->pdata[0];

      if (g_str_equal (first->label, "Indian elephants"))
        n_allied++;
      else
        assert_string_equal (first->label, "Royal pikes");
    }
  assert_int_equal (n_allied, 2);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_export_keeps_the_ally),
    cmocka_unit_test (a_battle_keeps_the_ally),
    cmocka_unit_test (only_an_ally_needs_format_2),
    cmocka_unit_test (a_typed_list_names_an_ally_s_troops),
    cmocka_unit_test (a_list_s_words_reach_its_rosters),
    cmocka_unit_test (a_list_made_from_allies_keeps_each_troop_s_own_rules),
  };

  return legio_test_run (tests);
}
