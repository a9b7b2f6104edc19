/* SPDX-License-Identifier: MIT */

#include "app/matchup/rolls-view.h"

#include "app/widgets/text-row.h"
#include "core/odds/rolls.h"

struct _LegioRollsView {
  GtkBox parent_instance;

  LegioTextRow *ours;
  LegioTextRow *theirs;

  LegioMatchup *matchup;
};

G_DEFINE_FINAL_TYPE (LegioRollsView, legio_rolls_view, GTK_TYPE_BOX)
LEGIO_DEFINE_TEXT_ROW (LegioArmyRolls, army_rolls_type, "matchup/army-rolls.ui", FALSE)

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

      g_object_set (whose == LEGIO_OURS ? self->ours : self->theirs, "detail", text, NULL);
    }
}

void
legio_rolls_view_show (LegioRollsView *self, const LegioMatchup *matchup)
{
  gboolean any = FALSE;

  g_clear_pointer (&self->matchup, legio_matchup_unref);
  self->matchup = legio_matchup_ref (matchup);
  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    {
      const LegioRoster *roster = matchup->armies[whose]->roster;
      g_autofree char *chances = legio_roster_describe_rolls (roster);

      g_object_set (whose == LEGIO_OURS ? self->ours : self->theirs, "title",
                    legio_roster_title (roster), "text", chances, "detail", NULL, "visible",
                    *chances != '\0', NULL);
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

  g_type_ensure (army_rolls_type ());

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("matchup/rolls-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRollsView, ours);
  gtk_widget_class_bind_template_child (widget_class, LegioRollsView, theirs);
  gtk_widget_class_bind_template_callback (widget_class, on_roll);
}

static void
legio_rolls_view_init (LegioRollsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
