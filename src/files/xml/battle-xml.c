/* SPDX-License-Identifier: MIT */

#include "files/xml/battle-xml.h"

#include "core/battlefield/deploy.h"
#include "core/battlefield/random-terrain.h"
#include "core/battlefield/roll-digest.h"
#include "core/battlefield/scenario.h"
#include "files/xml/carried-xml.h"
#include "files/xml/cell-xml.h"
#include "files/xml/roster-xml.h"
#include "files/xml/scenario-xml.h"
#include "files/xml/terrain-xml.h"
#include "files/xml/xml-parse.h"

#include <glib/gi18n.h>

/* Whether it has anything that the first format lacks, besides what its rosters have. Only then
 * does a file say which counters were placed by hand: in any other, their cells tell. */
static gboolean
needs_format_2 (const LegioBattle *battle)
{
  gboolean needs = battle->has_own_size || battle->type == legio_terrain_type_empty () ||
                   !legio_scenario_is_empty (&battle->scenario);

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    needs |= piece->drawn;
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      const LegioDeployment *deployment = &battle->deployments[side];

      for (guint unit = 0; unit < deployment->counters->len; unit++)
        needs |= legio_deployment_counter (deployment, unit)->turned;
    }
  return needs;
}

static guint
read_roll (LegioXmlReader *reader, const xmlNode *node)
{
  return legio_xml_optional_ranged (reader, node, "roll", 1, LEGIO_DIE_FACES, LEGIO_BY_HAND);
}

/* Whether the cell shares no side with the one before it in a road or stream. */
static gboolean
breaks_path (const LegioBattle *battle, const LegioPiece *piece, guint index, LegioCell cell)
{
  return legio_terrain_kind_is_path (piece->kind) && index > 0 &&
         legio_grid_direction_towards (&battle->grid, piece->cells[index - 1], cell) < 0;
}

/* Only a `strict` reading holds a piece to its kind's layout. Under rules that may have changed
 * since the battle was saved, a breach is no fault of the file, and replace_misfits() handles it.
 */
static void
read_piece_cell (LegioXmlReader *reader, const xmlNode *node, const LegioBattle *battle,
                 LegioPiece *piece, gboolean strict)
{
  const LegioCell cell = legio_cell_read_xml (reader, node, &battle->grid);
  const LegioPiece alone = { piece->kind, .n_cells = 1, .cells = { cell } };

  if (piece->n_cells == LEGIO_MAX_PIECE_CELLS)
    legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                    _ ("A piece covers at most %d cells. Split it in two."), LEGIO_MAX_PIECE_CELLS);
  else if (legio_piece_covers (piece, cell) || (strict && battle->placeholders->kinds->len == 0 &&
                                                !legio_battle_has_room (battle, &alone, piece)))
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("Column %d, row %d is covered twice, and only roads and streams may cross. "
                       "Move one of the two."),
                    cell.column, cell.row);
  else if (strict && breaks_path (battle, piece, piece->n_cells, cell))
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("Column %d, row %d shares no side with the cell before it. List a road’s or "
                       "stream’s cells in order."),
                    cell.column, cell.row);
  else
    piece->cells[piece->n_cells++] = cell;
}

static void
read_piece (LegioXmlReader *reader, const xmlNode *node, LegioBattle *battle, gboolean strict)
{
  const char *id = legio_xml_required (reader, node, "kind");
  const LegioTerrainKind *kind = legio_terrain_require_kind (battle->terrain, id, NULL);
  LegioPiece *piece;

  if (battle->pieces->len == LEGIO_MAX_PIECES)
    legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                    _ ("A battle holds at most %d pieces. Remove some."), LEGIO_MAX_PIECES);
  if (legio_xml_failed (reader))
    return;

  if (kind == NULL)
    kind = legio_placeholders_get_kind (battle->placeholders, id);
  piece = legio_battle_append_piece (battle, kind, battle->n_sections, read_roll (reader, node));
  piece->drawn = legio_xml_boolean (reader, node, "drawn");
  LEGIO_XML_FOREACH (child, node, "cell")
    if (!legio_xml_failed (reader))
      read_piece_cell (reader, child, battle, piece, strict);
  if (piece->n_cells == 0)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("This piece covers no cells. Give it a <cell>, or remove it."));
}

/* Gives a placeholder to each piece that does not lie as its kind must: an area that shares a cell,
 * or a path whose cells are not in a line. */
static void
replace_misfits (LegioBattle *battle)
{
  LEGIO_FOREACH (LegioPiece, piece, battle->pieces)
    {
      gboolean fits =
          legio_terrain_kind_is_path (piece->kind) || legio_battle_has_room (battle, piece, NULL);

      for (guint i = 0; i < piece->n_cells; i++)
        fits &= !breaks_path (battle, piece, i, piece->cells[i]);
      if (!fits)
        piece->kind = legio_placeholders_get_kind (battle->placeholders, piece->kind->id);
    }
}

