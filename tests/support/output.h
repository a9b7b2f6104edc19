/* SPDX-License-Identifier: MIT */

/* Exports a document in any format, and reads the output back with Poppler or libxml2. */

#pragma once

#include "files/document/formats.h"

/* `layout` may be NULL. Fails the test if the export does. */
void legio_test_export (const LegioDocument *document, const char *path, const char *layout,
                        LegioPaper paper);
void legio_test_export_roster (const LegioRoster *roster, const char *path, const char *layout,
                               LegioPaper paper);

/* The text of each page, laid out as on paper, with single spaces. */
GStrv legio_test_pdf_pages (const char *path);

/* All of a PDF's text in the order in which it was drawn, with no white space at all. */
char *legio_test_pdf_letters (const char *path);

/* An XPath expression's value as a string, in an HTML file. */
char *legio_test_html_query (const char *path, const char *expression);

/* How often the substring occurs, counting overlaps. */
guint legio_test_count (const char *text, const char *substring);

/* Replaces every match of a regular expression. */
char *legio_test_replace (const char *text, const char *pattern, const char *replacement);
