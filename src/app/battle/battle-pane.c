/* SPDX-License-Identifier: MIT */

#include "app/battle/battle-pane.h"

#include "app/base/properties.h"
#include "app/base/signals.h"

typedef struct {
  LegioWorkspace *workspace;
  LegioOpenDocument *open_document;
  guint update_depth;
} LegioBattlePanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioBattlePane, legio_battle_pane, GTK_TYPE_BOX)

enum { PROP_WORKSPACE = 1, PROP_OPEN_DOCUMENT, N_PROPS };

static LegioBattlePanePrivate *
private_of (gpointer self)
{
  return legio_battle_pane_get_instance_private (LEGIO_BATTLE_PANE (self));
}

static gboolean
is_ready (gpointer self)
{
  return private_of (self)->workspace != NULL && private_of (self)->open_document != NULL;
}

const LegioBattle *
legio_open_document_get_battle (LegioOpenDocument *open_document)
{
  return legio_open_document_get_current (open_document)->data;
}

LegioWorkspace *
legio_battle_pane_get_workspace (gpointer self)
{
  return private_of (self)->workspace;
}

LegioOpenDocument *
legio_battle_pane_get_open_document (gpointer self)
{
  return private_of (self)->open_document;
}

const LegioBattle *
legio_battle_pane_get_battle (gpointer self)
{
  return legio_open_document_get_battle (private_of (self)->open_document);
}

LegioCatalog *
legio_battle_pane_get_catalog (gpointer self)
{
  return legio_open_document_get_current (private_of (self)->open_document)->catalog;
}

void
legio_battle_pane_update (gpointer self)
{
  if (!is_ready (self))
    return;

  private_of (self)->update_depth++;
  LEGIO_BATTLE_PANE_GET_CLASS (self)->update (self, legio_battle_pane_get_battle (self));
  private_of (self)->update_depth--;
}

gboolean
legio_battle_pane_is_updating (gpointer self)
{
  return private_of (self)->update_depth > 0 || !is_ready (self);
}

static void
legio_battle_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_WORKSPACE)
    g_value_set_object (value, private_of (object)->workspace);
  else
    g_value_set_object (value, private_of (object)->open_document);
}

static void
legio_battle_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioBattlePanePrivate *own = private_of (object);

  if (id == PROP_WORKSPACE)
    g_set_object (&own->workspace, g_value_get_object (value));
  else if (g_set_object (&own->open_document, g_value_get_object (value)))
    legio_connect (own->open_document, "changed", legio_battle_pane_update, object);
}

static void
legio_battle_pane_dispose (GObject *object)
{
  LegioBattlePanePrivate *own = private_of (object);

  if (own->open_document != NULL)
    g_signal_handlers_disconnect_by_data (own->open_document, object);
  g_clear_object (&own->open_document);
  g_clear_object (&own->workspace);
  G_OBJECT_CLASS (legio_battle_pane_parent_class)->dispose (object);
}

static void
legio_battle_pane_class_init (LegioBattlePaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = legio_battle_pane_get_property;
  object_class->set_property = legio_battle_pane_set_property;
  object_class->dispose = legio_battle_pane_dispose;
  properties[PROP_WORKSPACE] =
      g_param_spec_object ("workspace", NULL, NULL, LEGIO_TYPE_WORKSPACE, LEGIO_READ_WRITE);
  properties[PROP_OPEN_DOCUMENT] =
      g_param_spec_object ("open-document", NULL, NULL, LEGIO_TYPE_OPEN_DOCUMENT, LEGIO_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
legio_battle_pane_init (LegioBattlePane *self)
{
  /* Not from set_property, where GObject would hold the notifications back until after `update`. */
  g_signal_connect (self, "notify::workspace", G_CALLBACK (legio_battle_pane_update), NULL);
  g_signal_connect (self, "notify::open-document", G_CALLBACK (legio_battle_pane_update), NULL);
}
