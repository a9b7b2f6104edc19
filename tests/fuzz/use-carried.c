/* SPDX-License-Identifier: MIT */

#include "tests/fuzz/use-carried.h"

#include "files/document/carried-report.h"
#include "files/document/loading.h"
#include "files/document/sharing.h"
#include "tests/fuzz/use-roster.h"

static void
show_report (const LegioDocument *document)
{
  g_autoptr (LegioCarriedReport) report = legio_carried_report_new (document, NULL);
  g_auto (GStrv) lines = legio_carried_report_describe_effects (report, 3);

  legio_fuzz_check_text (g_strjoinv ("\n", lines));
  legio_fuzz_check_text (legio_carried_report_describe_fresh (report));
  LEGIO_FOREACH (const LegioMatch, match, report->differing)
    legio_fuzz_check_text (legio_carried_report_describe_match (report, match));
}

/* What was written must open, and be saved again as it is. */
static void
open_again (GBytes *written, LegioCatalog *catalog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioDocument) opened =
      legio_document_read_xml (written, "written", &(LegioReadOptions){ catalog }, &error);
  g_autoptr (GBytes) again = NULL;

  g_assert_no_error (error);
  again = opened->kind->write_xml (opened);
  legio_fuzz_assert_same_bytes (written, again);
}

void
legio_fuzz_use_carried (const LegioDocument *document, guint choice)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GBytes) saved = document->kind->write_xml (document);
  g_autoptr (GBytes) shared = legio_document_share (document, warnings, NULL);

  show_report (document);
  open_again (saved, document->catalog);
  if (shared != NULL)
    open_again (shared, document->catalog);
  if (legio_document_get_roster (document) != NULL)
    legio_fuzz_use_roster (document->data, document->catalog, choice);
}
