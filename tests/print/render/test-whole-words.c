/* SPDX-License-Identifier: MIT */

/* German has the longest words, and none may be cut off or broken. A PDF's text does not show an
 * ellipsis, so this looks at the lines themselves. */

#include "files/document/roster-document.h"
#include "print/render/cards.h"
#include "print/render/flow.h"
#include "print/render/labels.h"
#include "print/render/table-columns.h"
#include "tests/support/german.h"

static void
assert_whole (const PangoLayoutLine *line)
{
  const char *text = pango_layout_get_text (line->layout);
  const char *start = text + line->start_index;

  if (pango_layout_is_ellipsized (line->layout))
    fail_msg ("“%s” is cut off", text);
  if (start > text && g_unichar_isalpha (g_utf8_get_char (start)) &&
      g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (start))))
    fail_msg ("“%s” is broken before “%s”", text, start);
}

/* `base` is the width of a label, in millimetres. */
static void
assert_prints_whole (const LegioRoster *roster, const char *layout, double base)
{
  g_autoptr (LegioDocument) document = legio_document_new_roster (roster, legio_test_catalog ());
  g_autoptr (LegioSheet) sheet =
      legio_document_find_layout (document, layout, NULL)
          ->make_sheet (document, &(LegioSheetOptions){ .base = base }, NULL);
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const LegioSize paper = legio_paper_size (LEGIO_PAPER_A4);
  LegioTypesetter *setter = legio_typesetter_new ();
  guint n_lines = 0;

  if (sheet->kind == LEGIO_SHEET_CARDS)
    legio_lay_out_cards (pages, setter, sheet, paper, NULL);
  else if (sheet->kind == LEGIO_SHEET_LABELS)
    legio_lay_out_labels (pages, setter, sheet, paper, NULL);
  else
    legio_flow_sheet (pages, setter, sheet, (LegioRect){ 0, 0, 184 * LEGIO_MM, 270 * LEGIO_MM },
                      NULL);

  LEGIO_FOREACH (const GArray, page, pages)
    for (guint i = 0; i < page->len; i++)
      if (g_array_index (page, LegioMark, i).kind == LEGIO_MARK_LINE)
        {
          assert_whole (g_array_index (page, LegioMark, i).line);
          n_lines++;
        }
  assert_true (n_lines > 0 || (sheet->blocks->len == 0 && legio_roster_units (roster) == 0));
  legio_typesetter_free (setter);
}

static void
the_built_in_armies_and_rules_print_whole (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());

  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      g_autoptr (LegioRoster) empty = legio_roster_new (rules);
      g_autoptr (GPtrArray) armies =
          legio_lists_armies (legio_catalog_get_all_lists (legio_test_catalog (), rules));

      assert_prints_whole (empty, "reference", 0);
      assert_prints_whole (empty, "prices", 0);
      for (guint i = 0; i < armies->len; i += legio_test_step (9))
        {
          g_autoptr (LegioRoster) roster = legio_roster_new_from_army (armies->pdata[i]);

          legio_set_text (&roster->name, "Heer");
          assert_prints_whole (roster, "roster", 0);
          assert_prints_whole (roster, "cards", 0);
          assert_prints_whole (roster, "labels", 30);
        }
    }
}

static void
a_card_holds_a_long_stat_line (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_small_roster (
      "irregular-ancients", "Aux*Horse,strips=4,Reg,A*Lance,Bow,Body,Barded", "Sk*Sling");

  assert_prints_whole (roster, "cards", 0);
}

static void
the_narrowest_labels_hold_a_long_word (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");

  assert_prints_whole (roster, "labels", LEGIO_NARROWEST_BASE);
}

static void
amounts_line_up_on_their_whole_numbers (void **state)
{
  static const char *const cases[][2] = {
    { "21 %", " %" }, { "52,2 %", ",2 %" }, { "−10", "" }, { "15†", "†" }, { "×†", "†" }
  };
  LegioTypesetter *setter = legio_typesetter_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_float_equal (legio_amount_fraction (setter, LEGIO_STYLE_BODY, cases[i][0]),
                        legio_text_shape (setter, LEGIO_STYLE_BODY, cases[i][1])->width, 0.01);
  legio_typesetter_free (setter);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_built_in_armies_and_rules_print_whole),
    cmocka_unit_test (a_card_holds_a_long_stat_line),
    cmocka_unit_test (the_narrowest_labels_hold_a_long_word),
    cmocka_unit_test (amounts_line_up_on_their_whole_numbers),
  };

  legio_test_speak_german ();
  return legio_test_run (tests);
}