static void
read_section (LegioXmlReader *reader, const xmlNode *node, LegioBattle *battle, gboolean strict)
{
  const guint most = battle->has_own_size ? LEGIO_MAX_SECTIONS : LEGIO_N_QUARTERS;
  LegioSection section = { legio_cell_read_xml (reader, node, &battle->grid) };

  section.columns = (int) legio_xml_ranged (reader, node, "columns", 1,
                                            battle->grid.columns - section.corner.column);
  section.rows =
      (int) legio_xml_ranged (reader, node, "rows", 1, battle->grid.rows - section.corner.row);
  section.roll = read_roll (reader, node);
  section.rerolls = legio_xml_optional_ranged (reader, node, "rerolls", 0, G_MAXUINT32, 0);

  if (battle->n_sections == most)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("A table has at most %d sections. Remove this one."), (int) most);
  if (legio_xml_failed (reader))
    return;

  LEGIO_XML_FOREACH (child, node, "piece")
    read_piece (reader, child, battle, strict);
  battle->sections[battle->n_sections++] = section;
}

static void
read_counter (LegioXmlReader *reader, const xmlNode *node, LegioBattle *battle, LegioSide side)
{
  const LegioDeployment *deployment = &battle->deployments[side];
  const guint number = legio_xml_ranged (reader, node, "unit", 1, G_MAXINT);
  const LegioCell cell = legio_cell_read_xml (reader, node, &battle->grid);
  LegioSide other_side;
  guint other;

  if (number > deployment->counters->len)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("The roster has no unit %u. Remove its counter."), number);
  else if (legio_grid_contains (&battle->grid,
                                legio_deployment_counter (deployment, number - 1)->cell))
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID, _ ("Unit %u has two counters. Remove one."),
                    number);
  else if (legio_battle_find_counter (battle, cell, &other_side, &other))
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("Two counters stand in column %d, row %d. Move one of them."), cell.column,
                    cell.row);
  else if (!legio_xml_failed (reader))
    {
      LegioCounter *counter = legio_deployment_counter (deployment, number - 1);

      counter->cell = cell;
      counter->turned = legio_xml_string (node, "facing", NULL) != NULL;
      counter->facing =
          (int) legio_xml_choice (reader, node, "facing", legio_grid_facing_names (&battle->grid));
      counter->by_hand = legio_xml_boolean (reader, node, "by-hand") || counter->turned;
    }
}

static char *
read_source (const xmlNode *army)
{
  for (const xmlNode *child = army->children; child != NULL; child = child->next)
    if (child->type == XML_PI_NODE && xmlStrEqual (child->name, BAD_CAST LEGIO_XML_SOURCE))
      return g_strdup ((const char *) child->content);
  return NULL;
}

static void
read_army (LegioXmlReader *reader, const xmlNode *node, LegioBattle *battle,
           const LegioResolver *resolver)
{
  const LegioSide side = legio_xml_choice (reader, node, "edge", legio_side_ids);
  xmlNode *roster_node = legio_xml_find (node->children, "roster");
  g_autoptr (LegioRoster) roster = NULL;
  GError *error = NULL;

  if (roster_node == NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("This army has no <roster>. Give it one, or remove it."));
  if (battle->deployments[side].roster != NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("Two armies have the same edge. Give this one the other."));
  if (legio_xml_failed (reader))
    return;

  roster = legio_roster_read_element (reader, roster_node, resolver);
  legio_battle_set_roster (battle, side, roster, &error);
  legio_xml_take_error (reader, node, &error);
  battle->deployments[side].source = read_source (node);
  LEGIO_XML_FOREACH (child, node, "counter")
    if (!legio_xml_failed (reader))
      read_counter (reader, child, battle, side);
}

/* A unit with no counter is deployed. One on ground that is now impassable to it stays there. */
static void
read_armies (LegioXmlReader *reader, const xmlNode *root, LegioBattle *battle,
             const LegioResolver *resolver)
{
  GError *error = NULL;

  LEGIO_XML_FOREACH (node, root, "army")
    read_army (reader, node, battle, resolver);

  LEGIO_XML_FOREACH (node, root, "army")
    if (!legio_xml_failed (reader))
      {
        legio_battle_line_up (battle, legio_xml_choice (reader, node, "edge", legio_side_ids),
                              &error);
        legio_xml_take_error (reader, node, &error);
      }
  if (!legio_xml_failed (reader) && !needs_format_2 (battle))
    legio_battle_infer_by_hand (battle);
}

/* Bridges follow from the roads and streams, and are written for other programs. Only one that the
 * rule set cannot work out again need be remembered, and only once. */
