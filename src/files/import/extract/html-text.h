/* SPDX-License-Identifier: MIT */

/* The text of a web page, in lines as a browser shows them: a table's rows are split by tabs, and a
 * list's items are indented by their depth, without their bullets or numbers. */

#pragma once

#include "files/import/extract/nodes.h"

/* `page` may be NULL. Sets `is_table` if it has a table of several columns. */
char *legio_html_to_text (const xmlDoc *page, const char *name, gboolean *is_table, GError **error);
