/* SPDX-License-Identifier: MIT */

/* Where the rules editor puts a new row, and what it warns of. */

#include "files/editing/element-edits.h"
#include "files/editing/new-definition.h"
#include "files/editing/warnings.h"
#include "tests/support/fights.h"

static LegioElement *
house_rules (const char *base)
{
  return legio_house_rules_new (legio_test_rule_set (base), legio_test_catalog ());
}

static LegioElement *
find (const LegioElement *owner, const char *attribute, const char *value)
{
  LEGIO_FOREACH (LegioElement, child, owner->children)
    if (g_str_equal (legio_element_get (child, attribute), value))
      return child;
  fail_msg ("Nothing has %s=\"%s\".", attribute, value);
  return NULL;
}

/* A line of "label: warning" for each. */
static char *
describe_warnings (const LegioElement *root)
{
  g_autoptr (LegioDefinition) definition = legio_definition_new (root, legio_test_catalog ());
  g_autoptr (GPtrArray) warnings = NULL;
  GString *text = g_string_new (NULL);

  if (definition->fault != NULL)
    fail_msg ("%s", definition->fault);
  warnings = legio_definition_list_warnings (definition, NULL);
  LEGIO_FOREACH (const LegioElementWarning, warning, warnings)
    g_string_append_printf (text, "%s: %s\n", legio_element_title (warning->element),
                            warning->text);
  return g_string_free (text, FALSE);
}

/* An `expected` of NULL is for no warning at all. */
static void
assert_warns (const LegioElement *root, const char *expected)
{
  g_autofree char *text = describe_warnings (root);

  if (expected == NULL)
    assert_string_equal (text, "");
  else
    assert_contains (text, expected);
}

static void
assert_range (const LegioElement *root, const char *code, const char *expected)
{
  g_autoptr (LegioDefinition) definition = legio_definition_new (root, legio_test_catalog ());
  g_autofree char *range = legio_test_read_table (definition->rules, "range", code, NULL, NULL);

  assert_string_equal (range, expected);
}

static void
the_built_in_rules_have_no_warning (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());

  assert_int_equal (all->len, 5);
  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      g_autoptr (LegioElement) root = house_rules (rules->id);

      assert_warns (root, NULL);
    }
}

static void
a_new_row_takes_effect_once_narrowed (void **state)
{
  g_autoptr (LegioElement) root = house_rules (LEGIO_DEFAULT_RULES);
  g_autoptr (LegioElement) before = legio_element_copy (root);
  g_autoptr (LegioDefinition) definition = legio_definition_new (before, legio_test_catalog ());
  LegioElement *table = find (root, "id", "range");
  LegioElement *row = legio_element_add (
      definition, table, legio_form_find_family (legio_element_form (table), "row"));

  legio_element_set (row, "value", "12");
  assert_warns (root, "Row: This row fits first, so 11 rows below it are never used.");
  assert_warns (root, "Sling: Hidden by “Row”");
  legio_element_set (row, "all", "Elite using:B foot");
  assert_range (root, "LI*B*Elite", "12");
  assert_range (root, "LI*B", "10");
  assert_warns (root, NULL);
}

static void
a_copied_row_takes_effect_once_narrowed (void **state)
{
  g_autoptr (LegioElement) root = house_rules (LEGIO_DEFAULT_RULES);
  LegioElement *copy =
      legio_element_add_copy (find (find (root, "id", "range"), "label", "Bow on foot"));

  legio_element_set (copy, "value", "12");
  legio_element_set (copy, "all", "Elite using:B foot");
  assert_range (root, "LI*B*Elite", "12");
  assert_warns (root, NULL);
}

static void
a_last_row_that_never_matches_is_flagged (void **state)
{
  static const struct {
    const char *table, *all, *none, *warning;
  } rows[] = {
    { "range", "Elite using:B foot", "", "the row “Bow on foot” above it" },
    { "range", "using:B LI", "", "the row “Bow on foot” above it" },
    { "hits", "foot", "", "the rows “" },
    { "hits", "foot", "", "“Heavy and medium infantry”" },
    { "hits", "foot", "", "“Light infantry and light cavalry”" },
    { "range", "Elite", "Elite", "its conditions contradict" },
    { "range", "HI LI", "", "no unit that the rules allow" },
    { "range", "HI", "foot", "no unit that the rules allow" },
    { "range", "Elite Levy", "", "no unit that the rules allow" },
    { "hits", "using:B", "", "no unit that the rules allow" },
    { "move", "marsh", "", "no unit that the rules allow" },
    { "range", "using:PK", "", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (LegioElement) root = house_rules (LEGIO_DEFAULT_RULES);
      LegioElement *row = legio_element_insert_in_order (find (root, "id", rows[i].table),
                                                         legio_element_new ("row"));

      legio_element_set (row, "label", "Last");
      legio_element_set (row, "value", "4");
      legio_element_set (row, "all", rows[i].all);
      legio_element_set (row, "none", rows[i].none);
      assert_warns (root, rows[i].warning);
    }
}

static void
a_figure_that_cannot_be_played_is_flagged (void **state)
{
  static const struct {
    const char *rules, *table, *label, *value, *warning;
  } edits[] = {
    { LEGIO_DEFAULT_RULES, "hits", "Other cavalry", "2.5", "is 2.5, but must be a whole number" },
    { LEGIO_DEFAULT_RULES, "hits", "Other cavalry", "50", "is 50, but the odds take at most 40" },
    { LEGIO_DEFAULT_RULES, "hits", "Other cavalry", "40", NULL },
    { LEGIO_DEFAULT_RULES, "stands", "Other units", "0", "is 0, but must be at least 1" },
    { LEGIO_DEFAULT_RULES, "stands", "Other units", "5", "more stands (5) than hits (4)" },
    { LEGIO_DEFAULT_RULES, "cost", "Engine", "-1", "is −1, but must be at least 0" },
    { "throw-me-a-6", "shooting", "Skirmishers", "41", "is 41, but the odds take at most 40" },
    { "throw-me-a-6", "first-strike", "Charging a flank or rear", "0.5", "can give a fraction" },
    { "irregular-ancients", "die", "Class D, raw", "0", "is 0, but must be at least 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (LegioElement) root = house_rules (edits[i].rules);

      legio_element_set (find (find (root, "id", edits[i].table), "label", edits[i].label), "value",
                         edits[i].value);
      assert_warns (root, edits[i].warning);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_built_in_rules_have_no_warning),
    cmocka_unit_test (a_new_row_takes_effect_once_narrowed),
    cmocka_unit_test (a_copied_row_takes_effect_once_narrowed),
    cmocka_unit_test (a_last_row_that_never_matches_is_flagged),
    cmocka_unit_test (a_figure_that_cannot_be_played_is_flagged),
  };

  return legio_test_run (tests);
}
