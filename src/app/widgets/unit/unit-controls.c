/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/unit-controls.h"

#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/widgets/children.h"
#include "app/widgets/unit/option-group.h"
#include "core/rules/unit-edit.h"

struct _LegioUnitControls {
  GtkBox parent_instance;

  GtkDropDown *type;
  GtkStringList *type_names;
  GtkWidget *groups;

  LegioUnit *unit;
  LegioUnitState state; /* of `unit` */
  gboolean updating; /* while the drop-down is written to, so that it is not taken for a choice */
};

G_DEFINE_FINAL_TYPE (LegioUnitControls, legio_unit_controls, GTK_TYPE_BOX)

static guint changed_signal;

static void
show_groups (LegioUnitControls *self)
{
  gtk_widget_set_visible (self->groups, self->unit->type != NULL);
  LEGIO_FOREACH_CHILD (group, self->groups)
    legio_option_group_show (LEGIO_OPTION_GROUP (group), &self->state);
}

static void
change_to (LegioUnitControls *self, LegioUnit *changed)
{
  g_autoptr (LegioUnit) before = self->unit;

  self->unit = changed;
  self->state.unit = changed;
  show_groups (self);
  if (!legio_unit_equal (before, changed))
    g_signal_emit (self, changed_signal, 0);
}

/* A refused option leaves the unit as it is, which resets the chip. */
static void
on_chip_activated (LegioUnitControls *self, LegioOptionChip *chip)
{
  change_to (self, legio_option_chip_get_refusal (chip) != NULL
                       ? legio_unit_ref (self->unit)
                       : legio_option_chip_apply (chip, self->unit));
}

static void
on_type_chosen (LegioUnitControls *self)
{
  const guint position = gtk_drop_down_get_selected (self->type);

  if (!self->updating && self->unit != NULL && position < self->unit->rules->types->len)
    change_to (self, legio_unit_with_type (self->unit, self->unit->rules->types->pdata[position]));
}

static guint
count_type_names (LegioUnitControls *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->type_names));
}

static void
build_for (LegioUnitControls *self, const LegioRules *rules)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  LEGIO_FOREACH (const LegioType, type, rules->types)
    g_ptr_array_add (names, (gpointer) type->name);
  gtk_string_list_splice (self->type_names, 0, count_type_names (self),
                          (const char **) names->pdata);

  legio_container_clear (self->groups);
  LEGIO_FOREACH (const LegioGroup, group, rules->groups)
    {
      GtkWidget *widget = legio_option_group_new (group);

      legio_connect (widget, "activated", on_chip_activated, self);
      gtk_box_append (GTK_BOX (self->groups), widget);
    }
}

/* A type that the rules do not know is listed last, for as long as the unit has it. */
static void
show_type (LegioUnitControls *self)
{
  GPtrArray *types = self->unit->rules->types;
  guint position = types->len;

  if (count_type_names (self) > types->len)
    gtk_string_list_remove (self->type_names, types->len);
  if (self->unit->type == NULL || !g_ptr_array_find (types, self->unit->type, &position))
    gtk_string_list_append (self->type_names, self->unit->type_id);
  gtk_drop_down_set_selected (self->type, position);
}

void
legio_unit_controls_show (LegioUnitControls *self, const LegioUnitState *state)
{
  g_autoptr (LegioUnit) before = self->unit;

  self->unit = legio_unit_ref (state->unit);
  self->state = *state;

  self->updating = TRUE;
  if (before == NULL || before->rules != state->unit->rules)
    build_for (self, state->unit->rules);
  show_type (self);
  self->updating = FALSE;
  show_groups (self);
}

gboolean
legio_unit_controls_show_odds (LegioUnitControls *self, const LegioLineup *opponent, double *chance,
                               GError **error)
{
  const gboolean has_odds =
      opponent != NULL && legio_lineup_average (opponent, &self->state, chance, error);

  LEGIO_FOREACH_CHILD (group, self->groups)
    legio_option_group_show_odds (LEGIO_OPTION_GROUP (group), &self->state,
                                  has_odds ? opponent : NULL, has_odds ? *chance : 0);
  return has_odds;
}

const LegioUnit *
legio_unit_controls_get_unit (LegioUnitControls *self)
{
  return self->unit;
}

static void
legio_unit_controls_dispose (GObject *object)
{
  g_clear_pointer (&LEGIO_UNIT_CONTROLS (object)->unit, legio_unit_unref);
  G_OBJECT_CLASS (legio_unit_controls_parent_class)->dispose (object);
}

static void
legio_unit_controls_class_init (LegioUnitControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_unit_controls_dispose;
  changed_signal = legio_signal_new (klass, "changed");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("widgets/unit/unit-controls.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioUnitControls, type);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitControls, type_names);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitControls, groups);
  gtk_widget_class_bind_template_callback (widget_class, on_type_chosen);
}

static void
legio_unit_controls_init (LegioUnitControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
