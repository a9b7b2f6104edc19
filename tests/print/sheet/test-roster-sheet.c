/* SPDX-License-Identifier: MIT */

/* What the printouts say, against figures worked from the rules. */

#include "files/document/writing.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

static char *
print (const LegioRoster *roster, const char *layout)
{
  g_auto (GStrv) pages = NULL;

  legio_test_export_roster (roster, "a.pdf", layout, LEGIO_PAPER_A4);
  pages = legio_test_pdf_pages ("a.pdf");
  return g_strjoinv ("", pages);
}

static void
special_rules_are_stated_once_and_added_in (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("mauryan-india");
  g_autofree char *text = print (roster, "roster");

  assert_contains (text, "277 / 275");
  assert_contains (text, "3 × Indian Elephants 16 48 4 80 8");
  assert_contains (text, "1–3 Indian Elephants 40 80 80 80 80 100 40 80 100 40");
  assert_int_equal (legio_test_count (text, "Elephants have +15 morale"), 1);
}

static void
grades_and_later_rounds_are_added_in (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autofree char *text = NULL;

  legio_set_text (&legio_test_add (roster, 2, "HI*PK*Elite")->name, "Guard");
  legio_set_text (&legio_test_add (roster, 1, "MI*B*Levy")->name, "Mob");
  legio_set_text (&roster->notes, "Hold the hill.");
  text = print (roster, "roster");

  assert_contains (text, "1–2 Guard 50 90 130 60 130 160 160 60 90 160");
  assert_contains (text, "After the first round 40 70 90 90 70 90 100 40 50 100");
  assert_contains (text, "3 Mob 5 5 10 10 20 30 50 5 10 50");
  assert_contains (text, "3 Mob (bow) 10 20 30 20 20 15 30 20 20 20 10");
  assert_contains (text, "Total 6 24");
  assert_contains (text, "Hold the hill.");
}

static void
rows_of_one_name_are_told_apart (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autofree char *text = NULL;

  legio_test_add (roster, 1, "HI*PK,Sh");
  legio_test_add (roster, 1, "HI*LS,Sh");
  legio_set_text (&legio_test_add (roster, 1, "LI*B")->name, "Screen");
  legio_set_text (&legio_test_add (roster, 1, "LI*Sl")->name, "Screen");
  legio_test_add (roster, 1, "MI*B");
  text = print (roster, "roster");

  assert_contains (text, "1 Heavy Infantry, pike, shield 40 80");
  assert_contains (text, "Screen · LI*B 2 4");
  assert_contains (text, "Medium Infantry 2 8");
}

static void
an_illegal_roster_is_marked_in_every_layout (void **state)
{
  static const char *const layouts[] = { "roster", "cards", "labels" };
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);

  legio_test_add (roster, 1, "El");
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *text = print (roster, layouts[i]);

      assert_contains (text, "Illegal");
      if (i == 0)
        assert_contains (text, "An army has exactly one General.");
    }
}

static void
every_unit_has_its_hit_boxes_by_stand (void **state)
{
  static const char *const cases[][3] = {
    { "LI*J", "12", "6" },
    { "LMI*J", "18", "6" },
    { "HI*LS", "24", "6" },
    { "ENG", "6", "3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
      g_autofree char *boxes = NULL;
      g_autofree char *stands = NULL;

      legio_test_add (roster, 3, cases[i][0]);
      legio_test_export_roster (roster, "a.html", NULL, LEGIO_PAPER_A4);
      boxes = legio_test_html_query ("a.html", "count(//*[@class='stand']/input)");
      stands = legio_test_html_query ("a.html", "count(//*[@class='stand'])");
      assert_string_equal (boxes, cases[i][1]);
      assert_string_equal (stands, cases[i][2]);
    }
}

static void
the_reference_shows_house_rules (void **state)
{
  g_autofree char *path = legio_test_source_path ("data/rules/legio-quaternarius.xml");
  g_autofree char *original = legio_test_read (path);
  g_autoptr (GString) rules = g_string_new (original);
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *letters = NULL;

  g_string_replace (rules, "id=\"legio-quaternarius\" name=\"Legio Quaternarius\"",
                    "id='club' name='Club' based-on='legio-quaternarius'", 1);
  g_string_replace (rules, "label=\"Elephants\" all=\"El\" value=\"16\"",
                    "label='Elephants' all='El' value='19.5'", 1);
  legio_test_write ("club.xml", rules->str);
  legio_test_write ("a.xml", "<roster format='1' rules='club'/>");
  run =
      legio_test_cli ("convert", "--rules", "club.xml", "--layout", "reference", "a.xml", "a.pdf");
  assert_int_equal (run->status, 0);

  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "Houserules:Club");
  assert_contains (letters, "Elephants19.5");
}

static void
too_many_units_to_print_are_refused (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  legio_test_add (roster, 2001, "El");
  document = legio_document_new_roster (roster, legio_test_catalog ());
  assert_null (legio_document_save (document, "a.pdf", NULL, NULL, &error));
  assert_error (error, LEGIO_ERROR_TOO_LARGE, "at most 2000 units");
}

static void
assert_prints (const LegioRoster *roster, const char *layout, const char *part)
{
  g_autofree char *letters = NULL;

  legio_test_export_roster (roster, "a.pdf", layout, LEGIO_PAPER_A4);
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, part);
}

static void
every_layout_prints_under_the_other_rule_sets (void **state)
{
  static const char *const layouts[] = { "roster", "cards", "labels", "reference" };
  /* The rules, two units, and then something that each layout must say. */
  /* clang-format off */
  static const char *const cases[][7] = {
    { "simple-2d6", "Cav*Light,Bow", "General", "3/20units", "Evade2D6", "Move12", "Rearattack+3" },
    { "wars-of-princes", "HI*PK*B", "General*Spartan", "1–3Cautious", "Charge3.5", "MoraleB", "4–6Rash" },
    { "irregular-ancients", "Battle*Reg,B", "El", "11/26strips", "5strips", "Died10", "IanKay" },
    { "throw-me-a-6", "Pike", "El", "3/8units", "Stands4", "Meleedice3", "Warbandcharging+2" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioRoster) roster =
          legio_test_small_roster (cases[i][0], cases[i][1], cases[i][2]);

      for (gsize layout = 0; layout < G_N_ELEMENTS (layouts); layout++)
        assert_prints (roster, layouts[layout], cases[i][3 + layout]);
    }
}

static void
a_general_has_one_box_to_tick (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autofree char *boxes = NULL;

  legio_test_add (roster, 1, "General");
  legio_test_export_roster (roster, "a.html", "roster", LEGIO_PAPER_A4);
  boxes = legio_test_html_query ("a.html", "string(//td[@class='boxes']/span/span)");
  assert_string_equal (boxes, "☐");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (special_rules_are_stated_once_and_added_in),
    cmocka_unit_test (grades_and_later_rounds_are_added_in),
    cmocka_unit_test (rows_of_one_name_are_told_apart),
    cmocka_unit_test (an_illegal_roster_is_marked_in_every_layout),
    cmocka_unit_test (every_unit_has_its_hit_boxes_by_stand),
    cmocka_unit_test (the_reference_shows_house_rules),
    cmocka_unit_test (too_many_units_to_print_are_refused),
    cmocka_unit_test (every_layout_prints_under_the_other_rule_sets),
    cmocka_unit_test (a_general_has_one_box_to_tick),
  };

  return legio_test_run (tests);
}
