/* SPDX-License-Identifier: MIT */

#include "app/game/panes/loss-bar.h"

#include "app/widgets/descriptions.h"
#include "core/game/score.h"
#include "core/game/story.h"

#include <glib/gi18n.h>

struct _LegioLossBar {
  LegioGamePane parent_instance;

  GtkLabel *name;
  GtkProgressBar *bar;
  GtkLabel *loss;

  LegioSide side;
};

G_DEFINE_FINAL_TYPE (LegioLossBar, legio_loss_bar, LEGIO_TYPE_GAME_PANE)

enum { PROP_NORTH = 1 };

static void
show_game (LegioGamePane *pane, LegioSelection *selection)
{
  LegioLossBar *self = LEGIO_LOSS_BAR (pane);
  const LegioPosition *position = selection->game->position;
  const LegioPoints lost = legio_position_loss (position, self->side);
  const LegioPoints breaking = legio_setup_breaking_loss (position->setup, self->side);
  g_autofree char *name = legio_setup_describe_side (position->setup, self->side);
  g_autofree char *sentence = legio_position_describe_loss (position, self->side);
  /* Translators: the points that an army has lost, and the loss at which it breaks. */
  g_autofree char *loss = g_strdup_printf (_ ("%s lost · breaks at %s"), legio_points_local (lost),
                                           legio_points_local (breaking));

  gtk_label_set_text (self->name, name);
  legio_widget_set_tooltip (self->name, name);
  gtk_label_set_text (self->loss, loss);
  gtk_progress_bar_set_fraction (self->bar, MIN ((double) lost / (double) MAX (breaking, 1), 1));
  legio_widget_set_label (self->bar, "%s", sentence);
}

static void
legio_loss_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LEGIO_LOSS_BAR (object)->side = g_value_get_boolean (value) ? LEGIO_SIDE_NORTH : LEGIO_SIDE_SOUTH;
  gtk_widget_add_css_class (GTK_WIDGET (object), g_value_get_boolean (value) ? "north" : "south");
}

static void
legio_loss_bar_class_init (LegioLossBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->show_game = show_game;
  G_OBJECT_CLASS (klass)->set_property = legio_loss_bar_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_NORTH,
      g_param_spec_boolean ("north", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/loss-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioLossBar, name);
  gtk_widget_class_bind_template_child (widget_class, LegioLossBar, bar);
  gtk_widget_class_bind_template_child (widget_class, LegioLossBar, loss);
}

static void
legio_loss_bar_init (LegioLossBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
