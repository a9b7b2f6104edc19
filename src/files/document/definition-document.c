/* SPDX-License-Identifier: MIT */

#include "files/document/definition-document.h"

#include "core/difference/effects.h"
#include "files/document/sharing.h"
#include "files/editing/definition-xml.h"
#include "files/editing/impact.h"
#include "files/editing/warnings.h"
#include "files/export/list-text.h"
#include "print/sheet/list-sheet.h"
#include "print/sheet/reference-sheet.h"

#include <glib/gi18n.h>

LegioDocument *
legio_document_new_definition (LegioElement *root, LegioCatalog *catalog)
{
  return legio_document_new (
      legio_element_is (root, "rules") ? &legio_rules_kind : &legio_list_kind, root, catalog);
}

const LegioElement *
legio_document_get_definition (const LegioDocument *document)
{
  return document->kind == &legio_rules_kind || document->kind == &legio_list_kind ? document->data
                                                                                   : NULL;
}

/* A file with a fault opens too, so that the editor can show it. */
static gpointer
read_xml (LegioXmlReader *reader, LegioCatalog *catalog, GError **error)
{
  const xmlNode *root = legio_xml_reader_begin (
      reader, legio_xml_reader_holds (reader, "rules") ? "rules" : "list", error);

  return root != NULL ? legio_element_read_own (reader) : NULL;
}

static GBytes *
write_xml (const LegioDocument *document)
{
  return legio_element_write_own (document->data);
}

static LegioDefinition *
build (const LegioDocument *document, GError **error)
{
  g_autoptr (LegioDefinition) definition = legio_definition_new (document->data, document->catalog);

  if (definition->fault == NULL)
    return g_steal_pointer (&definition);
  legio_set_file_error (error, LEGIO_ERROR_INVALID, NULL, definition->faulty->line, "%s: %s",
                        legio_element_title (definition->faulty), definition->fault);
  return NULL;
}

static gboolean
check (const LegioDocument *document, GError **error)
{
  g_autoptr (LegioDefinition) definition = build (document, error);

  return definition != NULL;
}

static char *
write_text (const LegioDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioDefinition) definition = build (document, &error);

  if (definition == NULL)
    return legio_error_describe (error);
  return definition->list != NULL ? legio_list_to_text (definition->list)
                                  : legio_impact_to_text (definition);
}

static LegioSheet *
make_reference (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  g_autoptr (LegioDefinition) definition = build (document, error);

  return definition != NULL ? legio_reference_sheet_new (definition->rules, options) : NULL;
}

static LegioSheet *
make_prices (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  g_autoptr (LegioDefinition) definition = build (document, error);

  return definition != NULL ? legio_price_sheet_new (definition->rules) : NULL;
}

static LegioSheet *
make_armies (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  g_autoptr (LegioDefinition) definition = build (document, error);

  return definition != NULL ? legio_list_sheet_new (definition->list, error) : NULL;
}

static void
add_list_warnings (const LegioDefinition *definition, GPtrArray *warnings)
{
  g_autoptr (GPtrArray) found = legio_definition_list_warnings (definition, NULL);

  legio_rules_add_warnings (definition->list->rules, LEGIO_PURPOSE_ARMY, warnings);
  LEGIO_FOREACH (const LegioElementWarning, warning, found)
    g_ptr_array_add (warnings, g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING, _ ("%s: %s"),
                                            legio_element_title (warning->element), warning->text));
}

static void
add_warnings (const LegioDocument *document, GPtrArray *warnings)
{
  g_autoptr (LegioDefinition) definition = build (document, NULL);

  if (definition != NULL && definition->list != NULL)
    add_list_warnings (definition, warnings);
  else if (definition != NULL)
    for (LegioPurpose purpose = 0; purpose < LEGIO_N_PURPOSES; purpose++)
      legio_rules_add_warnings (definition->rules, purpose, warnings);
}

static char *
find_own_path (const LegioDocument *document)
{
  const LegioElement *root = document->data;

  return legio_catalog_find_own_path (document->catalog, root->element_name,
                                      legio_element_get (root, "id"));
}

static void
add_base (const LegioDocument *document, LegioDependencies *dependencies)
{
  const char *id = legio_element_get (document->data, "based-on");

  if (*id != '\0')
    legio_dependencies_add_rules (dependencies,
                                  legio_catalog_resolve_rules (document->catalog, id));
}

static void
add_dependencies (const LegioDocument *document, LegioDependencies *dependencies)
{
  g_autoptr (GBytes) bytes = write_xml (document);
  g_autoptr (LegioSource) list = legio_source_read (bytes);

  if (list != NULL)
    legio_dependencies_add_list (dependencies, list);
}

static GBytes *
write_carrying (const LegioDocument *document, const GPtrArray *carried)
{
  return legio_element_write_own_carrying (document->data, carried);
}

/* A row for each troop, so that every troop is compared. */
static LegioRoster *
make_sample (const LegioList *list)
{
  LegioRoster *roster = legio_roster_new (list->rules);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  legio_roster_set_army (roster, list->base);
  LEGIO_FOREACH (const LegioArmy, army, list->armies)
    LEGIO_FOREACH (LegioTroop, troop, army->troops)
      if (g_hash_table_add (seen, troop))
        legio_roster_append_troop (roster, troop)->count = army == list->base ? troop->count : 0;
  return roster;
}

static GPtrArray *
list_effects (const LegioDocument *before, const LegioDocument *after,
              const LegioProgress *progress)
{
  g_autoptr (LegioDefinition) first = legio_definition_new (before->data, before->catalog);
  g_autoptr (LegioDefinition) second = legio_definition_new (after->data, after->catalog);
  GPtrArray *effects;

  if (first->list != NULL && second->list != NULL)
    {
      g_autoptr (LegioRoster) one = make_sample (first->list);
      g_autoptr (LegioRoster) other = make_sample (second->list);

      return legio_roster_list_effects (one, other, progress);
    }

  effects = legio_differences_new ();
  legio_differences_add (effects, _ ("Fault"), _ ("Fault"),
                         first->fault != NULL ? first->fault : "",
                         second->fault != NULL ? second->fault : "");
  return effects;
}

static const LegioLayout rules_layouts[] = {
  { "reference", N_ ("Reference"), make_reference, .takes_cell = TRUE },
  { "prices", N_ ("Prices"), make_prices },
};

const LegioDocumentKind legio_rules_kind = {
  .layouts = rules_layouts,
  .n_layouts = G_N_ELEMENTS (rules_layouts),
  .copy_data = (LegioCopyFunc) legio_element_copy,
  .free_data = (GDestroyNotify) legio_element_free,
  .element_name = "rules",
  .read_xml = read_xml,
  .write_xml = write_xml,
  .write_text = write_text,
  .check = check,
  .add_warnings = add_warnings,
  .find_own_path = find_own_path,
  .add_dependencies = add_base,
};

const LegioDocumentKind legio_list_kind = {
  .layouts = &(const LegioLayout){ "roster", N_ ("Roster"), make_armies },
  .n_layouts = 1,
  .copy_data = (LegioCopyFunc) legio_element_copy,
  .free_data = (GDestroyNotify) legio_element_free,
  .element_name = "list",
  .read_xml = read_xml,
  .write_xml = legio_document_write_as_it_came,
  .write_text = write_text,
  .check = check,
  .add_warnings = add_warnings,
  .find_own_path = find_own_path,
  .add_dependencies = add_dependencies,
  .write_carrying = write_carrying,
  .list_effects = list_effects,
};
