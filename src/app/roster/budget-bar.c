/* SPDX-License-Identifier: MIT */

#include "app/roster/budget-bar.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/widgets/makeup-bar.h"
#include "app/widgets/points-spin.h"
#include "app/widgets/setters.h"

struct _LegioBudgetBar {
  LegioRosterPane parent_instance;

  LegioMakeupBar *bar;
  GtkLabel *balance;
  GtkWidget *popover;
  GtkSpinButton *limit;
  GtkSpinButton *tolerance;
  GtkCheckButton *unlimited;
};

G_DEFINE_FINAL_TYPE (LegioBudgetBar, legio_budget_bar, LEGIO_TYPE_ROSTER_PANE)

enum { PROP_POINTS = 1, PROP_BALANCE, PROP_LIMITED, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
legio_budget_bar_update (LegioRosterPane *pane)
{
  LegioBudgetBar *self = LEGIO_BUDGET_BAR (pane);
  const LegioRoster *roster = legio_pane_roster (self);
  const LegioVerdict *verdict = legio_roster_model_get_verdict (legio_pane_model (self));
  const gboolean limited = roster->limit != LEGIO_NO_LIMIT;
  const gboolean over = limited && verdict->points > roster->limit;
  const gboolean allowed =
      verdict->as_published || verdict->points <= roster->limit + roster->tolerance;
  g_autoptr (GArray) shares = legio_makeup_read (roster);

  legio_notify_all (self, properties, N_PROPS);
  legio_widget_set_class (self->balance, "success", verdict->points == roster->limit);
  legio_widget_set_class (self->balance, "warning", over && allowed);
  legio_widget_set_class (self->balance, "error", over && !allowed);
  legio_makeup_bar_show (self->bar, shares, roster->limit);
  if (gtk_widget_get_visible (self->popover))
    {
      legio_points_spin_set (self->limit, limited ? roster->limit : roster->rules->limit);
      legio_points_spin_set (self->tolerance, roster->tolerance);
    }
}

static void
on_edited (LegioBudgetBar *self)
{
  LegioRoster *roster;

  if (legio_pane_is_updating (self))
    return;

  roster = legio_roster_model_begin (legio_pane_model (self));
  roster->limit = gtk_check_button_get_active (self->unlimited)
                      ? LEGIO_NO_LIMIT
                      : legio_points_spin_get (self->limit);
  roster->tolerance = legio_points_spin_get (self->tolerance);
  legio_roster_model_commit (legio_pane_model (self), roster, "limit");
}

/* What was typed counts, even if the player then clicks away without pressing Enter. */
static void
on_closed (LegioBudgetBar *self)
{
  gtk_spin_button_update (self->limit);
  gtk_spin_button_update (self->tolerance);
}

static void
legio_budget_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LegioRoster *roster = legio_pane_roster (object);
  const LegioVerdict *verdict = legio_roster_model_get_verdict (legio_pane_model (object));

  switch (id)
    {
    case PROP_POINTS:
      g_value_take_string (value, legio_verdict_describe_points (verdict, roster));
      break;
    case PROP_BALANCE:
      g_value_take_string (value, legio_verdict_describe_balance (verdict, roster));
      break;
    case PROP_LIMITED:
      g_value_set_boolean (value, roster->limit != LEGIO_NO_LIMIT);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_budget_bar_class_init (LegioBudgetBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_budget_bar_get_property;
  LEGIO_ROSTER_PANE_CLASS (klass)->update = legio_budget_bar_update;

  properties[PROP_POINTS] = legio_derived_string ("points");
  properties[PROP_BALANCE] = legio_derived_string ("balance");
  properties[PROP_LIMITED] = legio_derived_boolean ("limited");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_MAKEUP_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/budget-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, bar);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, balance);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, popover);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, limit);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, tolerance);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, unlimited);
  gtk_widget_class_bind_template_callback (widget_class, legio_pane_update);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
}

static void
legio_budget_bar_init (LegioBudgetBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  legio_points_spin_prepare (self->limit, 0, LEGIO_MAX_LIMIT);
  legio_points_spin_prepare (self->tolerance, 0, LEGIO_MAX_LIMIT);
}
