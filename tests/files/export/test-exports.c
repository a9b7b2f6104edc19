/* SPDX-License-Identifier: MIT */

#include "files/document/loading.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

#define MARKUP "<b>*Bold*</b> [i]x[/i] &amp;"

static char *export(const LegioRoster *roster, const char *path)
{
  legio_test_export_roster (roster, path, NULL, LEGIO_PAPER_A4);
  return legio_test_read (path);
}

static LegioRoster *
roster_named (const char *name)
{
  LegioRoster *roster = legio_test_roster (NULL);

  legio_set_text (&roster->name, name);
  legio_set_text (&legio_test_add (roster, 3, "MI*SS*Sh")->name, name);
  legio_set_text (&legio_test_add (roster, 1, "General")->name, "Ramses");
  return roster;
}

static void
every_format_carries_the_same_units_equipment_and_total (void **state)
{
  static const char *const cases[][3] = {
    { "a.txt", "3 × Spears (MI*SS,Sh) @ 7.5 = 22.5\n", "Total: 47.5 points, 4 units" },
    { "a.md", "- 3 × Spears (`MI*SS,Sh`) @ 7.5 = 22.5\n", "**Total: 47.5 points, 4 units**" },
    { "a.bbcode", "[*]3 × Spears (MI*SS,Sh) @ 7.5 = 22.5\n", "[b]Total: 47.5 points, 4 units[/b]" },
    { "a.csv", "\n3,\"Spears\",\"MI*SS,Sh\",\"Medium Infantry, short spear, shield\",7.5,22.5,",
      "\n4,\"Total\",,,,47.5" },
    { "a.xml", "<unit count=\"3\" name=\"Spears\" type=\"MI\" cost=\"7.5\">", "points=\"47.5\"" },
  };
  g_autoptr (LegioRoster) roster = roster_named ("Spears");
  g_autofree char *letters = NULL;
  g_autofree char *table = NULL;
  g_autofree char *html = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = export(roster, cases[i][0]);

      assert_contains (text, cases[i][1]);
      assert_contains (text, "Ramses");
      assert_contains (text, cases[i][2]);
    }

  legio_test_export_roster (roster, "a.pdf", NULL, LEGIO_PAPER_A4);
  legio_test_export_roster (roster, "a.html", NULL, LEGIO_PAPER_A4);
  letters = legio_test_pdf_letters ("a.pdf");
  table = legio_test_html_query ("a.html", "string(//table[@class='main'])");
  html = legio_test_replace (table, "\\s", "");
  for (const char *const *text = (const char *[]){ letters, html, NULL }; *text != NULL; text++)
    {
      assert_contains (*text, "3×SpearsMediumInfantry,shortspear,shield7.522.5");
      assert_contains (*text, "1×Ramses");
      assert_contains (*text, "4Total47.5");
    }
}

static void
markup_in_a_name_stays_text (void **state)
{
  g_autoptr (LegioRoster) roster = roster_named (MARKUP);
  g_autofree char *markdown = export(roster, "a.md");
  g_autofree char *bbcode = export(roster, "a.bbcode");
  g_autofree char *plain = export(roster, "a.txt");
  g_autofree char *title = NULL;
  g_autofree char *letters = NULL;

  assert_contains (plain, MARKUP);
  assert_contains (markdown, "\\<b\\>\\*Bold\\*\\</b\\> \\[i\\]x\\[/i\\] \\&amp;");
  assert_lacks (bbcode, "[i]");
  assert_lacks (bbcode, "[/i]");

  legio_test_export_roster (roster, "a.html", NULL, LEGIO_PAPER_A4);
  title = legio_test_html_query ("a.html", "concat(//h1, count(//h1//b))");
  assert_string_equal (title, MARKUP "0");

  legio_test_export_roster (roster, "a.pdf", NULL, LEGIO_PAPER_A4);
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "<b>*Bold*</b>[i]x[/i]&amp;");
}

static void
a_formula_in_a_name_stays_text (void **state)
{
  static const char *const names[] = { "=1+1", "+1", "-1", "@SUM(A1)" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (LegioRoster) roster = roster_named (names[i]);
      g_autofree char *csv = export(roster, "a.csv");
      g_autofree char *guarded = g_strdup_printf ("\"'%s\"", names[i]);

      assert_int_equal (legio_test_count (csv, guarded), 2);
    }
}

static void
greek_accented_and_right_to_left_names_appear (void **state)
{
  static const char *const names[] = { "Ἑταῖροι", "Åland-Väringar", "המכבים" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (LegioRoster) roster = roster_named (names[i]);
      g_autofree char *title = NULL;
      g_auto (GStrv) pages = NULL;

      legio_test_export_roster (roster, "a.pdf", NULL, LEGIO_PAPER_A4);
      legio_test_export_roster (roster, "a.html", NULL, LEGIO_PAPER_A4);
      pages = legio_test_pdf_pages ("a.pdf");
      title = legio_test_html_query ("a.html", "string(//h1)");
      assert_contains (pages[0], names[i]);
      assert_string_equal (title, names[i]);
    }
}

static void
the_web_page_is_self_contained (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("palmyra");
  g_autofree char *html = export(roster, "a.html");
  g_autofree char *links = legio_test_html_query (
      "a.html", "count(//@src[not(starts-with(., 'data:'))] | //@href[. != '#top'])");

  assert_true (g_str_has_prefix (html, "<!DOCTYPE html>"));
  assert_contains (html, "name=\"viewport\"");
  assert_lacks (html, "url(");
  assert_string_equal (links, "0");
}

