/* SPDX-License-Identifier: MIT */

/* Each built-in rule set and list is changed in every way, one change at a time, and each change
 * must be reported as exactly one difference. The changes come from the files and the editors'
 * forms, so whatever either gains is tried too. */

#include "files/comparing/definition-differences.h"
#include "files/editing/cells.h"
#include "files/editing/definition-xml.h"
#include "files/editing/element-edits.h"
#include "files/editing/field.h"
#include "files/editing/mentions.h"
#include "tests/support/support.h"

/* One element of a file, in a copy of that file which is about to be changed. */
typedef struct {
  const LegioElement *original;
  LegioElement *root;
  LegioElement *element;
} Trial;

typedef void (*MutateFunc) (const LegioElement *element);

static guint n_trials;

static Trial
start_trial (const LegioElement *element)
{
  LegioElement *root = legio_element_copy (legio_element_root (element));

  return (Trial){ element, root, legio_element_find (root, element->key) };
}

/* Takes the copy. There must be from one to `most` differences, and the first must show `after`
 * unless that is NULL. */
static void
finish_trial (Trial trial, const char *change, guint most, const char *after)
{
  g_autoptr (LegioElement) changed = trial.root;
  const LegioElement *root = legio_element_root (trial.original);
  g_autoptr (GPtrArray) found = legio_definitions_list_differences (
      (const LegioElement *[]){ root, changed },
      (LegioCatalog *[]){ legio_test_catalog (), legio_test_catalog () });
  g_autofree char *summary = legio_differences_summarize (found);

  n_trials++;
  if (found->len == 0 || found->len > most ||
      (after != NULL && strstr (((LegioDifference *) found->pdata[0])->after, after) == NULL))
    fail_msg ("%s, line %u, <%s>, %s: %u differences. %s", legio_element_get (root, "id"),
              trial.original->line, trial.original->element_name, change, found->len, summary);
}

static void
mutate_all (MutateFunc mutate)
{
  LegioCatalog *catalog = legio_test_catalog ();
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);
  g_autoptr (GPtrArray) roots =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_element_free);
  const guint stride = legio_test_step (29);
  guint count = 0;

  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      g_ptr_array_add (roots, legio_element_of_rules (rules, catalog));
      LEGIO_FOREACH (const LegioList, list, legio_catalog_get_lists (catalog, rules))
        g_ptr_array_add (roots, legio_element_of_list (list, catalog));
    }

  n_trials = 0;
  LEGIO_FOREACH (const LegioElement, root, roots)
    {
      g_autoptr (GPtrArray) elements = legio_element_flatten (root);

      LEGIO_FOREACH (const LegioElement, element, elements)
        if (count++ % stride == 0)
          mutate (element);
    }
  print_message ("# %u changes\n", n_trials);
  assert_true (n_trials > 0);
}

static gboolean
is_kind (const LegioElement *element, const char *attribute, LegioFieldType type)
{
  const LegioForm *form = legio_element_form (element);
  const LegioField *field = form != NULL ? legio_form_find_field (form, attribute) : NULL;

  return field != NULL && field->type == type;
}

/* Changes the first word, which is one cell of a row or one face of a die. */
static void
change_attributes (const LegioElement *element)
{
  g_autoptr (GPtrArray) attributes = legio_element_list_attributes (element);

  LEGIO_FOREACH (const char, attribute, attributes)
    if (!g_str_equal (attribute, "format"))
      {
        const char *value = legio_element_get (element, attribute);
        g_autofree char *other = g_strconcat ("7", value, NULL);
        const Trial trial = start_trial (element);

        if (is_kind (element, attribute, LEGIO_FIELD_ID))
          legio_element_change_id (trial.element, other);
        else
          legio_element_set (trial.element, attribute, other);
        finish_trial (trial, attribute, 1, NULL);
      }
}

static void
every_attribute_is_compared (void **state)
{
  mutate_all (change_attributes);
}

static const char *
choose_value (const LegioField *field)
{
  if (field->type == LEGIO_FIELD_FLAG)
    return "true";
  return field->type == LEGIO_FIELD_CHOICE ? field->alternatives[1].id : "7";
}

