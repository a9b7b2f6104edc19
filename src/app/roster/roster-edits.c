/* SPDX-License-Identifier: MIT */

#include "app/roster/roster-edits.h"

#include "app/widgets/toast.h"
#include "core/rules/unit-edit.h"

#include <glib/gi18n.h>

/* With no `troop`, whether the player has not made the row their own in any way. */
static gboolean
is_row_of (const LegioRoster *roster, const LegioRow *row, const LegioTroop *troop)
{
  if (troop == NULL)
    return *row->name == '\0' && *row->notes == '\0' && row->entry == NULL && !row->locked;
  return legio_roster_find_troop (roster, row) == troop || g_str_equal (row->name, troop->name);
}

static guint
find_troop_row (const LegioRoster *roster, const LegioUnit *unit, const LegioTroop *troop,
                const LegioAlly *ally, guint count)
{
  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (roster, i);

      if (legio_unit_equal (row->unit, unit) &&
          g_strcmp0 (row->ally, ally != NULL ? ally->id : NULL) == 0 &&
          row->count + count <= LEGIO_MAX_COUNT && is_row_of (roster, row, troop))
        return i;
    }
  return LEGIO_NO_ROW;
}

gboolean
legio_edit_add (LegioRosterModel *model, const LegioUnit *unit, const LegioTroop *troop,
                const LegioAlly *ally, guint count)
{
  const LegioRoster *before = legio_roster_model_get_roster (model);
  const guint index = find_troop_row (before, unit, troop, ally, count);
  LegioRoster *roster;

  if (count > LEGIO_MAX_COUNT || (index == LEGIO_NO_ROW && before->rows->len >= LEGIO_MAX_ROWS))
    return FALSE;

  roster = legio_roster_model_begin (model);
  if (index != LEGIO_NO_ROW)
    legio_roster_edit_row (roster, index)->count += count;
  else if (troop != NULL)
    {
      LegioRow *row = legio_roster_append_allied_troop (roster, ally, troop);

      row->count = count;
      legio_row_set_unit (row, unit);
    }
  else
    legio_roster_append (roster, unit)->count = count;
  legio_roster_model_commit (model, roster, NULL);
  return TRUE;
}

gboolean
legio_edit_duplicate (LegioRosterModel *model, guint index)
{
  LegioRoster *roster;

  if (legio_roster_model_get_roster (model)->rows->len >= LEGIO_MAX_ROWS)
    return FALSE;

  roster = legio_roster_model_begin (model);
  legio_roster_duplicate_row (roster, index);
  legio_roster_model_commit (model, roster, NULL);
  return TRUE;
}

void
legio_edit_set_count (LegioRosterModel *model, guint index, guint count, const char *gesture)
{
  LegioRoster *roster;

  if (count > LEGIO_MAX_COUNT ||
      count == legio_roster_row (legio_roster_model_get_roster (model), index)->count)
    return;

  roster = legio_roster_model_begin (model);
  legio_roster_edit_row (roster, index)->count = count;
  legio_roster_model_commit (model, roster, gesture);
}

void
legio_edit_move (LegioRosterModel *model, guint from, guint to)
{
  const guint length = legio_roster_model_get_roster (model)->rows->len;
  LegioRoster *roster;

  if (from == to || from >= length || to >= length)
    return;

  roster = legio_roster_model_begin (model);
  legio_roster_move_row (roster, from, to);
  legio_roster_model_commit (model, roster, NULL);
  legio_roster_model_select (model, to);
}

static gboolean
lacks (const LegioRoster *roster, const LegioQuota *quota)
{
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (row->count > 0 && legio_unit_meets (row->unit, &quota->when))
      return FALSE;
  return quota->min > 0 && roster->limit != LEGIO_NO_LIMIT;
}

LegioUnit *
legio_edit_find_lacking (const LegioRoster *roster)
{
  LEGIO_FOREACH (const LegioQuota, quota, roster->rules->quotas)
    if (lacks (roster, quota))
      LEGIO_FOREACH (const LegioType, type, roster->rules->types)
        {
          g_autoptr (LegioUnit) unit = legio_unit_new_plain (roster->rules, type);

          if (legio_unit_meets (unit, &quota->when))
            return g_steal_pointer (&unit);
        }
  return NULL;
}

void
legio_edit_explain_no_room (GtkWidget *widget)
{
  legio_toast (widget, _ ("A roster holds at most %d rows, of %d units each"), LEGIO_MAX_ROWS,
               LEGIO_MAX_COUNT);
}