static void
read_bridges (LegioXmlReader *reader, const xmlNode *root, LegioBattle *battle)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);

  LEGIO_XML_FOREACH (node, root, "bridge")
    {
      const LegioCell cell = legio_cell_read_xml (reader, node, &battle->grid);
      const LegioTerrainKind **kind;

      if (legio_xml_failed (reader))
        return;
      kind = &cell_kinds[legio_grid_index (&battle->grid, cell)];
      if (*kind != NULL && (*kind)->layout != LEGIO_TERRAIN_BRIDGE)
        g_array_append_val (battle->placeholders->bridges, cell);
      *kind = NULL;
    }
}

static LegioPoints
read_length (LegioXmlReader *reader, const xmlNode *node, const char *attribute)
{
  legio_xml_required (reader, node, attribute);
  return legio_xml_points (reader, node, attribute, 1, LEGIO_MAX_LENGTH, LEGIO_POINT);
}

static void
read_table (LegioXmlReader *reader, const xmlNode *root, LegioBattle *battle)
{
  const xmlNode *node = legio_xml_find (root->children, "table");

  if (node == NULL)
    {
      battle->grid = legio_grid_read_xml (reader, root, "grid");
      legio_battle_assign_size (battle, NULL);
      return;
    }

  battle->grid.shape = legio_xml_choice (reader, root, "grid", legio_grid_shape_ids);
  battle->grid.columns =
      (int) legio_xml_ranged (reader, root, "columns", LEGIO_MIN_GRID, LEGIO_MAX_TABLE_COLUMNS);
  battle->grid.rows =
      (int) legio_xml_ranged (reader, root, "rows", LEGIO_MIN_GRID, LEGIO_MAX_TABLE_ROWS);

  battle->has_own_size = TRUE;
  battle->size.unit = legio_xml_choice (reader, node, "unit", legio_length_unit_ids);
  battle->size.width = read_length (reader, node, "width");
  battle->size.depth = read_length (reader, node, "depth");
  battle->size.cell = read_length (reader, node, "cell");
  battle->size.gridless = legio_xml_boolean (reader, node, "gridless");
}

static LegioBattle *
read_battle (LegioXmlReader *reader, const xmlNode *root, const LegioResolver *resolver)
{
  const LegioRules *rules =
      resolver->find_rules (resolver->data, legio_xml_string (root, "rules", NULL));
  LegioBattle *battle =
      legio_battle_new (rules, legio_resolver_require_terrain (resolver, rules, NULL));
  const char *type_id = legio_xml_required (reader, root, "terrain");
  const xmlNode *table = legio_xml_find (root->children, "table");
  const xmlNode *scenario = legio_xml_find (root->children, "scenario");

  battle->type = legio_terrain_require_type (battle->terrain, type_id, NULL);
  if (battle->type == NULL)
    battle->type = legio_placeholders_set_type (battle->placeholders, type_id);
  battle->seed = legio_xml_ranged (reader, root, "seed", 0, G_MAXUINT32);
  read_table (reader, root, battle);
  if (scenario != NULL && !legio_xml_failed (reader))
    legio_scenario_read_xml (reader, scenario, battle);

  LEGIO_XML_FOREACH (node, root, "section")
    read_section (reader, node, battle, resolver->is_built_in (resolver->data, rules));
  if (battle->n_sections == 0)
    legio_xml_fail (reader, root, LEGIO_ERROR_INVALID,
                    _ ("This battle has no <section>. Add one, or open another copy."));

  if (legio_xml_failed (reader))
    return battle;

  replace_misfits (battle);
  read_bridges (reader, root, battle);
  if (legio_xml_failed (reader))
    return battle;

  legio_battle_check_seed (battle, table != NULL ? legio_xml_string (table, "rolled", NULL) : NULL);
  read_armies (reader, root, battle, resolver);
  return battle;
}

LegioBattle *
legio_battle_read_xml (LegioXmlReader *reader, const LegioResolver *resolver, GError **error)
{
  const xmlNode *root = legio_xml_reader_begin (reader, "battle", error);
  g_autoptr (LegioBattle) battle = root != NULL ? read_battle (reader, root, resolver) : NULL;

  return battle != NULL && legio_xml_reader_finish (reader, error) ? g_steal_pointer (&battle)
                                                                   : NULL;
}

LegioBattle *
legio_battle_from_xml (GBytes *bytes, const char *name, const LegioResolver *resolver,
                       GError **error)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, name, error);

  return reader != NULL ? legio_battle_read_xml (reader, resolver, error) : NULL;
}

static void
write_cell (LegioXmlWriter *writer, const char *element, LegioCell cell)
{
  legio_xml_open (writer, element);
  legio_cell_write_xml (writer, cell);
  legio_xml_close (writer);
}

