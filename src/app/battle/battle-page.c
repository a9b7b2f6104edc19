/* SPDX-License-Identifier: MIT */

#include "app/battle/battle-page.h"

#include "app/battle/battle-edits.h"
#include "app/battle/map-view.h"
#include "app/documents/roster-picker.h"
#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "core/army/check.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/random-terrain.h"
#include "files/document/battle-document.h"
#include "files/xml/battle-xml.h"

#include <glib/gi18n.h>

struct _LegioBattlePage {
  LegioPage parent_instance;

  LegioMapView *map;
  GtkDropDown *type;
  GtkStringList *type_names;
  GtkDropDown *grid;
  GtkStringList *grid_names;
  GtkEditable *seed;
  GtkLabel *borrowing;
  LegioRosterPicker *north;
  LegioRosterPicker *south;
  GtkLabel *north_hindrances;
  GtkLabel *south_hindrances;
  GtkBox *sections;

  gboolean listening; /* a change to a control is the player's doing */
};

G_DEFINE_FINAL_TYPE (LegioBattlePage, legio_battle_page, LEGIO_TYPE_PAGE)

static const LegioBattle *
battle_of (gpointer page)
{
  return legio_open_document_get_battle (legio_page_get_open_document (page));
}

static void
show_section (GtkWidget *log, const LegioBattle *battle, guint section)
{
  GtkActionable *reroll = legio_find_part (log, "reroll");
  g_autofree char *heading = legio_section_describe (battle, section);
  g_autoptr (GString) pieces = g_string_new (NULL);

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->section == section)
      {
        g_autofree char *roll = legio_piece_describe_roll (piece);

        g_string_append_printf (pieces, "%s%s, %s · %s", pieces->len > 0 ? "\n" : "",
                                piece->kind->name, legio_cell_name (piece->cells[0]), roll);
      }
  legio_label_sync (legio_find_part (log, "heading"), heading);
  legio_label_show (legio_find_part (log, "pieces"), pieces->str);
  legio_widget_explain (reroll, _ ("Roll This Section Again"));
  gtk_actionable_set_action_target (reroll, "u", section);
  gtk_actionable_set_action_name (reroll, "battle.reroll");
}

static void
show_army (const LegioBattle *battle, LegioSide side, LegioRosterPicker *picker, GtkLabel *label)
{
  g_auto (GStrv) hindrances = legio_battle_describe_hindrances (battle, side);
  const LegioRoster *roster = battle->deployments[side].roster;
  g_autoptr (LegioVerdict) verdict =
      roster != NULL
          ? legio_check (roster, legio_catalog_get_lists (legio_app_catalog (), roster->rules))
          : NULL;
  g_autofree char *lines = g_strjoinv ("\n", hindrances);
  g_autofree char *text =
      verdict != NULL && !verdict->legal
          ? g_strdup_printf ("%s: %s\n%s", _ ("Illegal"),
                             ((LegioProblem *) verdict->problems->pdata[0])->message, lines)
          : g_strdup (lines);

  g_object_set (picker, "workspace", legio_app_workspace (), "rules", battle->rules, "chosen",
                battle->deployments[side].roster != NULL
                    ? legio_roster_title (battle->deployments[side].roster)
                    : NULL,
                "placeholder", _ ("Add an Army"), NULL);
  legio_label_show (label, g_strchomp (text));
}

static void
update (LegioBattlePage *self)
{
  const LegioBattle *battle = battle_of (self);
  g_autofree char *title = legio_battle_describe_title (battle);
  g_autofree char *setup = legio_battle_describe_setup (battle);
  g_autofree char *borrowing = legio_battle_describe_borrowing (battle);
  g_autofree char *seed = g_strdup_printf ("%u", battle->seed);
  guint type = 0;

  self->listening = FALSE;
  g_ptr_array_find (battle->terrain->types, battle->type, &type);
  gtk_drop_down_set_selected (self->type, type);
  gtk_drop_down_set_selected (self->grid, battle->grid.shape);
  legio_editable_sync (self->seed, seed);
  self->listening = TRUE;

  legio_page_set_title (LEGIO_PAGE (self), title, setup);
  legio_label_show (self->borrowing, borrowing);
  show_army (battle, LEGIO_SIDE_NORTH, self->north, self->north_hindrances);
  show_army (battle, LEGIO_SIDE_SOUTH, self->south, self->south_hindrances);

  legio_box_resize (self->sections, battle->n_sections, LEGIO_UI ("battle/section-log.ui"));
  for (guint i = 0; i < battle->n_sections; i++)
    show_section (legio_nth_child (self->sections, i), battle, i);
}

