/* SPDX-License-Identifier: MIT */

#include "app/roster/palette-item.h"

#include "app/base/properties.h"
#include "core/rules/shorthand.h"
#include "files/catalog/troop-search.h"

#include <glib/gi18n.h>

/* A shorter search would find every type with every weapon. */
#define MIN_WEAPON_SEARCH 3

struct _LegioPaletteItem {
  GObject parent_instance;

  const char *section; /* NULL for a typed unit */
  const LegioTroop *troop;
  const LegioAlly *ally;
  const LegioUpgrade *upgrade;
  LegioUnitState state; /* holds a reference to its unit */
  guint count;
  char *tooltip;
  GStrv index;             /* the words that find it; NULL until the first search */
  LegioPaletteItem *plain; /* for a type with a weapon, the type's own item; otherwise NULL */
  gboolean starts_section;
  gboolean is_default;
};

G_DEFINE_FINAL_TYPE (LegioPaletteItem, legio_palette_item, G_TYPE_OBJECT)

enum {
  PROP_NAME = 1,
  PROP_COST,
  PROP_TOOLTIP,
  PROP_SECTION,
  PROP_STARTS_SECTION,
  PROP_IS_DEFAULT,
  PROP_IS_TYPED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

LegioPaletteItem *
legio_palette_item_new (const char *section, LegioUnitState state)
{
  LegioPaletteItem *self = g_object_new (LEGIO_TYPE_PALETTE_ITEM, NULL);

  self->section = section;
  self->state = state;
  self->state.unit = legio_unit_ref (state.unit);
  self->count = 1;
  return self;
}

LegioPaletteItem *
legio_palette_item_new_troop (const char *section, LegioUnitState state, const LegioTroop *troop,
                              const LegioAlly *ally, const LegioUpgrade *upgrade)
{
  LegioPaletteItem *self = legio_palette_item_new (section, state);

  self->troop = troop;
  self->ally = ally;
  self->upgrade = upgrade;
  return self;
}

LegioPaletteItem *
legio_palette_item_new_typed (LegioUnitState state)
{
  return legio_palette_item_new (NULL, state);
}

LegioPaletteItem *
legio_palette_item_new_armed (LegioPaletteItem *plain, const LegioUnit *unit)
{
  LegioPaletteItem *self = legio_palette_item_new (
      _ ("With That Weapon"), (LegioUnitState){ unit, plain->state.modifiers,
                                                .troop_modifiers = plain->state.troop_modifiers });

  self->plain = g_object_ref (plain);
  return self;
}

const LegioUnit *
legio_palette_item_get_unit (LegioPaletteItem *self)
{
  return self->state.unit;
}

const LegioTroop *
legio_palette_item_get_troop (LegioPaletteItem *self)
{
  return self->troop;
}

const LegioAlly *
legio_palette_item_get_ally (LegioPaletteItem *self)
{
  return self->ally;
}

const LegioUpgrade *
legio_palette_item_get_upgrade (LegioPaletteItem *self)
{
  return self->upgrade;
}

LegioRow
legio_palette_item_peek_row (LegioPaletteItem *self)
{
  return (LegioRow){
    .count = self->count,
    .unit = (LegioUnit *) self->state.unit,
    .name = self->troop != NULL ? self->troop->name : (char *) "",
    .notes = (char *) "",
    .entry = self->troop != NULL ? self->troop->id : NULL,
    .ally = self->ally != NULL ? self->ally->id : NULL,
  };
}

/* The equipment, under the troop's name if there is one. */
static const char *
get_tooltip (LegioPaletteItem *self)
{
  if (self->tooltip == NULL)
    {
      g_autofree char *equipment = legio_unit_describe (self->state.unit);

      self->tooltip = self->troop != NULL ? g_strjoin ("\n", self->troop->name, equipment, NULL)
                                          : g_steal_pointer (&equipment);
    }
  return self->tooltip;
}

static gboolean
has_words (LegioPaletteItem *self, const char *search)
{
  if (self->index == NULL)
    self->index = legio_troop_search_index (self->state.unit, get_tooltip (self));
  return strchr (search, '*') == NULL &&
         legio_troop_search_matches ((const char *const *) self->index, search);
}

gboolean
legio_palette_item_matches (LegioPaletteItem *self, const char *search)
{
  if (self->plain != NULL)
    return strlen (search) >= MIN_WEAPON_SEARCH && !has_words (self->plain, search) &&
           has_words (self, search);
  return *search == '\0' || self->section == NULL || has_words (self, search);
}

gboolean
legio_palette_item_is_named (LegioPaletteItem *self, const char *search)
{
  const LegioType *type = self->state.unit->type;

  return self->section == NULL ||
         (self->troop != NULL && legio_troop_search_names (self->troop->name, search)) ||
         (type != NULL && legio_troop_search_names (type->name, search));
}

void
legio_palette_item_set_place (LegioPaletteItem *self, LegioPaletteItem *previous,
                              gboolean is_default, guint count)
{
  const gboolean starts_section = self->section != (previous != NULL ? previous->section : NULL);

  if (starts_section == self->starts_section && is_default == self->is_default &&
      count == self->count)
    return;
  self->starts_section = starts_section;
  self->is_default = is_default;
  self->count = count;
  legio_notify_all (self, properties, N_PROPS);
}

static char *
describe_name (LegioPaletteItem *self)
{

  if (self->upgrade != NULL && self->troop != NULL)
    return g_strdup_printf ("%s (%s)", self->troop->name,
                            legio_unit_option_name (self->state.unit, self->upgrade->option));
  if (self->section == NULL || self->plain != NULL)
    return g_strdup (get_tooltip (self));
  return g_strdup (self->troop != NULL ? self->troop->name : self->state.unit->type->name);
}

static char *
describe_with_count (LegioPaletteItem *self)
{
  g_autofree char *name = describe_name (self);

  return self->section == NULL || self->count != 1 ? g_strdup_printf ("%u × %s", self->count, name)
                                                   : g_steal_pointer (&name);
}

static char *
describe_cost (LegioPaletteItem *self)
{
  LegioValue cost = legio_unit_state_cost (&self->state);

  cost.number *= self->count;
  return legio_value_describe (cost);
}

static void
legio_palette_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioPaletteItem *self = LEGIO_PALETTE_ITEM (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_take_string (value, describe_with_count (self));
      break;
    case PROP_COST:
      g_value_take_string (value, describe_cost (self));
      break;
    case PROP_TOOLTIP:
      g_value_set_string (value, get_tooltip (self));
      break;
    case PROP_SECTION:
      g_value_set_string (value, self->section != NULL ? self->section : "");
      break;
    case PROP_STARTS_SECTION:
      g_value_set_boolean (value, self->starts_section);
      break;
    case PROP_IS_DEFAULT:
      g_value_set_boolean (value, self->is_default);
      break;
    case PROP_IS_TYPED:
      g_value_set_boolean (value, self->section == NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_palette_item_finalize (GObject *object)
{
  LegioPaletteItem *self = LEGIO_PALETTE_ITEM (object);

  legio_unit_unref ((LegioUnit *) self->state.unit);
  g_free (self->tooltip);
  g_strfreev (self->index);
  g_clear_object (&self->plain);
  G_OBJECT_CLASS (legio_palette_item_parent_class)->finalize (object);
}

static void
legio_palette_item_class_init (LegioPaletteItemClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = legio_palette_item_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_palette_item_finalize;

  properties[PROP_NAME] = legio_derived_string ("name");
  properties[PROP_COST] = legio_derived_string ("cost");
  properties[PROP_TOOLTIP] = legio_derived_string ("tooltip");
  properties[PROP_SECTION] = legio_derived_string ("section");
  properties[PROP_STARTS_SECTION] = legio_derived_boolean ("starts-section");
  properties[PROP_IS_DEFAULT] = legio_derived_boolean ("is-default");
  properties[PROP_IS_TYPED] = legio_derived_boolean ("is-typed");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
legio_palette_item_init (LegioPaletteItem *self)
{
}
