/* SPDX-License-Identifier: MIT */

#include "app/game/game-pane.h"

#include "app/base/signals.h"

typedef struct {
  LegioSelection *selection;
} LegioGamePanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioGamePane, legio_game_pane, GTK_TYPE_BOX)

enum { PROP_SELECTION = 1 };

LegioSelection *
legio_game_pane_get_selection (gpointer pane)
{
  return ((LegioGamePanePrivate *) legio_game_pane_get_instance_private (pane))->selection;
}

static void
follow (LegioGamePane *self, const char *signal,
        void (*show) (LegioGamePane *self, LegioSelection *selection))
{
  if (show == NULL)
    return;
  legio_connect (legio_game_pane_get_selection (self), signal, show, self);
  show (self, legio_game_pane_get_selection (self));
}

static void
legio_game_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioGamePane *self = LEGIO_GAME_PANE (object);
  LegioGamePanePrivate *priv = legio_game_pane_get_instance_private (self);
  const LegioGamePaneClass *klass = LEGIO_GAME_PANE_GET_CLASS (self);

  if (!g_set_object (&priv->selection, g_value_get_object (value)))
    return;
  if (klass->set_up != NULL)
    klass->set_up (self, priv->selection);
  follow (self, "game-changed", klass->show_game);
  follow (self, "changed", klass->show_selection);
}

static void
legio_game_pane_finalize (GObject *object)
{
  LegioGamePanePrivate *priv = legio_game_pane_get_instance_private (LEGIO_GAME_PANE (object));

  g_clear_object (&priv->selection);
  G_OBJECT_CLASS (legio_game_pane_parent_class)->finalize (object);
}

static void
legio_game_pane_class_init (LegioGamePaneClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = legio_game_pane_set_property;
  G_OBJECT_CLASS (klass)->finalize = legio_game_pane_finalize;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_SELECTION,
                                   g_param_spec_object ("selection", NULL, NULL,
                                                        LEGIO_TYPE_SELECTION,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
legio_game_pane_init (LegioGamePane *self)
{
}
