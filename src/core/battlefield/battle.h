/* SPDX-License-Identifier: MIT */

/* A battle: a table, the terrain on it and the armies that face each other across it. As with a
 * roster, an edit changes a copy, and undo keeps the old one. */

#pragma once

#include "core/army/roster.h"
#include "core/battlefield/placeholders.h"
#include "core/battlefield/table-size.h"

#define LEGIO_N_QUARTERS 4
#define LEGIO_MAX_SECTIONS 72
#define LEGIO_MAX_PIECES 500

/* The roll of a piece that the player added, moved or turned. */
#define LEGIO_BY_HAND 0

/* A piece of terrain: an area such as a wood, or a path, which is a road or a stream. */
typedef struct {
  const LegioTerrainKind *kind;
  guint section;
  guint roll;
  guint n_cells;
  LegioCell cells[LEGIO_MAX_PIECE_CELLS]; /* a path's are in order */
  gboolean drawn;                         /* cell by cell, so it need not have its kind's size */
} LegioPiece;

/* A part of the table that rolls its own terrain: a quarter, on the rule set's own table. */
typedef struct {
  LegioCell corner;
  int columns;
  int rows;
  guint roll;    /* for its number of pieces */
  guint rerolls; /* how often it has been rolled again */
} LegioSection;

typedef enum {
  LEGIO_SIDE_SOUTH, /* the bottom of the map */
  LEGIO_SIDE_NORTH,
  LEGIO_N_SIDES,
} LegioSide;

/* "south" and "north", by LegioSide, and then NULL. */
extern const char *const legio_side_ids[];

static inline LegioSide
legio_side_other (LegioSide side)
{
  return side == LEGIO_SIDE_SOUTH ? LEGIO_SIDE_NORTH : LEGIO_SIDE_SOUTH;
}

/* One unit on the table. */
typedef struct {
  const LegioRow *row;
  LegioCell cell;
  gboolean by_hand; /* the player put it there, so rolling again or another roster leaves it */
  gboolean turned;  /* if not, it faces the enemy's edge */
  int facing;       /* if turned: as legio_grid_n_facings() counts them */
} LegioCounter;

/* One side's army, and where its units stand. */
typedef struct {
  LegioRoster *roster; /* NULL if it has none */
  GArray *counters;    /* of LegioCounter: one for each unit, in the roster's order */
  char *source;        /* the key of the file that the roster was copied from; may be NULL */
} LegioDeployment;

/* What a battle is about, and how it is won. Each text is the player's own, and NULL if empty. */
typedef struct {
  char *title;
  char *credit;                           /* whose scenario it is */
  char *briefing;                         /* for both sides */
  char *private_briefings[LEGIO_N_SIDES]; /* each only for what that side alone will see */
  GArray *zones[LEGIO_N_SIDES]; /* of LegioCell, in reading order; empty for the usual rows */
  guint turn_limit;             /* 0 for the rule set's */
  guint break_point;            /* a percentage; likewise */
} LegioScenario;

typedef struct {
  const LegioRules *rules;
  const LegioTerrain *terrain; /* the rule set's own, or one that it borrows */
  const LegioTerrainType *type;
  LegioPlaceholders *placeholders; /* for what `terrain` lacks */
  guint32 seed;
  gboolean matches_seed; /* rolling `seed` under these rules gives just this terrain */
  LegioGrid grid;
  LegioTableSize size;
  gboolean has_own_size; /* if not, `size` is the rule set's, and is not saved */
  LegioScenario scenario;

  LegioSection sections[LEGIO_MAX_SECTIONS];
  guint n_sections;
  GPtrArray *pieces; /* of LegioPiece */
  LegioDeployment deployments[LEGIO_N_SIDES];
} LegioBattle;

/* A bare table, for random-terrain.h or a reader to fill in. `terrain` may be NULL. */
LegioBattle *legio_battle_new (const LegioRules *rules, const LegioTerrain *terrain);
LegioBattle *legio_battle_copy (const LegioBattle *battle);
LegioBattle *legio_battle_ref (const LegioBattle *battle);
void legio_battle_unref (LegioBattle *battle);

