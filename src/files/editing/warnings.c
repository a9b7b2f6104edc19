/* SPDX-License-Identifier: MIT */

#include "files/editing/warnings.h"

#include "core/army/restriction-warnings.h"
#include "core/rules/table-warnings.h"
#include "core/rules/unit-edit.h"
#include "files/editing/restriction-elements.h"

typedef struct {
  GPtrArray *warnings; /* of LegioElementWarning */
  GHashTable *found;   /* maps a row or modifier to its sentence */
  GHashTable *echoes;
} Gathering;

static void
warning_free (gpointer data)
{
  LegioElementWarning *warning = data;

  g_free (warning->text);
  g_free (warning);
}

/* `entries` were built from `elements`, one for one. */
static void
add_warnings (const Gathering *gathering, const GPtrArray *entries, const GPtrArray *elements)
{
  for (guint i = 0; i < entries->len; i++)
    if (g_hash_table_contains (gathering->found, entries->pdata[i]))
      {
        const LegioElementWarning warning = {
          elements->pdata[i], g_strdup (g_hash_table_lookup (gathering->found, entries->pdata[i])),
          g_hash_table_contains (gathering->echoes, entries->pdata[i])
        };

        g_ptr_array_add (gathering->warnings, g_memdup2 (&warning, sizeof warning));
      }
}

/* Appends the modifiers of the owner's special rules: those for one table, or all for NULL. */
static void
add_special_modifiers (GPtrArray *modifiers, const LegioElement *owner, const LegioTable *table)
{
  LEGIO_FOREACH (const LegioElement, rule, owner->children)
    if (legio_element_is (rule, "special-rule"))
      LEGIO_FOREACH (LegioElement, child, rule->children)
        if (legio_element_is (child, "modifier") &&
            (table == NULL || g_str_equal (legio_element_get (child, "table"), table->id)))
          g_ptr_array_add (modifiers, child);
}

static void
check_rules (Gathering *gathering, const LegioDefinition *definition, const LegioProgress *progress)
{
  g_autoptr (GPtrArray) elements = legio_element_children (definition->root, "table");
  g_autoptr (GPtrArray) types = legio_element_children (definition->root, "type");

  for (guint i = 0; i < elements->len; i++)
    {
      const LegioTable *table = definition->rules->tables->pdata[i];
      g_autoptr (GPtrArray) rows = legio_element_children (elements->pdata[i], "row");
      g_autoptr (GPtrArray) modifiers = legio_element_children (elements->pdata[i], "modifier");

      LEGIO_FOREACH (const LegioElement, type, types)
        add_special_modifiers (modifiers, type, table);
      gathering->found =
          legio_table_find_warnings (definition->rules, table, gathering->echoes, progress);
      add_warnings (gathering, table->rows, rows);
      add_warnings (gathering, table->modifiers, modifiers);
      g_clear_pointer (&gathering->found, g_hash_table_unref);
    }
}

static void
add_special_warnings (const Gathering *gathering, const GPtrArray *modifiers,
                      const LegioElement *owner)
{
  g_autoptr (GPtrArray) elements = g_ptr_array_new ();

  add_special_modifiers (elements, owner, NULL);
  add_warnings (gathering, modifiers, elements);
}

/* Adds to `states` the troops that `owner`, the list or a variant, introduces. */
static void
check_troops (const Gathering *gathering, const LegioArmy *army, const LegioElement *owner,
              GArray *states)
{
  g_autoptr (GPtrArray) elements = legio_element_children (owner, "troop");
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (LegioUnitState));

  LEGIO_FOREACH (const LegioElement, element, elements)
    {
      const LegioTroop *troop = legio_army_find_troop (army, legio_element_get (element, "id"));
      LegioUnitState state;

      if (troop == NULL || !troop->unit->known)
        continue;
      state = legio_army_troop_state (army, troop);
      g_array_append_val (states, state);
      if (troop->modifiers == NULL)
        continue;
      g_array_append_val (g_array_set_size (own, 0), state);
      legio_special_rules_find_warnings (army->list->rules, troop->modifiers, own, gathering->found,
                                         NULL);
      add_special_warnings (gathering, troop->modifiers, element);
    }
}

/* A roster may field any type under the list's special rules, so a plain unit of each is tried. */
static void
check_list (Gathering *gathering, const LegioDefinition *definition, const LegioProgress *progress)
{
  const LegioList *list = definition->list;
  g_autoptr (GPtrArray) variants = legio_element_children (definition->root, "variant");
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_unit_unref);
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (LegioUnitState));

  gathering->found = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint i = 0; i < list->armies->len && !legio_progress_is_cancelled (progress); i++)
    check_troops (gathering, list->armies->pdata[i],
                  i > 0 ? variants->pdata[i - 1] : definition->root, states);
  LEGIO_FOREACH (const LegioType, type, list->rules->types)
    {
      LegioUnit *unit = legio_unit_new_plain (list->rules, type);
      const LegioUnitState state = { unit, list->modifiers };

      g_ptr_array_add (units, unit);
      g_array_append_val (states, state);
    }
  legio_special_rules_find_warnings (list->rules, list->modifiers, states, gathering->found,
                                     progress);
  add_special_warnings (gathering, list->modifiers, definition->root);
  g_clear_pointer (&gathering->found, g_hash_table_unref);
}

static void
check_restrictions (GPtrArray *warnings, const LegioDefinition *definition, LegioProgress *progress)
{
  g_autoptr (GPtrArray) found = legio_list_find_warnings (definition->list, progress);

  LEGIO_FOREACH (const LegioRestrictionWarning, one, found)
    {
      const LegioElementWarning warning = {
        legio_definition_find_source (definition, one->army, one->part), g_strdup (one->text)
      };

      g_ptr_array_add (warnings, g_memdup2 (&warning, sizeof warning));
    }
}

GPtrArray *
legio_definition_list_warnings (const LegioDefinition *definition, LegioProgress *progress)
{
  g_autoptr (GHashTable) echoes = g_hash_table_new (NULL, NULL);
  Gathering gathering = { g_ptr_array_new_with_free_func (warning_free), .echoes = echoes };

  if (definition->list != NULL)
    {
      check_restrictions (gathering.warnings, definition, progress);
      check_list (&gathering, definition, progress);
    }
  else
    check_rules (&gathering, definition, progress);
  return gathering.warnings;
}
