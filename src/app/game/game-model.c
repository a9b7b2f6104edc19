/* SPDX-License-Identifier: MIT */

#include "app/game/game-model.h"

#include "app/base/signals.h"
#include "core/battlefield/random-terrain.h"
#include "core/game/players/players.h"
#include "files/document/game-document.h"

#include <glib/gi18n.h>

struct _LegioGameModel {
  GObject parent_instance;

  LegioOpenDocument *open_document;
  LegioGame *game;
  LegioGame *earlier; /* shown in its place, or NULL */
  LegioJob *job;

  /* From a game in which a question has interrupted a manoeuvre, to a GArray of the LegioMove that
   * are left. Undo may come back to any of them. */
  GHashTable *interrupted;

  gboolean seated; /* by post: the player has said which side they are */
  LegioSide seat;
};

G_DEFINE_FINAL_TYPE (LegioGameModel, legio_game_model, G_TYPE_OBJECT)

enum { CHANGED, NOTICE, N_SIGNALS };

static guint signals[N_SIGNALS];

static gboolean
is_under_way (const LegioGame *game)
{
  return game->last != NULL && game->last->side == game->position->asked;
}

gboolean
legio_game_is_watched (const LegioGame *game)
{
  return *game->seating.players[LEGIO_SIDE_SOUTH] != '\0' &&
         *game->seating.players[LEGIO_SIDE_NORTH] != '\0';
}

/* The game after the order that a person gives first, unless playing by post: to be asked in the
 * other side's half. It is the same game if no such person is about to deploy. */
static LegioGame *
order_asking (const LegioGame *game)
{
  if (game->position->awaiting != LEGIO_AWAIT_DEPLOYMENT || game->seating.by_post ||
      legio_game_awaits_program (game) || is_under_way (game))
    return legio_game_ref (game);
  return legio_game_play (game, &(LegioOrder){ LEGIO_ORDER_ASK_ME, .yes = TRUE }, NULL);
}

LegioGame *
legio_game_begin (const LegioBattle *battle, const LegioGameOptions *options,
                  const LegioSeating *seating, GError **error)
{
  g_autoptr (LegioGame) game = legio_game_new (battle, options, seating, legio_seed_pick (), error);

  return game != NULL ? order_asking (game) : NULL;
}

const LegioGame *
legio_game_model_get_game (LegioGameModel *self)
{
  return self->game;
}

const LegioGame *
legio_game_model_get_shown (LegioGameModel *self)
{
  return self->earlier != NULL ? self->earlier : self->game;
}

const LegioDocument *
legio_game_model_get_document (LegioGameModel *self)
{
  return legio_open_document_get_current (self->open_document);
}

LegioJob *
legio_game_model_get_job (LegioGameModel *self)
{
  return self->job;
}

LegioCue
legio_game_model_get_cue (LegioGameModel *self)
{
  if (self->game->position->awaiting == LEGIO_AWAIT_NOTHING)
    return LEGIO_CUE_OVER;
  if (legio_game_awaits_program (self->game))
    return LEGIO_CUE_PROGRAM;
  if (!self->game->seating.by_post)
    return LEGIO_CUE_HERE;
  if (!self->seated)
    return LEGIO_CUE_ARRIVED;
  return self->seat == self->game->position->asked ? LEGIO_CUE_HERE : LEGIO_CUE_TO_SEND;
}

