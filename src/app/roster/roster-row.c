/* SPDX-License-Identifier: MIT */

#include "app/roster/roster-row.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/roster/roster-edits.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "app/widgets/setters.h"

#include <glib/gi18n.h>

struct _LegioRosterRow {
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *equipment;
  GtkImage *problem;
  GtkLabel *cost;
  GtkLabel *subtotal;

  LegioRosterModel *model;
  LegioRowItem *item;
};

G_DEFINE_FINAL_TYPE (LegioRosterRow, legio_roster_row, GTK_TYPE_BOX)

enum { PROP_ITEM = 1 };

/* Sets what the template cannot bind: style classes, tooltips and accessible names. */
static void
show_item (LegioRosterRow *self)
{
  const LegioRow *row = legio_row_item_get_row (self->item);
  const LegioProblem *problem = legio_row_item_get_problem (self->item);
  g_autofree char *equipment = NULL;
  g_autofree char *subtotal = NULL;

  g_object_get (self->item, "equipment", &equipment, "subtotal", &subtotal, NULL);
  legio_image_set_arm (self->icon, row->unit->arm);
  legio_widget_set_tooltip (self->equipment, equipment);
  gtk_widget_set_visible (GTK_WIDGET (self->equipment), *equipment != '\0');
  legio_widget_set_class (self, "empty", row->count == 0);
  legio_widget_set_label (self, "%u × %s, %s, %s", row->count, legio_row_title (row), equipment,
                          subtotal);
  if (problem != NULL)
    {
      legio_image_set_severity (self->problem, legio_problem_is_error (problem)
                                                   ? LEGIO_SEVERITY_ERROR
                                                   : LEGIO_SEVERITY_WARNING);
      legio_widget_explain (self->problem, problem->message);
    }
}

guint
legio_roster_row_get_index (LegioRosterRow *self)
{
  return self->item != NULL ? legio_row_item_get_index (self->item) : LEGIO_NO_ROW;
}

static void
on_more (LegioRosterRow *self)
{
  legio_edit_set_count (self->model, legio_roster_row_get_index (self),
                        legio_row_item_get_row (self->item)->count + 1, NULL);
}

static void
on_fewer (LegioRosterRow *self)
{
  legio_edit_set_count (self->model, legio_roster_row_get_index (self),
                        legio_row_item_get_row (self->item)->count - 1, NULL);
}

static void
on_menu (LegioRosterRow *self)
{
  legio_roster_model_select (self->model, legio_roster_row_get_index (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "rows.menu", NULL);
}

static GdkContentProvider *
on_drag_prepare (LegioRosterRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) live =
      gtk_widget_paintable_new (gtk_widget_get_parent (GTK_WIDGET (self)));

  legio_roster_model_select (self->model, legio_roster_row_get_index (self));
  gtk_drag_source_set_icon (source, live, (int) x, (int) y);
  return gdk_content_provider_new_typed (LEGIO_TYPE_ROSTER_ROW, self);
}

static gboolean
on_drop (LegioRosterRow *self, const GValue *value)
{
  LegioRosterRow *dragged = g_value_get_object (value);

  if (dragged->model != self->model)
    return FALSE;

  /* The dragged widget may have been recycled by scrolling, but its row is the selected one. */
  legio_edit_move (self->model, legio_roster_model_get_selected (self->model),
                   legio_roster_row_get_index (self));
  return TRUE;
}

static void
legio_roster_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, LEGIO_ROSTER_ROW (object)->item);
}

static void
legio_roster_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioRosterRow *self = LEGIO_ROSTER_ROW (object);

  if (self->item != NULL)
    g_signal_handlers_disconnect_by_func (self->item, show_item, self);
  g_set_object (&self->item, g_value_get_object (value));
  if (self->item == NULL)
    return;

  legio_connect (self->item, "notify::title", show_item, self);
  show_item (self);
}

static void
legio_roster_row_finalize (GObject *object)
{
  LegioRosterRow *self = LEGIO_ROSTER_ROW (object);

  g_clear_object (&self->item);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (legio_roster_row_parent_class)->finalize (object);
}

static void
legio_roster_row_class_init (LegioRosterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_roster_row_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_roster_row_set_property;
  G_OBJECT_CLASS (klass)->finalize = legio_roster_row_finalize;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_ITEM,
      g_param_spec_object ("item", NULL, NULL, LEGIO_TYPE_ROW_ITEM, LEGIO_READ_WRITE));

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/roster-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, equipment);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterRow, problem);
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
  legio_widget_set_tooltip (self->cost, _ ("Cost of One Unit"));
  legio_widget_set_tooltip (self->subtotal, _ ("Subtotal"));
}

GtkWidget *
legio_roster_row_new (LegioRosterModel *model)
{
  LegioRosterRow *self = g_object_new (LEGIO_TYPE_ROSTER_ROW, NULL);

  self->model = g_object_ref (model);
  return GTK_WIDGET (self);
}
