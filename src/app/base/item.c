/* SPDX-License-Identifier: MIT */

#include "app/base/item.h"

#include "app/base/properties.h"

G_DEFINE_FINAL_TYPE (LegioItem, legio_item, G_TYPE_OBJECT)

enum {
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_ICON_NAME,
  PROP_ICON_CLASS,
  PROP_HAS_SUBTITLE,
  PROP_HAS_DATA,
  N_PROPS
};

LegioItem *
legio_items_add (GPtrArray *items, gconstpointer data)
{
  LegioItem *self = g_object_new (LEGIO_TYPE_ITEM, NULL);

  self->data = data;
  g_ptr_array_add (items, self);
  return self;
}

void
legio_list_store_replace (GListStore *store, GPtrArray *items)
{
  g_list_store_splice (store, 0, g_list_model_get_n_items (G_LIST_MODEL (store)), items->pdata,
                       items->len);
}

static void
legio_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioItem *self = LEGIO_ITEM (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, self->title);
      break;
    case PROP_SUBTITLE:
      g_value_set_string (value, self->subtitle);
      break;
    case PROP_ICON_NAME:
      g_value_set_string (value, self->icon_name);
      break;
    case PROP_ICON_CLASS:
      g_value_set_boxed (value, (const char *[]){ self->icon_class, NULL });
      break;
    case PROP_HAS_SUBTITLE:
      g_value_set_boolean (value, self->subtitle != NULL);
      break;
    case PROP_HAS_DATA:
      g_value_set_boolean (value, self->data != NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_item_finalize (GObject *object)
{
  LegioItem *self = LEGIO_ITEM (object);

  g_free (self->title);
  g_free (self->subtitle);
  g_free (self->icon_name);
  g_free (self->icon_class);
  g_free (self->action_target);

  G_OBJECT_CLASS (legio_item_parent_class)->finalize (object);
}

static void
legio_item_class_init (LegioItemClass *klass)
{
  GParamSpec *properties[N_PROPS] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, LEGIO_READ_ONLY),
    [PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, LEGIO_READ_ONLY),
    [PROP_ICON_NAME] = g_param_spec_string ("icon-name", NULL, NULL, NULL, LEGIO_READ_ONLY),
    [PROP_ICON_CLASS] = g_param_spec_boxed ("icon-class", NULL, NULL, G_TYPE_STRV, LEGIO_READ_ONLY),
    [PROP_HAS_SUBTITLE] = g_param_spec_boolean ("has-subtitle", NULL, NULL, FALSE, LEGIO_READ_ONLY),
    [PROP_HAS_DATA] = g_param_spec_boolean ("has-data", NULL, NULL, FALSE, LEGIO_READ_ONLY),
  };

  G_OBJECT_CLASS (klass)->get_property = legio_item_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_item_finalize;
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
legio_item_init (LegioItem *self)
{
}