static void
write_section (LegioXmlWriter *writer, const LegioBattle *battle, guint index)
{
  const LegioSection *section = &battle->sections[index];

  legio_xml_open (writer, "section");
  legio_cell_write_xml (writer, section->corner);
  legio_xml_set_count (writer, "columns", section->columns);
  legio_xml_set_count (writer, "rows", section->rows);
  legio_xml_set_nonzero (writer, "roll", section->roll);
  legio_xml_set_nonzero (writer, "rerolls", section->rerolls);

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->section == index)
      {
        legio_xml_open (writer, "piece");
        legio_xml_set_string (writer, "kind", piece->kind->id);
        legio_xml_set_nonzero (writer, "roll", piece->roll);
        legio_xml_set_flag (writer, "drawn", piece->drawn);
        for (guint i = 0; i < piece->n_cells; i++)
          write_cell (writer, "cell", piece->cells[i]);
        legio_xml_close (writer);
      }
  legio_xml_close (writer);
}

static void
write_army (LegioXmlWriter *writer, const LegioBattle *battle, LegioSide side)
{
  const LegioDeployment *deployment = &battle->deployments[side];
  const gboolean marks_hands = needs_format_2 (battle);

  legio_xml_open (writer, "army");
  legio_xml_set_string (writer, "edge", legio_side_ids[side]);
  legio_xml_add_instruction (writer, LEGIO_XML_SOURCE, deployment->source);
  legio_roster_write_element (writer, deployment->roster);
  for (guint i = 0; i < deployment->counters->len; i++)
    {
      const LegioCounter *counter = legio_deployment_counter (deployment, i);

      legio_xml_open (writer, "counter");
      legio_xml_set_count (writer, "unit", i + 1);
      legio_cell_write_xml (writer, counter->cell);
      if (counter->turned)
        legio_xml_set_string (writer, "facing",
                              legio_grid_facing_names (&battle->grid)[counter->facing]);
      legio_xml_set_flag (writer, "by-hand", marks_hands && counter->by_hand);
      legio_xml_close (writer);
    }
  legio_xml_close (writer);
}

static void
write_table (LegioXmlWriter *writer, const LegioBattle *battle)
{
  const LegioTableSize *size = &battle->size;
  g_autofree char *digest = battle->matches_seed ? legio_battle_digest_roll (battle) : NULL;

  legio_xml_open (writer, "table");
  legio_xml_set_string (writer, "unit", legio_length_unit_ids[size->unit]);
  legio_xml_set_points (writer, "width", size->width);
  legio_xml_set_points (writer, "depth", size->depth);
  legio_xml_set_points (writer, "cell", size->cell);
  legio_xml_set_flag (writer, "gridless", size->gridless);
  legio_xml_set_string (writer, "rolled", digest);
  legio_xml_close (writer);
}

static guint
find_format (const LegioBattle *battle)
{
  guint format = needs_format_2 (battle) ? LEGIO_XML_FORMAT_2 : LEGIO_XML_FORMAT;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (battle->deployments[side].roster != NULL)
      format = MAX (format, legio_roster_find_format (battle->deployments[side].roster));
  return format;
}

void
legio_battle_write_element (LegioXmlWriter *writer, const LegioBattle *battle,
                            const GPtrArray *carried)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);

  legio_xml_open (writer, "battle");
  legio_xml_set_count (writer, "format", legio_carried_find_format (carried, find_format (battle)));
  legio_xml_set_string (writer, "rules", battle->rules->id);
  legio_xml_set_string (writer, "terrain", battle->type->id);
  legio_xml_set_count (writer, "seed", battle->seed);
  legio_xml_set_string (writer, "grid", legio_grid_shape_ids[battle->grid.shape]);
  legio_xml_set_count (writer, "columns", battle->grid.columns);
  legio_xml_set_count (writer, "rows", battle->grid.rows);

  if (battle->has_own_size)
    write_table (writer, battle);
  legio_scenario_write_xml (writer, &battle->scenario);
  for (guint i = 0; i < battle->n_sections; i++)
    write_section (writer, battle, i);
  for (int i = 0; i < legio_grid_count (&battle->grid); i++)
    if (legio_battle_has_bridge (battle, legio_grid_cell (&battle->grid, i), cell_kinds[i]))
      write_cell (writer, "bridge", legio_grid_cell (&battle->grid, i));
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (battle->deployments[side].roster != NULL)
      write_army (writer, battle, side);
  legio_carried_write_xml (writer, carried);
  legio_xml_close (writer);
}

GBytes *
legio_battle_to_xml_carrying (const LegioBattle *battle, const GPtrArray *carried)
{
  LegioXmlWriter *writer = legio_xml_writer_new ();

  legio_battle_write_element (writer, battle, carried);
  return legio_xml_writer_finish (writer);
}

GBytes *
legio_battle_to_xml (const LegioBattle *battle)
{
  return legio_battle_to_xml_carrying (battle, NULL);
}
