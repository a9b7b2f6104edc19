/* SPDX-License-Identifier: MIT */

#include "app/battle/map-hand.h"

#include "core/battlefield/cell-list.h"
#include "core/battlefield/drawing.h"
#include "core/battlefield/piece-edit.h"
#include "core/battlefield/scenario.h"
#include "core/battlefield/zones.h"

#include <glib/gi18n.h>

LegioHand *
legio_hand_new (void)
{
  LegioHand *hand = g_new0 (LegioHand, 1);

  hand->marked = legio_cells_new ();
  hand->selected = g_array_new (FALSE, FALSE, sizeof (LegioCounterId));
  return hand;
}

void
legio_hand_free (LegioHand *hand)
{
  g_clear_pointer (&hand->battle, legio_battle_unref);
  g_array_unref (hand->marked);
  g_array_unref (hand->selected);
  g_free (hand);
}

gboolean
legio_hand_find_counter (const LegioHand *hand, LegioCounterId *id)
{
  return legio_battle_find_counter (hand->battle, hand->cursor, &id->side, &id->unit);
}

static gboolean
find_piece_at (const LegioBattle *battle, LegioCell cell, guint *index)
{
  return g_ptr_array_find (battle->pieces, legio_battle_piece_at (battle, cell), index);
}

gboolean
legio_hand_find_piece (const LegioHand *hand, guint *index)
{
  return find_piece_at (hand->battle, hand->cursor, index);
}

static gboolean
find_selected (const LegioHand *hand, LegioCounterId id, guint *index)
{
  for (*index = 0; *index < hand->selected->len; (*index)++)
    {
      const LegioCounterId other = g_array_index (hand->selected, LegioCounterId, *index);

      if (other.side == id.side && other.unit == id.unit)
        return TRUE;
    }
  return FALSE;
}

static void
select_only (LegioHand *hand, LegioCounterId id)
{
  g_array_set_size (hand->selected, 0);
  g_array_append_val (hand->selected, id);
}

static void
let_go (LegioHand *hand)
{
  hand->grip = LEGIO_GRIP_NONE;
  g_array_set_size (hand->marked, 0);
}

static LegioCell
clamp_cell (const LegioGrid *grid, LegioCell cell)
{
  return (LegioCell){ CLAMP (cell.column, 0, grid->columns - 1),
                      CLAMP (cell.row, 0, grid->rows - 1) };
}

void
legio_hand_reset (LegioHand *hand, const LegioBattle *battle, LegioTool tool)
{
  g_autoptr (LegioBattle) before = hand->battle;

  hand->battle = legio_battle_ref (battle);
  hand->tool = tool;
  for (LegioSide side = 0; before != NULL && side < LEGIO_N_SIDES; side++)
    if (tool.kind != LEGIO_TOOL_SELECT ||
        before->deployments[side].roster != battle->deployments[side].roster)
      g_array_set_size (hand->selected, 0);

  let_go (hand);
  hand->cursor = before != NULL ? clamp_cell (&battle->grid, hand->cursor)
                                : (LegioCell){ battle->grid.columns / 2, battle->grid.rows / 2 };
}

static void
stretch_box (LegioHand *hand)
{
  g_autoptr (GArray) within =
      legio_battle_list_counters_within (hand->battle, hand->from, hand->cursor);
  guint index;

  g_array_set_size (hand->marked, 0);
  legio_cells_add_rectangle (hand->marked, hand->from, hand->cursor);

  g_array_set_size (hand->selected, hand->n_kept);
  for (guint i = 0; hand->tool.kind == LEGIO_TOOL_SELECT && i < within->len; i++)
    if (!find_selected (hand, g_array_index (within, LegioCounterId, i), &index))
      g_array_append_val (hand->selected, g_array_index (within, LegioCounterId, i));
}

/* A road or stream is taken back by going back along it. */
static void
extend_stroke (LegioHand *hand)
{
  const gboolean is_path =
      hand->tool.kind == LEGIO_TOOL_DRAW && legio_terrain_kind_is_path (hand->tool.terrain);

  for (guint i = 0; is_path && i < hand->marked->len; i++)
    if (legio_cell_equal (g_array_index (hand->marked, LegioCell, i), hand->cursor))
      {
        g_array_set_size (hand->marked, i + 1);
        return;
      }
  legio_cells_add_line (hand->marked, &hand->battle->grid, hand->cursor);
}

void
legio_hand_move (LegioHand *hand, LegioCell cell)
{
  const LegioCell before = hand->cursor;

  hand->cursor = clamp_cell (&hand->battle->grid, cell);
  hand->has_pointed = TRUE;
  if (hand->grip == LEGIO_GRIP_BOX)
    stretch_box (hand);
  else if (hand->grip == LEGIO_GRIP_STROKE && !legio_cell_equal (before, hand->cursor))
    extend_stroke (hand);
}

static void
take_grip (LegioHand *hand, LegioGrip grip)
{
  let_go (hand);
  hand->grip = grip;
  hand->has_pointed = TRUE;
  hand->from = hand->cursor;
}

void
legio_hand_begin_box (LegioHand *hand, gboolean extend)
{
  take_grip (hand, LEGIO_GRIP_BOX);
  hand->n_kept = extend ? hand->selected->len : 0;
  stretch_box (hand);
}

static void
press_counter (LegioHand *hand, LegioCounterId id, gboolean extend)
{
  guint index;
  const gboolean selected = find_selected (hand, id, &index);

  if (extend && selected)
    g_array_remove_index (hand->selected, index);
  else if (extend)
    g_array_append_val (hand->selected, id);
  else if (!selected)
    select_only (hand, id);
  take_grip (hand, extend ? LEGIO_GRIP_NONE : LEGIO_GRIP_COUNTERS);
}

