/* SPDX-License-Identifier: MIT */

/* What a list's restrictions ask of a roster. Every figure is worked from the list in pontus.h. */

#include "core/army/check.h"
#include "core/army/restriction-text.h"
#include "core/odds/lineup.h"
#include "core/rules/shorthand.h"
#include "files/xml/list-xml.h"
#include "tests/support/pontus.h"

enum { GENERAL, PHALANX, LEGIONS, NOBLES, SCYTHES, ARCHERS };

/* It starts legal, with 1, 4, 2, 2, 1 and 4 units in those rows, and 168 points. */
static LegioRoster *
new_roster (LegioCatalog *catalog, const char *id)
{
  return legio_roster_new_from_army (legio_catalog_require_army (catalog, id, NULL));
}

static void
set_count (LegioRoster *roster, guint row, guint count)
{
  legio_roster_edit_row (roster, row)->count = count;
}

/* `expected` has a line for each error. */
static void
assert_errors (const LegioRoster *roster, const char *expected)
{
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);
  g_autoptr (GString) errors = g_string_new (NULL);

  LEGIO_FOREACH (const LegioProblem, problem, verdict->problems)
    if (legio_problem_is_error (problem))
      g_string_append_printf (errors, errors->len > 0 ? "\n%s" : "%s", problem->message);
  assert_string_equal (errors->str, expected);
  assert_int_equal (verdict->legal, *expected == '\0');
}

static LegioList *
read_list (const char *rules, const char *body, GError **error)
{
  g_autofree char *xml = g_strconcat ("<list format='2' id='a' name='A'>", body, "</list>", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "a.xml", NULL);

  return legio_list_read_xml (reader, legio_catalog_resolve_rules (legio_test_catalog (), rules),
                              error);
}

static void
a_quota_counts_its_troops_together (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog, "pontus");

  assert_errors (roster, "");
  set_count (roster, PHALANX, 8);
  assert_errors (roster, "");
  set_count (roster, PHALANX, 9);
  assert_errors (roster,
                 "Phalanx and Imitation Legions: the list allows at most 10, and the army has 11.");
  set_count (roster, SCYTHES, 0);
  set_count (roster, PHALANX, 2);
  assert_errors (roster, "");
  set_count (roster, PHALANX, 1);
  assert_errors (
      roster, "Phalanx and Imitation Legions: the list asks for at least 4, and the army has 3.");

  roster->limit = LEGIO_NO_LIMIT;
  assert_errors (roster, "");
}

static void
shares_are_of_the_limit_and_inclusive (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog, "pontus");

  /* Its 45 points of horse and chariots are exactly 10% of 450. */
  roster->limit = 45000;
  assert_errors (roster, "");
  roster->limit = 45001;
  assert_errors (roster, "Horse or Chariots: the list asks for 10–40% (45.01–180 points), and the "
                         "army has 45 points.");

  /* 120 points are exactly 40% of 300, and a tolerance adds nothing. */
  set_count (roster, NOBLES, 7);
  roster->limit = 30000;
  assert_errors (roster, "");
  roster->limit = 29999;
  roster->tolerance = 1000;
  assert_errors (
      roster,
      "Horse or Chariots: the list allows 10–40% (30–119.99 points), and the army has 120 points.");
}

static void
a_ratio_is_for_each_whole_number (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog, "pontus");

  set_count (roster, SCYTHES, 2);
  set_count (roster, PHALANX, 7);
  assert_errors (roster, "Scythed Chariots: the list allows at most 1 unit for every 4 of Phalanx, "
                         "which comes to 1, and the army has 2.");
  /* An upgraded phalanx is the eighth. */
  legio_test_add (roster, 1, "HI*PK,Sh*Elite");
  assert_errors (roster, "");
  legio_test_add (roster, 1, "HI*PK,Sh*Elite");
  set_count (roster, PHALANX, 6);
  assert_errors (roster, "Phalanx (Elite): the list allows at most 1, and the army has 2.");
}

static void
assert_allows (const LegioTroop *troop, const char *code, gboolean expected)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (troop->unit->rules, code);

  assert_null (unit->fault);
  if (legio_troop_allows_unit (troop, unit) != expected)
    fail_msg ("%s is wrongly %s.", code, expected ? "refused" : "allowed");
}

static void
assert_upgrade (const LegioTroop *troop, guint index, const char *expected)
{
  g_autoptr (LegioUnit) unit = legio_troop_upgrade_unit (troop, troop->upgrades->pdata[index]);
  g_autofree char *code = legio_shorthand_write (unit);

  assert_string_equal (code, expected);
}

