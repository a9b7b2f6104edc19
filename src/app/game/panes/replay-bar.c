/* SPDX-License-Identifier: MIT */

#include "app/game/panes/replay-bar.h"

#include "app/base/properties.h"
#include "app/game/board/playback.h"
#include "core/game/advice/timeline.h"

#include <glib/gi18n.h>

/* In seconds: how long a phase stays on the map once its moves and hits have been shown. */
#define TIME_TO_LOOK 1.1

struct _LegioReplayBar {
  LegioGamePane parent_instance;

  GtkAdjustment *place;

  LegioGame *game;  /* NULL unless it is over */
  LegioGame *shown; /* likewise */
  GArray *stops;    /* of guint: the number of orders at each place on the slider */

  gboolean playing;
  guint timer; /* to the next phase, while it plays and is on the screen */
};

G_DEFINE_FINAL_TYPE (LegioReplayBar, legio_replay_bar, LEGIO_TYPE_GAME_PANE)

enum { PROP_PLAY_LABEL = 1, PROP_PLAY_ICON, PROP_CAN_GO_BACK, PROP_CAN_GO_ON, N_PROPS };

static GParamSpec *properties[N_PROPS];

static gboolean
can_go_on (LegioReplayBar *self)
{
  return self->shown != self->game;
}

/* The last place on the slider that is not beyond the game that is shown. */
static guint
find_place (LegioReplayBar *self)
{
  guint place = self->stops->len - 1;

  while (g_array_index (self->stops, guint, place) > self->shown->n_plies)
    place--;
  return place;
}

static void
go_to (LegioReplayBar *self, guint place)
{
  legio_game_model_replay (legio_game_pane_get_selection (self)->model,
                           g_array_index (self->stops, guint, MIN (place, self->stops->len - 1)));
}

static void
on_timer (gpointer data)
{
  LegioReplayBar *self = data;

  self->timer = 0;
  go_to (self, find_place (self) + 1);
}

/* If it is playing, it goes on after that many seconds. */
static void
schedule (LegioReplayBar *self, double seconds)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->playing && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timer = g_timeout_add_once ((guint) (seconds * 1000), on_timer, self);
  legio_notify_all (self, properties, N_PROPS);
}

/* A game in a tab that is not shown waits for its watcher. */
static void
on_mapped_changed (LegioReplayBar *self)
{
  schedule (self, TIME_TO_LOOK);
}

static void
stop_playing (LegioReplayBar *self)
{
  self->playing = FALSE;
  schedule (self, 0);
}

void
legio_replay_bar_play_or_pause (LegioReplayBar *self)
{
  if (self->game == NULL)
    return;

  self->playing = !self->playing;
  if (can_go_on (self))
    schedule (self, 0);
  else
    go_to (self, 0);
}

static void
step_back (LegioReplayBar *self)
{
  stop_playing (self);
  go_to (self, MAX (find_place (self), 1) - 1);
}

static void
step_on (LegioReplayBar *self)
{
  stop_playing (self);
  go_to (self, find_place (self) + 1);
}

static void
on_value_changed (LegioReplayBar *self)
{
  const guint place = (guint) (gtk_adjustment_get_value (self->place) + 0.5);

  if (self->game == NULL || place == find_place (self))
    return;
  stop_playing (self);
  go_to (self, place);
}

/* How many seconds the map takes to show the step. The pace is the same if it shows none. */
static double
time_step (const LegioGame *before, const LegioGame *after)
{
  LegioPlayback *playback = legio_playback_new ();
  double seconds;

  if (before != NULL && legio_games_count_shared (before, after) == before->n_plies)
    legio_playback_add (playback, before, after);
  seconds = legio_playback_get_time_left (playback);
  legio_playback_free (playback);
  return seconds;
}

/* A game that comes to its end but is shown before that is one to be watched. */
static void
take_game (LegioReplayBar *self, const LegioGame *game)
{
  self->playing |= self->game == NULL;
  g_clear_pointer (&self->game, legio_game_unref);
  self->game = legio_game_ref (game);
  g_array_unref (self->stops);
  self->stops = legio_game_list_stops (game);
}

static void
show_game (LegioGamePane *pane, LegioSelection *selection)
{
  LegioReplayBar *self = LEGIO_REPLAY_BAR (pane);
  const LegioGame *game = legio_game_model_get_game (selection->model);
  const gboolean over = game->position->awaiting == LEGIO_AWAIT_NOTHING;
  g_autoptr (LegioGame) before = g_steal_pointer (&self->shown);

  if (over)
    {
      if (game != self->game)
        take_game (self, game);
      self->shown = legio_game_ref (selection->game);
      gtk_adjustment_configure (self->place, find_place (self), 0, self->stops->len - 1, 1, 4, 0);
    }
  else
    g_clear_pointer (&self->game, legio_game_unref);

  self->playing &= can_go_on (self);
  gtk_widget_set_visible (GTK_WIDGET (self), over);
  schedule (self, self->playing ? time_step (before, self->shown) + TIME_TO_LOOK : 0);
}

static void
legio_replay_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioReplayBar *self = LEGIO_REPLAY_BAR (object);

  if (id == PROP_PLAY_LABEL && !can_go_on (self))
    g_value_set_string (value, _ ("Watch Again"));
  else if (id == PROP_PLAY_LABEL)
    g_value_set_string (value, self->playing ? C_ ("replay", "Pause") : C_ ("replay", "Play"));
  else if (id == PROP_PLAY_ICON)
    g_value_set_string (value, self->playing ? "media-playback-pause-symbolic"
                                             : "media-playback-start-symbolic");
  else if (id == PROP_CAN_GO_BACK)
    g_value_set_boolean (value, self->shown != NULL && self->shown->n_plies > 0);
  else
    g_value_set_boolean (value, can_go_on (self));
}

static void
legio_replay_bar_finalize (GObject *object)
{
  LegioReplayBar *self = LEGIO_REPLAY_BAR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->game, legio_game_unref);
  g_clear_pointer (&self->shown, legio_game_unref);
  g_array_unref (self->stops);
  G_OBJECT_CLASS (legio_replay_bar_parent_class)->finalize (object);
}

static void
legio_replay_bar_class_init (LegioReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->show_game = show_game;
  G_OBJECT_CLASS (klass)->get_property = legio_replay_bar_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_replay_bar_finalize;

  properties[PROP_PLAY_LABEL] = legio_derived_string ("play-label");
  properties[PROP_PLAY_ICON] = legio_derived_string ("play-icon");
  properties[PROP_CAN_GO_BACK] = legio_derived_boolean ("can-go-back");
  properties[PROP_CAN_GO_ON] = legio_derived_boolean ("can-go-on");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/replay-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioReplayBar, place);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_mapped_changed);
  gtk_widget_class_bind_template_callback (widget_class, step_back);
  gtk_widget_class_bind_template_callback (widget_class, step_on);
}

static void
legio_replay_bar_init (LegioReplayBar *self)
{
  self->stops = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
