/* SPDX-License-Identifier: MIT */

#include "files/document/roster-document.h"

#include "core/difference/effects.h"
#include "files/catalog/roster-rules.h"
#include "files/document/army-file.h"
#include "files/document/sharing.h"
#include "files/export/roster-text.h"
#include "files/xml/roster-xml.h"
#include "print/sheet/card-sheets.h"
#include "print/sheet/reference-sheet.h"
#include "print/sheet/roster-sheet.h"

#include <glib/gi18n.h>

LegioDocument *
legio_document_new_roster (const LegioRoster *roster, LegioCatalog *catalog)
{
  return legio_document_new (&legio_roster_kind, legio_roster_ref (roster),
                             legio_catalog_for_rules (catalog, roster->rules));
}

const LegioRoster *
legio_document_get_roster (const LegioDocument *document)
{
  return document->kind == &legio_roster_kind ? document->data : NULL;
}

LegioSummary *
legio_document_summarize (const LegioDocument *document)
{
  const LegioRoster *roster = legio_document_get_roster (document);

  return legio_summary_new (roster, legio_catalog_get_lists (document->catalog, roster->rules));
}

static gpointer
refresh (const LegioDocument *document)
{
  return legio_roster_copy_into (document->data, document->catalog);
}

static gpointer
read_xml (LegioXmlReader *reader, LegioCatalog *catalog, GError **error)
{
  return legio_roster_read_xml (reader, legio_catalog_get_resolver (catalog), error);
}

static GBytes *
write_carrying (const LegioDocument *document, const GPtrArray *carried)
{
  return legio_roster_to_xml_carrying (document->data, carried);
}

static void
add_dependencies (const LegioDocument *document, LegioDependencies *dependencies)
{
  legio_dependencies_add_roster (dependencies, document->data);
}

static GPtrArray *
list_effects (const LegioDocument *before, const LegioDocument *after,
              const LegioProgress *progress)
{
  return legio_roster_list_effects (before->data, after->data, progress);
}

static char *
write_text (const LegioDocument *document)
{
  g_autoptr (LegioSummary) summary = legio_document_summarize (document);

  return legio_summary_to_text (summary);
}

static LegioSheet *
make_roster (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  g_autoptr (LegioSummary) summary = legio_document_summarize (document);

  return legio_roster_sheet_new (summary, options, error);
}

static LegioSheet *
make_cards (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  g_autoptr (LegioSummary) summary = legio_document_summarize (document);

  return legio_card_sheet_new (summary, options, error);
}

static LegioSheet *
make_labels (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  g_autoptr (LegioSummary) summary = legio_document_summarize (document);

  return legio_label_sheet_new (summary, options, error);
}

static LegioSheet *
make_reference (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return legio_reference_sheet_new (legio_document_get_roster (document)->rules, options);
}

static LegioSheet *
make_prices (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return legio_price_sheet_new (legio_document_get_roster (document)->rules);
}

static const LegioLayout layouts[] = {
  { "roster", N_ ("Roster"), make_roster, .takes_cell = TRUE },
  { "cards", N_ ("Cards"), make_cards, .takes_cell = TRUE },
  { "labels", N_ ("Labels"), make_labels, .has_labels = TRUE },
  { "reference", N_ ("Reference"), make_reference, .takes_cell = TRUE },
  { "prices", N_ ("Prices"), make_prices },
};

static void
add_warnings (const LegioDocument *document, GPtrArray *warnings)
{
  const LegioRoster *roster = document->data;

  legio_rules_add_warnings (roster->rules, LEGIO_PURPOSE_ARMY, warnings);
}

static void
describe (const LegioDocument *document, LegioArmyFile *file)
{
  const LegioRoster *roster = document->data;

  if (*roster->name != '\0')
    legio_set_text (&file->name, roster->name);
  file->list_name =
      roster->army != NULL ? legio_army_describe (roster->army) : g_strdup (roster->list_id);
  file->list_id = g_strdup (roster->list_id);
  file->rules_id = g_strdup (roster->rules->id);
  file->rules_name = g_strdup (roster->rules->name);
  file->limit = roster->limit;
  legio_army_file_add_army (file, roster, document->catalog);
}

static gpointer
copy_with_name (const LegioDocument *document, const char *name)
{
  LegioRoster *copy = legio_roster_copy (document->data);

  legio_set_text (&copy->name, name);
  return copy;
}

const LegioDocumentKind legio_roster_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .copy_data = (LegioCopyFunc) legio_roster_ref,
  .free_data = (GDestroyNotify) legio_roster_unref,
  .element_name = "roster",
  .read_xml = read_xml,
  .write_xml = legio_document_write_as_it_came,
  .write_text = write_text,
  .add_warnings = add_warnings,
  .describe = describe,
  .copy_with_name = copy_with_name,
  .refresh = refresh,
  .add_dependencies = add_dependencies,
  .write_carrying = write_carrying,
  .list_effects = list_effects,
};
