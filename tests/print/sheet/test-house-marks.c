/* SPDX-License-Identifier: MIT */

/* A printout under house rules marks the figures that they changed, and no others. */

#include "files/document/loading.h"
#include "print/sheet/card-sheets.h"
#include "print/sheet/list-sheet.h"
#include "print/sheet/reference-sheet.h"
#include "print/sheet/roster-sheet.h"
#include "tests/support/house-rules.h"
#include "tests/support/output.h"

#define DEARER "all=\"HI\" value=\"14\"", "all=\"HI\" value=\"15\""

static LegioSheet *
make_reference (const LegioRules *rules)
{
  return legio_reference_sheet_new (rules, &(LegioSheetOptions){ 0 });
}

static const LegioRules *
change (const char *from, const char *to)
{
  return legio_test_house_rules ("legio-quaternarius", from, to);
}

static void
append_if_marked (GString *marked, const char *text)
{
  if (text != NULL && strstr (text, "†") != NULL && !g_str_has_prefix (text, "†"))
    g_string_append_printf (marked, "[%s]", text);
}

static void
append_marked_blocks (GString *marked, const LegioSheet *sheet)
{
  LEGIO_FOREACH (const LegioBlock, block, sheet->blocks)
    {
      append_if_marked (marked, block->text);
      if (block->table == NULL)
        continue;
      LEGIO_FOREACH (const LegioSheetRow, row, block->table->rows)
        for (guint i = 0; i < row->cells->len; i++)
          append_if_marked (marked, legio_sheet_row_cell (row, i)->text);
      append_if_marked (marked, block->table->note);
    }
}

/* Takes the sheet. `expected` has each of its marked texts in brackets, and its first card's. */
static void
expect_marks (LegioSheet *taken, const char *expected)
{
  g_autoptr (LegioSheet) sheet = taken;
  g_autoptr (GString) marked = g_string_new (NULL);

  append_marked_blocks (marked, sheet);
  if (sheet->cards->len > 0)
    {
      const LegioCard *card = &g_array_index (sheet->cards, LegioCard, 0);

      append_if_marked (marked, card->stats);
      if (card->body != NULL)
        append_marked_blocks (marked, card->body);
      append_if_marked (marked, card->footer);
    }
  assert_string_equal (marked->str, expected);
  assert_int_equal (strstr (sheet->footer, "† changed by house rules") != NULL, *expected != '\0');
}

/* For two Guards with long spears, and a General. */
static LegioSheet *
make (LegioSheet *(*make_sheet) (const LegioSummary *, const LegioSheetOptions *, GError **),
      const LegioRules *rules)
{
  g_autoptr (LegioRoster) roster = legio_test_small_roster (rules->id, "HI*LS", "General");
  g_autoptr (LegioSummary) summary = legio_summary_new (roster, NULL);

  return make_sheet (summary, &(LegioSheetOptions){ 0 }, NULL);
}

static void
a_cost_is_marked_with_its_totals (void **state)
{
  const LegioRules *rules = change (DEARER);

  expect_marks (make (legio_roster_sheet_new, rules), "[15†][30†][55†]");
  expect_marks (make (legio_card_sheet_new, rules),
                "[15 points† · † house rule · Untitled Roster]");
  expect_marks (make (legio_label_sheet_new, rules), "");
  expect_marks (make_reference (rules), "[15†]");
}

static void
one_melee_factor_is_one_mark (void **state)
{
  const LegioRules *rules = change ("30 60 80 80 60 80 90", "30 60 80 80 65 80 90");

  expect_marks (make (legio_roster_sheet_new, rules), "[65†]");
  expect_marks (make (legio_card_sheet_new, rules),
                "[65†][14 points · † house rule · Untitled Roster]");
  expect_marks (make_reference (rules), "[65†]");
}

static void
stats_and_hits_are_marked (void **state)
{
  const LegioRules *rules = change ("value=\"3 2 2 2 1\"", "value=\"4 2 2 2 impassable\"");

  expect_marks (make (legio_roster_sheet_new, rules), "[4†][4†][×†]");

  rules = change ("\"HI MI\" value=\"8\"", "\"HI MI\" value=\"10\"");
  expect_marks (make (legio_roster_sheet_new, rules), "[Hits: Guards 10†.][20†][21†]");
}

static void
modifiers_bounds_and_scales_are_marked (void **state)
{
  expect_marks (make (legio_roster_sheet_new, change ("foe-all=\"walls\" value=\"-20\"",
                                                      "foe-all=\"walls\" value=\"-30\"")),
                "[−30†]");
  expect_marks (make_reference (
                    change ("<band from=\"18\" value=\"3\"/>", "<band from=\"18\" value=\"4\"/>")),
                "[+4†]");
  expect_marks (make_reference (change ("Stand, 2 hits", "Stand, 4 hits")), "[15: Stand, 4 hits†]");
}

