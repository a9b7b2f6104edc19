/* SPDX-License-Identifier: MIT */

#include "core/game/game.h"

#include "core/game/playable.h"
#include "core/game/seeded-dice.h"

#include <glib/gi18n.h>

static LegioPly *
ply_ref (LegioPly *ply)
{
  if (ply != NULL)
    g_atomic_ref_count_inc (&ply->references);
  return ply;
}

/* A loop, since the chain may be longer than the stack is deep. */
static void
ply_unref (LegioPly *ply)
{
  while (ply != NULL && g_atomic_ref_count_dec (&ply->references))
    {
      LegioPly *previous = ply->previous;

      g_byte_array_unref (ply->dice);
      g_array_unref (ply->events);
      g_free (ply);
      ply = previous;
    }
}

static void
game_clear (gpointer data)
{
  LegioGame *game = data;

  ply_unref (game->last);
  g_clear_pointer (&game->position, legio_position_free);
  g_clear_pointer (&game->setup, legio_setup_unref);
}

LegioGame *
legio_game_ref (const LegioGame *game)
{
  return g_atomic_rc_box_acquire ((LegioGame *) game);
}

void
legio_game_unref (LegioGame *game)
{
  g_atomic_rc_box_release_full (game, game_clear);
}

LegioGame *
legio_game_new (const LegioBattle *battle, const LegioGameOptions *options,
                const LegioSeating *seating, guint32 seed, GError **error)
{
  g_autoptr (LegioGame) game = g_atomic_rc_box_new0 (LegioGame);

  game->seed = seed;
  if (seating != NULL)
    game->seating = *seating;
  game->setup = legio_setup_new (battle, options, error);
  if (game->setup == NULL || !legio_setup_check_figures (game->setup, error))
    return NULL;

  game->position = legio_position_new (game->setup, error);
  return game->position != NULL ? g_steal_pointer (&game) : NULL;
}

static LegioGame *
copy_game (const LegioGame *game)
{
  LegioGame *copy = g_atomic_rc_box_dup (sizeof *game, (LegioGame *) game);

  copy->setup = legio_setup_ref (game->setup);
  copy->position = legio_position_copy (game->position);
  copy->last = ply_ref (game->last);
  return copy;
}

/* A cup that writes down what another rolls. */
typedef struct {
  const LegioDiceCup *cup;
  GByteArray *dice;
} Recorder;

static int
roll_and_record (gpointer data, int sides)
{
  const Recorder *recorder = data;
  const guint8 roll = recorder->cup->roll (recorder->cup->data, sides);

  g_byte_array_append (recorder->dice, &roll, 1);
  return roll;
}

static LegioGame *
advance (const LegioGame *game, const LegioOrder *order, const LegioDiceCup *cup, GError **error)
{
  g_autoptr (LegioGame) next = copy_game (game);
  LegioPly *ply = g_new (LegioPly, 1);
  Recorder recorder = { cup, g_byte_array_new () };

  *ply = (LegioPly){ *order, game->position->asked, recorder.dice,
                     g_array_new (FALSE, FALSE, sizeof (LegioEvent)), next->last };
  g_atomic_ref_count_init (&ply->references);
  next->last = ply;
  if (++next->n_plies > LEGIO_MAX_ORDERS)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE, _ ("A game has at most %d orders."),
                   LEGIO_MAX_ORDERS);
      return NULL;
    }
  if (!legio_position_apply (next->position, order, &(LegioDiceCup){ roll_and_record, &recorder },
                             ply->events, error))
    return NULL;

  next->n_dice += ply->dice->len;
  return g_steal_pointer (&next);
}

LegioGame *
legio_game_play (const LegioGame *game, const LegioOrder *order, GError **error)
{
  LegioSeededDice dice = { game->seed, game->n_dice };
  const LegioDiceCup cup = legio_seeded_dice_cup (&dice);

  return advance (game, order, &cup, error);
}

/* A cup that reads from a record. Past its end, or for a roll that the die has not, it gives 1. */
typedef struct {
  const guint8 *dice;
  guint n_dice;
  guint n_rolled;
  int false_roll;  /* the first that its die has not */
  int false_sides; /* 0 if there is none */
} Playback;

static int
roll_from_record (gpointer data, int sides)
{
  Playback *playback = data;
  const int roll = playback->n_rolled < playback->n_dice ? playback->dice[playback->n_rolled] : 1;

  playback->n_rolled++;
  if (roll >= 1 && roll <= sides)
    return roll;
  if (playback->false_sides == 0)
    {
      playback->false_roll = roll;
      playback->false_sides = sides;
    }
  return 1;
}

LegioGame *
legio_game_replay (const LegioGame *game, const LegioOrder *order, const guint8 *dice, guint n_dice,
                   GError **error)
{
  Playback playback = { dice, n_dice };
  g_autoptr (LegioGame) next =
      advance (game, order, &(LegioDiceCup){ roll_from_record, &playback }, error);

  if (next == NULL)
    return NULL;

  if (playback.false_sides != 0)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("This order has a roll of %d, on a die of %d sides."), playback.false_roll,
                 playback.false_sides);
  else if (playback.n_rolled > n_dice)
    g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                         _ ("This order rolls more dice than are given for it."));
  else if (playback.n_rolled < n_dice)
    g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                         _ ("This order rolls fewer dice than are given for it."));
  else
    return g_steal_pointer (&next);
  return NULL;
}

GPtrArray *
legio_game_list_plies (const LegioGame *game)
{
  GPtrArray *plies = g_ptr_array_new ();
  guint index = game->n_plies;

  g_ptr_array_set_size (plies, (int) game->n_plies);
  for (LegioPly *ply = game->last; ply != NULL; ply = ply->previous)
    plies->pdata[--index] = ply;
  return plies;
}

void
legio_position_repeat (LegioPosition *position, const LegioPly *ply)
{
  Playback playback = { ply->dice->data, ply->dice->len };

  legio_position_apply (position, &ply->order, &(LegioDiceCup){ roll_from_record, &playback }, NULL,
                        NULL);
}

LegioGame *
legio_game_rewind (const LegioGame *game, guint n_plies)
{
  g_autoptr (GPtrArray) plies = legio_game_list_plies (game);
  LegioGame *earlier = g_atomic_rc_box_new (LegioGame);

  *earlier = (LegioGame){ legio_setup_ref (game->setup), game->seating, game->seed,
                          legio_position_new (game->setup, NULL),
                          .n_plies = MIN (n_plies, game->n_plies) };
  for (guint i = 0; i < earlier->n_plies; i++)
    {
      const LegioPly *ply = plies->pdata[i];

      legio_position_repeat (earlier->position, ply);
      earlier->n_dice += ply->dice->len;
    }
  if (earlier->n_plies > 0)
    earlier->last = ply_ref (plies->pdata[earlier->n_plies - 1]);
  return earlier;
}
