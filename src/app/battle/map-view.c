/* SPDX-License-Identifier: MIT */

#include "app/battle/map-view.h"

#include "app/battle/battle-edits.h"
#include "app/battle/map-canvas.h"
#include "app/battle/map-tools.h"
#include "app/widgets/actions.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/zoom-buttons.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/piece-edit.h"
#include "print/sheet/distances.h"

#include <glib/gi18n.h>

#define EXTENDING (GDK_SHIFT_MASK | GDK_CONTROL_MASK)

struct _LegioMapView {
  LegioBattlePane parent_instance;

  LegioMapTools *tools;
  LegioMapCanvas *canvas;
  GtkLabel *place;
  GtkLabel *effects;

  LegioHand *hand;
  graphene_point_t pointer;
  LegioCell hover;
  gboolean shift_box; /* Shift and the arrows began the box, so any other key ends it */
};

G_DEFINE_FINAL_TYPE (LegioMapView, legio_map_view, LEGIO_TYPE_BATTLE_PANE)

/* To the nearest half inch or half centimetre, as a tape is read. */
static char *
describe_offset (const LegioTableSize *size, LegioPoints offset)
{
  const LegioPoints half = LEGIO_POINT / 2;

  return legio_length_describe (size->unit,
                                (offset * size->cell / LEGIO_CELL_WIDTH + half / 2) / half * half);
}

/* A first line that names the cell, and then its effects. */
static char *
describe (const LegioHand *hand, LegioCell cell)
{
  const LegioTableSize *size = &hand->battle->size;
  const LegioFixedVector centre = legio_grid_centre (&hand->battle->grid, cell);
  const guint n_selected = hand->selected->len;
  g_autofree char *own = legio_battle_describe_cell (hand->battle, cell);
  const gsize first_line = strcspn (own, "\n");
  g_autofree char *effects = size->gridless && legio_rules_count_cells (hand->battle->rules)
                                 ? legio_measure_words (size, own + first_line)
                                 : g_strdup (own + first_line);
  GString *text = g_string_new_len (own, (gssize) first_line);

  if (n_selected > 1)
    legio_text_add_line (text, ngettext ("%u counter selected", "%u counters selected", n_selected),
                         n_selected);
  if (size->gridless)
    {
      g_autofree char *east = describe_offset (size, centre.x);
      g_autofree char *south = describe_offset (size, centre.y);

      /* Translators: two lengths, such as "12 in". */
      legio_text_add_line (text, _ ("%s from the west edge, %s from the north"), east, south);
    }
  g_string_append (text, effects);
  return g_string_free (text, FALSE);
}

static void
enable_actions (LegioMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean selects = self->hand->tool.kind == LEGIO_TOOL_SELECT;
  LegioCounterId id;
  guint index;
  /* What is selected comes before what is under the cursor. */
  const gboolean points = self->hand->has_pointed && self->hand->selected->len == 0;
  const gboolean on_piece = points && legio_hand_find_piece (self->hand, &index);
  const gboolean has_counters = selects && (self->hand->selected->len > 0 ||
                                            (points && legio_hand_find_counter (self->hand, &id)));

  gtk_widget_action_set_enabled (widget, "map.turn", has_counters || (selects && on_piece));
  gtk_widget_action_set_enabled (widget, "map.turn-left", has_counters);
  gtk_widget_action_set_enabled (widget, "map.wheel", has_counters);
  legio_map_tools_offer_wheel (self->tools, has_counters);
  gtk_widget_action_set_enabled (widget, "map.remove", on_piece);
}

static const char *
describe_tool (LegioToolKind kind)
{
  if (kind == LEGIO_TOOL_SELECT)
    return "";
  return kind == LEGIO_TOOL_ZONE ? _ ("Drag a box to add its cells") : _ ("Drag across the cells");
}

