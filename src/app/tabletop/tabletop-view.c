/* SPDX-License-Identifier: MIT */

#include "app/tabletop/tabletop-view.h"

#include "app/base/signals.h"

typedef struct {
  LegioTabletopModel *model;
  gboolean updating;
} LegioTabletopViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioTabletopView, legio_tabletop_view, LEGIO_TYPE_TEXT_ROW)

static void
update (LegioTabletopView *self)
{
  LegioTabletopViewPrivate *priv = legio_tabletop_view_get_instance_private (self);

  priv->updating = TRUE;
  LEGIO_TABLETOP_VIEW_GET_CLASS (self)->update (self, priv->model);
  priv->updating = FALSE;
}

void
legio_tabletop_view_attach (gpointer view, LegioTabletopModel *model)
{
  LegioTabletopViewPrivate *priv = legio_tabletop_view_get_instance_private (view);

  if (g_set_object (&priv->model, model))
    legio_connect (model, "changed", update, view);
  update (view);
}

LegioTabletopModel *
legio_tabletop_view_get_model (gpointer view)
{
  LegioTabletopViewPrivate *priv = legio_tabletop_view_get_instance_private (view);

  return priv->updating ? NULL : priv->model;
}

static void
legio_tabletop_view_dispose (GObject *object)
{
  LegioTabletopViewPrivate *priv =
      legio_tabletop_view_get_instance_private (LEGIO_TABLETOP_VIEW (object));

  if (priv->model != NULL)
    g_signal_handlers_disconnect_by_data (priv->model, object);
  g_clear_object (&priv->model);
  G_OBJECT_CLASS (legio_tabletop_view_parent_class)->dispose (object);
}

static void
legio_tabletop_view_class_init (LegioTabletopViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = legio_tabletop_view_dispose;
}

static void
legio_tabletop_view_init (LegioTabletopView *self)
{
}
