/* SPDX-License-Identifier: MIT */

#include "app/roster/verdict-bar.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/roster/problem-row.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "core/army/makeup.h"

#include <glib/gi18n.h>

/* A huge roster may have thousands. Each is still marked on its own row. */
#define MAX_PROBLEMS_LISTED 12

struct _LegioVerdictBar {
  LegioRosterPane parent_instance;

  GtkImage *icon;
  GtkLabel *summary;
  GtkListBox *problems;
  GtkStringList *messages; /* the model under `problems` */
};

G_DEFINE_FINAL_TYPE (LegioVerdictBar, legio_verdict_bar, LEGIO_TYPE_ROSTER_PANE)

enum { PROP_STATUS = 1, PROP_SUMMARY, PROP_HAS_PROBLEMS, N_PROPS };

static GParamSpec *properties[N_PROPS];

static const GPtrArray *
get_problems (LegioVerdictBar *self)
{
  return legio_roster_model_get_verdict (legio_pane_model (self))->problems;
}

static GtkWidget *
create_row (gpointer item, gpointer self)
{
  const char *message = gtk_string_object_get_string (item);

  LEGIO_FOREACH (const LegioProblem, problem, get_problems (self))
    if (legio_problem_is_error (problem) && g_str_equal (problem->message, message))
      return legio_problem_row_new (LEGIO_SEVERITY_ERROR, message);
  return legio_problem_row_new (LEGIO_SEVERITY_WARNING, message);
}

/* Replaces the item at `index`, or appends one. A message that is unchanged keeps its widget. */
static void
set_message (LegioVerdictBar *self, guint index, const char *message)
{
  const char *before = gtk_string_list_get_string (self->messages, index);

  if (g_strcmp0 (before, message) != 0)
    gtk_string_list_splice (self->messages, index, before != NULL,
                            (const char *[]){ message, NULL });
}

static void
update_messages (LegioVerdictBar *self)
{
  const GPtrArray *problems = get_problems (self);
  guint length = MIN (problems->len, MAX_PROBLEMS_LISTED);
  const guint rest = problems->len - length;

  for (guint i = 0; i < length; i++)
    set_message (self, i, ((const LegioProblem *) problems->pdata[i])->message);
  if (rest > 0)
    {
      g_autofree char *more =
          g_strdup_printf (ngettext ("And %u more problem.", "And %u more problems.", rest), rest);

      set_message (self, length++, more);
    }
  while (gtk_string_list_get_string (self->messages, length) != NULL)
    gtk_string_list_remove (self->messages, length);
}

static void
legio_verdict_bar_update (LegioRosterPane *pane)
{
  LegioVerdictBar *self = LEGIO_VERDICT_BAR (pane);
  const gboolean legal = legio_roster_model_get_verdict (legio_pane_model (self))->legal;

  legio_notify_all (self, properties, N_PROPS);
  legio_image_set_severity (self->icon, legal ? LEGIO_SEVERITY_FINE : LEGIO_SEVERITY_ERROR);
  legio_widget_set_tooltip (self->summary, gtk_label_get_text (self->summary));
  update_messages (self);
}

static void
on_problem_activated (LegioVerdictBar *self, GtkListBoxRow *row)
{
  const LegioProblem *problem = get_problems (self)->pdata[gtk_list_box_row_get_index (row)];

  legio_roster_model_select (legio_pane_model (self), problem->row);
}

static void
legio_verdict_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LegioRoster *roster = legio_pane_roster (object);
  const LegioVerdict *verdict = legio_roster_model_get_verdict (legio_pane_model (object));

  switch (id)
    {
    case PROP_STATUS:
      g_value_set_string (value, legio_verdict_describe_status (verdict, roster));
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, legio_roster_describe_strength (roster));
      break;
    case PROP_HAS_PROBLEMS:
      g_value_set_boolean (value, verdict->problems->len > 0);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_verdict_bar_class_init (LegioVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_verdict_bar_get_property;
  LEGIO_ROSTER_PANE_CLASS (klass)->update = legio_verdict_bar_update;

  properties[PROP_STATUS] = legio_derived_string ("status");
  properties[PROP_SUMMARY] = legio_derived_string ("summary");
  properties[PROP_HAS_PROBLEMS] = legio_derived_boolean ("has-problems");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/verdict-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, problems);
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, messages);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_activated);
}

static void
legio_verdict_bar_init (LegioVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_bind_model (self->problems, G_LIST_MODEL (self->messages), create_row, self, NULL);
}
