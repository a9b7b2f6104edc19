/* SPDX-License-Identifier: MIT */

/* The cards and labels, one for each unit. */

#include "print/sheet/card-sheets.h"
#include "tests/support/house-rules.h"

static void
units_are_numbered_through_the_rows (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_small_roster ("legio-quaternarius", "HI*LS", "LI*J");
  g_autoptr (LegioSummary) summary = legio_summary_new (roster, NULL);
  g_autoptr (LegioSheet) sheet = legio_label_sheet_new (summary, &(LegioSheetOptions){ 0 }, NULL);
  const guint hits[] = { 8, 8, 4 };

  assert_int_equal (sheet->cards->len, 3);
  for (guint i = 0; i < 3; i++)
    {
      assert_int_equal (g_array_index (sheet->cards, LegioCard, i).boxes.first, i + 1);
      assert_int_equal (g_array_index (sheet->cards, LegioCard, i).boxes.hits, hits[i]);
    }
}

static void
too_many_hits_for_the_boxes_are_named (void **state)
{
  const LegioRules *rules = legio_test_house_rules (
      LEGIO_DEFAULT_RULES, "any=\"HI MI\" value=\"8\"", "any=\"HI MI\" value=\"70\"");
  g_autoptr (LegioRoster) roster = legio_test_small_roster (rules->id, "HI*LS", "LI*J");
  g_autoptr (LegioSummary) summary = legio_summary_new (roster, NULL);
  g_autoptr (LegioSheet) sheet = legio_label_sheet_new (summary, &(LegioSheetOptions){ 0 }, NULL);

  assert_contains (g_array_index (sheet->cards, LegioCard, 0).stats, "Boxes for 60 of 70 hits.");
  assert_lacks (g_array_index (sheet->cards, LegioCard, 2).stats, "Boxes");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (units_are_numbered_through_the_rows),
    cmocka_unit_test (too_many_hits_for_the_boxes_are_named),
  };

  return legio_test_run (tests);
}
