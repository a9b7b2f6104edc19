/* SPDX-License-Identifier: MIT */

/* The text of a web page, in lines as a browser shows them: a table's rows are split by tabs, and a
 * list's items are indented by their depth, without their bullets or numbers. */

#pragma once

#include "files/import/extract/extract.h"
#include "files/import/extract/nodes.h"

/* As a LegioExtractFunc. `page` and `progress` may be NULL. */
GPtrArray *legio_html_to_extracts (const xmlDoc *page, const char *name,
                                   const LegioProgress *progress, GError **error);
