/* SPDX-License-Identifier: MIT */

#include "app/roster/fit-bar.h"

#include "app/widgets/toast.h"
#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "core/army/fit/fit.h"

#include <glib/gi18n.h>

struct _LegioFitBar {
  GtkBox parent_instance;

  GtkLabel *changes;
  GtkButton *apply;
  GtkCheckButton *only_remove;
  GtkCheckButton *only_add;
  GtkCheckButton *owned;

  LegioRosterModel *model; /* the page's */
  LegioRoster *asked;      /* the roster that `fitted` is, or will be, the answer for */
  const LegioRoster *asked_collection;
  LegioRoster *fitted;
  GCancellable *cancellable;
  gboolean offered; /* it came up by itself, and goes when the units change */
};

G_DEFINE_FINAL_TYPE (LegioFitBar, legio_fit_bar, GTK_TYPE_BOX)

static void
solve (GTask *task, gpointer source, gpointer fit, GCancellable *cancellable)
{
  GError *error = NULL;

  if (legio_fit_solve (fit, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
show_answer (LegioFitBar *self)
{
  g_autofree char *changes = legio_fit_describe_changes (self->asked, self->fitted);
  g_autofree char *label =
      g_strdup_printf (_ ("Fit to %s"), legio_points_local (legio_roster_points (self->fitted)));

  gtk_label_set_text (self->changes, *changes != '\0'
                                         ? changes
                                         : _ ("No change of counts comes nearer to the limit."));
  gtk_button_set_label (self->apply, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->apply),
                            *changes != '\0' || self->asked->tolerance != 0);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  LegioFitBar *self = data;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      self->fitted = legio_fit_apply (g_task_get_task_data (G_TASK (result)), self->asked);
      show_answer (self);
    }
  /* If it was cancelled, the bar may be gone. */
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_label_set_text (self->changes, error->message);
}

static void
forget (LegioFitBar *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->asked, legio_roster_unref);
  g_clear_pointer (&self->fitted, legio_roster_unref);
}

static LegioFitOptions
read_options (LegioFitBar *self)
{
  LegioFitOptions options = { self->asked->limit };

  if (gtk_check_button_get_active (self->only_remove))
    options.direction = LEGIO_FIT_ONLY_REMOVE;
  if (gtk_check_button_get_active (self->only_add))
    options.direction = LEGIO_FIT_ONLY_ADD;
  if (gtk_check_button_get_active (self->owned))
    options.collection = self->asked_collection;
  return options;
}

static void
ask (LegioFitBar *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;
  LegioFitOptions options;
  LegioFit *fit;

  forget (self);
  if (self->model == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  self->asked = legio_roster_ref (legio_roster_model_get_roster (self->model));
  self->asked_collection = legio_roster_model_get_collection (self->model);
  gtk_widget_set_visible (GTK_WIDGET (self->owned), self->asked_collection != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->apply), FALSE);

  options = read_options (self);
  fit = legio_fit_new (self->asked, &options, &error);
  gtk_label_set_text (self->changes, fit != NULL ? _ ("Working it out…") : error->message);
  if (fit == NULL)
    return;

  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_solved, self);
  g_task_set_task_data (task, fit, (GDestroyNotify) legio_fit_free);
  g_task_run_in_thread (task, solve);
}

static gboolean
deserves_offer (const LegioRoster *roster)
{
  return legio_roster_points (roster) != roster->limit &&
         legio_roster_is_standard (roster,
                                   legio_catalog_get_lists (legio_app_catalog (), roster->rules));
}

static void
update (LegioFitBar *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);

  if (roster->limit == LEGIO_NO_LIMIT || (self->offered && !deserves_offer (roster)))
    {
      self->offered = FALSE;
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    }
  else if (roster != self->asked ||
           legio_roster_model_get_collection (self->model) != self->asked_collection)
    ask (self);
}

static void
on_visibility_changed (LegioFitBar *self)
{
  self->offered = FALSE;
  ask (self);
}

static void
on_apply (LegioFitBar *self)
{
  LegioRoster *fitted = g_steal_pointer (&self->fitted);
  g_autofree char *changes = legio_fit_describe_changes (self->asked, fitted);

  /* GTK would hand the focus on to the unit's name, where a key would rename it. */
  gtk_widget_activate_action (GTK_WIDGET (self), "win.find", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  legio_roster_model_commit (self->model, fitted, NULL);
  if (*changes != '\0')
    legio_toast_undo (self, "%s", changes);
}

void
legio_fit_bar_set_model (LegioFitBar *self, LegioRosterModel *model)
{
  const LegioRoster *roster = legio_roster_model_get_roster (model);

  self->model = model;
  if (deserves_offer (roster))
    {
      gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
      self->offered = TRUE;
    }
  legio_roster_model_watch (model, self, G_CALLBACK (update));
}

static void
legio_fit_bar_dispose (GObject *object)
{
  LEGIO_FIT_BAR (object)->model = NULL;
  forget (LEGIO_FIT_BAR (object));
  G_OBJECT_CLASS (legio_fit_bar_parent_class)->dispose (object);
}

static void
legio_fit_bar_class_init (LegioFitBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_fit_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/fit-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFitBar, changes);
  gtk_widget_class_bind_template_child (widget_class, LegioFitBar, apply);
  gtk_widget_class_bind_template_child (widget_class, LegioFitBar, only_remove);
  gtk_widget_class_bind_template_child (widget_class, LegioFitBar, only_add);
  gtk_widget_class_bind_template_child (widget_class, LegioFitBar, owned);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, on_visibility_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
legio_fit_bar_init (LegioFitBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
