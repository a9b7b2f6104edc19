/* SPDX-License-Identifier: MIT */

#include "app/game/panes/replay-bar.h"

#include "core/game/advice/timeline.h"

struct _LegioReplayBar {
  LegioGamePane parent_instance;

  GtkAdjustment *place;

  LegioGame *game; /* NULL unless it is over */
  GArray *stops;   /* of guint: the number of orders at each place on the slider */
};

G_DEFINE_FINAL_TYPE (LegioReplayBar, legio_replay_bar, LEGIO_TYPE_GAME_PANE)

static void
on_value_changed (LegioReplayBar *self)
{
  const guint stop = (guint) (gtk_adjustment_get_value (self->place) + 0.5);

  if (self->game != NULL)
    legio_game_model_replay (legio_game_pane_get_selection (self)->model,
                             g_array_index (self->stops, guint, stop));
}

static void
step_back (LegioReplayBar *self)
{
  gtk_adjustment_set_value (self->place, gtk_adjustment_get_value (self->place) - 1);
}

static void
step_on (LegioReplayBar *self)
{
  gtk_adjustment_set_value (self->place, gtk_adjustment_get_value (self->place) + 1);
}

static void
show_game (LegioGamePane *pane, LegioSelection *selection)
{
  LegioReplayBar *self = LEGIO_REPLAY_BAR (pane);
  const LegioGame *game = legio_game_model_get_game (selection->model);
  const gboolean over = game->position->awaiting == LEGIO_AWAIT_NOTHING;

  gtk_widget_set_visible (GTK_WIDGET (self), over);
  if (game == self->game)
    return;

  g_clear_pointer (&self->game, legio_game_unref);
  if (!over)
    return;
  g_array_unref (self->stops);
  self->stops = legio_game_list_stops (game);
  gtk_adjustment_configure (self->place, self->stops->len - 1, 0, self->stops->len - 1, 1, 4, 0);
  self->game = legio_game_ref (game);
}

static void
legio_replay_bar_finalize (GObject *object)
{
  LegioReplayBar *self = LEGIO_REPLAY_BAR (object);

  g_clear_pointer (&self->game, legio_game_unref);
  g_array_unref (self->stops);
  G_OBJECT_CLASS (legio_replay_bar_parent_class)->finalize (object);
}

static void
legio_replay_bar_class_init (LegioReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->show_game = show_game;
  G_OBJECT_CLASS (klass)->finalize = legio_replay_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/replay-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioReplayBar, place);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback (widget_class, step_back);
  gtk_widget_class_bind_template_callback (widget_class, step_on);
}

static void
legio_replay_bar_init (LegioReplayBar *self)
{
  self->stops = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
}
