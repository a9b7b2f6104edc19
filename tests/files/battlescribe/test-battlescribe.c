/* SPDX-License-Identifier: MIT */

#include "core/rules/shorthand.h"
#include "files/battlescribe/data-writer.h"
#include "files/document/loading.h"
#include "files/io/whole-file.h"
#include "files/io/zip.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

static LegioRoster *
load (const char *path, GError **error)
{
  return legio_roster_load (path, &(LegioReadOptions){ legio_test_catalog () }, error);
}

static GPtrArray *
export_data (void)
{
  return legio_battlescribe_export_data (
      legio_test_rules (), legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()),
      "data", NULL, NULL);
}

/* Calls `visit` with the value of every attribute whose name matches. */
static guint
each_id (const char *path, const char *attributes, void (*visit) (GHashTable *ids, char *id),
         GHashTable *ids)
{
  g_autofree char *xml = legio_test_read (path);
  g_autofree char *pattern = g_strdup_printf (" (?:%s)=\"([^\"]*-[^\"]*)\"", attributes);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match (regex, xml, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL), count++)
    visit (ids, g_match_info_fetch (match, 1));
  return count;
}

static void
declare (GHashTable *ids, char *id)
{
  assert_true (g_regex_match_simple ("^(?=.*[a-f])[0-9a-f]{4}(-[0-9a-f]{4}){3}$", id, 0, 0));
  assert_true (g_hash_table_add (ids, id));
}

static void
resolve (GHashTable *ids, char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "::", -1);

  for (char **id = steps; *id != NULL; id++)
    if (!g_hash_table_contains (ids, *id))
      fail_msg ("Nothing has the id %s", *id);
  g_free (path);
}

static void
ids_are_unique_and_references_resolve (void **state)
{
  g_autoptr (GPtrArray) paths = export_data ();
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (LegioRoster) roster = legio_test_roster ("successors/seleucid");

  /* The game system, thirteen armies, and one for no list. */
  assert_int_equal (paths->len, 15);
  legio_test_add (roster, 2, "HCh*CXB");
  legio_test_export_roster (roster, "a.ros", NULL, LEGIO_PAPER_A4);

  LEGIO_FOREACH (const char, path, paths)
    assert_true (each_id (path, "id", declare, ids) > 0);
  g_ptr_array_add (paths, g_strdup ("a.ros"));
  LEGIO_FOREACH (const char, path, paths)
    assert_true (each_id (path,
                          "targetId|entryId|entryGroupId|defaultSelectionEntryId|field|typeId|"
                          "gameSystemId|catalogueId|childId",
                          resolve, ids) > 0);

  g_hash_table_remove_all (ids);
  assert_true (each_id ("a.ros", "id", declare, ids) > 27);
}

static void
units_are_single_and_keep_their_half_points (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autofree char *xml = NULL;

  legio_set_text (&legio_test_add (roster, 3, "MI*SS")->name, "Späher");
  legio_test_use_comma_locale (TRUE);
  legio_test_export_roster (roster, "a.ros", NULL, LEGIO_PAPER_A4);
  legio_test_use_comma_locale (FALSE);
  xml = legio_test_read ("a.ros");

  assert_int_equal (legio_test_count (xml, "customName=\"Späher\""), 3);
  assert_int_equal (legio_test_count (xml, "number=\"1\" type=\"unit\""), 3);

  /* Medium Infantry cost 8, and half a point less with a short spear. */
  assert_int_equal (legio_test_count (xml, "value=\"8\""), 3);
  assert_int_equal (legio_test_count (xml, "value=\"-0.5\""), 3);
  assert_contains (xml, "value=\"22.5\"");
}

