/* SPDX-License-Identifier: MIT */

#include "core/battlefield/battle.h"

#include "core/base/text.h"

#include <glib/gi18n.h>
#include <string.h>

const char *const legio_side_ids[] = { "south", "north", NULL };

LegioBattle *
legio_battle_new (const LegioRules *rules, const LegioTerrain *terrain)
{
  LegioBattle *battle = g_atomic_rc_box_new0 (LegioBattle);

  battle->rules = rules;
  battle->placeholders = legio_placeholders_new (rules);
  battle->terrain = terrain != NULL ? terrain : &battle->placeholders->empty;
  battle->pieces = g_ptr_array_new_with_free_func (g_free);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      battle->deployments[side].counters = g_array_new (FALSE, FALSE, sizeof (LegioCounter));
      battle->scenario.zones[side] = g_array_new (FALSE, FALSE, sizeof (LegioCell));
    }
  return battle;
}

static LegioScenario
copy_scenario (const LegioScenario *scenario)
{
  LegioScenario copy = *scenario;

  copy.title = g_strdup (scenario->title);
  copy.credit = g_strdup (scenario->credit);
  copy.briefing = g_strdup (scenario->briefing);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      copy.private_briefings[side] = g_strdup (scenario->private_briefings[side]);
      copy.zones[side] = g_array_copy (scenario->zones[side]);
    }
  return copy;
}

static void
clear_scenario (LegioScenario *scenario)
{
  g_free (scenario->title);
  g_free (scenario->credit);
  g_free (scenario->briefing);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_free (scenario->private_briefings[side]);
      g_array_unref (scenario->zones[side]);
    }
}

void
legio_battle_copy_scenario (LegioBattle *battle, const LegioBattle *from)
{
  clear_scenario (&battle->scenario);
  battle->scenario = copy_scenario (&from->scenario);
}

static gpointer
copy_piece (gconstpointer piece, gpointer unused)
{
  return g_memdup2 (piece, sizeof (LegioPiece));
}

LegioBattle *
legio_battle_copy (const LegioBattle *battle)
{
  LegioBattle *copy = g_atomic_rc_box_dup (sizeof *battle, (LegioBattle *) battle);

  legio_placeholders_ref (copy->placeholders);
  copy->pieces = g_ptr_array_copy (battle->pieces, copy_piece, NULL);
  copy->scenario = copy_scenario (&battle->scenario);
  for (LegioDeployment *deployment = copy->deployments;
       deployment < copy->deployments + LEGIO_N_SIDES; deployment++)
    {
      deployment->counters = g_array_copy (deployment->counters);
      deployment->source = g_strdup (deployment->source);
      if (deployment->roster != NULL)
        legio_roster_ref (deployment->roster);
    }
  return copy;
}

void
legio_battle_assign_size (LegioBattle *battle, const LegioTableSize *size)
{
  const LegioTableSize usual = legio_table_size_usual (battle->terrain, &battle->grid);

  battle->size = size != NULL ? *size : usual;
  /* A file with no size of its own could not hold more sections or cells than these. */
  battle->has_own_size =
      battle->n_sections > LEGIO_N_QUARTERS ||
      MAX (battle->grid.columns, battle->grid.rows) > LEGIO_MAX_GRID ||
      !legio_table_size_equal (&battle->size, &usual) ||
      (size != NULL && !legio_table_size_is_usual (size, battle->terrain, battle->grid.shape));
}

LegioBattle *
legio_battle_ref (const LegioBattle *battle)
{
  return g_atomic_rc_box_acquire ((LegioBattle *) battle);
}

static void
battle_clear (gpointer data)
{
  LegioBattle *battle = data;

  g_ptr_array_unref (battle->pieces);
  legio_placeholders_unref (battle->placeholders);
  clear_scenario (&battle->scenario);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_array_unref (battle->deployments[side].counters);
      g_free (battle->deployments[side].source);
      g_clear_pointer (&battle->deployments[side].roster, legio_roster_unref);
    }
}

void
legio_battle_unref (LegioBattle *battle)
{
  g_atomic_rc_box_release_full (battle, battle_clear);
}