static void
refresh (LegioMapView *self)
{
  const gboolean hovers = legio_grid_contains (&self->hand->battle->grid, self->hover);
  g_autofree char *text = describe (self->hand, hovers ? self->hover : self->hand->cursor);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) effects = g_string_new (describe_tool (self->hand->tool.kind));

  for (char **line = lines + 1; *line != NULL; line++)
    legio_text_add (effects, g_str_has_suffix (effects->str, ".") ? " " : " · ", "%s", *line);
  legio_map_canvas_show (self->canvas, self->hand, self->hover);
  gtk_label_set_text (self->place, lines[0]);
  gtk_label_set_text (self->effects, effects->str);
  legio_widget_set_label (self->canvas, "%s", text);
  enable_actions (self);
}

static void
update (LegioBattlePane *pane, const LegioBattle *battle)
{
  LegioMapView *self = LEGIO_MAP_VIEW (pane);

  legio_zooming_map_set_battle (self->canvas, battle);
  legio_hand_reset (self->hand, battle, legio_map_tools_get (self->tools, battle));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas),
                                   self->hand->tool.kind != LEGIO_TOOL_SELECT ? "crosshair" : NULL);
  self->hover = LEGIO_NOWHERE;
  self->shift_box = FALSE;
  refresh (self);
}

static void
move_cursor (LegioMapView *self, LegioCell cell)
{
  legio_hand_move (self->hand, cell);
  self->hover = LEGIO_NOWHERE;
  refresh (self);
}

static void
release (LegioMapView *self)
{
  const gboolean edits_terrain =
      self->hand->grip == LEGIO_GRIP_STROKE || self->hand->grip == LEGIO_GRIP_PIECE;
  GError *error = NULL;
  LegioBattle *edited = legio_hand_release (self->hand, &error);

  self->shift_box = FALSE;
  if (edited == NULL && error == NULL)
    refresh (self);
  else if (edits_terrain)
    legio_battle_commit_terrain (self, edited, &error);
  else
    legio_battle_commit (self, edited, &error);
}

static void
on_drag_begin (LegioMapView *self, double x, double y, GtkEventController *gesture)
{
  LegioCell cell;
  const gboolean on_table = legio_zooming_map_find_cell (self->canvas, x, y, &cell);

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (self->shift_box)
    release (self);
  if (self->hand->grip != LEGIO_GRIP_NONE || !on_table)
    legio_hand_cancel (self->hand);
  legio_hand_move (self->hand, cell);
  if (on_table)
    legio_hand_press (self->hand,
                      (gtk_event_controller_get_current_event_state (gesture) & EXTENDING) != 0);
  move_cursor (self, cell);
}

static void
on_drag_update (LegioMapView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  LegioCell cell;
  double x;
  double y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  legio_zooming_map_find_cell (self->canvas, x + dx, y + dy, &cell);
  if (self->hand->grip != LEGIO_GRIP_NONE && !legio_cell_equal (cell, self->hand->cursor))
    move_cursor (self, cell);
}

/* A drag is cut short when its page is hidden or closed, and then changes nothing. */
static void
on_drag_cancel (LegioMapView *self)
{
  if (self->hand->grip != LEGIO_GRIP_NONE)
    legio_hand_cancel (self->hand);
}

static void
on_drag_end (LegioMapView *self)
{
  if (!legio_battle_pane_is_updating (self))
    release (self);
}

static void
follow_pointer (LegioMapView *self)
{
  LegioCell cell;

  if (!legio_zooming_map_find_cell (self->canvas, self->pointer.x, self->pointer.y, &cell) ||
      self->hand->grip != LEGIO_GRIP_NONE)
    cell = LEGIO_NOWHERE;
  if (!legio_cell_equal (cell, self->hover))
    {
      self->hover = cell;
      refresh (self);
    }
}

/* GTK repeats the last motion after each layout, which must not take over from the keyboard. */
static void
on_motion (LegioMapView *self, double x, double y)
{
  const graphene_point_t pointer = { (float) x, (float) y };

  if (graphene_point_near (&pointer, &self->pointer, 0.5F))
    return;
  self->pointer = pointer;
  follow_pointer (self);
}

static gboolean
on_scroll (LegioMapView *self, double dx, double dy, GtkEventController *controller)
{
  legio_zooming_map_scroll (self->canvas, dx, dy,
                            gtk_event_controller_get_current_event_state (controller),
                            self->pointer);
  follow_pointer (self);
  return GDK_EVENT_STOP;
}

