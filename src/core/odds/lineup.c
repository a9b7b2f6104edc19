/* SPDX-License-Identifier: MIT */

#include "core/odds/lineup.h"

#include "core/army/row-names.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

static void
entry_free (gpointer data)
{
  LegioLineupEntry *entry = data;

  g_free (entry->name);
  g_free (entry->code);
  g_free (entry);
}

static gboolean
has_special_rules (const LegioUnitState *state)
{
  return state->modifiers != NULL && state->modifiers->len > 0;
}

/* Like units fight differently if one is an ally's, under other special rules. */
static gboolean
fight_alike (const LegioUnitState *a, const LegioUnitState *b)
{
  return legio_unit_equal (a->unit, b->unit) && a->troop_modifiers == b->troop_modifiers &&
         (a->modifiers == b->modifiers || (!has_special_rules (a) && !has_special_rules (b)));
}

static void
add_row (LegioLineup *lineup, const LegioRow *row, const char *name, guint number)
{
  const gboolean fights = legio_odds_check_unit (row->unit, LEGIO_DUEL, LEGIO_DEFENDER, NULL);
  const LegioUnitState state = legio_roster_unit_state (lineup->roster, row);
  GPtrArray *kinds = fights ? lineup->kinds : lineup->left_out;
  LegioLineupEntry *entry;

  LEGIO_FOREACH (LegioLineupEntry, known, kinds)
    if (fight_alike (&known->state, &state))
      {
        known->count += row->count;
        return;
      }

  entry = g_new (LegioLineupEntry, 1);
  entry->state = state;
  entry->name = g_strdup (name);
  entry->code = legio_shorthand_write (row->unit);
  entry->count = row->count;
  entry->number = number;
  g_ptr_array_add (kinds, entry);
}

static LegioRoster *
roster_or_one_of_each (const LegioRoster *roster)
{
  LegioRoster *sample;

  if (roster->rows->len > 0 || roster->army == NULL)
    return legio_roster_ref (roster);
  LEGIO_FOREACH (const LegioTroop, troop, roster->army->troops)
    if (troop->count > 0)
      return legio_roster_ref (roster);

  sample = legio_roster_copy (roster);
  LEGIO_FOREACH (const LegioTroop, troop, roster->army->troops)
    if (sample->rows->len < LEGIO_MAX_ROWS)
      legio_roster_append_troop (sample, troop);
  return sample;
}

LegioLineup *
legio_lineup_new (const LegioRoster *roster, GError **error)
{
  g_autoptr (LegioLineup) lineup = NULL;
  g_auto (GStrv) names = NULL;
  guint number = 1;

  if (!legio_odds_check_rules (roster->rules, error))
    return NULL;

  lineup = g_new (LegioLineup, 1);
  lineup->roster = roster_or_one_of_each (roster);
  lineup->kinds = g_ptr_array_new_with_free_func (entry_free);
  lineup->left_out = g_ptr_array_new_with_free_func (entry_free);
  names = legio_roster_name_rows_apart (lineup->roster);

  for (guint i = 0; i < lineup->roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (lineup->roster, i);

      if (row->count > 0)
        add_row (lineup, row, names[i], number);
      number += row->count;
      if (MAX (lineup->kinds->len, lineup->left_out->len) > LEGIO_MAX_KINDS)
        {
          g_set_error (
              error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
              _ ("A match-up takes at most %d different units a side. Remove some from “%s”."),
              LEGIO_MAX_KINDS, legio_roster_title (roster));
          return NULL;
        }
    }
  return g_steal_pointer (&lineup);
}

void
legio_lineup_free (LegioLineup *lineup)
{
  g_ptr_array_unref (lineup->kinds);
  g_ptr_array_unref (lineup->left_out);
  legio_roster_unref (lineup->roster);
  g_free (lineup);
}

const LegioLineupEntry *
legio_lineup_kind (const LegioLineup *lineup, guint index)
{
  return lineup->kinds->pdata[index];
}

/* Adds to `sum` the unit's chance in each role that it can take, and counts those in `fought`. */
static gboolean
add_duels (const LegioUnitState *state, const LegioUnitState *foe, double *sum, guint *fought,
           GError **error)
{
  const LegioFight fights[] = { [LEGIO_ATTACKER] = legio_fight_plain (state, foe),
                                [LEGIO_DEFENDER] = legio_fight_plain (foe, state) };

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      g_autoptr (GError) cause = NULL;
      LegioDuel duel;

      if (legio_odds_duel (&fights[role], &duel, &cause) && !duel.style->factors_only)
        {
          *sum += duel.holds[role];
          (*fought)++;
        }
      else if (legio_odds_error_is_failure (cause))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
legio_lineup_average (const LegioLineup *lineup, const LegioUnitState *state, double *chance,
                      GError **error)
{
  double sum = 0;
  guint foes = 0;

  *chance = 0;
  LEGIO_FOREACH (const LegioLineupEntry, entry, lineup->left_out)
    if (entry->state.unit->fault != NULL)
      {
        g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, _ ("%s: %s"), entry->name,
                     entry->state.unit->fault);
        return FALSE;
      }

  LEGIO_FOREACH (const LegioLineupEntry, entry, lineup->kinds)
    {
      double holds = 0;
      guint fought = 0;

      if (!add_duels (state, &entry->state, &holds, &fought, error))
        return FALSE;
      if (fought > 0)
        {
          sum += entry->count * holds / fought;
          foes += entry->count;
        }
    }

  *chance = foes > 0 ? sum / foes : 0;
  return foes > 0;
}
