/* SPDX-License-Identifier: MIT */

/* Export and Copy for a page's document, and the menus that offer its formats. */

#pragma once

#include "app/documents/page.h"
#include "files/document/writing.h"

/* Asks for a path, and then exports as export-window.h says. A NULL layout is the usual one.
 * `window` has the dialogs and the toast. */
void legio_export (GtkWindow *window, LegioPage *page, const LegioFormat *format,
                   LegioWriteOptions options);

/* The format must be one of text. */
void legio_copy (LegioPage *page, const LegioFormat *format);

/* Adds an item for each format that the document can take: those with pages, or those without. Each
 * activates `action` with its extension. */
void legio_export_list_formats (GMenu *menu, const LegioDocument *document, const char *action,
                                gboolean with_pages);

/* Adds every way of copying and exporting the document. */
void legio_export_fill_menu (GMenu *menu, const LegioDocument *document);
