/* SPDX-License-Identifier: MIT */

#include "core/army/check.h"
#include "files/io/whole-file.h"
#include "tests/support/random.h"
#include "tests/support/support.h"

#define ROSTER(body) "<roster format='1'>\n" body "</roster>"

static LegioRoster *
read_whole (const char *xml)
{
  g_autoptr (GError) error = NULL;
  LegioRoster *roster = legio_test_roster_from_text (xml, &error);

  assert_no_error (error);
  return roster;
}

static void
assert_refused (const char *xml, LegioError code, const char *place, const char *reason)
{
  g_autoptr (GError) error = NULL;

  assert_null (legio_test_roster_from_text (xml, &error));
  assert_error (error, code, place);
  assert_contains (error->message, reason);
}

static void
assert_same_roster (const LegioRoster *read, const LegioRoster *written)
{
  assert_string_equal (read->name, written->name);
  assert_string_equal (read->notes, written->notes);
  assert_ptr_equal (read->army, written->army);
  assert_int_equal (read->limit, written->limit);
  assert_int_equal (read->tolerance, written->tolerance);
  assert_int_equal (read->rows->len, written->rows->len);
  for (guint i = 0; i < read->rows->len; i++)
    {
      const LegioRow *a = legio_roster_row (read, i);
      const LegioRow *b = legio_roster_row (written, i);

      assert_true (legio_unit_equal (a->unit, b->unit));
      assert_int_equal (a->count, b->count);
      assert_int_equal (a->locked, b->locked);
      assert_string_equal (a->name, b->name);
      assert_string_equal (a->notes, b->notes);
      assert_int_equal (g_strcmp0 (a->entry, b->entry), 0);
    }
}

static void
any_roster_round_trips (void **state)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (3);
  g_autoptr (LegioRoster) roster = legio_test_roster ("successors/seleucid");

  for (int i = 0; i < 300; i++)
    {
      g_autofree char *xml = legio_test_roster_to_text (roster);
      g_autoptr (LegioRoster) read = read_whole (xml);
      g_autofree char *again = legio_test_roster_to_text (read);

      assert_same_roster (read, roster);
      assert_string_equal (again, xml);
      legio_test_edit_at_random (roster, dice);
    }
}

static void
awkward_names_survive (void **state)
{
  g_autoptr (LegioRoster) roster =
      read_whole ("<roster format='1' name='A/B: 50% &amp; &lt;C>?'><unit name='Ἑταῖροι Åland' "
                  "type='General'/></roster>");
  g_autofree char *xml = legio_test_roster_to_text (roster);

  assert_string_equal (roster->name, "A/B: 50% & <C>?");
  assert_contains (xml, "name=\"A/B: 50% &amp; &lt;C&gt;?\"");
  assert_contains (xml, "name=\"Ἑταῖροι Åland\"");
}

static void
an_unknown_unit_is_kept_and_flagged (void **state)
{
  g_autoptr (LegioRoster) roster =
      read_whole (ROSTER ("<unit type='General'/><unit count='2' type='Dragon'><option "
                          "group='breath' id='Fire'/></unit>"));
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);
  g_autofree char *xml = legio_test_roster_to_text (roster);

  assert_false (verdict->legal);
  assert_contains (((LegioProblem *) verdict->problems->pdata[0])->message, "Dragon");
  assert_contains (xml, "type=\"Dragon\"");
  assert_contains (xml, "<option group=\"breath\" id=\"Fire\"/>");
}

static void
a_changed_price_is_reported_and_never_trusted (void **state)
{
  g_autoptr (LegioRoster) roster =
      read_whole ("<roster format='1' points='1'><unit type='General' cost='20'/></roster>");
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);

  assert_true (verdict->legal);
  assert_points (verdict->points, "25");
  assert_contains (((LegioProblem *) verdict->problems->pdata[0])->message,
                   "was 20, and is now 25");
}

static void
a_decimal_comma_locale_has_the_same_files (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("successors/seleucid");
  g_autoptr (LegioRoster) read = NULL;
  g_autofree char *plain = NULL;
  g_autofree char *local = NULL;

  roster->limit = 27450;
  plain = legio_test_roster_to_text (roster);
  legio_test_use_comma_locale (TRUE);
  read = read_whole (plain);
  local = legio_test_roster_to_text (read);
  legio_test_use_comma_locale (FALSE);

  assert_contains (local, "limit=\"274.5\"");
  assert_string_equal (local, plain);
}

