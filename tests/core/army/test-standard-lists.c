/* SPDX-License-Identifier: MIT */

/* The figures here are copied from the publication, and from working its formula by hand. */

#include "core/army/audit.h"
#include "core/rules/shorthand.h"
#include "tests/support/support.h"

/* clang-format off */
static const struct {
  const char *army;
  guint count;
  const char *code; /* spelt as printed */
  const char *printed_cost;
  const char *printed_subtotal;
  const char *cost; /* by the formula */
} published[] = {
  { "new-kingdom-egypt", 8, "LCh*B*Elite", "14", "104", "14" },
  { "new-kingdom-egypt", 6, "MI*SS*Sh", "7.5", "45", "7.5" },
  { "new-kingdom-egypt", 8, "MI*B", "5", "40", "5" },
  { "new-kingdom-egypt", 2, "HI*2H, noSh", "15", "30", "14" },
  { "new-kingdom-egypt", 4, "LI*B", "2.5", "10", "2.5" },
  { "new-kingdom-egypt", 2, "ENG", "12.5", "25", "12.5" },
  { "new-kingdom-egypt", 1, "General", "25", "25", "25" },
  { "later-assyria", 1, "HI*SS,Sh*Elite", "15", "15", "15" },
  { "later-assyria", 5, "HI*SS,Sh", "13", "65", "13" },
  { "later-assyria", 3, "LHI*B, Mantlet", "7.5", "21.5", "7.5" },
  { "later-assyria", 1, "LHI*Sl, no Sh", "6", "6", "6" },
  { "later-assyria", 1, "LHI*2H Mace*no Sh", "12", "12", "12" },
  { "later-assyria", 3, "LMI*SS,Sh", "6.5", "19.5", "6.5" },
  { "later-assyria", 2, "HC*SS,B,noSh", "14", "28", "15" },
  { "later-assyria", 1, "LC*B", "7", "7", "7" },
  { "later-assyria", 2, "HCh*B*Elite", "17", "34", "17" },
  { "later-assyria", 1, "LCh*B", "12", "12", "12" },
  { "later-assyria", 2, "LI*B", "2.5", "6", "2.5" },
  { "later-assyria", 1, "LI*Sl, no Sh", "2", "2", "2" },
  { "later-assyria", 1, "LI*J, Sh", "4", "4", "4" },
  { "later-assyria", 2, "ENG", "12.5", "25", "12.5" },
  { "later-assyria", 1, "General", "25", "25", "25" },
  { "mauryan-india", 3, "El*B", "16", "48", "16" },
  { "mauryan-india", 2, "HCh*B", "15", "30", "15" },
  { "mauryan-india", 2, "LC*J,Sh", "9", "18", "9" },
  { "mauryan-india", 2, "MC*J,Sh", "10", "20", "10" },
  { "mauryan-india", 7, "MI*2H,B, No Sh", "9", "63", "9" },
  { "mauryan-india", 2, "MI*J, 2H, Sh", "9.5", "19", "9.5" },
  { "mauryan-india", 2, "MI*SS,2H,Sh", "9.5", "19", "9.5" },
  { "mauryan-india", 2, "LI*B,2H, No Sh", "5", "10", "5" },
  { "mauryan-india", 2, "ENG", "12.5", "25", "12.5" },
  { "mauryan-india", 1, "General", "25", "25", "25" },
  { "later-carthage", 2, "HC*J,Sh", "15", "30", "15" },
  { "later-carthage", 1, "HC*SS,Sh*Elite", "17", "17", "17" },
  { "later-carthage", 1, "MC*J,Sh", "10", "10", "10" },
  { "later-carthage", 1, "MC*LS,Sh", "10", "10", "10" },
  { "later-carthage", 1, "LC*J,Sh", "9", "9", "9" },
  { "later-carthage", 2, "LC*J,Sh*Elite", "10", "20", "10" },
  { "later-carthage", 2, "El*J", "16", "32", "16" },
  { "later-carthage", 3, "MI*LS,Sh", "8", "24", "8" },
  { "later-carthage", 1, "HI*LS,Sh*Elitre", "16", "16", "16" },
  { "later-carthage", 3, "LMI*Pilum,Sh", "7", "21", "7" },
  { "later-carthage", 3, "LMI*J,Sh", "7", "21", "7" },
  { "later-carthage", 2, "LI*Sl,Sh", "2.5", "5", "2.5" },
  { "later-carthage", 4, "LI*J,Sh", "4", "8", "4" },
  { "later-carthage", 2, "ENG", "12.5", "25", "12.5" },
  { "later-carthage", 1, "General", "25", "25", "25" },
  { "successors", 5, "HI*PK,Sh", "15", "75", "15" },
  { "successors", 2, "LHI*LS,Sh*Elite", "14", "28", "14" },
  { "successors", 2, "HC*SS,Sh", "15", "30", "15" },
  { "successors", 2, "LC*J,Sh", "9", "18", "9" },
  { "successors", 1, "EL*J", "16", "16", "16" },
  { "successors", 2, "ENG", "12.5", "25", "12.5" },
  { "successors", 1, "General", "25", "25", "25" },
  { "successors/antigonid", 1, "LMI*2H,J,Sh", "8.5", "17", "8.5" },
  { "successors/antigonid", 2, "LI*B", "2.5", "5", "2.5" },
  { "successors/antigonid", 1, "LI*LS,No Sh", "8", "8", "3" },
  { "successors/antigonid", 2, "LI*J,Sh", "4", "8", "4" },
  { "successors/antigonid", 2, "LI*Sl,Sh", "2.5", "5", "2.5" },
  { "successors/antigonid", 1, "LI*Staff Sling, no Sh", "2.5", "2.5", "2.5" },
  { "successors/antigonid", 1, "LC*B", "7", "7", "7" },
  { "successors/ptolemaic", 1, "LCam*B", "8", "8", "8" },
  { "successors/ptolemaic", 1, "LCh*B", "12", "12", "12" },
  { "successors/ptolemaic", 1, "HC*SS,Sh", "15", "15", "15" },
  { "successors/ptolemaic", 2, "LMI*LS,J,Sh", "8", "16", "8" },
  { "successors/ptolemaic", 4, "LI*B", "2.5", "10", "2.5" },
  { "successors/seleucid", 1, "EHC*LS, no Sh", "16", "16", "16" },
  { "successors/seleucid", 1, "LCam*B", "8", "8", "8" },
  { "successors/seleucid", 5, "LI*B", "2.5", "12.5", "2.5" },
  { "successors/seleucid", 3, "LMI*LS*J,Sh", "8", "24", "8" },
  { "early-republican-rome", 4, "HI*Pi,Sh", "14", "56", "14" },
  { "early-republican-rome", 4, "HI*LS,Sh", "14", "56", "14" },
  { "early-republican-rome", 2, "HI*LS,Sh*Elite", "16", "32", "16" },
  { "early-republican-rome", 3, "LI*J,Sh", "4", "12", "4" },
  { "early-republican-rome", 2, "LMI*PI,Sh", "7", "14", "7" },
  { "early-republican-rome", 1, "LI*B", "2.5", "2.5", "2.5" },
  { "early-republican-rome", 1, "LI*Sl,Sh", "2.5", "2.5", "2.5" },
  { "early-republican-rome", 2, "HC*J,Sh", "15", "30", "15" },
  { "early-republican-rome", 3, "LC*J,Sh", "9", "27", "9" },
  { "early-republican-rome", 2, "ENG", "12.5", "35", "12.5" },
  { "early-republican-rome", 1, "General", "25", "25", "25" },
  { "palmyra", 6, "SHC*LS", "21", "126", "21" },
  { "palmyra", 2, "HCam*J,B,Sh", "18", "36", "18" },
  { "palmyra", 1, "LC*J,B,Sh", "10", "10", "10" },
  { "palmyra", 1, "LC*B", "7", "7", "7" },
  { "palmyra", 3, "MI*LS,Sh", "8", "24", "8" },
  { "palmyra", 6, "LI*B", "2.5", "15", "2.5" },
  { "palmyra", 2, "LI*J,Sh", "4", "8", "4" },
  { "palmyra", 2, "ENG", "12.5", "25", "12.5" },
  { "palmyra", 1, "General", "25", "25", "25" },
  { "sassanid-persia", 5, "EHC*LS,B,Sh", "20", "100", "20" },
  { "sassanid-persia", 2, "SHC*LS,Sh*Elite", "24", "48", "24" },
  { "sassanid-persia", 2, "LC*J,B,Sh", "10", "20", "10" },
  { "sassanid-persia", 1, "EL*B", "16", "16", "16" },
  { "sassanid-persia", 2, "LI*B", "2.5", "5", "2.5" },
  { "sassanid-persia", 2, "LI*Sl,Sh", "2.5", "5", "2.5" },
  { "sassanid-persia", 2, "LI*J,Sh", "4", "8", "4" },
  { "sassanid-persia", 6, "MI*SS,Sh*Levy", "4", "24", "4" },
  { "sassanid-persia", 2, "ENG", "12.5", "25", "12.5" },
  { "sassanid-persia", 1, "General", "25", "25", "25" },
  { "tagmatic-byzantine", 2, "SHC*LS,Sh*Elite", "24", "46", "24" },
  { "tagmatic-byzantine", 2, "EHC*LS,Sh", "18", "36", "18" },
  { "tagmatic-byzantine", 2, "HC*B,Sh", "11", "22", "11" },
  { "tagmatic-byzantine", 1, "LC*LS,B,Sh", "10", "10", "10" },
  { "tagmatic-byzantine", 1, "LC*J,B,Sh", "10", "10", "10" },
  { "tagmatic-byzantine", 4, "HI*LS,Sh", "14", "56", "14" },
  { "tagmatic-byzantine", 1, "HI*2H,Sh*Elite", "17", "17", "17" },
  { "tagmatic-byzantine", 2, "LHI*B", "7", "14", "7" },
  { "tagmatic-byzantine", 2, "LI*J,Sh", "4", "8", "4" },
  { "tagmatic-byzantine", 2, "LI*CXB", "2.5", "5", "2.5" },
  { "tagmatic-byzantine", 1, "LHI*Flamethrower", "2", "2", "2" },
  { "tagmatic-byzantine", 2, "ENG", "12.5", "25", "12.5" },
  { "tagmatic-byzantine", 1, "General", "25", "25", "25" },
  { "teutonic-knights", 2, "EHC*LS,Sh*Elite", "21", "42", "21" },
  { "teutonic-knights", 2, "EHC*LS,Sh", "18", "36", "18" },
  { "teutonic-knights", 2, "HC*LS,Sh", "15", "30", "15" },
  { "teutonic-knights", 2, "HI*Pi,Sh", "14", "28", "14" },
  { "teutonic-knights", 4, "HI*LS,Sh", "14", "56", "14" },
  { "teutonic-knights", 4, "HI*Crossbow,no Sh", "7", "28", "7" },
  { "teutonic-knights", 2, "LI*B", "2.5", "5", "2.5" },
  { "teutonic-knights", 2, "ENG", "12.5", "25", "12.5" },
  { "teutonic-knights", 1, "General", "25", "25", "25" },
};
/* clang-format on */