LegioPiece *
legio_battle_append_piece (LegioBattle *battle, const LegioTerrainKind *kind, guint section,
                           guint roll)
{
  LegioPiece *piece = copy_piece (&(LegioPiece){ kind, section, roll }, NULL);

  g_ptr_array_add (battle->pieces, piece);
  return piece;
}

void
legio_battle_put_by_hand (LegioBattle *battle, guint index, const LegioPiece *piece)
{
  LegioPiece *slot = index < battle->pieces->len
                         ? battle->pieces->pdata[index]
                         : legio_battle_append_piece (battle, piece->kind, 0, LEGIO_BY_HAND);

  *slot = *piece;
  slot->roll = LEGIO_BY_HAND;
  slot->section = legio_battle_section_at (battle, legio_piece_middle (piece));
}

const LegioTerrainType *
legio_terrain_type_empty (void)
{
  static LegioTerrainType empty = { "empty" };

  if (g_once_init_enter (&empty.name))
    /* Translators: a table with no terrain on it. */
    g_once_init_leave (&empty.name, C_ ("terrain type", "Empty"));
  return &empty;
}

const LegioTerrainType *
legio_terrain_require_type (const LegioTerrain *terrain, const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  LEGIO_FOREACH (const LegioTerrainType, type, terrain->types)
    {
      if (g_ascii_strcasecmp (type->id, id) == 0)
        return type;
      legio_text_add (known, ", ", "%s", type->id);
    }
  if (g_ascii_strcasecmp (legio_terrain_type_empty ()->id, id) == 0)
    return legio_terrain_type_empty ();

  legio_text_add (known, ", ", "%s", legio_terrain_type_empty ()->id);
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("There is no terrain type “%s”. Choose one of: %s."), id, known->str);
  return NULL;
}

const LegioTerrainKind *
legio_terrain_require_kind (const LegioTerrain *terrain, const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  LEGIO_FOREACH (const LegioTerrainKind, kind, terrain->kinds)
    {
      if (kind->layout == LEGIO_TERRAIN_BRIDGE)
        continue;
      if (g_ascii_strcasecmp (kind->id, id) == 0)
        return kind;
      legio_text_add (known, ", ", "%s", kind->id);
    }

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("There is no kind of piece “%s”. Choose one of: %s."), id, known->str);
  return NULL;
}

gboolean
legio_section_contains (const LegioSection *section, LegioCell cell)
{
  const int column = cell.column - section->corner.column;
  const int row = cell.row - section->corner.row;

  return column >= 0 && column < section->columns && row >= 0 && row < section->rows;
}

guint
legio_battle_section_at (const LegioBattle *battle, LegioCell cell)
{
  for (guint i = 1; i < battle->n_sections; i++)
    if (legio_section_contains (&battle->sections[i], cell))
      return i;
  return 0;
}

LegioCell
legio_piece_middle (const LegioPiece *piece)
{
  return piece->cells[(piece->n_cells - 1) / 2];
}

gboolean
legio_piece_equal (const LegioPiece *a, const LegioPiece *b)
{
  return a->kind == b->kind && a->n_cells == b->n_cells &&
         memcmp (a->cells, b->cells, a->n_cells * sizeof (LegioCell)) == 0;
}

gboolean
legio_piece_covers (const LegioPiece *piece, LegioCell cell)
{
  for (guint i = 0; i < piece->n_cells; i++)
    if (legio_cell_equal (piece->cells[i], cell))
      return TRUE;
  return FALSE;
}

gboolean
legio_piece_is_on_table (const LegioPiece *piece, const LegioGrid *grid)
{
  for (guint i = 0; i < piece->n_cells; i++)
    if (!legio_grid_contains (grid, piece->cells[i]))
      return FALSE;
  return TRUE;
}

gboolean
legio_piece_is_unbroken (const LegioPiece *piece, const LegioGrid *grid)
{
  for (guint i = 1; i < piece->n_cells && legio_terrain_kind_is_path (piece->kind); i++)
    if (legio_grid_direction_towards (grid, piece->cells[i - 1], piece->cells[i]) < 0)
      return FALSE;
  return TRUE;
}

LegioCell
legio_piece_end (const LegioPiece *piece, int end, guint inward)
{
  inward = MIN (inward, piece->n_cells - 1);
  return piece->cells[end == 0 ? inward : piece->n_cells - 1 - inward];
}

