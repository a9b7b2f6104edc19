/* SPDX-License-Identifier: MIT */

#include "files/document/definition-document.h"

#include "files/editing/definition-xml.h"
#include "files/editing/impact.h"
#include "files/export/roster-text.h"
#include "print/sheet/reference-sheet.h"
#include "print/sheet/roster-sheet.h"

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

/* One with a fault opens too, for the editor to show it. */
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

static void
append_changes (GString *text, const char *heading, const GPtrArray *changes)
{
  if (changes->len > 0)
    g_string_append_printf (text, "\n%s\n", heading);
  LEGIO_FOREACH (const LegioPriceChange, change, changes)
    {
      g_autofree char *prices = legio_price_change_describe (change);

      g_string_append_printf (text, "  %s%s%s: %s\n", change->name,
                              *change->detail != '\0' ? ", " : "", change->detail, prices);
    }
}

static void
append_rules (GString *text, const LegioDefinition *definition)
{
  g_autoptr (LegioImpact) impact = legio_impact_new (definition);
  g_autofree char *name = legio_rules_describe (definition->rules);

  g_string_append_printf (text, "%s\n", name);
  if (definition->rules->notes != NULL)
    g_string_append_printf (text, "%s\n", definition->rules->notes);
  append_changes (text, _ ("Units that change in price"), impact->units);
  append_changes (text, _ ("Armies that change in price"), impact->armies);
  LEGIO_FOREACH (const char, breakage, impact->breakages)
    g_string_append_printf (text, "\n%s\n", breakage);
}

static void
add_troop (LegioRoster *roster, const LegioTroop *troop)
{
  LegioRow *row = legio_roster_append_troop (roster, troop);

  row->count = troop->count;
  if (troop->min == 0 && troop->max == LEGIO_NO_MAX)
    return;

  g_free (row->notes);
  if (troop->max == LEGIO_NO_MAX)
    row->notes = g_strdup_printf (_ ("At least %u."), troop->min);
  else
    row->notes = g_strdup_printf (_ ("From %u to %u."), troop->min, troop->max);
}

/* Of LegioRoster: one for each army, with a row for all of its troops, even those with no count. */
static GPtrArray *
muster (const LegioList *list)
{
  GPtrArray *rosters = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);

  LEGIO_FOREACH (const LegioArmy, army, list->armies)
    if (!army->core)
      {
        LegioRoster *roster = legio_roster_new (list->rules);

        legio_roster_set_army (roster, army);
        legio_set_text (&roster->name, army->name);
        legio_set_text (&roster->notes, army->notes != NULL ? army->notes : "");
        LEGIO_FOREACH (const LegioTroop, troop, army->troops)
          add_troop (roster, troop);
        g_ptr_array_add (rosters, roster);
      }
  return rosters;
}

static void
append_list (GString *text, const LegioList *list)
{
  g_autoptr (GPtrArray) rosters = muster (list);

  LEGIO_FOREACH (const LegioRoster, roster, rosters)
    {
      g_autoptr (LegioSummary) summary = legio_summary_new (roster, NULL);
      g_autofree char *lines = legio_summary_to_text (summary, LEGIO_MARKUP_PLAIN);

      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", lines);
    }
  if (list->dates != NULL)
    g_string_append_printf (text, "\n%s\n", list->dates);
  LEGIO_FOREACH (const char, rule, list->special_rules)
    g_string_append_printf (text, "\n%s\n", rule);
}

static char *
write_text (const LegioDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioDefinition) definition = build (document, &error);
  GString *text = g_string_new (error != NULL ? error->message : NULL);

  if (definition != NULL && definition->list != NULL)
    append_list (text, definition->list);
  else if (definition != NULL)
    append_rules (text, definition);
  return g_string_free (text, FALSE);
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
  g_autoptr (GPtrArray) rosters = NULL;
  g_autoptr (LegioSheet) sheet = NULL;

  if (definition == NULL)
    return NULL;

  rosters = muster (definition->list);
  sheet = legio_sheet_new (LEGIO_SHEET_PAGES, definition->list->base->name);
  sheet->footer = legio_sheet_take (sheet, legio_rules_describe (definition->rules));
  LEGIO_FOREACH (const LegioRoster, roster, rosters)
    {
      g_autoptr (LegioSummary) summary = legio_summary_new (roster, NULL);

      if (!legio_sheet_add_roster (sheet, summary, error))
        return NULL;
    }
  return g_steal_pointer (&sheet);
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
  .free_data = (GDestroyNotify) legio_element_free,
  .element_name = "rules",
  .read_xml = read_xml,
  .write_xml = write_xml,
  .write_text = write_text,
  .check = check,
  .find_own_path = find_own_path,
};

const LegioDocumentKind legio_list_kind = {
  .layouts = &(const LegioLayout){ "roster", N_ ("Roster"), make_armies },
  .n_layouts = 1,
  .free_data = (GDestroyNotify) legio_element_free,
  .element_name = "list",
  .read_xml = read_xml,
  .write_xml = write_xml,
  .write_text = write_text,
  .check = check,
  .find_own_path = find_own_path,
};