static void
on_leave (LegioMapView *self)
{
  self->hover = LEGIO_NOWHERE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static void
step (LegioMapView *self, int across, int down, gboolean shifted)
{
  LegioHand *hand = self->hand;

  if (shifted && hand->grip == LEGIO_GRIP_NONE && hand->tool.kind == LEGIO_TOOL_SELECT)
    {
      legio_hand_begin_box (hand, TRUE);
      self->shift_box = TRUE;
    }
  else if (!shifted && self->shift_box)
    release (self);
  move_cursor (self, (LegioCell){ hand->cursor.column + across, hand->cursor.row + down });
  legio_zooming_map_reveal (self->canvas, hand->cursor);
}

static void
press_or_release (LegioMapView *self, gboolean extend)
{
  if (self->shift_box)
    release (self);
  if (self->hand->grip != LEGIO_GRIP_NONE)
    release (self);
  else
    legio_hand_press (self->hand, extend);
}

static gboolean
on_key (LegioMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (across != 0 || down != 0)
    {
      step (self, across, down, (modifiers & GDK_SHIFT_MASK) != 0);
      return GDK_EVENT_STOP;
    }

  if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    press_or_release (self, (modifiers & EXTENDING) != 0);
  else if (key != GDK_KEY_Escape || !legio_hand_cancel (self->hand))
    return GDK_EVENT_PROPAGATE;
  self->shift_box = FALSE;
  refresh (self);
  return GDK_EVENT_STOP;
}

/* The cursor stays on the piece, so that it can be turned again. */
static void
commit_piece (LegioMapView *self, LegioBattle *edited, guint index, GError **error)
{
  const LegioPiece *piece;

  if (!legio_battle_commit_terrain (self, edited, error))
    return;
  piece = self->hand->battle->pieces->pdata[index];
  legio_hand_cancel (self->hand);
  move_cursor (self, legio_battle_piece_at (self->hand->battle, self->hand->cursor) == piece
                         ? self->hand->cursor
                         : piece->cells[(piece->n_cells - 1) / 2]);
  legio_zooming_map_reveal (self->canvas, self->hand->cursor);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
add_piece (GtkWidget *widget, const char *action, GVariant *id)
{
  LegioMapView *self = LEGIO_MAP_VIEW (widget);
  const LegioBattle *battle = self->hand->battle;
  GError *error = NULL;
  const LegioTerrainKind *kind =
      legio_terrain_require_kind (battle->terrain, g_variant_get_string (id, NULL), &error);

  commit_piece (
      self, kind != NULL ? legio_battle_add_piece (battle, kind, self->hand->cursor, &error) : NULL,
      battle->pieces->len, &error);
}

static void
turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioMapView *self = LEGIO_MAP_VIEW (widget);
  LegioHand *hand = self->hand;
  const int facings = g_str_equal (action, "map.turn-left") ? -1 : 1;
  GError *error = NULL;
  guint index;

  if (legio_hand_ensure_selection (hand))
    legio_battle_commit (
        self, legio_battle_turn_counters (hand->battle, hand->selected, facings, &error), &error);
  else if (legio_hand_find_piece (hand, &index))
    commit_piece (self, legio_battle_turn_piece (hand->battle, index, &error), index, &error);
}

static void
wheel (GtkWidget *self, const char *action, GVariant *steps)
{
  LegioHand *hand = LEGIO_MAP_VIEW (self)->hand;
  GError *error = NULL;

  legio_hand_ensure_selection (hand);
  legio_battle_commit (self,
                       legio_battle_wheel_counters (hand->battle, hand->selected,
                                                    g_variant_get_int32 (steps), &error),
                       &error);
}

static void
remove_piece (GtkWidget *self, const char *action, GVariant *parameter)
{
  const LegioHand *hand = LEGIO_MAP_VIEW (self)->hand;
  GError *error = NULL;
  guint index;

  if (legio_hand_find_piece (hand, &index))
    legio_battle_commit (self, legio_battle_remove_piece (hand->battle, index, &error), &error);
}

static void
select_army (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioMapView *self = LEGIO_MAP_VIEW (widget);

  g_object_set (self->tools, "tool", "select", NULL);
  legio_hand_select_army (self->hand);
  refresh (self);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  LegioMapView *self = LEGIO_MAP_VIEW (widget);
  const graphene_point_t cursor = legio_zooming_map_locate (self->canvas, self->hand->cursor);
  const int width = gtk_widget_get_width (GTK_WIDGET (self->canvas));
  const int height = gtk_widget_get_height (GTK_WIDGET (self->canvas));
  const graphene_point_t middle = { (float) width / 2, (float) height / 2 };

  legio_zooming_map_zoom (
      self->canvas, g_variant_get_int32 (steps),
      gtk_widget_contains (GTK_WIDGET (self->canvas), cursor.x, cursor.y) ? cursor : middle);
}

static void
choose_tool (GtkWidget *widget, const char *action, GVariant *id)
{
  g_object_set (LEGIO_MAP_VIEW (widget)->tools, "tool", g_variant_get_string (id, NULL), NULL);
  gtk_widget_grab_focus (widget);
}

static void
show_add_menu (GtkWidget *widget, const char *action, GVariant *parameter)
{
  legio_map_tools_show_pieces (LEGIO_MAP_VIEW (widget)->tools);
}

static gboolean
legio_map_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LEGIO_MAP_VIEW (widget)->canvas));
}

