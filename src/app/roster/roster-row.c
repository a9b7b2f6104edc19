/* SPDX-License-Identifier: MIT */

#include "app/roster/roster-row.h"

#include "app/base/resources.h"
#include "app/roster/roster-edits.h"
#include "app/widgets/widgets.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

struct _LegioRosterRow {
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *name;
  GtkLabel *equipment;
  GtkImage *problem;
  GtkWidget *lock;
  GtkWidget *fewer;
  GtkLabel *count;
  GtkLabel *cost;
  GtkLabel *subtotal;

  LegioRosterModel *model;
  LegioRoster *shown; /* keeps `row` alive, so that its address says whether it has changed */
  const LegioRow *row;
  guint index;
};

G_DEFINE_FINAL_TYPE (LegioRosterRow, legio_roster_row, GTK_TYPE_BOX)

static void
show_figures (LegioRosterRow *self)
{
  LegioValue value = legio_roster_cost (self->shown, self->row);
  const gboolean counts_as_one =
      self->shown->rules->measure == LEGIO_MEASURE_UNITS && value.number == LEGIO_POINT;
  g_autofree char *equipment = legio_unit_describe (self->row->unit);
  g_autofree char *count = g_strdup_printf ("%u", self->row->count);
  g_autofree char *cost = legio_value_describe (value);
  g_autofree char *subtotal = NULL;

  value.number *= self->row->count;
  subtotal = legio_value_describe (value);

  legio_image_set_arm (self->icon, self->row->unit->arm);
  legio_label_sync (self->name, legio_row_title (self->row));
  legio_label_sync (self->equipment, equipment);
  legio_widget_set_tooltip (self->equipment, equipment);
  legio_label_sync (self->count, count);
  legio_label_sync (self->cost, counts_as_one ? "" : cost);
  legio_label_sync (self->subtotal, subtotal);
  gtk_widget_set_visible (self->lock, self->row->locked);
  gtk_widget_set_sensitive (self->fewer, self->row->count > 0);
  legio_widget_set_class (self, "empty", self->row->count == 0);
  legio_widget_set_label (self, "%s × %s, %s, %s", count, legio_row_title (self->row), equipment,
                          subtotal);
}

void
legio_roster_row_show (LegioRosterRow *self, guint index, const LegioProblem *problem)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);
  const LegioRow *row = legio_roster_row (roster, index);

  self->index = index;
  if (row != self->row || roster->army != self->shown->army)
    {
      g_clear_pointer (&self->shown, legio_roster_unref);
      self->shown = legio_roster_ref (roster);
      self->row = row;
      show_figures (self);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  if (problem != NULL)
    {
      legio_image_set_severity (self->problem, legio_problem_is_error (problem)
                                                   ? LEGIO_SEVERITY_ERROR
                                                   : LEGIO_SEVERITY_WARNING);
      legio_widget_explain (self->problem, problem->message);
    }
}

static void
on_more (LegioRosterRow *self)
{
  legio_edit_set_count (self->model, self->index, self->row->count + 1, NULL);
}

static void
on_fewer (LegioRosterRow *self)
{
  legio_edit_set_count (self->model, self->index, self->row->count - 1, NULL);
}

static void
on_menu (LegioRosterRow *self)
{
  legio_roster_model_select (self->model, self->index);
  gtk_widget_activate_action (GTK_WIDGET (self), "rows.menu", NULL);
}

static GdkContentProvider *
on_drag_prepare (LegioRosterRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) live =
      gtk_widget_paintable_new (gtk_widget_get_parent (GTK_WIDGET (self)));

  legio_roster_model_select (self->model, self->index);
  gtk_drag_source_set_icon (source, live, (int) x, (int) y);
  return gdk_content_provider_new_typed (LEGIO_TYPE_ROSTER_ROW, self);
}

static gboolean
on_drop (LegioRosterRow *self, const GValue *value)
{
  LegioRosterRow *dragged = g_value_get_object (value);

  if (dragged->model != self->model)
    return FALSE;

  /* The dragged widget may have scrolled away and been given another row, but its row is selected.
   */
  legio_edit_move (self->model, legio_roster_model_get_selected (self->model), self->index);
  return TRUE;
}

static void
legio_roster_row_finalize (GObject *object)
{
  LegioRosterRow *self = LEGIO_ROSTER_ROW (object);

  g_clear_pointer (&self->shown, legio_roster_unref);
  g_object_unref (self->model);
  G_OBJECT_CLASS (legio_roster_row_parent_class)->finalize (object);
}

static void
legio_roster_row_class_init (LegioRosterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_roster_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/roster-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, name);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, equipment);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, problem);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, lock);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, fewer);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, count);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, cost);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, subtotal);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_fewer);
  gtk_widget_class_bind_template_callback (widget_class, on_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepare);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
}

static void
legio_roster_row_init (LegioRosterRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
legio_roster_row_new (LegioRosterModel *model)
{
  LegioRosterRow *self = g_object_new (LEGIO_TYPE_ROSTER_ROW, NULL);

  self->model = g_object_ref (model);
  return GTK_WIDGET (self);
}
