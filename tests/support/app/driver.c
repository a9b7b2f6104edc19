/* SPDX-License-Identifier: MIT */

#include "tests/support/app/driver.h"

#include "app/base/settings.h"
#include "app/widgets/descriptions.h"
#include "app/window/open-actions.h"
#include "core/battlefield/random-terrain.h"
#include "files/catalog/armies-folder.h"
#include "files/document/roster-document.h"
#include "tests/support/app/held-jobs.h"
#include "tests/support/app/toolkit-leaks.h"

#include <gdk/x11/gdkx.h>

/* Only a test that is failing waits this long. */
#define PATIENCE (30 * G_TIME_SPAN_SECOND)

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
legio_drive_drain (void)
{
  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
legio_drive_wait (gint64 since, const char *awaited)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    fail_msg ("Gave up waiting for: %s", awaited);
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  legio_drive_drain ();
}

void
legio_drive_settle (void)
{
  GdkFrameClock *clock;
  gint64 frame;

  legio_drive_await (gtk_widget_get_mapped (GTK_WIDGET (legio_drive_window ())));
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (legio_drive_window ()));
  frame = gdk_frame_clock_get_frame_counter (clock);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  legio_drive_await (gdk_frame_clock_get_frame_counter (clock) > frame);
}

void
legio_drive_finish_jobs (void)
{
  do
    {
      legio_drive_await (legio_jobs_count_unfinished () == 0);
      legio_drive_settle ();
    }
  while (legio_jobs_count_unfinished () > 0);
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

static gboolean
is_named (GtkAccessible *accessible, const char *text)
{
  g_autofree char *other = NULL;

  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;
  other = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, text);
  return other == NULL;
}

static gboolean
shows (GtkWidget *widget, const char *text)
{
  if (GTK_IS_LABEL (widget))
    return g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
  return g_strcmp0 (legio_widget_get_tooltip (widget), text) == 0 ||
         ((GTK_IS_BUTTON (widget) || GTK_IS_ENTRY (widget) || GTK_IS_DROP_DOWN (widget) ||
           GTK_IS_TEXT_VIEW (widget)) &&
          is_named (GTK_ACCESSIBLE (widget), text));
}

/* Depth first, through what is on the screen. Without a text, it looks for the type. A tooltip is
 * left out, since it comes whenever the pointer has rested long enough. */
static GtkWidget *
search (gpointer within, const char *text, GType type)
{
  g_autoptr (GList) pending =
      within != NULL ? g_list_append (NULL, within) : gtk_window_list_toplevels ();

  while (pending != NULL)
    {
      GtkWidget *widget = pending->data;

      pending = g_list_delete_link (pending, pending);
      if (!gtk_widget_get_mapped (widget) ||
          g_str_equal (gtk_widget_get_css_name (widget), "tooltip"))
        continue;
      if (text != NULL ? shows (widget, text) : G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
        return widget;
      for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
           child = gtk_widget_get_prev_sibling (child))
        pending = g_list_prepend (pending, child);
    }
  return NULL;
}

GtkWidget *
legio_drive_look (gpointer within, const char *text)
{
  return search (within, text, G_TYPE_INVALID);
}

static GtkWidget *
await_widget (gpointer within, const char *text, GType type)
{
  const gint64 since = g_get_monotonic_time ();
  GtkWidget *found;

  while ((found = search (within, text, type)) == NULL)
    legio_drive_wait (since, text != NULL ? text : g_type_name (type));
  return found;
}

GtkWidget *
legio_drive_find (gpointer within, const char *text)
{
  return await_widget (within, text, G_TYPE_INVALID);
}

gpointer
legio_drive_look_type (gpointer within, GType type)
{
  return search (within, NULL, type);
}

gpointer
legio_drive_find_type (gpointer within, GType type)
{
  return await_widget (within, NULL, type);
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

static int
get_x_width (Display *display, Window window)
{
  XWindowAttributes attributes;

  XGetWindowAttributes (display, window, &attributes);
  return attributes.width;
}

/* It takes requests in order, so once it has resized this window it has seen to the earlier ones.
 * The second time is for those that GTK made in answer. */
void
legio_drive_await_window_manager (void)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  const Window probe =
      XCreateSimpleWindow (display, DefaultRootWindow (display), 0, 0, 1, 1, 0, 0, 0);

  for (int width = 2; width <= 3; width++)
    {
      XResizeWindow (display, probe, width, 1);
      legio_drive_await (get_x_width (display, probe) == width);
      legio_drive_drain ();
    }
  XDestroyWindow (display, probe);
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

static void
xdotool (const char *const *argv)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_drive_await_window_manager ();
  run = legio_test_spawn (NULL, argv);
  assert_int_equal (run->status, 0);
  legio_drive_drain ();
}

#define XDOTOOL(...) xdotool ((const char *[]){ "xdotool", __VA_ARGS__, NULL })

void
legio_drive_point (GtkWidget *widget, graphene_point_t point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  g_autofree char *window =
      g_strdup_printf ("%lu", gdk_x11_surface_get_xid (gtk_native_get_surface (native)));
  graphene_point_t place;
  double x;
  double y;

  assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &place));
  gtk_native_get_surface_transform (native, &x, &y);
  XDOTOOL ("mousemove", "--window", window, legio_points_plain ((int) (x + place.x) * LEGIO_POINT),
           legio_points_plain ((int) (y + place.y) * LEGIO_POINT));
  legio_drive_settle ();
}

static void
point_at (GtkWidget *widget, int offset)
{
  legio_drive_settle ();
  legio_drive_point (widget,
                     (graphene_point_t){ (float) gtk_widget_get_width (widget) / 2 + (float) offset,
                                         (float) gtk_widget_get_height (widget) / 2 });
}

/* The window manager holds each press back until it has seen it. */
void
legio_drive_button (gboolean down)
{
  XDOTOOL (down ? "mousedown" : "mouseup", "1");
  legio_drive_await_window_manager ();
}

void
legio_drive_click (GtkWidget *widget)
{
  point_at (widget, 0);
  XDOTOOL ("click", "1");
  legio_drive_await_window_manager ();
}

void
legio_drive_drag (GtkWidget *from, GtkWidget *to)
{
  point_at (from, 0);
  legio_drive_button (TRUE);
  /* GTK takes a quicker movement for a slip of the hand. */
  g_usleep (200 * G_TIME_SPAN_MILLISECOND);
  for (int offset = 10; offset <= 30; offset += 10)
    point_at (from, offset);
  for (int offset = 4; offset >= 0; offset--)
    point_at (to, offset);
  legio_drive_button (FALSE);
}

void
legio_drive_key (const char *key)
{
  XDOTOOL ("key", key);
}

void
legio_drive_type (const char *text)
{
  XDOTOOL ("type", text);
}

/* A search also fails if any window goes while it is looking. */
static gboolean
activate_window (const char *title)
{
  g_autoptr (LegioTestRun) run = legio_test_program ("xdotool", "search", "--onlyvisible", "--name",
                                                     title, "windowactivate", "--sync");

  return run->status == 0;
}

void
legio_drive_key_in (const char *title, const char *key)
{
  legio_drive_await (activate_window (title));
  legio_drive_key (key);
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
  legio_drive_await (search (NULL, NULL, GTK_TYPE_FILE_CHOOSER_DIALOG) == NULL);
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
