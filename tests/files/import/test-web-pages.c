/* SPDX-License-Identifier: MIT */

#include "files/document/loading.h"
#include "tests/support/imports.h"
#include "tests/support/output.h"
#include "tests/support/random.h"
#include "tests/support/workbooks.h"

#include <string.h>

static GBytes *
page (const char *html)
{
  return g_bytes_new (html, strlen (html));
}

static void
a_page_is_the_text_that_a_browser_shows (void **state)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "<title>9</title><style>p{}</style><script>4</script><p>Späher &amp;&nbsp;\n co<br>b<!-- 2 "
      "-->",
      "Späher & co\nb\n" },
    { "<meta charset=iso-8859-1><p>Sp\xE4her \x96", "Späher –\n" },
    { "<ol start=3><li>Guard<ul><li>pike<li><p>shield</ul><li>General</ol>",
      "Guard\n  pike\n  shield\nGeneral\n" },
    { "<pre>4  a\n  <b>b</b>\n</pre>", "4  a\n  b\n" },
    { "<p><b>4</b> <i>HI</i><sup>1</sup> <del>Elite</del>", "4 HI¹ ~~Elite~~\n" },
    { "<p>2 HI<span hidden>*Elite</span><p><b hidden>3 LI<br>4 LC</b>",
      "2 HI\n[hidden] 3 LI\n[hidden] 4 LC\n" },
    { "<table><tr><td><span style=display:none>1</span>4<td><div hidden>H</div>LI</table>",
      "4\tLI\n" },
    { "<p><input type=checkbox checked>a<p><input type=checkbox>b<p><input value=3>"
      "<select><option>HI<option selected>LI</select>",
      "[x] a\n[ ] b\n3 LI\n" },
    { "<table><caption>T</caption><tfoot><tr><td colspan=2>Total<td>9</tfoot>"
      "<tr><th>2<td rowspan=2>LI*B<td>a<br>b<tr><td>3<td>c</table>",
      "T\n2\tLI*B\ta b\n3\tLI*B\tc\nTotal\t\t9\n" },
    { "<table><tr><td>Menu<td><table><tr><td>2<td>LI*B</table></table>", "Menu\n2\tLI*B\n" },
    { "<table><tr><td>Ann<td>2 LI*B<br>3 LC*B<br>1 General</table>",
      "Ann\n2 LI*B\n3 LC*B\n1 General\n" },
    { "<table><tr><th><th>A<th>B<tr><th>1<td>6<td>LC*B</table>", "6\tLC*B\n" },
    { "<p hidden>2 LI*B<table><tr style='display: none'><td>6<td>LC*B</table>",
      "[hidden] 2 LI*B\n[hidden] 6\tLC*B\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = legio_test_extract ("a.htm", page (cases[i][0]));

      assert_string_equal (text, cases[i][1]);
    }
}

static void
assert_refused (const char *start, const char *fragment, guint n_fragments, const char *message)
{
  g_autoptr (GString) html = g_string_new (start);
  g_autofree char *outcome = NULL;

  for (guint i = 0; i < n_fragments; i++)
    g_string_append (html, fragment);
  outcome = legio_test_import ("a.html", page (html->str), NULL);
  assert_contains (outcome, message);
}

static void
a_page_that_cannot_be_read_says_why (void **state)
{
  assert_refused ("<p>1 General", "<div>", 300, "100 deep");
  assert_refused ("<p", " a", 3000, "1000 on one element");
  assert_refused ("<table><tr>", "<td>x", 201, "200 columns");
  assert_refused ("<table><tr><td rowspan=99999999>x", "", 0, "200000 rows");
  assert_refused ("<p>Sp\xE4her", "", 0, "not UTF-8");
}

