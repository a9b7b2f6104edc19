/* SPDX-License-Identifier: MIT */

#include "app/matchup/matchup-view.h"

#include "app/base/properties.h"
#include "app/matchup/duel-view.h"
#include "app/matchup/heat-map.h"
#include "app/matchup/rolls-view.h"
#include "app/widgets/children.h"
#include "app/widgets/side-panes.h"
#include "core/odds/odds-words.h"

#include <glib/gi18n.h>

struct _LegioMatchupView {
  GtkBox parent_instance;

  LegioSidePanes *panes;
  GtkGrid *map;
  GtkBox *extremes;
  LegioRollsView *rolls;
  LegioDuelView *duel;

  LegioMatchup *matchup; /* NULL until the first is shown */
  LegioMatchupStance stance;
  guint open[LEGIO_N_ARMIES]; /* the row and column of the cell whose duel is shown */
};

G_DEFINE_FINAL_TYPE (LegioMatchupView, legio_matchup_view, GTK_TYPE_BOX)
LEGIO_DEFINE_TEXT_ROW (LegioExtremesRow, extremes_row_type, "matchup/extremes-row.ui", FALSE)

enum { PROP_STANCE = 1, PROP_LEGEND, PROP_UNANSWERED, PROP_WARNINGS, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
show_duel (LegioMatchupView *self)
{
  const LegioLineupEntry *own =
      legio_lineup_kind (self->matchup->armies[LEGIO_OURS], self->open[LEGIO_OURS]);
  const LegioLineupEntry *foe =
      legio_lineup_kind (self->matchup->armies[LEGIO_THEIRS], self->open[LEGIO_THEIRS]);

  legio_heat_map_mark (self->map, self->open[LEGIO_OURS], self->open[LEGIO_THEIRS]);
  if (self->stance == LEGIO_DEFENDING)
    legio_duel_view_show (self->duel, LEGIO_DUEL, foe, own, LEGIO_DEFENDER);
  else
    legio_duel_view_show (self->duel, self->stance == LEGIO_SHOOTING ? LEGIO_VOLLEY : LEGIO_DUEL,
                          own, foe, LEGIO_ATTACKER);
}

static void
open_duel (GtkWidget *widget, const char *action, GVariant *pair)
{
  LegioMatchupView *self = LEGIO_MATCHUP_VIEW (widget);

  g_variant_get (pair, "(uu)", &self->open[LEGIO_OURS], &self->open[LEGIO_THEIRS]);
  show_duel (self);
  legio_side_panes_reveal (self->panes, GTK_PACK_END, TRUE);
}

static void
show_extremes (LegioMatchupView *self)
{
  const LegioLineup *army = self->matchup->armies[LEGIO_OURS];

  legio_container_clear (self->extremes);
  for (guint own = 0; own < army->kinds->len; own++)
    {
      g_autofree char *text = legio_matchup_describe_extremes (self->matchup, self->stance, own);

      if (text != NULL)
        gtk_box_append (
            self->extremes,
            legio_text_row_new (extremes_row_type (), legio_lineup_kind (army, own)->name, text));
    }
}

static void
update (LegioMatchupView *self)
{
  legio_heat_map_fill (self->map, self->matchup, self->stance);
  show_extremes (self);
  show_duel (self);
  legio_notify_all (self, properties, N_PROPS);
}

void
legio_matchup_view_show (LegioMatchupView *self, const LegioMatchup *matchup)
{
  /* The duel view refers to the old one until it is updated. */
  g_autoptr (LegioMatchup) before G_GNUC_UNUSED = self->matchup;

  self->matchup = legio_matchup_ref (matchup);
  self->open[LEGIO_OURS] = self->open[LEGIO_THEIRS] = 0;
  legio_rolls_view_show (self->rolls, matchup);
  update (self);
}

static char *
describe_legend (const LegioMatchup *matchup, LegioMatchupStance stance)
{
  const char *ending = stance != LEGIO_SHOOTING ? matchup->style->duel_legend : NULL;

  return g_strjoin (" ", legio_stance_explain (matchup, stance),
                    stance == LEGIO_SHOOTING
                        ? _ ("The darker the blue, the better for you.")
                        : _ ("Grey is about even, blue favours you, and orange the enemy."),
                    legio_odds_caveat (), ending != NULL ? _ (ending) : NULL, NULL);
}

static char *
describe_warnings (const LegioMatchup *matchup)
{
  g_autofree char *failures = legio_matchup_describe_failures (matchup);
  g_autofree char *lacks = legio_rules_describe_warnings (
      matchup->armies[LEGIO_OURS]->roster->rules, LEGIO_PURPOSE_COMBAT);

  return g_strstrip (g_strjoin ("\n", failures, lacks, NULL));
}

static void
legio_matchup_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioMatchupView *self = LEGIO_MATCHUP_VIEW (object);

  if (id == PROP_STANCE)
    g_value_set_uint (value, self->stance);
  else if (id == PROP_LEGEND && self->matchup != NULL)
    g_value_take_string (value, describe_legend (self->matchup, self->stance));
  else if (id == PROP_UNANSWERED && self->matchup != NULL && self->stance != LEGIO_SHOOTING)
    g_value_take_string (value, legio_matchup_describe_unanswered (self->matchup));
  else if (id == PROP_WARNINGS && self->matchup != NULL)
    g_value_take_string (value, describe_warnings (self->matchup));
}

static void
legio_matchup_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioMatchupView *self = LEGIO_MATCHUP_VIEW (object);

  if (self->stance == g_value_get_uint (value))
    return;
  self->stance = g_value_get_uint (value);
  if (self->matchup != NULL)
    update (self);
}

static void
legio_matchup_view_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_MATCHUP_VIEW (object)->matchup, legio_matchup_unref);
  G_OBJECT_CLASS (legio_matchup_view_parent_class)->finalize (object);
}

static void
legio_matchup_view_class_init (LegioMatchupViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = legio_matchup_view_get_property;
  object_class->set_property = legio_matchup_view_set_property;
  object_class->finalize = legio_matchup_view_finalize;

  properties[PROP_STANCE] =
      g_param_spec_uint ("stance", NULL, NULL, 0, LEGIO_N_STANCES - 1, 0, LEGIO_READ_WRITE);
  properties[PROP_LEGEND] = legio_derived_string ("legend");
  properties[PROP_UNANSWERED] = legio_derived_string ("unanswered");
  properties[PROP_WARNINGS] = legio_derived_string ("warnings");
  g_object_class_install_properties (object_class, N_PROPS, properties);
  gtk_widget_class_install_action (widget_class, "matchup.open", "(uu)", open_duel);

  g_type_ensure (LEGIO_TYPE_DUEL_VIEW);
  g_type_ensure (LEGIO_TYPE_ROLLS_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("matchup/matchup-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupView, panes);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupView, map);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupView, extremes);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupView, rolls);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupView, duel);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
}

static void
legio_matchup_view_init (LegioMatchupView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
