/* SPDX-License-Identifier: MIT */

#include "core/battlefield/sections.h"

#define MAX_ACROSS 8
#define MAX_DOWN (LEGIO_MAX_SECTIONS / MAX_ACROSS)

/* The nearest whole number of halves of `usual` that are in `cells`. */
static int
count_parts (int cells, int usual, int most)
{
  return CLAMP ((4 * cells + usual) / (2 * usual), 1, most);
}

void
legio_battle_divide (LegioBattle *battle)
{
  const LegioGrid *grid = &battle->grid;
  const LegioGrid *usual = &battle->terrain->grids[grid->shape];
  const int across = count_parts (grid->columns, usual->columns, MAX_ACROSS);
  const int down = count_parts (grid->rows, usual->rows, MAX_DOWN);

  battle->n_sections = 0;
  for (int j = 0; j < down; j++)
    for (int i = 0; i < across; i++)
      {
        const LegioCell corner = { i * grid->columns / across, j * grid->rows / down };

        battle->sections[battle->n_sections++] = (LegioSection){
          corner,
          .columns = (i + 1) * grid->columns / across - corner.column,
          .rows = (j + 1) * grid->rows / down - corner.row,
        };
      }
}

guint
legio_section_share (const LegioBattle *battle, guint section, guint count, GRand *rand)
{
  const LegioSection *part = &battle->sections[section];
  const LegioGrid *usual = &battle->terrain->grids[battle->grid.shape];
  const int whole = legio_grid_count (usual);
  const int shares = (int) count * LEGIO_N_QUARTERS * part->columns * part->rows;

  if (!battle->has_own_size ||
      (battle->grid.columns == usual->columns && battle->grid.rows == usual->rows))
    return count;
  return (shares + g_rand_int_range (rand, 0, whole)) / whole;
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer data)
{
  const gint64 *distances = data;
  const gint64 first = distances[*(const guint *) a];
  const gint64 second = distances[*(const guint *) b];

  return (first > second) - (first < second);
}

GArray *
legio_battle_list_sections_around (const LegioBattle *battle, guint section)
{
  const LegioFixedVector from = legio_grid_centre (&battle->grid, battle->sections[section].corner);
  GArray *indexes = g_array_new (FALSE, FALSE, sizeof (guint));
  gint64 distances[LEGIO_MAX_SECTIONS];

  for (guint i = 0; i < battle->n_sections; i++)
    {
      distances[i] = legio_distance_squared (
          from, legio_grid_centre (&battle->grid, battle->sections[i].corner));
      g_array_append_val (indexes, i);
    }
  g_array_sort_with_data (indexes, compare_distances, distances);
  return indexes;
}
