/* SPDX-License-Identifier: MIT */

#include "files/editing/impact.h"

#include "core/army/roster.h"
#include "core/rules/shorthand.h"
#include "print/sheet/roster-summary.h"

#include <glib/gi18n.h>

static void
change_free (gpointer data)
{
  LegioPriceChange *change = data;

  g_free (change->name);
  g_free (change->detail);
  g_free (change);
}

static void
add_change (GPtrArray *changes, const char *name, const char *detail, LegioPoints before,
            LegioPoints after)
{
  LEGIO_FOREACH (const LegioPriceChange, known, changes)
    if (*detail != '\0' && g_str_equal (known->detail, detail))
      return;

  if (before != after)
    g_ptr_array_add (changes, g_memdup2 (&(LegioPriceChange){ g_strdup (name), g_strdup (detail),
                                                              before, after },
                                         sizeof (LegioPriceChange)));
}

static LegioPoints
cost_of (const LegioTroop *troop)
{
  const LegioUnitState state = legio_army_troop_state (troop->army, troop);

  return legio_unit_state_cost (&state).number;
}

static LegioPoints
points_of (const LegioArmy *army)
{
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);

  return legio_roster_points (roster);
}

/* `before` is the same army as it was, or NULL. */
static void
compare_armies (LegioImpact *impact, const LegioArmy *army, const LegioArmy *before)
{
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    {
      const LegioTroop *former = before != NULL ? legio_army_find_troop (before, troop->id) : NULL;
      g_autofree char *code = legio_shorthand_write (troop->unit);

      if (troop->unit->fault != NULL && troop->army == army)
        g_ptr_array_add (
            impact->breakages,
            /* Translators: an army, some of its troops, and what is wrong with them. */
            g_strdup_printf (_ ("%s, %s: %s"), army->name, troop->name,
                             troop->unit->known ? troop->unit->fault
                                                : _ ("These rules lack their type or an option.")));
      else if (troop->unit->fault == NULL && former != NULL)
        add_change (impact->units, troop->name, code, cost_of (former), cost_of (troop));
    }

  if (before != NULL && !army->core)
    add_change (impact->armies, army->name, "", points_of (before), points_of (army));
}

/* Those under the built-in rules come first, then those under these rules as last saved. */
GPtrArray *
legio_impact_list_former_armies (const LegioDefinition *definition)
{
  const char *const ids[] = { definition->rules->based_on, definition->rules->id };
  GPtrArray *armies = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    if (ids[i] != NULL)
      {
        const GPtrArray *lists = legio_catalog_get_lists (
            definition->catalog, legio_catalog_resolve_rules (definition->catalog, ids[i]));

        LEGIO_FOREACH (const LegioList, list, lists)
          g_ptr_array_extend (armies, list->armies, NULL, NULL);
      }
  return armies;
}

static const LegioArmy *
find_former (const GPtrArray *former_armies, const LegioArmy *army)
{
  LEGIO_FOREACH (const LegioArmy, former, former_armies)
    if (g_str_equal (former->id, army->id))
      return former;
  return NULL;
}

LegioImpact *
legio_impact_compute (const LegioDefinition *definition, const GPtrArray *former_armies,
                      LegioProgress *progress)
{
  g_autoptr (LegioImpact) impact = g_new (LegioImpact, 1);
  g_autoptr (GPtrArray) lists = NULL;

  impact->units = g_ptr_array_new_with_free_func (change_free);
  impact->armies = g_ptr_array_new_with_free_func (change_free);
  impact->breakages = g_ptr_array_new_with_free_func (g_free);
  impact->warnings = legio_errors_new ();
  for (LegioPurpose purpose = 0; purpose < LEGIO_N_PURPOSES; purpose++)
    legio_rules_add_warnings (definition->rules, purpose, impact->warnings);
  lists = legio_catalog_try_lists (definition->catalog, definition->rules, impact->breakages);

  for (guint i = 0; i < lists->len; i++)
    {
      const LegioList *list = lists->pdata[i];

      legio_progress_report (progress, (double) i / lists->len);
      LEGIO_FOREACH (const LegioArmy, army, list->armies)
        {
          if (legio_progress_is_cancelled (progress))
            return NULL;
          compare_armies (impact, army, find_former (former_armies, army));
        }
    }
  return g_steal_pointer (&impact);
}

