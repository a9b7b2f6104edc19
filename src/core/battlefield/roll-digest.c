/* SPDX-License-Identifier: MIT */

#include "core/battlefield/roll-digest.h"

#define DIGEST_LENGTH 16

/* In cells, with each path at its longest. The built-in rules' own table never has more. */
#define MAX_QUICK_PATH_CELLS 600

static void
append_kind (GString *text, const LegioTerrainKind *kind)
{
  g_string_append_printf (text, "\n%s %d %u %d %u %u %u %u", kind->id, kind->layout, kind->order,
                          kind->impassable, kind->cells, kind->min_cells, kind->max_cells,
                          kind->section_cells);
  if (legio_terrain_kind_is_path (kind))
    LEGIO_FOREACH (const LegioTerrainKind, anchor, kind->anchors)
      g_string_append_printf (text, " %s", anchor->id);
}

static void
append_piece (GString *text, const LegioPiece *piece)
{
  g_string_append_printf (text, "\n%s", piece->kind->id);
  for (guint i = 0; i < piece->n_cells; i++)
    g_string_append_printf (text, " %d,%d", piece->cells[i].column, piece->cells[i].row);
}

char *
legio_battle_digest_roll (const LegioBattle *battle)
{
  const LegioGrid *grid = &battle->grid;
  const LegioGrid *usual = &battle->terrain->grids[grid->shape];
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *digest = NULL;

  if (!battle->has_own_size || battle->type->unknown || battle->type == legio_terrain_type_empty ())
    return NULL;

  g_string_printf (text, "%d %u %d %dx%d %dx%d", LEGIO_GENERATOR_VERSION, battle->seed, grid->shape,
                   grid->columns, grid->rows, usual->columns, usual->rows);
  for (int face = 0; face < LEGIO_DIE_FACES; face++)
    {
      g_string_append_printf (text, "\n%u", battle->type->counts[face]);
      append_kind (text, battle->type->kinds[face]);
    }
  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    append_piece (text, piece);

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  return g_strndup (digest, DIGEST_LENGTH);
}

gboolean
legio_battle_is_quick_to_roll (const LegioBattle *battle)
{
  guint cells = 0;

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (legio_terrain_kind_is_path (piece->kind))
      cells += piece->kind->max_cells;
  return cells <= MAX_QUICK_PATH_CELLS;
}
