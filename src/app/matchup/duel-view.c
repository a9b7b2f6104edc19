/* SPDX-License-Identifier: MIT */

#include "app/matchup/duel-view.h"

#include "app/base/resources.h"
#include "app/matchup/situation-controls.h"
#include "app/widgets/unit/working-view.h"
#include "app/widgets/widgets.h"
#include "core/odds/odds-words.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

/* A narrower stretch of the bar has no room for its figure, which the text below gives anyway. */
#define LEAST_LABELLED_PERCENT 12

struct _LegioDuelView {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkGrid *bar;
  GtkLabel *outcome;
  GtkBox *sides;
  GtkBox *workings;

  LegioFight fight;
  LegioContest contest;
  LegioCombatRole ours;
};

G_DEFINE_FINAL_TYPE (LegioDuelView, legio_duel_view, GTK_TYPE_BOX)

/* The bar is a grid of a hundred columns. Returns the next. */
static int
add_stretch (LegioDuelView *self, int start, double chance, const char *style_class)
{
  const int percent = MIN (legio_percent (chance), 100 - start);
  g_autofree char *figure = g_strdup_printf ("%d%%", legio_percent (chance));
  GtkWidget *label;

  if (percent <= 0)
    return start;
  label = gtk_label_new (percent >= LEAST_LABELLED_PERCENT ? figure : NULL);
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
  start = add_stretch (self, 0, duel.holds[LEGIO_ATTACKER],
                       self->ours == LEGIO_ATTACKER ? "ours-3" : "theirs-3");
  start = add_stretch (self, start, duel.neither, "ours-0");
  add_stretch (self, start, duel.holds[LEGIO_DEFENDER],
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
    add_stretch (self, add_stretch (self, 0, legio_volley_chance (&volley), "ours-3"),
                 1 - legio_volley_chance (&volley), "ours-0");
  return legio_volley_describe (&volley);
}

static void
show_workings (GtkBox *box, const GPtrArray *factors, LegioCombatRole role)
{
  legio_container_clear (box);
  LEGIO_FOREACH (const LegioFactor, factor, factors)
    if (factor->role == role)
      {
        LegioWorkingView *view = g_object_new (LEGIO_TYPE_WORKING_VIEW, NULL);

        legio_working_view_show (view, factor->working, factor->label);
        gtk_box_append (box, GTK_WIDGET (view));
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
  gtk_label_set_text (self->outcome, outcome != NULL ? outcome : error->message);
  factors = outcome != NULL ? legio_odds_explain (&self->fight, self->contest) : g_ptr_array_new ();

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      GtkWidget *state = legio_nth_child (self->sides, role);
      GtkWidget *workings = legio_nth_child (self->workings, role);
      GtkWidget *cards = legio_find_part (workings, "cards");

      legio_situation_controls_update (legio_find_part (state, "controls"));
      gtk_label_set_text (legio_find_part (workings, "role"),
                          legio_combat_role_name (self->contest, role));
      show_workings (GTK_BOX (cards), factors, role);
      gtk_widget_set_visible (workings, gtk_widget_get_first_child (cards) != NULL);
    }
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
  gtk_label_set_text (self->title, title);

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      GtkWidget *state = legio_nth_child (self->sides, role);
      g_autofree char *equipment = legio_unit_describe (self->fight.fighters[role].state.unit);

      gtk_label_set_text (legio_find_part (state, "role"), legio_combat_role_name (contest, role));
      gtk_label_set_text (legio_find_part (state, "equipment"), equipment);
      legio_situation_controls_bind (legio_find_part (state, "controls"), &self->fight, contest,
                                     role);
    }
  update (self);
}

static void
legio_duel_view_class_init (LegioDuelViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LEGIO_TYPE_SITUATION_CONTROLS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("matchup/duel-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioDuelView, title);
  gtk_widget_class_bind_template_child (widget_class, LegioDuelView, bar);
  gtk_widget_class_bind_template_child (widget_class, LegioDuelView, outcome);
  gtk_widget_class_bind_template_child (widget_class, LegioDuelView, sides);
  gtk_widget_class_bind_template_child (widget_class, LegioDuelView, workings);
}

static void
legio_duel_view_init (LegioDuelView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  legio_box_resize (self->sides, LEGIO_N_ROLES, LEGIO_UI ("matchup/duel-side.ui"));
  legio_box_resize (self->workings, LEGIO_N_ROLES, LEGIO_UI ("matchup/duel-workings.ui"));
  LEGIO_FOREACH_CHILD (state, self->sides)
    legio_connect (legio_find_part (state, "controls"), "changed", update, self);
}
