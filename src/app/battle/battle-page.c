/* SPDX-License-Identifier: MIT */

#include "app/battle/battle-page.h"

#include "app/base/properties.h"
#include "app/base/signals.h"
#include "app/battle/battle-edits.h"
#include "app/battle/map-view.h"
#include "app/documents/roster-picker.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/setters.h"
#include "app/widgets/text-row.h"
#include "core/army/check.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/mismatch.h"
#include "core/battlefield/random-terrain.h"
#include "files/catalog/roster-rules.h"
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
  LegioRosterPicker *north;
  GtkBox *sections;

  const LegioTerrain *terrain; /* whose types are in `type_names`; NULL while that is filled */
  gboolean seed_typed;         /* the player has changed `seed` since it last followed the battle */
};

G_DEFINE_FINAL_TYPE (LegioBattlePage, legio_battle_page, LEGIO_TYPE_PAGE)
LEGIO_DEFINE_TEXT_ROW (LegioSectionRow, section_row_type, "battle/section-row.ui", FALSE)

enum {
  PROP_RULES = 1,
  PROP_TERRAIN_TYPE,
  PROP_GRID_SHAPE,
  PROP_BORROWING,
  PROP_MISMATCHES,
  PROP_NORTH_ARMY,
  PROP_SOUTH_ARMY,
  PROP_NORTH_NOTES,
  PROP_SOUTH_NOTES,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const LegioBattle *
battle_of (gpointer page)
{
  return legio_open_document_get_battle (legio_page_get_open_document (page));
}

static void
show_section (GtkWidget *row, const LegioBattle *battle, guint section)
{
  g_autofree char *heading = legio_section_describe (battle, section);
  g_autoptr (GString) pieces = g_string_new (NULL);

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->section == section)
      {
        g_autofree char *roll = legio_piece_describe_roll (piece);

        g_string_append_printf (pieces, "%s%s, %s · %s", pieces->len > 0 ? "\n" : "",
                                piece->kind->name, legio_cell_name (piece->cells[0]), roll);
      }
  g_object_set (row, "title", heading, "text", pieces->str, "target",
                g_variant_new_uint32 (section), NULL);
}

/* Rows are reused, so that a button keeps the focus when its section is rolled again. */
static void
show_sections (GtkBox *box, const LegioBattle *battle)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (guint i = 0; i < battle->n_sections; i++, row = gtk_widget_get_next_sibling (row))
    {
      if (row == NULL)
        {
          row = g_object_new (section_row_type (), NULL);
          gtk_box_append (box, row);
        }
      gtk_widget_set_visible (row, TRUE);
      show_section (row, battle, i);
    }
  for (; row != NULL; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, FALSE);
}

/* Whether the army is illegal, and how the terrain hinders it. */
static char *
describe_army (const LegioBattle *battle, LegioSide side, LegioCatalog *catalog)
{
  g_auto (GStrv) hindrances = legio_battle_describe_hindrances (battle, side);
  const LegioRoster *roster = battle->deployments[side].roster;
  g_autoptr (LegioVerdict) verdict =
      roster != NULL ? legio_check (roster, legio_catalog_get_lists (catalog, roster->rules))
                     : NULL;
  g_autofree char *warnings =
      roster != NULL ? legio_rules_describe_warnings (roster->rules, LEGIO_PURPOSE_DEPLOYMENT)
                     : NULL;
  g_autofree char *hindered = g_strjoinv ("\n", hindrances);
  g_autofree char *lines = g_strchug (g_strjoin ("\n", hindered, warnings, NULL));
  char *text =
      verdict != NULL && !verdict->legal
          ? g_strdup_printf ("%s: %s\n%s", _ ("Illegal"),
                             ((LegioProblem *) verdict->problems->pdata[0])->message, lines)
          : g_strdup (lines);

  return g_strchomp (text);
}

static char *
describe_mismatches (const LegioBattle *battle)
{
  g_auto (GStrv) lines = legio_battle_describe_mismatches (battle);

  return g_strjoinv ("\n", lines);
}

/* An unknown type is listed after the rule set's. */
static guint
find_terrain_type (const LegioBattle *battle)
{
  guint index = battle->terrain->types->len;

  g_ptr_array_find (battle->terrain->types, battle->type, &index);
  return index;
}

