/* SPDX-License-Identifier: MIT */

#include "app/battle/rules-button.h"

#include "app/battle/battle-edits.h"
#include "app/widgets/actions.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/setters.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/mismatch.h"
#include "files/document/battle-armies.h"

#include <glib/gi18n.h>

struct _LegioRulesButton {
  LegioBattlePane parent_instance;

  GtkMenuButton *button;
  GtkLabel *name;
  GtkLabel *mismatches;
  GtkLabel *borrowing;
};

G_DEFINE_FINAL_TYPE (LegioRulesButton, legio_rules_button, LEGIO_TYPE_BATTLE_PANE)

static LegioCatalog *
catalog_of (gpointer self)
{
  return legio_workspace_get_catalog (legio_battle_pane_get_workspace (self));
}

/* Only now are the other rule sets read. */
static void
create_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GPtrArray) rule_sets = legio_catalog_list_rules (catalog_of (self));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();

  LEGIO_FOREACH (const LegioRules, rules, rule_sets)
    if (!g_str_equal (rules->id, legio_battle_pane_get_battle (self)->rules->id))
      legio_menu_append (others, rules->name, "rules.move", rules->id);
  g_menu_append_section (menu, _ ("Move the Battle To"), G_MENU_MODEL (others));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
move (GtkWidget *self, const char *action, GVariant *id)
{
  const LegioRules *rules =
      legio_catalog_resolve_rules (catalog_of (self), g_variant_get_string (id, NULL));
  GError *error = NULL;

  legio_battle_commit_renewal (self,
                               legio_battle_move_to_rules (legio_battle_pane_get_battle (self),
                                                           rules, catalog_of (self), &error),
                               &error);
}

static void
update (LegioBattlePane *pane, const LegioBattle *battle)
{
  LegioRulesButton *self = LEGIO_RULES_BUTTON (pane);
  g_auto (GStrv) lines = legio_battle_describe_mismatches (battle);
  g_autofree char *mismatches = g_strjoinv ("\n", lines);
  g_autofree char *borrowing = legio_battle_describe_borrowing (battle);

  legio_label_show (self->name, battle->rules->name);
  legio_widget_set_label (self->button, _ ("Rule set: %s"), battle->rules->name);
  legio_label_show (self->mismatches, mismatches);
  legio_label_show (self->borrowing, borrowing);
}

static void
legio_rules_button_class_init (LegioRulesButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_BATTLE_PANE_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "rules.move", "s", move);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/rules-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRulesButton, button);
  gtk_widget_class_bind_template_child (widget_class, LegioRulesButton, name);
  gtk_widget_class_bind_template_child (widget_class, LegioRulesButton, mismatches);
  gtk_widget_class_bind_template_child (widget_class, LegioRulesButton, borrowing);
}

static void
legio_rules_button_init (LegioRulesButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_menu, self, NULL);
}