static void
a_new_row_marks_no_other (void **state)
{
  const char *first = "<row label=\"Flamethrower\" all=\"Flamethrower\" value=\"2\"/>";
  g_autofree char *more =
      g_strconcat ("<row label=\"Guard\" all=\"HI Elite\" value=\"20\"/>", first, NULL);

  expect_marks (make_reference (change (first, more)), "[Guard†][20†]");
  expect_marks (make_reference (change (first, "")), "[Cost, Removed†: Flamethrower.]");
}

/* The lists' special rules change figures too, but are no house rules. */
static void
nothing_else_is_marked_under_any_rules (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());

  LEGIO_FOREACH (const LegioRules, base, all)
    if (base->based_on == NULL)
      {
        const LegioRules *rules = legio_test_house_rules (base->id, "<credit>", "<credit>Ours. ");

        expect_marks (make_reference (rules), "");
        LEGIO_FOREACH (const LegioList, list,
                       legio_catalog_get_lists (legio_test_catalog (), rules))
          if (list->modifiers->len > 0)
            expect_marks (legio_list_sheet_new (list, NULL), "");
      }
}

static void
pages_explain_the_mark_and_read_back (void **state)
{
  g_autoptr (LegioRoster) roster =
      legio_test_small_roster (change (DEARER)->id, "HI*LS", "General");
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (LegioRoster) reread = NULL;
  g_autofree char *letters = NULL;
  g_autofree char *page = NULL;

  legio_test_export_roster (roster, "a.pdf", NULL, LEGIO_PAPER_A4);
  legio_test_export_roster (roster, "a.html", NULL, LEGIO_PAPER_A4);
  letters = legio_test_pdf_letters ("a.pdf");
  page = legio_test_read ("a.html");
  assert_contains (letters, "15†30†");
  assert_contains (letters, "†markswhatthehouserules");
  assert_contains (page, "† marks what the house rules");

  reread = legio_roster_load ("a.html",
                              &(LegioReadOptions){ legio_test_catalog (), NULL, warnings }, NULL);
  assert_non_null (reread);
  assert_points (legio_roster_points (reread), "55");
  assert_int_equal (warnings->len, 0);
}

/* The footer of cards is cut short at half the page, and nothing else on them has this mark. */
static void
a_suggestions_mark_comes_before_the_name_of_the_rules (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("normans");
  g_autoptr (LegioSummary) summary = legio_summary_new (roster, NULL);
  g_autofree char *footer = legio_summary_describe_footer (summary);

  assert_string_equal (footer, "List: a model-written suggestion · Legio Quaternarius · Normans");
}

static void
expect_one_mark (const char *from, const char *to, const char *expected)
{
  g_autoptr (LegioSheet) sheet = make_reference (change (from, to));
  g_autoptr (GString) marked = g_string_new (NULL);

  append_marked_blocks (marked, sheet);
  assert_contains (marked->str, expected);
  if (strstr (marked->str, "†") != g_strrstr (marked->str, "†"))
    fail_msg ("More is marked: %s", marked->str);
}

#define EHC_AS_SHC                                                                                 \
  "<counts-as label=\"Otherwise EHC are an SHC target.\" side=\"foe\" tag=\"EHC\" as=\"SHC\"/>"

static void
rounding_and_stand_ins_are_marked (void **state)
{
  const char *unnamed = "change what counts as what in this table†.";

  expect_one_mark ("<table id=\"cost\"", "<table round=\"up\" id=\"cost\"", "Rounded up†.");
  expect_one_mark ("<table id=\"melee\"", "<table round=\"down\" id=\"melee\"", "Rounded down†.");
  expect_one_mark ("<table id=\"trample\"", "<table round=\"up\" id=\"trample\"",
                   "Tramples friends: Rounded up†.");
  expect_one_mark ("tag=\"using:PK\" as=\"using:LS\"", "tag=\"using:PK\" as=\"using:SS\"",
                   "a pike counts as a long spear.†");
  expect_one_mark ("as=\"using:missile\" all=\"long-range missile\"",
                   "as=\"using:missile\" all=\"missile\"", unnamed);
  expect_one_mark (EHC_AS_SHC, "", unnamed);
  expect_one_mark ("<counts-as label=\"After the first round, a lance",
                   EHC_AS_SHC "<counts-as label=\"After the first round, a lance", unnamed);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_cost_is_marked_with_its_totals),
    cmocka_unit_test (one_melee_factor_is_one_mark),
    cmocka_unit_test (stats_and_hits_are_marked),
    cmocka_unit_test (modifiers_bounds_and_scales_are_marked),
    cmocka_unit_test (a_new_row_marks_no_other),
    cmocka_unit_test (nothing_else_is_marked_under_any_rules),
    cmocka_unit_test (pages_explain_the_mark_and_read_back),
    cmocka_unit_test (a_suggestions_mark_comes_before_the_name_of_the_rules),
    cmocka_unit_test (rounding_and_stand_ins_are_marked),
  };

  return legio_test_run (tests);
}