/* Sets `size` and `has_own_size`, once `grid` is set. NULL is the rule set's size. */
void legio_battle_assign_size (LegioBattle *battle, const LegioTableSize *size);

void legio_battle_copy_scenario (LegioBattle *battle, const LegioBattle *from);

/* Appends a piece with no cells yet. */
LegioPiece *legio_battle_append_piece (LegioBattle *battle, const LegioTerrainKind *kind,
                                       guint section, guint roll);

/* Puts a copy of the piece in place of the one at `index`, or after the last. It counts as placed
 * by hand, in the section where it lies. */
void legio_battle_put_by_hand (LegioBattle *battle, guint index, const LegioPiece *piece);

/* The type that rolls nothing, for a table that the player draws. Every rule set has it, though it
 * is not among their `types`. */
const LegioTerrainType *legio_terrain_type_empty (void);

/* Both take any letter case. The error lists the valid ids. */
const LegioTerrainType *legio_terrain_require_type (const LegioTerrain *terrain, const char *id,
                                                    GError **error);
const LegioTerrainKind *legio_terrain_require_kind (const LegioTerrain *terrain, const char *id,
                                                    GError **error);

gboolean legio_section_contains (const LegioSection *section, LegioCell cell);
guint legio_battle_section_at (const LegioBattle *battle, LegioCell cell);

/* The cell that a piece turns about, and whose section it belongs to if it was placed by hand. */
LegioCell legio_piece_middle (const LegioPiece *piece);

/* Whether both are of one kind and lie alike, however they came to. */
gboolean legio_piece_equal (const LegioPiece *a, const LegioPiece *b);

gboolean legio_piece_covers (const LegioPiece *piece, LegioCell cell);
gboolean legio_piece_is_on_table (const LegioPiece *piece, const LegioGrid *grid);

/* Whether each cell of a path is a neighbour of the one before it. An area always is. */
gboolean legio_piece_is_unbroken (const LegioPiece *piece, const LegioGrid *grid);

/* `end` is 0 for a path's first cell and 1 for its last. Gives the cell `inward` steps from it. */
LegioCell legio_piece_end (const LegioPiece *piece, int end, guint inward);

/* Of LegioTerrainKind: the rule set's, and then the placeholders. */
GPtrArray *legio_battle_list_all_kinds (const LegioBattle *battle);

/* The uppermost piece on a cell, so a road before a stream. May be NULL. */
const LegioPiece *legio_battle_piece_at (const LegioBattle *battle, LegioCell cell);

/* The kind of terrain in each cell, by legio_grid_index(), with NULL for open ground. Bridges are
 * not stored, but found here, wherever a road and a stream share a cell. Free with g_free(). */
const LegioTerrainKind **legio_battle_cell_kinds (const LegioBattle *battle);

/* Whether the piece is all on the table, sharing cells only as one path with another. It may lie
 * over `ignored`, which may be NULL. */
gboolean legio_battle_has_room (const LegioBattle *battle, const LegioPiece *piece,
                                const LegioPiece *ignored);

/* Whether the cell is saved as a bridge, given its kind from legio_battle_cell_kinds(). One that
 * was read as a bridge, and cannot be worked out, stays one while two kinds of piece share it. */
gboolean legio_battle_has_bridge (const LegioBattle *battle, LegioCell cell,
                                  const LegioTerrainKind *kind);

/* Whether both have the same grid and terrain, whatever their armies. */
gboolean legio_battle_same_landscape (const LegioBattle *a, const LegioBattle *b);

/* Which way a counter faces, turned or not: in eighths of a circle clockwise from east on squares,
 * and in sixths on hexes. */
int legio_battle_counter_facing (const LegioBattle *battle, LegioSide side, guint unit);

LegioCounter *legio_deployment_counter (const LegioDeployment *deployment, guint unit);
gboolean legio_battle_find_counter (const LegioBattle *battle, LegioCell cell, LegioSide *side,
                                    guint *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioBattle, legio_battle_unref)
