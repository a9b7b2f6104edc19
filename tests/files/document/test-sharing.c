/* SPDX-License-Identifier: MIT */

/* Files that carry rule sets and lists, for a reader who has nothing, the same or something else.
 */

#include "files/document/carried-report.h"
#include "files/document/loading.h"
#include "files/document/sharing.h"
#include "files/editing/identity.h"
#include "files/editing/new-definition.h"
#include "tests/support/club.h"
#include "tests/support/support.h"

static LegioDocument *
try_open (LegioCatalog *catalog, const char *xml, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));

  return legio_document_read_xml (bytes, "a.xml", &(LegioReadOptions){ catalog }, error);
}

static LegioDocument *
open_text (LegioCatalog *catalog, const char *xml)
{
  g_autoptr (GError) error = NULL;
  LegioDocument *document = try_open (catalog, xml, &error);

  assert_no_error (error);
  return document;
}

static char *
take_text (GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;

  assert_non_null (bytes);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
save (const LegioDocument *document)
{
  return take_text (document->kind->write_xml (document));
}

static char *
warn (const LegioDocument *document)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();

  legio_document_warn_of_versions (document, "a.xml", warnings);
  return legio_errors_describe (warnings);
}

#define assert_total(document, total) assert_points (legio_roster_points ((document)->data), total)

static void
what_is_carried_counts_for_that_file_only (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioDocument) shared = open_text (catalog, CLUB_SHARED);
  g_autoptr (LegioDocument) other =
      open_text (catalog, CLUB_ROSTER ("<carried>" CLUB_RULES ("1", "7", "2") "</carried>"));
  g_autoptr (LegioDocument) plain = open_text (shared->catalog, CLUB_ROSTER (""));

  assert_total (shared, "12");
  assert_total (other, "21");
  assert_true (legio_document_get_roster (plain)->rules->missing);
  assert_false (g_file_test ("own", G_FILE_TEST_EXISTS));
}

static void
the_same_rules_in_another_layout_are_the_same (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (LegioCarriedReport) report = NULL;

  legio_test_write ("own/rules/a.xml", CLUB_RULES ("1", "4", "2"));
  legio_test_write (
      "own/lists/a.xml",
      "<!-- Ours -->\r\n<list rules=\"club\" name=\"Host\" id=\"host\" format=\"2\">\r\n"
      "\t<troop max='5' id='a' name='Spearmen' code='A' count='1'>\r\n</troop></list>");
  document = open_text (catalog, CLUB_SHARED);
  report = legio_carried_report_new (document, NULL);
  assert_true (legio_carried_report_is_empty (report));
}

static void
a_changed_factor_or_limit_is_named_like_a_cost (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioDocument) document = NULL;
  g_autofree char *warning = NULL;

  legio_test_write ("own/rules/a.xml", CLUB_RULES ("2", "4", "3"));
  legio_test_write ("own/lists/a.xml", CLUB_LIST ("2"));
  document = open_text (catalog, CLUB_SHARED);
  warning = warn (document);
  assert_contains (warning, "It is version 1, by Secretary; yours is version 2, by Secretary.");
  assert_contains (warning, "Spearmen, Melee: 3 → 2");
  assert_contains (warning, "at most 2");
  assert_lacks (warning, "Cost");
}

static void
a_save_keeps_the_senders_version_and_share_sends_the_one_in_use (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (LegioDocument) document = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *shared = NULL;

  legio_test_write ("own/rules/a.xml", CLUB_RULES ("2", "5", "2"));
  document = open_text (catalog, CLUB_SHARED);
  assert_total (document, "15");

  saved = save (document);
  shared = take_text (legio_document_share (document, warnings, NULL));
  assert_contains (saved, "all=\"A\" value=\"4\"");
  assert_contains (shared, "all=\"A\" value=\"5\"");
  assert_contains (shared, "<list format=\"1\" id=\"host\"");
}

