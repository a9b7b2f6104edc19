/* SPDX-License-Identifier: MIT */

#include "files/document/definition-document.h"

#include "files/editing/definition-xml.h"
#include "files/editing/impact.h"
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
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, "%s: %s",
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
make_reference (const LegioDocument *document, GError **error)
{
  g_autoptr (LegioDefinition) definition = build (document, error);

  return definition != NULL ? legio_reference_sheet_new (definition->rules) : NULL;
}

static LegioSheet *
make_armies (const LegioDocument *document, GError **error)
{
  g_autoptr (LegioDefinition) definition = build (document, error);

  return definition != NULL ? legio_list_sheet_new (definition->list, error) : NULL;
}

static void
add_warnings (const LegioDocument *document, GPtrArray *warnings)
{
  g_autoptr (LegioDefinition) definition = build (document, NULL);

  if (definition != NULL && definition->list != NULL)
    legio_rules_add_warnings (definition->list->rules, LEGIO_PURPOSE_ARMY, warnings);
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

const LegioDocumentKind legio_rules_kind = {
  .layouts = &(const LegioLayout){ "reference", N_ ("Reference"), make_reference },
  .n_layouts = 1,
  .copy_data = (LegioCopyFunc) legio_element_copy,
  .free_data = (GDestroyNotify) legio_element_free,
  .element_name = "rules",
  .read_xml = read_xml,
  .write_xml = write_xml,
  .write_text = write_text,
  .check = check,
  .add_warnings = add_warnings,
  .find_own_path = find_own_path,
};

const LegioDocumentKind legio_list_kind = {
  .layouts = &(const LegioLayout){ "roster", N_ ("Roster"), make_armies },
  .n_layouts = 1,
  .copy_data = (LegioCopyFunc) legio_element_copy,
  .free_data = (GDestroyNotify) legio_element_free,
  .element_name = "list",
  .read_xml = read_xml,
  .write_xml = write_xml,
  .write_text = write_text,
  .check = check,
  .add_warnings = add_warnings,
  .find_own_path = find_own_path,
};