static void
the_formula_prices_every_published_row (void **state)
{
  assert_int_equal (G_N_ELEMENTS (published), 122);
  for (gsize i = 0; i < G_N_ELEMENTS (published); i++)
    {
      g_autoptr (LegioUnit) unit = legio_test_unit (published[i].code);

      assert_value (legio_unit_state_cost (&(LegioUnitState){ .unit = unit }), published[i].cost);
    }
}

static const LegioTroop *
nth_own_troop (const LegioArmy *army, guint index)
{
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    if (troop->army == army && index-- == 0)
      return troop;
  return NULL;
}

static void
the_lists_keep_every_row_as_printed (void **state)
{
  guint place = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (published); i++)
    {
      g_autoptr (LegioUnit) unit = legio_test_unit (published[i].code);
      const LegioTroop *troop;

      place = i > 0 && g_str_equal (published[i].army, published[i - 1].army) ? place + 1 : 0;
      troop = nth_own_troop (legio_test_army (published[i].army), place);

      assert_non_null (troop);
      assert_int_equal (troop->count, published[i].count);
      assert_true (legio_unit_equal (legio_troop_printed_unit (troop), unit));
      assert_points (troop->printed_cost, published[i].printed_cost);
      assert_points (troop->printed_subtotal, published[i].printed_subtotal);
    }
}