static void
every_army_round_trips (void **state)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  for (guint i = 0; i < 2 * armies->len; i++)
    {
      const char *path = i % 2 == 0 ? "a.ros" : "a.rosz";
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (armies->pdata[i / 2]);
      g_autoptr (LegioRoster) read = NULL;
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      legio_set_text (&legio_test_add (roster, 2, "HCh*J,CXB*Elite")->notes, "Not in any list");
      legio_set_text (&legio_roster_edit_row (roster, 0)->name, "A & <B>");
      roster->tolerance = 250;
      legio_test_export_roster (roster, path, NULL, LEGIO_PAPER_A4);
      read = load (path, NULL);
      before = legio_test_roster_to_text (roster);
      after = legio_test_roster_to_text (read);
      assert_string_equal (after, before);
    }
}

static void
another_builders_habits_are_taken_in (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("palmyra");
  g_autoptr (LegioRoster) read = NULL;
  g_autofree char *original = NULL;
  g_autoptr (GString) xml = NULL;

  legio_test_export_roster (roster, "a.ros", NULL, LEGIO_PAPER_A4);
  original = legio_test_read ("a.ros");
  xml = g_string_new (original);
  g_string_replace (xml, "number=\"1\"", "number=\"3\" from=\"entry\"", 1);
  assert_true (g_string_replace (xml, "value=\"2.5\"", "value=\"2\"", 0) > 0);
  legio_test_write ("plain.rosz", xml->str);

  /* Two more of the cataphracts, at 21. */
  read = load ("plain.rosz", NULL);
  assert_points (legio_roster_points (read), "318");
}

/* Exports two Elite pikemen with bows, at 15 + 2 + 2, and reads them back after `edits`: pairs of a
 * regular expression and its replacement. Returns each row and each remark, a line each. */
static char *
resave (const char *const *edits)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (LegioRoster) read = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *xml = NULL;
  GString *text = g_string_new (NULL);

  legio_set_text (&legio_test_add (roster, 2, "HI*PK,B,Sh*Elite")->notes, "Old guard");
  legio_test_export_roster (roster, "a.ros", NULL, LEGIO_PAPER_A4);
  for (xml = legio_test_read ("a.ros"); *edits != NULL; edits += 2)
    {
      g_autofree char *before = xml;

      xml = legio_test_replace (before, edits[0], edits[1]);
      assert_string_not_equal (xml, before);
    }
  legio_test_write ("a.ros", xml);
  read = legio_roster_load (
      "a.ros", &(LegioReadOptions){ .catalog = legio_test_catalog (), .warnings = warnings },
      &error);
  if (read == NULL)
    return g_string_free (g_string_append (text, error->message), FALSE);

  LEGIO_FOREACH (const LegioRow, row, read->rows)
    {
      g_autofree char *code = legio_shorthand_write (row->unit);

      g_string_append_printf (text, "%u %s (%s)\n", row->count, code, row->notes);
    }
  LEGIO_FOREACH (const GError, warning, warnings)
    g_string_append_printf (text, "%s\n", warning->message);
  return g_string_free (text, FALSE);
}

#define WHOLE "2 HI*PK,B,Sh*Elite (Old guard)\n"
#define OPTION(name) "(?s)<selection [^>]*name=\"" name "\"[^>]*\"upgrade\">.*?</selection>"

/* Edits for resave(). */
#define NOTES_AS_ATTRIBUTE "(?s)>\\s*<customNotes>(.*?)</customNotes>", " customNotes=\"\\1\">"
#define NO_PROFILES "(?s)<profiles>.*?</profiles>", "<profiles/>"
#define NO_CODE "Code: .*\n", ""
#define NO_COSTS "(?s)<costs>.*?</costs>", ""
#define NO_OPTIONS (OPTION ("[^\"]*")), ""
#define AS_RELEASED NO_OPTIONS, "value=\"14\"", "value=\"19\""

