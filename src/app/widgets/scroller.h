/* SPDX-License-Identifier: MIT */

/* A scrolled window that is as high as its lines of text, up to its `max-content-height`. GTK's own
 * asks for its child's height as if no line wrapped. */

#pragma once

#include <gtk/gtk.h>

/* Fits it before the next frame, and again whenever its width changes. Call it when its content has
 * changed. It must be as wide as its parent. */
void legio_scroller_fit (GtkScrolledWindow *scroller);
