/* SPDX-License-Identifier: MIT */

#include "app/game/panes/orders-pane.h"

#include "app/game/commands.h"
#include "core/game/advice/advice-words.h"

#include <glib/gi18n.h>
#include <string.h>

/* The place in the list of aims that follows those of LegioAim. */
#define PICKED_TARGET (LEGIO_AIM_HOLD_FIRE + 1)

struct _LegioOrdersPane {
  LegioGamePane parent_instance;

  GtkButton *skirmish;
  GtkLabel *skirmish_refusal;
  GtkCheckButton *with_general;
  GtkWidget *standing;
  GtkDropDown *aim;
  GtkCheckButton *evades;
  GtkCheckButton *joins;

  gboolean showing; /* the controls are following the selection, and not the player */
};

G_DEFINE_FINAL_TYPE (LegioOrdersPane, legio_orders_pane, LEGIO_TYPE_GAME_PANE)

typedef gboolean (*BodyTest) (const LegioPosition *position, int body);

/* The first chosen body that passes, or NULL. */
static const LegioBody *
find_chosen (const LegioSelection *selection, BodyTest test)
{
  for (guint i = 0; i < selection->bodies->len; i++)
    if (test (selection->game->position, g_array_index (selection->bodies, int, i)))
      return &selection->game->position->bodies[g_array_index (selection->bodies, int, i)];
  return NULL;
}

static gboolean
is_unit (const LegioPosition *position, int body)
{
  return !legio_body_profile (position, body)->commander;
}

static gboolean
shoots (const LegioPosition *position, int body)
{
  return legio_body_profile (position, body)->weapons->len > 0;
}

static gboolean
skirmishes (const LegioPosition *position, int body)
{
  return legio_body_read (position, body, LEGIO_GAME_OPENING).kind == LEGIO_VALUE_NUMBER;
}

static gboolean
may_evade (const LegioPosition *position, int body)
{
  const LegioStance stance = legio_body_stance (position, body);
  const LegioQuery fire = legio_query_against (LEGIO_GAME_DEFENSIVE_FIRE, stance, stance);

  return skirmishes (position, body) ||
         legio_query_read (position->setup, &fire).kind == LEGIO_VALUE_NUMBER;
}

static gboolean
has_general (const LegioPosition *position, int body)
{
  return (legio_body_stance (position, body).flags & LEGIO_STANCE_GENERAL) != 0;
}

/* Whether the unit pane, just above, gives this reason already. */
static gboolean
is_in_condition (const LegioSelection *selection, LegioRefusal refusal)
{
  g_autofree char *condition = legio_body_describe_condition (selection->game->position,
                                                              legio_selection_get_body (selection));

  return strstr (condition, legio_refusal_describe (refusal)) != NULL;
}

static void
show_skirmish (LegioOrdersPane *self, const LegioSelection *selection)
{
  const LegioBody *body =
      selection->bodies->len == 1 && legio_selection_awaits (selection, LEGIO_AWAIT_MOVES)
          ? find_chosen (selection, skirmishes)
          : NULL;
  const LegioRefusal refusal =
      body != NULL ? legio_command_check_skirmish (selection) : LEGIO_ALLOWED;

  g_object_set (self->skirmish, "visible", body != NULL, "sensitive", refusal == LEGIO_ALLOWED,
                "label", body != NULL && body->open ? _ ("Form Up") : _ ("Open Skirmish Order"),
                NULL);
  g_object_set (self->skirmish_refusal, "visible",
                refusal != LEGIO_ALLOWED && !is_in_condition (selection, refusal), "label",
                legio_refusal_describe (refusal), NULL);
}

/* A target that the player has picked comes before the standing order, so it is shown in its place.
 */
