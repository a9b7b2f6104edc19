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

static void
add_to_count (LegioPartialCount *count, guint64 number, gboolean incomplete)
{
  const guint64 sum = count->known + number;

  count->known = MIN (sum, G_MAXUINT);
  count->incomplete |= incomplete || sum > G_MAXUINT;
}

static LegioPartialCount
count_in_units (const LegioUnitState *state, LegioArmyNeed table, guint units)
{
  const LegioValue each = legio_unit_state_read (state, table);
  LegioPartialCount count = { 0 };

  add_to_count (&count, (guint64) units * (MAX (each.number, 0) / LEGIO_POINT),
                each.kind != LEGIO_VALUE_NUMBER || each.number % LEGIO_POINT != 0);
  return count;
}

static LegioShortage *
shortage_new (const LegioRoster *roster, const LegioDemand *demand)
{
  LegioShortage *shortage = g_new0 (LegioShortage, 1);
  const LegioRow *first = legio_roster_row (roster, g_array_index (demand->rows, guint, 0));
  LegioUnitState state = legio_roster_unit_state (roster, first);
  const gboolean has_bases = legio_rules_table (roster->rules, LEGIO_TABLE_BASES) != NULL;

  state.unit = demand->unit;
  shortage->unit = legio_unit_ref (demand->unit);
  shortage->needed = demand->needed;
  shortage->owned = demand->owned;
  shortage->units = demand->needed - demand->owned;
  shortage->figures = count_in_units (&state, LEGIO_TABLE_FIGURES, shortage->units);
  shortage->bases =
      count_in_units (&state, has_bases ? LEGIO_TABLE_BASES : LEGIO_TABLE_STANDS, shortage->units);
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

static void
raise_count (LegioPartialCount *count, LegioPartialCount other)
{
  count->known = MAX (count->known, other.known);
  count->incomplete |= other.incomplete;
}

/* Takes `other`, which is of the same kind. The names are those of the roster that needs most. */
static void
raise_shortage (LegioShortage *shortage, LegioShortage *other)
{
  raise_count (&shortage->figures, other->figures);
  raise_count (&shortage->bases, other->bases);
  if (other->units > shortage->units)
    {
      shortage->needed = other->needed;
      shortage->units = other->units;
      legio_set_text (&shortage->names, other->names);
    }
  shortage_free (other);
}

static void
add_up (LegioShortfall *shortfall)
{
  *shortfall = (LegioShortfall){ shortfall->shortages };
  LEGIO_FOREACH (const LegioShortage, shortage, shortfall->shortages)
    {
      shortfall->units += shortage->units;
      add_to_count (&shortfall->figures, shortage->figures.known, shortage->figures.incomplete);
      add_to_count (&shortfall->bases, shortage->bases.known, shortage->bases.incomplete);
    }
}

void
legio_shortfall_cover (LegioShortfall *shortfall, const LegioRoster *collection,
                       const LegioRoster *roster)
{
  g_autoptr (GPtrArray) demands = legio_collection_match (collection, roster);
  g_autoptr (GHashTable) by_code = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  LEGIO_FOREACH (LegioShortage, shortage, shortfall->shortages)
    g_hash_table_insert (by_code, legio_shorthand_write (shortage->unit), shortage);
  LEGIO_FOREACH (const LegioDemand, demand, demands)
    if (demand->needed > demand->owned)
      {
        g_autofree char *code = legio_shorthand_write (demand->unit);
        LegioShortage *known = g_hash_table_lookup (by_code, code);

        if (known != NULL)
          raise_shortage (known, shortage_new (roster, demand));
        else
          g_ptr_array_add (shortfall->shortages, shortage_new (roster, demand));
      }
  add_up (shortfall);
}

LegioShortfall *
legio_shortfall_new_empty (void)
{
  LegioShortfall *shortfall = g_new0 (LegioShortfall, 1);

  shortfall->shortages = g_ptr_array_new_with_free_func (shortage_free);
  return shortfall;
}

LegioShortfall *
legio_shortfall_new (const LegioRoster *collection, const LegioRoster *roster)
{
  LegioShortfall *shortfall = legio_shortfall_new_empty ();

  legio_shortfall_cover (shortfall, collection, roster);
  return shortfall;
}

void
legio_shortfall_free (LegioShortfall *shortfall)
{
  g_ptr_array_unref (shortfall->shortages);
  g_free (shortfall);
}

char *
legio_partial_count_print (LegioPartialCount count)
{
  if (count.incomplete && count.known == 0)
    return g_strdup ("?");
  return g_strdup_printf ("%u%s", count.known, count.incomplete ? " + ?" : "");
}

static char *
describe_figures (LegioPartialCount count)
{
  const guint n = count.known;

  if (!count.incomplete)
    return g_strdup_printf (ngettext ("%u figure", "%u figures", n), n);
  return n == 0 ? g_strdup (_ ("figures not known"))
                : g_strdup_printf (ngettext ("at least %u figure", "at least %u figures", n), n);
}

static char *
describe_bases (LegioPartialCount count)
{
  const guint n = count.known;

  if (!count.incomplete)
    return g_strdup_printf (ngettext ("%u base", "%u bases", n), n);
  return n == 0 ? g_strdup (_ ("bases not known"))
                : g_strdup_printf (ngettext ("at least %u base", "at least %u bases", n), n);
}

/* Such as "3 units (24 figures, 6 bases)". `bases` may be NULL. */
static char *
describe_amount (guint units, LegioPartialCount figures, const LegioPartialCount *bases)
{
  g_autofree char *in_units = g_strdup_printf (ngettext ("%u unit", "%u units", units), units);
  g_autofree char *in_figures = describe_figures (figures);
  g_autofree char *in_bases = bases != NULL ? describe_bases (*bases) : NULL;
  g_autofree char *parts = g_strjoin (", ", in_figures, in_bases, NULL);

  /* Translators: "3 units (24 figures)". */
  return g_strdup_printf (C_ ("units and figures", "%s (%s)"), in_units, parts);
}

static char *
summarize (const LegioShortfall *shortfall, const LegioPartialCount *bases)
{
  g_autofree char *amount = describe_amount (shortfall->units, shortfall->figures, bases);

  if (shortfall->units == 0)
    return g_strdup (_ ("All figures owned"));
  /* Translators: the amount is such as "3 units (24 figures)". */
  return g_strdup_printf (_ ("To paint or buy: %s"), amount);
}

char *
legio_shortfall_summarize (const LegioShortfall *shortfall)
{
  return summarize (shortfall, NULL);
}

char *
legio_shortfall_summarize_with_bases (const LegioShortfall *shortfall)
{
  return summarize (shortfall, &shortfall->bases);
}

static char *
describe_shortage (const LegioShortage *shortage, const LegioPartialCount *bases)
{
  g_autofree char *amount = describe_amount (shortage->units, shortage->figures, bases);
  g_autofree char *kind = legio_unit_describe_without (shortage->unit, LEGIO_TAG_TRAINING);

  /* Translators: "Archers: short of 2 units (16 figures) · Medium Infantry, bow". */
  return g_strdup_printf (_ ("%s: short of %s · %s"), shortage->names, amount, kind);
}

char *
legio_shortage_describe (const LegioShortage *shortage)
{
  return describe_shortage (shortage, NULL);
}

char *
legio_shortage_describe_with_bases (const LegioShortage *shortage)
{
  return describe_shortage (shortage, &shortage->bases);
}

char *
legio_shortage_describe_amount (const LegioShortage *shortage)
{
  return describe_amount (shortage->units, shortage->figures, &shortage->bases);
}