static void
an_upgrade_is_added_or_swapped_in_its_group (void **state)
{
  g_autoptr (LegioList) list = read_list (
      NULL,
      "<troop id='t' name='T' code='MI*LS,Sh'><choice option='J'/><choice option='bows'/>"
      "<choice option='Elite'/><choice option='noSh'/></troop>",
      NULL);
  const LegioTroop *troop = list->base->troops->pdata[0];

  assert_allows (troop, "MI*J,Sh", TRUE);
  assert_allows (troop, "MI*LS,J,Sh", TRUE);
  assert_allows (troop, "MI*J,B,noSh*Elite", TRUE);
  assert_allows (troop, "MI*PK,Sh", FALSE);
  assert_allows (troop, "MI*LS,CXB,Sh*Elite", FALSE);
  assert_allows (troop, "HI*LS,Sh*Elite", FALSE);

  assert_upgrade (troop, 0, "MI*J,Sh");
  assert_upgrade (troop, 1, "MI*LS,B,Sh");
  assert_upgrade (troop, 2, "MI*LS,Sh*Elite");
}

static void
an_option_goes_only_for_another_of_its_group (void **state)
{
  g_autoptr (LegioList) list = read_list (
      NULL, "<troop id='t' name='T' code='MI*LS,B,Sh*Elite'><choice option='J'/></troop>", NULL);
  const LegioTroop *troop = list->base->troops->pdata[0];

  assert_allows (troop, "MI*J,B,Sh*Elite", TRUE);
  assert_allows (troop, "MI*J,Sh*Elite", FALSE);
  assert_allows (troop, "MI*J,B,Sh", FALSE);
}

static void
a_closed_list_refuses_other_troops (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog, "pontus");
  g_autoptr (LegioRoster) late = new_roster (catalog, "pontus/late");

  legio_test_add (late, 1, "LI*CXB");
  assert_errors (late, "");
  legio_test_add (roster, 0, "LI*CXB");
  assert_errors (roster, "");
  set_count (roster, ARCHERS + 1, 1);
  assert_errors (roster,
                 "Light Infantry: the list “Pontus” has no troops of this type and equipment.");
}

static void
a_row_cannot_hide_behind_its_entry (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog, "pontus");

  legio_set_text (&legio_test_add (roster, 1, "HCh*J")->entry, "archers");
  assert_errors (roster, "Scythed Chariots: the list allows at most 1 unit for every 4 of Phalanx, "
                         "which comes to 1, and the army has 2.");
}

static void
allies_count_only_where_a_quota_names_no_troops (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog, "pontus");

  /* Six Numidians are 60 of the 68.75 points that an ally may be, and make 105 of horse. */
  legio_test_add_allied (roster, 6, "LC*J,Sh*Elite", "later-carthage");
  assert_errors (roster, "");
  set_count (roster, ARCHERS + 1, 7);
  assert_errors (
      roster,
      "Horse or Chariots: the list allows 10–40% (27.5–110 points), and the army has 115 points.\n"
      "Allies from Later Carthage: the list allows at most 25% (68.75 points), and the army has 70 "
      "points.");

  /* Carthage has Noble Cavalry too, but they are not the list's. */
  set_count (roster, ARCHERS + 1, 0);
  set_count (roster, NOBLES, 0);
  legio_set_text (&legio_test_add_allied (roster, 1, "HC*SS,Sh*Elite", "later-carthage")->entry,
                  "nobles");
  assert_errors (roster, "Noble Cavalry: the list asks for at least 1, and the army has 0.");
}

static void
an_army_has_one_of_its_own_allies (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog, "pontus/late");

  legio_test_add_allied (roster, 1, "El*B", "mauryan-india");
  legio_test_add_allied (roster, 0, "El*J", "later-carthage");
  assert_errors (roster, "");
  set_count (roster, ARCHERS + 2, 1);
  assert_errors (
      roster,
      "An army has at most one ally, and this one has both “Mauryan India” and “Later Carthage”.");
  legio_set_text (&legio_roster_edit_row (roster, ARCHERS + 2)->ally, "palmyra");
  assert_errors (roster, "Elephants: the list “Late Pontus” has no ally “palmyra”.");

  legio_roster_set_army (roster, roster->army->list->base);
  assert_null (legio_roster_row (roster, ARCHERS + 1)->ally);
}

static LegioPoints
morale_bonus (const LegioUnitState *state)
{
  return legio_unit_state_read (state, LEGIO_TABLE_MORALE).number -
         legio_unit_state_read (&(LegioUnitState){ state->unit }, LEGIO_TABLE_MORALE).number;
}

static void
an_ally_fights_under_its_own_special_rules (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog, "pontus/late");
  g_autoptr (LegioLineup) lineup = NULL;

  /* Pontic pikemen have +5, and Indian foot −10. The General is in no line-up. */
  legio_test_add_allied (roster, 1, "HI*PK,Sh", "mauryan-india");
  lineup = legio_lineup_new (roster, NULL);
  assert_int_equal (lineup->kinds->len, 6);
  assert_points (morale_bonus (&legio_lineup_kind (lineup, 0)->state), "5");
  assert_points (morale_bonus (&legio_lineup_kind (lineup, 5)->state), "-10");
}

static void
assert_asks (const LegioArmy *army, guint limit, const char *expected)
{
  g_autoptr (GPtrArray) sentences = legio_army_describe_restrictions (army, limit * LEGIO_POINT);

  if (!g_ptr_array_find_with_equal_func (sentences, expected, g_str_equal, NULL))
    fail_msg ("At %u it does not ask for “%s”", limit, expected);
}

