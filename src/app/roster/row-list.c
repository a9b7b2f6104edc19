/* SPDX-License-Identifier: MIT */

#include "app/roster/row-list.h"

#include "app/base/resources.h"
#include "app/roster/roster-row.h"
#include "app/widgets/widgets.h"

struct _LegioRowList {
  AdwBin parent_instance;

  GtkWidget *empty;
  GtkWidget *scroller;
  GtkListView *view;
  GMenuModel *menu;

  LegioRosterModel *model;
  GHashTable *bound; /* the GtkListItem at each position that has one */
  GtkWidget *popover;
  guint selected;
};

G_DEFINE_FINAL_TYPE (LegioRowList, legio_row_list, ADW_TYPE_BIN)

static GtkWidget *
widget_at (LegioRowList *self, guint position)
{
  GtkListItem *item = g_hash_table_lookup (self->bound, GUINT_TO_POINTER (position));

  return item != NULL ? gtk_list_item_get_child (item) : NULL;
}

static void
show_item (LegioRowList *self, GtkListItem *item)
{
  const guint position = gtk_list_item_get_position (item);

  if (position < legio_roster_model_get_roster (self->model)->rows->len)
    legio_roster_row_show (
        LEGIO_ROSTER_ROW (gtk_list_item_get_child (item)), position,
        legio_verdict_find_problem (legio_roster_model_get_verdict (self->model), position));
}

static void
on_setup (LegioRowList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, legio_roster_row_new (self->model));
}

static void
on_bind (LegioRowList *self, GtkListItem *item)
{
  g_hash_table_insert (self->bound, GUINT_TO_POINTER (gtk_list_item_get_position (item)), item);
  show_item (self, item);
}

static gboolean
is_item (gpointer position, gpointer item, gpointer wanted)
{
  return item == wanted;
}

static void
on_unbind (LegioRowList *self, GtkListItem *item)
{
  g_hash_table_foreach_remove (self->bound, is_item, item);
}

static void
follow_selection (LegioRowList *self)
{
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->view)) != NULL;
  GtkWidget *row;

  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", self->selected);
  row = widget_at (self, self->selected);
  if (had_focus && row != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (row));
}

static void
update (LegioRowList *self)
{
  const guint selected = legio_roster_model_get_selected (self->model);
  const gboolean moved = selected != self->selected;
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->bound);
  while (g_hash_table_iter_next (&iter, NULL, &item))
    show_item (self, item);

  gtk_widget_set_visible (self->empty, selected == LEGIO_NO_ROW);
  gtk_widget_set_visible (self->scroller, selected != LEGIO_NO_ROW);

  self->selected = selected;
  if (moved && selected != LEGIO_NO_ROW && gtk_widget_get_mapped (GTK_WIDGET (self)))
    follow_selection (self);
}

void
legio_row_list_set_model (LegioRowList *self, LegioRosterModel *model)
{
  self->model = g_object_ref (model);
  gtk_list_view_set_model (self->view,
                           GTK_SELECTION_MODEL (legio_roster_model_get_selection (model)));
  legio_roster_model_watch (model, self, G_CALLBACK (update));
}

static void
show_menu (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioRowList *self = LEGIO_ROW_LIST (widget);
  GtkWidget *row = widget_at (self, self->selected);
  graphene_rect_t bounds;

  if (row == NULL || !gtk_widget_compute_bounds (gtk_widget_get_last_child (row), widget, &bounds))
    return;

  if (self->popover == NULL)
    {
      self->popover = gtk_popover_menu_new_from_model (self->menu);
      gtk_widget_set_parent (self->popover, widget);
    }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover),
                               &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                                (int) bounds.size.width,
                                                (int) bounds.size.height });
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static void
legio_row_list_dispose (GObject *object)
{
  g_clear_pointer (&LEGIO_ROW_LIST (object)->popover, gtk_widget_unparent);
  G_OBJECT_CLASS (legio_row_list_parent_class)->dispose (object);
}

static void
legio_row_list_finalize (GObject *object)
{
  LegioRowList *self = LEGIO_ROW_LIST (object);

  g_hash_table_unref (self->bound);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (legio_row_list_parent_class)->finalize (object);
}

static void
legio_row_list_class_init (LegioRowListClass *klass)
{
  /* clang-format off */
  static const LegioKey keys[] = {
    { GDK_KEY_plus, 0, "row.more" },
    { GDK_KEY_equal, 0, "row.more" },
    { GDK_KEY_KP_Add, 0, "row.more" },
    { GDK_KEY_minus, 0, "row.fewer" },
    { GDK_KEY_KP_Subtract, 0, "row.fewer" },
    { GDK_KEY_Delete, 0, "row.delete" },
    { GDK_KEY_Menu, 0, "rows.menu" },
    { GDK_KEY_F10, GDK_SHIFT_MASK, "rows.menu" },
  };
  /* clang-format on */
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_row_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = legio_row_list_finalize;

  gtk_widget_class_install_action (widget_class, "rows.menu", NULL, show_menu);
  legio_widget_class_add_keys (widget_class, keys, G_N_ELEMENTS (keys));

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/row-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRowList, empty);
  gtk_widget_class_bind_template_child (widget_class, LegioRowList, scroller);
  gtk_widget_class_bind_template_child (widget_class, LegioRowList, view);
  gtk_widget_class_bind_template_child (widget_class, LegioRowList, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
legio_row_list_init (LegioRowList *self)
{
  self->bound = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
