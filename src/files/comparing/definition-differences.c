/* SPDX-License-Identifier: MIT */

#include "files/comparing/definition-differences.h"

#include "files/comparing/element-facts.h"
#include "files/comparing/element-matching.h"
#include "files/editing/cells.h"
#include "files/editing/inherited.h"
#include "files/editing/mentions.h"

#include <glib/gi18n.h>

typedef struct {
  GPtrArray *differences;
  LegioWording *wordings[LEGIO_N_VERSIONS];
  GHashTable *former_ids; /* of the earlier version's elements that adopt_ids() changed */
} Comparer;

/* Two versions of one element. */
typedef struct {
  const LegioElement *before;
  const LegioElement *after;
  const char *topic;
  const char *place;     /* the way to it from the root, which has "" */
  const GArray *columns; /* of LegioCounterparts: its table's, if it is in one */
} Pair;

static char *
extend_place (const char *place, const char *step)
{
  return g_strconcat (place, *place != '\0' ? LEGIO_PLACE_SEPARATOR : "", step, NULL);
}

static void
report (Comparer *comparer, const Pair *pair, const char *step, const char *before,
        const char *after)
{
  g_autofree char *what = step != NULL ? extend_place (pair->place, step) : g_strdup (pair->place);

  legio_differences_add (comparer->differences, pair->topic, what, before, after);
}

static const LegioElementFact *
find_fact (const GPtrArray *facts, const char *key)
{
  static const LegioElementFact unset = { .value = (char *) "", .words = (char *) "" };

  LEGIO_FOREACH (const LegioElementFact, fact, facts)
    if (g_str_equal (fact->key, key))
      return fact;
  return &unset;
}

static void
compare_fact (Comparer *comparer, const Pair *pair, const LegioElementFact *before,
              const LegioElementFact *after)
{
  const char *label = after->label != NULL ? after->label : before->label;
  const char *former_id = g_hash_table_lookup (comparer->former_ids, pair->before);

  if (former_id != NULL && after->field != NULL && after->field->type == LEGIO_FIELD_ID)
    report (comparer, pair, label, former_id, after->value);
  else if (g_str_equal (before->words, after->words)) /* two things may have one name */
    report (comparer, pair, label, before->value, after->value);
  else if (!g_str_equal (before->value, after->value))
    report (comparer, pair, label, before->words, after->words);
}

static void
compare_facts (Comparer *comparer, const Pair *pair)
{
  g_autoptr (GPtrArray) before =
      legio_wording_list_facts (comparer->wordings[LEGIO_BEFORE], pair->before);
  g_autoptr (GPtrArray) after =
      legio_wording_list_facts (comparer->wordings[LEGIO_AFTER], pair->after);

  LEGIO_FOREACH (const LegioElementFact, fact, after)
    compare_fact (comparer, pair, find_fact (before, fact->key), fact);
  LEGIO_FOREACH (const LegioElementFact, fact, before)
    if (find_fact (after, fact->key)->key == NULL)
      compare_fact (comparer, pair, fact, find_fact (after, fact->key));
}

static gboolean
is_in_both (const LegioCounterparts *match)
{
  return match->items[LEGIO_BEFORE] != NULL && match->items[LEGIO_AFTER] != NULL;
}

/* Whether each cell is compared with the one in the same column, wherever that has moved. Otherwise
 * the row is compared as a whole: it is one text or figure, or the tables share no column. */
static gboolean
goes_by_column (const Pair *pair, const char *before, const char *after)
{
  g_autofree char *old_first = legio_cells_get (pair->before, 0);
  g_autofree char *new_first = legio_cells_get (pair->after, 0);

  if (g_str_equal (before, old_first) && g_str_equal (after, new_first))
    return FALSE;
  for (guint i = 0; i < pair->columns->len; i++)
    if (is_in_both (&g_array_index (pair->columns, LegioCounterparts, i)))
      return TRUE;
  return FALSE;
}

static void
compare_cells (Comparer *comparer, const Pair *pair)
{
  g_autofree char *before = legio_row_element_describe_cells (pair->before);
  g_autofree char *after = legio_row_element_describe_cells (pair->after);

  if (!goes_by_column (pair, before, after))
    {
      report (comparer, pair, NULL, before, after);
      return;
    }

  for (guint i = 0; i < pair->columns->len; i++)
    {
      const LegioCounterparts *column = &g_array_index (pair->columns, LegioCounterparts, i);
      g_autofree char *old_cell = legio_cells_get (pair->before, column->indexes[LEGIO_BEFORE]);
      g_autofree char *new_cell = legio_cells_get (pair->after, column->indexes[LEGIO_AFTER]);
      g_autofree char *name = NULL;

      if (!is_in_both (column) || g_str_equal (old_cell, new_cell))
        continue;
      name =
          legio_wording_name_element (comparer->wordings[LEGIO_AFTER], column->items[LEGIO_AFTER]);
      report (comparer, pair, name, old_cell, new_cell);
    }
}

/* A child of the root is a topic if it has a page of its own in the editor. Others go under their
 * family's heading. */
static const char *
choose_topic (const Pair *owner, const LegioElement *element, const char *name)
{
  const LegioFamily *family = legio_element_family (element);

  if (owner->after->parent != NULL || family == NULL)
    return owner->topic;
  return family->placement == LEGIO_PLACEMENT_PAGE_EACH || family->heading == NULL
             ? name
             : _ (family->heading);
}

