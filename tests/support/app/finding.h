/* SPDX-License-Identifier: MIT */

/* Finds widgets as a player does: by the words on them, their tooltips or their accessible names.
 */

#pragma once

#include "tests/support/app/waiting.h"
#include "tests/support/asserts.h"

/* The first widget showing `text` within another, or in any window for NULL. The first may give
 * NULL; the second waits. */
GtkWidget *legio_drive_look (gpointer within, const char *text);
GtkWidget *legio_drive_find (gpointer within, const char *text);

/* The first widget of a type that is on the screen, likewise. */
gpointer legio_drive_look_type (gpointer within, GType type);
gpointer legio_drive_find_type (gpointer within, GType type);

#define assert_shown(text) assert_non_null (legio_drive_find (NULL, text))
#define assert_not_shown(text) legio_drive_await (legio_drive_look (NULL, text) == NULL)