static void
legio_map_view_finalize (GObject *object)
{
  legio_hand_free (LEGIO_MAP_VIEW (object)->hand);
  G_OBJECT_CLASS (legio_map_view_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const LegioKey keys[] = {
    { GDK_KEY_a, 0, "map.show-add-menu" },
    { GDK_KEY_Insert, 0, "map.show-add-menu" },
    { GDK_KEY_t, 0, "map.turn" },
    { GDK_KEY_e, 0, "map.turn" },
    { GDK_KEY_q, 0, "map.turn-left" },
    { GDK_KEY_Delete, 0, "map.remove" },
    { GDK_KEY_a, GDK_CONTROL_MASK, "map.select-army" },
  };

  gtk_widget_class_install_action (widget_class, "map.tool", "s", choose_tool);
  gtk_widget_class_install_action (widget_class, "map.add", "s", add_piece);
  gtk_widget_class_install_action (widget_class, "map.show-add-menu", NULL, show_add_menu);
  gtk_widget_class_install_action (widget_class, "map.turn", NULL, turn);
  gtk_widget_class_install_action (widget_class, "map.turn-left", NULL, turn);
  gtk_widget_class_install_action (widget_class, "map.wheel", "i", wheel);
  gtk_widget_class_install_action (widget_class, "map.remove", NULL, remove_piece);
  gtk_widget_class_install_action (widget_class, "map.select-army", NULL, select_army);
  gtk_widget_class_install_action (widget_class, "map.zoom", "i", zoom);

  legio_widget_class_add_zoom_keys (widget_class, "map.zoom");
  legio_widget_class_add_keys (widget_class, keys, G_N_ELEMENTS (keys));
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_SHIFT_MASK, "map.wheel", "i",
                                       -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_SHIFT_MASK, "map.wheel", "i",
                                       1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1, 0, "map.tool", "s", "select");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_2, 0, "map.tool", "s", "draw");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_3, 0, "map.tool", "s", "erase");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_4, 0, "map.tool", "s", "zone");
}

static void
legio_map_view_class_init (LegioMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_map_view_finalize;
  widget_class->grab_focus = legio_map_view_grab_focus;
  LEGIO_BATTLE_PANE_CLASS (klass)->update = update;
  install_actions (widget_class);

  g_type_ensure (LEGIO_TYPE_MAP_CANVAS);
  g_type_ensure (LEGIO_TYPE_MAP_TOOLS);
  g_type_ensure (LEGIO_TYPE_ZOOM_BUTTONS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/map-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioMapView, tools);
  gtk_widget_class_bind_template_child (widget_class, LegioMapView, canvas);
  gtk_widget_class_bind_template_child (widget_class, LegioMapView, place);
  gtk_widget_class_bind_template_child (widget_class, LegioMapView, effects);
  gtk_widget_class_bind_template_callback (widget_class, legio_battle_pane_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
legio_map_view_init (LegioMapView *self)
{
  self->hand = legio_hand_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
