/* SPDX-License-Identifier: MIT */

#include "app/roster/budget-bar.h"

#include "app/base/resources.h"
#include "app/widgets/makeup-bar.h"
#include "app/widgets/points-spin.h"
#include "app/widgets/widgets.h"

struct _LegioBudgetBar {
  GtkBox parent_instance;

  GtkLabel *points;
  LegioMakeupBar *bar;
  GtkLabel *balance;
  GtkWidget *popover;
  GtkSpinButton *limit;
  GtkSpinButton *tolerance;
  GtkCheckButton *unlimited;

  LegioRosterModel *model; /* the page's */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LegioBudgetBar, legio_budget_bar, GTK_TYPE_BOX)

static void
update_controls (LegioBudgetBar *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);
  const gboolean unlimited = roster->limit == LEGIO_NO_LIMIT;

  self->updating = TRUE;
  gtk_check_button_set_active (self->unlimited, unlimited);
  legio_points_spin_set (self->limit, unlimited ? roster->rules->limit : roster->limit);
  legio_points_spin_set (self->tolerance, roster->tolerance);
  self->updating = FALSE;
}

static void
update (LegioBudgetBar *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);
  const LegioVerdict *verdict = legio_roster_model_get_verdict (self->model);
  const gboolean limited = roster->limit != LEGIO_NO_LIMIT;
  const gboolean over = limited && verdict->points > roster->limit;
  const gboolean excused =
      verdict->as_published || verdict->points <= roster->limit + roster->tolerance;
  g_autoptr (GArray) shares = legio_makeup_read (roster);
  g_autofree char *balance = legio_verdict_describe_balance (verdict, roster);
  g_autofree char *points = legio_verdict_describe_points (verdict, roster);

  legio_label_sync (self->points, points);
  legio_label_show (self->balance, balance);
  legio_widget_set_class (self->balance, "success", verdict->points == roster->limit);
  legio_widget_set_class (self->balance, "warning", over && excused);
  legio_widget_set_class (self->balance, "error", over && !excused);
  legio_makeup_bar_show (self->bar, shares, roster->limit);
  if (gtk_widget_get_visible (self->popover))
    update_controls (self);
}

static void
on_edited (LegioBudgetBar *self)
{
  LegioRoster *roster;

  if (self->updating)
    return;

  roster = legio_roster_model_begin (self->model);
  roster->limit = gtk_check_button_get_active (self->unlimited)
                      ? LEGIO_NO_LIMIT
                      : legio_points_spin_get (self->limit);
  roster->tolerance = legio_points_spin_get (self->tolerance);
  legio_roster_model_commit (self->model, roster, "limit");
}

/* What was typed counts, even if the player then clicks away without pressing Enter. */
static void
on_closed (LegioBudgetBar *self)
{
  gtk_spin_button_update (self->limit);
  gtk_spin_button_update (self->tolerance);
}

void
legio_budget_bar_set_model (LegioBudgetBar *self, LegioRosterModel *model)
{
  self->model = model;
  legio_roster_model_watch (model, self, G_CALLBACK (update));
}

static void
legio_budget_bar_class_init (LegioBudgetBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LEGIO_TYPE_MAKEUP_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/budget-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, points);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, bar);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, balance);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, popover);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, limit);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, tolerance);
  gtk_widget_class_bind_template_child (widget_class, LegioBudgetBar, unlimited);
  gtk_widget_class_bind_template_callback (widget_class, update_controls);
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
