/* SPDX-License-Identifier: MIT */

/* A rule set's terrain: the table, the kinds of piece that go on it, and the dice tables that
 * choose them. core/battlefield does the rolling. */

#pragma once

#include "core/rules/table.h"

#define LEGIO_DIE_FACES 10
#define LEGIO_MAX_GRID 52
#define LEGIO_MAX_PIECE_CELLS 52

typedef enum {
  LEGIO_GRID_SQUARE,
  LEGIO_GRID_HEX, /* point-up, with the odd rows shifted right */
  LEGIO_N_GRID_SHAPES,
} LegioGridShape;

typedef struct {
  LegioGridShape shape;
  int columns;
  int rows;
} LegioGrid;

/* One more than the highest `order` of a kind that is rolled. */
#define LEGIO_N_TERRAIN_ORDERS 11

/* How a kind of piece lies on the grid. Where pieces share a cell, the later one is on top. */
typedef enum {
  LEGIO_TERRAIN_AREA,
  LEGIO_TERRAIN_STREAM, /* a path of cells */
  LEGIO_TERRAIN_ROAD,   /* a path of cells, which may cross a stream */
  LEGIO_TERRAIN_BRIDGE, /* the cell where it does */
} LegioTerrainLayout;

/* How a kind of piece is drawn. Only drawing code may read this. */
typedef enum {
  LEGIO_LOOK_TREES,
  LEGIO_LOOK_PALMS,
  LEGIO_LOOK_REEDS,
  LEGIO_LOOK_SLOPE,
  LEGIO_LOOK_CRAG,
  LEGIO_LOOK_DUNES,
  LEGIO_LOOK_WATER,
  LEGIO_LOOK_ROOFS,
  LEGIO_LOOK_RAMPART,
  LEGIO_LOOK_STREAM,
  LEGIO_LOOK_ROAD,
  LEGIO_LOOK_BRIDGE,
  LEGIO_LOOK_UNKNOWN, /* only a placeholder's */
} LegioLook;

/* How the ground between the pieces is drawn. */
typedef enum {
  LEGIO_GROUND_MEADOW,
  LEGIO_GROUND_HEATH,
  LEGIO_GROUND_DUST,
  LEGIO_GROUND_FEN,
  LEGIO_GROUND_FIELDS,
  LEGIO_GROUND_GLADE,
} LegioGround;

typedef struct {
  const char *id;
  const char *name;
  const char *symbol; /* one character, for a map in text */
  const char *note;   /* how it plays; may be NULL */
  LegioLook look;
  LegioTerrainLayout layout;
  guint order; /* rolled pieces are placed from the lowest up: areas, then streams, then roads */
  gboolean impassable;
  gboolean unknown; /* a placeholder, for a kind that a saved battle names and its rule set lacks */

  /* The situation of a unit that stands in it: as tags of the rule set that has this terrain, and
   * as ids for any other that borrows it. */
  const struct LegioRules *rules;
  LegioTags situation;
  GStrv situations;

  guint cells; /* an area's size, or a path's usual length */

  /* For a path. */
  guint min_cells;
  guint max_cells;
  guint section_cells; /* how many must lie in the section that rolled it */
  GPtrArray *anchors;  /* of LegioTerrainKind: what it may end at, besides the table's edge */
} LegioTerrainKind;

/* A sort of country, with what each face of the die means there. */
typedef struct {
  const char *id;
  const char *name;
  LegioGround ground;
  gboolean unknown; /* a placeholder, with no dice tables */
  guint counts[LEGIO_DIE_FACES];
  const LegioTerrainKind *kinds[LEGIO_DIE_FACES];
} LegioTerrainType;

typedef struct {
  const struct LegioRules *rules; /* the rule set that it is part of */
  guint width;                    /* of the table, in inches */
  guint depth;
  guint deployment_rows;
  LegioGrid grids[LEGIO_N_GRID_SHAPES];

  GPtrArray *kinds;               /* of LegioTerrainKind */
  GPtrArray *types;               /* of LegioTerrainType */
  GPtrArray *effects;             /* of LegioTable: those that say what the ground does to troops */
  const LegioTerrainKind *bridge; /* NULL unless there are both roads and streams */
} LegioTerrain;

static inline gboolean
legio_terrain_kind_is_path (const LegioTerrainKind *kind)
{
  return kind->layout == LEGIO_TERRAIN_ROAD || kind->layout == LEGIO_TERRAIN_STREAM;
}
