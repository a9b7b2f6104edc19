/* SPDX-License-Identifier: MIT */

#include "app/window/window.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/documents/carried-bar.h"
#include "app/documents/disk-bar.h"
#include "app/documents/output/exporting.h"
#include "app/documents/recent.h"
#include "app/documents/saving.h"
#include "app/start/start-page.h"
#include "app/widgets/pasted-text.h"
#include "app/widgets/toast.h"
#include "app/window/editors.h"
#include "app/window/tab-titles.h"

#include <glib/gi18n.h>

struct _LegioWindow {
  AdwApplicationWindow parent_instance;

  AdwSplitButton *open_button;
  GMenu *recent_menu;
  GtkMenuButton *new_button;
  GMenuModel *new_menu;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  GtkMenuButton *export_button;
  LegioWorkBar *work_bar;
  AdwBin *disk_bar;
  AdwBin *carried_bar;
  AdwToastOverlay *toasts;
  AdwSqueezer *titles;
  AdwTabBar *tab_bar;
  AdwTabView *tabs;

  LegioWorkspace *workspace;
  GBindingGroup *page_bindings; /* from the page being shown to the title and the actions */
  GSignalGroup *page_signals;
  AdwToast *toast;      /* weak */
  AdwToast *undo_toast; /* weak */
  gboolean closing;     /* the player asked to close it, and is being asked about unsaved tabs */
};

G_DEFINE_FINAL_TYPE (LegioWindow, legio_window, ADW_TYPE_APPLICATION_WINDOW)

enum { PROP_WORKSPACE = 1, PROP_PAGE, N_PROPS };

static GParamSpec *properties[N_PROPS];

LegioWorkspace *
legio_window_get_workspace (LegioWindow *self)
{
  return self->workspace;
}

LegioWorkBar *
legio_window_get_work_bar (LegioWindow *self)
{
  return self->work_bar;
}

static LegioWindow *
window_of (LegioPage *page)
{
  return LEGIO_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
}

static LegioPage *
page_of (AdwTabPage *tab)
{
  return tab != NULL ? LEGIO_PAGE (adw_tab_page_get_child (tab)) : NULL;
}

static AdwTabPage *
tab_of (LegioPage *page)
{
  return adw_tab_view_get_page (window_of (page)->tabs, GTK_WIDGET (page));
}

LegioPage *
legio_window_get_page (LegioWindow *self)
{
  return self->tabs != NULL ? page_of (adw_tab_view_get_selected_page (self->tabs)) : NULL;
}

static gboolean
test_page (GBinding *binding, const GValue *document, GValue *enabled, gpointer test)
{
  g_autoptr (GObject) page = g_binding_dup_source (binding);

  g_value_set_boolean (enabled, ((LegioPageTest) test) (LEGIO_PAGE (page)));
  return TRUE;
}

void
legio_window_enable_action_when (LegioWindow *self, const char *name, LegioPageTest test)
{
  g_binding_group_bind_full (self->page_bindings, "document",
                             g_action_map_lookup_action (G_ACTION_MAP (self), name), "enabled",
                             G_BINDING_SYNC_CREATE, test_page, NULL, test, NULL);
}

static gboolean
is_not_null (LegioWindow *self, gpointer pointer)
{
  return pointer != NULL;
}

/* An Undo toast offers to undo one edit, so it goes with the next edit or change of tab. */
static void
dismiss_undo_toast (LegioWindow *self)
{
  if (self->undo_toast != NULL)
    adw_toast_dismiss (self->undo_toast);
  g_clear_weak_pointer (&self->undo_toast);
}

static void
on_document_changed (LegioWindow *self)
{
  LegioPage *page = legio_window_get_page (self);
  LegioOpenDocument *open_document = page != NULL ? legio_page_get_open_document (page) : NULL;

  dismiss_undo_toast (self);
  adw_bin_set_child (self->disk_bar,
                     open_document != NULL ? legio_disk_bar_new (open_document) : NULL);
  legio_carried_bar_show_page (self->carried_bar, page);
}

