/* SPDX-License-Identifier: MIT */

#include "files/document/matchup-document.h"

#include "core/odds/odds-words.h"
#include "files/export/matchup-text.h"
#include "print/sheet/matchup-sheet.h"

#include <glib/gi18n.h>

static LegioSheet *
make_sheet (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  g_autofree char *title = legio_matchup_describe_title (document->data);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, title);

  legio_sheet_add_matchup (sheet, document->data);
  return sheet;
}

static char *
write_text (const LegioDocument *document)
{
  return legio_matchup_to_text (document->data);
}

static const LegioLayout layouts[] = { { "matchup", N_ ("Match-up"), make_sheet } };

static const LegioDocumentKind matchup_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .copy_data = (LegioCopyFunc) legio_matchup_ref,
  .free_data = (GDestroyNotify) legio_matchup_unref,
  .write_text = write_text,
};

LegioDocument *
legio_document_new_matchup (const LegioMatchup *matchup, LegioCatalog *catalog)
{
  return legio_document_new (&matchup_kind, legio_matchup_ref (matchup), catalog);
}
