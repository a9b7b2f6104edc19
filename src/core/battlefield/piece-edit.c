/* SPDX-License-Identifier: MIT */

#include "core/battlefield/piece-edit.h"

#include "core/battlefield/deploy.h"
#include "core/battlefield/mismatch.h"
#include "core/battlefield/path-laying.h"

#include <glib/gi18n.h>

static LegioPiece
slide (const LegioGrid *grid, const LegioPiece *piece, LegioCell from, LegioCell to)
{
  LegioPiece slid = *piece;

  for (guint i = 0; i < piece->n_cells; i++)
    slid.cells[i] = legio_grid_slide (grid, piece->cells[i], from, to);
  return slid;
}

LegioPiece
legio_piece_slid (const LegioGrid *grid, const LegioPiece *piece, LegioCell from, LegioCell to)
{
  g_autoptr (GArray) cells = legio_grid_cells_around (grid, to);

  for (guint i = 0; i < cells->len; i++)
    {
      const LegioPiece slid = slide (grid, piece, from, g_array_index (cells, LegioCell, i));

      if (legio_piece_is_on_table (&slid, grid))
        return slid;
    }
  return *piece;
}

/* Slides the piece by the least that finds it room, bringing its middle towards `cell`. */
static gboolean
find_room (const LegioBattle *battle, LegioPiece *piece, LegioCell cell, const LegioPiece *ignored)
{
  g_autoptr (GArray) cells = legio_grid_cells_around (&battle->grid, cell);

  for (guint i = 0; i < cells->len; i++)
    {
      const LegioPiece slid = slide (&battle->grid, piece, legio_piece_middle (piece),
                                     g_array_index (cells, LegioCell, i));

      if (legio_battle_has_room (battle, &slid, ignored))
        {
          *piece = slid;
          return TRUE;
        }
    }
  return FALSE;
}

/* Puts the piece in place of the one at `index`, or after the last. */
static LegioBattle *
put_by_hand (const LegioBattle *battle, guint index, const LegioPiece *piece, GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);

  legio_battle_put_by_hand (edited, index, piece);
  edited->matches_seed = FALSE;
  return legio_battle_relocate_counters (edited, battle, error) ? g_steal_pointer (&edited) : NULL;
}

static LegioBattle *
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, reason);
  return NULL;
}

LegioBattle *
legio_battle_move_piece (const LegioBattle *battle, guint index, LegioCell from, LegioCell to,
                         GError **error)
{
  const LegioPiece *piece = battle->pieces->pdata[index];
  const LegioPiece slid = legio_piece_slid (&battle->grid, piece, from, to);

  if (legio_cell_equal (slid.cells[0], piece->cells[0]))
    return refuse (
        error, _ ("The piece is against the edge of the table. Move it another way, or turn it."));
  if (!legio_battle_has_room (battle, &slid, piece))
    return refuse (error, _ ("Another piece is in the way. Only roads and streams may cross."));
  return put_by_hand (battle, index, &slid, error);
}

LegioBattle *
legio_battle_turn_piece (const LegioBattle *battle, guint index, GError **error)
{
  const LegioPiece *piece = battle->pieces->pdata[index];
  LegioPiece turned = *piece;

  for (int turns = 1; turns < legio_grid_n_directions (&battle->grid); turns++)
    {
      for (guint i = 0; i < piece->n_cells; i++)
        turned.cells[i] =
            legio_grid_turn (&battle->grid, turned.cells[i], legio_piece_middle (piece));
      if (find_room (battle, &turned, legio_piece_middle (piece), piece))
        return put_by_hand (battle, index, &turned, error);
    }
  return refuse (error, _ ("There is no room to turn the piece. Move others out of its way."));
}

static gboolean
shape_area (const LegioBattle *battle, LegioPiece *piece, LegioCell cell)
{
  g_autoptr (GArray) cells = legio_grid_cells_around (&battle->grid, cell);

  for (; piece->n_cells < MIN (piece->kind->cells, cells->len); piece->n_cells++)
    piece->cells[piece->n_cells] = g_array_index (cells, LegioCell, piece->n_cells);
  return find_room (battle, piece, legio_piece_middle (piece), NULL);
}

static gboolean
shape_path (const LegioBattle *battle, LegioPiece *piece, LegioCell cell)
{
  const guint32 seeds[] = { battle->seed, battle->pieces->len, cell.column, cell.row };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  LegioPiece *successor;

  return legio_path_lay (battle, piece, &cell, rand, &successor);
}

LegioBattle *
legio_battle_add_piece (const LegioBattle *battle, const LegioTerrainKind *kind, LegioCell cell,
                        GError **error)
{
  LegioPiece piece = { kind, legio_battle_section_at (battle, cell) };

  if (!legio_battle_require_rules (battle, error))
    return NULL;
  if (battle->pieces->len < LEGIO_MAX_PIECES &&
      (legio_terrain_kind_is_path (kind) ? shape_path (battle, &piece, cell)
                                         : shape_area (battle, &piece, cell)))
    return put_by_hand (battle, battle->pieces->len, &piece, error);
  if (legio_terrain_kind_is_path (kind) && battle->n_sections > LEGIO_N_QUARTERS)
    return refuse (error,
                   _ ("A road or stream finds nowhere to start near there. Draw it instead."));
  return refuse (error, _ ("There is no room for another piece. Remove one first."));
}

LegioBattle *
legio_battle_remove_piece (const LegioBattle *battle, guint index, GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);

  /* Removing a road leaves any counter on its bridge in the stream. */
  g_ptr_array_remove_index (edited->pieces, index);
  edited->matches_seed = FALSE;
  return legio_battle_relocate_counters (edited, battle, error) ? g_steal_pointer (&edited) : NULL;
}
