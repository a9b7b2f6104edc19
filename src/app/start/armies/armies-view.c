/* SPDX-License-Identifier: MIT */

/* A GtkListView keeps 200 rows built, and builds them anew when its model changes, which would make
 * each key of a search late. So it is given only the rows that are in view until the player scrolls
 * or enters the list, and then a few more in each frame. */

#include "app/start/armies/armies-view.h"

#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/start/armies/army-file-row.h"

#define FIRST_ROWS (LEGIO_ARMIES_VIEW_ROWS + 2)
#define ROWS_PER_FRAME 8
#define ROWS_THAT_GTK_BUILDS 200
#define ALL_ROWS G_MAXINT

struct _LegioArmiesView {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListView *view;
  GtkSliceListModel *built;

  guint growth; /* the tick callback that adds rows, or 0 */
};

G_DEFINE_FINAL_TYPE (LegioArmiesView, legio_armies_view, ADW_TYPE_BIN)

static guint menu_wanted_signal;

/* Half a row shows that there are more. */
int
legio_armies_view_estimate_height (guint n_rows)
{
  if (n_rows <= LEGIO_ARMIES_VIEW_ROWS)
    return (int) n_rows * LEGIO_ARMY_ROW_HEIGHT;
  return LEGIO_ARMIES_VIEW_ROWS * LEGIO_ARMY_ROW_HEIGHT + LEGIO_ARMY_ROW_HEIGHT / 2;
}

void
legio_army_file_open (const LegioArmyFile *file, gpointer widget)
{
  g_autofree char *uri = g_filename_to_uri (file->path, NULL, NULL);

  gtk_widget_activate_action (widget, "win.open-uri", "s", uri);
}

static guint
count_matches (LegioArmiesView *self)
{
  return g_list_model_get_n_items (gtk_slice_list_model_get_model (self->built));
}

static gboolean
add_rows (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LegioArmiesView *self = LEGIO_ARMIES_VIEW (widget);
  const guint size = gtk_slice_list_model_get_size (self->built) + ROWS_PER_FRAME;
  const gboolean is_last = size >= MIN (count_matches (self), ROWS_THAT_GTK_BUILDS);

  gtk_slice_list_model_set_size (self->built, is_last ? ALL_ROWS : size);
  if (is_last)
    self->growth = 0;
  return !is_last;
}

static void
start_adding_rows (LegioArmiesView *self)
{
  if (self->growth == 0 && gtk_slice_list_model_get_size (self->built) != ALL_ROWS)
    self->growth = gtk_widget_add_tick_callback (GTK_WIDGET (self), add_rows, NULL, NULL);
}

static void
on_scrolled (LegioArmiesView *self, GtkAdjustment *scroll)
{
  if (gtk_adjustment_get_value (scroll) > 0)
    start_adding_rows (self);
}

void
legio_armies_view_rewind (LegioArmiesView *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_slice_list_model_set_size (self->built, FIRST_ROWS);
  if (self->growth != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->growth);
  self->growth = 0;
}

static void
fit_height (LegioArmiesView *self)
{
  const guint n_matches = count_matches (self);
  const gboolean scrolls = n_matches > LEGIO_ARMIES_VIEW_ROWS;

  gtk_widget_set_visible (GTK_WIDGET (self), n_matches > 0);
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
  gtk_scrolled_window_set_min_content_height (self->scroller,
                                              legio_armies_view_estimate_height (n_matches));
}

/* A list view follows the row that was at its top, and would hide any new ones above that. */
static void
on_matches_changed (LegioArmiesView *self)
{
  fit_height (self);
  if (count_matches (self) > 0 &&
      gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller)) <= 0)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", 0);
}

static LegioArmyFileRow *
get_focused_row (LegioArmiesView *self)
{
  GtkWidget *holder = gtk_widget_get_focus_child (GTK_WIDGET (self->view));

  return holder != NULL ? LEGIO_ARMY_FILE_ROW (gtk_widget_get_first_child (holder)) : NULL;
}

LegioArmyItem *
legio_armies_view_get_focused (LegioArmiesView *self)
{
  LegioArmyFileRow *row = get_focused_row (self);

  return row != NULL ? legio_army_file_row_get_item (row) : NULL;
}

static void
ask_for_menu (LegioArmiesView *self, LegioArmyFileRow *row)
{
  gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (row)));
  g_signal_emit (self, menu_wanted_signal, 0, row);
}

static void
show_focused_menu (GtkWidget *self, const char *action, GVariant *parameter)
{
  if (get_focused_row (LEGIO_ARMIES_VIEW (self)) != NULL)
    ask_for_menu (LEGIO_ARMIES_VIEW (self), get_focused_row (LEGIO_ARMIES_VIEW (self)));
}

static void
toggle_focused (GtkWidget *self, const char *action, GVariant *parameter)
{
  LegioArmyItem *item = legio_armies_view_get_focused (LEGIO_ARMIES_VIEW (self));

  if (item != NULL)
    legio_army_item_set_selected (item, !legio_army_item_is_selected (item));
}

static void
on_setup (LegioArmiesView *self, GtkListItem *list_item)
{
  GtkWidget *row = g_object_new (LEGIO_TYPE_ARMY_FILE_ROW, NULL);

  g_object_bind_property (list_item, "item", row, "item", G_BINDING_DEFAULT);
  legio_connect (row, "menu-wanted", ask_for_menu, self);
  gtk_list_item_set_child (list_item, row);
}

static void
on_activated (LegioArmiesView *self, guint position)
{
  g_autoptr (LegioArmyItem) item = g_list_model_get_item (G_LIST_MODEL (self->built), position);

  legio_army_file_open (legio_army_item_get_file (item), self);
}

/* Tab leaves the list, and does not visit a thousand rows on the way. The arrow keys do that. */
static gboolean
legio_armies_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL &&
      (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return GTK_WIDGET_CLASS (legio_armies_view_parent_class)->focus (widget, direction);
}

static void
legio_armies_view_class_init (LegioArmiesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = legio_armies_view_focus;
  menu_wanted_signal = legio_signal_new_with (klass, "menu-wanted", LEGIO_TYPE_ARMY_FILE_ROW);

  gtk_widget_class_install_action (widget_class, "army.toggle", NULL, toggle_focused);
  gtk_widget_class_install_action (widget_class, "army.menu", NULL, show_focused_menu);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("start/armies/armies-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioArmiesView, scroller);
  gtk_widget_class_bind_template_child (widget_class, LegioArmiesView, view);
  gtk_widget_class_bind_template_child (widget_class, LegioArmiesView, built);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, start_adding_rows);
}

static void
legio_armies_view_init (LegioArmiesView *self)
{
  GtkEventController *pointer = gtk_event_controller_motion_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  legio_connect (pointer, "enter", start_adding_rows, self);
  gtk_widget_add_controller (gtk_scrolled_window_get_vscrollbar (self->scroller), pointer);
}

LegioArmiesView *
legio_armies_view_new (LegioArmiesModel *model)
{
  LegioArmiesView *self = g_object_new (LEGIO_TYPE_ARMIES_VIEW, NULL);
  GListModel *matches = legio_armies_model_get_matches (model);

  legio_armies_view_rewind (self);
  gtk_slice_list_model_set_model (self->built, matches);
  legio_connect (matches, "items-changed", on_matches_changed, self);
  fit_height (self);
  return self;
}
