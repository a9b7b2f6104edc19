/* SPDX-License-Identifier: MIT */

/* Share: asks where, and writes a document with the house rules and lists that it needs. */

#pragma once

#include "files/document/document.h"

#include <gtk/gtk.h>

/* `stem` is the suggested name of the file, without its extension. */
void legio_share (GtkWidget *widget, const LegioDocument *document, const char *stem);
