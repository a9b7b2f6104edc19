/* SPDX-License-Identifier: MIT */

#include "core/army/audit.h"
#include "core/army/check.h"
#include "core/rules/shorthand.h"
#include "files/catalog/roster-rules.h"
#include "files/document/roster-document.h"
#include "files/editing/element-edits.h"
#include "files/editing/element-words.h"
#include "files/editing/field.h"
#include "files/editing/impact.h"
#include "files/editing/new-definition.h"
#include "files/editing/reverting.h"
#include "files/io/whole-file.h"
#include "files/xml/roster-xml.h"
#include "tests/support/support.h"

#include <string.h>

static LegioElement *
house_rules (void)
{
  return legio_house_rules_new (legio_test_rules (), legio_test_catalog ());
}

/* `owner` may be the root, or any element above the one wanted. */
static LegioElement *
find (const LegioElement *owner, const char *element_name, const char *title)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (owner);

  LEGIO_FOREACH (LegioElement, element, elements)
    if (legio_element_is (element, element_name) &&
        g_str_equal (legio_element_title (element), title))
      return element;
  fail_msg ("There is no %s “%s”.", element_name, title);
  return NULL;
}

static gboolean
try_to_type (LegioElement *element, const char *attribute, guint index, const char *text,
             GError **error)
{
  return legio_element_edit (element,
                             legio_form_find_field (legio_element_form (element), attribute), index,
                             text, TRUE, error);
}

static void
type_in (LegioElement *element, const char *attribute, const char *text)
{
  assert_true (try_to_type (element, attribute, 0, text, NULL));
}

static LegioDefinition *
build (const LegioElement *root)
{
  LegioDefinition *definition = legio_definition_new (root, legio_test_catalog ());

  if (definition->fault != NULL)
    fail_msg ("%s: %s", legio_element_title (definition->faulty), definition->fault);
  return definition;
}

static void
assert_reads (const LegioElement *root, const char *table, const char *code, const char *foe,
              const char *expected)
{
  g_autoptr (LegioDefinition) definition = build (root);
  g_autofree char *value = legio_test_read_table (definition->rules, table, code, NULL, foe);

  assert_string_equal (value, expected);
}

static guint
count_findings (const LegioRules *rules, const char *code)
{
  g_autoptr (GPtrArray) refusals = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) lists = legio_catalog_try_lists (legio_test_catalog (), rules, refusals);
  g_autoptr (LegioUnit) unit = legio_shorthand_read (rules, code);
  guint count = 0;

  LEGIO_FOREACH (const LegioList, list, lists)
    {
      g_autoptr (GPtrArray) findings = legio_audit_list (list);

      LEGIO_FOREACH (const LegioFinding, finding, findings)
        count +=
            finding->kind == LEGIO_FINDING_COST && legio_unit_equal (finding->troop->unit, unit);
    }
  return count;
}

/* 15, less 2 for no shield, is under the band from 15: so the bow adds 1 and not 2. */
static void
a_band_may_read_the_running_total (void **state)
{
  g_autoptr (LegioElement) root = house_rules ();
  g_autoptr (LegioDefinition) definition = NULL;

  assert_reads (root, "cost", "HC*SS,B,noSh", NULL, "15");
  assert_int_equal (count_findings (legio_test_rules (), "HC*SS,B,noSh"), 1);

  type_in (find (root, "modifier", "Extra weapon"), "bands-read", "total");
  definition = build (root);
  assert_reads (root, "cost", "HC*SS,B,noSh", NULL, "14");
  assert_int_equal (count_findings (definition->rules, "HC*SS,B,noSh"), 0);

  /* Before the shield, the running total is still the base. */
  legio_element_move (find (root, "modifier", "Extra weapon"), -1);
  assert_reads (root, "cost", "HC*SS,B,noSh", NULL, "15");
}

static const LegioPriceChange *
find_change (const GPtrArray *changes, const char *name_or_code)
{
  LEGIO_FOREACH (const LegioPriceChange, change, changes)
    if (g_str_equal (change->name, name_or_code) || g_str_equal (change->detail, name_or_code))
      return change;
  return NULL;
}

static void
the_effect_names_what_changes_in_price (void **state)
{
  g_autoptr (LegioElement) root = house_rules ();
  g_autoptr (LegioDefinition) definition = NULL;
  g_autoptr (LegioImpact) effect = NULL;

  type_in (find (root, "type", "Elephants"), "price", "18,5");
  definition = build (root);
  effect = legio_impact_new (definition);

  assert_points (find_change (effect->units, "El*J")->before, "16");
  assert_points (find_change (effect->units, "El*J")->after, "18.5");
  assert_points (find_change (effect->armies, "Seleucid Successors")->after, "280");
  assert_null (find_change (effect->armies, "Teutonic Knights"));
  assert_int_equal (effect->breakages->len, 0);
}

