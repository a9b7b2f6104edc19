/* SPDX-License-Identifier: MIT */

#include "core/battlefield/counter-matching.h"

#include "core/battlefield/effects.h"

/* The likeness of two units with the same name and options. */
#define ALIKE 4

/* How like two units are, from 0 for not at all to ALIKE. */
static int
rate_likeness (const LegioRow *a, const LegioRow *b)
{
  const gboolean same_name = g_str_equal (legio_row_title (a), legio_row_title (b));

  if (legio_unit_equal (a->unit, b->unit))
    return same_name ? ALIKE : ALIKE - 1;
  return same_name + g_str_equal (a->unit->type_id, b->unit->type_id);
}

/* Which of its row's counters it is, from 0. */
static int
place_in_row (const LegioDeployment *deployment, guint unit)
{
  guint first = unit;

  while (first > 0 && legio_deployment_counter (deployment, first - 1)->row ==
                          legio_deployment_counter (deployment, unit)->row)
    first--;
  return (int) (unit - first);
}

/* Of the counters that are not yet placed and have just this likeness to the old one, finds the one
 * with the nearest place in its row, and then the nearest number. */
static gboolean
find_match (const LegioDeployment *now, const LegioDeployment *before, guint old, int likeness,
            guint *match)
{
  const LegioRow *row = legio_deployment_counter (before, old)->row;
  int least = G_MAXINT;

  for (guint unit = 0; unit < now->counters->len; unit++)
    {
      const LegioCounter *counter = legio_deployment_counter (now, unit);
      const int apart = ABS (place_in_row (now, unit) - place_in_row (before, old)) * G_MAXINT16 +
                        ABS ((int) unit - (int) old);

      if (!counter->by_hand && apart < least && rate_likeness (row, counter->row) == likeness)
        {
          least = apart;
          *match = unit;
        }
    }
  return least < G_MAXINT;
}

/* Squares and hexes share only some facings. */
static void
keep_facing (LegioCounter *counter, const LegioGrid *grid, const LegioCounter *old,
             const LegioGrid *old_grid)
{
  for (int facing = 0; old->turned && facing < legio_grid_n_facings (grid); facing++)
    if (g_str_equal (legio_grid_facing_names (grid)[facing],
                     legio_grid_facing_names (old_grid)[old->facing]))
      {
        counter->turned = TRUE;
        counter->facing = facing;
      }
}

static gboolean
is_free (const LegioBattle *battle, const LegioTerrainKind **cell_kinds,
         const LegioDeployment *deployment, guint unit, LegioCell cell)
{
  return legio_grid_contains (&battle->grid, cell) &&
         !legio_terrain_excludes (cell_kinds[legio_grid_index (&battle->grid, cell)],
                                  deployment->roster,
                                  legio_deployment_counter (deployment, unit)->row) &&
         !legio_battle_find_counter (battle, cell, &(LegioSide){ 0 }, &(guint){ 0 });
}

void
legio_battle_keep_counters (LegioBattle *battle, const LegioBattle *before, LegioSide side)
{
  const LegioDeployment *was = &before->deployments[side];
  const LegioDeployment *now = &battle->deployments[side];
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  g_autofree gboolean *matched = g_new0 (gboolean, was->counters->len + 1);

  for (int likeness = ALIKE; likeness > 0; likeness--)
    for (guint i = 0; i < was->counters->len; i++)
      {
        const LegioCounter *old = legio_deployment_counter (was, i);
        guint match;

        if (!old->by_hand || matched[i] || !find_match (now, was, i, likeness, &match))
          continue;

        matched[i] = TRUE;
        if (is_free (battle, cell_kinds, now, match, old->cell))
          {
            LegioCounter *counter = legio_deployment_counter (now, match);

            *counter = (LegioCounter){ counter->row, old->cell, .by_hand = TRUE };
            keep_facing (counter, &battle->grid, old, &before->grid);
          }
      }
}
