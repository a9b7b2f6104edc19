/* SPDX-License-Identifier: MIT */

#include "tests/support/app/driver.h"

#include "app/base/settings.h"
#include "app/window/open-actions.h"
#include "core/battlefield/random-terrain.h"
#include "files/catalog/armies-folder.h"
#include "files/document/roster-document.h"
#include "tests/support/app/held-jobs.h"
#include "tests/support/app/toolkit-leaks.h"

static LegioApplication *application;
static gboolean toolkit_dialog_seen;
static guint32 last_seed;

LegioWorkspace *
legio_drive_workspace (void)
{
  return legio_application_get_workspace (application);
}

LegioCatalog *
legio_drive_catalog (void)
{
  return legio_workspace_get_catalog (legio_drive_workspace ());
}

const LegioRules *
legio_drive_rules (void)
{
  return legio_workspace_get_rules (legio_drive_workspace ());
}

LegioWindow *
legio_drive_window (void)
{
  return LEGIO_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
}

void
legio_drive_lay_out (gpointer widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  g_signal_emit_by_name (gtk_widget_get_frame_clock (widget), "layout");
  g_signal_emit_by_name (surface, "layout", gdk_surface_get_width (surface),
                         gdk_surface_get_height (surface));
}

static void
destroy_windows (void)
{
  while (legio_drive_window () != NULL)
    gtk_window_destroy (GTK_WINDOW (legio_drive_window ()));
  for (GtkWindow *window; (window = g_list_model_get_item (gtk_window_get_toplevels (), 0)) != NULL;
       g_object_unref (window))
    gtk_window_destroy (window);
  legio_drive_drain ();
}

void
legio_drive_restart (void)
{
  destroy_windows ();
  g_application_activate (G_APPLICATION (application));
  legio_drive_settle ();
}

/* From when one of GTK's own dialogs opens until the test ends. Legio's are libadwaita's. */
static void
excuse_toolkit_dialogs (GListModel *windows)
{
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GObject) window = g_list_model_get_item (windows, i);

      toolkit_dialog_seen |=
          !ADW_IS_WINDOW (window) && !LEGIO_IS_WINDOW (window) && !ADW_IS_MESSAGE_DIALOG (window);
    }
  legio_excuse_leaks (toolkit_dialog_seen);
}

/* A file chooser starts its threads before it counts as a window, so the linker sends its making
 * through here. NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__typeof__ (gtk_file_chooser_native_new) __real_gtk_file_chooser_native_new;
__typeof__ (gtk_file_chooser_native_new) __wrap_gtk_file_chooser_native_new;

GtkFileChooserNative *
__wrap_gtk_file_chooser_native_new (const char *title, GtkWindow *parent,
                                    GtkFileChooserAction action, const char *accept,
                                    const char *cancel)
{
  toolkit_dialog_seen = TRUE;
  legio_excuse_leaks (TRUE);
  return __real_gtk_file_chooser_native_new (title, parent, action, accept, cancel);
}

/* The app's new tables and games take these seeds, so that each test sees the same ones always. */
__typeof__ (legio_seed_pick) __wrap_legio_seed_pick;

