/* SPDX-License-Identifier: MIT */

/* Pagination and margins, read back from real PDFs. */

#include "tests/support/output.h"
#include "tests/support/random.h"
#include "tests/support/support.h"

#include <stdlib.h>

#define DOTS_PER_INCH 36

/* Row N is named RowNx…xN, at a length that often wraps, and has N mod 3 + 1 units. */
static LegioRoster *
roster_of (guint rows)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (rows);
  LegioRoster *roster = legio_test_roster (NULL);

  for (guint i = 0; i < rows; i++)
    {
      g_autoptr (LegioUnit) unit = legio_test_random_unit (roster->rules, dice);
      g_autofree char *name = g_strdup_printf (
          "Row%02u%s End%02u", i, i % 4 == 0 ? " of the far and fabled eastern marches" : "", i);
      LegioRow *row = legio_roster_append (roster, unit);

      legio_set_text (&row->name, name);
      row->count = i % 3 + 1;
    }
  return roster;
}

static void
assert_blank_margin (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *picture = NULL;
  /* 10 mm, less a dot for rounding. */
  const gsize margin = DOTS_PER_INCH * 10 / 25 - 1;
  gsize size;
  gsize width;
  gsize height;
  char *next;

  g_file_get_contents (path, &picture, &size, &error);
  assert_no_error (error);
  width = strtoul (picture + strlen ("P5"), &next, 10);
  height = strtoul (next, NULL, 10);

  assert_true (width > 0 && height > 0);
  for (gsize y = 0; y < height; y++)
    for (gsize x = 0; x < width; x++)
      if ((MIN (x, width - 1 - x) < margin || MIN (y, height - 1 - y) < margin) &&
          (guchar) picture[size - width * height + y * width + x] != 255)
        fail_msg ("%s has ink in its margin, at %zu, %zu", path, x, y);
}

static void
assert_within_margins (const char *pdf)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *names = NULL;
  g_auto (GStrv) pictures = NULL;

  legio_test_remove ("pages");
  g_mkdir_with_parents ("pages", 0700);
  run = legio_test_program ("pdftoppm", "-gray", "-r", G_STRINGIFY (DOTS_PER_INCH), pdf, "pages/p");
  assert_int_equal (run->status, 0);

  names = legio_test_list_folder ("pages");
  pictures = g_strsplit (names, " ", -1);
  assert_non_null (pictures[0]);
  for (char **name = pictures; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename ("pages", *name, NULL);

      assert_blank_margin (path);
    }
}

/* Each name starts and ends on one page. Returns how often the row appears in all. */
static guint
count_whole (GStrv pages, guint row)
{
  g_autofree char *start = g_strdup_printf ("Row%02u", row);
  g_autofree char *end = g_strdup_printf ("End%02u", row);
  guint count = 0;

  for (char **page = pages; *page != NULL; page++)
    {
      assert_int_equal (legio_test_count (*page, start), legio_test_count (*page, end));
      count += legio_test_count (*page, start);
    }
  return count;
}

static GStrv
print (const LegioRoster *roster, const char *layout, LegioPaper paper)
{
  GStrv pages;

  legio_test_export_roster (roster, "a.pdf", layout, paper);
  assert_within_margins ("a.pdf");
  pages = legio_test_pdf_pages ("a.pdf");
  for (guint i = 0; pages[i] != NULL; i++)
    {
      g_autofree char *number = g_strdup_printf ("Page %u of %u", i + 1, g_strv_length (pages));

      assert_contains (pages[i], number);
    }
  return pages;
}

static void
assert_roster_sheet (const LegioRoster *roster, LegioPaper paper)
{
  g_auto (GStrv) pages = print (roster, "roster", paper);
  g_autofree char *all = g_strjoinv ("", pages);

  for (guint i = 0; i < roster->rows->len; i++)
    {
      g_autofree char *line = g_strdup_printf ("\n%u × Row%02u", i % 3 + 1, i);

      assert_int_equal (legio_test_count (all, line), 1);
      assert_true (count_whole (pages, i) >= 2);
    }
  for (char **page = pages; *page != NULL; page++)
    if (g_regex_match_simple ("\n[0-9] × Row", *page, 0, 0))
      assert_contains (*page, "Unit Cost Subtotal Move Morale");
}

