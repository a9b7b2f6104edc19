/* SPDX-License-Identifier: MIT */

/* A page's content into a file of any format, or onto the clipboard. */

#pragma once

#include "app/documents/page.h"
#include "files/document/writing.h"

/* Asks where, and then says how it went. A NULL layout is the usual one. */
void legio_export (LegioPage *page, const LegioFormat *format, LegioWriteOptions options);

/* The format must be one of text. */
void legio_copy (LegioPage *page, const LegioFormat *format);

/* Adds an item for each format that the content can take: those with pages, or those without. Each
 * activates `action` with its extension. */
void legio_export_list_formats (GMenu *menu, const LegioDocument *document, const char *action,
                                gboolean with_pages);

/* Adds all that can be done with the content. */
void legio_export_fill_menu (GMenu *menu, const LegioDocument *document);
