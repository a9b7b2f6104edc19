/* SPDX-License-Identifier: MIT */

#include "app/matchup/rolls-view.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "core/odds/rolls.h"

struct _LegioRollsView {
  GtkBox parent_instance;

  GtkBox *armies;

  LegioMatchup *matchup;
};

G_DEFINE_FINAL_TYPE (LegioRollsView, legio_rolls_view, GTK_TYPE_BOX)

static void
on_roll (LegioRollsView *self)
{
  g_autoptr (GRand) dice = g_rand_new ();

  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GArray) rolls =
          legio_roster_roll (self->matchup->armies[whose]->roster, dice, &error);
      g_autofree char *text =
          rolls != NULL ? legio_rolls_describe (rolls) : g_strdup (error->message);

      legio_label_show (legio_find_part (legio_nth_child (self->armies, whose), "rolled"), text);
    }
}

void
legio_rolls_view_show (LegioRollsView *self, const LegioMatchup *matchup)
{
  gboolean any = FALSE;

  g_clear_pointer (&self->matchup, legio_matchup_unref);
  self->matchup = matchup != NULL ? legio_matchup_ref (matchup) : NULL;
  for (LegioMatchupArmy whose = 0; matchup != NULL && whose < LEGIO_N_ARMIES; whose++)
    {
      const LegioRoster *roster = matchup->armies[whose]->roster;
      g_autofree char *chances = legio_roster_describe_rolls (roster);
      GtkWidget *army = legio_nth_child (self->armies, whose);

      gtk_label_set_text (legio_find_part (army, "name"), legio_roster_title (roster));
      gtk_label_set_text (legio_find_part (army, "chances"), chances);
      legio_label_show (legio_find_part (army, "rolled"), NULL);
      gtk_widget_set_visible (army, *chances != '\0');
      any |= *chances != '\0';
    }
  gtk_widget_set_visible (GTK_WIDGET (self), any);
}

static void
legio_rolls_view_dispose (GObject *object)
{
  g_clear_pointer (&LEGIO_ROLLS_VIEW (object)->matchup, legio_matchup_unref);
  G_OBJECT_CLASS (legio_rolls_view_parent_class)->dispose (object);
}

static void
legio_rolls_view_class_init (LegioRollsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_rolls_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("matchup/rolls-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRollsView, armies);
  gtk_widget_class_bind_template_callback (widget_class, on_roll);
}

static void
legio_rolls_view_init (LegioRollsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  legio_box_resize (self->armies, LEGIO_N_ARMIES, LEGIO_UI ("matchup/army-rolls.ui"));
}
