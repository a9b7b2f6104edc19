/* SPDX-License-Identifier: MIT */

#include "app/roster/row-item.h"

#include "app/base/properties.h"
#include "core/army/briefing.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

struct _LegioRowItem {
  GObject parent_instance;

  guint index;
  LegioRoster *roster;
  const LegioProblem *problem;
};

G_DEFINE_FINAL_TYPE (LegioRowItem, legio_row_item, G_TYPE_OBJECT)

enum {
  PROP_TITLE = 1,
  PROP_EQUIPMENT,
  PROP_COUNT,
  PROP_COST,
  PROP_SUBTOTAL,
  PROP_LOCKED,
  PROP_HAS_UNITS,
  PROP_HAS_PROBLEM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

LegioRowItem *
legio_row_item_new (guint index)
{
  LegioRowItem *self = g_object_new (LEGIO_TYPE_ROW_ITEM, NULL);

  self->index = index;
  return self;
}

static const char *
message_of (const LegioProblem *problem)
{
  return problem != NULL ? problem->message : "";
}

void
legio_row_item_update (LegioRowItem *self, const LegioRoster *roster, const LegioProblem *problem)
{
  g_autoptr (LegioRoster) before = self->roster;
  /* Rosters share the rows that an edit leaves alone, so a row's address identifies its content. */
  const gboolean changed =
      before != NULL && (legio_row_item_get_row (self) != legio_roster_row (roster, self->index) ||
                         before->army != roster->army ||
                         !g_str_equal (message_of (self->problem), message_of (problem)));

  self->roster = legio_roster_ref (roster);
  self->problem = problem;
  if (changed)
    legio_notify_all (self, properties, N_PROPS);
}

guint
legio_row_item_get_index (LegioRowItem *self)
{
  return self->index;
}

const LegioRow *
legio_row_item_get_row (LegioRowItem *self)
{
  return legio_roster_row (self->roster, self->index);
}

const LegioProblem *
legio_row_item_get_problem (LegioRowItem *self)
{
  return self->problem;
}

/* A row with no name of its own has its type's as its title, which need not be said again. */
static const char *
skip_title (const LegioRow *row, const char *description)
{
  const char *title = legio_row_title (row);
  const char *const separators[] = { ", ", " · " };

  if (*row->name != '\0' || !g_str_has_prefix (description, title))
    return description;
  for (guint i = 0; i < G_N_ELEMENTS (separators); i++)
    if (g_str_has_prefix (description + strlen (title), separators[i]))
      return description + strlen (title) + strlen (separators[i]);
  return description;
}

/* The ally comes first, since a narrow row cuts the line short. */
static char *
describe_equipment (const LegioRoster *roster, const LegioRow *row)
{
  g_autofree char *description = legio_unit_describe (row->unit);
  const char *equipment = skip_title (row, description);
  g_autofree char *ally = NULL;

  if (row->ally == NULL)
    return g_strdup (g_str_equal (description, legio_row_title (row)) ? "" : equipment);

  ally = g_strdup_printf (_ ("Ally: %s"), legio_roster_name_row_ally (roster, row));
  return g_strjoin (" · ", ally, equipment, NULL);
}

/* Empty where the rule set counts units and this one counts as one. */
static char *
describe_cost (const LegioRoster *roster, const LegioRow *row)
{
  const LegioValue cost = legio_roster_cost (roster, row);

  if (roster->rules->measure == LEGIO_MEASURE_UNITS && cost.number == LEGIO_POINT)
    return g_strdup ("");
  return legio_value_describe (cost);
}

static char *
describe_subtotal (const LegioRoster *roster, const LegioRow *row)
{
  LegioValue subtotal = legio_roster_cost (roster, row);

  subtotal.number *= row->count;
  return legio_value_describe (subtotal);
}

static void
legio_row_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioRowItem *self = LEGIO_ROW_ITEM (object);
  const LegioRow *row = legio_row_item_get_row (self);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, legio_row_title (row));
      break;
    case PROP_EQUIPMENT:
      g_value_take_string (value, describe_equipment (self->roster, row));
      break;
    case PROP_COUNT:
      g_value_take_string (value, g_strdup_printf ("%u", row->count));
      break;
    case PROP_COST:
      g_value_take_string (value, describe_cost (self->roster, row));
      break;
    case PROP_SUBTOTAL:
      g_value_take_string (value, describe_subtotal (self->roster, row));
      break;
    case PROP_LOCKED:
      g_value_set_boolean (value, row->locked);
      break;
    case PROP_HAS_UNITS:
      g_value_set_boolean (value, row->count > 0);
      break;
    case PROP_HAS_PROBLEM:
      g_value_set_boolean (value, self->problem != NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_row_item_finalize (GObject *object)
{
  LegioRowItem *self = LEGIO_ROW_ITEM (object);

  g_clear_pointer (&self->roster, legio_roster_unref);
  G_OBJECT_CLASS (legio_row_item_parent_class)->finalize (object);
}

static void
legio_row_item_class_init (LegioRowItemClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = legio_row_item_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_row_item_finalize;

  properties[PROP_TITLE] = legio_derived_string ("title");
  properties[PROP_EQUIPMENT] = legio_derived_string ("equipment");
  properties[PROP_COUNT] = legio_derived_string ("count");
  properties[PROP_COST] = legio_derived_string ("cost");
  properties[PROP_SUBTOTAL] = legio_derived_string ("subtotal");
  properties[PROP_LOCKED] = legio_derived_boolean ("locked");
  properties[PROP_HAS_UNITS] = legio_derived_boolean ("has-units");
  properties[PROP_HAS_PROBLEM] = legio_derived_boolean ("has-problem");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
legio_row_item_init (LegioRowItem *self)
{
}