/* House rules may change the types while the battle is open. */
static void
list_terrain_types (LegioBattlePage *self, const LegioBattle *battle)
{
  const GPtrArray *types = battle->terrain->types;
  const guint kept = battle->terrain == self->terrain ? types->len : 0;
  const guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->type_names));

  self->terrain = NULL;
  gtk_string_list_splice (self->type_names, kept, listed - kept, NULL);
  for (guint i = kept; i < types->len; i++)
    gtk_string_list_append (self->type_names, ((const LegioTerrainType *) types->pdata[i])->name);
  if (battle->type->unknown)
    gtk_string_list_append (self->type_names, battle->type->name);
  self->terrain = battle->terrain;
}

static void
update (LegioBattlePage *self)
{
  const LegioBattle *battle = battle_of (self);
  g_autofree char *title = legio_battle_describe_title (battle);
  g_autofree char *setup = legio_battle_describe_setup (battle);
  g_autofree char *seed = g_strdup_printf ("%u", battle->seed);

  list_terrain_types (self, battle);
  legio_editable_sync (self->seed, battle->matches_seed ? seed : "");
  self->seed_typed = FALSE;
  legio_page_set_title (LEGIO_PAGE (self), title, setup);
  show_sections (self->sections, battle);
  legio_notify_all (self, properties, N_PROPS);
}

static void
commit (gpointer page, LegioBattle *edited, GError **error)
{
  /* After a refused edit, the controls must show the battle again. */
  if (!legio_battle_commit (page, legio_page_get_open_document (page), edited, error))
    update (page);
}

static void
roll_with_seed (LegioBattlePage *self, guint32 seed)
{
  const LegioBattle *battle = battle_of (self);
  const guint index = gtk_drop_down_get_selected (self->type);
  const LegioTerrainType *type =
      index < battle->terrain->types->len ? battle->terrain->types->pdata[index] : battle->type;
  GError *error = NULL;

  commit (self,
          legio_battle_roll_afresh (battle, type, gtk_drop_down_get_selected (self->grid), seed,
                                    &error),
          &error);
}

static void
roll_typed_seed (LegioBattlePage *self)
{
  GError *error = NULL;
  guint32 seed;

  if (legio_seed_parse (gtk_editable_get_text (self->seed), &seed, &error))
    roll_with_seed (self, seed);
  else
    commit (self, NULL, &error);
}

static void
on_seed_changed (LegioBattlePage *self)
{
  self->seed_typed = *gtk_editable_get_text (self->seed) != '\0';
}

/* The drop-downs also change when they follow the battle, as after Undo. */
static void
on_choice_changed (LegioBattlePage *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  if (self->terrain == NULL || gtk_drop_down_get_selected (drop_down) ==
                                   (drop_down == self->type ? find_terrain_type (battle_of (self))
                                                            : battle_of (self)->grid.shape))
    return;

  if (self->seed_typed)
    roll_typed_seed (self);
  else
    roll_with_seed (self, battle_of (self)->seed);
}

/* A seed that has just been typed is the one that the player wants rolled. */
static void
roll (GtkWidget *page, const char *action, GVariant *parameter)
{
  LegioBattlePage *self = LEGIO_BATTLE_PAGE (page);

  if (self->seed_typed)
    roll_typed_seed (self);
  else
    roll_with_seed (self, legio_seed_pick ());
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
  const LegioSide side = picker == self->north ? LEGIO_SIDE_NORTH : LEGIO_SIDE_SOUTH;
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  GError *error = NULL;
  LegioBattle *battle = legio_battle_deploy (battle_of (self), side, roster, &error);
  const gboolean deployed = battle != NULL && roster != NULL;

  commit (self, battle, &error);
  if (deployed)
    legio_roster_warn_of_versions (roster, battle_of (self)->deployments[side].roster,
                                   legio_page_get_document (LEGIO_PAGE (self))->catalog, warnings);
  legio_show_warnings (GTK_WIDGET (self), _ ("Another Version of the Rules"), warnings);
}

LegioPage *
legio_battle_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioBattlePage *self = g_object_new (LEGIO_TYPE_BATTLE_PAGE, "workspace", workspace,
                                        "open-document", open_document, NULL);

  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    gtk_string_list_append (self->grid_names, legio_grid_shape_name (shape));

  legio_connect (open_document, "changed", update, self);
  update (self);
  return LEGIO_PAGE (self);
}