static void
a_standard_army_fits_a_chat_message (void **state)
{
  static const char *const paths[] = { "a.txt", "a.md", "a.bbcode" };
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  LEGIO_FOREACH (const LegioArmy, army, armies)
    for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
      {
        g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
        g_autofree char *text = export(roster, paths[i]);

        assert_in_range (g_utf8_strlen (text, -1), 200, 2000);
      }
}

static void
a_spreadsheet_gets_its_locales_numbers (void **state)
{
  g_autoptr (LegioRoster) roster = roster_named ("Spears");
  g_autofree char *csv = NULL;

  legio_test_use_comma_locale (TRUE);
  csv = export(roster, "a.csv");
  legio_test_use_comma_locale (FALSE);
  assert_contains (csv, ";\"7,5\";\"22,5\";");
}

static void
pictures_have_a_file_for_each_page (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-assyria");
  g_autoptr (LegioTestRun) svg = NULL;
  g_autofree char *png = NULL;
  g_autofree char *files = NULL;

  legio_test_export_roster (roster, "a.png", NULL, LEGIO_PAPER_A4);
  legio_test_export_roster (roster, "b.svg", "labels", LEGIO_PAPER_LETTER);
  files = legio_test_list_folder (".");
  assert_string_equal (files, "a-1.png a-2.png b.svg");

  png = legio_test_read ("a-2.png");
  assert_true (g_str_has_prefix (png, "\x89PNG"));
  svg = legio_test_program ("xmllint", "--xpath", "string(/*/@width)", "b.svg");
  assert_contains (svg->out, "612");
}

static void
a_failed_export_says_why_and_leaves_the_old_file (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("palmyra");
  g_autoptr (LegioTestRun) full = NULL;
  g_autoptr (LegioTestRun) unknown = NULL;
  g_autofree char *old = NULL;

  legio_test_save_roster (roster, "a.xml");
  legio_test_write ("a.pdf", "precious");
  full =
      legio_test_cli_with (&(LegioTestSetting){ .disk_space = 4096 }, "convert", "a.xml", "a.pdf");
  unknown = legio_test_cli ("convert", "a.xml", "a.docx");
  old = legio_test_read ("a.pdf");

  assert_int_equal (full->status, 2);
  assert_contains (full->err, "a.pdf: Nothing was written.");
  assert_string_equal (old, "precious");
  assert_int_equal (unknown->status, 2);
  assert_contains (unknown->err, ".pdf .png .svg .html");
}

static void
a_pdf_has_the_size_of_its_paper (void **state)
{
  static const char *const sizes[] = {
    [LEGIO_PAPER_A4] = "pts (A4)", [LEGIO_PAPER_LETTER] = "612 x 792 pts"
  };
  g_autoptr (LegioRoster) roster = roster_named ("Spears");

  for (LegioPaper paper = LEGIO_PAPER_A4; paper <= LEGIO_PAPER_LETTER; paper++)
    {
      g_autoptr (LegioTestRun) run = NULL;

      legio_test_export_roster (roster, "a.pdf", NULL, paper);
      run = legio_test_program ("pdfinfo", "a.pdf");
      assert_contains (run->out, sizes[paper]);
    }
}

static void
markdown_leaves_a_url_whole (void **state)
{
  static const char *const cases[][2] = {
    { "See https://example.org/a_b?x=1&y=2#top a_b",
      "See https://example.org/a_b?x=1&y=2#top a\\_b" },
    { "At www.example.org/~me/Rome_(city)", "At www.example.org/~me/Rome_(city) (" },
    { "At http://example.org/_a_/**b**", "At <http://example.org/_a_/**b**> (" },
    { "At http://example.org<b>", "At <http://example.org>\\<b\\> (" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioRoster) roster = roster_named (cases[i][0]);
      g_autoptr (LegioRoster) read = NULL;
      g_autofree char *markdown = NULL;

      legio_set_text (&roster->notes, cases[i][0]);
      markdown = export(roster, "a.md");
      assert_contains (markdown, cases[i][1]);
      read = legio_roster_load ("a.md", &(LegioReadOptions){ legio_test_catalog () }, NULL);
      assert_string_equal (legio_roster_row (read, 0)->name, cases[i][0]);
      assert_string_equal (read->notes, cases[i][0]);
    }
}

static void
pictures_state_their_size_on_paper (void **state)
{
  /* 150 dpi is 5,906 pixels a metre, or 0x1712. The last four bytes are the chunk's CRC. */
  static const char chunk[] = "\0\0\0\x09pHYs\0\0\x17\x12\0\0\x17\x12\x01\x67\x9F\xD2\x52";
  g_autoptr (LegioRoster) roster = roster_named ("Spears");
  g_autofree char *png = export(roster, "a.png");
  g_autofree char *svg = export(roster, "a.svg");

  assert_memory_equal (png + 33, chunk, sizeof chunk - 1);
  assert_true (
      g_regex_match_simple ("width=\"595[.0-9]*pt\" height=\"84[12][.0-9]*pt\"", svg, 0, 0));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_format_carries_the_same_units_equipment_and_total),
    cmocka_unit_test (markup_in_a_name_stays_text),
    cmocka_unit_test (a_formula_in_a_name_stays_text),
    cmocka_unit_test (greek_accented_and_right_to_left_names_appear),
    cmocka_unit_test (the_web_page_is_self_contained),
    cmocka_unit_test (a_standard_army_fits_a_chat_message),
    cmocka_unit_test (a_spreadsheet_gets_its_locales_numbers),
    cmocka_unit_test (pictures_have_a_file_for_each_page),
    cmocka_unit_test (a_failed_export_says_why_and_leaves_the_old_file),
    cmocka_unit_test (a_pdf_has_the_size_of_its_paper),
    cmocka_unit_test (markdown_leaves_a_url_whole),
    cmocka_unit_test (pictures_state_their_size_on_paper),
  };

  return legio_test_run (tests);
}