static void
a_copy_plays_as_its_model_at_its_own_price (void **state)
{
  g_autoptr (LegioElement) root = house_rules ();
  LegioElement *copy = legio_element_add_copy (find (root, "type", "Heavy Chariots"));

  type_in (copy, "name", "Scythed Chariot");
  type_in (copy, "price", "9");
  assert_reads (root, "cost", "Scythed Chariot", NULL, "9");
  assert_reads (root, "cost", "HCh", NULL, "15");
  assert_reads (root, "melee", "ScCh", "LI*J,Sh", "60");
}

static void
a_base_cost_never_hides_the_rows_for_weapons (void **state)
{
  g_autoptr (LegioElement) root = house_rules ();
  LegioElement *medium = find (root, "type", "Medium Infantry");
  LegioElement *copy = legio_element_add_copy (medium);

  type_in (copy, "name", "Militia");
  type_in (copy, "price", "6");
  assert_reads (root, "cost", "Militia*LS,Sh", NULL, "6");
  assert_reads (root, "cost", "Militia*PK,Sh", NULL, "8.5");
  assert_reads (root, "cost", "Militia*SS,Sh*Levy", NULL, "4");
  assert_non_null (find (root, "row", "Militia, short spear"));

  assert_false (try_to_type (medium, "price", 0, "", NULL));
  legio_element_delete (find (root, "row", "Medium Infantry"));
  type_in (medium, "price", "9");
  assert_reads (root, "cost", "MI*LS,Sh", NULL, "9");
  assert_reads (root, "cost", "MI*B", NULL, "5");
}

static void
a_new_id_is_followed_everywhere (void **state)
{
  g_autoptr (LegioElement) root = house_rules ();

  type_in (find (root, "option", "bow"), "id", "Arc");
  assert_reads (root, "range", "LI*Arc", NULL, "10");
  assert_reads (root, "cost", "LI*Arc,Sh", NULL, "3");
}

static void
what_no_file_could_hold_is_refused (void **state)
{
  static const char *const cases[][5] = {
    { "type", "Elephants", "id", "LS", "already stands for “long spear”" },
    { "type", "Elephants", "id", "War El", "no spaces" },
    { "type", "Elephants", "name", " ", "cannot be empty" },
    { "type", "Heavy Camelry", "price", "cheap", "not a number" },
    { "row", "Riders, lance", "value", "4o", "not a number" },
    { "quota", "An army has exactly one General.", "max", "1.5", "whole number" },
    { "kind", "Woods", "symbol", "Wd", "one character" },
  };
  g_autoptr (LegioElement) untouched = house_rules ();
  g_autoptr (LegioElement) root = legio_element_copy (untouched);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_false (
          try_to_type (find (root, cases[i][0], cases[i][1]), cases[i][2], 0, cases[i][3], &error));
      assert_error (error, LEGIO_ERROR_INVALID, cases[i][4]);
      assert_true (legio_element_equal (root, untouched, NULL));
    }
}

static void
a_fault_is_laid_at_its_element (void **state)
{
  static const char *const cases[][5] = {
    { "type", "Elephants", "id", "HI", "“HI” is used twice" },
    { "modifier", "Camels", "all", "camle", "Did you mean “camel”?" },
    { "type", "Heavy Camelry", "counts-as", "", "“Heavy Camelry” has no price" },
    { "kind", "Lake", "cells", "0", "from 1 to 52" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioElement) root = house_rules ();
      LegioElement *element = find (root, cases[i][0], cases[i][1]);
      g_autoptr (LegioDefinition) definition = NULL;

      /* Text of several lines must not throw the count of lines out. */
      legio_element_set (legio_element_child (root, "credit"), LEGIO_TEXT, "One\nTwo\nThree");
      legio_element_set (element, cases[i][2], cases[i][3]);
      definition = legio_definition_new (root, legio_test_catalog ());
      assert_null (definition->rules);
      assert_ptr_equal (definition->faulty, element);
      assert_contains (definition->fault, cases[i][4]);
    }
}

static void
a_removal_says_what_breaks_and_can_be_taken_back (void **state)
{
  g_autoptr (LegioElement) whole = house_rules ();
  g_autoptr (LegioDefinition) before = build (whole);
  g_autoptr (LegioElement) root = legio_element_copy (whole);
  g_autoptr (LegioElement) restored = NULL;
  g_autoptr (LegioDefinition) after = NULL;
  g_autoptr (GPtrArray) breakages = NULL;
  g_autoptr (GPtrArray) removed = NULL;
  g_autofree char *text = NULL;

  legio_element_delete (find (root, "type", "Elephants"));
  after = build (root);
  breakages = legio_impact_list_new_breakages (before, after, NULL);
  g_ptr_array_add (breakages, NULL);
  text = g_strjoinv ("\n", (char **) breakages->pdata);
  assert_contains (text, "Macedonian Successor States, African Elephant");
  assert_lacks (text, "Teutonic");

  removed = legio_definition_list_absent (after, root, "type");
  assert_int_equal (removed->len, 1);
  assert_true (legio_definition_has_removed (after, root, "type"));
  restored = legio_element_copy (root);
  legio_element_restore (after, restored, removed->pdata[0]);
  assert_true (legio_element_equal (restored, whole, NULL));
}

