/* SPDX-License-Identifier: MIT */

#include "core/army/audit.h"
#include "core/rules/shorthand.h"
#include "files/document/loading.h"
#include "files/import/text-import.h"
#include "tests/support/output.h"
#include "tests/support/random.h"
#include "tests/support/support.h"

/* What every spelling below must come to. */
#define CLEAN "3 Hill Archers LI*B; 2 Old Guard HI*SS,noSh*Elite; 1 General General; "

static char *
summarize (const LegioRoster *roster)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      g_autofree char *code = legio_shorthand_write (row->unit);

      g_string_append_printf (text, "%u %s %s; ", row->count, legio_row_title (row), code);
    }
  return g_string_free (text, FALSE);
}

static LegioImportResult *
import (const char *text)
{
  return legio_import_text (text, FALSE, legio_test_catalog (), NULL);
}

static const LegioRemark *
remark_of (const LegioImportResult *result, guint index)
{
  assert_true (index < result->remarks->len);
  return result->remarks->pdata[index];
}

static void
assert_clean (const char *text, gboolean is_table)
{
  g_autoptr (LegioImportResult) result =
      legio_import_text (text, is_table, legio_test_catalog (), NULL);
  g_autofree char *rows = summarize (result->roster);

  if (result->remarks->len > 0)
    fail_msg ("Line %u: %s\n%s", remark_of (result, 0)->line, remark_of (result, 0)->message, text);
  assert_string_equal (rows, CLEAN);
}

