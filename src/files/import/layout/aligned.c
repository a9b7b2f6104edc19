/* SPDX-License-Identifier: MIT */

#include "files/import/layout/aligned.h"

#include "files/import/pattern.h"

#include <string.h>

/* A run of text between wide gaps. Its place is counted in characters. */
typedef struct {
  const char *text;
  gsize length;
  glong left;
  glong right;
} Span;

static GArray *
split_at_gaps (const char *line)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (Span));
  Span span = { line };

  if (strlen (line) > LEGIO_LONGEST_PHRASE)
    return spans;

  for (;;)
    {
      const gsize blanks = strspn (span.text + span.length, " ");
      const char *gap;

      span.text += span.length + blanks;
      if (*span.text == '\0')
        break;
      gap = strstr (span.text, "  ");
      span.length = gap != NULL ? (gsize) (gap - span.text) : strlen (span.text);
      span.left = span.right + (glong) blanks;
      span.right = span.left + g_utf8_strlen (span.text, (gssize) span.length);
      g_array_append_val (spans, span);
    }
  return spans;
}

GArray *
legio_aligned_add_headings (GPtrArray *rows, guint number, const char *line,
                            const LegioLexicon *lexicon)
{
  g_autoptr (GArray) spans = NULL;
  g_autoptr (GArray) headings = NULL;
  LegioCellRow *row;

  if (strstr (line, "  ") == NULL || strchr (line, '*') != NULL)
    return NULL;
  spans = split_at_gaps (line);
  row = legio_cell_rows_add (rows, number);
  for (guint i = 0; i < MIN (spans->len, LEGIO_MAX_COLUMNS); i++)
    g_ptr_array_add (row->cells, g_strndup (g_array_index (spans, Span, i).text,
                                            g_array_index (spans, Span, i).length));
  headings = legio_headings_read (row->cells, lexicon);
  if (headings != NULL)
    return g_steal_pointer (&spans);
  g_ptr_array_set_size (rows, (int) rows->len - 1);
  return NULL;
}

static guint
find_nearest_column (const Span *span, const GArray *columns)
{
  guint nearest = 0;
  glong least = G_MAXLONG;

  for (guint i = 0; i < columns->len && least > 0; i++)
    {
      const Span *column = &g_array_index (columns, Span, i);
      const glong distance = MAX (column->left - span->right, span->left - column->right) + 1;

      if (distance < least)
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

/* Whether a number stands to the left of all headings, and the first has a cell besides. */
static gboolean
starts_with_row_number (const GArray *spans, const GArray *columns)
{
  const Span *first = &g_array_index (spans, Span, 0);

  return spans->len > 1 && strspn (first->text, "0123456789.") == first->length &&
         first->right < g_array_index (columns, Span, 0).left &&
         find_nearest_column (first + 1, columns) == 0;
}

/* A row has only the cells that it needs, so that short lines under many headings take little
 * memory. It has at least two, since a row of one is taken for a typed line. */
static gpointer *
ensure_cell (LegioCellRow *row, guint column)
{
  while (row->cells->len <= MAX (column, 1))
    g_ptr_array_add (row->cells, g_strdup (""));
  return &row->cells->pdata[column];
}

void
legio_aligned_add_row (GPtrArray *rows, guint number, const char *line, const GArray *columns)
{
  g_autoptr (GArray) spans = split_at_gaps (line);
  /* Columns typed by hand drift, so a full row is taken in order. */
  const gboolean in_order = spans->len == columns->len;
  LegioCellRow *row;

  if (spans->len == 0 ||
      (spans->len == 1 && find_nearest_column (&g_array_index (spans, Span, 0), columns) < 2))
    {
      legio_cell_rows_add_typed (rows, number, line);
      return;
    }

  row = legio_cell_rows_add (rows, number);
  row->indent = g_array_index (spans, Span, 0).left;

  for (guint i = !in_order && starts_with_row_number (spans, columns); i < spans->len; i++)
    {
      const Span *span = &g_array_index (spans, Span, i);
      gpointer *cell = ensure_cell (row, in_order ? i : find_nearest_column (span, columns));
      g_autofree char *before = *cell;

      *cell = g_strstrip (g_strdup_printf ("%s %.*s", before, (int) span->length, span->text));
    }
}
