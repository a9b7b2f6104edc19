/* SPDX-License-Identifier: MIT */

#include "core/battlefield/losses.h"

#include "core/battlefield/battle-words.h"

#include <glib/gi18n.h>

/* Whether the cell is still under the same kind of piece, and one that is not newly rolled. */
static gboolean
has_kept (const LegioBattle *after, const LegioPiece *piece, LegioCell cell)
{
  LEGIO_FOREACH (const LegioPiece, other, after->pieces)
    if ((other->roll == LEGIO_BY_HAND || piece->roll != LEGIO_BY_HAND) &&
        g_ascii_strcasecmp (other->kind->id, piece->kind->id) == 0 &&
        legio_piece_covers (other, cell))
      return TRUE;
  return FALSE;
}

static guint
count_kept_cells (const LegioBattle *after, const LegioPiece *piece)
{
  guint count = 0;

  for (guint i = 0; i < piece->n_cells; i++)
    count += has_kept (after, piece, piece->cells[i]);
  return count;
}

/* Whether it was laid out as a whole, so that its parts belong where they are on just that grid. */
static gboolean
is_designed (const LegioBattle *battle)
{
  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->drawn)
      return TRUE;
  return battle->scenario.zones[LEGIO_SIDE_SOUTH]->len > 0 ||
         battle->scenario.zones[LEGIO_SIDE_NORTH]->len > 0;
}

static void
add_grid (GPtrArray *lines, const LegioBattle *before, const LegioBattle *after)
{
  const LegioGrid wanted = { after->grid.shape, before->grid.columns, before->grid.rows };
  const LegioPoints fitting = legio_table_size_fit_cell (&after->size, &wanted);
  g_autofree char *cell = legio_length_describe (after->size.unit, fitting);

  if ((wanted.columns == after->grid.columns && wanted.rows == after->grid.rows) ||
      !is_designed (before))
    return;

  g_ptr_array_add (
      lines, g_strdup_printf (_ ("The battle was laid out on %d × %d cells, and now has %d × %d. "
                                 "What was drawn keeps its cells, counted from the top left."),
                              wanted.columns, wanted.rows, after->grid.columns, after->grid.rows));
  if (fitting > 0 && fitting != after->size.cell)
    /* Translators: a length. */
    g_ptr_array_add (lines, g_strdup_printf (_ ("Cells of %s would fit it to this table."), cell));
}

static void
add_pieces (GPtrArray *lines, const LegioBattle *before, const LegioBattle *after)
{
  const gboolean moved = before->rules != after->rules;

  LEGIO_FOREACH (const LegioPiece, piece, before->pieces)
    {
      const char *cell = legio_cell_name (piece->cells[0]);
      const guint kept =
          moved || piece->roll == LEGIO_BY_HAND ? count_kept_cells (after, piece) : piece->n_cells;

      if (kept == piece->n_cells)
        continue;
      if (kept > 0 && !legio_piece_is_on_table (piece, &after->grid))
        /* Translators: a kind of terrain, and a cell such as C4. */
        g_ptr_array_add (lines, g_strdup_printf (_ ("%s at %s: cut off at the table’s edge."),
                                                 piece->kind->name, cell));
      else if (moved || piece->kind->unknown)
        /* Translators: a kind of terrain, a cell such as C4, and a rule set. */
        g_ptr_array_add (lines, g_strdup_printf (_ ("%s at %s is gone: “%s” has no such terrain."),
                                                 piece->kind->name, cell, after->rules->name));
      else
        /* Translators: a kind of terrain, and a cell such as C4. */
        g_ptr_array_add (lines,
                         g_strdup_printf (_ ("%s at %s is gone: it does not fit the new table."),
                                          piece->kind->name, cell));
    }
}

static const char *
name_facing (const LegioBattle *battle, LegioSide side, guint unit)
{
  return legio_grid_facing_names (&battle->grid)[legio_battle_counter_facing (battle, side, unit)];
}