static void
assert_one_for_each_unit (const LegioRoster *roster, const char *layout, LegioPaper paper)
{
  g_auto (GStrv) pages = print (roster, layout, paper);

  for (guint i = 0; i < roster->rows->len; i++)
    assert_int_equal (count_whole (pages, i), i % 3 + 1);

  /* The foot of a card is on the same page as its head. */
  for (char **page = pages; *page != NULL && g_str_equal (layout, "cards"); page++)
    assert_int_equal (legio_test_count (*page, " points · "), legio_test_count (*page, "Row"));
}

static void
one_to_sixty_rows_print_whole_on_both_papers (void **state)
{
  for (guint rows = 1; rows <= 60; rows += legio_test_step (37))
    for (LegioPaper paper = LEGIO_PAPER_A4; paper <= LEGIO_PAPER_LETTER; paper++)
      {
        g_autoptr (LegioRoster) roster = roster_of (rows);

        assert_roster_sheet (roster, paper);
        assert_one_for_each_unit (roster, "cards", paper);
        assert_one_for_each_unit (roster, "labels", paper);
      }
}

static void
every_standard_army_fits_one_sheet (void **state)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  assert_int_equal (armies->len, 13);
  for (guint i = 0; i < armies->len; i += legio_test_samples (4, 1))
    for (LegioPaper paper = LEGIO_PAPER_A4; paper <= LEGIO_PAPER_LETTER; paper++)
      {
        g_autoptr (LegioRoster) roster = legio_roster_new_from_army (armies->pdata[i]);
        g_auto (GStrv) pages = print (roster, "roster", paper);

        assert_in_range (g_strv_length (pages), 1, 2);
      }
}

static void
the_reference_fits_one_sheet (void **state)
{
  for (LegioPaper paper = LEGIO_PAPER_A4; paper <= LEGIO_PAPER_LETTER; paper++)
    {
      g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
      g_auto (GStrv) pages = print (roster, "reference", paper);

      assert_int_equal (g_strv_length (pages), 2);
      assert_contains (pages[1], "Foot, pike 40 80 120 50 120 150 150 50 80 150");
    }
}

static void
a_300_character_name_wraps (void **state)
{
  static const char *const layouts[] = { "roster", "cards", "labels" };
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (GString) name = g_string_new (NULL);

  while (name->len < 300)
    g_string_append (name, "Argyraspid");
  legio_set_text (&roster->name, name->str);
  legio_set_text (&legio_test_add (roster, 1, "HI*PK")->name, name->str);

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *letters = NULL;

      g_strfreev (print (roster, layouts[i], LEGIO_PAPER_A4));
      letters = legio_test_pdf_letters ("a.pdf");
      assert_contains (letters, name->str);
    }
}

static void
nothing_is_under_seven_points (void **state)
{
  static const char *const layouts[] = { "roster", "cards", "labels", "reference" };
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-assyria");

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autoptr (LegioTestRun) run = NULL;

      legio_test_export_roster (roster, "a.pdf", layouts[i], LEGIO_PAPER_LETTER);
      run = legio_test_program ("pdftohtml", "-xml", "-stdout", "-i", "-zoom", "3", "a.pdf");
      assert_contains (run->out, "size=\"21\"");
      assert_false (g_regex_match_simple ("size=\"(1?[0-9]|20)\"", run->out, 0, 0));
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (one_to_sixty_rows_print_whole_on_both_papers),
    cmocka_unit_test (every_standard_army_fits_one_sheet),
    cmocka_unit_test (the_reference_fits_one_sheet),
    cmocka_unit_test (a_300_character_name_wraps),
    cmocka_unit_test (nothing_is_under_seven_points),
  };

  return legio_test_run (tests);
}
