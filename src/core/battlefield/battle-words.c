/* SPDX-License-Identifier: MIT */

#include "core/battlefield/battle-words.h"

#include "core/base/percent.h"
#include "core/base/text.h"
#include "core/battlefield/cell-list.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/roll-digest.h"
#include "core/battlefield/terrain-note.h"
#include "core/battlefield/zones.h"

#include <glib/gi18n.h>

/* A path's position is given at every so many cells. */
#define CELLS_BETWEEN_POINTS 4

char *
legio_battle_describe_title (const LegioBattle *battle)
{
  const LegioRoster *south = battle->deployments[LEGIO_SIDE_SOUTH].roster;
  const LegioRoster *north = battle->deployments[LEGIO_SIDE_NORTH].roster;

  if (battle->scenario.title != NULL)
    return g_strdup (battle->scenario.title);
  if (south != NULL && north != NULL)
    return g_strdup_printf (_ ("%s against %s"), legio_roster_title (south),
                            legio_roster_title (north));
  /* Translators: %s is a terrain type, such as "Desert". */
  return g_strdup_printf (_ ("Battlefield: %s"), battle->type->name);
}

const char *
legio_grid_shape_name (LegioGridShape shape)
{
  return shape == LEGIO_GRID_HEX ? _ ("Hexes") : _ ("Squares");
}

const char *
legio_side_name (LegioSide side)
{
  return side == LEGIO_SIDE_SOUTH ? _ ("South") : _ ("North");
}

char *
legio_battle_describe_origin (const LegioBattle *battle)
{
  if (battle->type == legio_terrain_type_empty ())
    return g_strdup (_ ("Laid out by hand"));
  if (battle->matches_seed)
    /* Translators: the number that the dice started from. */
    return g_strdup_printf (_ ("Seed %u"), battle->seed);

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->roll == LEGIO_BY_HAND)
      return g_strdup (_ ("Changed by hand"));
  for (guint i = 0; i < battle->n_sections; i++)
    if (battle->sections[i].rerolls > 0)
      return g_strdup (_ ("Partly rolled again"));
  /* See roll-digest.h for the tables that are not rolled again to find out. */
  if (battle->rules->missing || battle->has_own_size || !legio_battle_is_quick_to_roll (battle))
    return g_strdup (_ ("Its seed cannot be checked"));
  return g_strdup (_ ("Its seed no longer gives this table"));
}

char *
legio_battle_describe_setup (const LegioBattle *battle)
{
  g_autofree char *origin = legio_battle_describe_origin (battle);
  g_autofree char *table = legio_table_size_describe_fully (&battle->size);
  GString *text = g_string_new (NULL);

  if (battle->type != legio_terrain_type_empty () || battle->pieces->len == 0)
    g_string_append_printf (text, "%s · ", battle->type->name);
  g_string_append (text, legio_grid_shape_name (battle->grid.shape));
  if (battle->has_own_size)
    g_string_append_printf (text, " · %s", table);
  if (battle->type != legio_terrain_type_empty () || battle->pieces->len > 0)
    g_string_append_printf (text, " · %s", origin);
  return g_string_free (text, FALSE);
}

GStrv
legio_battle_describe_terms (const LegioBattle *battle)
{
  const LegioScenario *scenario = &battle->scenario;
  GPtrArray *lines = g_ptr_array_new ();

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (scenario->zones[side]->len > 0)
      {
        g_autofree char *cells = legio_cells_describe (scenario->zones[side]);

        /* Translators: South or North, and cells such as "A1:F3". */
        g_ptr_array_add (lines,
                         g_strdup_printf (_ ("%s deploys in %s."), legio_side_name (side), cells));
      }
  if (scenario->turn_limit > 0)
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("Night falls after turn %u."), scenario->turn_limit));
  if (scenario->break_point > 0)
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("An army breaks when it has lost %s of its points."),
                                      LEGIO_PERCENT ("%u", scenario->break_point)));
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

/* "North-west" for a quarter, and such as "M9–X16" on a table with more or fewer sections. */
static char *
describe_place (const LegioBattle *battle, guint section)
{
  static const char *const names[] = { N_ ("North-west"), N_ ("North-east"), N_ ("South-west"),
                                       N_ ("South-east") };
  const LegioSection *part = &battle->sections[section];
  const LegioCell last = { part->corner.column + part->columns - 1,
                           part->corner.row + part->rows - 1 };

  if (!battle->has_own_size ||
      (battle->n_sections == LEGIO_N_QUARTERS && battle->sections[1].corner.row == 0 &&
       battle->sections[2].corner.column == 0))
    return g_strdup (_ (names[(part->corner.column > 0) + 2 * (part->corner.row > 0)]));
  return g_strdup_printf ("%s–%s", legio_cell_name (part->corner), legio_cell_name (last));
}

char *
legio_section_describe (const LegioBattle *battle, guint section)
{
  const LegioSection *quarter = &battle->sections[section];
  g_autofree char *name = describe_place (battle, section);
  guint count = 0;

  if (quarter->roll == LEGIO_BY_HAND)
    return g_strdup (name);

  /* The dice tables may have changed since, so their number is given only if the table agrees. */
  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    count += piece->section == section;
  if (battle->type->unknown || count != battle->type->counts[quarter->roll - 1])
    /* Translators: a quarter of the table, and what its die showed. */
    return g_strdup_printf (_ ("%s: rolled %u"), name, quarter->roll);
  return g_strdup_printf (
      ngettext ("%s: rolled %u for %u piece", "%s: rolled %u for %u pieces", count), name,
      quarter->roll, count);
}

