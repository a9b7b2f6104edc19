/* SPDX-License-Identifier: MIT */

/* The editors' forms have a field for everything that the schemas allow. Both are listed as paths,
 * such as "rules/table/row/@label", so that an attribute counts only on its own element. */

#include "files/editing/form.h"
#include "tests/support/support.h"

#include <libxml/parser.h>

/* Legio sets the first three, and a row's "value" field edits all of its cells. */
static const char *const without_field[] = {
  "list/@format",
  "rules/@format",
  "rules/@based-on",
  "rules/table/row/@text",
  "rules/table/row/cell/@value",
  "rules/table/row/cell/@text",
  NULL,
};

/* A type's price is kept in a row of the cost table. */
static const char *const without_attribute[] = { "rules/type/@price", NULL };

/* NOLINTBEGIN(misc-no-recursion): as deep as the schema. */

static void
list_form (const LegioForm *form, const char *parent, GPtrArray *paths)
{
  g_autofree char *path = g_strconcat (parent, form->element_name, "/", NULL);

  LEGIO_FOREACH_FIELD (field, form)
    g_ptr_array_add (paths,
                     g_strconcat (path, field->child != NULL ? field->child : "",
                                  field->child != NULL ? "/@" : "@", field->attribute, NULL));
  LEGIO_FOREACH_FAMILY (family, form)
    list_form (family->form, path, paths);
}

static const char *
get (const xmlNode *node, const char *name)
{
  const xmlAttr *attribute = xmlHasProp (node, BAD_CAST name);

  return attribute != NULL ? (const char *) attribute->children->content : NULL;
}

static gboolean
is (const xmlNode *node, const char *name)
{
  return xmlStrEqual (node->name, BAD_CAST name);
}

/* The schema's top-level declaration of that kind and name, or NULL. */
static xmlNode *
find_declaration (const xmlDoc *schema, const char *kind, const char *name)
{
  xmlNode *node = xmlFirstElementChild (xmlDocGetRootElement (schema));

  while (node != NULL && !(is (node, kind) && g_strcmp0 (get (node, "name"), name) == 0))
    node = xmlNextElementSibling (node);
  return node;
}

static void
list_schema (xmlNode *node, const char *parent, GPtrArray *paths)
{
  g_autofree char *path = NULL;
  const char *type;

  assert_non_null (node);
  if (get (node, "ref") != NULL)
    {
      list_schema (find_declaration (node->doc, (const char *) node->name, get (node, "ref")),
                   parent, paths);
      return;
    }
  if (is (node, "attribute"))
    {
      g_ptr_array_add (paths, g_strconcat (parent, "@", get (node, "name"), NULL));
      return;
    }

  path = is (node, "element") ? g_strconcat (parent, get (node, "name"), "/", NULL)
                              : g_strdup (parent);
  type = get (node, is (node, "element") ? "type" : "base");
  if (type != NULL && find_declaration (node->doc, "complexType", type) != NULL)
    list_schema (find_declaration (node->doc, "complexType", type), path, paths);
  else if (type != NULL)
    g_ptr_array_add (paths, g_strconcat (path, "@" LEGIO_TEXT, NULL));

  for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
       child = xmlNextElementSibling (child))
    list_schema (child, path, paths);
}

/* NOLINTEND(misc-no-recursion) */

static void
report_missing (GString *report, const char *lack, const GPtrArray *wanted, GPtrArray *found,
                const char *const *excused)
{
  LEGIO_FOREACH (const char, path, wanted)
    if (!g_ptr_array_find_with_equal_func (found, path, g_str_equal, NULL) &&
        !g_strv_contains (excused, path))
      g_string_append_printf (report, "%s: %s\n", lack, path);
}

/* Compares the form with its schema, after `planted` is added to the complex type `type`. Both may
 * be NULL. */
static void
assert_differences (const LegioForm *form, const char *type, const char *planted,
                    const char *expected)
{
  g_autofree char *relative = g_strdup_printf ("data/schemas/%s.xsd", form->element_name);
  g_autofree char *file = legio_test_source_path (relative);
  g_autoptr (GPtrArray) declared = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) report = g_string_new (NULL);
  xmlDoc *schema = xmlReadFile (file, NULL, 0);

  if (planted != NULL)
    xmlSetProp (xmlNewChild (find_declaration (schema, "complexType", type), NULL,
                             BAD_CAST "attribute", NULL),
                BAD_CAST "name", BAD_CAST planted);
  list_schema (find_declaration (schema, "element", form->element_name), "", declared);
  xmlFreeDoc (schema);
  list_form (form, "", fields);

  report_missing (report, "No field", declared, fields, without_field);
  report_missing (report, "Not in the schema", fields, declared, without_attribute);
  assert_string_equal (report->str, expected);
}

static void
the_forms_match_both_schemas (void **state)
{
  assert_differences (&legio_rules_form, NULL, NULL, "");
  assert_differences (&legio_list_form, NULL, NULL, "");
}

static void
an_attribute_that_only_another_element_has_a_field_for_is_found (void **state)
{
  assert_differences (&legio_rules_form, "type", "note", "No field: rules/type/@note\n");
  assert_differences (&legio_rules_form, "band", "text",
                      "No field: rules/type/special-rule/modifier/band/@text\n"
                      "No field: rules/table/modifier/band/@text\n");
  assert_differences (&legio_list_form, "printed-totals", "cost",
                      "No field: list/printed/@cost\nNo field: list/variant/printed/@cost\n");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_forms_match_both_schemas),
    cmocka_unit_test (an_attribute_that_only_another_element_has_a_field_for_is_found),
  };

  return legio_test_run (tests);
}
