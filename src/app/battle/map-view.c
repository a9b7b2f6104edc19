/* SPDX-License-Identifier: MIT */

#include "app/battle/map-view.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/battle/battle-edits.h"
#include "app/battle/map-canvas.h"
#include "app/widgets/actions.h"
#include "app/widgets/descriptions.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/piece-edit.h"

#define NOWHERE ((LegioCell){ -1, -1 })

struct _LegioMapView {
  GtkBox parent_instance;

  LegioMapCanvas *canvas;
  GtkMenuButton *add;

  LegioOpenDocument *open_document;
  GStrv description; /* of the cell under the pointer or cursor: its name, then its effects */
  LegioCell cursor;
  LegioCell hover;
  LegioCell taken_from; /* NOWHERE unless something is being carried */
};

G_DEFINE_FINAL_TYPE (LegioMapView, legio_map_view, GTK_TYPE_BOX)

enum { PROP_OPEN_DOCUMENT = 1, PROP_PLACE, PROP_EFFECTS, N_PROPS };

static GParamSpec *properties[N_PROPS];

static const LegioBattle *
battle_of (LegioMapView *self)
{
  return legio_open_document_get_battle (self->open_document);
}

static gboolean
is_carrying (LegioMapView *self)
{
  return !legio_cell_equal (self->taken_from, NOWHERE);
}

static gboolean
find_piece (LegioMapView *self, LegioCell cell, guint *index)
{
  return g_ptr_array_find (battle_of (self)->pieces, legio_battle_piece_at (battle_of (self), cell),
                           index);
}

/* Where a counter stands on a terrain piece, the counter is what is picked up. */
static LegioMapOverlay
make_overlay (LegioMapView *self)
{
  const LegioBattle *battle = battle_of (self);
  const LegioCell held = is_carrying (self) ? self->taken_from : self->cursor;
  const LegioPiece *piece = legio_battle_piece_at (battle, held);
  LegioMapOverlay overlay = { self->cursor, self->hover, .carried = is_carrying (self) };

  if (overlay.carried && legio_battle_find_counter (battle, held, &overlay.side, &overlay.unit))
    {
      overlay.has_counter = TRUE;
      overlay.refused =
          !legio_battle_check_counter (battle, overlay.side, overlay.unit, self->cursor, NULL);
    }
  else if (piece != NULL)
    {
      overlay.piece = legio_piece_slid (&battle->grid, piece, held, self->cursor);
      overlay.refused = !legio_battle_has_room (battle, &overlay.piece, piece);
    }
  return overlay;
}

static void
refresh (LegioMapView *self)
{
  const LegioMapOverlay overlay = make_overlay (self);
  const gboolean on_piece = legio_battle_piece_at (battle_of (self), self->cursor) != NULL;
  g_autofree char *text = legio_battle_describe_cell (
      battle_of (self), legio_cell_equal (self->hover, NOWHERE) ? self->cursor : self->hover);

  legio_map_canvas_show (self->canvas, battle_of (self), &overlay);
  g_strfreev (self->description);
  self->description = g_strsplit (text, "\n", -1);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLACE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EFFECTS]);
  legio_widget_set_label (self->canvas, "%s", text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.turn", on_piece);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "map.remove", on_piece);
}

static void
move_cursor (LegioMapView *self, LegioCell cell)
{
  const LegioGrid *grid = &battle_of (self)->grid;

  self->cursor =
      (LegioCell){ CLAMP (cell.column, 0, grid->columns - 1), CLAMP (cell.row, 0, grid->rows - 1) };
  self->hover = NOWHERE;
  refresh (self);
}

static void
cancel_carrying (LegioMapView *self)
{
  self->taken_from = NOWHERE;
  move_cursor (self, self->cursor);
}

static void
pick_up (LegioMapView *self)
{
  LegioSide side;
  guint index;

  if (legio_battle_find_counter (battle_of (self), self->cursor, &side, &index) ||
      find_piece (self, self->cursor, &index))
    self->taken_from = self->cursor;
  refresh (self);
}

static void
put_down (LegioMapView *self)
{
  const LegioCell from = self->taken_from;
  GError *error = NULL;
  LegioSide side;
  guint index;

  cancel_carrying (self);
  if (legio_cell_equal (from, NOWHERE) || legio_cell_equal (from, self->cursor))
    return;

  if (legio_battle_find_counter (battle_of (self), from, &side, &index))
    legio_battle_commit (
        self, self->open_document,
        legio_battle_move_counter (battle_of (self), side, index, self->cursor, &error), &error);
  else if (find_piece (self, from, &index))
    legio_battle_commit (
        self, self->open_document,
        legio_battle_move_piece (battle_of (self), index, from, self->cursor, &error), &error);
}

static void
on_drag_begin (LegioMapView *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  self->taken_from = NOWHERE;
  if (legio_map_canvas_find_cell (self->canvas, x, y, &self->cursor))
    pick_up (self);
  move_cursor (self, self->cursor);
}

static void
on_motion (LegioMapView *self, double x, double y)
{
  LegioCell cell;

  if (!legio_map_canvas_find_cell (self->canvas, x, y, &cell) || is_carrying (self))
    cell = NOWHERE;
  if (!legio_cell_equal (cell, self->hover))
    {
      self->hover = cell;
      refresh (self);
    }
}

