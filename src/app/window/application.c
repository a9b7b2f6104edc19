/* SPDX-License-Identifier: MIT */

#include "app/window/application.h"

#include "app/base/resources.h"
#include "app/base/settings.h"
#include "app/base/signals.h"
#include "app/widgets/toast.h"
#include "app/window/backup-window.h"
#include "app/window/compare-actions.h"
#include "app/window/help-actions.h"
#include "app/window/new-actions.h"
#include "app/window/open-actions.h"
#include "app/window/page-actions.h"
#include "app/window/recovery.h"
#include "app/window/share-actions.h"
#include "app/window/shortcuts.h"
#include "core/base/platform.h"
#include "data/icons/legio-icons.h"
#include "ui/legio-ui.h"

#include <glib/gi18n.h>

/* GTK counts it in 1024ths. */
#define USUAL_DPI (96 * 1024)

struct _LegioApplication {
  AdwApplication parent_instance;
  LegioWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (LegioApplication, legio_application, ADW_TYPE_APPLICATION)

LegioWorkspace *
legio_application_get_workspace (LegioApplication *self)
{
  return self->workspace;
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *active = gtk_application_get_active_window (application);

  if (active != NULL)
    legio_show_about (LEGIO_WINDOW (active));
}

/* Each window asks about its own unsaved work, and the app ends with the last of them. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
announce_reload (GtkApplication *application, const char *message)
{
  GtkWindow *active = gtk_application_get_active_window (application);

  if (active != NULL)
    legio_toast (active, "%s", message);
}

/* Runs in the first frame. The watcher's delay puts its work after that frame. */
static gboolean
start_watching (GtkWidget *window, GdkFrameClock *clock, gpointer workspace)
{
  legio_workspace_watch (workspace);
  /* So it looks again when the player returns: GIO misses changes on a network, and some on
   * Windows. */
  legio_connect (g_application_get_default (), "notify::active-window", legio_workspace_watch,
                 workspace);
  return G_SOURCE_REMOVE;
}

/* Where a window's margin would push its far edges off the screen. */
static void
maximize_if_cramped (GtkWindow *window)
{
  const int margin = legio_platform.window_margin;
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), 0);
  GdkRectangle screen;
  int width;
  int height;

  if (margin == 0 || monitor == NULL)
    return;
  gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_get_default_size (window, &width, &height);
  if (width + margin > screen.width || height + margin > screen.height)
    gtk_window_maximize (window);
}

static void
legio_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (application));
  LegioWindow *window = active != NULL
                            ? LEGIO_WINDOW (active)
                            : legio_window_new (GTK_APPLICATION (application),
                                                LEGIO_APPLICATION (application)->workspace);

  if (active == NULL)
    {
      maximize_if_cramped (GTK_WINDOW (window));
      legio_recover_drafts (window);
      gtk_widget_add_tick_callback (GTK_WIDGET (window), start_watching,
                                    legio_window_get_workspace (window), NULL);
    }
  for (int i = 0; i < n_files; i++)
    legio_open_file (window, files[i]);

  /* Last, so that no start page is built only for a file to replace it. */
  if (legio_window_get_page (window) == NULL)
    legio_window_add_start_page (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
legio_application_activate (GApplication *application)
{
  legio_application_open (application, NULL, 0, "");
}

/* The actions depend on the window and not the reverse, so they are added here. */
static void
legio_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (legio_application_parent_class)->window_added (application, window);

  legio_new_actions_add (LEGIO_WINDOW (window));
  legio_compare_actions_add (LEGIO_WINDOW (window));
  legio_open_actions_add (LEGIO_WINDOW (window));
  legio_page_actions_add (LEGIO_WINDOW (window));
  legio_share_actions_add (LEGIO_WINDOW (window));
  legio_backup_actions_add (LEGIO_WINDOW (window));
  legio_help_actions_add (LEGIO_WINDOW (window));
}

static void
index_icons (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, "open-menu-symbolic"));
}

/* GTK forgets its index of icons when the app's own are added. One look-up, which any thread may
 * make, rebuilds it while the first window is being put together. */
static void
index_icons_in_background (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, index_icons);
}

static void
follow_dark (AdwStyleManager *styles, GParamSpec *pspec, GtkCssProvider *provider)
{
  if (adw_style_manager_get_dark (styles))
    gtk_css_provider_load_from_resource (provider, LEGIO_UI ("dark.css"));
  else
    gtk_css_provider_load_from_data (provider, "", -1);
}

/* libadwaita would load a style-dark.css by itself, but newer versions warn of one, and older ones
 * lack the media queries that replace it. */
static void
add_dark_style (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  AdwStyleManager *styles = adw_style_manager_get_default ();

  follow_dark (styles, NULL, provider);
  g_signal_connect_object (styles, "notify::dark", G_CALLBACK (follow_dark), provider, 0);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

static void
set_up_text (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  const double scale = legio_platform_get_text_scale ();
  int dpi;

  if (legio_platform.font != NULL)
    g_object_set (settings, "gtk-font-name", legio_platform.font, NULL);
  g_object_get (settings, "gtk-xft-dpi", &dpi, NULL);
  if (scale > 1)
    g_object_set (settings, "gtk-xft-dpi", (int) (MAX (dpi, USUAL_DPI) * scale), NULL);
}

/* Reads the rule set and its lists, which either first page needs. */
static gpointer
load_workspace (gpointer data)
{
  LegioWorkspace *workspace = legio_workspace_new ();

  legio_catalog_get_lists (legio_workspace_get_catalog (workspace),
                           legio_workspace_get_rules (workspace));
  return workspace;
}

static void
legio_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", show_about }, { "quit", quit } };
  g_autoptr (GAction) rules = g_settings_create_action (legio_settings (), "rules");
  GThread *loader;

  /* The workspace loads while GTK parses its style sheets, and nothing else can reach it until the
   * thread is joined. gtk_init() comes first because it sets the locale. */
  gtk_init ();
  loader = g_thread_new ("workspace", load_workspace, NULL);

  set_up_text ();
  G_APPLICATION_CLASS (legio_application_parent_class)->startup (application);
  add_dark_style ();
  index_icons_in_background ();

  g_set_application_name (_ ("Legio"));
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  legio_set_accelerators (GTK_APPLICATION (application));

  g_action_map_add_action (G_ACTION_MAP (application), rules);
  LEGIO_APPLICATION (application)->workspace = g_thread_join (loader);
  legio_connect (LEGIO_APPLICATION (application)->workspace, "reloaded", announce_reload,
                 application);
}

static int
legio_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("legio %s\n", LEGIO_VERSION);
  return EXIT_SUCCESS;
}

static void
legio_application_finalize (GObject *object)
{
  g_clear_object (&LEGIO_APPLICATION (object)->workspace);

  G_OBJECT_CLASS (legio_application_parent_class)->finalize (object);
}

static void
legio_application_class_init (LegioApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  /* Naming the resources is what makes the linker keep them. */
  legio_icons_get_resource ();
  legio_ui_get_resource ();

  G_OBJECT_CLASS (klass)->finalize = legio_application_finalize;
  GTK_APPLICATION_CLASS (klass)->window_added = legio_application_window_added;
  application_class->startup = legio_application_startup;
  application_class->activate = legio_application_activate;
  application_class->open = legio_application_open;
  application_class->handle_local_options = legio_application_handle_local_options;
}

static void
legio_application_init (LegioApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version"), NULL);
}

LegioApplication *
legio_application_new (void)
{
  return g_object_new (LEGIO_TYPE_APPLICATION, "application-id", LEGIO_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
