/* SPDX-License-Identifier: MIT */

#include "core/battlefield/scenario.h"

#include "core/battlefield/cell-list.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/zones.h"

#include <glib/gi18n.h>

static char **
find_text (LegioScenario *scenario, LegioScenarioText which)
{
  char **const fields[LEGIO_N_SCENARIO_TEXTS] = {
    &scenario->title,
    &scenario->credit,
    &scenario->briefing,
    &scenario->private_briefings[LEGIO_SIDE_SOUTH],
    &scenario->private_briefings[LEGIO_SIDE_NORTH],
  };

  return fields[which];
}

const char *
legio_battle_get_text (const LegioBattle *battle, LegioScenarioText which)
{
  LegioScenario scenario = battle->scenario;

  return *find_text (&scenario, which);
}

/* Leaves only what a file can hold, and a terminal can show. */
static char *
tidy (const char *text, gboolean one_line)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  GString *kept = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar c = g_utf8_get_char (next);

      if (c == '\n' || c == '\t')
        g_string_append_c (kept, c == '\n' && !one_line ? '\n' : ' ');
      else if (!g_unichar_iscntrl (c) && c != 0xfffe && c != 0xffff)
        g_string_append_unichar (kept, c);
    }
  return g_strstrip (g_string_free (kept, FALSE));
}

gboolean
legio_scenario_put_text (LegioScenario *scenario, LegioScenarioText which, const char *text,
                         GError **error)
{
  const gboolean one_line = which < LEGIO_SCENARIO_BRIEFING;
  const int most = one_line ? LEGIO_MAX_TITLE : LEGIO_MAX_BRIEFING;
  g_autofree char *tidied = tidy (text, one_line);
  char **field = find_text (scenario, which);

  if (g_utf8_strlen (tidied, -1) > most)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("That text has %ld characters, and there is room for %d. Shorten it."),
                   g_utf8_strlen (tidied, -1), most);
      return FALSE;
    }

  g_free (*field);
  *field = *tidied != '\0' ? g_steal_pointer (&tidied) : NULL;
  return TRUE;
}

LegioBattle *
legio_battle_set_text (const LegioBattle *battle, LegioScenarioText which, const char *text,
                       GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);

  return legio_scenario_put_text (&edited->scenario, which, text, error) ? g_steal_pointer (&edited)
                                                                         : NULL;
}

gboolean
legio_ending_check (guint turn_limit, guint break_point, GError **error)
{
  if (turn_limit < 1 || turn_limit > LEGIO_MAX_TURNS)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("Night must fall after a turn from 1 to %d."), LEGIO_MAX_TURNS);
  else if (break_point < 1 || break_point > 100)
    g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                         _ ("An army must break at a loss of 1 to 100 per cent."));
  else
    return TRUE;
  return FALSE;
}

LegioBattle *
legio_battle_set_ending (const LegioBattle *battle, guint turn_limit, guint break_point,
                         GError **error)
{
  LegioBattle *edited;

  if (!legio_ending_check (MAX (turn_limit, 1), MAX (break_point, 1), error))
    return NULL;

  edited = legio_battle_copy (battle);
  edited->scenario.turn_limit = turn_limit;
  edited->scenario.break_point = break_point;
  return edited;
}

static gboolean
cells_equal (const GArray *a, const GArray *b)
{
  gboolean equal = a->len == b->len;

  for (guint i = 0; equal && i < a->len; i++)
    equal = legio_cell_equal (g_array_index (a, LegioCell, i), g_array_index (b, LegioCell, i));
  return equal;
}

/* A zone that is just the usual rows is not stored, so that the file needs no newer format. */
static void
put_zone (LegioBattle *battle, LegioSide side, const GArray *cells)
{
  g_autofree gboolean *within = g_new0 (gboolean, legio_grid_count (&battle->grid));
  g_autoptr (GArray) usual = NULL;
  GArray *zone = battle->scenario.zones[side];

  g_array_set_size (zone, 0);
  usual = legio_battle_list_zone (battle, side);
  for (guint i = 0; cells != NULL && i < cells->len; i++)
    within[legio_grid_index (&battle->grid, g_array_index (cells, LegioCell, i))] = TRUE;
  for (int i = 0; i < legio_grid_count (&battle->grid); i++)
    if (within[i])
      g_array_append_vals (zone, (LegioCell[]){ legio_grid_cell (&battle->grid, i) }, 1);
  if (cells_equal (zone, usual))
    g_array_set_size (zone, 0);
}

/* Takes off the table those of a side's counters that are to be lined up in its new zone. */
typedef void (*Lift) (LegioBattle *battle, LegioSide side);

static void
lift_line (LegioBattle *battle, LegioSide side)
{
  legio_battle_lift_counters (battle, side, FALSE);
}

static void
lift_strays (LegioBattle *battle, LegioSide side)
{
  for (guint unit = 0; unit < battle->deployments[side].counters->len; unit++)
    {
      LegioCounter *counter = legio_deployment_counter (&battle->deployments[side], unit);

      if (!counter->by_hand && !legio_battle_zone_contains (battle, side, counter->cell))
        *counter = (LegioCounter){ counter->row, { -1, -1 } };
    }
}

static LegioBattle *
replace_zones (const LegioBattle *battle, const GArray *const zones[LEGIO_N_SIDES], Lift lift,
               GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);
  LegioCell shared;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      if (zones[side] != NULL && !legio_cells_check (zones[side], &battle->grid, error))
        return NULL;
      put_zone (edited, side, zones[side]);
      if (!cells_equal (edited->scenario.zones[side], battle->scenario.zones[side]))
        lift (edited, side);
    }

  if (!legio_battle_zones_are_apart (edited, &shared))
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("%s would be in both deployment zones. Take it out of one of them."),
                 legio_cell_name (shared));
  else if (legio_battle_line_up (edited, LEGIO_SIDE_SOUTH, error) &&
           legio_battle_line_up (edited, LEGIO_SIDE_NORTH, error))
    return g_steal_pointer (&edited);
  return NULL;
}

LegioBattle *
legio_battle_set_zones (const LegioBattle *battle, const GArray *south, const GArray *north,
                        GError **error)
{
  const GArray *const zones[] = { [LEGIO_SIDE_SOUTH] = south, [LEGIO_SIDE_NORTH] = north };

  return replace_zones (battle, zones, lift_line, error);
}

LegioBattle *
legio_battle_paint_zone (const LegioBattle *battle, LegioSide side, const GArray *cells,
                         gboolean add, GError **error)
{
  g_autoptr (GArray) zone = legio_battle_list_zone (battle, side);
  const GArray *zones[LEGIO_N_SIDES] = { battle->scenario.zones[0], battle->scenario.zones[1] };

  zones[side] = zone;
  if (add)
    g_array_append_vals (zone, cells->data, cells->len);
  for (guint i = 0; !add && i < cells->len; i++)
    for (guint j = zone->len; j-- > 0;)
      if (legio_cell_equal (g_array_index (zone, LegioCell, j),
                            g_array_index (cells, LegioCell, i)))
        g_array_remove_index (zone, j);

  if (zone->len > 0)
    return replace_zones (battle, zones, lift_strays, error);
  g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                       _ ("A deployment zone needs at least one cell. Add its new cells first."));
  return NULL;
}

gboolean
legio_scenario_is_empty (const LegioScenario *scenario)
{
  gboolean empty = scenario->title == NULL && scenario->credit == NULL &&
                   scenario->briefing == NULL && scenario->turn_limit == 0 &&
                   scenario->break_point == 0;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    empty &= scenario->private_briefings[side] == NULL && scenario->zones[side]->len == 0;
  return empty;
}
