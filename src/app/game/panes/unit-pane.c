/* SPDX-License-Identifier: MIT */

#include "app/game/panes/unit-pane.h"

#include "app/game/panes/note.h"
#include "app/game/panes/orders-pane.h"
#include "app/widgets/descriptions.h"
#include "core/game/advice/advice-words.h"
#include "core/game/aiming.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

struct _LegioUnitPane {
  LegioGamePane parent_instance;

  GtkLabel *name;
  GtkLabel *hits;
  GtkWidget *figures;
  GtkWidget *condition;
  GtkWidget *prospect;
  LegioOrdersPane *orders;
};

G_DEFINE_FINAL_TYPE (LegioUnitPane, legio_unit_pane, LEGIO_TYPE_GAME_PANE)

/* A box for each hit, in a group for each stand. */
static void
show_hits (GtkLabel *label, const LegioPosition *position, int body)
{
  const LegioStrength strength = legio_body_profile (position, body)->strength;
  const guint per_stand = strength.hits / MAX (strength.stands, 1);
  const guint whole = position->bodies[body].open ? per_stand : strength.hits;
  const guint left = position->bodies[body].hits;
  g_autoptr (GString) boxes = g_string_new (NULL);

  for (guint i = 0; i < MAX (whole, left); i++)
    g_string_append_printf (boxes, "%s%s", i > 0 && i % MAX (per_stand, 1) == 0 ? " " : "",
                            i < left ? "■" : "□");
  gtk_label_set_text (label, boxes->str);
  legio_widget_set_label (label, ngettext ("%u hit left", "%u hits left", left), left);
}

static void
show_body (LegioUnitPane *self, const LegioPosition *position, int body)
{
  g_autofree char *name = legio_body_describe_name (position, body);
  g_autofree char *troops = legio_unit_describe (legio_body_profile (position, body)->state.unit);
  g_autofree char *figures = legio_body_describe_figures (position, body);
  g_autofree char *condition = legio_body_describe_condition (position, body);
  g_autofree char *disorder = legio_body_explain_disorder (position, body);

  gtk_label_set_text (self->name, name);
  show_hits (self->hits, position, body);
  legio_note_show (self->figures, NULL, figures, troops);
  legio_note_show (self->condition, NULL, condition, disorder);
}

static void
show_line (LegioUnitPane *self, const LegioSelection *selection)
{
  const guint n_bodies = selection->bodies->len;
  const gboolean may_go = legio_selection_awaits (selection, LEGIO_AWAIT_MOVES) ||
                          legio_selection_awaits (selection, LEGIO_AWAIT_DEPLOYMENT);
  g_autofree char *name = g_strdup_printf (ngettext ("%u unit", "%u units", n_bodies), n_bodies);

  gtk_label_set_text (self->name, name);
  legio_note_show (
      self->figures, NULL,
      may_go ? _ ("Click where the nearest of them goes. The rest keep their places by it.") : NULL,
      NULL);
  legio_note_show (self->condition, NULL, NULL, NULL);
}

static void
show_attack (LegioUnitPane *self, const LegioPosition *position, const LegioAttack *attack)
{
  g_autofree char *title = legio_attack_describe_title (position, attack);
  g_autofree char *outcome = legio_attack_describe_outcome (position, attack);
  g_autofree char *working = legio_attack_describe_working (position, attack);

  legio_note_show (self->prospect, title, outcome, working);
}

static void
show_line_attacks (LegioUnitPane *self, const LegioPosition *position, const GArray *attacks)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < attacks->len; i++)
    {
      const LegioAttack *attack = &g_array_index (attacks, LegioAttack, i);
      g_autofree char *attacker = legio_body_describe_name (position, attack->attacker);
      g_autofree char *target = legio_body_describe_name (position, attack->target);
      g_autofree char *odds = legio_attack_describe_briefly (attack);

      legio_text_add_line (text, _ ("%s at %s: %s"), attacker, target, odds);
    }
  legio_note_show (self->prospect, _ ("Chances to Win"), text->str,
                   _ ("Each is for those two units alone, fighting to a finish."));
}

static void
show_shot (LegioUnitPane *self, const LegioPosition *position, int shooter, int target)
{
  g_autofree char *enemy = legio_body_describe_name (position, target);
  g_autofree char *chance = legio_shot_describe_chance (position, shooter, target);
  g_autofree char *title = g_strdup_printf (_ ("Shoot at %s"), enemy);
  g_autofree char *outcome = g_strdup_printf (_ ("The chance of a hit or more is %s."), chance);
  g_autofree char *working = legio_shot_describe_working (position, shooter, target);

  legio_note_show (self->prospect, title, outcome, working);
}

static int
find_target (const LegioSelection *selection, int body)
{
  if (body == LEGIO_NO_BODY || !legio_selection_awaits (selection, LEGIO_AWAIT_TARGETS))
    return LEGIO_NO_BODY;
  if (selection->intent == LEGIO_INTENT_ORDER)
    return selection->order.target;
  if (selection->hint != NULL && selection->hint->has_order &&
      selection->hint->order.kind == LEGIO_ORDER_AIM)
    return selection->hint->order.target;
  return legio_body_choose_target (selection->game->position, body);
}

static void
show_selection (LegioGamePane *pane, LegioSelection *selection)
{
  LegioUnitPane *self = LEGIO_UNIT_PANE (pane);
  const LegioPosition *position = selection->game->position;
  const int body =
      selection->bodies->len > 0 ? legio_selection_get_body (selection) : selection->pointed;
  const int target = find_target (selection, body);

  gtk_widget_set_visible (GTK_WIDGET (self->hits), body != LEGIO_NO_BODY);
  if (body != LEGIO_NO_BODY)
    show_body (self, position, body);
  else
    show_line (self, selection);

  if (selection->attack != NULL)
    show_attack (self, position, selection->attack);
  else if (selection->line_attacks != NULL)
    show_line_attacks (self, position, selection->line_attacks);
  else if (target != LEGIO_NO_BODY)
    show_shot (self, position, body, target);
  else
    legio_note_show (self->prospect, NULL, NULL, NULL);
}

static void
set_up (LegioGamePane *pane, LegioSelection *selection)
{
  g_object_set (LEGIO_UNIT_PANE (pane)->orders, "selection", selection, NULL);
}

static void
legio_unit_pane_class_init (LegioUnitPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_GAME_PANE_CLASS (klass)->set_up = set_up;
  LEGIO_GAME_PANE_CLASS (klass)->show_selection = show_selection;

  g_type_ensure (legio_note_get_type ());
  g_type_ensure (LEGIO_TYPE_ORDERS_PANE);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/unit-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioUnitPane, name);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitPane, hits);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitPane, figures);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitPane, condition);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitPane, prospect);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitPane, orders);
}

static void
legio_unit_pane_init (LegioUnitPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
