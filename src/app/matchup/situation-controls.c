/* SPDX-License-Identifier: MIT */

#include "app/matchup/situation-controls.h"

#include "app/base/signals.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/situation-control.h"
#include "core/odds/odds-words.h"
#include "core/odds/situation.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

#define SITUATION_KEY "legio-situation"

struct _LegioSituationControls {
  LegioTextRow parent_instance;

  GtkBox *choices;
  GtkSpinButton *hits;

  LegioFight *fight;
  LegioCombatRole role;
  gboolean updating; /* set while code changes the controls, so that it is no edit of the fight */
};

G_DEFINE_FINAL_TYPE (LegioSituationControls, legio_situation_controls, LEGIO_TYPE_TEXT_ROW)

static guint changed_signal;

static void
on_chosen (LegioSituationControls *self, GParamSpec *property, GObject *control)
{
  const LegioSituation *situation = g_object_get_data (control, SITUATION_KEY);

  if (self->updating)
    return;
  legio_situation_set (situation, self->fight, self->role,
                       legio_situation_control_get (GTK_WIDGET (control), situation));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_hits_changed (LegioSituationControls *self)
{
  if (self->updating)
    return;
  self->fight->fighters[self->role].hits_taken = gtk_spin_button_get_value_as_int (self->hits);
  g_signal_emit (self, changed_signal, 0);
}

void
legio_situation_controls_update (LegioSituationControls *self)
{
  const LegioFighter *fighter = &self->fight->fighters[self->role];
  const char *taken = legio_odds_style (fighter->state.unit->rules)->taken;

  self->updating = TRUE;
  LEGIO_FOREACH_CHILD (control, self->choices)
    legio_situation_control_set (control, g_object_get_data (G_OBJECT (control), SITUATION_KEY),
                                 &fighter->state.situation);
  g_object_set (self, "detail",
                taken != NULL && legio_unit_state_hits (&fighter->state) > 1 ? _ (taken) : NULL,
                NULL);
  if (taken != NULL)
    legio_widget_set_label (self->hits, "%s", _ (taken));
  gtk_spin_button_set_range (self->hits, 0, MAX (legio_unit_state_hits (&fighter->state), 1) - 1);
  gtk_spin_button_set_value (self->hits, fighter->hits_taken);
  self->updating = FALSE;
}

void
legio_situation_controls_bind (LegioSituationControls *self, LegioFight *fight,
                               LegioContest contest, LegioCombatRole role)
{
  g_autofree char *equipment = legio_unit_describe (fight->fighters[role].state.unit);

  g_object_set (self, "title", legio_combat_role_name (contest, role), "text", equipment, NULL);
  self->updating = TRUE;
  self->fight = fight;
  self->role = role;

  legio_container_clear (self->choices);
  LEGIO_FOREACH (LegioSituation, situation,
                 fight->fighters[role].state.unit->rules->dice.situations)
    if (legio_situation_applies (situation, fight, contest, role))
      {
        GtkWidget *control = legio_situation_control_new (situation, G_CALLBACK (on_chosen), self);

        g_object_set_data (G_OBJECT (control), SITUATION_KEY, situation);
        gtk_box_append (self->choices, control);
      }
  legio_situation_controls_update (self);
}

static void
legio_situation_controls_dispose (GObject *object)
{
  LEGIO_SITUATION_CONTROLS (object)->updating = TRUE;
  G_OBJECT_CLASS (legio_situation_controls_parent_class)->dispose (object);
}

static void
legio_situation_controls_class_init (LegioSituationControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_situation_controls_dispose;
  changed_signal = legio_signal_new (klass, "changed");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("matchup/situation-controls.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioSituationControls, choices);
  gtk_widget_class_bind_template_child (widget_class, LegioSituationControls, hits);
  gtk_widget_class_bind_template_callback (widget_class, on_hits_changed);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
}

static void
legio_situation_controls_init (LegioSituationControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