static void
emit_changed (LegioGameModel *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
report (LegioGameModel *self, const GError *error)
{
  g_signal_emit (self, signals[NOTICE], 0, error->message);
}

/* Replaces `*game` with the one after the order, or says why not. */
static gboolean
advance (LegioGameModel *self, LegioGame **game, const LegioOrder *order)
{
  g_autoptr (GError) error = NULL;
  LegioGame *next = legio_game_play (*game, order, &error);

  if (next == NULL)
    {
      report (self, error);
      return FALSE;
    }
  legio_game_unref (*game);
  *game = next;
  return TRUE;
}

/* A unit that fails its test before an attack stays put, and so does its General. */
static void
follow_moves (LegioGameModel *self, LegioGame **game, const GArray *moves)
{
  for (guint i = 0; moves != NULL && i < moves->len; i++)
    {
      const LegioMove *move = &g_array_index (moves, LegioMove, i);
      const LegioPosition *position = (*game)->position;

      if (position->awaiting == LEGIO_AWAIT_EVASION)
        {
          GArray *left = g_array_new (FALSE, FALSE, sizeof (LegioMove));

          g_hash_table_insert (self->interrupted, legio_game_ref (*game),
                               g_array_append_vals (left, move, moves->len - i));
          return;
        }
      if (position->awaiting != LEGIO_AWAIT_NOTHING &&
          (move->follows == LEGIO_NO_BODY || position->bodies[move->follows].cell == move->cell))
        advance (self, game, &move->order);
    }
}

/* The document of `played` once it has gone on with `moves`, which may be NULL. It is NULL if that
 * changes nothing. */
static LegioDocument *
finish_step (LegioGameModel *self, const LegioGame *played, const GArray *moves)
{
  g_autoptr (LegioGame) game = order_asking (played);

  follow_moves (self, &game, moves);
  return game != self->game
             ? legio_document_new_game (game, legio_game_model_get_document (self)->catalog)
             : NULL;
}

static void
commit (LegioGameModel *self, const LegioGame *played, const GArray *moves)
{
  LegioDocument *document = finish_step (self, played, moves);

  if (document != NULL)
    legio_open_document_edit (self->open_document, document, NULL);
}

void
legio_game_model_give_all (LegioGameModel *self, const LegioOrder *orders, guint n_orders)
{
  g_autoptr (LegioGame) game = legio_game_ref (self->game);

  if (legio_game_model_get_cue (self) != LEGIO_CUE_HERE || n_orders == 0)
    return;

  for (guint i = 0; i < n_orders; i++)
    if (!advance (self, &game, &orders[i]))
      return;
  commit (self, game, g_hash_table_lookup (self->interrupted, self->game));
}

void
legio_game_model_give (LegioGameModel *self, LegioOrder order)
{
  legio_game_model_give_all (self, &order, 1);
}

void
legio_game_model_carry_out (LegioGameModel *self, const LegioManoeuvre *manoeuvre)
{
  g_return_if_fail (legio_game_model_get_cue (self) == LEGIO_CUE_HERE);
  commit (self, self->game, manoeuvre->moves);
}

static gpointer
play_programs (gpointer game, LegioProgress *progress, GError **error)
{
  return legio_game_play_programs (game, progress, error);
}

static void
start_program (LegioGameModel *self)
{
  static const LegioWork work = { play_programs, (GDestroyNotify) legio_game_unref,
                                  (GDestroyNotify) legio_game_unref };

  legio_job_start (self->job, &work, legio_game_ref (self->game));
}

/* The reply takes the place of the game that awaited it, so that Undo never stops there. A file
 * saved before it is no worse, since a program gives the same reply again. */
static void
on_program_finished (LegioGameModel *self, const LegioGame *game, const GError *error)
{
  LegioDocument *document =
      game != NULL ? finish_step (self, game, g_hash_table_lookup (self->interrupted, self->game))
                   : NULL;

  if (document != NULL)
    legio_open_document_amend (self->open_document, document);
  else if (error != NULL)
    report (self, error);
}

/* The page shows a step forward as it happened, so this steps back to the side's last order. */
static void
show_what_was_missed (LegioGameModel *self)
{
  guint n_plies = self->game->n_plies;

  for (const LegioPly *ply = self->game->last; ply != NULL && ply->side != self->seat;
       ply = ply->previous)
    n_plies--;
  self->earlier = legio_game_rewind (self->game, n_plies);
  emit_changed (self);
  g_clear_pointer (&self->earlier, legio_game_unref);
  emit_changed (self);
}

void
legio_game_model_resume (LegioGameModel *self)
{
  if (legio_game_awaits_program (self->game))
    {
      start_program (self);
      return;
    }
  self->seated = TRUE;
  self->seat = self->game->position->asked;
  show_what_was_missed (self);
}

/* Whether order_asking() gave it, and not the player. */
static gboolean
is_opening_order (const LegioPly *ply)
{
  if (ply->order.kind != LEGIO_ORDER_ASK_ME || !ply->order.yes)
    return FALSE;
  for (const LegioPly *earlier = ply->previous; earlier != NULL; earlier = earlier->previous)
    if (earlier->side == ply->side)
      return FALSE;
  return TRUE;
}

/* How many orders Undo takes back once the history has run out: a person's last, and all that have
 * followed it. By post that could be the opponent's, so it is 0. */
static guint
count_orders_to_undo (const LegioGame *game)
{
  guint count = 1;

  if (game->seating.by_post)
    return 0;
  for (const LegioPly *ply = game->last; ply != NULL; ply = ply->previous, count++)
    if (*game->seating.players[ply->side] == '\0' && !is_opening_order (ply))
      return count;
  return 0;
}

gboolean
legio_game_model_can_undo (LegioGameModel *self)
{
  return legio_open_document_can_undo (self->open_document) ||
         count_orders_to_undo (self->game) > 0;
}

gboolean
legio_game_model_undo_passes_dice (LegioGameModel *self)
{
  const LegioDocument *previous = legio_open_document_get_previous (self->open_document);
  const LegioPly *ply = self->game->last;

  if (previous != NULL)
    return ((const LegioGame *) previous->data)->n_dice < self->game->n_dice;

  for (guint left = count_orders_to_undo (self->game); left > 0; left--, ply = ply->previous)
    if (ply->dice->len > 0)
      return TRUE;
  return FALSE;
}

void
legio_game_model_undo (LegioGameModel *self)
{
  if (legio_open_document_can_undo (self->open_document))
    legio_open_document_undo (self->open_document);
  else if (legio_game_model_can_undo (self))
    {
      g_autoptr (LegioGame) earlier =
          legio_game_rewind (self->game, self->game->n_plies - count_orders_to_undo (self->game));

      legio_open_document_undo_to (
          self->open_document,
          legio_document_new_game (earlier, legio_game_model_get_document (self)->catalog));
    }
}

void
legio_game_model_replay (LegioGameModel *self, guint n_plies)
{
  if (n_plies == legio_game_model_get_shown (self)->n_plies)
    return;
  g_clear_pointer (&self->earlier, legio_game_unref);
  if (n_plies < self->game->n_plies)
    self->earlier = legio_game_rewind (self->game, n_plies);
  emit_changed (self);
}

gboolean
legio_game_model_is_replaying (LegioGameModel *self)
{
  return self->earlier != NULL && legio_game_model_get_cue (self) == LEGIO_CUE_OVER;
}

/* What to show in place of `game` as it becomes the document's, or NULL. A watcher stays put, both
 * when the programs have played and when the game is read again for a change of rules. */
static LegioGame *
keep_place (LegioGameModel *self, const LegioGame *game)
{
  const LegioGame *shown = legio_game_model_get_shown (self);

  if (shown == NULL || shown->n_plies >= game->n_plies ||
      game->position->awaiting != LEGIO_AWAIT_NOTHING ||
      (self->earlier == NULL && !legio_game_is_watched (game)))
    return NULL;
  return legio_game_rewind (game, shown->n_plies);
}

static void
on_document_changed (LegioGameModel *self)
{
  const LegioGame *game = legio_open_document_get_current (self->open_document)->data;
  LegioGame *earlier;

  legio_open_document_flush_draft (self->open_document);
  if (game == self->game)
    return;

  earlier = keep_place (self, game);
  g_clear_pointer (&self->game, legio_game_unref);
  self->game = legio_game_ref (game);
  g_clear_pointer (&self->earlier, legio_game_unref);
  self->earlier = earlier;
  if (legio_game_awaits_program (game))
    start_program (self);
  else
    legio_job_cancel (self->job);
  emit_changed (self);
}

LegioGameModel *
legio_game_model_new (LegioOpenDocument *open_document)
{
  LegioGameModel *self = g_object_new (LEGIO_TYPE_GAME_MODEL, NULL);

  self->open_document = g_object_ref (open_document);
  legio_connect (open_document, "changed", on_document_changed, self);
  on_document_changed (self);

  /* A file in the middle of a half is still with the player who began that. */
  self->seated = self->game->last == NULL || is_under_way (self->game);
  self->seat = self->game->position->asked;
  return self;
}

static void
legio_game_model_finalize (GObject *object)
{
  LegioGameModel *self = LEGIO_GAME_MODEL (object);

  g_object_unref (self->job);
  g_object_unref (self->open_document);
  g_hash_table_unref (self->interrupted);
  g_clear_pointer (&self->earlier, legio_game_unref);
  legio_game_unref (self->game);
  G_OBJECT_CLASS (legio_game_model_parent_class)->finalize (object);
}

static void
legio_game_model_class_init (LegioGameModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_game_model_finalize;
  signals[CHANGED] = legio_signal_new (klass, "changed");
  signals[NOTICE] = g_signal_new ("notice", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
legio_game_model_init (LegioGameModel *self)
{
  self->interrupted = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) legio_game_unref,
                                             (GDestroyNotify) g_array_unref);
  self->job = g_object_new (LEGIO_TYPE_JOB, NULL);
  legio_connect (self->job, "finished", on_program_finished, self);
}
