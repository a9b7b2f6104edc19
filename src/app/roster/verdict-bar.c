/* SPDX-License-Identifier: MIT */

#include "app/roster/verdict-bar.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/roster/roster-edits.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "app/widgets/scroller.h"
#include "app/widgets/setters.h"
#include "app/widgets/text-row.h"
#include "core/army/makeup.h"

#include <glib/gi18n.h>

/* A huge roster may have thousands. Each is still marked on its own row. */
#define MAX_PROBLEMS_LISTED 12

struct _LegioVerdictBar {
  LegioRosterPane parent_instance;

  GtkImage *icon;
  GtkLabel *summary;
  GtkScrolledWindow *scroller;
  GtkListBox *problems;
  GtkButton *add_lacking;
};

G_DEFINE_FINAL_TYPE (LegioVerdictBar, legio_verdict_bar, LEGIO_TYPE_ROSTER_PANE)
LEGIO_DEFINE_TEXT_ROW (LegioProblemRow, problem_row_type, "roster/problem-row.ui", TRUE)

enum { PROP_STATUS = 1, PROP_SUMMARY, PROP_HAS_PROBLEMS, N_PROPS };

static GParamSpec *properties[N_PROPS];

static const GPtrArray *
get_problems (LegioVerdictBar *self)
{
  return legio_roster_model_get_verdict (legio_pane_model (self))->problems;
}

/* Reuses the row at `index`, or appends one. */
static void
show_problem (LegioVerdictBar *self, int index, const char *message)
{
  const LegioProblem *problem = get_problems (self)->pdata[index];
  GtkListBoxRow *row;
  GtkWidget *content;

  if (gtk_list_box_get_row_at_index (self->problems, index) == NULL)
    gtk_list_box_append (self->problems, g_object_new (problem_row_type (), NULL));
  row = gtk_list_box_get_row_at_index (self->problems, index);
  content = gtk_list_box_row_get_child (row);

  g_object_set (content, "text", message, NULL);
  legio_image_set_severity (legio_text_row_get_icon (content), legio_problem_is_error (problem)
                                                                   ? LEGIO_SEVERITY_ERROR
                                                                   : LEGIO_SEVERITY_WARNING);
  legio_widget_set_label (row, "%s", message);
}

static void
show_problems (LegioVerdictBar *self)
{
  const GPtrArray *problems = get_problems (self);
  int length = MIN (problems->len, MAX_PROBLEMS_LISTED);
  const guint rest = problems->len - length;
  GtkListBoxRow *surplus;

  for (int i = 0; i < length; i++)
    show_problem (self, i, ((const LegioProblem *) problems->pdata[i])->message);
  if (rest > 0)
    {
      g_autofree char *more =
          g_strdup_printf (ngettext ("And %u more problem.", "And %u more problems.", rest), rest);

      show_problem (self, length++, more);
    }
  while ((surplus = gtk_list_box_get_row_at_index (self->problems, length)) != NULL)
    gtk_list_box_remove (self->problems, GTK_WIDGET (surplus));
}

static void
offer_lacking (LegioVerdictBar *self)
{
  g_autoptr (LegioUnit) unit = legio_edit_find_lacking (legio_pane_roster (self));
  /* Translators: %s is a troop type, such as "General". */
  g_autofree char *label = unit != NULL ? g_strdup_printf (_ ("Add %s"), unit->type->name) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->add_lacking), unit != NULL);
  legio_label_show (GTK_LABEL (gtk_button_get_child (self->add_lacking)), label);
  if (label != NULL)
    legio_widget_set_label (self->add_lacking, "%s", label);
}

/* As the list's own troop, if it has one of that unit. */
static void
on_add_lacking (LegioVerdictBar *self)
{
  const LegioRoster *roster = legio_pane_roster (self);
  g_autoptr (LegioUnit) unit = legio_edit_find_lacking (roster);
  const LegioTroop *own = NULL;

  if (unit == NULL)
    return;
  if (roster->army != NULL)
    LEGIO_FOREACH (const LegioTroop, troop, roster->army->troops)
      if (own == NULL && legio_unit_equal (troop->unit, unit))
        own = troop;

  /* The button is about to go, and would leave the focus nowhere. */
  gtk_widget_activate_action (GTK_WIDGET (self), "win.find", NULL);
  if (!legio_edit_add (legio_pane_model (self), unit, own, NULL, 1))
    legio_edit_explain_no_room (GTK_WIDGET (self));
}

static void
legio_verdict_bar_update (LegioRosterPane *pane)
{
  LegioVerdictBar *self = LEGIO_VERDICT_BAR (pane);
  const gboolean legal = legio_roster_model_get_verdict (legio_pane_model (self))->legal;

  legio_notify_all (self, properties, N_PROPS);
  legio_image_set_severity (self->icon, legal ? LEGIO_SEVERITY_FINE : LEGIO_SEVERITY_ERROR);
  legio_widget_set_tooltip (self->summary, gtk_label_get_text (self->summary));
  show_problems (self);
  legio_scroller_fit (self->scroller);
  offer_lacking (self);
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
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, problems);
  gtk_widget_class_bind_template_child (widget_class, LegioVerdictBar, add_lacking);
  gtk_widget_class_bind_template_callback (widget_class, on_add_lacking);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_activated);
}

static void
legio_verdict_bar_init (LegioVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