static void
numbers_scale_only_where_the_list_says (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  const LegioArmy *late = legio_catalog_require_army (catalog, "pontus/late", NULL);
  g_autoptr (LegioList) led = read_list (
      NULL,
      "<troop id='g' name='King' code='General' min='1' max='1'/><quota troops='g' min='1'/>"
      "<variant id='v' name='V' scales='true'/>",
      NULL);

  assert_asks (late->list->base, 550, "Phalanx and Imitation Legions: 4–10 units.");
  assert_asks (late, 550, "Phalanx and Imitation Legions: 8–20 units.");
  assert_asks (late, 550, "Phalanx (Elite): at most 2 units.");
  assert_asks (late, 550, "Scythed Chariots: at most 1 unit for every 4 of Phalanx.");
  /* 2.9 and 7.3 */
  assert_asks (late, 200, "Phalanx and Imitation Legions: 2–8 units.");
  assert_asks (led->armies->pdata[1], 550, "King: 1 unit.");
  assert_asks (led->armies->pdata[1], 550, "King: at least 1 unit.");
}

static void
a_reason_replaces_the_sentence (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  g_autoptr (LegioRoster) roster = new_roster (catalog, "pontus/late");

  set_count (roster, LEGIONS, 1);
  assert_errors (roster,
                 "Mithridates rebuilt his army on Roman lines. The army has 1 of at least 2.");
}

static void
a_share_is_in_the_measure_of_the_rule_set (void **state)
{
  g_autoptr (LegioList) list = read_list ("irregular-ancients", "<quota max-share='50'/>", NULL);

  assert_asks (list->base, 60, "All troops: at most 50% (30 strips).");
}

static void
assert_refused (const char *body, LegioError code, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioList) list = read_list (NULL, body, &error);

  assert_null (list);
  assert_error (error, code, cause);
}

#define TROOP "<troop id='pikes' name='Pikes' code='HI*PK'/>"

static void
a_faulty_restriction_names_its_cause (void **state)
{
  g_autoptr (GString) many = g_string_new (NULL);

  assert_refused (TROOP "<quota troops='pike' max='1'/>", LEGIO_ERROR_INVALID,
                  "Did you mean “pikes”?");
  assert_refused (TROOP "<quota max='1' of='bows'/>", LEGIO_ERROR_INVALID, "“bows”");
  assert_refused (TROOP "<quota max='1' per='2'/>", LEGIO_ERROR_INVALID, "of which troops");
  assert_refused (TROOP "<quota max='1' per='0' of='pikes'/>", LEGIO_ERROR_INVALID, "“0”");
  assert_refused (TROOP "<quota max-share='9' of='pikes'/>", LEGIO_ERROR_INVALID,
                  "no least or most");
  assert_refused ("<quota min='2' max='1'/>", LEGIO_ERROR_INVALID, "The least is more");
  assert_refused ("<quota min-share='2' max-share='1.5'/>", LEGIO_ERROR_INVALID,
                  "The least is more");
  assert_refused ("<quota max-share='101'/>", LEGIO_ERROR_INVALID, "“101”");
  assert_refused ("<quota any='hose' max='1'/>", LEGIO_ERROR_INVALID, "horse");
  assert_refused ("<quota foe-any='horse' max='1'/>", LEGIO_ERROR_INVALID, "foe-any");
  assert_refused ("<ally list='b'/><ally list='b'/>", LEGIO_ERROR_INVALID, "named twice");
  assert_refused ("<troop id='t' name='T' code='HI*PK'><choice option='Elit'/></troop>",
                  LEGIO_ERROR_INVALID, "Did you mean “Elite”?");
  assert_refused ("<variant id='a' name='A'>" TROOP "</variant>"
                  "<variant id='b' name='B'><quota troops='pikes' max='1'/></variant>",
                  LEGIO_ERROR_INVALID, "“pikes”");

  for (guint i = 0; i < 501; i++)
    g_string_append (many, "<quota max='1'/>");
  assert_refused (many->str, LEGIO_ERROR_TOO_LARGE, "500 quotas");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_quota_counts_its_troops_together),
    cmocka_unit_test (shares_are_of_the_limit_and_inclusive),
    cmocka_unit_test (a_ratio_is_for_each_whole_number),
    cmocka_unit_test (an_upgrade_is_added_or_swapped_in_its_group),
    cmocka_unit_test (an_option_goes_only_for_another_of_its_group),
    cmocka_unit_test (a_closed_list_refuses_other_troops),
    cmocka_unit_test (a_row_cannot_hide_behind_its_entry),
    cmocka_unit_test (allies_count_only_where_a_quota_names_no_troops),
    cmocka_unit_test (an_army_has_one_of_its_own_allies),
    cmocka_unit_test (an_ally_fights_under_its_own_special_rules),
    cmocka_unit_test (numbers_scale_only_where_the_list_says),
    cmocka_unit_test (a_reason_replaces_the_sentence),
    cmocka_unit_test (a_share_is_in_the_measure_of_the_rule_set),
    cmocka_unit_test (a_faulty_restriction_names_its_cause),
  };

  return legio_test_run (tests);
}
