/* SPDX-License-Identifier: MIT */

#include "core/army/roster.h"

#include <glib/gi18n.h>

static guint
next_key (void)
{
  static int last;

  return g_atomic_int_add (&last, 1) + 1;
}

static void
row_clear (gpointer data)
{
  LegioRow *row = data;

  legio_unit_unref (row->unit);
  g_free (row->name);
  g_free (row->notes);
  g_free (row->entry);
  g_free (row->ally);
}

static void
row_unref (gpointer row)
{
  g_atomic_rc_box_release_full (row, row_clear);
}

static LegioRow *
row_copy (const LegioRow *row)
{
  LegioRow *copy = g_atomic_rc_box_dup (sizeof *row, (LegioRow *) row);

  copy->unit = legio_unit_ref (row->unit);
  copy->name = g_strdup (row->name);
  copy->notes = g_strdup (row->notes);
  copy->entry = g_strdup (row->entry);
  copy->ally = g_strdup (row->ally);
  return copy;
}

const char *
legio_row_title (const LegioRow *row)
{
  if (*row->name != '\0')
    return row->name;
  return row->unit->type != NULL ? row->unit->type->name : row->unit->type_id;
}

void
legio_row_set_unit (LegioRow *row, const LegioUnit *unit)
{
  g_autoptr (LegioUnit) before = row->unit;

  row->unit = legio_unit_ref (unit);
  if (!legio_unit_equal (before, unit))
    row->saved_cost = LEGIO_NO_SAVED_COST;
}

LegioRoster *
legio_roster_new (const LegioRules *rules)
{
  LegioRoster *roster = g_atomic_rc_box_new0 (LegioRoster);

  roster->rules = rules;
  roster->name = g_strdup ("");
  roster->notes = g_strdup ("");
  roster->limit = rules->limit;
  roster->rows = g_ptr_array_new_with_free_func (row_unref);
  return roster;
}

LegioRoster *
legio_roster_new_from_army (const LegioArmy *army)
{
  LegioRoster *roster = legio_roster_new (army->list->rules);

  roster->army = army;
  roster->list_id = g_strdup (army->id);
  legio_set_text (&roster->name, army->name);

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    if (troop->count > 0)
      legio_roster_append_troop (roster, troop)->count = troop->count;
  return roster;
}

LegioRoster *
legio_roster_copy (const LegioRoster *roster)
{
  LegioRoster *copy = g_atomic_rc_box_dup (sizeof *roster, (LegioRoster *) roster);

  copy->list_id = g_strdup (roster->list_id);
  copy->name = g_strdup (roster->name);
  copy->notes = g_strdup (roster->notes);
  copy->rows = g_ptr_array_new_full (roster->rows->len, row_unref);
  LEGIO_FOREACH (LegioRow, row, roster->rows)
    g_ptr_array_add (copy->rows, g_atomic_rc_box_acquire (row));
  return copy;
}

LegioRoster *
legio_roster_ref (const LegioRoster *roster)
{
  return g_atomic_rc_box_acquire ((LegioRoster *) roster);
}

static void
roster_clear (gpointer data)
{
  LegioRoster *roster = data;

  g_ptr_array_unref (roster->rows);
  g_free (roster->list_id);
  g_free (roster->name);
  g_free (roster->notes);
}

void
legio_roster_unref (LegioRoster *roster)
{
  g_atomic_rc_box_release_full (roster, roster_clear);
}

void
legio_roster_set_army (LegioRoster *roster, const LegioArmy *army)
{
  roster->army = army;
  legio_set_text (&roster->list_id, army != NULL ? army->id : NULL);
  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (roster, i);

      if ((row->entry != NULL || row->ally != NULL) &&
          legio_army_find_ally (army, row->ally) == NULL)
        {
          LegioRow *edited = legio_roster_edit_row (roster, i);

          g_clear_pointer (&edited->entry, g_free);
          g_clear_pointer (&edited->ally, g_free);
        }
    }
}

LegioRow *
legio_roster_append (LegioRoster *roster, const LegioUnit *unit)
{
  LegioRow *row = g_atomic_rc_box_new0 (LegioRow);

  row->key = next_key ();
  row->count = 1;
  row->unit = legio_unit_ref (unit);
  row->name = g_strdup ("");
  row->notes = g_strdup ("");
  row->saved_cost = LEGIO_NO_SAVED_COST;
  g_ptr_array_add (roster->rows, row);
  return row;
}

LegioRow *
legio_roster_append_troop (LegioRoster *roster, const LegioTroop *troop)
{
  LegioRow *row = legio_roster_append (roster, troop->unit);

  legio_set_text (&row->name, troop->name);
  legio_set_text (&row->entry, troop->id);
  return row;
}

LegioRow *
legio_roster_append_allied_troop (LegioRoster *roster, const LegioAlly *ally,
                                  const LegioTroop *troop)
{
  LegioRow *row = legio_roster_append_troop (roster, troop);

  legio_set_text (&row->ally, ally != NULL ? ally->id : NULL);
  return row;
}

LegioRow *
legio_roster_edit_row (LegioRoster *roster, guint index)
{
  LegioRow *copy = row_copy (roster->rows->pdata[index]);

  row_unref (roster->rows->pdata[index]);
  roster->rows->pdata[index] = copy;
  return copy;
}

