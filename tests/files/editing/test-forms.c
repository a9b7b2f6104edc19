/* SPDX-License-Identifier: MIT */

/* Every value of the built-in files survives being read from its form field and typed back. */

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

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_built_in_file_comes_through_the_forms_unchanged),
  };

  return legio_test_run (tests);
}
