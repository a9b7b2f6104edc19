/* SPDX-License-Identifier: MIT */

#include "app/battle/map-tools.h"

#include "app/base/properties.h"
#include "app/base/signals.h"
#include "app/widgets/actions.h"

struct _LegioMapTools {
  LegioBattlePane parent_instance;

  GtkMenuButton *add;
  GtkWidget *wheel;
  GtkDropDown *kind;
  GtkStringList *kind_names;
  GtkDropDown *zone; /* by LegioSide, and then neither */

  LegioToolKind tool;
  const LegioTerrain *terrain; /* whose kinds are listed */
};

G_DEFINE_FINAL_TYPE (LegioMapTools, legio_map_tools, LEGIO_TYPE_BATTLE_PANE)

enum { PROP_TOOL = 1 };

static const char *const tool_ids[] = { "select", "draw", "erase", "zone" };
static guint changed_signal;

/* Of LegioTerrainKind. Bridges appear by themselves. */
static GPtrArray *
list_kinds (const LegioBattle *battle)
{
  GPtrArray *kinds = g_ptr_array_new ();

  LEGIO_FOREACH (LegioTerrainKind, kind, battle->terrain->kinds)
    if (kind->layout != LEGIO_TERRAIN_BRIDGE)
      g_ptr_array_add (kinds, kind);
  return kinds;
}

LegioTool
legio_map_tools_get (LegioMapTools *self, const LegioBattle *battle)
{
  g_autoptr (GPtrArray) kinds = list_kinds (battle);
  const guint position =
      battle->terrain == self->terrain ? gtk_drop_down_get_selected (self->kind) : 0;
  LegioTool tool = { self->tool, .side = gtk_drop_down_get_selected (self->zone) };

  if (position < kinds->len)
    tool.terrain = kinds->pdata[position];
  else if (tool.kind == LEGIO_TOOL_DRAW)
    tool.kind = LEGIO_TOOL_SELECT;
  return tool;
}

void
legio_map_tools_show_pieces (LegioMapTools *self)
{
  g_object_set (self, "tool", tool_ids[LEGIO_TOOL_SELECT], NULL);
  gtk_menu_button_popup (self->add);
}

void
legio_map_tools_offer_wheel (LegioMapTools *self, gboolean offered)
{
  gtk_widget_set_sensitive (self->wheel, offered);
}

static void
create_add_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GPtrArray) kinds = list_kinds (legio_battle_pane_get_battle (self));
  g_autoptr (GMenu) menu = g_menu_new ();

  LEGIO_FOREACH (const LegioTerrainKind, kind, kinds)
    legio_menu_append (menu, kind->name, "map.add", kind->id);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
update (LegioBattlePane *pane, const LegioBattle *battle)
{
  LegioMapTools *self = LEGIO_MAP_TOOLS (pane);
  g_autoptr (GPtrArray) kinds = NULL;

  if (battle->terrain == self->terrain)
    return;

  kinds = list_kinds (battle);
  gtk_string_list_splice (self->kind_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->kind_names)), NULL);
  LEGIO_FOREACH (const LegioTerrainKind, kind, kinds)
    gtk_string_list_append (self->kind_names, kind->name);
  self->terrain = battle->terrain;
}

static void
on_changed (LegioMapTools *self)
{
  if (!legio_battle_pane_is_updating (self))
    g_signal_emit (self, changed_signal, 0);
}

static void
legio_map_tools_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, tool_ids[LEGIO_MAP_TOOLS (object)->tool]);
}

static void
legio_map_tools_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioMapTools *self = LEGIO_MAP_TOOLS (object);

  for (LegioToolKind tool = 0; tool < G_N_ELEMENTS (tool_ids); tool++)
    if (g_strcmp0 (tool_ids[tool], g_value_get_string (value)) == 0)
      self->tool = tool;
  on_changed (self);
}

static void
legio_map_tools_class_init (LegioMapToolsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = legio_map_tools_get_property;
  object_class->set_property = legio_map_tools_set_property;
  LEGIO_BATTLE_PANE_CLASS (klass)->update = update;
  g_object_class_install_property (
      object_class, PROP_TOOL,
      g_param_spec_string ("tool", NULL, NULL, tool_ids[0], LEGIO_READ_WRITE));
  changed_signal = legio_signal_new (klass, "changed");
  gtk_widget_class_install_property_action (widget_class, "tools.tool", "tool");

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/map-tools.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioMapTools, add);
  gtk_widget_class_bind_template_child (widget_class, LegioMapTools, wheel);
  gtk_widget_class_bind_template_child (widget_class, LegioMapTools, kind);
  gtk_widget_class_bind_template_child (widget_class, LegioMapTools, kind_names);
  gtk_widget_class_bind_template_child (widget_class, LegioMapTools, zone);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
legio_map_tools_init (LegioMapTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add, create_add_menu, self, NULL);
}
