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

/* No more of the last row than this could be deployed, even with nothing in the way. */
static guint
count_room (const LegioRoster *roster, const LegioTerrain *terrain)
{
  const guint others =
      legio_roster_units (roster) - legio_roster_row (roster, roster->rows->len - 1)->count;
  guint cells = 0;

  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    cells = MAX (cells, terrain->grids[shape].columns * terrain->deployment_rows);
  cells = MIN (cells, LEGIO_MAX_GAME_UNITS);
  return cells - MIN (others, cells);
}

/* Deploys as many of the last row as fit. */
static LegioBattle *
set_up_what_fits (LegioPairing pairing, guint32 seed, gboolean *cramped, GError **error)
{
  const LegioRoster *roster = pairing.roster;
  const guint last = roster->rows->len - 1;
  const guint wanted = legio_roster_row (roster, last)->count;

  for (guint count = MIN (wanted, count_room (roster, pairing.terrain));; count--)
    {
      g_autoptr (LegioRoster) fielded = legio_roster_copy (roster);
      LegioBattle *battle;

      if (count > 0)
        legio_roster_edit_row (fielded, last)->count = count;
      else
        legio_roster_remove_row (fielded, last);
      pairing.roster = fielded;
      battle = legio_pairing_set_up (&pairing, seed, count == 0 ? error : NULL);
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
  const LegioPairing pairing = { changed, standard, worth->player, worth->player, worth->terrain };
  gboolean cramped;
  g_autoptr (LegioBattle) battle = set_up_what_fits (pairing, seed, &cramped, error);

  results->cramped += cramped;
  return battle != NULL && legio_pairing_play_battle (&pairing, battle, seed, results, error);
}
