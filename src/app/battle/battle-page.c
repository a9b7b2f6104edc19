/* SPDX-License-Identifier: MIT */

#include "app/battle/battle-page.h"

#include "app/base/signals.h"
#include "app/battle/army-slot.h"
#include "app/battle/battle-pane.h"
#include "app/battle/map-view.h"
#include "app/battle/rules-button.h"
#include "app/battle/scenario-pane.h"
#include "app/battle/section-list.h"
#include "app/battle/table-button.h"
#include "app/battle/terrain-controls.h"
#include "app/widgets/side-panes.h"
#include "app/widgets/text-row.h"
#include "app/widgets/toast.h"
#include "core/battlefield/battle-words.h"

#include <glib/gi18n.h>

struct _LegioBattlePage {
  LegioPage parent_instance;

  LegioSidePanes *panes;
  GtkWidget *map;
  GtkStack *stack;
  LegioTerrainControls *terrain;
  LegioArmySlot *north;
  LegioArmySlot *south;
};

G_DEFINE_FINAL_TYPE (LegioBattlePage, legio_battle_page, LEGIO_TYPE_PAGE)
LEGIO_DEFINE_TEXT_ROW (LegioRosterNews, roster_news_type, "battle/roster-news.ui", FALSE)

static gboolean
has_both_armies (const LegioBattle *battle)
{
  return battle->deployments[LEGIO_SIDE_SOUTH].roster != NULL &&
         battle->deployments[LEGIO_SIDE_NORTH].roster != NULL;
}

/* The terrain's type is always labelled, since “Open” alone reads as the button beside it. */
static void
show_title (LegioPage *page, LegioOpenDocument *open_document)
{
  const LegioBattle *battle = legio_open_document_get_battle (open_document);
  g_autofree char *title = battle->scenario.title != NULL || has_both_armies (battle)
                               ? legio_battle_describe_title (battle)
                               : g_strdup (_ ("Battlefield"));
  g_autofree char *setup = legio_battle_describe_setup (battle);
  /* Translators: %s is such as "Desert · Squares · Seed 42". */
  g_autofree char *subtitle = g_strdup_printf (_ ("Terrain: %s"), setup);

  legio_page_set_title (page, title,
                        g_str_has_prefix (setup, battle->type->name) ? subtitle : setup);
}

static void
roll (GtkWidget *page, const char *action, GVariant *parameter)
{
  legio_terrain_controls_roll (LEGIO_BATTLE_PAGE (page)->terrain);
}

static void
paint_zones (GtkWidget *page, const char *action, GVariant *parameter)
{
  LegioBattlePage *self = LEGIO_BATTLE_PAGE (page);

  legio_side_panes_reveal (self->panes, GTK_PACK_END, FALSE);
  gtk_widget_activate_action (self->map, "map.tool", "s", "zone");
}

static void
take_roster (GtkWidget *page, const char *action, GVariant *side)
{
  LegioBattlePage *self = LEGIO_BATTLE_PAGE (page);

  legio_army_slot_take_roster (g_variant_get_uint32 (side) == LEGIO_SIDE_NORTH ? self->north
                                                                               : self->south);
}

static void
check_rosters (LegioBattlePage *self)
{
  legio_army_slot_check (self->north);
  legio_army_slot_check (self->south);
}

static void
on_window_active (LegioBattlePage *self, GParamSpec *pspec, GtkWindow *window)
{
  if (gtk_window_is_active (window))
    check_rosters (self);
}

/* Rosters change while the player is in another tab, window or program. */
static void
on_map (LegioBattlePage *self)
{
  legio_connect (gtk_widget_get_root (GTK_WIDGET (self)), "notify::is-active", on_window_active,
                 self);
  check_rosters (self);
}

static void
on_unmap (LegioBattlePage *self)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (GTK_WIDGET (self)), on_window_active,
                                        self);
}

LegioPage *
legio_battle_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioBattlePage *self = g_object_new (LEGIO_TYPE_BATTLE_PAGE, "workspace", workspace,
                                        "open-document", open_document, NULL);

  legio_connect (open_document, "changed", show_title, self);
  show_title (LEGIO_PAGE (self), open_document);
  if (legio_open_document_get_battle (open_document)->scenario.briefing != NULL)
    gtk_stack_set_visible_child_name (self->stack, "scenario");
  return LEGIO_PAGE (self);
}

void
legio_battle_page_start_with (LegioBattlePage *self, LegioOpenDocument *tab)
{
  legio_army_slot_start_with (self->south, tab);
}

gboolean
legio_battle_page_require_armies (LegioBattlePage *self)
{
  const LegioBattle *battle = legio_battle_pane_get_battle (self->south);
  const gboolean has_south = battle->deployments[LEGIO_SIDE_SOUTH].roster != NULL;

  if (has_both_armies (battle))
    return TRUE;

  legio_side_panes_reveal (self->panes, GTK_PACK_END, TRUE);
  gtk_stack_set_visible_child_name (self->stack, "setup");
  gtk_widget_child_focus (GTK_WIDGET (has_south ? self->north : self->south), GTK_DIR_TAB_FORWARD);
  legio_toast (self, "%s", _ ("First press “Add an Army” for each side"));
  return FALSE;
}

static gboolean
legio_battle_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LEGIO_BATTLE_PAGE (widget)->map);
}

static void
legio_battle_page_class_init (LegioBattlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = legio_battle_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "battle.roll", NULL, roll);
  gtk_widget_class_install_action (widget_class, "battle.paint-zones", NULL, paint_zones);
  gtk_widget_class_install_action (widget_class, "battle.take-roster", "u", take_roster);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "battle.roll",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_g, GDK_CONTROL_MASK, "win.new-game",
                                       NULL);

  g_type_ensure (LEGIO_TYPE_ARMY_SLOT);
  g_type_ensure (LEGIO_TYPE_MAP_VIEW);
  g_type_ensure (LEGIO_TYPE_RULES_BUTTON);
  g_type_ensure (LEGIO_TYPE_SCENARIO_PANE);
  g_type_ensure (LEGIO_TYPE_SECTION_LIST);
  g_type_ensure (LEGIO_TYPE_TABLE_BUTTON);
  g_type_ensure (LEGIO_TYPE_TERRAIN_CONTROLS);
  g_type_ensure (roster_news_type ());

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/battle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, map);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, panes);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, stack);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, terrain);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, north);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, south);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
}

static void
legio_battle_page_init (LegioBattlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