LegioImpact *
legio_impact_new (const LegioDefinition *definition)
{
  g_autoptr (GPtrArray) former_armies = legio_impact_list_former_armies (definition);

  return legio_impact_compute (definition, former_armies, NULL);
}

void
legio_impact_free (LegioImpact *impact)
{
  g_ptr_array_unref (impact->units);
  g_ptr_array_unref (impact->armies);
  g_ptr_array_unref (impact->breakages);
  g_ptr_array_unref (impact->warnings);
  g_free (impact);
}

GPtrArray *
legio_impact_list_new_breakages (const LegioDefinition *definition, const LegioDefinition *trial,
                                 LegioProgress *progress)
{
  g_autoptr (GPtrArray) breakages = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) no_armies = g_ptr_array_new ();
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (LegioImpact) before = NULL;
  g_autoptr (LegioImpact) after = NULL;

  if (trial->fault != NULL)
    {
      g_ptr_array_add (
          breakages, g_strdup_printf ("%s: %s", legio_element_title (trial->faulty), trial->fault));
      return g_steal_pointer (&breakages);
    }

  before = legio_impact_compute (definition, no_armies, progress);
  after = before != NULL ? legio_impact_compute (trial, no_armies, progress) : NULL;
  if (after == NULL)
    return NULL;

  LEGIO_FOREACH (char, breakage, before->breakages)
    g_hash_table_add (known, breakage);
  LEGIO_FOREACH (const char, breakage, after->breakages)
    if (!g_hash_table_contains (known, breakage))
      g_ptr_array_add (breakages, g_strdup (breakage));
  return g_steal_pointer (&breakages);
}

GPtrArray *
legio_impact_list_dependants (const LegioDefinition *definition)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const LegioRules *saved;
  const LegioRules *base;

  if (!legio_element_is (definition->root, "rules"))
    return names;

  saved =
      legio_catalog_resolve_rules (definition->catalog, legio_element_get (definition->root, "id"));
  base = saved->based_on != NULL
             ? legio_catalog_resolve_rules (definition->catalog, saved->based_on)
             : NULL;
  LEGIO_FOREACH (const LegioList, list, legio_catalog_get_lists (definition->catalog, saved))
    if (base == NULL || legio_catalog_find_army (definition->catalog, base, list->base->id) == NULL)
      g_ptr_array_add (names, g_strdup (list->base->name));
  return names;
}

char *
legio_price_change_describe (const LegioPriceChange *change)
{
  return g_strdup_printf ("%s → %s (%s)", legio_points_local (change->before),
                          legio_points_local (change->after),
                          legio_points_signed (change->after - change->before));
}

static void
append_changes (GString *text, const char *heading, const GPtrArray *changes)
{
  if (changes->len > 0)
    g_string_append_printf (text, "\n%s\n", heading);
  LEGIO_FOREACH (const LegioPriceChange, change, changes)
    {
      g_autofree char *prices = legio_price_change_describe (change);

      g_string_append_printf (text, "  %s%s%s: %s\n", change->name,
                              *change->detail != '\0' ? ", " : "", change->detail, prices);
    }
}

char *
legio_impact_to_text (const LegioDefinition *definition)
{
  g_autoptr (LegioImpact) impact = legio_impact_new (definition);
  g_autofree char *name = legio_rules_describe (definition->rules);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n", name);
  if (definition->rules->notes != NULL)
    g_string_append_printf (text, "%s\n", definition->rules->notes);
  append_changes (text, _ ("Units that change in price"), impact->units);
  append_changes (text, _ ("Armies that change in price"), impact->armies);
  LEGIO_FOREACH (const char, breakage, impact->breakages)
    g_string_append_printf (text, "\n%s\n", breakage);
  return g_string_free (text, FALSE);
}
