/* SPDX-License-Identifier: MIT */

/* A window: a header bar over tabs, each of which holds a LegioPage.
 *
 * Properties: `workspace` (construct-only) and `page` (read-only), the page being shown. */

#pragma once

#include "app/documents/page.h"
#include "app/widgets/work-bar.h"

#define LEGIO_TYPE_WINDOW (legio_window_get_type ())
G_DECLARE_FINAL_TYPE (LegioWindow, legio_window, LEGIO, WINDOW, AdwApplicationWindow)

/* It has no tab yet. */
LegioWindow *legio_window_new (GtkApplication *application, LegioWorkspace *workspace);

LegioWorkspace *legio_window_get_workspace (LegioWindow *self);
LegioWorkBar *legio_window_get_work_bar (LegioWindow *self);

/* Each shows a new tab. The first two take the place of a start page that is being shown. */
void legio_window_add_page (LegioWindow *self, LegioPage *page);
void legio_window_add_document (LegioWindow *self, LegioOpenDocument *open_document);
void legio_window_add_start_page (LegioWindow *self);

/* Shows `page` in the place of `old`, whose tab closes. */
void legio_window_replace_page (LegioWindow *self, LegioPage *old, LegioPage *page);

/* Adds one only if the window has none. */
void legio_window_show_start_page (LegioWindow *self);

/* The page being shown. NULL only while the window opens or closes. */
LegioPage *legio_window_get_page (LegioWindow *self);
void legio_window_close_page (LegioWindow *self);

/* Binds whether one of the window's actions is enabled to a test of the page being shown. The test
 * runs again whenever that page's `document` changes. */
typedef gboolean (*LegioPageTest) (LegioPage *page);
void legio_window_enable_action_when (LegioWindow *self, const char *name, LegioPageTest test);

/* Of LegioPage, borrowed, from every window. */
GPtrArray *legio_list_open_pages (void);

/* Selects its tab and raises its window. */
void legio_present_page (LegioPage *page);
