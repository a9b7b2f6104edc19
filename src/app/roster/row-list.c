/* SPDX-License-Identifier: MIT */

#include "app/roster/row-list.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/roster/roster-row.h"
#include "app/widgets/actions.h"
#include "app/widgets/children.h"

struct _LegioRowList {
  LegioRosterPane parent_instance;

  GtkListView *view;
  GMenuModel *menu;

  GtkWidget *popover; /* built when it is first shown */
  guint selected;
};

G_DEFINE_FINAL_TYPE (LegioRowList, legio_row_list, LEGIO_TYPE_ROSTER_PANE)

enum { PROP_SELECTION = 1, PROP_EMPTY, N_PROPS };

static GParamSpec *properties[N_PROPS];

/* Returns NULL if the view has built no widget for it. */
static GtkWidget *
find_selected_row (LegioRowList *self)
{
  LEGIO_FOREACH_CHILD (child, self->view)
    {
      GtkWidget *row = gtk_widget_get_first_child (child);

      if (LEGIO_IS_ROSTER_ROW (row) &&
          legio_roster_row_get_index (LEGIO_ROSTER_ROW (row)) == self->selected)
        return row;
    }
  return NULL;
}

static void
on_setup (LegioRowList *self, GtkListItem *item)
{
  GtkWidget *row = legio_roster_row_new (legio_pane_model (self));

  g_object_bind_property (item, "item", row, "item", G_BINDING_DEFAULT);
  gtk_list_item_set_child (item, row);
}

static void
scroll_to_selection (LegioRowList *self)
{
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->view)) != NULL;
  GtkWidget *row;

  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", self->selected);
  row = find_selected_row (self);
  if (had_focus && row != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (row));
}

static void
legio_row_list_update (LegioRosterPane *pane)
{
  LegioRowList *self = LEGIO_ROW_LIST (pane);
  const guint before = self->selected;

  self->selected = legio_roster_model_get_selected (legio_pane_model (self));
  legio_notify_all (self, properties, N_PROPS);
  if (self->selected != before && self->selected != LEGIO_NO_ROW &&
      gtk_widget_get_mapped (GTK_WIDGET (self)))
    scroll_to_selection (self);
}

static void
show_menu (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioRowList *self = LEGIO_ROW_LIST (widget);
  GtkWidget *row = find_selected_row (self);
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
legio_row_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioRowList *self = LEGIO_ROW_LIST (object);

  switch (id)
    {
    case PROP_SELECTION:
      g_value_set_object (value, legio_roster_model_get_selection (legio_pane_model (self)));
      break;
    case PROP_EMPTY:
      g_value_set_boolean (value, self->selected == LEGIO_NO_ROW);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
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

  G_OBJECT_CLASS (klass)->get_property = legio_row_list_get_property;
  G_OBJECT_CLASS (klass)->dispose = legio_row_list_dispose;
  LEGIO_ROSTER_PANE_CLASS (klass)->update = legio_row_list_update;

  properties[PROP_SELECTION] =
      g_param_spec_object ("selection", NULL, NULL, GTK_TYPE_SELECTION_MODEL, LEGIO_READ_ONLY);
  properties[PROP_EMPTY] = legio_derived_boolean ("empty");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "rows.menu", NULL, show_menu);
  legio_widget_class_add_keys (widget_class, keys, G_N_ELEMENTS (keys));

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/row-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRowList, view);
  gtk_widget_class_bind_template_child (widget_class, LegioRowList, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
}

static void
legio_row_list_init (LegioRowList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
