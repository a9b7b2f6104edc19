/* SPDX-License-Identifier: MIT */

#include "files/export/csv-writer.h"

#include "core/base/platform.h"
#include "core/base/text.h"

#include <csv.h>
#include <string.h>

/* Without this mark, Excel reads the file in the system's legacy encoding. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

LegioCsvWriter
legio_csv_start (void)
{
  const gboolean decimal_comma = g_str_equal (legio_platform_get_decimal_mark (), ",");

  return (LegioCsvWriter){ g_string_new (BYTE_ORDER_MARK), decimal_comma ? ';' : ',' };
}

void
legio_csv_add_bare (LegioCsvWriter *writer, const char *field)
{
  if (writer->n_fields++ > 0)
    g_string_append_c (writer->out, writer->separator);
  g_string_append (writer->out, field);
}

void
legio_csv_add_text (LegioCsvWriter *writer, const char *text)
{
  g_autofree char *clean = legio_text_clean (text, TRUE);
  const char first = clean[strspn (clean, " \n'")];
  g_autofree char *guarded =
      g_strconcat (first != '\0' && strchr ("=+-@", first) != NULL ? "'" : "", clean, NULL);
  const gsize size = csv_write (NULL, 0, guarded, strlen (guarded));
  g_autofree char *quoted = g_malloc0 (size + 1);

  csv_write (quoted, size, guarded, strlen (guarded));
  legio_csv_add_bare (writer, *guarded != '\0' ? quoted : "");
}

/* A decimal comma is quoted, for spreadsheets that split at commas as well as semicolons. */
static void
add_decimal (LegioCsvWriter *writer, const char *plain)
{
  g_autofree char *quoted = g_strdelimit (g_strdup_printf ("\"%s\"", plain), ".", ',');

  legio_csv_add_bare (writer,
                      writer->separator == ';' && strchr (plain, '.') != NULL ? quoted : plain);
}

void
legio_csv_add_number (LegioCsvWriter *writer, LegioPoints number)
{
  add_decimal (writer, legio_points_plain (number));
}

void
legio_csv_add_double (LegioCsvWriter *writer, double number)
{
  char plain[G_ASCII_DTOSTR_BUF_SIZE];

  add_decimal (writer, g_ascii_formatd (plain, sizeof plain, "%.4f", number));
}

void
legio_csv_end_record (LegioCsvWriter *writer, guint least_fields)
{
  while (writer->n_fields < least_fields)
    legio_csv_add_bare (writer, "");
  g_string_append (writer->out, "\r\n");
  writer->n_fields = 0;
}