static void
options_survive_another_builder (void **state)
{
  static const char *const cases[][9] = {
    { NOTES_AS_ATTRIBUTE, NO_PROFILES },
    { NO_CODE, NO_PROFILES },
    { AS_RELEASED },
    { NO_CODE, NO_PROFILES, "selection id=\"[^\"]*", "selection id=\"x", "entryId=\"",
      "\\0a-link::" },
    { NO_CODE, "(" OPTION ("pike") ")\\s*(" OPTION ("bow") ")", "\\2\\1" },
    { NO_CODE, "(?s)(name=\"pike\".*?)<selections/>(.*?</selection>)\\s*(" OPTION ("bow") ")",
      "\\1<selections>\\3</selections>\\2" },
    { "value=\"38\"", "value=\"38.000000000000004\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *read = resave (cases[i]);

      assert_string_equal (read, WHOLE);
    }
}

static void
what_is_changed_or_lost_is_said (void **state)
{
  static const struct {
    const char *expected;
    const char *edits[11];
  } cases[] = {
    { WHOLE "“Heavy Infantry” has no options selected, so it is read from its notes as",
      { AS_RELEASED, NOTES_AS_ATTRIBUTE, NO_PROFILES } },
    { "has no options selected, so it is read as HI*LS,Sh.",
      { AS_RELEASED, NO_CODE, NO_PROFILES } },
    { "costs come to 38, but Legio prices these units at 28.",
      { AS_RELEASED, NO_CODE, NO_PROFILES } },
    { "costs come to 36, but Legio prices these units at 38.", { "value=\"14\"", "value=\"13\"" } },
    { "is read as HI*PK,Sh*Elite, though the file also describes it as HI*PK,B,Sh*Elite",
      { OPTION ("bow"), "" } },
    { "“bow” is not an option", { "(name=\"bow\" entryId=\")", "\\1x" } },
    { "6 HI*PK,B,Sh*Elite", { NO_COSTS, "number=\"1\"", "number=\"3\"" } },
    { "6 HI*PK,B,Sh*Elite", { NO_COSTS, "\"1\" type=\"unit", "\"3\" type=\"unit" } },
    { "do not make one kind of unit",
      { "number=\"1\"", "number=\"3\"", "(name=\"bow\".*number=)\"3", "\\1\"2" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *read = resave (cases[i].edits);

      assert_contains (read, cases[i].expected);
    }
}

static void
assert_refused (GBytes *bytes, LegioError code, const char *reason)
{
  g_autoptr (GError) error = NULL;

  assert_true (
      legio_file_write ("bad.rosz", (LegioFileKind){ "roster", "rosz" }, bytes, NULL, NULL));
  assert_null (load ("bad.rosz", &error));
  assert_error (error, code, reason);
}

static void
a_damaged_or_oversized_zip_is_refused (void **state)
{
  const gsize size = 16 * 1024 * 1024 + 1;
  g_autoptr (GBytes) spaces = g_bytes_new_take (g_strnfill (size, ' '), size);
  g_autoptr (GBytes) bomb = legio_zip_pack ("a.ros", spaces, NULL);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bomb, 0, 200);

  assert_refused (bomb, LEGIO_ERROR_TOO_LARGE, "16 MiB");
  assert_refused (cut, LEGIO_ERROR_INVALID, "zip is damaged");
}

static void
another_games_roster_is_named (void **state)
{
  static const char xml[] = "<roster xmlns='http://www.battlescribe.net/schema/rosterSchema' "
                            "gameSystemId='1' gameSystemName='Space Orcs'/>";
  g_autoptr (GBytes) bytes = g_bytes_new_static (xml, sizeof xml - 1);

  assert_refused (bytes, LEGIO_ERROR_NOT_FOUND, "another game, “Space Orcs”");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (ids_are_unique_and_references_resolve),
    cmocka_unit_test (units_are_single_and_keep_their_half_points),
    cmocka_unit_test (every_army_round_trips),
    cmocka_unit_test (another_builders_habits_are_taken_in),
    cmocka_unit_test (options_survive_another_builder),
    cmocka_unit_test (what_is_changed_or_lost_is_said),
    cmocka_unit_test (a_damaged_or_oversized_zip_is_refused),
    cmocka_unit_test (another_games_roster_is_named),
  };

  return legio_test_run (tests);
}