static void
changes_are_marked_and_reset (void **state)
{
  g_autoptr (LegioElement) whole = house_rules ();
  g_autoptr (LegioElement) root = legio_element_copy (whole);
  LegioElement *row = find (root, "row", "Riders, lance");
  const LegioField *cells = legio_form_find_field (legio_element_form (row), "value");
  g_autoptr (LegioDefinition) definition = NULL;
  g_autoptr (LegioElement) reset = NULL;
  g_autofree char *former = NULL;

  assert_true (try_to_type (row, "value", 1, "65", NULL));
  type_in (row, "label", "Lancers");
  legio_element_move (find (row->parent, "column", "HC"), -1);
  definition = build (root);

  former = legio_definition_get_former (definition, row, cells, 0);
  assert_string_equal (former, "60");
  assert_null (legio_definition_get_former (definition, row, cells, 1));
  assert_true (legio_definition_is_changed (definition, row->parent));
  assert_false (legio_definition_is_changed (definition, find (root, "table", "Cost")));
  assert_reads (root, "melee", "HC*LS,Sh", "HC*LS,Sh", "65");

  reset = legio_element_copy (root);
  legio_element_reset (definition, legio_element_find (reset, row->key));
  assert_reads (reset, "melee", "HC*LS,Sh", "HC*LS,Sh", "60");
  legio_element_reset (definition, legio_element_find (reset, row->parent->key));
  assert_true (legio_element_equal (reset, whole, NULL));
}

static void
add_one_of_each (const LegioElement *start)
{
  g_autoptr (LegioDefinition) definition = build (start);
  g_autoptr (GPtrArray) owners = legio_element_flatten (start);
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);

  LEGIO_FOREACH (const LegioElement, owner, owners)
    if (legio_element_form (owner) != NULL)
      LEGIO_FOREACH_FAMILY (family, legio_element_form (owner))
        if (legio_element_can_add (owner, family) && g_hash_table_add (tried, (gpointer) family))
          {
            g_autoptr (LegioElement) root = legio_element_copy (start);
            LegioElement *element =
                legio_element_add (definition, legio_element_find (root, owner->key), family);

            legio_definition_free (build (root));
            legio_element_delete (element);
            assert_true (legio_element_equal (root, start, NULL));
          }
}

static void
whatever_is_added_is_sound_and_leaves_no_trace (void **state)
{
  g_autoptr (LegioElement) rules = house_rules ();
  g_autoptr (LegioElement) variants = legio_own_list_new_from_list (
      legio_test_army ("successors/seleucid")->list, legio_test_catalog ());
  g_autoptr (LegioElement) special =
      legio_own_list_new_from_list (legio_test_army ("mauryan-india")->list, legio_test_catalog ());

  add_one_of_each (rules);
  add_one_of_each (variants);
  add_one_of_each (special);
}

static void
save (const LegioElement *root, const char *path)
{
  g_autoptr (GBytes) bytes = legio_element_write (root);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  legio_test_write (path, text);
}

static void
a_roster_saved_before_a_price_change_reports_it (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioElement) root = house_rules ();
  g_autoptr (LegioRoster) standard = legio_test_roster ("successors/seleucid");
  g_autoptr (LegioRoster) moved = NULL;
  g_autoptr (LegioRoster) reopened = NULL;
  g_autoptr (LegioVerdict) verdict = NULL;
  g_autoptr (GBytes) file = NULL;

  type_in (root, "id", "club");
  save (root, "own/rules/club.xml");
  moved = legio_roster_copy_with_rules (standard, legio_catalog_resolve_rules (catalog, "club"),
                                        catalog);
  assert_string_equal (moved->army->name, "Seleucid Successors");
  file = legio_roster_to_xml (moved);

  type_in (find (root, "type", "Elephants"), "price", "13");
  save (root, "own/rules/club.xml");
  legio_catalog_reload (catalog);
  reopened = legio_test_roster_from_bytes (file, catalog, NULL);
  verdict = legio_check (reopened, NULL);

  assert_points (legio_roster_points (moved), "277.5");
  assert_points (verdict->points, "274.5");
  assert_int_equal (verdict->problems->len, 1);
  assert_contains (((LegioProblem *) verdict->problems->pdata[0])->message, "was 16");
}

