/* SPDX-License-Identifier: MIT */

#include "core/playtest/worth.h"

#define SHARE 5

/* Of guint: the row of each unit that may be taken out, in random order. */
static GArray *
shuffle_units (const LegioRoster *roster, GRand *dice)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint index = 0; index < roster->rows->len; index++)
    {
      const LegioRow *row = legio_roster_row (roster, index);

      for (guint i = 0; i < row->count &&
                        !legio_rules_has_tag (roster->rules, &row->unit->tags, LEGIO_TAG_COMMANDER);
           i++)
        g_array_insert_val (units, g_rand_int_range (dice, 0, (int) units->len + 1), index);
    }
  return units;
}

/* Takes units out for as long as that brings their points nearer a fifth. Returns those points. */
static LegioPoints
remove_fifth (LegioRoster *roster, GRand *dice)
{
  g_autoptr (GArray) units = shuffle_units (roster, dice);
  const LegioPoints fifth = legio_roster_points (roster) / SHARE;
  LegioPoints removed = 0;

  for (guint i = 0; i < units->len; i++)
    {
      const guint index = g_array_index (units, guint, i);
      const LegioPoints cost = legio_roster_cost (roster, legio_roster_row (roster, index)).number;

      if (removed + cost / 2 > fifth && i > 0)
        break;
      legio_roster_edit_row (roster, index)->count--;
      removed += cost;
    }

  for (guint index = roster->rows->len; index > 0; index--)
    if (legio_roster_row (roster, index - 1)->count == 0)
      legio_roster_remove_row (roster, index - 1);
  return removed;
}

LegioRoster *
legio_roster_swap_fifth (const LegioRoster *roster, const LegioUnit *unit, GRand *dice)
{
  LegioRoster *changed = legio_roster_copy (roster);
  const LegioPoints budget = remove_fifth (changed, dice);
  LegioRow *row = legio_roster_append (changed, unit);
  const LegioPoints cost = legio_roster_cost (changed, row).number;

  row->count = cost > 0
                   ? MIN ((budget + g_rand_int_range (dice, 0, (int) cost)) / cost, LEGIO_MAX_COUNT)
                   : LEGIO_MAX_COUNT;
  return changed;
}

/* Fewer and fewer of the last row, until the army fits. */
static LegioBattle *
set_up_what_fits (LegioPairing *pairing, LegioRoster *roster, guint32 seed, gboolean *cramped,
                  GError **error)
{
  const guint last = roster->rows->len - 1;
  const guint wanted = legio_roster_row (roster, last)->count;

  for (guint count = MIN (wanted, LEGIO_MAX_GAME_UNITS - MIN (legio_roster_units (roster) - wanted,
                                                              LEGIO_MAX_GAME_UNITS));
       ; count = count * 9 / 10)
    {
      g_autoptr (LegioRoster) fielded = legio_roster_copy (roster);
      LegioBattle *battle;

      if (count > 0)
        legio_roster_edit_row (fielded, last)->count = count;
      else
        legio_roster_remove_row (fielded, last);
      pairing->roster = fielded;
      battle = legio_pairing_set_up (pairing, seed, count == 0 ? error : NULL);
      pairing->roster = roster;
      *cramped = count < wanted;
      if (battle != NULL || count == 0)
        return battle;
    }
}

gboolean
legio_worth_play (gconstpointer test, guint32 seed, LegioResults *results, GError **error)
{
  const LegioWorthTest *worth = test;
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (LegioRoster) standard = legio_roster_new_from_army (
      worth->armies->pdata[g_rand_int_range (dice, 0, (int) worth->armies->len)]);
  g_autoptr (LegioRoster) changed = legio_roster_swap_fifth (standard, worth->unit, dice);
  LegioPairing pairing = { changed, standard, worth->player, worth->player, worth->terrain };
  gboolean cramped;
  g_autoptr (LegioBattle) battle = set_up_what_fits (&pairing, changed, seed, &cramped, error);

  results->cramped += cramped;
  return battle != NULL && legio_pairing_play_battle (&pairing, battle, seed, results, error);
}
