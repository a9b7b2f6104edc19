/* SPDX-License-Identifier: MIT */

#include "core/battlefield/losses.h"

#include "core/battlefield/battle-words.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
has_piece (const LegioBattle *battle, const LegioPiece *piece)
{
  LEGIO_FOREACH (const LegioPiece, other, battle->pieces)
    if (g_ascii_strcasecmp (other->kind->id, piece->kind->id) == 0 &&
        other->n_cells == piece->n_cells &&
        memcmp (other->cells, piece->cells, piece->n_cells * sizeof (LegioCell)) == 0)
      return TRUE;
  return FALSE;
}

static void
add_pieces (GPtrArray *lines, const LegioBattle *before, const LegioBattle *after)
{
  const gboolean moved = before->rules != after->rules;

  LEGIO_FOREACH (const LegioPiece, piece, before->pieces)
    {
      const char *cell = legio_cell_name (piece->cells[0]);

      if ((!moved && piece->roll != LEGIO_BY_HAND) || has_piece (after, piece))
        continue;
      if (moved || piece->kind->unknown)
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

static void
add_side (GPtrArray *lines, const LegioBattle *before, const LegioBattle *after, LegioSide side)
{
  const LegioDeployment *was = &before->deployments[side];
  const LegioRoster *roster = after->deployments[side].roster;
  const guint zone = after->scenario.zones[side]->len;

  if (zone < before->scenario.zones[side]->len)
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
  add_pieces (lines, before, after);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    add_side (lines, before, after, side);
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}
