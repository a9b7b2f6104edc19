/* SPDX-License-Identifier: MIT */

#include "core/army/audit.h"
#include "tests/support/support.h"

static void
append_findings (GString *text, const GPtrArray *findings, gboolean causes)
{
  LEGIO_FOREACH (const LegioFinding, finding, findings)
    g_string_append_printf (
        text, "%s %s %s/%s%s%s\n", finding->army->id, legio_finding_kind_id (finding->kind),
        legio_points_plain (finding->printed), legio_test_value (finding->expected),
        causes ? ": " : "", causes && finding->cause != NULL ? finding->cause : "");
}

static char *
audit_standard_lists (gboolean causes)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioList, list,
                 legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()))
    {
      g_autoptr (GPtrArray) findings = legio_audit_list (list);

      append_findings (text, findings, causes);
    }
  return g_string_free (text, FALSE);
}

static char *
audit_file (const char *xml)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GPtrArray) findings = NULL;

  legio_test_write ("list.xml", xml);
  findings = legio_audit_list (legio_test_army ("list.xml")->list);
  append_findings (text, findings, TRUE);
  return g_string_free (text, FALSE);
}

static void
finds_exactly_the_fifteen_misprints (void **state)
{
  g_autofree char *findings = audit_standard_lists (FALSE);

  assert_string_equal (findings, "new-kingdom-egypt subtotal 104/112\n"
                                 "new-kingdom-egypt cost 15/14\n"
                                 "new-kingdom-egypt units 33/31\n"
                                 "new-kingdom-egypt total 279/287\n"
                                 "later-assyria subtotal 21.5/22.5\n"
                                 "later-assyria cost 14/15\n"
                                 "later-assyria subtotal 6/5\n"
                                 "later-assyria total 281/282\n"
                                 "later-carthage subtotal 8/16\n"
                                 "successors/antigonid subtotal 17/8.5\n"
                                 "successors/antigonid cost 8/3\n"
                                 "successors/antigonid total 277/261\n"
                                 "early-republican-rome subtotal 35/25\n"
                                 "early-republican-rome total 278/282\n"
                                 "tagmatic-byzantine subtotal 46/48\n");
}

static void
names_the_likely_causes (void **state)
{
  g_autofree char *findings = audit_standard_lists (TRUE);

  assert_contains (findings, "15/14: 15 is the cost with a shield");
  assert_contains (findings, "17/8.5: 17 is 2 × 8.5");
  assert_contains (findings, "8/3: 8 is the cost as LC");
  assert_contains (findings, "14/15: 14 is the cost if each adjustment reads the running total");
}

static void
follows_the_printed_figures (void **state)
{
  g_autofree char *path = legio_test_source_path ("lists/legio-quaternarius/later-carthage.xml");
  g_autofree char *original = legio_test_read (path);
  g_autoptr (GString) xml = g_string_new (original);
  g_autofree char *mended = NULL;
  g_autofree char *spoilt = NULL;

  assert_int_equal (
      g_string_replace (xml, "cost=\"4\" subtotal=\"8\"", "cost=\"4\" subtotal=\"16\"", 0), 1);
  mended = audit_file (xml->str);
  assert_string_equal (mended, "");

  assert_int_equal (g_string_replace (xml, "total=\"281\"", "total=\"280\"", 0), 1);
  spoilt = audit_file (xml->str);
  assert_contains (spoilt, "later-carthage total 280/281");
}

static void
explains_a_players_own_list (void **state)
{
  g_autofree char *findings = audit_file (
      "<list format='1' id='mine' name='Mine'>"
      "<troop id='a' name='A' count='1' code='HI*LS,Sh'><printed cost='16'/></troop>"
      "<troop id='b' name='B' count='2' code='LC*J,Sh'><printed cost='9' subtotal='27'/></troop>"
      "<troop id='c' name='C' count='1' code='ENG'><printed cost='777'/></troop>"
      "</list>");

  assert_contains (findings, "mine cost 16/14: 16 is the cost with the Elite grade");
  assert_contains (findings, "mine subtotal 27/18: 27 is 3 × 9");
  assert_contains (findings, "mine cost 777/12.5: \n");
}

static void
a_count_that_its_subtotal_confirms_is_not_blamed (void **state)
{
  g_autofree char *findings = audit_standard_lists (TRUE);

  assert_contains (findings, "antigonid total 277/261: \n");
  assert_contains (findings, "rome total 278/282: \n");

  /* The Light Archers' printed cost of 2.5 shows that they have no shield. */
  assert_contains (findings, "later-assyria subtotal 6/5: \n");
}

/* Two spearmen at 14 and three archers at 2.5 are 5 units and 35.5 points. */
static void
a_cause_fits_every_printed_figure (void **state)
{
  static const char *const cases[][3] = {
    { "cost='14'", "total='49.5'", "total 49.5/35.5: 49.5 is the total with 3 of A, not 2\n" },
    { "cost='14' subtotal='28'", "total='49.5'", "total 49.5/35.5: \n" },
    { "cost='14'", "units='5' total='49.5'", "total 49.5/35.5: \n" },
    { "cost='14'", "units='6' total='49.5'", "units 6/5: 6 is the number with 3 of A, not 2\n" },
    { "cost='14'", "units='6'", "units 6/5: \n" },
    { "cost='16' subtotal='32'", "", "cost 16/14: 16 is the cost with the Elite grade\n" },
    { "cost='16' subtotal='28'", "", "cost 16/14: 16 is one slip of the keyboard from 14\n" },
    { "cost='16'", "total='35.5'", "cost 16/14: 16 is one slip of the keyboard from 14\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml =
          g_strdup_printf ("<list format='1' id='mine' name='Mine'>"
                           "<troop id='a' name='A' count='2' code='HI*LS,Sh'><printed %s/></troop>"
                           "<troop id='b' name='B' count='3' code='LI*B'/><printed %s/></list>",
                           cases[i][0], cases[i][1]);
      g_autofree char *findings = audit_file (xml);

      assert_contains (findings, cases[i][2]);
    }
}

static void
a_variant_does_not_blame_a_count_that_its_list_confirms (void **state)
{
  g_autofree char *findings =
      audit_file ("<list format='1' id='mine' name='Mine'>"
                  "<troop id='a' name='A' count='2' code='HI*LS,Sh'/><printed total='28'/>"
                  "<variant id='v' name='V'><troop id='b' name='B' count='3' code='LI*B'/>"
                  "<printed total='49.5'/></variant></list>");

  assert_string_equal (findings, "mine/v total 49.5/35.5: \n");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (finds_exactly_the_fifteen_misprints),
    cmocka_unit_test (names_the_likely_causes),
    cmocka_unit_test (follows_the_printed_figures),
    cmocka_unit_test (explains_a_players_own_list),
    cmocka_unit_test (a_count_that_its_subtotal_confirms_is_not_blamed),
    cmocka_unit_test (a_cause_fits_every_printed_figure),
    cmocka_unit_test (a_variant_does_not_blame_a_count_that_its_list_confirms),
  };

  return legio_test_run (tests);
}
