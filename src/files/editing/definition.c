/* SPDX-License-Identifier: MIT */

#include "files/editing/definition.h"

#include "files/catalog/list-loader.h"
#include "files/editing/definition-xml.h"
#include "files/editing/field.h"
#include "files/editing/inherited.h"
#include "files/editing/prices.h"
#include "files/xml/list-xml.h"
#include "files/xml/rules-xml.h"

#include <glib/gi18n.h>

typedef gboolean (*MatchFunc) (const LegioElement *element, const LegioElement *original,
                               const LegioForm *form);

static gboolean
is_same (const LegioElement *element, const LegioElement *original, const LegioForm *form)
{
  return legio_element_equal (element, original, NULL);
}

static gboolean
has_same_name (const LegioElement *element, const LegioElement *original, const LegioForm *form)
{
  const char *title = form->title;

  if (*legio_element_get (element, "id") != '\0')
    return g_str_equal (legio_element_get (element, "id"), legio_element_get (original, "id"));
  return title == NULL ||
         g_str_equal (legio_element_get (element, title), legio_element_get (original, title));
}

static gboolean
is_renamed (const LegioElement *element, const LegioElement *original, const LegioForm *form)
{
  return legio_element_equal (element, original, form->title) ||
         legio_element_equal (element, original, "id");
}

static gboolean
has_same_condition (const LegioElement *element, const LegioElement *original,
                    const LegioForm *form)
{
  gboolean has_one = FALSE;

  LEGIO_FOREACH_FIELD (field, form)
    if ((field->flags & LEGIO_CONDITION) != 0)
      {
        const char *tags = legio_element_get (element, field->attribute);

        if (!g_str_equal (tags, legio_element_get (original, field->attribute)))
          return FALSE;
        has_one = has_one || *tags != '\0';
      }
  return has_one && *legio_element_get (element, "id") == '\0';
}

/* Keys are not saved, so elements are matched with their originals by content, in passes from the
 * strictest test to the loosest. */
static void
pair_children (LegioDefinition *definition, const LegioElement *owner, const LegioElement *original)
{
  static const MatchFunc matchers[] = { is_same, has_same_name, is_renamed, has_same_condition };
  g_autoptr (GPtrArray) unpaired = g_ptr_array_new ();

  g_ptr_array_extend (unpaired, original->children, NULL, NULL);
  for (guint pass = 0; pass < G_N_ELEMENTS (matchers); pass++)
    LEGIO_FOREACH (LegioElement, element, owner->children)
      {
        const LegioForm *form = g_hash_table_contains (definition->originals, element)
                                    ? NULL
                                    : legio_element_form (element);

        for (guint i = 0; form != NULL && i < unpaired->len; i++)
          {
            const LegioElement *other = unpaired->pdata[i];

            if (element->element_name == other->element_name &&
                matchers[pass](element, other, form))
              {
                g_hash_table_insert (definition->originals, element,
                                     g_ptr_array_steal_index (unpaired, i));
                break;
              }
          }
      }
}

static void
index_elements (LegioDefinition *definition)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (definition->root);

  if (definition->reference != NULL && legio_element_is (definition->root, "rules"))
    g_hash_table_insert (definition->originals, (gpointer) definition->root, definition->reference);

  LEGIO_FOREACH (LegioElement, element, elements)
    {
      const LegioElement *original = legio_definition_find_original (definition, element);

      g_hash_table_insert (definition->elements, GUINT_TO_POINTER (element->key), element);
      if (original != NULL)
        pair_children (definition, element, original);
    }
}

/* Finds the element at fault. The error gives only a line, so the XML that was checked is read back
 * into a tree of the same shape, whose elements have line numbers. */
static void
locate_fault (LegioDefinition *definition, LegioXmlReader *reader, const GError *error)
{
  const xmlNode *node = reader != NULL ? legio_xml_reader_root (reader) : NULL;
  g_autoptr (LegioElement) reread = node != NULL ? legio_element_read (reader, node) : NULL;
  g_autoptr (GPtrArray) reread_elements =
      reread != NULL ? legio_element_flatten (reread) : g_ptr_array_new ();
  g_autoptr (GPtrArray) elements = legio_element_flatten (definition->root);
  const guint line = legio_error_get_line (error);

  definition->fault = g_strdup (error->message);
  definition->faulty = definition->root;
  for (guint i = 0; i < MIN (reread_elements->len, elements->len); i++)
    if (((LegioElement *) reread_elements->pdata[i])->line <= line)
      definition->faulty = elements->pdata[i];
  while (legio_element_form (definition->faulty) == NULL)
    definition->faulty = definition->faulty->parent;
}

static void
build_rules (LegioDefinition *definition, LegioXmlReader *reader, GError **error)
{
  const char *id = legio_element_get (definition->root, "id");

  if (legio_rules_id_is_built_in (id))
    legio_set_file_error (error, LEGIO_ERROR_INVALID, "", 1,
                          _ ("The id “%s” is a built-in rule set’s. Give this one another."), id);
  else
    definition->rules = definition->own_rules = legio_rules_read_xml (reader, error);
  if (definition->own_rules != NULL)
    definition->own_rules->base = legio_catalog_find_base (definition->catalog, definition->rules);
}

