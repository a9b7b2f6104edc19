/* SPDX-License-Identifier: MIT */

/* The editors' forms can hold everything that a rule set or list may say. */

#include "files/editing/field.h"
#include "files/editing/new-definition.h"
#include "tests/support/support.h"

#include <libxml/c14n.h>

/* Types every value back into its own field. */
static void
retype (LegioElement *element)
{
  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    for (guint i = 0; i < legio_field_count (element, field); i++)
      {
        g_autofree char *value = legio_field_get (element, field, i);
        g_autoptr (GError) error = NULL;

        legio_field_set (element, field, i, value, &error);
        assert_no_error (error);
      }
}

static char *
canonical_xml (GBytes *bytes)
{
  xmlDoc *document = xmlReadMemory (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes),
                                    NULL, NULL, XML_PARSE_NOBLANKS);
  xmlChar *text = NULL;
  char *copy;

  xmlC14NDocDumpMemory (document, NULL, XML_C14N_1_0, NULL, FALSE, &text);
  copy = g_strdup ((char *) text);
  xmlFree (text);
  xmlFreeDoc (document);
  return copy;
}

static void
assert_round_trip (LegioElement *taken, gconstpointer rules_or_list)
{
  g_autoptr (LegioElement) root = taken;
  g_autoptr (GPtrArray) elements = legio_element_flatten (root);
  g_autoptr (GPtrArray) with_forms = g_ptr_array_new ();
  g_autofree char *before =
      canonical_xml (legio_catalog_get_file (legio_test_catalog (), rules_or_list)->bytes);
  g_autoptr (GBytes) written = NULL;
  g_autofree char *after = NULL;

  LEGIO_FOREACH (LegioElement, element, elements)
    if (legio_element_form (element) != NULL)
      g_ptr_array_add (with_forms, element);
  LEGIO_FOREACH (LegioElement, element, with_forms)
    retype (element);

  written = legio_element_write (root);
  after = canonical_xml (written);
  assert_string_equal (after, before);
}

static void
every_built_in_file_comes_through_the_forms_unchanged (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());

  assert_int_equal (all->len, 5);
  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      assert_round_trip (legio_element_of_rules (rules, legio_test_catalog ()), rules);
      LEGIO_FOREACH (const LegioList, list, legio_catalog_get_lists (legio_test_catalog (), rules))
        assert_round_trip (legio_element_of_list (list, legio_test_catalog ()), list);
    }
}

static void
gather_names (const LegioForm *root, GHashTable *names)
{
  g_autoptr (GPtrArray) forms = g_ptr_array_new ();

  g_ptr_array_add (forms, (gpointer) root);
  for (guint i = 0; i < forms->len; i++)
    {
      const LegioForm *form = forms->pdata[i];

      g_hash_table_add (names, (gpointer) form->element_name);
      LEGIO_FOREACH_FIELD (field, form)
        {
          g_hash_table_add (names, (gpointer) field->attribute);
          g_hash_table_add (names, (gpointer) (field->child != NULL ? field->child : ""));
        }
      LEGIO_FOREACH_FAMILY (family, form)
        g_ptr_array_add (forms, (gpointer) family->form);
    }
}

static void
the_forms_cover_both_schemas (void **state)
{
  /* Legio sets the first two, and the rest are a row's cells. */
  static const char *const unseen[] = { "format", "based-on", "cell", "text", NULL };
  const LegioForm *forms[] = { &legio_rules_form, &legio_list_form };
  g_autoptr (GRegex) declared =
      g_regex_new ("<xs:(?:element|attribute) name=\"([^\"]+)\"", 0, 0, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *relative = g_strdup_printf ("data/schemas/%s.xsd", forms[i]->element_name);
      g_autofree char *path = legio_test_source_path (relative);
      g_autofree char *schema = legio_test_read (path);
      g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
      g_autoptr (GMatchInfo) match = NULL;

      gather_names (forms[i], names);
      assert_true (g_regex_match (declared, schema, 0, &match));
      for (; g_match_info_matches (match); g_match_info_next (match, NULL))
        {
          g_autofree char *name = g_match_info_fetch (match, 1);

          if (!g_hash_table_contains (names, name) && !g_strv_contains (unseen, name))
            fail_msg ("No form of <%s> has “%s”.", forms[i]->element_name, name);
        }
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_built_in_file_comes_through_the_forms_unchanged),
    cmocka_unit_test (the_forms_cover_both_schemas),
  };

  return legio_test_run (tests);
}
