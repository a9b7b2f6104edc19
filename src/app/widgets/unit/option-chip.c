/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/option-chip.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/setters.h"
#include "core/base/percent.h"
#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"

#include <glib/gi18n.h>
#include <math.h>

struct _LegioOptionChip {
  GtkBox parent_instance;

  GtkToggleButton *button;

  const LegioOption *option;
  GtkSpinButton *amount; /* NULL unless the option is a number */
  gboolean chosen;
  char *name;
  char *change;      /* in the cost, if the option were chosen */
  char *odds;        /* the change in the odds; may be NULL */
  char *refusal;     /* may be NULL */
  gboolean updating; /* set while the widgets are written to, so that it is not taken for a click */
};

G_DEFINE_FINAL_TYPE (LegioOptionChip, legio_option_chip, GTK_TYPE_BOX)

enum {
  PROP_CHOSEN = 1,
  PROP_OPTION_NAME,
  PROP_CHANGE,
  PROP_HAS_CHANGE,
  PROP_ODDS,
  PROP_HAS_ODDS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint activated_signal;

static void
on_activated (LegioOptionChip *self)
{
  if (!self->updating)
    g_signal_emit (self, activated_signal, 0);
}

GtkWidget *
legio_option_chip_new (const LegioOption *option)
{
  LegioOptionChip *self = g_object_new (LEGIO_TYPE_OPTION_CHIP, NULL);

  self->option = option;
  if (option->amounts->len > 0)
    {
      self->amount = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, LEGIO_MAX_AMOUNT, 1));
      legio_widget_set_label (self->amount, "%s", option->name);
      legio_connect (self->amount, "value-changed", on_activated, self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->amount));
    }
  return GTK_WIDGET (self);
}

static LegioUnitState
with_unit (LegioUnitState state, const LegioUnit *unit)
{
  state.unit = unit;
  return state;
}

static char *
describe_change (const LegioUnitState *state, const LegioOption *option)
{
  g_autoptr (LegioUnit) changed = legio_unit_choose_option (state->unit, option, 0);
  const LegioUnitState changed_state = with_unit (*state, changed);
  const LegioValue before = legio_unit_state_cost (state);
  const LegioValue after = legio_unit_state_cost (&changed_state);

  if (before.kind != LEGIO_VALUE_NUMBER || after.kind != LEGIO_VALUE_NUMBER)
    return g_strdup ("");
  if (after.number != before.number)
    return g_strdup (legio_points_signed (after.number - before.number));
  /* In a rule set without points nearly every option is free, so that is not shown. */
  return g_strdup (state->unit->rules->measure == LEGIO_MEASURE_POINTS ? "±0" : "");
}

static void
show_amount (LegioOptionChip *self, const LegioUnit *unit, const LegioChoice *choice)
{
  const LegioAmounts *amounts = choice != NULL ? legio_unit_amounts (unit, self->option) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->amount), amounts != NULL);
  if (amounts == NULL)
    return;

  /* An amount that the rules refuse is shown as it is, for the player to mend. */
  gtk_spin_button_set_range (self->amount, MIN (amounts->min, choice->amount),
                             MAX (amounts->max, choice->amount));
  gtk_spin_button_set_value (self->amount, choice->amount);
}

void
legio_option_chip_show (LegioOptionChip *self, const LegioUnitState *state)
{
  const LegioChoice *choice = legio_unit_find_choice (state->unit, self->option);

  g_free (self->name);
  g_free (self->refusal);
  g_free (self->change);
  self->chosen = choice != NULL;
  self->name = legio_word_capitalize (legio_unit_option_name (state->unit, self->option));
  self->refusal = self->chosen ? NULL : legio_unit_explain_refusal (state->unit, self->option);
  self->change =
      self->chosen || self->refusal != NULL ? g_strdup ("") : describe_change (state, self->option);

  self->updating = TRUE;
  legio_notify_all (self, properties, N_PROPS);
  if (self->amount != NULL)
    show_amount (self, state->unit, choice);
  self->updating = FALSE;

  /* It stays sensitive, so that a click or the keyboard can still show the reason. */
  legio_widget_set_class (self->button, "refused", self->refusal != NULL);
  legio_widget_set_tooltip (self->button, self->refusal != NULL ? self->refusal : self->name);
  legio_widget_set_label (self->button, "%s %s%s", self->name, self->change,
                          self->refusal != NULL ? self->refusal : "");
}

