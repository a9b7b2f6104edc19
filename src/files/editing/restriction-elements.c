/* SPDX-License-Identifier: MIT */

#include "files/editing/restriction-elements.h"

#include "core/army/restriction-text.h"
#include "core/rules/shorthand.h"
#include "files/editing/candidates.h"

#include <glib/gi18n.h>

static gboolean
is_taken (const LegioElement *element, const char *attribute, const char *id)
{
  LEGIO_FOREACH (const LegioElement, other, element->parent->children)
    if (other->element_name == element->element_name &&
        g_str_equal (legio_element_get (other, attribute), id))
      return TRUE;
  return FALSE;
}

static gboolean
would_upgrade (const LegioRules *rules, const LegioElement *troop, const char *id)
{
  g_autoptr (LegioUnit) plain = legio_shorthand_read (rules, legio_element_get (troop, "code"));
  const LegioUpgrade upgrade = { legio_vocabulary_find (rules->option_words, id) };
  g_autoptr (LegioUnit) unit =
      upgrade.option != NULL ? legio_troop_upgrade_unit (&(LegioTroop){ .unit = plain }, &upgrade)
                             : NULL;

  return unit != NULL && unit->fault == NULL && !legio_unit_equal (unit, plain);
}

char *
legio_restriction_propose_value (const LegioDefinition *definition, const LegioElement *element,
                                 const LegioField *field)
{
  const gboolean is_upgrade = legio_element_is (element, "choice");
  g_autoptr (GPtrArray) candidates = NULL;
  const char *untaken = NULL;

  if (!is_upgrade && !legio_element_is (element, "ally"))
    return NULL;

  candidates = legio_definition_list_candidates (definition, element, field);
  LEGIO_FOREACH (const LegioCandidate, candidate, candidates)
    if (!is_taken (element, field->attribute, candidate->id))
      {
        if (!is_upgrade || would_upgrade (legio_definition_get_list_rules (definition),
                                          element->parent, candidate->id))
          return g_strdup (candidate->id);
        untaken = untaken != NULL ? untaken : candidate->id;
      }
  return g_strdup (untaken);
}

/* What was read from an element within a list or variant, or NULL. */
static gconstpointer
find_part (const LegioDefinition *definition, const LegioElement *element)
{
  const LegioArmy *army = legio_definition_find_army (definition, element->parent);
  const guint inherited = army != army->list->base ? army->list->base->quotas->len : 0;
  g_autofree char *list = g_strstrip (g_strdup (legio_element_get (element, "list")));

  if (legio_element_is (element, "quota"))
    return army->quotas->pdata[inherited + legio_element_rank (element)];
  if (legio_element_is (element, "ally"))
    return legio_army_find_ally (army, list);
  if (legio_element_is (element, "troop"))
    return legio_army_find_troop (army, legio_element_get (element, "id"));
  return NULL;
}

char *
legio_restriction_element_describe (const LegioDefinition *definition, const LegioElement *element)
{
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (GPtrArray) restrictions = NULL;
  GString *text = g_string_new (NULL);
  gconstpointer part;

  if (definition->list == NULL)
    return g_string_free (text, FALSE);

  part = find_part (definition, element);
  roster = legio_roster_new (definition->rules);
  legio_roster_set_army (roster, legio_definition_find_army (definition, element->parent));
  restrictions = legio_roster_list_restrictions (roster, roster->limit);
  LEGIO_FOREACH (const LegioRestriction, restriction, restrictions)
    if (restriction->quota == part || restriction->ally == part)
      {
        g_autofree char *subject = legio_restriction_describe_subject (restriction);
        g_autofree char *bounds = legio_restriction_describe_bounds (restriction);

        if (text->len == 0)
          g_string_printf (text, _ ("%s: %s"), subject, bounds);
        else
          g_string_append_printf (text, " · %s", bounds);
      }
  return g_string_free (text, FALSE);
}

static const LegioElement *
find_source_within (const LegioDefinition *definition, const LegioElement *army, gconstpointer part)
{
  LEGIO_FOREACH (const LegioElement, child, army->children)
    {
      gconstpointer found = find_part (definition, child);
      const LegioTroop *troop = legio_element_is (child, "troop") ? found : NULL;

      /* An upgrade is shown only in its troop's form, so the troop's row answers for it. */
      if (found == part || (troop != NULL && g_ptr_array_find (troop->upgrades, part, NULL)))
        return child;
    }
  return NULL;
}

const LegioElement *
legio_definition_find_source (const LegioDefinition *definition, const LegioArmy *army,
                              gconstpointer part)
{
  g_autoptr (GPtrArray) variants = legio_element_children (definition->root, "variant");
  const LegioElement *own = definition->root;
  const LegioElement *found;
  guint place;

  if (g_ptr_array_find (definition->list->armies, army, &place) && place > 0)
    own = variants->pdata[place - 1];
  if (part == NULL)
    return own;

  found = find_source_within (definition, own, part);
  if (found == NULL)
    found = find_source_within (definition, definition->root, part);
  return found != NULL ? found : own;
}
