/* SPDX-License-Identifier: MIT */

#include "files/editing/candidates.h"

#include "core/base/vocabulary.h"
#include "core/rules/rules.h"

#include <glib/gi18n.h>

static void
candidate_free (gpointer data)
{
  LegioCandidate *candidate = data;

  g_free (candidate->id);
  g_free (candidate->label);
  g_free (candidate->heading);
  g_free (candidate);
}

GPtrArray *
legio_candidates_new (void)
{
  return g_ptr_array_new_with_free_func (candidate_free);
}

void
legio_candidates_add (GPtrArray *candidates, const char *id, const char *label, const char *heading)
{
  const LegioCandidate candidate = { g_strdup (id), legio_word_capitalize (label),
                                     g_strdup (heading) };

  g_ptr_array_add (candidates, g_memdup2 (&candidate, sizeof candidate));
}

static void
add_element (GPtrArray *candidates, const LegioElement *element, const char *heading)
{
  legio_candidates_add (candidates, legio_element_get (element, "id"),
                        legio_element_title (element), heading);
}

/* `parent` may be NULL. */
static void
add_children (GPtrArray *candidates, const LegioElement *parent, const char *element_name,
              const char *heading)
{
  if (parent != NULL)
    LEGIO_FOREACH (const LegioElement, child, parent->children)
      if (legio_element_is (child, element_name))
        add_element (candidates, child, heading);
}

static gboolean
is_situation (const LegioElement *class)
{
  return g_strv_contains ((const char *[]){ "true", "1", NULL },
                          legio_element_get (class, "situation"));
}

static void
add_classes (GPtrArray *candidates, const LegioElement *rules, gboolean situations)
{
  LEGIO_FOREACH (const LegioElement, child, rules->children)
    if (legio_element_is (child, "tag") && is_situation (child) == situations)
      add_element (candidates, child, situations ? _ ("Situations") : _ ("Classes"));
}

static void
add_options (GPtrArray *candidates, const LegioElement *rules)
{
  LEGIO_FOREACH (const LegioElement, child, rules->children)
    if (legio_element_is (child, "group"))
      add_children (candidates, child, "option", legio_element_title (child));
}

/* What can follow "primary:" or "using:": the options of a ranked group, and their classes. */
static GPtrArray *
list_ranked (const LegioElement *rules)
{
  g_autoptr (GPtrArray) classes = legio_candidates_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) elements = legio_element_flatten (rules);
  GPtrArray *ranked = legio_candidates_new ();

  add_classes (classes, rules, FALSE);
  LEGIO_FOREACH (const LegioElement, element, elements)
    if (legio_element_is (element, "option") && legio_element_form (element) != NULL &&
        g_str_equal (legio_element_get (element->parent, "choose"), "several"))
      {
        g_auto (GStrv) ids = legio_element_get_words (element, "tags");

        add_element (ranked, element, "");
        for (char **id = ids; *id != NULL; id++)
          if (g_hash_table_add (seen, g_strdup (*id)))
            legio_candidates_add (ranked, *id, legio_candidates_find_label (classes, *id), "");
      }
  return ranked;
}

static void
add_derived (GPtrArray *candidates, const LegioElement *rules, gboolean primary)
{
  g_autoptr (GPtrArray) ranked = list_ranked (rules);

  LEGIO_FOREACH (const LegioCandidate, candidate, ranked)
    {
      g_autofree char *id =
          legio_use_spell (primary ? LEGIO_USE_PRIMARY : LEGIO_USE_IN_HAND, candidate->id);
      g_autofree char *label =
          g_strdup_printf (primary ? _ ("%s (primary)") : _ ("%s (in use)"), candidate->label);

      legio_candidates_add (candidates, id, label,
                            primary ? _ ("Primary Weapon") : _ ("Weapon in Use"));
    }
}

GPtrArray *
legio_candidates_list (const LegioElement *rules, const LegioElement *element, LegioIdKind kind)
{
  const gboolean tags = kind == LEGIO_IDS_TAGS;
  GPtrArray *candidates = legio_candidates_new ();

  if (tags || kind == LEGIO_IDS_TYPES)
    add_children (candidates, rules, "type", _ ("Troop Types"));
  if (tags || kind == LEGIO_IDS_CLASSES)
    add_classes (candidates, rules, FALSE);
  if (kind == LEGIO_IDS_CLASSES)
    LEGIO_FOREACH (const LegioElement, type, rules->children)
      if (legio_element_is (type, "type") &&
          legio_element_has_word (element, "tags", legio_element_get (type, "id")))
        add_element (candidates, type, _ ("Troop Types"));
  if (kind == LEGIO_IDS_OPTIONS && legio_element_is (element->parent, "group"))
    add_children (candidates, element->parent, "option", "");
  else if (tags || kind == LEGIO_IDS_OPTIONS)
    add_options (candidates, rules);
  if (tags || kind == LEGIO_IDS_GROUPS)
    add_children (candidates, rules, "group", _ ("Any Option of a Group"));
  if (tags)
    {
      add_derived (candidates, rules, TRUE);
      add_derived (candidates, rules, FALSE);
    }
  if (tags || kind == LEGIO_IDS_SITUATIONS)
    add_classes (candidates, rules, TRUE);
  if (kind == LEGIO_IDS_TABLES)
    add_children (candidates, rules, "table", "");
  if (kind == LEGIO_IDS_TERRAIN)
    add_children (candidates, legio_element_child (rules, "terrain"), "kind", "");
  return candidates;
}

static void
add_troops (GPtrArray *candidates, GHashTable *seen, const LegioElement *army)
{
  LEGIO_FOREACH (const LegioElement, troop, army->children)
    if (legio_element_is (troop, "troop") &&
        g_hash_table_add (seen, (gpointer) legio_element_get (troop, "id")))
      legio_candidates_add (candidates, legio_element_get (troop, "id"),
                            legio_element_title (troop), legio_element_title (army));
}

GPtrArray *
legio_candidates_list_troops (const LegioElement *quota)
{
  const LegioElement *list = legio_element_root (quota);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *candidates = legio_candidates_new ();

  add_troops (candidates, seen, quota->parent);
  add_troops (candidates, seen, list);
  LEGIO_FOREACH (const LegioElement, variant, list->children)
    if (quota->parent == list && legio_element_is (variant, "variant"))
      add_troops (candidates, seen, variant);
  return candidates;
}

const char *
legio_candidates_find_label (const GPtrArray *candidates, const char *id)
{
  LEGIO_FOREACH (const LegioCandidate, candidate, candidates)
    if (g_str_equal (candidate->id, id))
      return candidate->label;
  return id;
}