static void
commit (gpointer page, LegioBattle *edited, GError **error)
{
  /* The controls go back to what the battle really is. */
  if (!legio_battle_commit (page, legio_page_get_open_document (page), edited, error))
    update (page);
}

static void
roll_with_seed (LegioBattlePage *self, guint32 seed)
{
  const LegioBattle *battle = battle_of (self);
  const LegioTerrainType *type =
      battle->terrain->types->pdata[gtk_drop_down_get_selected (self->type)];
  GError *error = NULL;

  commit (self,
          legio_battle_roll_afresh (battle, type, gtk_drop_down_get_selected (self->grid), seed,
                                    &error),
          &error);
}

static void
on_setup_changed (LegioBattlePage *self)
{
  GError *error = NULL;
  guint32 seed;

  if (!self->listening)
    return;
  if (legio_seed_parse (gtk_editable_get_text (self->seed), &seed, &error))
    roll_with_seed (self, seed);
  else
    commit (self, NULL, &error);
}

/* A seed that has just been typed is the one that the player wants rolled. */
static void
roll (GtkWidget *page, const char *action, GVariant *parameter)
{
  LegioBattlePage *self = LEGIO_BATTLE_PAGE (page);
  g_autofree char *shown = g_strdup_printf ("%u", battle_of (self)->seed);
  const char *typed = gtk_editable_get_text (self->seed);

  if (*typed == '\0' || g_str_equal (typed, shown))
    roll_with_seed (self, legio_seed_pick ());
  else
    on_setup_changed (self);
}

static void
reroll (GtkWidget *page, const char *action, GVariant *section)
{
  GError *error = NULL;

  commit (page, legio_battle_reroll (battle_of (page), g_variant_get_uint32 (section), &error),
          &error);
}

static void
on_army_picked (LegioBattlePage *self, const LegioRoster *roster, LegioRosterPicker *picker)
{
  GError *error = NULL;

  commit (self,
          legio_battle_deploy (battle_of (self),
                               picker == self->north ? LEGIO_SIDE_NORTH : LEGIO_SIDE_SOUTH, roster,
                               &error),
          &error);
}

LegioPage *
legio_battle_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioBattlePage *self = g_object_new (LEGIO_TYPE_BATTLE_PAGE, "workspace", workspace,
                                        "open-document", open_document, NULL);

  LEGIO_FOREACH (const LegioTerrainType, type, battle_of (self)->terrain->types)
    gtk_string_list_append (self->type_names, type->name);
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    gtk_string_list_append (self->grid_names, legio_grid_shape_name (shape));

  legio_map_view_set_open_document (self->map, open_document);
  legio_connect (open_document, "changed", update, self);
  update (self);
  return LEGIO_PAGE (self);
}

LegioOpenDocument *
legio_battle_document_new (const LegioRules *rules, GError **error)
{
  const LegioTerrain *terrain = legio_catalog_require_terrain (legio_app_catalog (), rules, error);
  g_autoptr (LegioBattle) battle = NULL;

  if (terrain != NULL)
    battle = legio_battle_roll (rules, terrain, terrain->types->pdata[0], LEGIO_GRID_SQUARE,
                                legio_seed_pick (), error);
  return battle != NULL
             ? legio_open_document_new (legio_document_new_battle (battle, legio_app_catalog ()))
             : NULL;
}

static gboolean
legio_battle_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      gtk_widget_get_first_child (GTK_WIDGET (LEGIO_BATTLE_PAGE (widget)->map)));
}

static void
legio_battle_page_dispose (GObject *object)
{
  LEGIO_BATTLE_PAGE (object)->listening = FALSE;
  G_OBJECT_CLASS (legio_battle_page_parent_class)->dispose (object);
}

static void
legio_battle_page_class_init (LegioBattlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_battle_page_dispose;
  widget_class->grab_focus = legio_battle_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "battle.roll", NULL, roll);
  gtk_widget_class_install_action (widget_class, "battle.reroll", "u", reroll);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "battle.roll",
                                       NULL);

  g_type_ensure (LEGIO_TYPE_MAP_VIEW);
  g_type_ensure (LEGIO_TYPE_ROSTER_PICKER);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/battle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, map);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, type);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, type_names);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, grid);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, grid_names);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, seed);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, borrowing);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, north);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, south);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, north_hindrances);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, south_hindrances);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, sections);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_army_picked);
}

static void
legio_battle_page_init (LegioBattlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
