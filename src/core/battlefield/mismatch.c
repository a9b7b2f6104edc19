/* SPDX-License-Identifier: MIT */

#include "core/battlefield/mismatch.h"

#include "core/battlefield/battle-words.h"
#include "core/battlefield/effects.h"

#include <glib/gi18n.h>

G_GNUC_PRINTF (2, 3)
static void
add_line (GPtrArray *lines, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (lines, g_strdup_vprintf (format, args));
  va_end (args);
}

static void
describe_missing_rules (GPtrArray *lines, const LegioBattle *battle)
{
  add_line (lines,
            battle->rules->faulty
                ? _ ("The rule set “%s” has a fault, so how this terrain plays is not known.")
                : _ ("Legio does not have the rule set “%s”, so how this terrain plays is not "
                     "known."),
            battle->rules->id);
  if (battle->terrain->rules != battle->rules)
    add_line (lines, _ ("The terrain’s names and notes, and the table’s size, are those of “%s”."),
              battle->terrain->rules->name);
}

static void
describe_grid (GPtrArray *lines, const LegioBattle *battle)
{
  const LegioGrid *grid = &battle->terrain->grids[battle->grid.shape];

  if (battle->has_own_size &&
      !legio_table_size_gives_grid (&battle->size, battle->terrain, &battle->grid))
    add_line (lines,
              _ ("This table keeps its %d × %d cells, though its size gives another number."),
              battle->grid.columns, battle->grid.rows);
  if (!battle->has_own_size && grid->columns > 0 &&
      (grid->columns != battle->grid.columns || grid->rows != battle->grid.rows))
    add_line (lines, _ ("This table keeps its %d × %d cells, though the rule set’s has %d × %d."),
              battle->grid.columns, battle->grid.rows, grid->columns, grid->rows);
}

static gboolean
has_usual_size (const LegioPiece *piece)
{
  const LegioTerrainKind *kind = piece->kind;

  return legio_terrain_kind_is_path (kind)
             ? piece->n_cells >= kind->min_cells && piece->n_cells <= kind->max_cells
             : piece->n_cells == kind->cells;
}

static void
describe_kind (GPtrArray *lines, const LegioBattle *battle, const LegioTerrainKind *kind)
{
  gboolean differs = FALSE;

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    differs |= piece->kind == kind && (kind->unknown || (!piece->drawn && !has_usual_size (piece)));
  if (!differs)
    return;

  if (!kind->unknown)
    add_line (lines, _ ("%s: pieces here keep their size, though the rule set gives another."),
              kind->name);
  else if (legio_terrain_require_kind (battle->terrain, kind->id, NULL) != NULL)
    add_line (lines,
              _ ("In the rule set, “%s” cannot lie as it does here. Those pieces are marked “?”, "
                 "and their effects are not known."),
              kind->id);
  else
    add_line (lines,
              _ ("There is no longer a kind of piece “%s”. Its pieces are marked “?”, and their "
                 "effects are not known."),
              kind->id);
}

/* Borrowed terrain names tags and tables by their ids, which house rules may have changed. A rule
 * set that never had them has lost nothing. */
static void
describe_lost_tags (GPtrArray *lines, const LegioBattle *battle, const LegioTerrainKind *kind)
{
  LegioTag tag;

  for (char **id = kind->situations; *id != NULL; id++)
    if (!legio_rules_find_tag (battle->rules, *id, &tag) &&
        legio_rules_find_tag (battle->rules->base, *id, &tag))
      add_line (lines,
                _ ("%s: “%s” no longer has the tag “%s”, so its effects are left out. Restore the "
                   "tag, or give the rule set terrain of its own."),
                kind->name, battle->rules->name, *id);
}

static void
describe_borrowed_terrain (GPtrArray *lines, const LegioBattle *battle)
{
  g_autoptr (GPtrArray) kinds = legio_battle_list_kinds (battle);

  LEGIO_FOREACH (const LegioTable, table, battle->terrain->effects)
    if (legio_rules_find_table (battle->rules, table->id) == NULL &&
        legio_rules_find_table (battle->rules->base, table->id) != NULL)
      add_line (
          lines,
          _ ("“%s” no longer has the table “%s”, so what the terrain does there is left out."),
          battle->rules->name, table->id);
  LEGIO_FOREACH (const LegioTerrainKind, kind, kinds)
    describe_lost_tags (lines, battle, kind);
}

static void
describe_counters (GPtrArray *lines, const LegioBattle *battle, const LegioDeployment *deployment)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);

  for (guint unit = 0; unit < deployment->counters->len; unit++)
    {
      const LegioCounter *counter = legio_deployment_counter (deployment, unit);
      const LegioTerrainKind *kind = cell_kinds[legio_grid_index (&battle->grid, counter->cell)];

      if (legio_terrain_excludes (kind, deployment->roster, counter->row))
        /* Translators: a unit's name, a cell such as C4, and the terrain there. */
        add_line (lines, _ ("%s stands in %s (%s), which it cannot enter. Move its counter."),
                  legio_row_title (counter->row), legio_cell_name (counter->cell), kind->name);
    }
}

GStrv
legio_battle_describe_mismatches (const LegioBattle *battle)
{
  g_autoptr (GPtrArray) kinds = legio_battle_list_all_kinds (battle);
  GPtrArray *lines = g_ptr_array_new ();
  /* Without the rule set, there is nothing to hold sizes and counters to. */
  const gboolean missing = battle->rules->missing;

  if (missing)
    describe_missing_rules (lines, battle);
  else if (battle->type->unknown)
    add_line (lines,
              _ ("There is no longer a terrain type “%s”. The table stays as it was rolled."),
              battle->type->id);
  if (!missing)
    describe_grid (lines, battle);
  if (battle->terrain->rules != battle->rules && battle->rules->base != NULL)
    describe_borrowed_terrain (lines, battle);

  LEGIO_FOREACH (const LegioTerrainKind, kind, kinds)
    if (!missing || kind->unknown)
      describe_kind (lines, battle, kind);
  for (LegioSide side = 0; !missing && side < LEGIO_N_SIDES; side++)
    describe_counters (lines, battle, &battle->deployments[side]);

  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

gboolean
legio_battle_require_rules (const LegioBattle *battle, GError **error)
{
  if (battle->rules->missing)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
                 battle->rules->faulty
                     ? _ ("That needs the rule set “%s”, which has a fault. The start page offers "
                          "to mend it.")
                     : _ ("That needs the rule set “%s”, which Legio does not have."),
                 battle->rules->id);
  return !battle->rules->missing;
}

gboolean
legio_battle_require_dice (const LegioBattle *battle, const LegioTerrainType *type, GError **error)
{
  if (!legio_battle_require_rules (battle, error))
    return FALSE;
  if (type->unknown)
    g_set_error (
        error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
        _ ("The rule set has no dice tables for “%s” any more. Roll a new table of another "
           "type."),
        type->id);
  return !type->unknown;
}
