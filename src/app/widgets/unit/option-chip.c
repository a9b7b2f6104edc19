/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/option-chip.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"

#include <glib/gi18n.h>
#include <math.h>

struct _LegioOptionChip {
  GtkBox parent_instance;

  GtkToggleButton *button;
  GtkLabel *name;
  GtkLabel *change;
  GtkLabel *odds;

  const LegioOption *option;
  GtkSpinButton *amount; /* NULL unless the option is a number */
  char *refusal;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LegioOptionChip, legio_option_chip, GTK_TYPE_BOX)

static guint chosen_signal;

static void
on_used (LegioOptionChip *self)
{
  if (!self->updating)
    g_signal_emit (self, chosen_signal, 0);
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
      legio_connect (self->amount, "value-changed", on_used, self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->amount));
    }
  return GTK_WIDGET (self);
}

static char *
describe_change (const LegioUnitState *state, const LegioOption *option)
{
  g_autoptr (LegioUnit) changed = legio_unit_with_option (state->unit, option, 0);
  const LegioValue before = legio_unit_state_cost (state);
  const LegioValue after = legio_unit_state_cost (&(LegioUnitState){ changed, state->modifiers });

  if (before.kind != LEGIO_VALUE_NUMBER || after.kind != LEGIO_VALUE_NUMBER)
    return g_strdup ("");
  if (after.number != before.number)
    return g_strdup (legio_points_signed (after.number - before.number));
  /* Without points nearly every option is free, and to say so of each is noise. */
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
  g_autofree char *name =
      legio_word_capitalize (legio_unit_option_name (state->unit, self->option));
  g_autofree char *change = NULL;

  g_free (self->refusal);
  self->refusal = choice == NULL ? legio_unit_explain_refusal (state->unit, self->option) : NULL;
  if (choice == NULL && self->refusal == NULL)
    change = describe_change (state, self->option);

  self->updating = TRUE;
  gtk_toggle_button_set_active (self->button, choice != NULL);
  if (self->amount != NULL)
    show_amount (self, state->unit, choice);
  self->updating = FALSE;

  legio_label_sync (self->name, name);
  legio_label_show (self->change, choice != NULL ? "✓" : change);
  /* It stays sensitive, so that a click or the keyboard can still find out why not. */
  legio_widget_set_class (self->button, "refused", self->refusal != NULL);
  legio_widget_set_tooltip (self->button, self->refusal != NULL ? self->refusal : name);
  legio_widget_set_label (self->button, "%s %s%s", name, change != NULL ? change : "",
                          self->refusal != NULL ? self->refusal : "");
}

void
legio_option_chip_show_odds (LegioOptionChip *self, const LegioUnitState *state,
                             const LegioLineup *opponent, double chance)
{
  const gboolean offered = opponent != NULL && self->refusal == NULL &&
                           legio_unit_find_choice (state->unit, self->option) == NULL;
  g_autoptr (LegioUnit) changed =
      offered ? legio_unit_with_option (state->unit, self->option, 0) : NULL;
  g_autofree char *text = NULL;
  double after;

  if (offered &&
      legio_lineup_average (opponent, &(LegioUnitState){ changed, state->modifiers }, &after))
    {
      const LegioPoints gain = lround (100 * (after - chance)) * LEGIO_POINT;

      /* Translators: how an option changes a unit's chance of winning, as in "+4% chance". */
      text = g_strdup_printf (_ ("%s%% chance"), gain != 0 ? legio_points_signed (gain) : "±0");
    }
  legio_label_show (self->odds, text);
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
  return legio_unit_with_option (
      unit, self->option, has_amount ? (guint) gtk_spin_button_get_value_as_int (self->amount) : 0);
}

static void
legio_option_chip_finalize (GObject *object)
{
  g_free (LEGIO_OPTION_CHIP (object)->refusal);
  G_OBJECT_CLASS (legio_option_chip_parent_class)->finalize (object);
}

static void
legio_option_chip_class_init (LegioOptionChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_option_chip_finalize;
  chosen_signal = legio_signal_new (klass, "chosen");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("widgets/unit/option-chip.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioOptionChip, button);
  gtk_widget_class_bind_template_child (widget_class, LegioOptionChip, name);
  gtk_widget_class_bind_template_child (widget_class, LegioOptionChip, change);
  gtk_widget_class_bind_template_child (widget_class, LegioOptionChip, odds);
  gtk_widget_class_bind_template_callback (widget_class, on_used);
}

static void
legio_option_chip_init (LegioOptionChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
