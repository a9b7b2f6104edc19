/* SPDX-License-Identifier: MIT */

#include "app/widgets/manual-window.h"

#include "app/base/resources.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/side-panes.h"

#define MANUAL "/org/legio/Legio/manual/"

/* From data/help/build-manual. */
GResource *legio_manual_get_resource (void);

struct _LegioManualWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  LegioSidePanes *panes;
  GtkListBox *contents; /* each row's name is its chapter's file */
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;

  GtkWidget *target; /* weak: the heading to scroll to, once it is laid out */
};

G_DEFINE_FINAL_TYPE (LegioManualWindow, legio_manual_window, ADW_TYPE_WINDOW)

static LegioManualWindow *the_window; /* NULL while it is closed */

static GtkWidget *
find_named_child (gpointer parent, const char *name)
{
  LEGIO_FOREACH_CHILD (child, parent)
    if (g_str_equal (gtk_widget_get_name (child), name))
      return child;
  return NULL;
}

static gboolean
scroll_to_target (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LegioManualWindow *self = LEGIO_MANUAL_WINDOW (widget);
  graphene_rect_t bounds;

  if (self->target == NULL)
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (self->target) == 0 ||
      !gtk_widget_compute_bounds (self->target, GTK_WIDGET (self->clamp), &bounds))
    return G_SOURCE_CONTINUE;

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), bounds.origin.y);
  g_clear_weak_pointer (&self->target);
  return G_SOURCE_REMOVE;
}

/* A place with no file is in the chapter being shown. */
static gboolean
go_to (LegioManualWindow *self, const char *place)
{
  g_autofree char *file = g_strndup (place, strcspn (place, "#"));
  const char *anchor = strchr (place, '#');
  GtkWidget *row = *file != '\0' ? find_named_child (self->contents, file)
                                 : GTK_WIDGET (gtk_list_box_get_selected_row (self->contents));

  if (row == NULL)
    return FALSE;

  gtk_list_box_select_row (self->contents, GTK_LIST_BOX_ROW (row));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  g_set_weak_pointer (
      &self->target,
      anchor != NULL ? find_named_child (adw_clamp_get_child (self->clamp), anchor + 1) : NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_target, NULL, NULL);
  return anchor == NULL || self->target != NULL;
}

/* GTK opens a link that leads out of the manual. */
static gboolean
follow_link (LegioManualWindow *self, const char *link, GtkLabel *label)
{
  /* The label goes with its chapter, while it is still handling the click. */
  g_idle_add_once (g_object_unref, g_object_ref (label));
  if (g_uri_peek_scheme (link) != NULL)
    return FALSE;
  go_to (self, link);
  return TRUE;
}

static void
show_chapter (LegioManualWindow *self, GtkListBoxRow *row)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autofree char *resource = NULL;

  if (row == NULL)
    return;

  resource = g_strconcat (MANUAL, gtk_widget_get_name (GTK_WIDGET (row)), NULL);
  gtk_builder_cscope_add_callback_symbol (GTK_BUILDER_CSCOPE (gtk_builder_get_scope (builder)),
                                          "follow_link", G_CALLBACK (follow_link));
  gtk_builder_set_current_object (builder, G_OBJECT (self));
  gtk_builder_add_from_resource (builder, resource, NULL);
  adw_clamp_set_child (self->clamp, GTK_WIDGET (gtk_builder_get_object (builder, "chapter")));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  adw_window_title_set_subtitle (self->heading,
                                 gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))));
}

static void
on_chapter_activated (LegioManualWindow *self)
{
  legio_side_panes_reveal (self->panes, GTK_PACK_START, FALSE);
}

/* A chapter that has no group stays in the one before it. */
static void
head_group (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *group = g_object_get_data (G_OBJECT (row), "group");
  GtkWidget *heading;

  if (*group == '\0' || gtk_list_box_row_get_header (row) != NULL ||
      (before != NULL && g_str_equal (group, g_object_get_data (G_OBJECT (before), "group"))))
    return;

  heading =
      g_object_new (GTK_TYPE_LABEL, "label", group, "xalign", 0.0, "wrap", TRUE, "margin-start", 14,
                    "margin-top", before != NULL ? 18 : 6, "margin-bottom", 6, NULL);
  gtk_widget_add_css_class (heading, "heading");
  gtk_list_box_row_set_header (row, heading);
}

static void
list_chapters (LegioManualWindow *self)
{
  g_autoptr (GBytes) contents =
      g_resource_lookup_data (legio_manual_get_resource (), MANUAL "contents", 0, NULL);
  g_auto (GStrv) fields = g_strsplit_set (g_bytes_get_data (contents, NULL), "\t\n", -1);

  for (char **field = fields; field[0] != NULL && field[1] != NULL; field += 3)
    {
      GtkWidget *title =
          g_object_new (GTK_TYPE_LABEL, "label", field[1], "xalign", 0.0, "wrap", TRUE, NULL);
      GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", field[0], "child", title, NULL);

      legio_widget_set_label (row, "%s", field[1]);
      g_object_set_data_full (G_OBJECT (row), "group", g_strdup (field[2]), g_free);
      gtk_list_box_append (self->contents, row);
    }
  gtk_list_box_set_header_func (self->contents, head_group, NULL, NULL);
}

gboolean
legio_manual_show (const char *place)
{
  gboolean found;

  if (the_window == NULL)
    the_window = g_object_new (LEGIO_TYPE_MANUAL_WINDOW, NULL);
  found = go_to (the_window, place);
  gtk_widget_grab_focus (GTK_WIDGET (the_window->scroller));
  gtk_window_present (GTK_WINDOW (the_window));
  return found;
}

static gboolean
on_shortcut (GtkWidget *dialog, GVariant *arguments, gpointer place)
{
  return legio_manual_show (place);
}

void
legio_manual_add_shortcut (gpointer dialog, const char *place)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F1, 0),
                        gtk_callback_action_new (on_shortcut, (gpointer) place, NULL)));
  gtk_widget_add_controller (dialog, controller);
}

static void
legio_manual_window_unrealize (GtkWidget *widget)
{
  the_window = NULL;
  g_clear_weak_pointer (&LEGIO_MANUAL_WINDOW (widget)->target);
  GTK_WIDGET_CLASS (legio_manual_window_parent_class)->unrealize (widget);
}

static void
legio_manual_window_class_init (LegioManualWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = legio_manual_window_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  g_type_ensure (LEGIO_TYPE_SIDE_PANES);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("widgets/manual-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioManualWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, LegioManualWindow, panes);
  gtk_widget_class_bind_template_child (widget_class, LegioManualWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, LegioManualWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, LegioManualWindow, clamp);
  gtk_widget_class_bind_template_callback (widget_class, show_chapter);
  gtk_widget_class_bind_template_callback (widget_class, on_chapter_activated);
}

static void
legio_manual_window_init (LegioManualWindow *self)
{
  /* In a group of its own, it can be read beside a modal dialog. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  list_chapters (self);
}