void
legio_option_chip_show_odds (LegioOptionChip *self, const LegioUnitState *state,
                             const LegioLineup *opponent, double chance)
{
  const gboolean offered = opponent != NULL && self->refusal == NULL &&
                           legio_unit_find_choice (state->unit, self->option) == NULL;
  g_autoptr (LegioUnit) changed =
      offered ? legio_unit_choose_option (state->unit, self->option, 0) : NULL;
  const LegioUnitState changed_state = with_unit (*state, changed);
  g_autoptr (GError) error = NULL;
  double after;

  g_clear_pointer (&self->odds, g_free);
  if (offered && legio_lineup_average (opponent, &changed_state, &after, &error))
    {
      const LegioPoints gain = lround (100 * (after - chance)) * LEGIO_POINT;

      /* Translators: how an option changes a unit's chance of winning, as in "+4% chance". */
      self->odds = g_strdup_printf (
          _ ("%s chance"), LEGIO_PERCENT ("%s", gain != 0 ? legio_points_signed (gain) : "±0"));
    }
  else if (error != NULL)
    self->odds = g_strdup (_ ("Chance not worked out"));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ODDS]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_ODDS]);
}

const char *
legio_option_chip_get_refusal (LegioOptionChip *self)
{
  return self->refusal;
}

LegioUnit *
legio_option_chip_apply (LegioOptionChip *self, const LegioUnit *unit)
{
  const gboolean has_amount =
      self->amount != NULL && legio_unit_find_choice (unit, self->option) != NULL;

  if (!gtk_toggle_button_get_active (self->button))
    return legio_unit_without_option (unit, self->option);
  return legio_unit_choose_option (
      unit, self->option, has_amount ? (guint) gtk_spin_button_get_value_as_int (self->amount) : 0);
}

static void
legio_option_chip_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioOptionChip *self = LEGIO_OPTION_CHIP (object);

  switch (id)
    {
    case PROP_CHOSEN:
      g_value_set_boolean (value, self->chosen);
      break;
    case PROP_OPTION_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_CHANGE:
      g_value_set_string (value, self->chosen ? "✓" : self->change);
      break;
    case PROP_HAS_CHANGE:
      g_value_set_boolean (value, self->chosen || g_strcmp0 (self->change, "") > 0);
      break;
    case PROP_ODDS:
      g_value_set_string (value, self->odds != NULL ? self->odds : "");
      break;
    case PROP_HAS_ODDS:
      g_value_set_boolean (value, self->odds != NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_option_chip_finalize (GObject *object)
{
  LegioOptionChip *self = LEGIO_OPTION_CHIP (object);

  g_free (self->name);
  g_free (self->change);
  g_free (self->odds);
  g_free (self->refusal);
  G_OBJECT_CLASS (legio_option_chip_parent_class)->finalize (object);
}

static void
legio_option_chip_class_init (LegioOptionChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_option_chip_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_option_chip_finalize;

  properties[PROP_CHOSEN] = legio_derived_boolean ("chosen");
  properties[PROP_OPTION_NAME] = legio_derived_string ("option-name");
  properties[PROP_CHANGE] = legio_derived_string ("change");
  properties[PROP_HAS_CHANGE] = legio_derived_boolean ("has-change");
  properties[PROP_ODDS] = legio_derived_string ("odds");
  properties[PROP_HAS_ODDS] = legio_derived_boolean ("has-odds");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  activated_signal = legio_signal_new (klass, "activated");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("widgets/unit/option-chip.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioOptionChip, button);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
legio_option_chip_init (LegioOptionChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
