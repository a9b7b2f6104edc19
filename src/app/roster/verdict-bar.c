/* SPDX-License-Identifier: MIT */

#include "app/roster/verdict-bar.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "core/army/makeup.h"

#include <glib/gi18n.h>

/* A huge roster may have thousands. Each is still marked on its own row. */
#define MAX_PROBLEMS_LISTED 12

struct _LegioVerdictBar {
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *status;
  GtkLabel *summary;
  GtkWidget *scroller;
  GtkListBox *problems;

  LegioRosterModel *model; /* the page's */
};

G_DEFINE_FINAL_TYPE (LegioVerdictBar, legio_verdict_bar, GTK_TYPE_BOX)

static void
show_line (LegioVerdictBar *self, guint index, LegioSeverity severity, const char *message)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->problems, (int) index);

  if (row == NULL)
    {
      row = legio_build (LEGIO_UI ("roster/problem-row.ui"));
      gtk_list_box_append (self->problems, GTK_WIDGET (row));
    }
  legio_image_set_severity (legio_find_part (row, "icon"), severity);
  legio_label_sync (legio_find_part (row, "message"), message);
  legio_widget_set_label (row, "%s", message);
}

static void
show_problems (LegioVerdictBar *self, const GPtrArray *problems)
{
  guint lines = MIN (problems->len, MAX_PROBLEMS_LISTED);
  const guint rest = problems->len - lines;
  GtkListBoxRow *stale;

  for (guint i = 0; i < lines; i++)
    {
      const LegioProblem *problem = problems->pdata[i];

      show_line (self, i,
                 legio_problem_is_error (problem) ? LEGIO_SEVERITY_ERROR : LEGIO_SEVERITY_WARNING,
                 problem->message);
    }
  if (rest > 0)
    {
      g_autofree char *more =
          g_strdup_printf (ngettext ("And %u more problem.", "And %u more problems.", rest), rest);

      show_line (self, lines++, LEGIO_SEVERITY_WARNING, more);
    }
  while ((stale = gtk_list_box_get_row_at_index (self->problems, (int) lines)) != NULL)
    gtk_list_box_remove (self->problems, GTK_WIDGET (stale));
  gtk_widget_set_visible (self->scroller, lines > 0);
}

static void
update (LegioVerdictBar *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);
  const LegioVerdict *verdict = legio_roster_model_get_verdict (self->model);
  g_autofree char *summary = legio_roster_describe_strength (roster);

  legio_image_set_severity (self->icon,
                            verdict->legal ? LEGIO_SEVERITY_FINE : LEGIO_SEVERITY_ERROR);
  legio_label_sync (self->status, legio_verdict_describe_status (verdict, roster));
  legio_label_sync (self->summary, summary);
  legio_widget_set_tooltip (self->summary, summary);
  show_problems (self, verdict->problems);
}

static void
on_problem_activated (LegioVerdictBar *self, GtkListBoxRow *row)
{
  const LegioVerdict *verdict = legio_roster_model_get_verdict (self->model);
  const LegioProblem *problem = verdict->problems->pdata[gtk_list_box_row_get_index (row)];

  legio_roster_model_select (self->model, problem->row);
}

void
legio_verdict_bar_set_model (LegioVerdictBar *self, LegioRosterModel *model)
{
  self->model = model;
  legio_roster_model_watch (model, self, G_CALLBACK (update));
}

static void
legio_verdict_bar_class_init (LegioVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/verdict-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, status);
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_activated);
}

static void
legio_verdict_bar_init (LegioVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
