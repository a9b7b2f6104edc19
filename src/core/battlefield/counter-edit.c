/* SPDX-License-Identifier: MIT */

#include "core/battlefield/counter-edit.h"

#include "core/battlefield/deploy.h"

#include <glib/gi18n.h>

#define CELL_AREA ((gint64) LEGIO_CELL_WIDTH * LEGIO_CELL_WIDTH)

static LegioCounterId
id_at (const GArray *chosen, guint index)
{
  return g_array_index (chosen, LegioCounterId, index);
}

static LegioCounter *
counter_of (const LegioBattle *battle, LegioCounterId id)
{
  return legio_deployment_counter (&battle->deployments[id.side], id.unit);
}

static int
modulo (int number, int base)
{
  return (number % base + base) % base;
}

static gboolean
check_chosen (const LegioBattle *battle, const GArray *chosen, GError **error)
{
  gboolean sound = chosen->len > 0;

  for (guint i = 0; i < chosen->len; i++)
    sound &= id_at (chosen, i).unit < battle->deployments[id_at (chosen, i).side].counters->len;
  if (!sound)
    g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                         _ ("Select one or more counters first."));
  return sound;
}

/* Takes all of them off the table first, so that one may step into the cell of another. */
static LegioBattle *
put_down (const LegioBattle *battle, const GArray *chosen, const LegioCell *cells, GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);

  for (guint i = 0; i < chosen->len; i++)
    counter_of (edited, id_at (chosen, i))->cell = (LegioCell){ -1, -1 };

  for (guint i = 0; i < chosen->len; i++)
    {
      const LegioCounterId id = id_at (chosen, i);
      LegioCounter *counter = counter_of (edited, id);

      if (!legio_grid_contains (&battle->grid, cells[i]))
        {
          g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                       _ ("%s would leave the table. Move the counters further from its edge."),
                       legio_row_title (counter->row));
          return NULL;
        }
      if (!legio_battle_check_counter (edited, id.side, id.unit, cells[i], error))
        return NULL;
      counter->cell = cells[i];
      counter->by_hand = TRUE;
    }
  return g_steal_pointer (&edited);
}

LegioBattle *
legio_battle_move_counters (const LegioBattle *battle, const GArray *chosen, LegioCell from,
                            LegioCell to, GError **error)
{
  g_autofree LegioCell *cells = g_new (LegioCell, chosen->len);

  if (!check_chosen (battle, chosen, error))
    return NULL;

  for (guint i = 0; i < chosen->len; i++)
    cells[i] =
        legio_grid_slide (&battle->grid, counter_of (battle, id_at (chosen, i))->cell, from, to);
  return put_down (battle, chosen, cells, error);
}

/* Turns each from the way that it faced in `before`. */
static void
turn (LegioBattle *battle, const LegioBattle *before, const GArray *chosen, int facings)
{
  const int circle = legio_grid_n_facings (&battle->grid);

  for (guint i = 0; i < chosen->len; i++)
    {
      const LegioCounterId id = id_at (chosen, i);
      LegioCounter *counter = counter_of (battle, id);

      counter->facing = modulo (
          legio_battle_counter_facing (before, id.side, id.unit) + facings % circle, circle);
      counter->turned = counter->facing != legio_grid_face_edge (&battle->grid, counter->cell,
                                                                 id.side == LEGIO_SIDE_SOUTH);
      counter->by_hand = TRUE;
    }
}

LegioBattle *
legio_battle_turn_counters (const LegioBattle *battle, const GArray *chosen, int facings,
                            GError **error)
{
  LegioBattle *edited;

  if (!check_chosen (battle, chosen, error))
    return NULL;

  edited = legio_battle_copy (battle);
  turn (edited, battle, chosen, facings);
  return edited;
}

/* The cell of the counter that is least far from the rest, which is the same one after a wheel. */
static LegioCell
find_pivot (const LegioBattle *battle, const GArray *chosen)
{
  gint64 least = G_MAXINT64;
  LegioCell pivot = { 0 };

  for (guint i = 0; i < chosen->len; i++)
    {
      const LegioCell cell = counter_of (battle, id_at (chosen, i))->cell;
      gint64 sum = 0;

      /* Rounding to whole cells hides the error in a hex's pitch, which differs by direction. */
      for (guint j = 0; j < chosen->len; j++)
        sum +=
            (legio_distance_squared (
                 legio_grid_centre (&battle->grid, cell),
                 legio_grid_centre (&battle->grid, counter_of (battle, id_at (chosen, j))->cell)) +
             CELL_AREA / 2) /
            CELL_AREA;
      if (sum < least)
        {
          least = sum;
          pivot = cell;
        }
    }
  return pivot;
}

LegioBattle *
legio_battle_wheel_counters (const LegioBattle *battle, const GArray *chosen, int steps,
                             GError **error)
{
  const LegioGrid *grid = &battle->grid;
  const int clockwise = modulo (steps, legio_grid_n_directions (grid));
  g_autofree LegioCell *cells = g_new (LegioCell, chosen->len);
  LegioBattle *edited;
  LegioCell pivot;

  if (!check_chosen (battle, chosen, error))
    return NULL;

  pivot = find_pivot (battle, chosen);
  for (guint i = 0; i < chosen->len; i++)
    {
      cells[i] = counter_of (battle, id_at (chosen, i))->cell;
      for (int step = 0; step < clockwise; step++)
        cells[i] = legio_grid_turn (grid, cells[i], pivot);
    }

  edited = put_down (battle, chosen, cells, error);
  if (edited != NULL)
    turn (edited, battle, chosen,
          clockwise * legio_grid_n_facings (grid) / legio_grid_n_directions (grid));
  return edited;
}

GArray *
legio_battle_list_counters_within (const LegioBattle *battle, LegioCell corner, LegioCell opposite)
{
  const LegioSection box = {
    { MIN (corner.column, opposite.column), MIN (corner.row, opposite.row) },
    .columns = ABS (corner.column - opposite.column) + 1,
    .rows = ABS (corner.row - opposite.row) + 1,
  };
  GArray *within = g_array_new (FALSE, FALSE, sizeof (LegioCounterId));

  for (LegioCounterId id = { 0 }; id.side < LEGIO_N_SIDES; id.side++)
    for (id.unit = 0; id.unit < battle->deployments[id.side].counters->len; id.unit++)
      if (legio_section_contains (&box, counter_of (battle, id)->cell))
        g_array_append_val (within, id);
  return within;
}