static void
carried_rules_outlast_a_reload_until_the_player_has_their_own (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioDocument) document = open_text (catalog, CLUB_SHARED);
  g_autoptr (LegioDocument) second = NULL;
  g_autoptr (LegioDocument) third = NULL;
  g_autofree char *saved = NULL;

  legio_catalog_reload (catalog);
  second = legio_document_refresh (document);
  assert_total (second, "12");

  legio_test_write ("own/rules/a.xml", CLUB_RULES ("2", "5", "2"));
  legio_catalog_reload (catalog);
  third = legio_document_refresh (second);
  assert_total (third, "15");
  saved = save (third);
  assert_contains (saved, "<carried>");
}

static void
a_roster_that_moves_to_built_in_rules_is_plain_again (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioDocument) shared = open_text (catalog, CLUB_SHARED);
  g_autoptr (LegioRoster) roster =
      legio_roster_new (legio_catalog_resolve_rules (shared->catalog, LEGIO_DEFAULT_RULES));
  g_autoptr (LegioDocument) moved = legio_document_new_roster (roster, shared->catalog);
  g_autofree char *saved = save (moved);

  assert_contains (saved, "<roster format=\"1\"");
  assert_lacks (saved, "carried");
}

static void
a_faulty_file_of_the_players_is_another_version (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioDocument) document = NULL;
  g_autofree char *warning = NULL;

  legio_test_write ("own/rules/a.xml", CLUB_RULES ("2", "dear", "2"));
  document = open_text (catalog, CLUB_SHARED);
  warning = warn (document);
  assert_total (document, "12");
  assert_contains (warning, "Yours has a fault");
}

static void
keeping_leaves_alone_an_unrelated_file_of_that_name (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (GPtrArray) matches = NULL;
  g_autofree char *names = NULL;

  legio_test_write ("own/rules/club.rules.xml", "Half written");
  document = open_text (catalog, CLUB_SHARED);
  matches = legio_catalog_match_carried (document->catalog);
  assert_true (legio_catalog_keep (catalog, matches->pdata[0], NULL, NULL));

  names = legio_test_list_folder ("own/rules");
  assert_string_equal (names, "club-2.rules.xml club.rules.xml");
  legio_catalog_reload (catalog);
  assert_string_equal (legio_catalog_resolve_rules (catalog, "club")->name, "Club");
}

/* As a game does, which must play the same under every later release. */
static void
a_kind_may_carry_even_what_is_built_in (void **state)
{
  LegioDocumentKind kind = legio_roster_kind;
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LegioDocument) same = NULL;
  g_autoptr (LegioDocument) changed = NULL;
  g_autofree char *saved = NULL;

  kind.always_carries = TRUE;
  saved = save (&(LegioDocument){ &kind, roster, legio_test_catalog () });
  assert_contains (saved, "id=\"legio-quaternarius\"");
  assert_contains (saved, "id=\"later-carthage\"");

  legio_catalog_set_use (catalog, LEGIO_CARRIED_USE_CARRIED);
  same = open_text (catalog, saved);
  assert_true (legio_document_get_roster (same)->army->list->standard);

  g_string_assign (text, saved);
  assert_int_equal (
      g_string_replace (text, "all=\"General\" value=\"25\"", "all=\"General\" value=\"30\"", 1),
      1);
  changed = open_text (catalog, text->str);
  assert_total (changed, "286"); /* The published 281, and 5 more. */
}

