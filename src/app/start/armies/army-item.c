/* SPDX-License-Identifier: MIT */

#include "app/start/armies/army-item.h"

#include "app/base/properties.h"

struct _LegioArmyItem {
  GObject parent_instance;

  LegioArmyFile *file;
  gboolean selected;
};

G_DEFINE_FINAL_TYPE (LegioArmyItem, legio_army_item, G_TYPE_OBJECT)

enum { PROP_SELECTED = 1, N_PROPS };

static GParamSpec *properties[N_PROPS];

LegioArmyItem *
legio_army_item_new (const LegioArmyFile *file)
{
  LegioArmyItem *self = g_object_new (LEGIO_TYPE_ARMY_ITEM, NULL);

  self->file = legio_army_file_ref (file);
  return self;
}

const LegioArmyFile *
legio_army_item_get_file (LegioArmyItem *self)
{
  return self->file;
}

gboolean
legio_army_item_is_selected (LegioArmyItem *self)
{
  return self->selected;
}

void
legio_army_item_set_selected (LegioArmyItem *self, gboolean selected)
{
  if (self->selected == selected)
    return;
  self->selected = selected;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SELECTED]);
}

static void
legio_army_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, LEGIO_ARMY_ITEM (object)->selected);
}

static void
legio_army_item_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  legio_army_item_set_selected (LEGIO_ARMY_ITEM (object), g_value_get_boolean (value));
}

static void
legio_army_item_finalize (GObject *object)
{
  legio_army_file_unref (LEGIO_ARMY_ITEM (object)->file);
  G_OBJECT_CLASS (legio_army_item_parent_class)->finalize (object);
}

static void
legio_army_item_class_init (LegioArmyItemClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = legio_army_item_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_army_item_set_property;
  G_OBJECT_CLASS (klass)->finalize = legio_army_item_finalize;

  properties[PROP_SELECTED] = g_param_spec_boolean ("selected", NULL, NULL, FALSE,
                                                    LEGIO_READ_WRITE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
legio_army_item_init (LegioArmyItem *self)
{
}
