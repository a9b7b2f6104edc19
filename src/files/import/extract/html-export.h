/* SPDX-License-Identifier: MIT */

/* Legio's own HTML export, read back by the structure that files/export/sheet-html.c gives it. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/import/extract/nodes.h"

/* `page` may be NULL. */
gboolean legio_html_is_export (const xmlDoc *page);

/* Returns the roster in the form of the text export. Fails for any other sheet, such as a battle's
 * or a set of cards, and for a rule set that the catalog lacks. */
char *legio_html_export_to_text (const xmlDoc *page, const char *name, LegioCatalog *catalog,
                                 GError **error);