/* Where a counter stands on a terrain piece, the counter is what is picked up. */
void
legio_hand_press (LegioHand *hand, gboolean extend)
{
  const gboolean selects = hand->tool.kind == LEGIO_TOOL_SELECT;
  LegioCounterId id;
  guint index;

  if (hand->tool.kind == LEGIO_TOOL_DRAW || hand->tool.kind == LEGIO_TOOL_ERASE)
    {
      take_grip (hand, LEGIO_GRIP_STROKE);
      g_array_append_val (hand->marked, hand->cursor);
    }
  else if (selects && legio_hand_find_counter (hand, &id))
    press_counter (hand, id, extend);
  else if (selects && !extend && legio_hand_find_piece (hand, &index))
    {
      g_array_set_size (hand->selected, 0);
      take_grip (hand, LEGIO_GRIP_PIECE);
    }
  else
    legio_hand_begin_box (hand, extend);
}

static guint
count_in_zone (const LegioBattle *battle, LegioSide side, const GArray *cells)
{
  guint count = 0;

  for (guint i = 0; i < cells->len; i++)
    count += legio_battle_zone_contains (battle, side, g_array_index (cells, LegioCell, i));
  return count;
}

static LegioBattle *
clear_zones (const LegioBattle *battle, const GArray *cells, GError **error)
{
  LegioBattle *edited = legio_battle_ref (battle);

  for (LegioSide side = 0; edited != NULL && side < LEGIO_N_SIDES; side++)
    if (count_in_zone (battle, side, cells) > 0)
      {
        g_autoptr (LegioBattle) before = edited;

        edited = legio_battle_paint_zone (before, side, cells, FALSE, error);
      }
  if (edited != battle)
    return edited;

  legio_battle_unref (edited);
  g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                       _ ("Those cells are in no deployment zone."));
  return NULL;
}

static LegioBattle *
paint_zone (const LegioHand *hand, GError **error)
{
  if (hand->tool.side == LEGIO_N_SIDES)
    return clear_zones (hand->battle, hand->marked, error);
  if (count_in_zone (hand->battle, hand->tool.side, hand->marked) < hand->marked->len)
    return legio_battle_paint_zone (hand->battle, hand->tool.side, hand->marked, TRUE, error);
  g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                       _ ("Those cells are in that zone already."));
  return NULL;
}

static LegioBattle *
make_edit (const LegioHand *hand, GError **error)
{
  const LegioBattle *battle = hand->battle;
  const gboolean moved = !legio_cell_equal (hand->from, hand->cursor);
  guint index;

  if (hand->grip == LEGIO_GRIP_COUNTERS && moved)
    return legio_battle_move_counters (battle, hand->selected, hand->from, hand->cursor, error);
  if (hand->grip == LEGIO_GRIP_PIECE && moved && find_piece_at (battle, hand->from, &index))
    return legio_battle_move_piece (battle, index, hand->from, hand->cursor, error);
  if (hand->grip == LEGIO_GRIP_BOX && hand->tool.kind == LEGIO_TOOL_ZONE)
    return paint_zone (hand, error);
  if (hand->grip != LEGIO_GRIP_STROKE)
    return NULL;
  return hand->tool.kind == LEGIO_TOOL_DRAW
             ? legio_battle_draw (battle, hand->tool.terrain, hand->marked, error)
             : legio_battle_erase (battle, hand->marked, error);
}

LegioBattle *
legio_hand_release (LegioHand *hand, GError **error)
{
  LegioBattle *edited = make_edit (hand, error);
  LegioCounterId id;

  if (hand->grip == LEGIO_GRIP_COUNTERS && legio_cell_equal (hand->from, hand->cursor) &&
      legio_hand_find_counter (hand, &id))
    select_only (hand, id);
  let_go (hand);
  return edited;
}

gboolean
legio_hand_cancel (LegioHand *hand)
{
  const gboolean busy = hand->grip != LEGIO_GRIP_NONE || hand->selected->len > 0;

  if (hand->grip == LEGIO_GRIP_NONE || hand->grip == LEGIO_GRIP_BOX)
    g_array_set_size (hand->selected, 0);
  let_go (hand);
  return busy;
}

gboolean
legio_hand_is_refused (const LegioHand *hand)
{
  g_autoptr (LegioBattle) edited = NULL;

  if ((hand->grip != LEGIO_GRIP_COUNTERS && hand->grip != LEGIO_GRIP_PIECE) ||
      legio_cell_equal (hand->from, hand->cursor))
    return FALSE;
  edited = make_edit (hand, NULL);
  return edited == NULL;
}

void
legio_hand_select_army (LegioHand *hand)
{
  LegioCounterId id;

  if (!legio_hand_find_counter (hand, &id))
    id.side = hand->cursor.row < hand->battle->grid.rows / 2 ? LEGIO_SIDE_NORTH : LEGIO_SIDE_SOUTH;

  let_go (hand);
  g_array_set_size (hand->selected, 0);
  for (id.unit = 0; id.unit < hand->battle->deployments[id.side].counters->len; id.unit++)
    g_array_append_val (hand->selected, id);
}

gboolean
legio_hand_ensure_selection (LegioHand *hand)
{
  LegioCounterId id;

  if (hand->selected->len == 0 && legio_hand_find_counter (hand, &id))
    select_only (hand, id);
  return hand->selected->len > 0;
}