static char *
describe_counter (const LegioBattle *before, const LegioBattle *after, LegioSide side, guint unit)
{
  const LegioCounter *counter = legio_deployment_counter (&before->deployments[side], unit);
  LegioSide found_side;
  guint found;

  if (!legio_battle_find_counter (after, counter->cell, &found_side, &found) ||
      found_side != side || !legio_deployment_counter (&after->deployments[side], found)->by_hand)
    /* Translators: a unit's name, and a cell such as C4. */
    return g_strdup_printf (_ ("%s could not stay in %s, where it was placed."),
                            legio_row_title (counter->row), legio_cell_name (counter->cell));
  if (counter->turned &&
      !g_str_equal (name_facing (before, side, unit), name_facing (after, side, found)))
    /* Translators: a unit's name, and a cell such as C4. */
    return g_strdup_printf (_ ("%s in %s faces the enemy again: this grid lacks its facing."),
                            legio_row_title (counter->row), legio_cell_name (counter->cell));
  return NULL;
}

static char *
describe_army (const LegioRoster *before, const LegioRoster *after, const LegioRules *rules)
{
  g_autofree char *was =
      legio_measure_describe (before->rules->measure, legio_roster_points (before));
  g_autofree char *now = NULL;

  if (after == NULL)
    return g_strdup_printf (_ ("“%s” has left the table: it has troops that “%s” does not know."),
                            legio_roster_title (before), rules->name);

  now = legio_measure_describe (rules->measure, legio_roster_points (after));
  if (g_str_equal (was, now))
    return NULL;
  /* Translators: an army, and two amounts such as "275 points". */
  return g_strdup_printf (_ ("“%s” now comes to %s, and was %s."), legio_roster_title (before), now,
                          was);
}

static void
add_unless_null (GPtrArray *lines, char *line)
{
  if (line != NULL)
    g_ptr_array_add (lines, line);
}

static gboolean
has_lost_zone_cells (const LegioBattle *before, const LegioBattle *after, LegioSide side)
{
  const GArray *zone = before->scenario.zones[side];

  for (guint i = 0; i < zone->len; i++)
    if (after->scenario.zones[side]->len == 0 ||
        !legio_grid_contains (&after->grid, g_array_index (zone, LegioCell, i)))
      return TRUE;
  return FALSE;
}

static void
add_side (GPtrArray *lines, const LegioBattle *before, const LegioBattle *after, LegioSide side)
{
  const LegioDeployment *was = &before->deployments[side];
  const LegioRoster *roster = after->deployments[side].roster;
  const guint zone = after->scenario.zones[side]->len;

  if (has_lost_zone_cells (before, after, side))
    g_ptr_array_add (
        lines,
        g_strdup_printf (zone > 0 ? _ ("%s: the deployment zone is cut off at the table’s edge.")
                                  : _ ("%s: the deployment zone is the usual rows again."),
                         legio_side_name (side)));
  if (was->roster != NULL && before->rules != after->rules)
    add_unless_null (lines, describe_army (was->roster, roster, after->rules));
  for (guint unit = 0; roster != NULL && unit < was->counters->len; unit++)
    if (legio_deployment_counter (was, unit)->by_hand)
      add_unless_null (lines, describe_counter (before, after, side, unit));
}

GStrv
legio_battle_describe_losses (const LegioBattle *before, const LegioBattle *after)
{
  GPtrArray *lines = g_ptr_array_new ();

  if (before->rules != after->rules && g_ascii_strcasecmp (before->type->id, after->type->id) != 0)
    g_ptr_array_add (lines, g_strdup_printf (_ ("“%s” has no dice tables for “%s”, so the terrain "
                                                "now counts as placed by hand."),
                                             after->rules->name, before->type->name));
  add_grid (lines, before, after);
  add_pieces (lines, before, after);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    add_side (lines, before, after, side);
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}
