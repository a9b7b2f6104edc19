/* SPDX-License-Identifier: MIT */

#include "app/editor/impact-bar.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/editor/impact-line.h"
#include "app/editor/impact-report.h"
#include "app/widgets/icons.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/scroller.h"
#include "app/widgets/wrap-box.h"

#include <glib/gi18n.h>

struct _LegioImpactBar {
  LegioEditorView parent_instance;

  GtkImage *icon;
  GtkActionable *show_fault;
  GtkToggleButton *unfolded;
  GtkScrolledWindow *scroller;
  GListStore *lines;
  LegioJob *job;

  char *summary;
  gboolean has_fault;
};

G_DEFINE_FINAL_TYPE (LegioImpactBar, legio_impact_bar, LEGIO_TYPE_EDITOR_VIEW)

enum { PROP_SUMMARY = 1, PROP_HAS_FAULT, PROP_HAS_LINES, PROP_SHOWS_LINES, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
notify_all (LegioImpactBar *self)
{
  legio_notify_all (self, properties, N_PROPS);
}

static void
set_summary (LegioImpactBar *self, LegioSeverity severity, const char *summary)
{
  legio_image_set_severity (self->icon, severity);
  legio_set_text (&self->summary, summary);
  self->has_fault = severity == LEGIO_SEVERITY_ERROR;
  notify_all (self);
}

static void
on_report (LegioImpactBar *self, const LegioImpactReport *report)
{
  legio_impact_lines_copy (self->lines, report->lines);
  legio_scroller_fit (self->scroller);
  legio_editor_model_set_warnings (legio_editor_view_get_model (self), report->warnings);
  set_summary (self, report->warns ? LEGIO_SEVERITY_WARNING : LEGIO_SEVERITY_FINE, report->summary);
}

static void
show_no_report (LegioImpactBar *self, LegioSeverity severity, const char *reason)
{
  g_list_store_remove_all (self->lines);
  legio_editor_model_set_warnings (legio_editor_view_get_model (self), NULL);
  set_summary (self, severity, reason);
}

static void
show_nothing_yet (LegioImpactBar *self)
{
  show_no_report (self, LEGIO_SEVERITY_WARNING, _ ("The effects have not been worked out yet"));
}

/* The last report is out of date. It stays for a moment, to avoid flicker, but not through a long
 * wait or after Stop. */
static void
on_slow (LegioImpactBar *self)
{
  if (legio_job_is_slow (self->job))
    show_nothing_yet (self);
}

static void
on_rebuilt (LegioImpactBar *self)
{
  g_autoptr (LegioSnapshot) snapshot =
      legio_editor_model_ref_snapshot (legio_editor_view_get_model (self));
  const LegioDefinition *definition = snapshot->definition;

  if (!definition->is_built)
    {
      legio_job_cancel (self->job);
      show_nothing_yet (self);
      return;
    }
  if (definition->fault == NULL)
    {
      /* The element that was at fault may be gone. */
      self->has_fault = FALSE;
      notify_all (self);
      legio_impact_report_start (self->job, snapshot);
      return;
    }

  legio_job_cancel (self->job);
  gtk_actionable_set_action_target (self->show_fault, "u", definition->faulty->key);
  show_no_report (self, LEGIO_SEVERITY_ERROR, definition->fault);
}

static void
legio_impact_bar_setup (LegioEditorView *view, const LegioElement *selected)
{
  legio_connect (legio_editor_view_get_model (view), "rebuilt", on_rebuilt, view);
  on_rebuilt (LEGIO_IMPACT_BAR (view));
}

static void
legio_impact_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioImpactBar *self = LEGIO_IMPACT_BAR (object);
  const gboolean has_lines =
      self->lines != NULL && g_list_model_get_n_items (G_LIST_MODEL (self->lines)) > 0;

  switch (id)
    {
    case PROP_SUMMARY:
      g_value_set_string (value, self->summary);
      break;
    case PROP_HAS_FAULT:
      g_value_set_boolean (value, self->has_fault);
      break;
    case PROP_HAS_LINES:
      g_value_set_boolean (value, has_lines);
      break;
    case PROP_SHOWS_LINES:
      g_value_set_boolean (value, has_lines && gtk_toggle_button_get_active (self->unfolded));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_impact_bar_finalize (GObject *object)
{
  g_free (LEGIO_IMPACT_BAR (object)->summary);
  G_OBJECT_CLASS (legio_impact_bar_parent_class)->finalize (object);
}

static void
legio_impact_bar_class_init (LegioImpactBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_impact_bar_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_impact_bar_finalize;
  LEGIO_EDITOR_VIEW_CLASS (klass)->setup = legio_impact_bar_setup;

  properties[PROP_SUMMARY] = legio_derived_string ("summary");
  properties[PROP_HAS_FAULT] = legio_derived_boolean ("has-fault");
  properties[PROP_HAS_LINES] = legio_derived_boolean ("has-lines");
  properties[PROP_SHOWS_LINES] = legio_derived_boolean ("shows-lines");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_IMPACT_LINE);
  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);
  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/impact-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioImpactBar, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioImpactBar, show_fault);
  gtk_widget_class_bind_template_child (widget_class, LegioImpactBar, unfolded);
  gtk_widget_class_bind_template_child (widget_class, LegioImpactBar, lines);
  gtk_widget_class_bind_template_child (widget_class, LegioImpactBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, LegioImpactBar, job);
  gtk_widget_class_bind_template_callback (widget_class, notify_all);
  gtk_widget_class_bind_template_callback (widget_class, on_report);
  gtk_widget_class_bind_template_callback (widget_class, on_slow);
}

static void
legio_impact_bar_init (LegioImpactBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