static void
a_bad_file_is_named_with_its_line (void **state)
{
  assert_refused ("", LEGIO_ERROR_INVALID, "test.xml:1:", "empty");
  assert_refused ("<roster format='1'>\n<unit type='Gen", LEGIO_ERROR_INVALID,
                  "test.xml:2:", "cut short");
  assert_refused ("Spearmen, 4", LEGIO_ERROR_INVALID, "test.xml:1:", "not an XML file");
  assert_refused ("\n\n<html/>", LEGIO_ERROR_INVALID, "test.xml:3:", "<html>");
  assert_refused ("<roster xmlns='urn:other'/>", LEGIO_ERROR_INVALID,
                  "test.xml:1:", "another program");
  assert_refused ("<roster format='3'/>", LEGIO_ERROR_TOO_NEW,
                  "test.xml:1:", "made by a newer Legio");
  assert_refused (ROSTER ("<unit type='El' count='-1'/>"), LEGIO_ERROR_INVALID,
                  "test.xml:2:", "“-1”");
  assert_refused (ROSTER ("<unit/>"), LEGIO_ERROR_INVALID, "test.xml:2:", "“type”");
  assert_refused (ROSTER ("\n<unti type='El'/>"), LEGIO_ERROR_INVALID, "test.xml:3:", "unti");
}

static void
entities_are_never_expanded (void **state)
{
  assert_refused ("<?xml version='1.0'?>\n<!DOCTYPE roster [<!ENTITY a 'aaaa'><!ENTITY b "
                  "'&a;&a;&a;&a;'>]><roster format='1' name='&b;'/>",
                  LEGIO_ERROR_INVALID, "test.xml:2:", "DOCTYPE");
  assert_refused ("<!DOCTYPE roster SYSTEM 'roster.dtd'><roster format='1'/>", LEGIO_ERROR_INVALID,
                  "test.xml:1:", "DOCTYPE");
}

static char *
roster_of_rows (guint rows)
{
  GString *xml = g_string_new ("<roster format='1'>\n");

  for (guint i = 0; i < rows; i++)
    g_string_append (xml, "<unit type='El'/>\n");
  return g_string_free (g_string_append (xml, "</roster>"), FALSE);
}

static void
each_limit_is_named_and_exact (void **state)
{
  g_autofree char *most = roster_of_rows (10000);
  g_autofree char *too_many = roster_of_rows (10001);
  g_autoptr (LegioRoster) largest = read_whole (most);
  g_autoptr (LegioRoster) dearest =
      read_whole ("<roster format='1' limit='100000'><unit type='El' count='9999'/></roster>");

  assert_points (legio_roster_points (largest), "160000");
  assert_points (legio_roster_points (dearest), "159984");
  assert_refused (too_many, LEGIO_ERROR_TOO_LARGE, "test.xml:10002:", "10000 rows");
  assert_refused (ROSTER ("<unit type='El' count='10000'/>"), LEGIO_ERROR_INVALID,
                  "test.xml:2:", "9999");
  assert_refused ("<roster format='1' limit='100000.5'/>", LEGIO_ERROR_INVALID,
                  "test.xml:1:", "100000");
}

static void
an_oversized_file_is_refused (void **state)
{
  g_autofree char *spaces = g_strnfill (16 * 1024 * 1024 + 1, ' ');
  g_autoptr (GError) error = NULL;

  legio_test_write ("huge.xml", spaces);
  assert_null (legio_file_read ("huge.xml", &error));
  assert_error (error, LEGIO_ERROR_TOO_LARGE, "huge.xml:");
  assert_contains (error->message, "16 MiB");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (any_roster_round_trips),
    cmocka_unit_test (awkward_names_survive),
    cmocka_unit_test (an_unknown_unit_is_kept_and_flagged),
    cmocka_unit_test (a_changed_price_is_reported_and_never_trusted),
    cmocka_unit_test (a_decimal_comma_locale_has_the_same_files),
    cmocka_unit_test (a_bad_file_is_named_with_its_line),
    cmocka_unit_test (entities_are_never_expanded),
    cmocka_unit_test (each_limit_is_named_and_exact),
    cmocka_unit_test (an_oversized_file_is_refused),
  };

  return legio_test_run (tests);
}