static void
build_list (LegioDefinition *definition, LegioXmlReader *reader, GError **error)
{
  const LegioRules *rules = legio_definition_get_list_rules (definition);
  const char *id = legio_element_get (definition->root, "id");
  const LegioArmy *namesake = legio_catalog_find_army (definition->catalog, rules, id);

  if (namesake != NULL && namesake->list->built_in)
    legio_set_file_error (error, LEGIO_ERROR_INVALID, "", 1,
                          namesake->list->standard
                              ? _ ("The id “%s” is a standard list’s. Give this one another.")
                              : _ ("The id “%s” is a suggested list’s. Give this one another."),
                          id);
  else
    definition->list = legio_list_read_xml (reader, rules, error);
  definition->rules = definition->list != NULL ? rules : NULL;
  if (definition->list != NULL && definition->list->allies->len > 0)
    legio_list_add_allies (definition->list,
                           legio_catalog_get_all_lists (definition->catalog, rules));
}

static void
build (LegioDefinition *definition)
{
  g_autoptr (GBytes) bytes = legio_element_write (definition->root);
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "", &error);

  if (reader != NULL && legio_element_is (definition->root, "rules"))
    build_rules (definition, reader, &error);
  else if (reader != NULL)
    build_list (definition, reader, &error);
  if (error != NULL)
    locate_fault (definition, reader, error);
}

LegioDefinition *
legio_definition_new_unbuilt (const LegioElement *root, LegioCatalog *catalog)
{
  LegioDefinition *definition = g_new0 (LegioDefinition, 1);
  const char *based_on = legio_element_get (root, "based-on");

  definition->catalog = catalog;
  definition->root = root;
  definition->elements = g_hash_table_new (NULL, NULL);
  definition->originals = g_hash_table_new (NULL, NULL);
  if (legio_element_is (root, "list"))
    definition->reference =
        legio_element_of_rules (legio_definition_get_list_rules (definition), catalog);
  else if (*based_on != '\0')
    definition->reference =
        legio_element_of_rules (legio_catalog_resolve_rules (catalog, based_on), catalog);

  index_elements (definition);
  return definition;
}

LegioDefinition *
legio_definition_new (const LegioElement *root, LegioCatalog *catalog)
{
  LegioDefinition *definition = legio_definition_new_unbuilt (root, catalog);

  build (definition);
  definition->is_built = TRUE;
  return definition;
}

void
legio_definition_free (LegioDefinition *definition)
{
  g_hash_table_unref (definition->originals);
  g_hash_table_unref (definition->elements);
  g_clear_pointer (&definition->reference, legio_element_free);
  g_clear_pointer (&definition->list, legio_list_free);
  g_clear_pointer (&definition->own_rules, legio_rules_free);
  g_free (definition->fault);
  g_free (definition);
}

const LegioElement *
legio_definition_find (const LegioDefinition *definition, guint key)
{
  return g_hash_table_lookup (definition->elements, GUINT_TO_POINTER (key));
}

const LegioRules *
legio_definition_get_list_rules (const LegioDefinition *definition)
{
  const char *id = legio_element_get (definition->root, "rules");

  return legio_catalog_resolve_rules (definition->catalog, *id != '\0' ? id : LEGIO_DEFAULT_RULES);
}

const LegioArmy *
legio_definition_find_army (const LegioDefinition *definition, const LegioElement *element)
{
  return definition->list->armies
      ->pdata[element->parent != NULL ? legio_element_rank (element) + 1 : 0];
}

static GPtrArray *
list_catalog_candidates (LegioCatalog *catalog, LegioIdKind kind)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);
  GPtrArray *candidates = legio_candidates_new ();

  LEGIO_FOREACH (const LegioRules, rules, all)
    if (kind == LEGIO_IDS_RULES)
      legio_candidates_add (candidates, rules->id, rules->name, "");
    else if (rules->dice.procedure_id != NULL && legio_rules_id_is_built_in (rules->id))
      legio_candidates_add (candidates, rules->dice.procedure_id, rules->name, "");
  return candidates;
}

static GPtrArray *
list_ally_candidates (const LegioDefinition *definition)
{
  g_autoptr (GPtrArray) armies = legio_lists_armies (legio_catalog_get_all_lists (
      definition->catalog, legio_definition_get_list_rules (definition)));
  GPtrArray *candidates = legio_candidates_new ();

  LEGIO_FOREACH (const LegioArmy, army, armies)
    if (!g_str_equal (army->id, legio_element_get (definition->root, "id")))
      legio_candidates_add (candidates, army->id, army->name, "");
  return candidates;
}

