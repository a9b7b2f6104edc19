/* SPDX-License-Identifier: MIT */

#include "cli/output.h"

#include "core/base/platform.h"

#include <stdio.h>
#include <string.h>

/* One very long name must not push every other row's figures off the screen. */
#define WIDEST_PADDING 60

struct LegioColumns {
  const char *indent;
  const char *alignments;
  gsize *widths;
  GPtrArray *cells; /* row by row */
};

static char *
flatten (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  GString *flat = g_string_sized_new (strlen (valid));

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar c = g_utf8_get_char (next);

      g_string_append_unichar (flat, g_unichar_iscntrl (c) ? ' ' : c);
    }
  return g_string_free (flat, FALSE);
}

G_GNUC_PRINTF (2, 0)
static void
print_flat (FILE *stream, const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);
  g_autofree char *flat = flatten (text);
  g_autofree char *line = g_strconcat (flat, "\n", NULL);

  legio_platform_print (stream, line);
}

void
legio_print_line (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  print_flat (stdout, format, args);
  va_end (args);
}

void
legio_print_message (const char *format, ...)
{
  va_list args;

  /* Keeps results and messages in order where both go to one place. */
  fflush (stdout);
  va_start (args, format);
  print_flat (stderr, format, args);
  va_end (args);
}

void
legio_print_error (const GError *error)
{
  g_autofree char *text = legio_error_describe (error);

  legio_print_message ("%s", text);
}

void
legio_print_error_in (const char *path, const GError *error)
{
  g_autoptr (GError) located = legio_file_error_new (LEGIO_ERROR_INVALID, path,
                                                     legio_error_get_line (error), error->message);

  legio_print_error (located);
}

void
legio_print_errors (const GPtrArray *errors)
{
  LEGIO_FOREACH (const GError, error, errors)
    legio_print_error (error);
}

void
legio_print_paragraph (const char *indent, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    legio_print_line ("%s%s", indent, *line);
}

/* With any number of decimals. */
static gboolean
is_negative_number (const char *field)
{
  return field[0] == '-' && g_regex_match_simple ("^-[0-9]+\\.[0-9]+$", field, 0, 0);
}

static gboolean
looks_like_formula (const char *field)
{
  LegioPoints number;

  field += strspn (field, " ");
  return *field != '\0' && strchr ("=+-@", *field) != NULL &&
         !legio_points_parse (field, &number) && !is_negative_number (field);
}

void
legio_print_fields (const char *const *fields, gsize n_fields)
{
  for (gsize i = 0; i < n_fields; i++)
    {
      g_autofree char *flat = flatten (fields[i]);

      g_print ("%s%s%c", looks_like_formula (flat) ? "'" : "", flat,
               i + 1 < n_fields ? '\t' : '\n');
    }
}

const char *
legio_value_print_field (char buffer[LEGIO_NUMBER_SIZE], LegioValue value)
{
  return value.kind == LEGIO_VALUE_NUMBER
             ? legio_points_print (buffer, value.number, LEGIO_NUMBER_PLAIN)
             : "";
}

static gsize
width_of (const char *text)
{
  gsize width = 0;

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    if (!g_unichar_iszerowidth (g_utf8_get_char (next)))
      width += g_unichar_iswide (g_utf8_get_char (next)) ? 2 : 1;
  return MIN (width, WIDEST_PADDING);
}

LegioColumns *
legio_columns_new (const char *indent, const char *alignments)
{
  LegioColumns *columns = g_new (LegioColumns, 1);

  columns->indent = indent;
  columns->alignments = alignments;
  columns->widths = g_new0 (gsize, strlen (alignments));
  columns->cells = g_ptr_array_new_with_free_func (g_free);
  return columns;
}

void
legio_columns_free (LegioColumns *columns)
{
  g_ptr_array_unref (columns->cells);
  g_free (columns->widths);
  g_free (columns);
}

void
legio_columns_add_cells (LegioColumns *columns, const char *const *cells, gsize n_cells)
{
  for (gsize i = 0; columns->alignments[i] != '\0'; i++)
    {
      char *cell = flatten (i < n_cells ? cells[i] : NULL);
      const gsize width = width_of (cell);

      columns->widths[i] = MAX (columns->widths[i], width);
      g_ptr_array_add (columns->cells, cell);
    }
}

void
legio_columns_print (const LegioColumns *columns)
{
  const gsize n_columns = strlen (columns->alignments);

  for (gsize first = 0; first < columns->cells->len; first += n_columns)
    {
      g_autoptr (GString) line = g_string_new (columns->indent);

      for (gsize i = 0; i < n_columns; i++)
        {
          const char *cell = columns->cells->pdata[first + i];
          const int padding = (int) (columns->widths[i] - width_of (cell));
          const int before = columns->alignments[i] == 'r' ? padding : 0;

          if (columns->widths[i] > 0)
            g_string_append_printf (line, "%*s%s%*s  ", before, "", cell, padding - before, "");
        }
      g_print ("%s\n", g_strchomp (line->str));
    }
}