static void
on_leave (LegioMapView *self)
{
  self->hover = NOWHERE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static void
on_drag_update (LegioMapView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  LegioCell cell;
  double x;
  double y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  legio_map_canvas_find_cell (self->canvas, x + dx, y + dy, &cell);
  if (is_carrying (self) && !legio_cell_equal (cell, self->cursor))
    move_cursor (self, cell);
}

static gboolean
on_key (LegioMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (across != 0 || down != 0)
    move_cursor (self, (LegioCell){ self->cursor.column + across, self->cursor.row + down });
  else if (key == GDK_KEY_space || key == GDK_KEY_Return)
    (is_carrying (self) ? put_down : pick_up) (self);
  else if (key == GDK_KEY_Escape && is_carrying (self))
    cancel_carrying (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The cursor stays on the piece, so that it can be turned again. */
static void
commit_piece (LegioMapView *self, LegioBattle *edited, guint index, GError **error)
{
  const LegioPiece *piece;

  if (!legio_battle_commit (self, self->open_document, edited, error))
    return;
  piece = battle_of (self)->pieces->pdata[index];
  if (legio_battle_piece_at (battle_of (self), self->cursor) != piece)
    move_cursor (self, piece->cells[(piece->n_cells - 1) / 2]);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
add_piece (GtkWidget *widget, const char *action, GVariant *id)
{
  LegioMapView *self = LEGIO_MAP_VIEW (widget);
  const LegioBattle *battle = battle_of (self);
  GError *error = NULL;
  const LegioTerrainKind *kind =
      legio_terrain_require_kind (battle->terrain, g_variant_get_string (id, NULL), &error);

  commit_piece (self,
                kind != NULL ? legio_battle_add_piece (battle, kind, self->cursor, &error) : NULL,
                battle->pieces->len, &error);
}

static void
turn_piece (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioMapView *self = LEGIO_MAP_VIEW (widget);
  GError *error = NULL;
  guint index;

  if (find_piece (self, self->cursor, &index))
    commit_piece (self, legio_battle_turn_piece (battle_of (self), index, &error), index, &error);
}

static void
remove_piece (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioMapView *self = LEGIO_MAP_VIEW (widget);
  GError *error = NULL;
  guint index;

  if (find_piece (self, self->cursor, &index))
    legio_battle_commit (self, self->open_document,
                         legio_battle_remove_piece (battle_of (self), index, &error), &error);
}

static void
show_add_menu (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_menu_button_popup (LEGIO_MAP_VIEW (widget)->add);
}

static void
create_add_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  LEGIO_FOREACH (const LegioTerrainKind, kind, battle_of (self)->terrain->kinds)
    if (kind->layout != LEGIO_TERRAIN_BRIDGE)
      legio_menu_append (menu, kind->name, "map.add", kind->id);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
legio_map_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  char **lines = LEGIO_MAP_VIEW (object)->description;

  if (lines != NULL)
    g_value_take_string (value,
                         id == PROP_PLACE ? g_strdup (lines[0]) : g_strjoinv (" · ", lines + 1));
}

static void
legio_map_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioMapView *self = LEGIO_MAP_VIEW (object);

  g_return_if_fail (self->open_document == NULL);
  self->open_document = g_value_dup_object (value);
  self->cursor = (LegioCell){ battle_of (self)->grid.columns / 2, battle_of (self)->grid.rows / 2 };
  legio_connect (self->open_document, "changed", cancel_carrying, self);
  cancel_carrying (self);
}

static void
legio_map_view_finalize (GObject *object)
{
  LegioMapView *self = LEGIO_MAP_VIEW (object);

  g_clear_object (&self->open_document);
  g_strfreev (self->description);
  G_OBJECT_CLASS (legio_map_view_parent_class)->finalize (object);
}

static void
legio_map_view_class_init (LegioMapViewClass *klass)
{
  static const LegioKey keys[] = {
    { GDK_KEY_a, 0, "map.show-add-menu" },
    { GDK_KEY_Insert, 0, "map.show-add-menu" },
    { GDK_KEY_t, 0, "map.turn" },
    { GDK_KEY_Delete, 0, "map.remove" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "map.add", "s", add_piece);
  gtk_widget_class_install_action (widget_class, "map.show-add-menu", NULL, show_add_menu);
  gtk_widget_class_install_action (widget_class, "map.turn", NULL, turn_piece);
  gtk_widget_class_install_action (widget_class, "map.remove", NULL, remove_piece);
  legio_widget_class_add_keys (widget_class, keys, G_N_ELEMENTS (keys));

  G_OBJECT_CLASS (klass)->get_property = legio_map_view_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_map_view_set_property;
  G_OBJECT_CLASS (klass)->finalize = legio_map_view_finalize;
  properties[PROP_OPEN_DOCUMENT] =
      g_param_spec_object ("open-document", NULL, NULL, LEGIO_TYPE_OPEN_DOCUMENT,
                           G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PLACE] = legio_derived_string ("place");
  properties[PROP_EFFECTS] = legio_derived_string ("effects");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_MAP_CANVAS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/map-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioMapView, canvas);
  gtk_widget_class_bind_template_child (widget_class, LegioMapView, add);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, put_down);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
legio_map_view_init (LegioMapView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add, create_add_menu, self, NULL);
}