static void
a_fault_in_what_is_carried_has_its_line (void **state)
{
  static const char *const cases[][2] = {
    { CLUB_ROSTER ("<carried>\n" CLUB_RULES ("1", "dear", "2") "</carried>"), "dear" },
    { CLUB_ROSTER ("<carried>" CLUB_RULES ("1", "4", "2") "\n" CLUB_LIST ("x") "</carried>"),
      "max" },
    { CLUB_ROSTER ("<carried>" CLUB_LIST ("5") "\n" CLUB_LIST ("4") "</carried>"), "used twice" },
    { CLUB_ROSTER ("<carried>\n<roster format='1'/></carried>"), "only <rules> and <list>" },
    { CLUB_ROSTER ("<carried/>\n<carried/>"), "one <carried>" },
    { CLUB_ROSTER ("<carried>\n<list format='1'><carried/></list></carried>"), "one <carried>" },
    { CLUB_ROSTER ("<carried>\n<list format='3'/></carried>"), "newer Legio" },
    { CLUB_ROSTER ("<carried>\n<list format='1' id='../a' name='A'/></carried>"), "../a" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *message = NULL;

      assert_null (try_open (legio_test_catalog (), cases[i][0], &error));
      message = legio_error_describe (error);
      assert_contains (message, "a.xml:2: ");
      assert_contains (message, cases[i][1]);
    }
}

static void
two_players_house_rules_never_share_an_id (void **state)
{
  g_autoptr (LegioElement) ours =
      legio_house_rules_new (legio_test_rules (), legio_test_catalog ());
  g_autoptr (LegioElement) theirs =
      legio_house_rules_new (legio_test_rules (), legio_test_catalog ());
  g_autofree char *saved = take_text (legio_element_write_own (ours));

  assert_string_equal (legio_element_get (ours, "name"), legio_element_get (theirs, "name"));
  assert_string_not_equal (legio_element_get (ours, "id"), legio_element_get (theirs, "id"));
  assert_contains (saved, "<rules format=\"2\"");
  assert_contains (saved, " author=\"");
  assert_contains (saved, " version=\"1\"");
}

static void
a_version_rises_only_with_a_change (void **state)
{
  g_autoptr (LegioElement) saved = legio_own_list_new (legio_test_rules (), legio_test_catalog ());
  g_autoptr (LegioElement) root = legio_element_copy (saved);

  assert_false (legio_element_raise_version (root, saved));
  legio_element_set (root, "dates", "AD 9");
  assert_true (legio_element_raise_version (root, saved));
  assert_string_equal (legio_element_get (root, "version"), "2");

  legio_element_set (root, "version", "7");
  assert_false (legio_element_raise_version (root, saved));
  legio_element_set (root, "version", "Spring");
  assert_false (legio_element_raise_version (root, saved));
}

static void
keeping_leaves_alone_a_list_of_that_id_for_unrelated_rules (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (LegioCarriedReport) report = NULL;
  g_autofree char *names = NULL;

  legio_test_write ("own/lists/host.list.xml",
                    "<list format='1' id='host' name='Mine' rules='legio-quaternarius'>"
                    "<troop id='a' name='Hoplites' code='HI*LS' count='1'/></list>");
  document = open_text (catalog, CLUB_SHARED);
  report = legio_carried_report_new (document, NULL);
  assert_int_equal (report->differing->len, 0);

  LEGIO_FOREACH (const LegioMatch, match, report->matches)
    assert_true (legio_catalog_keep (catalog, match, NULL, NULL));
  names = legio_test_list_folder ("own/lists");
  assert_string_equal (names, "host-2.list.xml host.list.xml");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (what_is_carried_counts_for_that_file_only),
    cmocka_unit_test (the_same_rules_in_another_layout_are_the_same),
    cmocka_unit_test (a_changed_factor_or_limit_is_named_like_a_cost),
    cmocka_unit_test (a_save_keeps_the_senders_version_and_share_sends_the_one_in_use),
    cmocka_unit_test (carried_rules_outlast_a_reload_until_the_player_has_their_own),
    cmocka_unit_test (a_roster_that_moves_to_built_in_rules_is_plain_again),
    cmocka_unit_test (a_faulty_file_of_the_players_is_another_version),
    cmocka_unit_test (keeping_leaves_alone_an_unrelated_file_of_that_name),
    cmocka_unit_test (a_kind_may_carry_even_what_is_built_in),
    cmocka_unit_test (a_fault_in_what_is_carried_has_its_line),
    cmocka_unit_test (two_players_house_rules_never_share_an_id),
    cmocka_unit_test (a_version_rises_only_with_a_change),
    cmocka_unit_test (keeping_leaves_alone_a_list_of_that_id_for_unrelated_rules),
  };

  return legio_test_run (tests);
}