static void
assert_reads_back (const LegioRoster *roster)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioRoster) read = NULL;
  g_autofree char *wanted = legio_test_spell_rows (roster);
  g_autofree char *got = NULL;

  legio_test_export_roster (roster, "a.html", NULL, LEGIO_PAPER_A4);
  read = legio_roster_load ("a.html", &(LegioReadOptions){ legio_test_catalog () }, &error);
  assert_no_error (error);
  got = legio_test_spell_rows (read);
  assert_string_equal (got, wanted);
  assert_ptr_equal (read->rules, roster->rules);
  assert_ptr_equal (read->army, roster->army);
  assert_int_equal (read->limit, roster->limit);
  assert_string_equal (legio_roster_title (read), legio_roster_title (roster));
  for (guint i = 0; i < roster->rows->len; i++)
    assert_string_equal (legio_row_title (legio_roster_row (read, i)),
                         legio_row_title (legio_roster_row (roster, i)));
}

static void
the_export_of_any_army_reads_back (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      g_autoptr (GPtrArray) armies =
          legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), rules));
      g_autoptr (LegioRoster) mixed = legio_roster_new (rules);

      LEGIO_FOREACH (const LegioArmy, army, armies)
        {
          g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);

          assert_reads_back (roster);
        }
      for (guint i = legio_test_samples (30, 200); i > 0; i--)
        {
          g_autoptr (LegioUnit) unit = legio_test_random_unit (rules, dice);
          LegioRow *row = legio_roster_append (mixed, unit);

          legio_set_text (&row->name, i % 2 == 0 ? "2nd <Elite> (bow) & 3 more" : "");
        }
      assert_reads_back (mixed);
    }
}

static void
cards_are_not_taken_for_a_roster (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("palmyra");
  g_autoptr (GError) error = NULL;

  legio_test_export_roster (roster, "a.html", "cards", LEGIO_PAPER_A4);
  assert_null (legio_roster_load ("a.html", &(LegioReadOptions){ legio_test_catalog () }, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "reads only a roster");
}

static void
a_hidden_cell_is_read_with_a_warning (void **state)
{
  static const char page[] =
      "<table><tr><th>Qty<th>Code<th>Grade<tr><td>2<td>HI*PK<td hidden>Elite</table>";
  g_autofree char *read =
      legio_test_import ("a.html", g_bytes_new_static (page, strlen (page)), NULL);

  assert_contains (read, "2 HI*PK,Sh*Elite\n");
  assert_contains (read, "Cells that the page hides, such as “Elite”, are read like the others.");
}

static void
a_page_or_workbook_can_be_stopped (void **state)
{
  g_autofree char *rows = legio_test_xlsx_rows ("2\tArchers\tLI*B");
  g_autoptr (GBytes) workbook = legio_test_xlsx ((const char *[]){ "name='A'", rows, NULL });
  g_autoptr (GBytes) page = g_bytes_new_static ("<p>1 General", strlen ("<p>1 General"));
  g_autoptr (GError) of_page = NULL;
  g_autoptr (GError) of_workbook = NULL;
  LegioProgress progress = { 0 };
  const LegioReadOptions options = { legio_test_catalog (), .progress = &progress };

  legio_progress_cancel (&progress);
  assert_null (legio_format_find ("html")->extract (page, "a", &options, &of_page));
  assert_null (legio_format_find ("xlsx")->extract (workbook, "a", &options, &of_workbook));
  assert_error (of_page, LEGIO_ERROR_CANCELLED, "stopped");
  assert_error (of_workbook, LEGIO_ERROR_CANCELLED, "stopped");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_page_is_the_text_that_a_browser_shows),
    cmocka_unit_test (a_page_that_cannot_be_read_says_why),
    cmocka_unit_test (the_export_of_any_army_reads_back),
    cmocka_unit_test (cards_are_not_taken_for_a_roster),
    cmocka_unit_test (a_hidden_cell_is_read_with_a_warning),
    cmocka_unit_test (a_page_or_workbook_can_be_stopped),
  };

  return legio_test_run (tests);
}