static void
the_audit_knows_a_house_rule_from_a_misprint (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioElement) root = house_rules ();
  g_autoptr (GPtrArray) findings = NULL;

  type_in (root, "id", "club");
  type_in (find (root, "type", "General"), "price", "26");
  save (root, "own/rules/club.xml");
  findings = legio_audit_army (legio_catalog_find_army (
      catalog, legio_catalog_resolve_rules (catalog, "club"), "successors/seleucid"));
  assert_string_equal (((LegioFinding *) findings->pdata[0])->cause,
                       "25 is the cost without the house rules");
}

static void
a_faulty_rule_set_is_not_called_missing (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");

  legio_test_write ("own/rules/a.xml", "<rules format='1' id='club' name='C' limit='x'/>");
  assert_true (legio_catalog_resolve_rules (catalog, "club")->faulty);
  assert_false (legio_catalog_resolve_rules (catalog, "other")->faulty);
}

static void
a_list_from_a_roster_keeps_its_troops_and_special_rules (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("mauryan-india");
  g_autoptr (LegioElement) root = legio_own_list_new_from_roster (roster, legio_test_catalog ());
  g_autoptr (LegioDefinition) definition = build (root);
  g_autoptr (LegioRoster) again = legio_roster_new_from_army (definition->list->base);

  assert_true (g_str_has_prefix (definition->list->base->id, "mauryan-india-2-"));
  assert_points (legio_roster_points (again), "277");
  assert_true (definition->list->modifiers->len > 0);
  assert_int_equal (definition->list->modifiers->len, roster->army->list->modifiers->len);
}

static void
what_older_house_rules_inherit_is_no_change (void **state)
{
  g_autofree char *path =
      legio_test_source_path ("tests/release/1.0.0/house-rules/club-quaternarius.xml");
  g_autofree char *xml = legio_test_read (path);
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, path, NULL);
  g_autoptr (LegioElement) root = legio_element_read (reader, legio_xml_reader_root (reader));
  g_autoptr (LegioDefinition) definition = build (root);
  g_autoptr (GPtrArray) tables = legio_definition_list_absent (definition, root, "table");
  const LegioElement *dice = legio_element_child (root, "dice");

  assert_false (legio_definition_has_removed (definition, root, "table"));
  assert_false (legio_definition_has_removed (definition, root, "tag"));
  assert_false (legio_definition_has_removed (definition, dice, "scale"));
  assert_false (legio_definition_is_changed (definition, dice));
  assert_false (legio_definition_is_changed (definition, legio_element_child (root, "topic")));

  assert_true (tables->len > 0);
  LEGIO_FOREACH (const LegioElement, table, tables)
    {
      g_autoptr (LegioElement) copy = legio_element_copy (root);
      g_autoptr (LegioDefinition) with_table = NULL;
      const LegioElement *copied = legio_element_restore (definition, copy, table);

      with_table = build (copy);
      assert_null (with_table->fault);
      assert_false (legio_definition_is_changed (with_table, copied));
    }
}

static void
a_type_with_no_price_is_not_called_free (void **state)
{
  g_autoptr (LegioElement) root = house_rules ();
  g_autoptr (LegioDefinition) definition = NULL;
  g_autoptr (LegioUnit) unit = NULL;
  g_autofree char *subtitle = NULL;
  const LegioElement *type = find (root, "type", "Elephants");

  type_in (find (find (root, "table", "Cost"), "row", "Elephants"), "value", "?");
  definition = build (root);
  unit = legio_element_make_unit (definition, type);
  subtitle = legio_element_describe (definition, type, unit);
  assert_true (g_str_has_prefix (subtitle, "not priced · "));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_band_may_read_the_running_total),
    cmocka_unit_test (the_effect_names_what_changes_in_price),
    cmocka_unit_test (a_copy_plays_as_its_model_at_its_own_price),
    cmocka_unit_test (a_base_cost_never_hides_the_rows_for_weapons),
    cmocka_unit_test (a_new_id_is_followed_everywhere),
    cmocka_unit_test (what_no_file_could_hold_is_refused),
    cmocka_unit_test (a_fault_is_laid_at_its_element),
    cmocka_unit_test (a_removal_says_what_breaks_and_can_be_taken_back),
    cmocka_unit_test (changes_are_marked_and_reset),
    cmocka_unit_test (whatever_is_added_is_sound_and_leaves_no_trace),
    cmocka_unit_test (a_roster_saved_before_a_price_change_reports_it),
    cmocka_unit_test (the_audit_knows_a_house_rule_from_a_misprint),
    cmocka_unit_test (a_faulty_rule_set_is_not_called_missing),
    cmocka_unit_test (a_list_from_a_roster_keeps_its_troops_and_special_rules),
    cmocka_unit_test (what_older_house_rules_inherit_is_no_change),
    cmocka_unit_test (a_type_with_no_price_is_not_called_free),
  };

  return legio_test_run (tests);
}
