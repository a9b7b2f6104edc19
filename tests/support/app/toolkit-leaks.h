/* SPDX-License-Identifier: MIT */

/* GLib and GTK's own dialogs leak a little. Their libraries have no frame pointers, so the leak
 * checker cannot tell those leaks by their stacks; it is told by their time instead. */

#pragma once

#include <glib.h>

/* While set, whatever is allocated counts as the toolkit's. It starts out set, for the libraries'
 * own start-up. */
void legio_excuse_leaks (gboolean excused);
