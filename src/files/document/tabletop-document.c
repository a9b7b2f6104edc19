/* SPDX-License-Identifier: MIT */

#include "files/document/tabletop-document.h"

#include "core/tabletop/words.h"
#include "files/document/army-file.h"
#include "files/document/sharing.h"
#include "files/xml/tabletop-xml.h"
#include "print/sheet/tabletop-sheet.h"

#include <glib/gi18n.h>

LegioDocument *
legio_document_new_tabletop (const LegioTabletop *tabletop, LegioCatalog *catalog)
{
  return legio_document_new (&legio_tabletop_kind, legio_tabletop_ref (tabletop),
                             legio_catalog_for_rules (catalog, tabletop->muster->rules));
}

static const LegioMuster *
muster_of (const LegioDocument *document)
{
  return ((const LegioTabletop *) document->data)->muster;
}

static gpointer
read_xml (LegioXmlReader *reader, LegioCatalog *catalog, GError **error)
{
  return legio_tabletop_read_xml (reader, legio_catalog_get_resolver (catalog), error);
}

static GBytes *
write_carrying (const LegioDocument *document, const GPtrArray *carried)
{
  return legio_tabletop_to_xml_carrying (document->data, carried);
}

static void
add_dependencies (const LegioDocument *document, LegioDependencies *dependencies)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    legio_dependencies_add_roster (dependencies, muster_of (document)->rosters[side]);
}

static char *
write_text (const LegioDocument *document)
{
  return legio_tabletop_to_text (document->data);
}

static void
add_warnings (const LegioDocument *document, GPtrArray *warnings)
{
  if (muster_of (document)->refereed)
    legio_rulebook_add_warnings (&muster_of (document)->book, warnings);
}

static void
describe (const LegioDocument *document, LegioArmyFile *file)
{
  const LegioTabletop *tabletop = document->data;
  const LegioMuster *muster = tabletop->muster;

  file->list_name = muster->refereed ? legio_ledger_describe_state (tabletop->ledger)
                                     : g_strdup (_ ("At a Real Table"));
  file->rules_id = g_strdup (muster->rules->id);
  file->rules_name = g_strdup (muster->rules->name);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    legio_army_file_add_army (file, muster->rosters[side], document->catalog);
  if (muster->refereed)
    legio_army_file_set_stage (file, tabletop->ledger->turn,
                               tabletop->ledger->ending != LEGIO_ENDING_NONE);
}

static LegioSheet *
make_account (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return legio_tabletop_sheet_new (document->data);
}

static const LegioLayout layouts[] = {
  { "account", N_ ("Account of the Game"), make_account },
};

const LegioDocumentKind legio_tabletop_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .copy_data = (LegioCopyFunc) legio_tabletop_ref,
  .free_data = (GDestroyNotify) legio_tabletop_unref,
  .element_name = "tabletop",
  .read_xml = read_xml,
  .write_xml = legio_document_write_as_it_came,
  .write_text = write_text,
  .add_warnings = add_warnings,
  .describe = describe,
  .add_dependencies = add_dependencies,
  .write_carrying = write_carrying,
  .always_carries = TRUE,
  .uses_carried = TRUE,
};