LegioOpenDocument *
legio_battle_document_new (LegioCatalog *catalog, const LegioRules *rules, GError **error)
{
  const LegioTerrain *terrain = legio_catalog_require_terrain (catalog, rules, error);
  g_autoptr (LegioBattle) battle = NULL;

  if (terrain != NULL)
    battle = legio_battle_roll (rules, terrain, terrain->types->pdata[0], LEGIO_GRID_SQUARE,
                                legio_seed_pick (), error);
  return battle != NULL ? legio_open_document_new (legio_document_new_battle (battle, catalog))
                        : NULL;
}

static gboolean
legio_battle_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      gtk_widget_get_first_child (GTK_WIDGET (LEGIO_BATTLE_PAGE (widget)->map)));
}

static void
legio_battle_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LegioDocument *document = legio_page_get_document (LEGIO_PAGE (object));
  const LegioBattle *battle = document != NULL ? document->data : NULL;
  const LegioSide side =
      id == PROP_NORTH_ARMY || id == PROP_NORTH_NOTES ? LEGIO_SIDE_NORTH : LEGIO_SIDE_SOUTH;

  /* The template is built before the page has its document. */
  if (battle == NULL)
    return;

  switch (id)
    {
    case PROP_RULES:
      g_value_set_pointer (value, (gpointer) battle->rules);
      break;
    case PROP_TERRAIN_TYPE:
      g_value_set_uint (value, find_terrain_type (battle));
      break;
    case PROP_GRID_SHAPE:
      g_value_set_uint (value, battle->grid.shape);
      break;
    case PROP_BORROWING:
      g_value_take_string (value, legio_battle_describe_borrowing (battle));
      break;
    case PROP_MISMATCHES:
      g_value_take_string (value, describe_mismatches (battle));
      break;
    case PROP_NORTH_ARMY:
    case PROP_SOUTH_ARMY:
      if (battle->deployments[side].roster != NULL)
        g_value_set_string (value, legio_roster_title (battle->deployments[side].roster));
      break;
    case PROP_NORTH_NOTES:
    case PROP_SOUTH_NOTES:
      g_value_take_string (value, describe_army (battle, side, document->catalog));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_battle_page_dispose (GObject *object)
{
  LEGIO_BATTLE_PAGE (object)->terrain = NULL;
  G_OBJECT_CLASS (legio_battle_page_parent_class)->dispose (object);
}

static void
legio_battle_page_class_init (LegioBattlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_battle_page_dispose;
  G_OBJECT_CLASS (klass)->get_property = legio_battle_page_get_property;
  widget_class->grab_focus = legio_battle_page_grab_focus;

  properties[PROP_RULES] = g_param_spec_pointer ("rules", NULL, NULL, LEGIO_READ_ONLY);
  properties[PROP_TERRAIN_TYPE] =
      g_param_spec_uint ("terrain-type", NULL, NULL, 0, G_MAXUINT, 0, LEGIO_READ_ONLY);
  properties[PROP_GRID_SHAPE] =
      g_param_spec_uint ("grid-shape", NULL, NULL, 0, G_MAXUINT, 0, LEGIO_READ_ONLY);
  properties[PROP_BORROWING] = legio_derived_string ("borrowing");
  properties[PROP_MISMATCHES] = legio_derived_string ("mismatches");
  properties[PROP_NORTH_ARMY] = legio_derived_string ("north-army");
  properties[PROP_SOUTH_ARMY] = legio_derived_string ("south-army");
  properties[PROP_NORTH_NOTES] = legio_derived_string ("north-notes");
  properties[PROP_SOUTH_NOTES] = legio_derived_string ("south-notes");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "battle.roll", NULL, roll);
  gtk_widget_class_install_action (widget_class, "battle.reroll", "u", reroll);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "battle.roll",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_g, GDK_CONTROL_MASK, "win.new-game",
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
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, north);
  gtk_widget_class_bind_template_child (widget_class, LegioBattlePage, sections);
  gtk_widget_class_bind_template_callback (widget_class, roll_typed_seed);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_army_picked);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
}

static void
legio_battle_page_init (LegioBattlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