static void
typed_lines_in_any_style (void **state)
{
  static const char *const texts[] = {
    "3 Hill Archers LI*B\n2 Old Guard HI*SS,noSh*Elite\n1 General",
    "My army (275 pts)\r\n\r\n3x Hill Archers - li*b\r\n2 X Old Guard: hi * ss, no sh * "
    "elite\r\nGeneral\r\nTotal: 58.5\r\n",
    "• Hill Archers (LI*B) x3\n• Old Guard [HI*SS,noSh*Elite] ×2\n• General",
    "- Hill Archers x3 LI*B\n- Old Guard HI*SS,noSh*Elite (x2)\n- 1× General",
    "3\u00a0Hill\u00a0Archers\u00a0LI*B [7.5 pts]\r2 Old Guard HI*SS,noSh*Elite - 26 pts\r1 "
    "General (25)",
    "1. 3 x LI*B - Hill Archers\n2. 2 x HI*SS,noSh*Elite (Old Guard)\n3. General",
    "3 Hill Archers: Light Infantry, bow\n2 Old Guard, Heavy Infantry, short spear, no shield, "
    "elite\n1 general",
    "Hill Archers LI*B 3\nOld Guard HI*SS,noSh*Elite 2\nGeneral 1",
    "3 Hill Archers LI*B 2,5 7,5\n2 Old Guard HI*SS,noSh*Elite 13 26\n1 General 25 25\n6 TOTALS "
    "58,5",
    "(3) Hill Archers LI*B\nSubtotal: 7.5\nOld Guard (2) HI*SS and no shield (Elite)\nSubtotal: "
    "26\n1 General",
    "3 x LI*B Hill Archers 7.5\n2 HI*SS, no shield*Elite Old Guard\nGeneral",
    "3 Hill Archers LI*B\n2 Old Guard - HI*SS,noSh*Elite\nGeneral",
    "Hill Archers: 3 LI*B\n2 Old Guard HI*SS+noSh - elite\n1 General",
    "# Army\n\n* **3x Hill Archers** `LI*B`\n* 2x Old Guard `HI*SS,noSh*Elite`\n* General",
    "[b]Army[/b]\n[list]\n[*]3x [i]Hill Archers[/i] LI*B\n[*]2x Old Guard "
    "HI*SS,noSh*Elite\n[*]General\n[/list]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_clean (texts[i], FALSE);
}

static void
tables_in_any_style (void **state)
{
  static const char *const pasted[] = {
    "Qty\tName\tCode\n3\tHill Archers\tLI*B\n2\tOld Guard\tHI*SS,noSh*Elite\n1\t\tGeneral\n",
    "Army;;;\r\n;;;\r\nCOST;Unit Type;Unit Description;QTY\r\n2,5;LI*B;Hill "
    "Archers;3\r\n;;;\r\n13;HI*SS,noSh*Elite;\"Old Guard\";2\r\n25;General;General;1\r\n",
    "Count,Name,Code,Cost\n3,Hill Archers,LI*B,2.5\n2,Old "
    "Guard,HI*SS,noSh*Elite,13\n1,General,General,25\n6,Total,,58.5\n",
    "3\tHill Archers\tLI*B\t2.5\t7.5\n2\tOld "
    "Guard\tHI*SS,noSh*Elite\t13\t26\n1\tGeneral\tGeneral\t25\t25\n",
    "| Qty | Unit | Type |\n| --- | --- | --- |\n| 3 | Hill Archers | LI*B |\n| 2 | Old Guard | "
    "HI*SS,noSh*Elite |\n| 1 | General | General |\n",
    "QTY\nUnit Description\nUnit Type\nCost\nSubtotal\n3\nHill Archers\nLI*B\n2.5\n7.5\n\n2\nOld "
    "Guard\nHI*SS,noSh*Elite\n1\nGeneral\nGeneral\n25\n25\n6\nTOTALS\n58.5",
    "How many,Name,Type,Weapon,Shield,Elite\n3,Hill Archers,LI,B,,\n2,Old "
    "Guard,HI,SS,noSh,yes\n1,,General,,,no\n",
    "Name\nCode\nCount\nHill Archers\nLI*B\n3\nOld "
    "Guard\nHI*SS,noSh*Elite\n2\nGeneral\nGeneral\n1\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pasted); i++)
    assert_clean (pasted[i], FALSE);
  assert_clean ("3,Hill Archers,LI*B\n2,Old Guard,\"HI*SS,noSh*Elite\"\n1,General\n", TRUE);
  assert_clean ("Hill Archers;LI*B;3\nOld Guard;HI*SS,noSh*Elite;2\nGeneral;General;1\n", TRUE);
}

static void
no_line_that_may_be_a_unit_is_dropped_or_guessed (void **state)
{
  static const char *const cases[][2] = {
    { "3 Peltasts LMI*Javlin,Sh", "Did you mean “Javelin”?" },
    { "Peltasts LIM*J", "“LIM”" },
    { "3 Peltasts", "has no code" },
    { "2 Indian Elephants", "has no code" },
    { "2.5 Hoplites HI*LS", "not a number of units" },
    { "10000 Hoplites HI*LS", "9999" },
    { "Hoplites HI*LS 56", "count or its cost" },
    { "2-4 Hoplites HI*LS", "“2-4” is not a number" },

    { "24 Hoplites HI*LS (4 units)", "two counts" },
    { "2 HI*LS Sheild", "not a known option" },

    { "General Hannibal", "has no code" },
    { "Hoplites HI*LS 14", "count or its cost" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("1 General\n\n%s\n1 El", cases[i][0]);
      g_autoptr (LegioImportResult) result = import (text);

      assert_int_equal (result->n_faults, 1);
      assert_int_equal (remark_of (result, 0)->line, 3);
      assert_contains (remark_of (result, 0)->message, cases[i][1]);
      assert_int_equal (result->roster->rows->len, 2);
    }
}

static void
costs_are_audited_and_the_rest_is_notes (void **state)
{
  g_autoptr (LegioImportResult) result =
      import ("Qty;Name;Code;Cost\n2;Guards;HI*2H,noSh;15\n1;Bolts;ENG;ask\nStragglers\n3;Total;;"
              "42.5\nHold the ford.\n\nBring dice.");

  assert_int_equal (result->n_faults, 0);
  assert_points (legio_roster_points (result->roster), "40.5");
  assert_string_equal (remark_of (result, 0)->message, "Guards: the cost is 14, not 15.");
  assert_contains (remark_of (result, 1)->message, "“ask” cannot be read");
  assert_contains (remark_of (result, 2)->message, "“Stragglers”");
  assert_string_equal (remark_of (result, 3)->message, "The total is 40.5, not 42.5.");
  assert_string_equal (result->roster->notes, "Hold the ford.\n\nBring dice.");
}

static void
a_title_gives_the_limit_and_a_heading_is_no_unit (void **state)
{
  g_autoptr (LegioImportResult) result =
      import ("Rome - 200pts\nELEPHANTS\n2 Jumbo El*J\nHeavy Cavalry\n1 Knights EHC*LS\nGeneral");

  assert_points (result->roster->limit, "200");
  assert_points (legio_roster_points (result->roster), "75");
  assert_int_equal (result->remarks->len, 2);
  assert_contains (remark_of (result, 0)->message, "“ELEPHANTS” is taken as a heading");
}

static void
a_name_in_its_own_column_stays_whole (void **state)
{
  g_autoptr (LegioImportResult) result =
      import ("Qty;Name;Code\n1;300;HI*LS\n2;82 ℃, more or less!;LI*B\n");
  g_autofree char *rows = summarize (result->roster);

  assert_string_equal (rows, "1 300 HI*LS,Sh; 2 82 ℃, more or less! LI*B; ");
}

static void
a_blank_count_is_queried (void **state)
{
  g_autoptr (LegioImportResult) blank = import ("Qty;Name;Code\n;Hoplites;HI*LS\n");

  assert_contains (remark_of (blank, 0)->message, "no count");
  assert_true (remark_of (blank, 0)->fault);
}

static void
a_lists_troops_go_by_their_names (void **state)
{
  g_autoptr (LegioImportResult) result =
      import ("#4  Later Carthage (300 - 200 BC)\n3 libyan infantry\n1 General");
  g_autofree char *rows = summarize (result->roster);

  assert_ptr_equal (result->roster->army, legio_test_army ("later-carthage"));
  assert_string_equal (rows, "3 libyan infantry MI*LS,Sh; 1 General General; ");
}

static void
every_published_table_comes_in_with_a_cell_to_a_line (void **state)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  LEGIO_FOREACH (const LegioArmy, army, armies)
    {
      g_autoptr (GString) text =
          g_string_new ("QTY\nUnit Description\nUnit Type\nCost\nSubtotal\n");
      g_autoptr (LegioRoster) expected = legio_roster_new_from_army (army);
      g_autofree char *expected_rows = summarize (expected);
      g_autoptr (LegioImportResult) result = NULL;
      g_autofree char *rows = NULL;

      LEGIO_FOREACH (const LegioTroop, troop, army->troops)
        {
          g_autofree char *code = legio_shorthand_write (troop->unit);

          g_string_append_printf (
              text, "%u\n%s\n%s\n%s\n%s\n", troop->count, troop->name, code,
              legio_points_plain (legio_troop_stated_cost (troop)),
              legio_points_plain (troop->count * legio_troop_stated_cost (troop)));
        }
      result = import (text->str);
      rows = summarize (result->roster);
      assert_string_equal (rows, expected_rows);
    }
}

static void
assert_round_trip (const LegioRoster *roster, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioRoster) read = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  legio_test_export_roster (roster, path, NULL, LEGIO_PAPER_A4);
  first = legio_test_read (path);
  read = legio_roster_load (path, &(LegioReadOptions){ legio_test_catalog () }, &error);
  assert_no_error (error);
  legio_test_export_roster (read, path, NULL, LEGIO_PAPER_A4);
  second = legio_test_read (path);

  assert_string_equal (second, first);
  assert_ptr_equal (read->army, roster->army);
  assert_int_equal (read->limit, roster->limit);
  assert_int_equal (legio_roster_points (read), legio_roster_points (roster));
}

static void
legios_own_exports_round_trip (void **state)
{
  static const char *const paths[] = { "a.txt", "a.md", "a.bbcode", "a.csv" };
  static const char *const texts[] = {
    "3 HI*PK (the [b]Old[/b] Guard) @ 5",
    "=1+1",
    "Ἑταῖροι; \"A\", *B* `C`",
    "Total: 5",
    "- x2",
    "Notes",
  };
  g_autoptr (GRand) dice = g_rand_new_with_seed (5);

  for (gsize i = 0; i < G_N_ELEMENTS (texts) * G_N_ELEMENTS (paths); i++)
    {
      const char *text = texts[i / G_N_ELEMENTS (paths)];
      g_autoptr (LegioRoster) roster =
          legio_test_roster (i % 3 == 0 ? "successors/seleucid" : NULL);
      g_autoptr (LegioUnit) unit = legio_test_random_unit (roster->rules, dice);
      g_autofree char *notes = g_strdup_printf ("%s\n\n2 HI*LS\n%s", text, text);
      LegioRow *row = legio_roster_append (roster, unit);

      legio_set_text (&row->name, text);
      legio_set_text (&row->notes, text);
      legio_set_text (&roster->name, text);
      legio_set_text (&roster->notes, notes);
      legio_test_add (roster, 0, "El");
      legio_test_add (roster, 1, "Dragon*Fire");
      roster->limit = i % 5 == 0 ? LEGIO_NO_LIMIT : 27450;
      assert_round_trip (roster, paths[i % G_N_ELEMENTS (paths)]);
    }
}

static void
the_command_line_names_a_bad_line_and_writes_nothing (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("a.txt", "2 Hoplites HI*LS,Sh\n3 Peltasts LMI*Javlin,Sh\n1 Genral\n");
  run = legio_test_cli ("convert", "a.txt", "a.xml");
  assert_int_equal (run->status, 2);
  assert_contains (run->err, "a.txt:2: “Javlin”");
  assert_contains (run->err, "a.txt:3: ");
  assert_false (g_file_test ("a.xml", G_FILE_TEST_EXISTS));
}

static void
another_encoding_must_be_named (void **state)
{
  g_autoptr (LegioTestRun) refused = NULL;
  g_autoptr (LegioTestRun) named = NULL;
  g_autofree char *xml = NULL;

  legio_test_write ("a.csv", "1;General\n3;Sp\xE4her;LI*B\n");
  refused = legio_test_cli ("convert", "a.csv", "a.xml");
  named = legio_test_cli ("convert", "a.csv", "a.xml", "--encoding", "windows-1252");
  assert_contains (refused->err, "a.csv:2: The text is not UTF-8");
  assert_contains (refused->err, "--encoding");
  assert_int_equal (named->status, 0);
  xml = legio_test_read ("a.xml");
  assert_contains (xml, "Späher");
}

static void
a_wrong_subtotal_is_named (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("a.csv", "Qty;Name;Code;Cost;Subtotal\n2;Guards;HI*LS;14;30\n");
  run = legio_test_cli ("convert", "a.csv", "a.xml");
  assert_contains (run->err, "Guards: the subtotal is 28, not 30.");
  assert_int_equal (run->status, 0);
}

static void
a_limit_after_the_total_is_kept_as_a_note (void **state)
{
  g_autoptr (LegioImportResult) result = import ("1 General\nTotal: 25\nLimit: 300");

  assert_points (result->roster->limit, "275");
  assert_string_equal (result->roster->notes, "Limit: 300");
  assert_contains (remark_of (result, 0)->message, "comes after the total");
}

static void
a_limit_is_read_as_players_write_it (void **state)
{
  static const char *const cases[][2] = {
    { "Limit 200\n1 El", "200" },
    { "Points limit: 200\n1 El", "200" },
    { "Rome\nBudget: 200 points\n1 El", "200" },
    { "Limit: 1,000\n1 El", "1000" },
    { "Rome, 1.500 pts\n1 El", "1500" },
    { "Limit: 99,5\n1 El", "99.5" },
    { "1 El\nTotal: 16 (limit 300)", "300" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioImportResult) result = import (cases[i][0]);

      assert_points (result->roster->limit, cases[i][1]);
      assert_int_equal (result->remarks->len, 0);
    }
}

/* The row of `line` goes on to column 300 with `filler`. A thousand good rows follow. */
static LegioImportResult *
import_wide (guint line, const char *filler)
{
  static const char *const lines[] = { "Count,Code", "(units),-", "2,HI*PK" };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lines) + 1000; i++)
    {
      g_string_append (text, i < G_N_ELEMENTS (lines) ? lines[i] : "1,LI*B");
      for (guint column = 3; i + 1 == line && column <= 300; column++)
        g_string_append (text, filler);
      g_string_append_c (text, '\n');
    }
  return legio_import_text (text->str, TRUE, legio_test_catalog (), NULL);
}