GPtrArray *
legio_battle_list_all_kinds (const LegioBattle *battle)
{
  GPtrArray *kinds = g_ptr_array_new ();

  g_ptr_array_extend (kinds, battle->terrain->kinds, NULL, NULL);
  g_ptr_array_extend (kinds, battle->placeholders->kinds, NULL, NULL);
  return kinds;
}

const LegioPiece *
legio_battle_piece_at (const LegioBattle *battle, LegioCell cell)
{
  const LegioPiece *top = NULL;

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (legio_piece_covers (piece, cell) &&
        (top == NULL || piece->kind->layout >= top->kind->layout))
      top = piece;
  return top;
}

const LegioTerrainKind **
legio_battle_cell_kinds (const LegioBattle *battle)
{
  const LegioTerrainKind **kinds =
      g_new0 (const LegioTerrainKind *, legio_grid_count (&battle->grid));

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    for (guint i = 0; i < piece->n_cells; i++)
      {
        const LegioTerrainKind **kind = &kinds[legio_grid_index (&battle->grid, piece->cells[i])];

        /* Nothing is known of a cell that holds a placeholder. */
        if (*kind == NULL || piece->kind->unknown)
          *kind = piece->kind;
        else if (!(*kind)->unknown)
          *kind = (*kind)->layout == piece->kind->layout ? piece->kind : battle->terrain->bridge;
      }
  return kinds;
}

gboolean
legio_battle_has_room (const LegioBattle *battle, const LegioPiece *piece,
                       const LegioPiece *ignored)
{
  if (!legio_piece_is_on_table (piece, &battle->grid))
    return FALSE;

  LEGIO_FOREACH (const LegioPiece, other, battle->pieces)
    {
      if (other == piece || other == ignored ||
          (legio_terrain_kind_is_path (piece->kind) && legio_terrain_kind_is_path (other->kind)))
        continue;

      for (guint i = 0; i < piece->n_cells; i++)
        if (legio_piece_covers (other, piece->cells[i]))
          return FALSE;
    }
  return TRUE;
}

gboolean
legio_battle_has_bridge (const LegioBattle *battle, LegioCell cell, const LegioTerrainKind *kind)
{
  const GArray *saved = battle->placeholders->bridges;
  const LegioTerrainKind *first = NULL;
  gboolean was_saved = FALSE;

  if (kind == NULL || kind->layout == LEGIO_TERRAIN_BRIDGE)
    return kind != NULL;

  for (guint i = 0; i < saved->len; i++)
    was_saved |= legio_cell_equal (g_array_index (saved, LegioCell, i), cell);
  if (!was_saved)
    return FALSE;

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (legio_piece_covers (piece, cell))
      {
        if (first != NULL && piece->kind != first)
          return TRUE;
        first = piece->kind;
      }
  return FALSE;
}

gboolean
legio_battle_same_landscape (const LegioBattle *a, const LegioBattle *b)
{
  if (a->type != b->type || a->seed != b->seed || a->pieces->len != b->pieces->len ||
      memcmp (&a->grid, &b->grid, sizeof a->grid) != 0)
    return FALSE;

  for (guint i = 0; i < a->pieces->len; i++)
    if (!legio_piece_equal (a->pieces->pdata[i], b->pieces->pdata[i]))
      return FALSE;
  return TRUE;
}

int
legio_battle_counter_facing (const LegioBattle *battle, LegioSide side, guint unit)
{
  const LegioCounter *counter = legio_deployment_counter (&battle->deployments[side], unit);

  if (counter->turned)
    return counter->facing;
  return legio_grid_face_edge (&battle->grid, counter->cell, side == LEGIO_SIDE_SOUTH);
}

LegioCounter *
legio_deployment_counter (const LegioDeployment *deployment, guint unit)
{
  return &g_array_index (deployment->counters, LegioCounter, unit);
}

gboolean
legio_battle_find_counter (const LegioBattle *battle, LegioCell cell, LegioSide *side, guint *unit)
{
  for (*side = 0; *side < LEGIO_N_SIDES; (*side)++)
    for (*unit = 0; *unit < battle->deployments[*side].counters->len; (*unit)++)
      if (legio_cell_equal (legio_deployment_counter (&battle->deployments[*side], *unit)->cell,
                            cell))
        return TRUE;
  return FALSE;
}
