/* SPDX-License-Identifier: MIT */

#include "app/battle/scenario-pane.h"

#include "app/battle/battle-edits.h"
#include "app/battle/scenario-field.h"
#include "app/widgets/setters.h"
#include "core/base/percent.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/cell-list.h"
#include "core/battlefield/zones.h"
#include "core/game/setup.h"

#include <glib/gi18n.h>

struct _LegioScenarioPane {
  LegioBattlePane parent_instance;

  GtkExpander *north;
  GtkExpander *south;
  GtkSpinButton *turn_limit;
  GtkSpinButton *break_point;
  GtkLabel *ending_note;
  GtkLabel *zones;
  GtkWidget *usual_rows_note;
};

G_DEFINE_FINAL_TYPE (LegioScenarioPane, legio_scenario_pane, LEGIO_TYPE_BATTLE_PANE)

/* Either figure is 0 where the rule set gives none. */
static LegioGameOptions
read_usual_ending (const LegioBattle *battle)
{
  LegioGameOptions usual = { 0 };
  LegioRulebook book;

  if (legio_rulebook_init (&book, battle->rules, NULL))
    usual = legio_game_options_for (&book);
  if (usual.turn_limit > LEGIO_MAX_TURNS)
    usual.turn_limit = 0;
  if (usual.break_point > 100)
    usual.break_point = 0;
  return usual;
}

static void
show_figure (GtkSpinButton *spin, guint own, guint usual, guint most)
{
  gtk_spin_button_set_range (spin, usual > 0 ? 1 : 0, most);
  gtk_spin_button_set_value (spin, own > 0 ? own : usual);
}

static char *
describe_zone (const LegioBattle *battle, LegioSide side)
{
  g_autoptr (GArray) zone = legio_battle_list_zone (battle, side);
  g_autofree char *cells = legio_cells_describe (zone);

  return g_strdup_printf (_ ("%s deploys in %s."), legio_side_name (side), cells);
}

static void
update (LegioBattlePane *pane, const LegioBattle *battle)
{
  LegioScenarioPane *self = LEGIO_SCENARIO_PANE (pane);
  const LegioScenario *scenario = &battle->scenario;
  const gboolean has_zones =
      scenario->zones[LEGIO_SIDE_SOUTH]->len > 0 || scenario->zones[LEGIO_SIDE_NORTH]->len > 0;
  const LegioGameOptions usual = read_usual_ending (battle);
  g_autofree char *north = describe_zone (battle, LEGIO_SIDE_NORTH);
  g_autofree char *south = describe_zone (battle, LEGIO_SIDE_SOUTH);
  g_autofree char *zones = g_strjoin ("\n", north, south, NULL);
  g_autofree char *note =
      usual.turn_limit > 0 && usual.break_point > 0
          ? g_strdup_printf (_ ("The rule set’s own are turn %u and %s."), usual.turn_limit,
                             LEGIO_PERCENT ("%u", usual.break_point))
          : g_strdup (_ ("0 leaves it to the rules."));

  gtk_expander_set_label (self->north, scenario->private_briefings[LEGIO_SIDE_NORTH] != NULL
                                           ? _ ("For the North Only")
                                           : _ ("For the North Only (Empty)"));
  gtk_expander_set_label (self->south, scenario->private_briefings[LEGIO_SIDE_SOUTH] != NULL
                                           ? _ ("For the South Only")
                                           : _ ("For the South Only (Empty)"));
  show_figure (self->turn_limit, scenario->turn_limit, usual.turn_limit, LEGIO_MAX_TURNS);
  show_figure (self->break_point, scenario->break_point, usual.break_point, 100);
  legio_label_show (self->ending_note, note);
  legio_label_show (self->zones, zones);
  gtk_widget_set_visible (self->usual_rows_note, !has_zones);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scenario.reset-zones", has_zones);
}

/* A figure that is set back to the rule set's follows the rule set again. */
static void
on_ending_changed (LegioScenarioPane *self, GtkSpinButton *spin)
{
  const guint figure = (guint) gtk_spin_button_get_value_as_int (spin);
  const LegioBattle *battle;
  LegioGameOptions usual;
  LegioBattle *edited;
  GError *error = NULL;

  if (legio_battle_pane_is_updating (self))
    return;

  battle = legio_battle_pane_get_battle (self);
  usual = read_usual_ending (battle);
  if (spin == self->turn_limit)
    edited = legio_battle_set_ending (battle, figure != usual.turn_limit ? figure : 0,
                                      battle->scenario.break_point, &error);
  else
    edited = legio_battle_set_ending (battle, battle->scenario.turn_limit,
                                      figure != usual.break_point ? figure : 0, &error);
  legio_battle_commit_gesture (self, edited, spin == self->turn_limit ? "turns" : "losses", &error);
}

static void
reset_zones (GtkWidget *self, const char *action, GVariant *parameter)
{
  GError *error = NULL;

  legio_battle_commit (
      self, legio_battle_set_zones (legio_battle_pane_get_battle (self), NULL, NULL, &error),
      &error);
}

static void
legio_scenario_pane_class_init (LegioScenarioPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_BATTLE_PANE_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "scenario.reset-zones", NULL, reset_zones);

  g_type_ensure (LEGIO_TYPE_SCENARIO_FIELD);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/scenario-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioPane, turn_limit);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioPane, break_point);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioPane, ending_note);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioPane, zones);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioPane, usual_rows_note);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioPane, north);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioPane, south);
  gtk_widget_class_bind_template_callback (widget_class, on_ending_changed);
}

static void
legio_scenario_pane_init (LegioScenarioPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
