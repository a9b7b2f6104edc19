/* SPDX-License-Identifier: MIT */

#include "files/document/playtest-document.h"

#include "files/export/playtest-text.h"
#include "print/render/result-plot.h"
#include "print/sheet/playtest-sheet.h"

#include <glib/gi18n.h>

static LegioSheet *
make_sheet (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return legio_playtest_sheet_new (document->data, legio_plot_drawing_new);
}

static char *
write_text (const LegioDocument *document)
{
  return legio_playtest_to_text (document->data, LEGIO_BY_OPPONENT, LEGIO_BY_ROW);
}

static const LegioLayout layouts[] = { { "playtest", N_ ("Playtest"), make_sheet } };

const LegioDocumentKind legio_playtest_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .copy_data = (LegioCopyFunc) legio_playtest_ref,
  .free_data = (GDestroyNotify) legio_playtest_unref,
  .write_text = write_text,
};

LegioDocument *
legio_document_new_playtest (const LegioPlaytest *playtest, LegioCatalog *catalog)
{
  return legio_document_new (&legio_playtest_kind, legio_playtest_ref (playtest), catalog);
}
