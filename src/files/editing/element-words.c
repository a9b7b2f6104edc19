/* SPDX-License-Identifier: MIT */

#include "files/editing/element-words.h"

#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"
#include "core/rules/unit-edit.h"
#include "files/editing/mentions.h"
#include "files/editing/prices.h"
#include "files/editing/restriction-elements.h"

#include <glib/gi18n.h>

/* The chip's wording for each attribute of a condition. Any other shows the bare names. */
static const struct {
  const char *attribute;
  const char *chip;
} tests[] = {
  /* Translators: each %s here is some troop types, weapons or the like. */
  { "none", N_ ("Not %s") },           { "foe-all", N_ ("Foe: %s") },
  { "foe-any", N_ ("Foe: %s") },       { "foe-none", N_ ("Foe is not: %s") },
  { "counts-as", N_ ("Plays as %s") },
};

static void
add_chip_text (GPtrArray *chips, const LegioField *field, const char *names)
{
  const char *format = "%s";

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    if (g_str_equal (field->attribute, tests[i].attribute))
      format = _ (tests[i].chip);
  g_ptr_array_add (chips, g_strdup_printf (format, names));
}

/* Every chip must hold, so the alternatives of "any" and "none" share one. */
static void
describe_field (GPtrArray *chips, const LegioDefinition *definition, const LegioElement *element,
                const LegioField *field)
{
  g_auto (GStrv) ids = legio_element_get_words (element, field->attribute);
  g_autoptr (GPtrArray) names =
      *ids != NULL ? legio_definition_list_candidates (definition, element, field) : NULL;
  const gboolean shared =
      g_str_has_suffix (field->attribute, "any") || g_str_has_suffix (field->attribute, "none");
  g_autoptr (GString) text = g_string_new (NULL);

  for (char **id = ids; *id != NULL; id++)
    {
      legio_text_add (text, " / ", "%s", legio_candidates_find_label (names, *id));
      if (!shared || id[1] == NULL)
        {
          add_chip_text (chips, field, text->str);
          g_string_truncate (text, 0);
        }
    }
}

GPtrArray *
legio_element_describe_conditions (const LegioDefinition *definition, const LegioElement *element)
{
  GPtrArray *chips = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    if ((field->flags & LEGIO_CONDITION) != 0)
      describe_field (chips, definition, element, field);
  return chips;
}

LegioUnit *
legio_element_make_unit (const LegioDefinition *definition, const LegioElement *element)
{
  const LegioType *type = NULL;

  if (legio_element_is (element, "troop") && definition->is_built)
    return legio_shorthand_read (legio_definition_get_list_rules (definition),
                                 legio_element_get (element, "code"));
  if (legio_element_is (element, "type") && definition->rules != NULL)
    type = legio_vocabulary_find (definition->rules->type_words, legio_element_get (element, "id"));
  return type != NULL ? legio_unit_new_plain (definition->rules, type) : NULL;
}

static char *
describe_troop (const LegioElement *troop, const LegioUnit *unit, const char *cost,
                const char *words)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s · %s", cost, words);
  LEGIO_FOREACH (const LegioElement, child, troop->children)
    {
      const LegioOption *option =
          legio_vocabulary_find (unit->rules->option_words, legio_element_get (child, "option"));

      if (option == NULL)
        continue;
      g_string_append (text, " · ");
      /* Translators: an upgrade of some troops, as in "may take Elite". */
      g_string_append_printf (text, _ ("may take %s"), legio_unit_option_name (unit, option));
    }
  return g_string_free (text, FALSE);
}

char *
legio_unit_state_describe_cost (const LegioUnitState *state)
{
  const LegioValue cost = legio_unit_state_cost (state);

  return cost.kind == LEGIO_VALUE_NUMBER
             ? legio_measure_describe (state->unit->rules->measure, cost.number)
             : g_strdup (_ ("not priced"));
}

LegioUnitState
legio_element_unit_state (const LegioDefinition *definition, const LegioElement *element,
                          const LegioUnit *unit)
{
  const LegioArmy *army;
  const LegioTroop *troop;
  LegioUnitState state;

  if (definition->list == NULL)
    return (LegioUnitState){ unit };

  army = legio_definition_find_army (definition, element->parent);
  troop = legio_army_find_troop (army, legio_element_get (element, "id"));
  state = troop != NULL ? legio_army_troop_state (army, troop) : legio_army_unit_state (army, unit);
  state.unit = unit;
  return state;
}

static char *
describe_unit (const LegioDefinition *definition, const LegioElement *element,
               const LegioUnit *unit)
{
  const LegioUnitState state = legio_element_unit_state (definition, element, unit);
  g_autoptr (GPtrArray) stats = legio_stats_read (&state);
  g_autofree char *line = legio_stats_describe_line (stats);
  g_autofree char *words = legio_unit_describe (unit);
  g_autofree char *cost = legio_unit_state_describe_cost (&state);

  if (legio_element_is (element, "troop"))
    return describe_troop (element, unit, cost, words);
  return g_strjoin (
      " · ", cost, *line != '\0' ? line : _ ("No stats yet: choose a type that it plays as"), NULL);
}

/* Whether it is a weapon that no table mentions, and so has no effect in a fight. */
static gboolean
is_unknown_weapon (const LegioElement *element)
{
  g_autoptr (GPtrArray) users = NULL;

  if (!legio_element_is (element, "option") || *legio_element_get (element, "counts-as") != '\0' ||
      *legio_element_get (element, "tags") != '\0' ||
      !g_str_equal (legio_element_get (element->parent, "choose"), "several"))
    return FALSE;

  users = legio_element_list_mentions (element);
  g_ptr_array_remove (users, legio_element_find_price (element));
  return users->len == 0;
}

static char *
describe_modifiers (const LegioDefinition *definition, const LegioElement *rule)
{
  g_autoptr (GPtrArray) modifiers = legio_element_children (rule, "modifier");
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioElement, modifier, modifiers)
    {
      g_autoptr (GPtrArray) tables = legio_definition_list_candidates (
          definition, modifier, legio_form_find_field (legio_element_form (modifier), "table"));
      LegioPoints amount = 0;

      legio_points_parse (legio_element_get (modifier, "value"), &amount);
      legio_text_add (text, " · ", "%s %s",
                      legio_candidates_find_label (tables, legio_element_get (modifier, "table")),
                      legio_element_has_word (modifier, "effect", "halve")
                          ? "½"
                          : legio_points_signed (amount));
    }
  return g_string_free (text, FALSE);
}

gboolean
legio_element_is_restriction (const LegioElement *element)
{
  return legio_element_is (legio_element_root (element), "list") &&
         (legio_element_is (element, "quota") || legio_element_is (element, "ally"));
}

char *
legio_element_describe (const LegioDefinition *definition, const LegioElement *element,
                        const LegioUnit *unit)
{
  if (unit != NULL)
    return unit->fault == NULL ? describe_unit (definition, element, unit) : NULL;
  if (legio_element_is (element, "special-rule"))
    return describe_modifiers (definition, element);
  if (legio_element_is_restriction (element))
    return legio_restriction_element_describe (definition, element);
  if (is_unknown_weapon (element))
    return g_strdup (_ ("No table knows it yet: choose one that it plays as"));
  return g_strdup (legio_element_get (element, LEGIO_TEXT));
}
