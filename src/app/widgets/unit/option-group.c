/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/option-group.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/widgets/children.h"

#include <glib/gi18n.h>

#define CHIP_COLUMNS 2

struct _LegioOptionGroup {
  GtkBox parent_instance;

  GtkGrid *chips;

  const LegioGroup *group;
  gboolean any_allowed;
  const char *reason; /* a chip's refusal, or NULL */
};

G_DEFINE_FINAL_TYPE (LegioOptionGroup, legio_option_group, GTK_TYPE_BOX)

enum { PROP_HEADING = 1, PROP_ANY_ALLOWED, PROP_REASON, PROP_HAS_REASON, N_PROPS };

static GParamSpec *properties[N_PROPS];
static guint activated_signal;

static void
on_chip_activated (LegioOptionGroup *self, LegioOptionChip *chip)
{
  const gboolean refused = legio_option_chip_get_refusal (chip) != NULL;

  g_signal_emit (self, activated_signal, 0, chip);
  if (refused)
    {
      self->reason = legio_option_chip_get_refusal (chip);
      legio_notify_all (self, properties, N_PROPS);
    }
}

GtkWidget *
legio_option_group_new (const LegioGroup *group)
{
  LegioOptionGroup *self = g_object_new (LEGIO_TYPE_OPTION_GROUP, NULL);

  self->group = group;
  for (int i = 0; i < (int) group->options->len; i++)
    {
      GtkWidget *chip = legio_option_chip_new (group->options->pdata[i]);

      legio_connect (chip, "activated", on_chip_activated, self);
      gtk_grid_attach (self->chips, chip, i % CHIP_COLUMNS, i / CHIP_COLUMNS, 1, 1);
    }
  return GTK_WIDGET (self);
}

void
legio_option_group_show (LegioOptionGroup *self, const LegioUnitState *state)
{
  const char *refusal = NULL;

  self->any_allowed = FALSE;
  LEGIO_FOREACH_CHILD (chip, self->chips)
    {
      legio_option_chip_show (LEGIO_OPTION_CHIP (chip), state);
      refusal = legio_option_chip_get_refusal (LEGIO_OPTION_CHIP (chip));
      self->any_allowed |= refusal == NULL;
    }

  /* If every option is refused, one reason is shown in place of the chips. */
  self->reason = self->any_allowed ? NULL : refusal;
  legio_notify_all (self, properties, N_PROPS);
}

void
legio_option_group_show_odds (LegioOptionGroup *self, const LegioUnitState *state,
                              const LegioLineup *opponent, double chance)
{
  LEGIO_FOREACH_CHILD (chip, self->chips)
    legio_option_chip_show_odds (LEGIO_OPTION_CHIP (chip), state, opponent, chance);
}

static char *
describe_heading (const LegioGroup *group, gboolean any_allowed)
{
  if (!group->several || !any_allowed)
    return g_strdup (group->name);
  /* Translators: %s is a group of options, such as "Weapons". */
  return g_strdup_printf (_ ("%s: choose one or more"), group->name);
}

static void
legio_option_group_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioOptionGroup *self = LEGIO_OPTION_GROUP (object);

  switch (id)
    {
    case PROP_HEADING:
      g_value_take_string (value, describe_heading (self->group, self->any_allowed));
      break;
    case PROP_ANY_ALLOWED:
      g_value_set_boolean (value, self->any_allowed);
      break;
    case PROP_REASON:
      g_value_set_string (value, self->reason != NULL ? self->reason : "");
      break;
    case PROP_HAS_REASON:
      g_value_set_boolean (value, self->reason != NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_option_group_class_init (LegioOptionGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_option_group_get_property;

  properties[PROP_HEADING] = legio_derived_string ("heading");
  properties[PROP_ANY_ALLOWED] = legio_derived_boolean ("any-allowed");
  properties[PROP_REASON] = legio_derived_string ("reason");
  properties[PROP_HAS_REASON] = legio_derived_boolean ("has-reason");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  activated_signal = legio_signal_new_with (klass, "activated", LEGIO_TYPE_OPTION_CHIP);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("widgets/unit/option-group.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioOptionGroup, chips);
}

static void
legio_option_group_init (LegioOptionGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
