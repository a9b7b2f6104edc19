/* SPDX-License-Identifier: MIT */

#include "files/document/comparable.h"

#include "files/document/definition-document.h"
#include "files/editing/definition-xml.h"
#include "files/editing/definition.h"

LegioDocument *
legio_comparable_of_rules (const LegioRules *rules, LegioCatalog *catalog)
{
  LegioCatalog *its_own = legio_catalog_for_rules (catalog, rules);
  LegioElement *root = legio_element_of_rules (rules, its_own);

  return root != NULL ? legio_document_new_definition (root, its_own) : NULL;
}

/* What a variant has replaces the list's child of that kind with the same id, or its notes. */
static void
inherit_child (LegioElement *root, const LegioElement *child)
{
  const char *id = legio_element_get (child, "id");
  g_autoptr (GPtrArray) others = legio_element_children (root, child->element_name);

  LEGIO_FOREACH (LegioElement, other, others)
    if (legio_element_form (other) == NULL ||
        (*id != '\0' && g_str_equal (legio_element_get (other, "id"), id)))
      {
        legio_element_insert (root, (int) legio_element_position (other),
                              legio_element_duplicate (child));
        legio_element_remove (other);
        return;
      }
  legio_element_insert_in_order (root, legio_element_duplicate (child));
}

static void
become_variant (LegioElement *root, const char *id)
{
  g_autoptr (GPtrArray) variants = legio_element_children (root, "variant");

  legio_element_set (root, "core", "");
  LEGIO_FOREACH (LegioElement, variant, variants)
    {
      g_autoptr (GPtrArray) attributes = legio_element_list_attributes (variant);

      if (g_str_equal (legio_element_get (variant, "id"), id))
        {
          LEGIO_FOREACH (const char, attribute, attributes)
            legio_element_set (root, attribute, legio_element_get (variant, attribute));
          LEGIO_FOREACH (const LegioElement, child, variant->children)
            inherit_child (root, child);
        }
      legio_element_remove (variant);
    }
}

LegioDocument *
legio_comparable_of_army (const LegioArmy *army, LegioCatalog *catalog)
{
  LegioCatalog *its_own = legio_catalog_for_rules (catalog, army->list->rules);
  LegioElement *root = legio_element_of_list (army->list, its_own);

  if (root == NULL)
    return NULL;
  if (legio_army_variant_id (army) != NULL)
    become_variant (root, legio_army_variant_id (army));
  return legio_document_new_definition (root, its_own);
}

static gboolean
check_contents (const LegioElement *root, LegioCatalog *catalog, const char *path, GError **error)
{
  g_autoptr (LegioElement) copy = legio_element_copy (root);
  g_autofree char *free_id = g_strconcat (legio_element_get (root, "id"), "-compared", NULL);
  g_autoptr (LegioDefinition) definition = NULL;
  const LegioElement *faulty;

  legio_element_set (copy, "id", free_id);
  definition = legio_definition_new (copy, catalog);
  if (definition->fault == NULL ||
      (legio_element_is (root, "list") && legio_definition_get_list_rules (definition)->missing))
    return TRUE;

  faulty = legio_element_find (root, definition->faulty->key);
  legio_set_file_error (error, LEGIO_ERROR_INVALID, path, faulty != NULL ? faulty->line : 0, "%s",
                        definition->fault);
  return FALSE;
}

LegioDocument *
legio_comparable_load (const char *path, const LegioReadOptions *options, GError **error)
{
  g_autoptr (LegioDocument) document = legio_document_load (path, options, error);
  const LegioElement *root = document != NULL ? legio_document_get_definition (document) : NULL;

  if (root != NULL && !check_contents (root, document->catalog, path, error))
    return NULL;
  return g_steal_pointer (&document);
}