/* A row that is the same may still have its figures under other columns. */
static gboolean
is_untouched (const Comparer *comparer, const LegioCounterparts *match)
{
  return is_in_both (match) && !match->moved && g_hash_table_size (comparer->former_ids) == 0 &&
         !legio_element_has_cells (match->items[LEGIO_AFTER]) &&
         legio_element_equal (match->items[LEGIO_BEFORE], match->items[LEGIO_AFTER], NULL);
}

/* NOLINTBEGIN(misc-no-recursion): the XML parser bounds a tree's depth. */

static void compare_elements (Comparer *comparer, const Pair *pair);

static void
compare_match (Comparer *comparer, const Pair *owner, const LegioCounterparts *match,
               const GArray *columns)
{
  const LegioVersion version = match->items[LEGIO_AFTER] != NULL ? LEGIO_AFTER : LEGIO_BEFORE;
  const LegioElement *element = match->items[version];
  g_autofree char *name = legio_wording_name_element (comparer->wordings[version], element);
  g_autofree char *place = extend_place (owner->place, name);
  const Pair pair = { match->items[LEGIO_BEFORE], match->items[LEGIO_AFTER],
                      choose_topic (owner, element, name), place, columns };

  if (pair.before == NULL || pair.after == NULL)
    {
      g_autofree char *all = legio_wording_describe_element (comparer->wordings[version], element);

      report (comparer, &pair, NULL, pair.before != NULL ? all : "", pair.after != NULL ? all : "");
      return;
    }

  if (match->moved)
    {
      g_autofree char *what = extend_place (place, _ ("Position"));

      legio_differences_add_move (comparer->differences, pair.topic, what,
                                  match->indexes[LEGIO_BEFORE], match->indexes[LEGIO_AFTER]);
    }
  compare_elements (comparer, &pair);
}

static void
compare_elements (Comparer *comparer, const Pair *pair)
{
  g_autoptr (GPtrArray) names = legio_element_list_child_names (pair->before, pair->after);
  g_autoptr (GArray) columns = legio_element_match_children (pair->before, pair->after, "column");

  compare_facts (comparer, pair);
  if (pair->columns != NULL && legio_element_has_cells (pair->after))
    compare_cells (comparer, pair);

  LEGIO_FOREACH (const char, name, names)
    if (!legio_element_owns_children (pair->after, name))
      {
        g_autoptr (GArray) matches = legio_element_match_children (pair->before, pair->after, name);

        for (guint i = 0; i < matches->len; i++)
          if (!is_untouched (comparer, &g_array_index (matches, LegioCounterparts, i)))
            compare_match (comparer, pair, &g_array_index (matches, LegioCounterparts, i), columns);
      }
}

/* Gives each element of `before` the id of its match, in every mention too, so that a new code is
 * one difference. */
static void
adopt_ids (GHashTable *former_ids, const LegioElement *before, const LegioElement *after)
{
  g_autoptr (GPtrArray) names = legio_element_list_child_names (before, after);

  LEGIO_FOREACH (const char, name, names)
    {
      g_autoptr (GArray) matches = legio_element_match_children (before, after, name);

      for (guint i = 0; i < matches->len; i++)
        {
          const LegioCounterparts *match = &g_array_index (matches, LegioCounterparts, i);
          LegioElement *old = (LegioElement *) match->items[LEGIO_BEFORE];
          const char *id;

          if (!is_in_both (match) || legio_element_form (old) == NULL ||
              legio_element_equal (old, match->items[LEGIO_AFTER], NULL))
            continue;
          id = legio_element_get (match->items[LEGIO_AFTER], "id");
          if (*id != '\0' && !g_str_equal (id, legio_element_get (old, "id")) &&
              legio_element_find_other_with_id (old, id) == NULL)
            {
              g_hash_table_insert (former_ids, old, g_strdup (legio_element_get (old, "id")));
              legio_element_change_id (old, id);
            }
          adopt_ids (former_ids, old, match->items[LEGIO_AFTER]);
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

GPtrArray *
legio_definitions_list_differences (const LegioElement *const roots[LEGIO_N_VERSIONS],
                                    LegioCatalog *const catalogs[LEGIO_N_VERSIONS])
{
  g_autoptr (LegioElement) after =
      legio_element_copy_with_inherited (roots[LEGIO_AFTER], catalogs[LEGIO_AFTER]);
  g_autoptr (GHashTable) former_ids = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (LegioElement) renamed =
      legio_element_copy_with_inherited (roots[LEGIO_BEFORE], catalogs[LEGIO_BEFORE]);
  g_autoptr (LegioWording) old_wording = NULL;
  g_autoptr (LegioWording) new_wording = legio_wording_new (after, catalogs[LEGIO_AFTER]);
  GPtrArray *differences = legio_differences_new ();

  adopt_ids (former_ids, renamed, after);
  old_wording = legio_wording_new (renamed, catalogs[LEGIO_BEFORE]);
  compare_elements (&(Comparer){ differences, { old_wording, new_wording }, former_ids },
                    &(Pair){ renamed, after, _ (legio_element_form (after)->name), "" });
  return differences;
}
