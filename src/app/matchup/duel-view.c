/* SPDX-License-Identifier: MIT */

#include "app/matchup/duel-view.h"

#include "app/matchup/situation-controls.h"
#include "app/widgets/children.h"
#include "app/widgets/unit/working-view.h"
#include "core/base/percent.h"
#include "core/odds/odds-words.h"

#include <glib/gi18n.h>

/* A narrower segment of the bar has no room for its figure, which the text below gives anyway. */
#define LEAST_LABELLED_PERCENT 15

struct _LegioDuelView {
  LegioTextRow parent_instance;

  GtkGrid *bar;
  LegioSituationControls *attacker;
  LegioSituationControls *defender;
  GtkBox *workings;

  LegioFight fight;
  LegioContest contest;
  LegioCombatRole ours;
};

G_DEFINE_FINAL_TYPE (LegioDuelView, legio_duel_view, LEGIO_TYPE_TEXT_ROW)
LEGIO_DEFINE_TEXT_ROW (LegioDuelWorkings, workings_type, "matchup/duel-workings.ui", FALSE)

/* The bar is a grid of a hundred columns. Returns the column after the segment. */
static int
add_segment (LegioDuelView *self, int start, double chance, const char *style_class)
{
  const int percent = MIN (legio_percent (chance), 100 - start);
  GtkWidget *label;

  if (percent <= 0)
    return start;
  label = gtk_label_new (percent >= LEAST_LABELLED_PERCENT ? LEGIO_CHANCE (chance) : NULL);
  gtk_widget_add_css_class (label, style_class);
  gtk_grid_attach (self->bar, label, start, 0, percent, 1);
  return start + percent;
}

static char *
show_duel (LegioDuelView *self, GError **error)
{
  LegioDuel duel;
  int start;

  if (!legio_odds_duel (&self->fight, &duel, error))
    return NULL;
  start = add_segment (self, 0, duel.holds[LEGIO_ATTACKER],
                       self->ours == LEGIO_ATTACKER ? "ours-3" : "theirs-3");
  start = add_segment (self, start, duel.neither, "ours-0");
  add_segment (self, start, duel.holds[LEGIO_DEFENDER],
               self->ours == LEGIO_DEFENDER ? "ours-3" : "theirs-3");
  return legio_duel_describe (&duel);
}

static char *
show_volley (LegioDuelView *self, GError **error)
{
  LegioVolley volley;

  if (!legio_odds_volley (&self->fight, &volley, error))
    return NULL;
  if (!volley.style->factors_only)
    add_segment (self, add_segment (self, 0, legio_volley_chance (&volley), "ours-3"),
                 1 - legio_volley_chance (&volley), "ours-0");
  return legio_volley_describe (&volley);
}

static void
add_workings (LegioDuelView *self, const GPtrArray *factors, LegioCombatRole role)
{
  GtkWidget *group = NULL;

  LEGIO_FOREACH (const LegioFactor, factor, factors)
    if (factor->role == role)
      {
        LegioWorkingView *view = g_object_new (LEGIO_TYPE_WORKING_VIEW, NULL);

        if (group == NULL)
          {
            /* Translators: a heading. %s is Attacker, Defender, Shooter or Target. */
            g_autofree char *title =
                g_strdup_printf (_ ("Working: %s"), legio_combat_role_name (self->contest, role));

            group = legio_text_row_new (workings_type (), title, NULL);
            gtk_box_append (self->workings, group);
          }
        legio_working_view_show (view, factor->working, factor->label);
        gtk_widget_add_css_class (GTK_WIDGET (view), "caption");
        gtk_box_append (GTK_BOX (group), GTK_WIDGET (view));
      }
}

static void
update (LegioDuelView *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) factors = NULL;
  g_autofree char *outcome = NULL;

  legio_container_clear (self->bar);
  outcome = self->contest == LEGIO_DUEL ? show_duel (self, &error) : show_volley (self, &error);
  g_object_set (self, "text", outcome != NULL ? outcome : error->message, NULL);
  factors = outcome != NULL ? legio_odds_explain (&self->fight, self->contest) : g_ptr_array_new ();

  legio_situation_controls_update (self->attacker);
  legio_situation_controls_update (self->defender);
  legio_container_clear (self->workings);
  add_workings (self, factors, LEGIO_ATTACKER);
  add_workings (self, factors, LEGIO_DEFENDER);
}

void
legio_duel_view_show (LegioDuelView *self, LegioContest contest, const LegioLineupEntry *attacker,
                      const LegioLineupEntry *defender, LegioCombatRole ours)
{
  g_autofree char *title =
      g_strdup_printf (contest == LEGIO_DUEL ? _ ("%s attacking %s") : _ ("%s shooting at %s"),
                       attacker->name, defender->name);

  self->fight = legio_fight_plain (&attacker->state, &defender->state);
  self->contest = contest;
  self->ours = ours;
  g_object_set (self, "title", title, NULL);
  legio_situation_controls_bind (self->attacker, &self->fight, contest, LEGIO_ATTACKER);
  legio_situation_controls_bind (self->defender, &self->fight, contest, LEGIO_DEFENDER);
  update (self);
}

static void
legio_duel_view_class_init (LegioDuelViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LEGIO_TYPE_SITUATION_CONTROLS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("matchup/duel-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioDuelView, attacker);
  gtk_widget_class_bind_template_child (widget_class, LegioDuelView, bar);
  gtk_widget_class_bind_template_child (widget_class, LegioDuelView, defender);
  gtk_widget_class_bind_template_child (widget_class, LegioDuelView, workings);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
legio_duel_view_init (LegioDuelView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