LegioRow *
legio_roster_duplicate_row (LegioRoster *roster, guint index)
{
  LegioRow *copy = row_copy (roster->rows->pdata[index]);

  copy->key = next_key ();
  g_ptr_array_insert (roster->rows, (int) index + 1, copy);
  return copy;
}

void
legio_roster_move_row (LegioRoster *roster, guint from, guint to)
{
  g_ptr_array_insert (roster->rows, (int) to, g_ptr_array_steal_index (roster->rows, from));
}

void
legio_roster_remove_row (LegioRoster *roster, guint index)
{
  g_ptr_array_remove_index (roster->rows, index);
}

void
legio_roster_forget_saved_costs (LegioRoster *roster)
{
  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (roster, i);
      const LegioValue cost = legio_roster_cost (roster, row);

      /* A unit with no price today keeps the one that it had, for when its rules come back. */
      if (cost.kind == LEGIO_VALUE_NUMBER && row->saved_cost != LEGIO_NO_SAVED_COST &&
          row->saved_cost != cost.number)
        legio_roster_edit_row (roster, i)->saved_cost = LEGIO_NO_SAVED_COST;
    }
}

const char *
legio_roster_title (const LegioRoster *roster)
{
  return *roster->name != '\0' ? roster->name : _ ("Untitled Roster");
}

const LegioRow *
legio_roster_row (const LegioRoster *roster, guint index)
{
  return g_ptr_array_index (roster->rows, index);
}

gboolean
legio_roster_find_key (const LegioRoster *roster, guint key, guint *index)
{
  for (*index = 0; *index < roster->rows->len; ++*index)
    if (legio_roster_row (roster, *index)->key == key)
      return TRUE;
  return FALSE;
}

const LegioArmy *
legio_roster_find_row_army (const LegioRoster *roster, const LegioRow *row)
{
  const LegioAlly *ally;

  if (row->ally == NULL)
    return roster->army;

  ally = legio_army_find_ally (roster->army, row->ally);
  return ally != NULL ? ally->army : NULL;
}

GPtrArray *
legio_roster_list_allies (const LegioRoster *roster)
{
  GPtrArray *allies = g_ptr_array_new ();

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (row->ally != NULL && row->count > 0)
      {
        const LegioAlly *ally = legio_army_find_ally (roster->army, row->ally);

        if (ally != NULL && !g_ptr_array_find (allies, ally, NULL))
          g_ptr_array_add (allies, (gpointer) ally);
      }
  return allies;
}

static gboolean
may_have_troop_rules (const LegioList *list)
{
  LEGIO_FOREACH (const LegioList, open, list->open_lists)
    if (open->has_troop_rules)
      return TRUE;
  return list->has_troop_rules;
}

const LegioTroop *
legio_roster_find_special_troop (const LegioRoster *roster, const LegioRow *row)
{
  const LegioArmy *army = legio_roster_find_row_army (roster, row);
  const LegioTroop *troop;

  if (army == NULL || !may_have_troop_rules (army->list))
    return NULL;

  troop = legio_roster_find_troop (roster, row);
  if (troop == NULL)
    troop = legio_army_match_name (army, row->name, row->unit);
  return troop != NULL && troop->special_rules != NULL && troop->unit->type == row->unit->type
             ? troop
             : NULL;
}

LegioUnitState
legio_roster_unit_state (const LegioRoster *roster, const LegioRow *row)
{
  const LegioArmy *army = legio_roster_find_row_army (roster, row);
  const LegioTroop *troop = legio_roster_find_special_troop (roster, row);

  return (LegioUnitState){ row->unit, army != NULL ? army->list->modifiers : NULL,
                           .troop_modifiers = troop != NULL ? troop->modifiers : NULL };
}

LegioValue
legio_roster_cost (const LegioRoster *roster, const LegioRow *row)
{
  const LegioUnitState state = legio_roster_unit_state (roster, row);

  if (roster->trial_type != NULL && row->unit->type == roster->trial_type)
    return (LegioValue){ LEGIO_VALUE_NUMBER, roster->trial_price };
  return legio_unit_state_cost (&state);
}

LegioPoints
legio_roster_points (const LegioRoster *roster)
{
  LegioPoints points = 0;

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    points += row->count * legio_roster_cost (roster, row).number;
  return points;
}

guint
legio_roster_units (const LegioRoster *roster)
{
  guint units = 0;

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    units += row->count;
  return units;
}

const LegioTroop *
legio_roster_find_troop (const LegioRoster *roster, const LegioRow *row)
{
  const LegioArmy *army = legio_roster_find_row_army (roster, row);
  const LegioTroop *entered;
  const LegioTroop *matched;

  if (army == NULL)
    return NULL;

  entered = row->entry != NULL ? legio_army_find_troop (army, row->entry) : NULL;
  if (entered != NULL &&
      (!legio_army_is_restricted (roster->army) || legio_troop_allows_unit (entered, row->unit)))
    return entered;

  matched = legio_army_match_unit (army, row->unit, row->name);
  if (matched == NULL && entered != NULL && entered->unit->type == row->unit->type)
    return entered;
  return matched;
}

gboolean
legio_roster_costs_are_counts (const LegioRoster *roster)
{
  if (roster->rules->measure != LEGIO_MEASURE_UNITS)
    return FALSE;

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (legio_roster_cost (roster, row).number != LEGIO_POINT)
      return FALSE;
  return TRUE;
}