char *
legio_piece_describe_roll (const LegioPiece *piece)
{
  return piece->roll != LEGIO_BY_HAND ? g_strdup_printf (_ ("rolled %u"), piece->roll)
                                      : g_strdup (_ ("by hand"));
}

char *
legio_piece_describe_cells (const LegioPiece *piece)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < piece->n_cells; i++)
    legio_text_add (text, " ", "%s", legio_cell_name (piece->cells[i]));
  return g_string_free (text, FALSE);
}

LegioFixedVector
legio_battle_measured_extent (const LegioBattle *battle)
{
  const LegioTableSize *size = &battle->size;

  if (!battle->has_own_size ||
      !legio_table_size_gives_grid (size, battle->terrain, &battle->grid) ||
      legio_table_size_is_usual (size, battle->terrain, battle->grid.shape))
    return legio_grid_extent (&battle->grid);
  return (LegioFixedVector){ (int) (size->width * LEGIO_CELL_WIDTH / size->cell),
                             (int) (size->depth * LEGIO_CELL_WIDTH / size->cell) };
}

/* The middle of some cells, to the nearest inch or centimetre. */
static void
append_position (GString *text, const LegioBattle *battle, const LegioCell *cells, guint n_cells)
{
  const LegioFixedVector extent = legio_battle_measured_extent (battle);
  double east = 0;
  double south = 0;

  for (guint i = 0; i < n_cells; i++)
    {
      east += (double) legio_grid_centre (&battle->grid, cells[i]).x / extent.x / n_cells;
      south += (double) legio_grid_centre (&battle->grid, cells[i]).y / extent.y / n_cells;
    }
  /* Translators: inches east and south. Where a comma marks decimals, use another separator. */
  g_string_append_printf (text, _ ("%.0f, %.0f"),
                          east * (double) battle->size.width / LEGIO_POINT + 0.01,
                          south * (double) battle->size.depth / LEGIO_POINT + 0.01);
}

char *
legio_piece_describe_position (const LegioBattle *battle, const LegioPiece *piece)
{
  GString *text = g_string_new (NULL);

  if (battle->size.width == 0)
    return g_string_free (text, FALSE);

  /* A placeholder may have been a path. */
  if (!legio_terrain_kind_is_path (piece->kind) && !piece->kind->unknown)
    append_position (text, battle, piece->cells, piece->n_cells);
  else
    for (guint i = 0; i < piece->n_cells; i++)
      if (i % CELLS_BETWEEN_POINTS == 0 || i + 1 == piece->n_cells)
        {
          g_string_append (text, i > 0 ? " → (" : "(");
          append_position (text, battle, &piece->cells[i], 1);
          g_string_append_c (text, ')');
        }
  return g_string_free (text, FALSE);
}

char *
legio_battle_describe_cell (const LegioBattle *battle, LegioCell cell)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  const LegioTerrainKind *kind = cell_kinds[legio_grid_index (&battle->grid, cell)];
  g_auto (GStrv) effects =
      legio_terrain_describe_effects (battle, kind, battle->size.gridless ? &battle->size : NULL);
  GString *text = g_string_new (NULL);
  LegioSide side;
  guint unit;

  g_string_printf (text, "%s · %s", legio_cell_name (cell),
                   kind != NULL ? kind->name : _ ("Open ground"));
  if (legio_battle_find_counter (battle, cell, &side, &unit))
    g_string_append_printf (
        text, " · %u %s", unit + 1,
        legio_row_title (legio_deployment_counter (&battle->deployments[side], unit)->row));
  if (kind != NULL && legio_terrain_note (kind, battle->rules) != NULL)
    g_string_append_printf (text, "\n%s", kind->note);
  for (char **effect = effects; *effect != NULL; effect++)
    g_string_append_printf (text, "\n%s", *effect);
  return g_string_free (text, FALSE);
}

GPtrArray *
legio_battle_list_kinds (const LegioBattle *battle)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  g_autoptr (GPtrArray) all = legio_battle_list_all_kinds (battle);
  GPtrArray *kinds = g_ptr_array_new ();

  LEGIO_FOREACH (LegioTerrainKind, kind, all)
    for (int i = 0; i < legio_grid_count (&battle->grid); i++)
      if (cell_kinds[i] == kind)
        {
          g_ptr_array_add (kinds, kind);
          break;
        }
  return kinds;
}

char *
legio_battle_describe_borrowing (const LegioBattle *battle)
{
  if (battle->terrain->rules == battle->rules || battle->rules->missing)
    return NULL;
  return g_strdup_printf (_ ("“%s” has no terrain tables, so these are borrowed from “%s”."),
                          battle->rules->name, battle->terrain->rules->name);
}

char *
legio_grid_describe_overhang (const LegioGrid *grid, const LegioTableSize *size)
{
  const LegioPoints excess = grid->columns * size->cell + size->cell / 2 - size->width;
  g_autofree char *length = NULL;

  if (grid->shape != LEGIO_GRID_HEX || excess <= 0)
    return NULL;

  length = legio_length_describe (size->unit, excess);
  /* Translators: %s is a length, such as "3 cm". */
  return g_strdup_printf (_ ("Every other row of hexes overhangs the east edge by %s."), length);
}

char *
legio_battle_describe_strays (const LegioBattle *battle, LegioSide side)
{
  const LegioDeployment *army = &battle->deployments[side];
  guint count = 0;

  for (guint unit = 0; battle->scenario.zones[side]->len > 0 && unit < army->counters->len; unit++)
    count +=
        !legio_battle_zone_contains (battle, side, legio_deployment_counter (army, unit)->cell);
  if (count == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u counter is outside the deployment zone.",
                                    "%u counters are outside the deployment zone.", count),
                          count);
}
