/* SPDX-License-Identifier: MIT */

/* A setup is what stays fixed through one game, worked out once: the rulebook, the board, the
 * ground in each cell, and each unit's strength and points. Any thread may share it. */

#pragma once

#include "core/battlefield/scenario.h"
#include "core/battlefield/zones.h"
#include "core/game/board.h"
#include "core/game/contenders.h"
#include "core/game/rulebook.h"

#define LEGIO_MAX_SURFACES 32

#define LEGIO_GAITS_TO_A_PROFILE 8

/* The first surface of every setup. */
#define LEGIO_OPEN_GROUND 0

/* What the players agree before a game. */
typedef struct {
  gboolean dice_each_turn; /* for the choice of going first: the rules' option B */
  guint turn_limit;        /* night falls after this turn: from 1 to LEGIO_MAX_TURNS */
  guint break_point;       /* the percentage of its points lost at which an army breaks */
} LegioGameOptions;

/* One kind of terrain, or the open ground, as it plays. */
typedef struct {
  const LegioTerrainKind *kind; /* NULL for open ground */
  LegioTags situation;
  gboolean impassable; /* to everyone */
  gboolean road;
  gboolean blocks_sight;
  guint height; /* 0 on the flat, 1 on a gentle hill and 2 on a steep one */
} LegioSurface;

/* What the units of one roster row share. */
typedef struct {
  LegioUnitState state;
  LegioSide side;
  const LegioRow *row;
  LegioPoints points;
  gboolean commander;
  LegioStrength strength; /* nothing for a commander */

  /* Those that have a range. An engine has one, which is NULL. */
  GPtrArray *weapons; /* of LegioOption */

  /* Within these distances it is a foe, for the disorder of an enemy and of a friend; or 0. */
  LegioPoints disorders_enemies;
  LegioPoints disorders_friends;
} LegioProfile;

typedef struct {
  const LegioProfile *profile;
  guint number; /* its counter's, from 1 on each side */
} LegioGameUnit;

typedef struct {
  LegioBattle *battle;
  LegioGameOptions options;
  LegioRulebook book;
  LegioBoard board;

  LegioSurface surfaces[LEGIO_MAX_SURFACES];
  guint n_surfaces;
  guint8 *cell_surfaces; /* by cell: an index of `surfaces` */

  LegioProfile *profiles;
  guint n_profiles;
  LegioGameUnit *units;               /* the south's, and then the north's */
  int first_units[LEGIO_N_SIDES + 1]; /* each side's first, and then the number of them all */
  LegioPoints points[LEGIO_N_SIDES];  /* each army's */
  GArray *commanders;                 /* of int: indexes of `units` */
  GArray *disorderers;                /* likewise: those that disorder others from a distance */

  /*< private >*/
  struct LegioFigureCache *cache;
  struct LegioRelevance *relevances; /* by table */
  gpointer *gaits; /* those that gait.c has read, LEGIO_GAITS_TO_A_PROFILE for each */
} LegioSetup;

/* As the rule set gives them. */
LegioGameOptions legio_game_options_for (const LegioRulebook *book);

/* As the battle's scenario gives them, and else its rule set. */
LegioGameOptions legio_game_options_for_battle (const LegioRulebook *book,
                                                const LegioBattle *battle);

/* NULL `options` are the battle's. Fails, saying why, unless the battle has two armies of known
 * troops, under rules that can be played. */
LegioSetup *legio_setup_new (const LegioBattle *battle, const LegioGameOptions *options,
                             GError **error);
LegioSetup *legio_setup_ref (const LegioSetup *setup);
void legio_setup_unref (LegioSetup *setup);

/* Appends a GError for each thing that the game must take from elsewhere, or do without. */
void legio_setup_add_warnings (const LegioSetup *setup, GPtrArray *warnings);

static inline const LegioSurface *
legio_setup_surface_at (const LegioSetup *setup, int cell)
{
  return &setup->surfaces[setup->cell_surfaces[cell]];
}

static inline gboolean
legio_setup_zone_contains (const LegioSetup *setup, LegioSide side, int cell)
{
  return legio_battle_zone_contains (setup->battle, side,
                                     legio_grid_cell (&setup->board.grid, cell));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSetup, legio_setup_unref)