static void
show_aim (LegioOrdersPane *self, const LegioPosition *position, const LegioBody *shooter)
{
  GtkStringList *aims = GTK_STRING_LIST (gtk_drop_down_get_model (self->aim));
  const int target = shooter->standing.target;
  const char *shown = gtk_string_list_get_string (aims, PICKED_TARGET);
  g_autofree char *picked =
      target != LEGIO_NO_BODY && legio_position_has (position, target)
          ? g_strdup_printf (_ ("Shoot at %s"), legio_body_name (position->setup, target,
                                                                 position->bodies[target].open))
          : NULL;

  if (g_strcmp0 (shown, picked) != 0)
    gtk_string_list_splice (aims, PICKED_TARGET, shown != NULL, (const char *[]){ picked, NULL });
  gtk_drop_down_set_selected (self->aim, picked != NULL ? PICKED_TARGET : shooter->standing.aim);
}

static void
show_selection (LegioGamePane *pane, LegioSelection *selection)
{
  LegioOrdersPane *self = LEGIO_ORDERS_PANE (pane);
  const LegioBody *unit = find_chosen (selection, is_unit);
  const LegioBody *shooter = find_chosen (selection, shoots);
  const LegioBody *evader = find_chosen (selection, may_evade);

  gtk_widget_set_visible (GTK_WIDGET (self), legio_selection_is_own (selection));
  if (!legio_selection_is_own (selection))
    return;

  self->showing = TRUE;
  show_skirmish (self, selection);
  g_object_set (self->with_general, "visible", find_chosen (selection, has_general) != NULL,
                "active", selection->with_generals, NULL);
  gtk_widget_set_visible (self->standing, unit != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->aim), shooter != NULL);
  if (shooter != NULL)
    show_aim (self, selection->game->position, shooter);
  g_object_set (self->evades, "visible", evader != NULL, "active",
                evader != NULL && evader->standing.evades, NULL);
  gtk_check_button_set_active (self->joins, unit != NULL && unit->standing.joins);
  self->showing = FALSE;
}

static void
on_skirmish (LegioOrdersPane *self)
{
  legio_command_skirmish (legio_game_pane_get_selection (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "game.show-map", NULL);
}

static void
on_general_toggled (LegioOrdersPane *self)
{
  if (!self->showing)
    legio_selection_set_with_generals (legio_game_pane_get_selection (self),
                                       gtk_check_button_get_active (self->with_general));
}

static void
on_aim_chosen (LegioOrdersPane *self)
{
  if (!self->showing && gtk_drop_down_get_selected (self->aim) < PICKED_TARGET)
    legio_command_instruct (legio_game_pane_get_selection (self),
                            (LegioOrder){ LEGIO_ORDER_AIM, .target = LEGIO_NO_BODY,
                                          .aim = gtk_drop_down_get_selected (self->aim) });
}

static void
on_will_toggled (LegioOrdersPane *self, GtkCheckButton *button)
{
  if (!self->showing)
    legio_command_instruct (
        legio_game_pane_get_selection (self),
        (LegioOrder){ button == self->evades ? LEGIO_ORDER_WILL_EVADE : LEGIO_ORDER_WILL_JOIN,
                      .yes = gtk_check_button_get_active (button) });
}

static void
legio_orders_pane_class_init (LegioOrdersPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->show_selection = show_selection;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/orders-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioOrdersPane, skirmish);
  gtk_widget_class_bind_template_child (widget_class, LegioOrdersPane, skirmish_refusal);
  gtk_widget_class_bind_template_child (widget_class, LegioOrdersPane, with_general);
  gtk_widget_class_bind_template_child (widget_class, LegioOrdersPane, standing);
  gtk_widget_class_bind_template_child (widget_class, LegioOrdersPane, aim);
  gtk_widget_class_bind_template_child (widget_class, LegioOrdersPane, evades);
  gtk_widget_class_bind_template_child (widget_class, LegioOrdersPane, joins);
  gtk_widget_class_bind_template_callback (widget_class, on_skirmish);
  gtk_widget_class_bind_template_callback (widget_class, on_general_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_aim_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_will_toggled);
}

static void
legio_orders_pane_init (LegioOrdersPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
