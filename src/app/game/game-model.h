/* SPDX-License-Identifier: MIT */

/* The game of an open document, as its page plays it. It gives the orders of the people at this
 * machine, lets programs give theirs, and says whose turn it is.
 *
 * It emits `changed` when the game that is shown or the turn changes, and `notice` with a sentence
 * for the player. */

#pragma once

#include "app/documents/open-document.h"
#include "core/game/advice/manoeuvre.h"
#include "core/game/game.h"

#define LEGIO_TYPE_GAME_MODEL (legio_game_model_get_type ())
G_DECLARE_FINAL_TYPE (LegioGameModel, legio_game_model, LEGIO, GAME_MODEL, GObject)

typedef enum {
  LEGIO_CUE_HERE,    /* a person at this machine is asked */
  LEGIO_CUE_PROGRAM, /* which is thinking, unless it was stopped or has failed */
  LEGIO_CUE_TO_SEND, /* by post: the player here has just ended a half */
  LEGIO_CUE_ARRIVED, /* by post: nobody has yet said which side they are */
  LEGIO_CUE_OVER,
} LegioCue;

LegioGameModel *legio_game_model_new (LegioOpenDocument *open_document);

/* The first is the game as it is shown, which in a replay is an earlier one than the second. */
const LegioGame *legio_game_model_get_shown (LegioGameModel *self);
const LegioGame *legio_game_model_get_game (LegioGameModel *self);

const LegioDocument *legio_game_model_get_document (LegioGameModel *self);
LegioCue legio_game_model_get_cue (LegioGameModel *self);
LegioJob *legio_game_model_get_job (LegioGameModel *self);

/* Each is one step for Undo, together with any answer from a program. */
void legio_game_model_give (LegioGameModel *self, LegioOrder order);
void legio_game_model_give_all (LegioGameModel *self, const LegioOrder *orders, guint n_orders);
void legio_game_model_carry_out (LegioGameModel *self, const LegioManoeuvre *manoeuvre);

/* Lets a program go on that was stopped or, by post, plays as the side that is asked. */
void legio_game_model_resume (LegioGameModel *self);

/* Undo goes on past where a game was opened, a person's order at a time, unless it is by post. */
gboolean legio_game_model_can_undo (LegioGameModel *self);

/* Whether Undo would take back dice that have been rolled. */
gboolean legio_game_model_undo_passes_dice (LegioGameModel *self);
void legio_game_model_undo (LegioGameModel *self);

/* Shows a finished game as it was after that many orders. */
void legio_game_model_replay (LegioGameModel *self, guint n_plies);

/* Whether a finished game is shown at some point before its end. */
gboolean legio_game_model_is_replaying (LegioGameModel *self);

/* Whether programs play both sides. They play to the end at once, and the game is then shown from
 * where they began, as a replay. */
gboolean legio_game_is_watched (const LegioGame *game);

/* As legio_game_new(), with dice of its own, and ready for its page. */
LegioGame *legio_game_begin (const LegioBattle *battle, const LegioGameOptions *options,
                             const LegioSeating *seating, GError **error);
