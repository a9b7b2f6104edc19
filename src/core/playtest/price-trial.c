/* SPDX-License-Identifier: MIT */

#include "core/playtest/price-trial.h"

/* At a trial price, other forms of the troop's type stay, since that is not what they cost. */
static gboolean
may_take_out (const LegioRoster *roster, const LegioRow *row, const LegioUnit *unit)
{
  if (roster->trial_type != NULL && row->unit->type == roster->trial_type)
    return legio_unit_equal (row->unit, unit) &&
           legio_roster_find_special_troop (roster, row) == NULL;
  return !legio_unit_is_commander (row->unit);
}

/* Of guint: the row of each unit that may be taken out, in random order. */
static GArray *
shuffle_units (const LegioRoster *roster, const LegioUnit *unit, GRand *dice)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint index = 0; index < roster->rows->len; index++)
    {
      const LegioRow *row = legio_roster_row (roster, index);

      for (guint i = 0; i < row->count && may_take_out (roster, row, unit); i++)
        g_array_insert_val (units, g_rand_int_range (dice, 0, (int) units->len + 1), index);
    }
  return units;
}

/* Takes units out for as long as that brings their points nearer a fifth. Returns those points. */
static LegioPoints
remove_fifth (LegioRoster *roster, const LegioUnit *unit, GRand *dice)
{
  g_autoptr (GArray) units = shuffle_units (roster, unit, dice);
  const LegioPoints fifth = legio_roster_points (roster) / LEGIO_TRIAL_SHARE;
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
  const LegioPoints budget = remove_fifth (changed, unit, dice);
  LegioRow *row = legio_roster_append (changed, unit);
  const LegioPoints cost = legio_roster_cost (changed, row).number;
  LegioPoints count = LEGIO_MAX_COUNT;

  /* The second roll is the one that counts. Without the first, a seed would give other battles than
   * it has in every release. */
  for (guint roll = 0; roll < 2 && cost > 0; roll++)
    count = (budget + g_rand_int_range (dice, 0, (int) cost)) / cost;
  row->count = MIN (count, LEGIO_MAX_COUNT);
  return changed;
}

/* No more of the last row than this could be deployed, even with nothing in the way. */
static guint
count_room (const LegioPairing *pairing)
{
  const LegioRoster *roster = pairing->roster;
  const LegioTerrain *terrain = pairing->terrain;
  const guint others =
      legio_roster_units (roster) - legio_roster_row (roster, roster->rows->len - 1)->count;
  guint cells = 0;

  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    {
      LegioGrid grid = terrain->grids[shape];

      if (pairing->size.width > 0)
        legio_table_size_find_grid (&pairing->size, terrain, shape, &grid, NULL);
      cells = MAX (cells, grid.columns * terrain->deployment_rows);
    }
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

  for (guint count = MIN (wanted, count_room (&pairing));; count--)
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

static LegioRoster *
draw_army (const LegioPriceTrial *trial, GRand *dice)
{
  LegioRoster *roster = legio_roster_new_from_army (
      trial->armies->pdata[g_rand_int_range (dice, 0, (int) trial->armies->len)]);

  if (trial->price != LEGIO_LISTED_PRICE)
    {
      roster->trial_type = trial->unit->type;
      roster->trial_price = trial->price;
    }
  return roster;
}

gboolean
legio_price_trial_play (gconstpointer price_trial, guint32 seed, LegioResults *results,
                        GError **error)
{
  const LegioPriceTrial *trial = price_trial;
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (LegioRoster) standard = draw_army (trial, dice);
  g_autoptr (LegioRoster) changed = legio_roster_swap_fifth (standard, trial->unit, dice);
  const LegioPairing pairing = { changed,       standard,       trial->player,
                                 trial->player, trial->terrain, trial->size };
  gboolean cramped;
  g_autoptr (LegioBattle) battle = set_up_what_fits (pairing, seed, &cramped, error);

  results->cramped += cramped;
  return battle != NULL && legio_pairing_play_battle (&pairing, battle, seed, results, error);
}