static void
the_thirteen_armies_come_to_their_totals (void **state)
{
  static const struct {
    const char *id;
    const char *points;
  } totals[] = {
    { "new-kingdom-egypt", "285" },
    { "later-assyria", "284" },
    { "mauryan-india", "277" },
    { "later-carthage", "281" },
    { "successors/antigonid", "261" },
    { "successors/ptolemaic", "278" },
    { "successors/seleucid", "277.5" },
    { "early-republican-rome", "282" },
    { "early-republican-rome/alternative", "282" },
    { "palmyra", "276" },
    { "sassanid-persia", "276" },
    { "tagmatic-byzantine", "278" },
    { "teutonic-knights", "275" },
  };
  const GPtrArray *lists = legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ());
  g_autoptr (GPtrArray) armies = legio_lists_armies (lists);

  assert_int_equal (lists->len, 10);
  assert_int_equal (armies->len, 13);
  for (gsize i = 0; i < G_N_ELEMENTS (totals); i++)
    {
      const LegioArmy *army = armies->pdata[i];
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);

      assert_string_equal (army->id, totals[i].id);
      assert_points (legio_roster_points (roster), totals[i].points);
    }
}

static void
the_lists_keep_their_printed_totals (void **state)
{
  static const char *const printed[][3] = {
    { "new-kingdom-egypt", "33", "279" },
    { "later-assyria", "27", "281" },
    { "mauryan-india", "25", "277" },
    { "later-carthage", "29", "281" },
    { "successors", "15", "217" },
    { "successors/antigonid", "25", "277" },
    { "successors/ptolemaic", "24", "278" },
    { "successors/seleucid", "25", "277.5" },
    { "early-republican-rome", "25", "278" },
    { "palmyra", "24", "276" },
    { "sassanid-persia", "25", "276" },
    { "tagmatic-byzantine", "23", "278" },
    { "teutonic-knights", "21", "275" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (printed); i++)
    {
      assert_points (legio_test_army (printed[i][0])->printed_units, printed[i][1]);
      assert_points (legio_test_army (printed[i][0])->printed_total, printed[i][2]);
    }
}

static LegioValue
read_as_mauryan (const char *table, const char *code, const char *foe_code)
{
  g_autoptr (LegioUnit) unit = legio_test_unit (code);
  g_autoptr (LegioUnit) foe = foe_code != NULL ? legio_test_unit (foe_code) : NULL;
  const LegioSubject subject = { legio_army_unit_state (legio_test_army ("mauryan-india"), unit),
                                 { foe } };

  return legio_table_read (legio_rules_find_table (legio_test_rules (), table), &subject);
}

static void
special_rules_change_the_stat_line (void **state)
{
  assert_value (read_as_mauryan ("morale", "El*B", NULL), "80");
  assert_value (read_as_mauryan ("melee", "El*B", "HC*J,Sh"), "80");
  assert_value (read_as_mauryan ("morale", "MI*J,Sh", NULL), "65");
  assert_value (read_as_mauryan ("morale", "MC*J,Sh", NULL), "75");
  assert_value (read_as_mauryan ("disorder", "MC*J,Sh", "El*B"), "0");
  assert_value (read_as_mauryan ("disorder", "MC*J,Sh", "MCam*J,Sh"), "1");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_formula_prices_every_published_row),
    cmocka_unit_test (the_lists_keep_every_row_as_printed),
    cmocka_unit_test (the_thirteen_armies_come_to_their_totals),
    cmocka_unit_test (the_lists_keep_their_printed_totals),
    cmocka_unit_test (special_rules_change_the_stat_line),
  };

  return legio_test_run (tests);
}
