/* SPDX-License-Identifier: MIT */

#include "core/army/fit/collection.h"

#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

/* A shortage names no more rows than this. */
#define MAX_NAMES 4

static const char *
game_of (const LegioRules *rules)
{
  return rules->based_on != NULL ? rules->based_on : rules->id;
}

gboolean
legio_collection_serves (const LegioRoster *collection, const LegioRoster *roster, GError **error)
{
  if (g_str_equal (game_of (collection->rules), game_of (roster->rules)))
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("The collection is for the rule set “%s”, and this roster is for “%s”. Choose "
                  "another collection."),
               collection->rules->id, roster->rules->id);
  return FALSE;
}

static LegioUnit *
without_training (const LegioUnit *unit)
{
  g_autofree LegioChoice *choices = g_new (LegioChoice, unit->n_choices + 1);
  guint n_choices = 0;

  for (guint i = 0; i < unit->n_choices; i++)
    if (unit->choices[i].option == NULL ||
        !legio_rules_has_tag (unit->rules, &unit->choices[i].option->tags, LEGIO_TAG_TRAINING))
      choices[n_choices++] = unit->choices[i];

  if (n_choices == unit->n_choices)
    return legio_unit_ref (unit);
  return legio_unit_new (unit->rules, unit->type_id, choices, n_choices);
}

static void
demand_free (gpointer data)
{
  LegioDemand *demand = data;

  legio_unit_unref (demand->unit);
  g_array_unref (demand->rows);
  g_free (demand);
}

GPtrArray *
legio_collection_match (const LegioRoster *collection, const LegioRoster *roster)
{
  g_autoptr (GHashTable) by_code = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *demands = g_ptr_array_new_with_free_func (demand_free);

  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (roster, i);
      g_autoptr (LegioUnit) unit = without_training (row->unit);
      g_autofree char *code = legio_shorthand_write (unit);
      LegioDemand *demand = g_hash_table_lookup (by_code, code);

      if (demand == NULL)
        {
          demand = g_new0 (LegioDemand, 1);
          demand->unit = g_steal_pointer (&unit);
          demand->rows = g_array_new (FALSE, FALSE, sizeof (guint));
          g_ptr_array_add (demands, demand);
          g_hash_table_insert (by_code, g_steal_pointer (&code), demand);
        }
      g_array_append_val (demand->rows, i);
      demand->needed += row->count;
    }

  LEGIO_FOREACH (const LegioRow, row, collection->rows)
    {
      g_autoptr (LegioUnit) unit = without_training (row->unit);
      g_autofree char *code = legio_shorthand_write (unit);
      LegioDemand *demand = g_hash_table_lookup (by_code, code);

      if (demand != NULL)
        demand->owned += row->count;
    }
  return demands;
}

static void
name_rows (LegioShortage *shortage, const LegioRoster *roster, const GArray *rows)
{
  const char *names[MAX_NAMES + 2] = { NULL };
  guint n_names = 0;

  for (guint i = 0; i < rows->len && n_names <= MAX_NAMES; i++)
    {
      const guint index = g_array_index (rows, guint, i);
      const LegioRow *row = legio_roster_row (roster, index);

      if (row->count == 0 || g_strv_contains (names, legio_row_title (row)))
        continue;
      if (n_names == 0)
        shortage->row = index;
      names[n_names] = n_names < MAX_NAMES ? legio_row_title (row) : "…";
      n_names++;
    }
  shortage->names = g_strjoinv (", ", (char **) names);
}

static LegioShortage *
shortage_new (const LegioRoster *roster, const LegioDemand *demand)
{
  LegioShortage *shortage = g_new0 (LegioShortage, 1);
  const LegioUnitState state = legio_army_unit_state (roster->army, demand->unit);

  shortage->unit = legio_unit_ref (demand->unit);
  shortage->needed = demand->needed;
  shortage->owned = demand->owned;
  shortage->units = demand->needed - demand->owned;
  shortage->figures =
      shortage->units * legio_unit_state_read (&state, LEGIO_TABLE_FIGURES).number / LEGIO_POINT;
  name_rows (shortage, roster, demand->rows);
  return shortage;
}

static void
shortage_free (gpointer data)
{
  LegioShortage *shortage = data;

  legio_unit_unref (shortage->unit);
  g_free (shortage->names);
  g_free (shortage);
}

LegioShortfall *
legio_shortfall_new (const LegioRoster *collection, const LegioRoster *roster)
{
  g_autoptr (GPtrArray) demands = legio_collection_match (collection, roster);
  LegioShortfall *shortfall = g_new0 (LegioShortfall, 1);

  shortfall->shortages = g_ptr_array_new_with_free_func (shortage_free);
  LEGIO_FOREACH (const LegioDemand, demand, demands)
    if (demand->needed > demand->owned)
      {
        LegioShortage *shortage = shortage_new (roster, demand);

        g_ptr_array_add (shortfall->shortages, shortage);
        shortfall->units += shortage->units;
        shortfall->figures += shortage->figures;
      }
  return shortfall;
}

void
legio_shortfall_free (LegioShortfall *shortfall)
{
  g_ptr_array_unref (shortfall->shortages);
  g_free (shortfall);
}

/* Such as "3 units (24 figures)". */
static char *
describe_units_and_figures (guint units, guint figures)
{
  g_autofree char *in_units = g_strdup_printf (ngettext ("%u unit", "%u units", units), units);
  g_autofree char *in_figures =
      g_strdup_printf (ngettext ("%u figure", "%u figures", figures), figures);

  if (figures == 0)
    return g_steal_pointer (&in_units);
  /* Translators: "3 units (24 figures)". */
  return g_strdup_printf (C_ ("units and figures", "%s (%s)"), in_units, in_figures);
}

char *
legio_shortfall_summarize (const LegioShortfall *shortfall)
{
  g_autofree char *amount = describe_units_and_figures (shortfall->units, shortfall->figures);

  if (shortfall->units == 0)
    return g_strdup (_ ("All figures owned"));
  /* Translators: the amount is such as "3 units (24 figures)". */
  return g_strdup_printf (_ ("To paint or buy: %s"), amount);
}

char *
legio_shortage_describe (const LegioShortage *shortage)
{
  g_autofree char *amount = describe_units_and_figures (shortage->units, shortage->figures);
  g_autofree char *kind = legio_unit_describe_without (shortage->unit, LEGIO_TAG_TRAINING);

  /* Translators: "Archers: short of 2 units (16 figures) · Medium Infantry, bow". */
  return g_strdup_printf (_ ("%s: short of %s · %s"), shortage->names, amount, kind);
}
