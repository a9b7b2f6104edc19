/* SPDX-License-Identifier: MIT */

/* Drives the real window, in this process, on the display that with-display provides. Widgets are
 * found as a player finds them: by the words on them, their tooltips or their accessible names. */

#pragma once

#include "app/window/application.h"
#include "app/window/window.h"
#include "tests/support/support.h"

/* Like legio_test_run(), but each test starts with a new window on its start page. */
#define legio_test_app_run(tests) legio_test_app_run_all (tests, G_N_ELEMENTS (tests))
int legio_test_app_run_all (const struct CMUnitTest *tests, gsize n_tests);

/* For a benchmark. The second closes every window without a question. */
void legio_drive_start (void);
void legio_drive_stop (void);

LegioWindow *legio_drive_window (void);

/* The application's workspace, its catalog, and the rule set that new rosters start with. */
LegioWorkspace *legio_drive_workspace (void);
LegioCatalog *legio_drive_catalog (void);
const LegioRules *legio_drive_rules (void);

/* As if the app had crashed and been started again. */
void legio_drive_restart (void);

/* Runs the main loop until nothing is pending. */
void legio_drive_drain (void);

/* Runs the main loop until the window has been drawn and nothing is pending. */
void legio_drive_settle (void);

/* The same, once every job has ended, and those that it led to. */
void legio_drive_finish_jobs (void);

/* Waits until the windows that were opened or closed so far have given and taken the keyboard. Keys
 * and clicks do so by themselves. */
void legio_drive_await_window_manager (void);

/* Waits until the window has been drawn at that size. */
void legio_drive_resize (int width, int height);

/* For a benchmark: runs the layout phase of the widget's window, without the wait for a frame. */
void legio_drive_lay_out (gpointer widget);

/* Runs the main loop until `condition` holds, or fails the test. */
#define legio_drive_await(condition)                                                               \
  for (const gint64 since = g_get_monotonic_time (); !(condition);)                                \
  legio_drive_wait (since, #condition)
void legio_drive_wait (gint64 since, const char *awaited);

/* The first widget showing `text` within another, or in any window for NULL. The first may give
 * NULL; the second waits. */
GtkWidget *legio_drive_look (gpointer within, const char *text);
GtkWidget *legio_drive_find (gpointer within, const char *text);

/* The first widget of a type that is on the screen, likewise. */
gpointer legio_drive_look_type (gpointer within, GType type);
gpointer legio_drive_find_type (gpointer within, GType type);

#define assert_shown(text) assert_non_null (legio_drive_find (NULL, text))
#define assert_not_shown(text) legio_drive_await (legio_drive_look (NULL, text) == NULL)

/* Activates the button or row that shows the text, once it is sensitive. */
void legio_drive_press (gpointer within, const char *text);

/* These go through the X server, as a real mouse and keyboard do. */
void legio_drive_click (GtkWidget *widget);
void legio_drive_point (GtkWidget *widget, graphene_point_t point);
void legio_drive_button (gboolean down);
void legio_drive_drag (GtkWidget *from, GtkWidget *to);
void legio_drive_key (const char *key);
void legio_drive_type (const char *text);

/* For another process: waits for a window whose title matches the pattern. */
void legio_drive_key_in (const char *title, const char *key);

/* `target` is a string, or NULL. */
void legio_drive_action (const char *name, const char *target);

void legio_drive_open (const char *path);

/* Answers the file chooser that is about to appear, with a name in the current folder. */
void legio_drive_choose_save_path (const char *name);

/* What the current tab holds. */
LegioOpenDocument *legio_drive_open_document (void);
const LegioRoster *legio_drive_roster (void);
