/* SPDX-License-Identifier: MIT */

#include "app/roster/fit-bar.h"

#include "app/base/job.h"
#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/roster/roster-edits.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/text-row.h"
#include "app/widgets/toast.h"
#include "app/widgets/wrap-box.h"
#include "core/army/fit/fit.h"
#include "core/base/error.h"

#include <glib/gi18n.h>

struct _LegioFitBar {
  LegioRosterPane parent_instance;

  LegioJob *job;
  GtkCheckButton *only_remove;
  GtkCheckButton *only_add;
  GtkCheckButton *owned;

  /* The job's input. The collection is only compared, and may be NULL. */
  LegioRoster *roster;
  const LegioRoster *collection;

  /* Its result: the first two, or the third, or none while it runs and after it is stopped. */
  LegioRoster *fitted;
  char *changes;
  char *failure;

  gboolean offered; /* it was shown unasked, and hides when the army is no longer a standard one */
};

G_DEFINE_FINAL_TYPE (LegioFitBar, legio_fit_bar, LEGIO_TYPE_ROSTER_PANE)

enum {
  PROP_MESSAGE = 1,
  PROP_CAUTION,
  PROP_ACTION_LABEL,
  PROP_CAN_APPLY,
  PROP_HAS_COLLECTION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* What the worker thread is given. It holds references, since the page may change or close. */
typedef struct {
  LegioRoster *roster;
  LegioRoster *collection;
  LegioFitDirection direction;
} FitRequest;

static void
fit_request_free (FitRequest *request)
{
  legio_roster_unref (request->roster);
  g_clear_pointer (&request->collection, legio_roster_unref);
  g_free (request);
}

static gpointer
run_fit (gpointer input, LegioProgress *progress, GError **error)
{
  const FitRequest *request = input;
  const LegioFitOptions options = { request->roster->limit, request->direction, request->collection,
                                    progress };

  return legio_roster_fit (request->roster, &options, error);
}

static const LegioWork fit_work = { run_fit, (GDestroyNotify) fit_request_free,
                                    (GDestroyNotify) legio_roster_unref };

static void
notify_all (LegioFitBar *self)
{
  legio_notify_all (self, properties, N_PROPS);
}

static void
on_finished (LegioFitBar *self, const LegioRoster *fitted, const GError *error)
{
  if (fitted != NULL)
    {
      self->fitted = legio_roster_ref (fitted);
      self->changes = legio_fit_describe_changes (self->roster, fitted);
    }
  else
    self->failure = legio_error_describe (error);
  notify_all (self);
}

static void
clear (LegioFitBar *self)
{
  g_clear_pointer (&self->roster, legio_roster_unref);
  g_clear_pointer (&self->fitted, legio_roster_unref);
  g_clear_pointer (&self->changes, g_free);
  g_clear_pointer (&self->failure, g_free);
}

static void
restart (LegioFitBar *self)
{
  FitRequest *request;

  clear (self);
  if (legio_pane_model (self) == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      legio_job_cancel (self->job);
      return;
    }

  self->roster = legio_roster_ref (legio_pane_roster (self));
  self->collection = legio_roster_model_get_collection (legio_pane_model (self));

  request = g_new0 (FitRequest, 1);
  request->roster = legio_roster_ref (self->roster);
  if (self->collection != NULL && gtk_check_button_get_active (self->owned))
    request->collection = legio_roster_ref (self->collection);
  if (gtk_check_button_get_active (self->only_remove))
    request->direction = LEGIO_FIT_ONLY_REMOVE;
  if (gtk_check_button_get_active (self->only_add))
    request->direction = LEGIO_FIT_ONLY_ADD;
  legio_job_start (self->job, &fit_work, request);
}

static gboolean
should_offer (LegioFitBar *self)
{
  const LegioRoster *roster = legio_pane_roster (self);

  return legio_roster_points (roster) != roster->limit &&
         legio_roster_is_standard (roster, legio_roster_model_get_lists (legio_pane_model (self)));
}

static void
on_model_set (LegioFitBar *self)
{
  if (!should_offer (self))
    return;
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->offered = TRUE;
}

static void
legio_fit_bar_update (LegioRosterPane *pane)
{
  LegioFitBar *self = LEGIO_FIT_BAR (pane);
  const LegioRoster *roster = legio_pane_roster (self);

  if (roster->limit == LEGIO_NO_LIMIT || (self->offered && !should_offer (self)))
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  else if (roster != self->roster ||
           legio_roster_model_get_collection (legio_pane_model (self)) != self->collection)
    restart (self);
}

static void
on_visibility_changed (LegioFitBar *self)
{
  self->offered = FALSE;
  restart (self);
}

static void
on_apply (LegioFitBar *self)
{
  LegioRoster *fitted = g_steal_pointer (&self->fitted);
  const gboolean changes_counts = *self->changes != '\0';
  g_autofree char *size =
      legio_measure_describe (fitted->rules->measure, legio_roster_points (fitted));

  /* GTK would move the focus on to the unit's name, where a key would rename it. */
  gtk_widget_activate_action (GTK_WIDGET (self), "win.find", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  legio_roster_model_commit (legio_pane_model (self), fitted, NULL);
  if (changes_counts)
    /* Translators: %s is such as "275 points". */
    legio_toast_undo (self, _ ("Fitted to %s"), size);
}

static const char *
get_message (LegioFitBar *self)
{
  if (self->failure != NULL)
    return self->failure;
  if (self->changes != NULL)
    return *self->changes != '\0' ? self->changes
                                  : _ ("No change of counts comes nearer to the limit.");
  return legio_job_is_running (self->job) ? _ ("Working it out…")
                                          : _ ("Fit was stopped. The army is unchanged.");
}

/* Fit adds no row, so it would leave no points for a General who has yet to come. */
static char *
describe_caution (LegioFitBar *self)
{
  g_autoptr (LegioUnit) lacking =
      self->fitted != NULL ? legio_edit_find_lacking (self->fitted) : NULL;

  /* Translators: %s is a troop type, such as "General". */
  return lacking != NULL ? g_strdup_printf (_ ("The army has no %s yet. Add one first, or no "
                                               "points will be left for it."),
                                            lacking->type->name)
                         : g_strdup ("");
}

static char *
describe_action (LegioFitBar *self)
{
  if (self->fitted == NULL)
    return g_strdup (_ ("Fit"));
  return g_strdup_printf (_ ("Fit to %s"), legio_points_local (legio_roster_points (self->fitted)));
}

static void
legio_fit_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioFitBar *self = LEGIO_FIT_BAR (object);

  switch (id)
    {
    case PROP_MESSAGE:
      g_value_set_string (value, get_message (self));
      break;
    case PROP_CAUTION:
      g_value_take_string (value, describe_caution (self));
      break;
    case PROP_ACTION_LABEL:
      g_value_take_string (value, describe_action (self));
      break;
    case PROP_CAN_APPLY:
      g_value_set_boolean (value, self->fitted != NULL &&
                                      (*self->changes != '\0' || self->roster->tolerance != 0));
      break;
    case PROP_HAS_COLLECTION:
      g_value_set_boolean (value, self->collection != NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_fit_bar_dispose (GObject *object)
{
  LegioFitBar *self = LEGIO_FIT_BAR (object);

  if (self->job != NULL)
    legio_job_cancel (self->job);
  G_OBJECT_CLASS (legio_fit_bar_parent_class)->dispose (object);
}

static void
legio_fit_bar_finalize (GObject *object)
{
  LegioFitBar *self = LEGIO_FIT_BAR (object);

  clear (self);
  G_OBJECT_CLASS (legio_fit_bar_parent_class)->finalize (object);
}

static void
legio_fit_bar_class_init (LegioFitBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_fit_bar_get_property;
  G_OBJECT_CLASS (klass)->dispose = legio_fit_bar_dispose;
  G_OBJECT_CLASS (klass)->finalize = legio_fit_bar_finalize;
  LEGIO_ROSTER_PANE_CLASS (klass)->update = legio_fit_bar_update;

  properties[PROP_MESSAGE] = legio_derived_string ("message");
  properties[PROP_CAUTION] = legio_derived_string ("caution");
  properties[PROP_ACTION_LABEL] = legio_derived_string ("action-label");
  properties[PROP_CAN_APPLY] = legio_derived_boolean ("can-apply");
  properties[PROP_HAS_COLLECTION] = legio_derived_boolean ("has-collection");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);
  g_type_ensure (LEGIO_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/fit-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFitBar, job);
  gtk_widget_class_bind_template_child (widget_class, LegioFitBar, only_remove);
  gtk_widget_class_bind_template_child (widget_class, LegioFitBar, only_add);
  gtk_widget_class_bind_template_child (widget_class, LegioFitBar, owned);
  gtk_widget_class_bind_template_callback (widget_class, notify_all);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, on_model_set);
  gtk_widget_class_bind_template_callback (widget_class, on_visibility_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
legio_fit_bar_init (LegioFitBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