static void
a_wide_table_is_refused_or_read_to_its_end (void **state)
{
  g_autoptr (LegioImportResult) headed = import_wide (1, ",Column");
  g_autoptr (LegioImportResult) padded = import_wide (3, ", ");

  assert_int_equal (legio_roster_units (headed->roster), 1002);
  assert_int_equal (legio_roster_units (padded->roster), 1002);
  for (guint line = 2; line <= 3; line++)
    {
      g_autoptr (LegioImportResult) result = import_wide (line, ",-");

      assert_int_equal (result->n_faults, 1);
      assert_int_equal (remark_of (result, 0)->line, line);
      assert_contains (remark_of (result, 0)->message, "at most 200 columns");
    }
}

static void
a_terminals_colours_are_dropped (void **state)
{
  assert_clean ("\033[32m3 Hill Archers LI*B\033[0m\n\033[1;38;5;208m2\033[m Old Guard "
                "HI*SS,noSh*Elite\033[K\n\033[1m1 General\033(B\033[m\nTotal: \033[31m58.5\033[0m",
                FALSE);
  assert_clean ("Count,Name,Code\n\033[32m3,Hill Archers,LI*B\033[0m\n2,Old "
                "Guard,\"HI*SS,noSh*Elite\"\n1,General,General",
                TRUE);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (typed_lines_in_any_style),
    cmocka_unit_test (tables_in_any_style),
    cmocka_unit_test (no_line_that_may_be_a_unit_is_dropped_or_guessed),
    cmocka_unit_test (costs_are_audited_and_the_rest_is_notes),
    cmocka_unit_test (a_title_gives_the_limit_and_a_heading_is_no_unit),
    cmocka_unit_test (a_name_in_its_own_column_stays_whole),
    cmocka_unit_test (a_blank_count_is_queried),
    cmocka_unit_test (a_lists_troops_go_by_their_names),
    cmocka_unit_test (every_published_table_comes_in_with_a_cell_to_a_line),
    cmocka_unit_test (legios_own_exports_round_trip),
    cmocka_unit_test (the_command_line_names_a_bad_line_and_writes_nothing),
    cmocka_unit_test (another_encoding_must_be_named),
    cmocka_unit_test (a_wrong_subtotal_is_named),
    cmocka_unit_test (a_limit_after_the_total_is_kept_as_a_note),
    cmocka_unit_test (a_limit_is_read_as_players_write_it),
    cmocka_unit_test (a_wide_table_is_refused_or_read_to_its_end),
    cmocka_unit_test (a_terminals_colours_are_dropped),
  };

  return legio_test_run (tests);
}
