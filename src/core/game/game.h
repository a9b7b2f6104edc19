/* SPDX-License-Identifier: MIT */

/* A game: a battle, and every order and die so far. It is immutable. An order gives a new game,
 * which shares its past with the old, so undo is keeping the old one. */

#pragma once

#include "core/game/play.h"

#define LEGIO_MAX_ORDERS 50000

/* One order, and what came of it. */
typedef struct LegioPly {
  LegioOrder order;
  LegioSide side;   /* that gave it */
  GByteArray *dice; /* that it rolled, in order */
  GArray *events;   /* of LegioEvent */

  /*< private >*/
  struct LegioPly *previous;
  gatomicrefcount references;
} LegioPly;

/* Who gives each side's orders. */
typedef struct {
  char players[LEGIO_N_SIDES][32]; /* the id of a LegioPlayer, or empty for a person */
  gboolean by_post;                /* two people, each at a machine of their own */
} LegioSeating;

typedef struct {
  LegioSetup *setup;
  LegioSeating seating;
  guint32 seed; /* of the dice that are still to come */

  LegioPosition *position;
  LegioPly *last; /* NULL before the first order */
  guint n_plies;
  guint n_dice;
} LegioGame;

/* NULL `options` are the rule set's, and NULL `seating` is two people at one machine. It fails as
 * legio_setup_new() does, and if the rules lack a figure that these armies need. */
LegioGame *legio_game_new (const LegioBattle *battle, const LegioGameOptions *options,
                           const LegioSeating *seating, guint32 seed, GError **error);
LegioGame *legio_game_ref (const LegioGame *game);
void legio_game_unref (LegioGame *game);

/* The game after one more order, with dice from its seed. See legio_position_apply(). */
LegioGame *legio_game_play (const LegioGame *game, const LegioOrder *order, GError **error);

/* The same with the dice of a record. It fails unless they are just those that the order rolls. */
LegioGame *legio_game_replay (const LegioGame *game, const LegioOrder *order, const guint8 *dice,
                              guint n_dice, GError **error);

/* The game as it was after its first `n_plies` orders. */
LegioGame *legio_game_rewind (const LegioGame *game, guint n_plies);

/* Carries out the order again, with its dice, in the position that it was given in. */
void legio_position_repeat (LegioPosition *position, const LegioPly *ply);

/* Of LegioPly, borrowed, from the first. */
GPtrArray *legio_game_list_plies (const LegioGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioGame, legio_game_unref)