/* Elements of one kind have the same fields, so a file's first of each kind stands for the rest. */
static void
set_unset_fields (const LegioElement *element)
{
  const LegioForm *form = legio_element_form (element);
  Trial trial;

  if (form == NULL || (element->parent != NULL && legio_element_rank (element) > 0))
    return;

  LEGIO_FOREACH_FIELD (field, form)
    {
      g_autofree char *value = legio_field_get (element, field, 0);

      if (*value != '\0' || field->type == LEGIO_FIELD_PRICE)
        continue;
      trial = start_trial (element);
      assert_true (legio_field_set (trial.element, field, 0, choose_value (field), NULL));
      finish_trial (trial, field->attribute, 1, NULL);
    }

  trial = start_trial (element);
  legio_element_set (trial.element, "from-a-later-legio", "seven");
  finish_trial (trial, "an attribute with no field", 1, "seven");

  trial = start_trial (element);
  legio_element_insert (trial.element, -1, legio_element_new ("from-a-later-legio"));
  finish_trial (trial, "a child with no form", 1, "from-a-later-legio");

  LEGIO_FOREACH_FAMILY (family, form)
    if (legio_element_child (element, family->form->element_name) == NULL &&
        !g_str_equal (family->form->element_name, "column"))
      {
        trial = start_trial (element);
        legio_element_insert (trial.element, -1, legio_element_new (family->form->element_name));
        finish_trial (trial, family->form->element_name, 1, NULL);
      }
}

static void
every_field_and_family_of_the_forms_is_compared (void **state)
{
  mutate_all (set_unset_fields);
}

static void
change_cells (const LegioElement *element)
{
  for (guint i = 0; legio_element_is (element, "row") && i < legio_cells_count (element); i++)
    {
      const Trial trial = start_trial (element);

      assert_true (legio_cells_set (trial.element, i, "777", NULL));
      finish_trial (trial, "a cell", 1, "777");
    }
}

static void
every_cell_is_compared (void **state)
{
  mutate_all (change_cells);
}

/* An element with no form holds some of its parent's fields, or a cell. */
static void
remove_element (const LegioElement *element)
{
  g_autoptr (GPtrArray) attributes = legio_element_list_attributes (element);
  Trial trial;

  if (element->parent == NULL || legio_element_is (element, "cell"))
    return;

  trial = start_trial (element);
  if (legio_element_is (element, "column"))
    legio_cells_remove_column (trial.element->parent, legio_element_rank (element));
  legio_element_remove (trial.element);
  finish_trial (trial, "removed", legio_element_form (element) != NULL ? 1 : attributes->len, NULL);
}

static void
every_removal_is_one_line (void **state)
{
  mutate_all (remove_element);
}

/* The copy goes first, where it shifts all the others. */
static void
insert_copy (const LegioElement *element)
{
  const LegioFamily *family = legio_element_family (element);
  Trial trial;

  if (family == NULL || family->most == 1)
    return;

  trial = start_trial (element);
  if (legio_element_is (element, "column"))
    legio_cells_add_column (trial.element->parent, 0, legio_element_rank (element));
  legio_element_insert (trial.element->parent, 0, legio_element_duplicate (element));
  finish_trial (trial, "copied", 1, NULL);
}

static void
every_insertion_is_one_line (void **state)
{
  mutate_all (insert_copy);
}

static void
move_to_top (const LegioElement *element)
{
  Trial trial;

  if (legio_element_family (element) == NULL || legio_element_rank (element) == 0)
    return;

  trial = start_trial (element);
  while (legio_element_neighbour (trial.element, -1) != NULL)
    legio_element_move (trial.element, -1);
  finish_trial (trial, "moved", 1, NULL);
}

static void
every_move_is_one_line (void **state)
{
  mutate_all (move_to_top);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_attribute_is_compared),
    cmocka_unit_test (every_field_and_family_of_the_forms_is_compared),
    cmocka_unit_test (every_cell_is_compared),
    cmocka_unit_test (every_removal_is_one_line),
    cmocka_unit_test (every_insertion_is_one_line),
    cmocka_unit_test (every_move_is_one_line),
  };

  return legio_test_run (tests);
}
