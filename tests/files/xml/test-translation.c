/* SPDX-License-Identifier: MIT */

/* Rule sets and lists in German, as the readers and the editors have them. */

#include "files/document/definition-document.h"
#include "files/document/loading.h"
#include "files/document/scenarios.h"
#include "files/editing/definition.h"
#include "files/editing/new-definition.h"
#include "tests/support/german.h"

static void
append_element (GString *text, LegioElement *taken)
{
  g_autoptr (LegioElement) root = taken;
  g_autoptr (GBytes) bytes = legio_element_write (root);

  g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static void
append_scenarios (GString *text, LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) entries = legio_scenarios_list (catalog);

  LEGIO_FOREACH (const LegioScenarioEntry, entry, entries)
    {
      g_autoptr (LegioDocument) document = legio_scenario_open (entry->id, catalog, NULL);
      g_autoptr (GBytes) bytes = document->kind->write_xml (document);

      g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
    }
}

/* Fails if LegioTranslation overlooks a place from which xgettext takes words. */
static void
every_translation_is_used (void **state)
{
  LegioCatalog *catalog = legio_test_catalog ();
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *path = legio_test_source_path ("po/de.po");
  g_autoptr (LegioTestRun) run =
      legio_test_program ("msggrep", "--no-wrap", "--msgctxt", "-e", "^game$", path);
  g_auto (GStrv) entries = g_strsplit (run->out, "\nmsgstr \"", -1);

  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      append_element (text, legio_element_of_rules (rules, catalog));
      LEGIO_FOREACH (const LegioList, list, legio_catalog_get_all_lists (catalog, rules))
        append_element (text, legio_element_of_list (list, catalog));
    }
  append_scenarios (text, catalog);

  assert_true (g_strv_length (entries) > 2);
  for (char **entry = entries + 1; *entry != NULL; entry++)
    {
      (*entry)[strcspn (*entry, "\"")] = '\0';
      if (strstr (text->str, *entry) == NULL)
        fail_msg ("Nothing reads “%s”.", *entry);
    }
}

static void
every_german_name_means_its_own_thing (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());
  g_autoptr (GPtrArray) faults = legio_catalog_list_faults (legio_test_catalog ());

  assert_int_equal (faults->len, 0);
  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      LEGIO_FOREACH (const LegioType, type, rules->types)
        assert_ptr_equal (legio_vocabulary_find (rules->type_words, type->name), type);
      LEGIO_FOREACH (const LegioOption, option, rules->options)
        assert_ptr_equal (legio_vocabulary_find (rules->option_words, option->name), option);
    }
}

static void
new_house_rules_are_german_and_unchanged (void **state)
{
  g_autoptr (LegioElement) root =
      legio_house_rules_new (legio_test_rules (), legio_test_catalog ());
  g_autoptr (LegioDefinition) definition = legio_definition_new (root, legio_test_catalog ());

  assert_null (definition->fault);
  assert_string_equal (legio_element_get (root, "name"), "Unsere Clubregeln");
  assert_string_equal (legio_element_get (legio_element_child (root, "type"), "name"),
                       "Schwere Infanterie");
  assert_non_null (legio_vocabulary_find (definition->rules->type_words, "Heavy Infantry"));
  LEGIO_FOREACH (const LegioElement, element, root->children)
    if (legio_element_form (element) != NULL)
      assert_false (legio_definition_is_changed (definition, element));
}

static void
unchanged_text_is_saved_in_english (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());

  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      const LegioCatalogFile *file = legio_catalog_get_file (legio_test_catalog (), rules);
      g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (file->bytes, "", NULL);
      g_autoptr (LegioElement) english =
          legio_element_read (reader, legio_xml_reader_root (reader));
      g_autoptr (LegioElement) german = legio_element_read_own (reader);
      g_autoptr (GBytes) expected = legio_element_write (english);
      g_autoptr (GBytes) saved = legio_element_write_own (german);

      assert_false (legio_element_equal (german, english, NULL));
      assert_true (g_bytes_equal (saved, expected));
    }
}

static void
english_house_rules_open_in_german_and_unchanged (void **state)
{
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (LegioDefinition) definition = NULL;
  const LegioElement *type;

  legio_test_write_house_rules ("club.xml", (const char *[]){ NULL });
  document = legio_document_load ("club.xml", &(LegioReadOptions){ legio_test_catalog () }, NULL);
  definition =
      legio_definition_new (legio_document_get_definition (document), legio_test_catalog ());
  type = legio_element_child (definition->root, "type");
  assert_string_equal (legio_element_get (type, "name"), "Schwere Infanterie");
  assert_false (legio_definition_is_changed (definition, type));
}

static void
a_copy_of_a_standard_list_is_german (void **state)
{
  g_autoptr (LegioElement) root = legio_own_list_new_from_list (
      legio_test_army ("later-carthage")->list, legio_test_catalog ());
  g_autoptr (LegioDefinition) definition = legio_definition_new (root, legio_test_catalog ());

  assert_null (definition->fault);
  assert_string_equal (legio_element_get (root, "name"), "Spätes Karthago 2");
  assert_string_equal (legio_element_get (legio_element_child (root, "troop"), "name"),
                       "Libyphönizische Kavallerie");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_translation_is_used),
    cmocka_unit_test (every_german_name_means_its_own_thing),
    cmocka_unit_test (new_house_rules_are_german_and_unchanged),
    cmocka_unit_test (unchanged_text_is_saved_in_english),
    cmocka_unit_test (english_house_rules_open_in_german_and_unchanged),
    cmocka_unit_test (a_copy_of_a_standard_list_is_german),
  };

  legio_test_speak_german ();
  return legio_test_run (tests);
}