guint32
__wrap_legio_seed_pick (void)
{
  return ++last_seed;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

void
legio_drive_start (void)
{
  g_set_prgname ("legio");
  gtk_disable_setlocale ();
  application = legio_application_new ();
  g_application_set_flags (G_APPLICATION (application),
                           G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_application_set_default (G_APPLICATION (application));
  g_application_register (G_APPLICATION (application), NULL, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-print-backends", "file", NULL);
  /* GTK 4.8 leaks as it prunes the recent files. */
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-max-age", -1, NULL);

  g_signal_connect (gtk_window_get_toplevels (), "items-changed",
                    G_CALLBACK (excuse_toolkit_dialogs), NULL);
  legio_excuse_leaks (FALSE);
}

void
legio_drive_stop (void)
{
  g_autofree char *own_files = g_build_filename (g_get_user_data_dir (), "legio", NULL);
  g_autofree char *armies = NULL;

  destroy_windows ();
  legio_armies_folder_choose (NULL, NULL);
  armies = legio_armies_folder_get ();
  legio_test_remove (armies);
  legio_workspace_set_army_listing (legio_drive_workspace (), NULL);
  g_settings_reset (legio_settings (), "armies-order");
  g_settings_reset (legio_settings (), "last-folder");
  legio_test_remove (own_files);
  legio_workspace_set_rules (legio_drive_workspace (), LEGIO_DEFAULT_RULES);
  legio_workspace_reload (legio_drive_workspace ());
}

static int
open_window (void **state)
{
  legio_test_scratch_renew ();
  last_seed = 1000;
  if (application == NULL)
    legio_drive_start ();
  legio_drive_restart ();
  legio_drive_await (gtk_window_is_active (GTK_WINDOW (legio_drive_window ())));
  return 0;
}

static int
close_window (void **state)
{
  const gint64 since = g_get_monotonic_time ();

  legio_jobs_release ();
  legio_drive_stop ();

  /* A stopped job's thread must not run on into the next test, or the program's exit. */
  for (const gint64 stopped = g_get_monotonic_time (); legio_jobs_count_unfinished () > 0;)
    legio_drive_wait (stopped, "the jobs to end");

  /* The file chooser's side bar goes on talking to the session bus after it has closed. */
  while (toolkit_dialog_seen && g_get_monotonic_time () - since < G_TIME_SPAN_SECOND)
    legio_drive_wait (since, "the session bus");
  toolkit_dialog_seen = FALSE;
  legio_excuse_leaks (FALSE);
  return 0;
}

int
legio_test_app_run_all (const struct CMUnitTest *tests, gsize n_tests)
{
  g_autofree struct CMUnitTest *prepared = g_memdup2 (tests, n_tests * sizeof *tests);

  for (gsize i = 0; i < n_tests; i++)
    {
      prepared[i].setup_func = open_window;
      prepared[i].teardown_func = close_window;
    }
  return legio_test_run_all (prepared, n_tests);
}

static GtkWidget *
find_pressable (gpointer within, const char *text)
{
  GtkWidget *widget = legio_drive_find (within, text);

  while (!GTK_IS_BUTTON (widget) &&
         gtk_widget_class_get_activate_signal (GTK_WIDGET_GET_CLASS (widget)) == 0)
    widget = gtk_widget_get_parent (widget);
  return widget;
}

void
legio_drive_press (gpointer within, const char *text)
{
  const gint64 since = g_get_monotonic_time ();
  GtkWidget *widget;

  while (!gtk_widget_is_sensitive (widget = find_pressable (within, text)))
    legio_drive_wait (since, text);

  /* Activating a button would animate it first. */
  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else
    gtk_widget_activate (widget);
  legio_drive_drain ();
}

void
legio_drive_resize (int width, int height)
{
  GtkWidget *window = GTK_WIDGET (legio_drive_window ());

  legio_drive_await_window_manager ();
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  legio_drive_await (ABS (gtk_widget_get_allocated_width (window) - width) <= 10);
  legio_drive_settle ();
}

void
legio_drive_action (const char *name, const char *target)
{
  assert_true (gtk_widget_activate_action_variant (
      GTK_WIDGET (legio_window_get_page (legio_drive_window ())), name,
      target != NULL ? g_variant_new_string (target) : NULL));
  legio_drive_drain ();
}

void
legio_drive_pick_army (const char *picker, const char *id)
{
  assert_true (
      gtk_widget_activate_action (legio_drive_find (NULL, picker), "picker.army", "s", id));
  legio_drive_settle ();
}

void
legio_drive_open (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  legio_open_file (legio_drive_window (), file);
  legio_drive_await (!legio_work_bar_is_busy (legio_window_get_work_bar (legio_drive_window ())));
  legio_drive_settle ();
}

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *wanted)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  return file != NULL && g_file_equal (file, wanted);
}

void
legio_drive_choose_save_path (const char *name)
{
  GtkFileChooser *chooser = legio_drive_find_type (NULL, GTK_TYPE_FILE_CHOOSER_DIALOG);
  g_autoptr (GFile) file = g_file_new_for_path (name);

  if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_current_name (chooser, g_file_peek_path (file));
  else
    gtk_file_chooser_set_file (chooser, file, NULL);
  legio_drive_await (has_chosen (chooser, file));
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
  legio_drive_await (legio_drive_look_type (NULL, GTK_TYPE_FILE_CHOOSER_DIALOG) == NULL);
}

LegioOpenDocument *
legio_drive_open_document (void)
{
  return legio_page_get_open_document (legio_window_get_page (legio_drive_window ()));
}

const LegioRoster *
legio_drive_roster (void)
{
  return legio_document_get_roster (legio_open_document_get_current (legio_drive_open_document ()));
}
