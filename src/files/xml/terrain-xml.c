/* SPDX-License-Identifier: MIT */

#include "files/xml/terrain-xml.h"

#include "core/battlefield/battle.h"
#include "files/xml/table-xml.h"

#include <glib/gi18n.h>

#define MAX_INCHES 999
#define MAX_PIECES_A_SECTION 24

LegioGrid
legio_grid_read_xml (LegioXmlReader *reader, const xmlNode *node, const char *attribute)
{
  LegioGrid grid;

  grid.shape = legio_xml_choice (reader, node, attribute, legio_grid_shape_ids);
  grid.columns = (int) legio_xml_ranged (reader, node, "columns", LEGIO_MIN_GRID, LEGIO_MAX_GRID);
  grid.rows = (int) legio_xml_ranged (reader, node, "rows", LEGIO_MIN_GRID, LEGIO_MAX_GRID);
  return grid;
}

static GStrv
read_words (const xmlNode *node, const char *attribute)
{
  return legio_xml_split_words (legio_xml_string (node, attribute, ""));
}

static const LegioTerrainKind *
find_kind (LegioXmlReader *reader, const xmlNode *node, const LegioTerrain *terrain, const char *id)
{
  GError *error = NULL;
  const LegioTerrainKind *kind = legio_terrain_require_kind (terrain, id, &error);

  legio_xml_take_error (reader, node, &error);
  return kind;
}

/* Format 1 has one attribute, `look`, for both how a kind is drawn and how it is placed. */
static void
derive_placement (LegioTerrainKind *kind)
{
  static const LegioTerrainLayout layouts[] = {
    [LEGIO_LOOK_STREAM] = LEGIO_TERRAIN_STREAM,
    [LEGIO_LOOK_ROAD] = LEGIO_TERRAIN_ROAD,
    [LEGIO_LOOK_BRIDGE] = LEGIO_TERRAIN_BRIDGE,
  };

  G_STATIC_ASSERT (LEGIO_LOOK_BRIDGE == LEGIO_N_TERRAIN_ORDERS);
  kind->layout = layouts[kind->look];
  kind->order = kind->look;
}

static void
read_kind (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  static const char *const looks[] = {
    "trees", "palms",   "reeds",  "slope", "crag",   "dunes", "water",
    "roofs", "rampart", "stream", "road",  "bridge", NULL,
  };
  LegioTerrainKind *kind = g_new0 (LegioTerrainKind, 1);

  kind->id = legio_xml_keep_required (reader, node, "id", rules);
  kind->name = legio_xml_keep_required (reader, node, "name", rules);
  kind->symbol = legio_xml_keep_required (reader, node, "symbol", rules);
  kind->note = legio_rules_keep (rules, legio_xml_string (node, "note", NULL));
  kind->look = legio_xml_choice (reader, node, "look", looks);
  derive_placement (kind);
  kind->impassable = legio_xml_boolean (reader, node, "impassable");
  kind->situations = read_words (node, "tags");
  kind->anchors = g_ptr_array_new ();
  kind->rules = rules;
  legio_tags_read_xml (reader, node, "tags", rules, &kind->situation);

  if (kind->layout == LEGIO_TERRAIN_BRIDGE)
    rules->terrain->bridge = kind;
  else
    kind->cells = legio_xml_ranged (reader, node, "cells", 1, LEGIO_MAX_PIECE_CELLS);

  if (legio_terrain_kind_is_path (kind))
    {
      kind->min_cells = legio_xml_ranged (reader, node, "min", 1, kind->cells);
      kind->max_cells = legio_xml_ranged (reader, node, "max", kind->cells, LEGIO_MAX_PIECE_CELLS);
      kind->section_cells = legio_xml_ranged (reader, node, "in-section", 1, kind->min_cells);
    }
  g_ptr_array_add (rules->terrain->kinds, kind);
}

static void
read_anchors (LegioXmlReader *reader, const xmlNode *node, const LegioTerrain *terrain,
              LegioTerrainKind *kind)
{
  g_auto (GStrv) ids = read_words (node, "anchors");

  for (char **id = ids; *id != NULL; id++)
    g_ptr_array_add (kind->anchors, (gpointer) find_kind (reader, node, terrain, *id));

  LEGIO_FOREACH (const LegioTerrainKind, other, terrain->kinds)
    if (kind->layout == LEGIO_TERRAIN_ROAD && other->layout == LEGIO_TERRAIN_STREAM &&
        terrain->bridge == NULL)
      legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                      _ ("Roads cross streams by bridges. Add a kind with look=\"bridge\"."));
}

static void
read_type (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  static const char *const grounds[] = {
    "meadow", "heath", "dust", "fen", "fields", "glade", NULL
  };
  g_auto (GStrv) counts = read_words (node, "pieces");
  g_auto (GStrv) kinds = read_words (node, "kinds");
  LegioTerrainType *type = g_new0 (LegioTerrainType, 1);

  g_ptr_array_add (rules->terrain->types, type);
  type->id = legio_xml_keep_required (reader, node, "id", rules);
  type->name = legio_xml_keep_required (reader, node, "name", rules);
  type->ground = legio_xml_choice (reader, node, "ground", grounds);
  if (g_strv_length (counts) != LEGIO_DIE_FACES || g_strv_length (kinds) != LEGIO_DIE_FACES)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("“pieces” and “kinds” each need %d entries, one for each face of the die."),
                    LEGIO_DIE_FACES);

  for (guint face = 0; face < LEGIO_DIE_FACES && !legio_xml_failed (reader); face++)
    {
      guint64 count = 0;

      if (!g_ascii_string_to_unsigned (counts[face], 10, 0, MAX_PIECES_A_SECTION, &count, NULL))
        legio_xml_fail (
            reader, node, LEGIO_ERROR_INVALID,
            _ ("%s: a roll of %u cannot give “%s” pieces. Write a whole number from 0 to %d."),
            type->name, face + 1, counts[face], MAX_PIECES_A_SECTION);
      type->counts[face] = count;
      type->kinds[face] = find_kind (reader, node, rules->terrain, kinds[face]);
    }
}

static void
read_effects (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  g_auto (GStrv) ids = read_words (node, "effects");

  for (char **id = ids; *id != NULL; id++)
    {
      const LegioTable *table = legio_rules_find_table (rules, *id);

      if (table == NULL)
        legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                        _ ("The rule set has no table “%s”. Name one that it has."), *id);
      g_ptr_array_add (rules->terrain->effects, (gpointer) table);
    }
}

void
legio_terrain_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules)
{
  LegioTerrain *terrain = legio_rules_add_terrain (rules);
  guint index = 0;

  terrain->width = legio_xml_ranged (reader, node, "width", 1, MAX_INCHES);
  terrain->depth = legio_xml_ranged (reader, node, "depth", 1, MAX_INCHES);
  terrain->deployment_rows = legio_xml_ranged (reader, node, "deployment", 1, LEGIO_MAX_GRID / 2);
  read_effects (reader, node, rules);

  /* The schema ensures that there is one of each shape. */
  LEGIO_XML_FOREACH (child, node, "grid")
    {
      const LegioGrid grid = legio_grid_read_xml (reader, child, "shape");

      terrain->grids[grid.shape] = grid;
    }

  LEGIO_XML_FOREACH (child, node, "kind")
    read_kind (reader, child, rules);
  LEGIO_XML_FOREACH (child, node, "kind")
    read_anchors (reader, child, terrain, terrain->kinds->pdata[index++]);
  LEGIO_XML_FOREACH (child, node, "country")
    read_type (reader, child, rules);
}
