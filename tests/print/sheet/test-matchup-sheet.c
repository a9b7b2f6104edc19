/* SPDX-License-Identifier: MIT */

/* What a match-up's printout says. */

#include "files/document/matchup-document.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

static void
any_two_standard_armies_fit_one_page (void **state)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  assert_int_equal (armies->len, 13);
  for (guint i = 0; i < armies->len; i++)
    for (guint j = 0; j <= i; j += legio_test_samples (7, 1))
      {
        g_autoptr (LegioRoster) ours = legio_roster_new_from_army (armies->pdata[i]);
        g_autoptr (LegioRoster) theirs = legio_roster_new_from_army (armies->pdata[j]);
        g_autoptr (LegioMatchup) matchup = legio_matchup_new (ours, theirs, NULL, NULL);
        g_autoptr (LegioDocument) document =
            legio_document_new_matchup (matchup, legio_test_catalog ());
        g_autofree char *letters = NULL;

        legio_test_export (document, "a.pdf", NULL, LEGIO_PAPER_LETTER);
        letters = legio_test_pdf_letters ("a.pdf");
        assert_contains (letters, "Page1of1");
        assert_lacks (letters, "continued");
      }
}

static void
the_sheet_and_the_records_have_each_pair (void **state)
{
  g_autoptr (LegioTestRun) run = legio_test_cli ("matchup", "successors/seleucid",
                                                 "early-republican-rome", "--tsv", "-o", "a.pdf");
  g_auto (GStrv) pages = legio_test_pdf_pages ("a.pdf");

  /* Ten kinds of unit that fight, on each side. */
  assert_int_equal (legio_test_count (run->out, "\n"), 1 + 10 * 10);
  assert_contains (run->out, "\nHI*PK,Sh\tHI*Pi,Sh\t120\t60\t0.691922");
  assert_contains (pages[0], "1 Phalanx 120/60 120/60 120/60 150/90");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (any_two_standard_armies_fit_one_page),
    cmocka_unit_test (the_sheet_and_the_records_have_each_pair),
  };

  return legio_test_run (tests);
}