GPtrArray *
legio_definition_list_candidates (const LegioDefinition *definition, const LegioElement *element,
                                  const LegioField *field)
{
  const LegioElement *rules =
      legio_element_is (definition->root, "rules") ? definition->root : definition->reference;
  GPtrArray *candidates;

  if (field->id_kind == LEGIO_IDS_TROOPS)
    return legio_candidates_list_troops (element);
  if (field->id_kind == LEGIO_IDS_LISTS)
    return list_ally_candidates (definition);
  if (field->id_kind >= LEGIO_IDS_RULES)
    return list_catalog_candidates (definition->catalog, field->id_kind);
  if (field->id_kind != LEGIO_IDS_NONE && rules != NULL)
    return legio_candidates_list (rules, element, field->id_kind);

  candidates = legio_candidates_new ();
  for (const LegioAlternative *one = field->alternatives; one != NULL && one->id != NULL; one++)
    legio_candidates_add (candidates, one->id, _ (one->label), "");
  return candidates;
}

const LegioElement *
legio_definition_find_original (const LegioDefinition *definition, const LegioElement *element)
{
  return g_hash_table_lookup (definition->originals, element);
}

/* House rules always differ in their own name and id, so those do not count as changes. */
static gboolean
is_compared (const LegioElement *element, const LegioField *field)
{
  return element->parent != NULL || field->type == LEGIO_FIELD_NUMBER ||
         field->type == LEGIO_FIELD_CHOICE;
}

static const LegioElement *
find_column (const LegioElement *table, guint index)
{
  g_autoptr (GPtrArray) columns = legio_element_children (table, "column");

  return index < columns->len ? columns->pdata[index] : NULL;
}

/* A cell is compared with the one in the same column, wherever that has been moved. */
static gboolean
find_former_index (const LegioDefinition *definition, const LegioElement *row, guint *index)
{
  const LegioElement *column = find_column (row->parent, *index);
  const LegioElement *original =
      column != NULL ? legio_definition_find_original (definition, column) : NULL;
  g_autoptr (GPtrArray) columns =
      original != NULL ? legio_element_children (original->parent, "column") : NULL;

  return column == NULL || (columns != NULL && g_ptr_array_find (columns, original, index));
}

char *
legio_definition_get_former (const LegioDefinition *definition, const LegioElement *element,
                             const LegioField *field, guint index)
{
  const LegioElement *original = legio_definition_find_original (definition, element);
  g_autofree char *value = legio_field_get (element, field, index);
  g_autofree char *former = NULL;

  if (original == NULL || !is_compared (element, field) ||
      (field->type == LEGIO_FIELD_CELLS && !find_former_index (definition, element, &index)))
    return NULL;

  former = legio_field_get (original, field, index);
  return g_str_equal (value, former) ? NULL : g_steal_pointer (&former);
}

static gboolean
is_same_or_absent (const LegioElement *element, const LegioElement *original)
{
  return element != NULL && original != NULL ? legio_element_equal (element, original, NULL)
                                             : element == original;
}

/* Only for house rules. */
static const LegioRules *
get_base (const LegioDefinition *definition)
{
  return legio_catalog_resolve_rules (definition->catalog,
                                      legio_element_get (definition->root, "based-on"));
}

gboolean
legio_definition_is_inherited (const LegioDefinition *definition, const LegioElement *original)
{
  return legio_element_is_inherited (original, get_base (definition));
}

static gboolean
is_same_with_inherited (const LegioDefinition *definition, const LegioElement *element,
                        const LegioElement *original)
{
  g_autoptr (LegioElement) whole = NULL;

  if (element->children->len >= original->children->len)
    return legio_element_equal (element, original, NULL);

  whole = legio_element_copy (element);
  legio_element_inherit_children (whole, original, get_base (definition));
  return legio_element_equal (whole, original, NULL);
}

gboolean
legio_definition_is_changed (const LegioDefinition *definition, const LegioElement *element)
{
  const LegioElement *original = legio_definition_find_original (definition, element);

  if (original == NULL)
    return g_hash_table_size (definition->originals) > 0 && !legio_element_is_retired (element);
  if (element->parent != NULL && !is_same_with_inherited (definition, element, original))
    return TRUE;
  if (legio_element_is (element, "option"))
    return !is_same_or_absent (legio_element_find_price (element),
                               legio_element_find_price (original));

  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    if (element->parent == NULL || field->type == LEGIO_FIELD_PRICE)
      {
        g_autofree char *former = legio_definition_get_former (definition, element, field, 0);

        if (former != NULL)
          return TRUE;
      }
  return FALSE;
}

GPtrArray *
legio_definition_list_absent (const LegioDefinition *definition, const LegioElement *owner,
                              const char *element_name)
{
  const LegioElement *original = legio_definition_find_original (definition, owner);
  GPtrArray *absent =
      original != NULL ? legio_element_children (original, element_name) : g_ptr_array_new ();

  LEGIO_FOREACH (const LegioElement, element, owner->children)
    g_ptr_array_remove (absent, (gpointer) legio_definition_find_original (definition, element));
  return absent;
}

gboolean
legio_definition_has_removed (const LegioDefinition *definition, const LegioElement *owner,
                              const char *element_name)
{
  g_autoptr (GPtrArray) absent = legio_definition_list_absent (definition, owner, element_name);

  LEGIO_FOREACH (const LegioElement, original, absent)
    if (!legio_definition_is_inherited (definition, original))
      return TRUE;
  return FALSE;
}
