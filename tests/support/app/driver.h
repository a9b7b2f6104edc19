/* SPDX-License-Identifier: MIT */

/* Drives the real window, in this process, on the display that with-display provides. This is the
 * one header that a test of the app needs. */

#pragma once

#include "app/window/application.h"
#include "app/window/window.h"
#include "tests/support/app/finding.h"
#include "tests/support/app/input.h"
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

/* Waits until the window has been drawn at that size. */
void legio_drive_resize (int width, int height);

/* For a benchmark: runs the layout phase of the widget's window, without the wait for a frame. */
void legio_drive_lay_out (gpointer widget);

/* Activates the button or row that shows the text, once it is sensitive. */
void legio_drive_press (gpointer within, const char *text);

/* `target` is a string, or NULL. */
void legio_drive_action (const char *name, const char *target);

/* Chooses a standard army in the roster picker that shows that text. */
void legio_drive_pick_army (const char *picker, const char *id);

void legio_drive_open (const char *path);

/* Answers the file chooser that is about to appear, with a name in the current folder. */
void legio_drive_choose_save_path (const char *name);

/* What the current tab holds. */
LegioOpenDocument *legio_drive_open_document (void);
const LegioRoster *legio_drive_roster (void);
