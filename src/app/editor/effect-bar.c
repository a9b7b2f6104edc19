/* SPDX-License-Identifier: MIT */

#include "app/editor/effect-bar.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "core/army/audit.h"
#include "core/army/check.h"
#include "files/editing/impact.h"

#include <glib/gi18n.h>

/* More lines than anyone reads would only slow the typing. */
#define MAX_LINES 200

struct _LegioEffectBar {
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *summary;
  GtkActionable *show;
  GtkToggleButton *unfolded;
  GtkWidget *details;
  GtkBox *lines;

  LegioEditorModel *model; /* the page's */
  guint n_lines;
};

G_DEFINE_FINAL_TYPE (LegioEffectBar, legio_effect_bar, GTK_TYPE_BOX)

static void
add_line (LegioEffectBar *self, const char *text, const char *detail, const char *figures)
{
  GtkWidget *line = legio_nth_child (self->lines, self->n_lines);

  if (self->n_lines == MAX_LINES)
    return;
  if (line == NULL)
    {
      line = legio_build (LEGIO_UI ("editor/effect-line.ui"));
      gtk_box_append (self->lines, line);
    }
  self->n_lines++;
  legio_label_sync (legio_find_part (line, "text"), text);
  legio_widget_set_class (legio_find_part (line, "text"), "warning", figures == NULL);
  legio_label_show (legio_find_part (line, "detail"), detail);
  legio_label_show (legio_find_part (line, "figures"), figures);
}

static void
add_changes (LegioEffectBar *self, const GPtrArray *changes)
{
  LEGIO_FOREACH (const LegioPriceChange, change, changes)
    {
      g_autofree char *figures = legio_price_change_describe (change);

      add_line (self, change->name, *change->detail != '\0' ? change->detail : _ ("whole army"),
                figures);
    }
}

static void
show_rules (LegioEffectBar *self, const LegioDefinition *definition)
{
  g_autoptr (LegioImpact) effect = legio_impact_new (definition);
  const guint n_units = effect->units->len;
  const guint n_armies = effect->armies->len;
  const guint n_broken = effect->breakages->len;
  g_autofree char *units = g_strdup_printf (
      ngettext ("%u unit changes in price", "%u units change in price", n_units), n_units);
  g_autofree char *armies =
      g_strdup_printf (ngettext ("%u army changes", "%u armies change", n_armies), n_armies);
  g_autofree char *broken = g_strdup_printf (
      ngettext ("%u entry in the lists breaks", "%u entries in the lists break", n_broken),
      n_broken);
  g_autofree char *summary = g_strjoin (" · ", units, armies, n_broken > 0 ? broken : NULL, NULL);

  legio_label_sync (self->summary, n_units + n_armies + n_broken > 0
                                       ? summary
                                       : _ ("No unit or army in the lists changes in price"));
  legio_image_set_severity (self->icon,
                            n_broken > 0 ? LEGIO_SEVERITY_WARNING : LEGIO_SEVERITY_FINE);
  LEGIO_FOREACH (const char, breakage, effect->breakages)
    add_line (self, breakage, NULL, NULL);
  add_changes (self, effect->armies);
  add_changes (self, effect->units);
}

/* Returns whether it is legal as it stands. A list with no counts is a menu, and has no size. */
static gboolean
add_army (LegioEffectBar *self, const LegioArmy *army)
{
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);
  g_autofree char *size =
      legio_measure_describe_share (roster->rules->measure, verdict->points, roster->limit);

  if (army->core || verdict->units == 0)
    return TRUE;

  add_line (self, army->name, NULL, size);
  LEGIO_FOREACH (const LegioProblem, problem, verdict->problems)
    add_line (self, problem->message, NULL, NULL);
  return verdict->legal;
}

static void
show_list (LegioEffectBar *self, const LegioList *list)
{
  g_autoptr (GPtrArray) findings = legio_audit_list (list);
  gboolean legal = TRUE;

  LEGIO_FOREACH (const LegioArmy, army, list->armies)
    legal &= add_army (self, army);
  LEGIO_FOREACH (const LegioFinding, finding, findings)
    {
      g_autofree char *text = legio_finding_describe (finding);

      add_line (self, text, finding->cause, NULL);
    }

  legio_image_set_severity (self->icon, legal && findings->len == 0 ? LEGIO_SEVERITY_FINE
                                                                    : LEGIO_SEVERITY_WARNING);
  legio_label_sync (self->summary, self->n_lines > 0 ? _ ("What a new roster starts with")
                                                     : _ ("A new roster starts empty"));
}

static void
fold (LegioEffectBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->unfolded), self->n_lines > 0);
  gtk_widget_set_visible (self->details,
                          self->n_lines > 0 && gtk_toggle_button_get_active (self->unfolded));
}

static void
update (LegioEffectBar *self)
{
  const LegioDefinition *definition = legio_editor_model_get_definition (self->model);

  self->n_lines = 0;
  gtk_widget_set_visible (GTK_WIDGET (self->show), definition->fault != NULL);
  if (definition->fault != NULL)
    {
      legio_image_set_severity (self->icon, LEGIO_SEVERITY_ERROR);
      legio_label_sync (self->summary, definition->fault);
      gtk_actionable_set_action_target (self->show, "u", definition->faulty->key);
    }
  else if (definition->list != NULL)
    show_list (self, definition->list);
  else
    show_rules (self, definition);

  legio_box_resize (self->lines, self->n_lines, NULL);
  fold (self);
}

void
legio_effect_bar_set_model (LegioEffectBar *self, LegioEditorModel *model)
{
  self->model = model;
  legio_connect (model, "edited", update, self);
  update (self);
  gtk_actionable_set_action_name (self->show, "part.show");
}

static void
legio_effect_bar_class_init (LegioEffectBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/effect-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioEffectBar, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioEffectBar, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioEffectBar, show);
  gtk_widget_class_bind_template_child (widget_class, LegioEffectBar, details);
  gtk_widget_class_bind_template_child (widget_class, LegioEffectBar, lines);
  gtk_widget_class_bind_template_child (widget_class, LegioEffectBar, unfolded);
  gtk_widget_class_bind_template_callback (widget_class, fold);
}

static void
legio_effect_bar_init (LegioEffectBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