static void
on_page_selected (LegioWindow *self)
{
  on_document_changed (self);
  g_binding_group_set_source (self->page_bindings, legio_window_get_page (self));
  g_signal_group_set_target (self->page_signals, legio_window_get_page (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);
}

static gboolean
show_lone_tab (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LegioWindow *self = LEGIO_WINDOW (widget);

  adw_tab_bar_set_autohide (self->tab_bar, adw_squeezer_get_visible_child (self->titles) != NULL);
  return G_SOURCE_REMOVE;
}

/* This runs during layout, which is too late to show a widget in that frame. */
static void
on_title_squeezed (LegioWindow *self)
{
  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), show_lone_tab, NULL, NULL);
}

static void
insert_page (LegioWindow *self, LegioPage *page, int position)
{
  AdwTabPage *tab = adw_tab_view_insert (self->tabs, GTK_WIDGET (page), position);

  adw_tab_view_set_selected_page (self->tabs, tab);
  if (LEGIO_PAGE_GET_CLASS (page)->find != NULL)
    LEGIO_PAGE_GET_CLASS (page)->find (page);
  else
    gtk_widget_grab_focus (GTK_WIDGET (page));
}

void
legio_window_add_start_page (LegioWindow *self)
{
  insert_page (self, legio_start_page_new (self->workspace), adw_tab_view_get_n_pages (self->tabs));
}

void
legio_window_show_start_page (LegioWindow *self)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
    if (LEGIO_IS_START_PAGE (page_of (adw_tab_view_get_nth_page (self->tabs, i))))
      {
        adw_tab_view_set_selected_page (self->tabs, adw_tab_view_get_nth_page (self->tabs, i));
        return;
      }
  legio_window_add_start_page (self);
}

void
legio_window_replace_page (LegioWindow *self, LegioPage *old, LegioPage *page)
{
  AdwTabPage *tab = adw_tab_view_get_page (self->tabs, GTK_WIDGET (old));

  insert_page (self, page, adw_tab_view_get_page_position (self->tabs, tab));
  adw_tab_view_close_page (self->tabs, tab);
}

void
legio_window_add_page (LegioWindow *self, LegioPage *page)
{
  LegioPage *shown = legio_window_get_page (self);

  if (LEGIO_IS_START_PAGE (shown))
    legio_window_replace_page (self, shown, page);
  else
    insert_page (self, page, adw_tab_view_get_n_pages (self->tabs));
}

void
legio_window_add_document (LegioWindow *self, LegioOpenDocument *open_document)
{
  legio_window_add_page (self, legio_editor_new (self->workspace, open_document));
}

GPtrArray *
legio_list_open_pages (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  GPtrArray *pages = g_ptr_array_new ();

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    {
      AdwTabView *tabs = LEGIO_IS_WINDOW (link->data) ? LEGIO_WINDOW (link->data)->tabs : NULL;

      for (int i = 0; tabs != NULL && i < adw_tab_view_get_n_pages (tabs); i++)
        g_ptr_array_add (pages, page_of (adw_tab_view_get_nth_page (tabs, i)));
    }
  return pages;
}

void
legio_present_page (LegioPage *page)
{
  LegioWindow *self = window_of (page);

  adw_tab_view_set_selected_page (self->tabs, tab_of (page));
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_window_present (GTK_WINDOW (self));
}

