/* SPDX-License-Identifier: MIT */

/* The bar above a page whose file has changed on disk, become unreadable or gone. It is not a
 * dialog, so that it waits with its own tab, and goes by itself if the file is put right. */

#pragma once

#include "app/documents/open-document.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_DISK_BAR (legio_disk_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioDiskBar, legio_disk_bar, LEGIO, DISK_BAR, GtkBox)

/* Shows the document's notice as it is now. Returns NULL if it has none. */
GtkWidget *legio_disk_bar_new (LegioOpenDocument *open_document);
