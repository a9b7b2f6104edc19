/* SPDX-License-Identifier: MIT */

#include "tests/support/output.h"

#include "files/document/writing.h"
#include "tests/support/support.h"

#include <libxml/HTMLparser.h>
#include <libxml/xpath.h>

void
legio_test_export (const LegioDocument *document, const char *path, const char *layout,
                   LegioPaper paper)
{
  g_autoptr (GError) error = NULL;
  const LegioWriteOptions options = { legio_document_find_layout (document, layout, NULL), paper };

  assert_true (layout == NULL || options.layout != NULL);
  g_strfreev (legio_document_save (document, path, &options, NULL, &error));
  assert_no_error (error);
}

void
legio_test_export_roster (const LegioRoster *roster, const char *path, const char *layout,
                          LegioPaper paper)
{
  g_autoptr (LegioDocument) document = legio_document_new_roster (roster, legio_test_catalog ());

  legio_test_export (document, path, layout, paper);
}

char *
legio_test_replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

GStrv
legio_test_pdf_pages (const char *path)
{
  g_autoptr (LegioTestRun) run = legio_test_program ("pdftotext", "-layout", path, "-");
  g_autofree char *text = legio_test_replace (g_strchomp (run->out), "(?<=[ \n]) +", "");

  assert_int_equal (run->status, 0);
  return g_strsplit (text, "\f", -1);
}

char *
legio_test_pdf_letters (const char *path)
{
  g_autoptr (LegioTestRun) run = legio_test_program ("pdftotext", "-raw", path, "-");

  assert_int_equal (run->status, 0);
  return legio_test_replace (run->out, "\\s", "");
}

char *
legio_test_html_query (const char *path, const char *expression)
{
  htmlDocPtr xml = htmlReadFile (path, "UTF-8", HTML_PARSE_NOERROR | HTML_PARSE_NONET);
  xmlXPathContext *context = xmlXPathNewContext (xml);
  xmlXPathObject *result = xmlXPathEval (BAD_CAST expression, context);
  xmlChar *value = xmlXPathCastToString (result);
  char *text = g_strdup ((char *) value);

  assert_non_null (xml);
  assert_non_null (result);
  xmlFree (value);
  xmlXPathFreeObject (result);
  xmlXPathFreeContext (context);
  xmlFreeDoc (xml);
  return text;
}

guint
legio_test_count (const char *text, const char *substring)
{
  guint count = 0;

  for (const char *found = strstr (text, substring); found != NULL;
       found = strstr (found + 1, substring))
    count++;
  return count;
}
