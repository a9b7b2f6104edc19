/* SPDX-License-Identifier: MIT */

#include "tests/support/workbooks.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define MAIN "xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'"
#define TYPES "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
#define ODF "urn:oasis:names:tc:opendocument:xmlns:"

static la_ssize_t
append_bytes (struct archive *archive, void *zip, const void *data, size_t size)
{
  g_byte_array_append (zip, data, size);
  return (la_ssize_t) size;
}

GBytes *
legio_test_zip (const char *const *members)
{
  GByteArray *zip = g_byte_array_new ();
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_per_block (archive, 0);
  archive_write_open (archive, zip, NULL, append_bytes, NULL);
  for (; *members != NULL; members += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, members[0]);
      archive_entry_set_mode (entry, AE_IFREG | 0644);
      archive_write_header (archive, entry);
      archive_write_data (archive, members[1], strlen (members[1]));
      archive_entry_free (entry);
    }
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (zip);
}

static const char *const fixed_members[] = {
  "_rels/.rels",
  "<Relationships><Relationship Type='" TYPES "/officeDocument' Target='xl/workbook.xml'/>"
  "</Relationships>",
  "xl/sharedStrings.xml",
  "<sst " MAIN "><si><t>Qty</t></si><si><t>Unit</t><rPh><t>9</t></rPh></si><si><t>Type</t></si>"
  "<si><r><rPr><b/></rPr><t>HI</t></r><r><t>*PK,Sh</t></r></si></sst>",
  "xl/styles.xml",
  "<styleSheet " MAIN "><numFmts><numFmt numFmtId='164' formatCode='[$-407]d\\-mmm'/>"
  "<numFmt numFmtId='165' formatCode='[Red]0.0&quot; pts&quot;'/>"
  "<numFmt numFmtId='166' formatCode='0&quot;unclosed'/></numFmts>"
  "<fonts><font><strike val='0'/></font><font><strike/></font></fonts>"
  "<cellXfs><xf/><xf numFmtId='16'/><xf numFmtId='164'/><xf fontId='1'/><xf numFmtId='165'/>"
  "</cellXfs></styleSheet>",
  NULL,
};

static GBytes *
zip_sheets (const char *const *sheets, gboolean whole)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  GString *workbook = g_string_new ("<workbook " MAIN " xmlns:r='" TYPES "'><sheets>");
  GString *links =
      g_string_new ("<Relationships><Relationship Id='s' Type='" TYPES "/sharedStrings' "
                    "Target='sharedStrings.xml'/><Relationship Id='t' Type='" TYPES "/styles' "
                    "Target='/xl/styles.xml'/>");

  for (const char *const *text = fixed_members; *text != NULL; text++)
    g_ptr_array_add (members, g_strdup (*text));
  for (guint i = 0; sheets[i] != NULL; i += 2)
    {
      g_string_append_printf (workbook, "<sheet %s r:id='r%u'/>", sheets[i], i);
      g_string_append_printf (links, "<Relationship Id='r%u' Target='sheets/%u.xml'/>", i, i);
      g_ptr_array_add (members, g_strdup_printf ("xl/sheets/%u.xml", i));
      g_ptr_array_add (
          members,
          g_strdup_printf (whole ? "%s" : "<worksheet " MAIN ">%s</worksheet>", sheets[i + 1]));
    }
  g_ptr_array_add (members, g_strdup ("xl/workbook.xml"));
  g_ptr_array_add (members,
                   g_string_free (g_string_append (workbook, "</sheets></workbook>"), FALSE));
  g_ptr_array_add (members, g_strdup ("xl/_rels/workbook.xml.rels"));
  g_ptr_array_add (members, g_string_free (g_string_append (links, "</Relationships>"), FALSE));
  return legio_test_zip ((const char *const *) members->pdata);
}

GBytes *
legio_test_xlsx (const char *const *sheets)
{
  return zip_sheets (sheets, FALSE);
}

GBytes *
legio_test_xlsx_of_xml (const char *worksheet)
{
  return zip_sheets ((const char *[]){ "name='Army'", worksheet, NULL }, TRUE);
}

GBytes *
legio_test_ods (const char *tables)
{
  g_autofree char *content = g_strconcat (
      "<office:document-content xmlns:office='" ODF "office:1.0' xmlns:table='" ODF "table:1.0' "
      "xmlns:text='" ODF "text:1.0' xmlns:style='" ODF "style:1.0'><office:automatic-styles>"
      "<style:style style:name='hidden'><style:table-properties table:display='false'/>"
      "</style:style><style:style style:name='struck'>"
      "<style:text-properties style:text-line-through-style='solid'/></style:style>"
      "</office:automatic-styles><office:body><office:spreadsheet>",
      tables, "</office:spreadsheet></office:body></office:document-content>", NULL);

  return legio_test_zip ((const char *[]){ "content.xml", content, NULL });
}

/* Each of `parts` is a pair of tags: around a row, a number, and any other cell. */
static char *
write_rows (const char *lines, const char *const parts[3][2])
{
  g_auto (GStrv) rows = g_strsplit (lines, "\n", -1);
  GString *xml = g_string_new (NULL);

  for (char **row = rows; *row != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (*row, "\t", -1);

      g_string_append (xml, parts[0][0]);
      for (char **cell = cells; *cell != NULL; cell++)
        {
          const gboolean is_number =
              **cell != '\0' && (*cell)[strspn (*cell, "0123456789.")] == '\0';
          const char *const *tags = parts[is_number ? 1 : 2];
          g_autofree char *text = g_markup_escape_text (*cell, -1);

          g_string_append_printf (xml, "%s%s%s", tags[0], text, tags[1]);
        }
      g_string_append (xml, parts[0][1]);
    }
  return g_string_free (xml, FALSE);
}

char *
legio_test_xlsx_rows (const char *lines)
{
  static const char *const parts[3][2] = {
    { "<row>", "</row>" },
    { "<c><v>", "</v></c>" },
    { "<c t='inlineStr'><is><t>", "</t></is></c>" },
  };
  g_autofree char *rows = write_rows (lines, parts);

  return g_strconcat ("<sheetData>", rows, "</sheetData>", NULL);
}

char *
legio_test_ods_rows (const char *lines)
{
  static const char *const parts[3][2] = {
    { "<table:table-row>", "</table:table-row>" },
    { "<table:table-cell office:value-type='float' office:value='", "'/>" },
    { "<table:table-cell office:value-type='string'><text:p>", "</text:p></table:table-cell>" },
  };

  return write_rows (lines, parts);
}