static void
show_toast (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LegioWindow *self = LEGIO_WINDOW (widget);
  AdwToast *toast = legio_toast_new (parameter);
  const gboolean offers_undo = g_strcmp0 (adw_toast_get_action_name (toast), "win.undo") == 0;

  if (!offers_undo && self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (offers_undo ? &self->undo_toast : &self->toast, toast);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
on_page_attached (LegioWindow *self, AdwTabPage *tab)
{
  LegioOpenDocument *open_document = legio_page_get_open_document (page_of (tab));
  g_autoptr (GIcon) icon = open_document != NULL ? legio_editor_icon_new (open_document) : NULL;

  adw_tab_page_set_icon (tab, icon);
  if (open_document != NULL)
    legio_workspace_add (self->workspace, open_document);
}

static void
on_page_detached (LegioWindow *self, AdwTabPage *tab)
{
  LegioPage *page = page_of (tab);

  if (legio_page_get_open_document (page) != NULL)
    legio_workspace_remove (self->workspace, legio_page_get_open_document (page));
}

void
legio_window_close_page (LegioWindow *self)
{
  if (adw_tab_view_get_n_pages (self->tabs) == 1 &&
      LEGIO_IS_START_PAGE (legio_window_get_page (self)))
    gtk_window_close (GTK_WINDOW (self));
  else
    adw_tab_view_close_page (self->tabs, adw_tab_view_get_selected_page (self->tabs));
}

static void continue_closing (LegioPage *page);

/* A save may leave the page busy, with a question that closing would take away. */
static void
finish_closing (LegioPage *page, gboolean proceed)
{
  LegioWindow *self = window_of (page);
  LegioOpenDocument *open_document = legio_page_get_open_document (page);

  if (proceed && legio_page_is_busy (page))
    {
      g_signal_connect (page, "notify::busy", G_CALLBACK (continue_closing), NULL);
      return;
    }

  if (proceed && open_document != NULL)
    legio_open_document_drop_draft (open_document);
  adw_tab_view_close_page_finish (self->tabs, tab_of (page), proceed);

  self->closing &= proceed;
  if (self->closing)
    gtk_window_close (GTK_WINDOW (self));
  else if (adw_tab_view_get_n_pages (self->tabs) == 0)
    legio_window_add_start_page (self);
}

static void
continue_closing (LegioPage *page)
{
  g_signal_handlers_disconnect_by_func (page, continue_closing, NULL);
  if (legio_page_is_modified (page) && !legio_page_is_busy (page))
    {
      adw_tab_view_set_selected_page (window_of (page)->tabs, tab_of (page));
      legio_ask_before_closing (page, finish_closing);
    }
  else
    finish_closing (page, TRUE);
}

static gboolean
on_close_page (LegioWindow *self, AdwTabPage *tab)
{
  continue_closing (page_of (tab));
  return GDK_EVENT_STOP;
}

/* Closes the unsaved and busy tabs one at a time. finish_closing() requests the close again after
 * each. */
static gboolean
legio_window_close_request (GtkWindow *window)
{
  LegioWindow *self = LEGIO_WINDOW (window);

  for (int i = 0; i < adw_tab_view_get_n_pages (self->tabs); i++)
    {
      AdwTabPage *tab = adw_tab_view_get_nth_page (self->tabs, i);

      if (legio_page_is_modified (page_of (tab)) || legio_page_is_busy (page_of (tab)))
        {
          self->closing = TRUE;
          adw_tab_view_close_page (self->tabs, tab);
          return GDK_EVENT_STOP;
        }
    }
  return GTK_WINDOW_CLASS (legio_window_parent_class)->close_request (window);
}

/* For a tab that is dragged out of its window. */
static AdwTabView *
on_create_window (LegioWindow *self)
{
  LegioWindow *window =
      legio_window_new (gtk_window_get_application (GTK_WINDOW (self)), self->workspace);

  gtk_window_present (GTK_WINDOW (window));
  return window->tabs;
}

/* A window whose last tab was dragged to another has nothing left to show. */
static void
on_transfer (LegioWindow *self)
{
  if (!adw_tab_view_get_is_transferring_page (self->tabs) &&
      adw_tab_view_get_n_pages (self->tabs) == 0)
    legio_window_add_start_page (self);
}

static gboolean
on_drop (LegioWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    legio_import_pasted_text (GTK_WIDGET (self), g_value_get_string (value));
  else
    for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      {
        g_autofree char *uri = g_file_get_uri (link->data);

        gtk_widget_activate_action (GTK_WIDGET (self), "win.open-uri", "s", uri);
      }
  return TRUE;
}

/* A button that is given its model at once builds the whole popover before the first frame. */
static void
set_menu_when_opened (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
create_export_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  legio_export_fill_menu (menu, legio_page_get_document (legio_window_get_page (self)));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
legio_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioWindow *self = LEGIO_WINDOW (object);

  if (id == PROP_WORKSPACE)
    g_value_set_object (value, self->workspace);
  else
    g_value_set_object (value, legio_window_get_page (self));
}

static void
legio_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LEGIO_WINDOW (object)->workspace = g_value_dup_object (value);
}

static void
legio_window_dispose (GObject *object)
{
  LegioWindow *self = LEGIO_WINDOW (object);

  g_clear_weak_pointer (&self->undo_toast);
  g_clear_weak_pointer (&self->toast);
  for (int i = 0; self->tabs != NULL && i < adw_tab_view_get_n_pages (self->tabs); i++)
    on_page_detached (self, adw_tab_view_get_nth_page (self->tabs, i));
  if (self->tabs != NULL)
    g_signal_handlers_disconnect_by_data (self->tabs, self);
  g_clear_object (&self->page_bindings);
  g_clear_object (&self->page_signals);
  gtk_widget_dispose_template (GTK_WIDGET (self), LEGIO_TYPE_WINDOW);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (legio_window_parent_class)->dispose (object);
}

static void
legio_window_class_init (LegioWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_window_dispose;
  G_OBJECT_CLASS (klass)->get_property = legio_window_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_window_set_property;
  GTK_WINDOW_CLASS (klass)->close_request = legio_window_close_request;

  properties[PROP_WORKSPACE] =
      g_param_spec_object ("workspace", NULL, NULL, LEGIO_TYPE_WORKSPACE, LEGIO_CONSTRUCT_ONLY);
  properties[PROP_PAGE] =
      g_param_spec_object ("page", NULL, NULL, LEGIO_TYPE_PAGE, LEGIO_READ_ONLY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  /* Not an accelerator, which would take it from the text fields. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste",
                                       NULL);

  legio_widget_class_take_toasts (widget_class, show_toast);

  g_type_ensure (GDK_TYPE_FILE_LIST);
  g_type_ensure (LEGIO_TYPE_WORK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("window/window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, new_menu);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, main_button);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, work_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, disk_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, carried_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, titles);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, tab_bar);
  gtk_widget_class_bind_template_child (widget_class, LegioWindow, tabs);
  gtk_widget_class_bind_template_callback (widget_class, on_title_squeezed);
  gtk_widget_class_bind_template_callback (widget_class, is_not_null);
  gtk_widget_class_bind_template_callback (widget_class, on_page_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_close_page);
  gtk_widget_class_bind_template_callback (widget_class, on_create_window);
  gtk_widget_class_bind_template_callback (widget_class, on_transfer);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
  gtk_widget_class_bind_template_callback (widget_class, legio_toasts_place);
}

static void
legio_window_init (LegioWindow *self)
{
  self->page_bindings = g_binding_group_new ();
  g_binding_group_bind (self->page_bindings, "title", self, "title", G_BINDING_SYNC_CREATE);
  self->page_signals = g_signal_group_new (LEGIO_TYPE_PAGE);
  g_signal_group_connect_swapped (self->page_signals, "notify::document",
                                  G_CALLBACK (on_document_changed), self);

  gtk_widget_init_template (GTK_WIDGET (self));
  legio_connect (self, "unrealize", legio_work_bar_stop_all, self->work_bar);
  legio_tab_titles_keep (self->tabs);
  legio_connect (self->tabs, "page-attached", on_page_attached, self);
  legio_connect (self->tabs, "page-detached", on_page_detached, self);
  gtk_menu_button_set_create_popup_func (self->new_button, set_menu_when_opened, self->new_menu,
                                         NULL);
  gtk_menu_button_set_create_popup_func (self->main_button, set_menu_when_opened, self->main_menu,
                                         NULL);
  gtk_menu_button_set_create_popup_func (self->export_button, create_export_menu, self, NULL);

  /* Text fields need these keys more than the tabs do. */
  adw_tab_view_remove_shortcuts (self->tabs, ADW_TAB_VIEW_SHORTCUT_CONTROL_HOME |
                                                 ADW_TAB_VIEW_SHORTCUT_CONTROL_END |
                                                 ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_HOME |
                                                 ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_END);
  g_signal_connect_object (adw_split_button_get_popover (self->open_button), "show",
                           G_CALLBACK (legio_recent_fill_menu), self->recent_menu,
                           G_CONNECT_SWAPPED);
}

LegioWindow *
legio_window_new (GtkApplication *application, LegioWorkspace *workspace)
{
  return g_object_new (LEGIO_TYPE_WINDOW, "workspace", workspace, "application", application, NULL);
}
