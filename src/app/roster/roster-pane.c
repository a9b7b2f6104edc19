/* SPDX-License-Identifier: MIT */

#include "app/roster/roster-pane.h"

#include "app/base/properties.h"
#include "app/base/signals.h"

typedef struct {
  LegioRosterModel *model;
  guint update_depth;
} LegioRosterPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioRosterPane, legio_roster_pane, GTK_TYPE_BOX)

enum { PROP_MODEL = 1 };

static LegioRosterPanePrivate *
private_of (gpointer self)
{
  return legio_roster_pane_get_instance_private (LEGIO_ROSTER_PANE (self));
}

LegioRosterModel *
legio_pane_model (gpointer self)
{
  return private_of (self)->model;
}

const LegioRoster *
legio_pane_roster (gpointer self)
{
  return legio_roster_model_get_roster (legio_pane_model (self));
}

void
legio_pane_update (gpointer self)
{
  if (legio_pane_model (self) == NULL)
    return;

  private_of (self)->update_depth++;
  LEGIO_ROSTER_PANE_GET_CLASS (self)->update (self);
  private_of (self)->update_depth--;
}

gboolean
legio_pane_is_updating (gpointer self)
{
  return private_of (self)->update_depth > 0 || legio_pane_model (self) == NULL;
}

static void
legio_roster_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, legio_pane_model (object));
}

static void
legio_roster_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (legio_pane_model (object) == NULL);
  private_of (object)->model = g_value_dup_object (value);
  legio_connect (legio_pane_model (object), "changed", legio_pane_update, object);
}

static void
legio_roster_pane_dispose (GObject *object)
{
  if (legio_pane_model (object) != NULL)
    g_signal_handlers_disconnect_by_data (legio_pane_model (object), object);
  g_clear_object (&private_of (object)->model);
  G_OBJECT_CLASS (legio_roster_pane_parent_class)->dispose (object);
}

static void
legio_roster_pane_class_init (LegioRosterPaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = legio_roster_pane_get_property;
  object_class->set_property = legio_roster_pane_set_property;
  object_class->dispose = legio_roster_pane_dispose;
  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, LEGIO_TYPE_ROSTER_MODEL, LEGIO_READ_WRITE));
}

static void
legio_roster_pane_init (LegioRosterPane *self)
{
  /* Not from set_property, where GObject would hold the notifications back until after `update`. */
  g_signal_connect (self, "notify::model", G_CALLBACK (legio_pane_update), NULL);
}
