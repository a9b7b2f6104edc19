/* SPDX-License-Identifier: MIT */

#include "files/import/layout/lines.h"

#include "files/import/layout/aligned.h"
#include "files/import/pattern.h"

#include <string.h>

/* Of a table with a cell to a line. */
#define MIN_HEADINGS 3
#define MAX_HEADINGS 20

typedef struct {
  const LegioLexicon *lexicon;
  GPtrArray *rows;
  GStrv lines;
  GArray *filled;   /* of guint: the lines that are not blank. A position is an index into this. */
  GArray *headings; /* NULL until there have been some with a cell to a line */
} Text;

static guint
line_at (const Text *text, guint position)
{
  return g_array_index (text->filled, guint, position) + 1;
}

static const char *
cell_at (const Text *text, guint position)
{
  const char *line = position < text->filled->len ? text->lines[line_at (text, position) - 1] : "";

  return line + strspn (line, " \t");
}

static gboolean
is_figure (const Text *text, guint position)
{
  return g_ascii_isdigit (*cell_at (text, position)) &&
         legio_pattern_matches ("^" LEGIO_RE_FIGURE "$", cell_at (text, position));
}

static gboolean
is_total (const Text *text, guint position)
{
  return legio_pattern_matches ("^(?:(?:grand )?" LEGIO_RE_TOTAL "|" LEGIO_RE_SUBTOTAL "):?$",
                                cell_at (text, position));
}

static gboolean
is_code (const Text *text, guint position)
{
  const char *cell = cell_at (text, position);
  g_autofree char *type = g_strndup (cell, strcspn (cell, "*,"));

  return legio_pattern_matches ("^[\\w ]{1,30}\\*[^@]{1,60}$", cell) ||
         legio_vocabulary_find (text->lexicon->rules->type_words, type) != NULL;
}

static LegioCellMeaning
meaning_of (const Text *text, guint column)
{
  return g_array_index (text->headings, LegioHeading, column).meaning;
}

/* An empty cell leaves no line, so a figure may be the count of the next row instead. */
static gboolean
starts_next_row (const Text *text, guint position)
{
  return meaning_of (text, 0) == LEGIO_MEANS_COUNT && is_figure (text, position) &&
         !is_figure (text, position + 1) &&
         (is_code (text, position + 1) || is_code (text, position + 2));
}

static gboolean
fits (const Text *text, guint position, LegioCellMeaning meaning)
{
  const char *cell = cell_at (text, position);

  if (*cell == '\0' || is_total (text, position))
    return FALSE;
  if (meaning == LEGIO_MEANS_COUNT || meaning == LEGIO_MEANS_NUMBER)
    return is_figure (text, position);
  if (meaning == LEGIO_MEANS_NAME || meaning == LEGIO_MEANS_UNIT)
    return !is_figure (text, position) && (strchr (cell, '*') == NULL || !is_code (text, position));
  if (meaning == LEGIO_MEANS_CODE)
    return !is_figure (text, position);
  return !starts_next_row (text, position) && strchr (cell, '*') == NULL &&
         (legio_pattern_matches ("^\\W{0,2}[0-9]", cell) || is_figure (text, position + 1));
}

/* Each of these fills the row with the cells that start at `start`, and returns how many lines that
 * took, or 0 if they are not what it reads. */

static guint
read_headings (Text *text, guint start, LegioCellRow *row)
{
  GArray *headings;

  while (row->cells->len < MAX_HEADINGS)
    {
      const char *cell = cell_at (text, start + row->cells->len);

      if (strpbrk (cell, "*:") != NULL || g_ascii_isdigit (*cell) ||
          legio_heading_read (cell, text->lexicon).meaning == LEGIO_MEANS_UNKNOWN)
        break;
      g_ptr_array_add (row->cells, g_strdup (cell));
    }
  headings =
      row->cells->len >= MIN_HEADINGS ? legio_headings_read (row->cells, text->lexicon) : NULL;
  if (headings == NULL)
    return 0;
  g_clear_pointer (&text->headings, g_array_unref);
  text->headings = headings;
  return headings->len;
}

static guint
read_total (Text *text, guint start, LegioCellRow *row)
{
  const guint word = start + is_figure (text, start);
  const gboolean has_figure = is_figure (text, word + 1);

  if (text->headings == NULL || !is_total (text, word))
    return 0;
  row->typed = TRUE;
  g_ptr_array_add (row->cells, g_strjoin (" ", cell_at (text, word),
                                          has_figure ? cell_at (text, word + 1) : "", NULL));
  return word + 1 + has_figure - start;
}

static guint
read_row (Text *text, guint start, LegioCellRow *row)
{
  guint end = start;
  gboolean has_code = FALSE;

  if (text->headings == NULL || !fits (text, start, meaning_of (text, 0)))
    return 0;
  for (guint i = 0; i < text->headings->len; i++)
    {
      const gboolean present = fits (text, end, meaning_of (text, i));

      has_code |= present && is_code (text, end);
      g_ptr_array_add (row->cells, g_strdup (present ? cell_at (text, end++) : ""));
    }
  /* A row with a misspelt code still has most of its cells. */
  return end - start > 1 && (has_code || end - start >= MIN (text->headings->len, 4)) ? end - start
                                                                                      : 0;
}

static guint
read_cells (Text *text, guint start)
{
  static guint (*const readers[]) (Text *, guint, LegioCellRow *) = { read_headings, read_total,
                                                                      read_row };
  LegioCellRow *row = legio_cell_rows_add (text->rows, line_at (text, start));

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    {
      const guint used = readers[i](text, start, row);

      if (used > 0)
        {
          row->last_line = line_at (text, start + used - 1);
          return used;
        }
      g_ptr_array_set_size (row->cells, 0);
    }
  g_ptr_array_set_size (text->rows, (int) text->rows->len - 1);
  return 0;
}

GPtrArray *
legio_cell_rows_from_lines (const char *whole, const LegioLexicon *lexicon)
{
  g_auto (GStrv) lines = g_strsplit_set (whole, "\n", -1);
  g_autoptr (GArray) filled = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) columns = NULL;
  Text text = { lexicon, legio_cell_rows_new (), lines, filled };
  guint used;

  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strchomp (lines[i]) != '\0')
      g_array_append_val (filled, i);

  for (guint position = 0; position < filled->len; position += MAX (used, 1))
    {
      const guint number = line_at (&text, position);
      GArray *found;

      used = read_cells (&text, position);
      if (used > 0)
        continue;
      found = legio_aligned_add_headings (text.rows, number, lines[number - 1], lexicon);
      if (found != NULL)
        {
          g_clear_pointer (&columns, g_array_unref);
          columns = found;
        }
      else if (columns != NULL)
        legio_aligned_add_row (text.rows, number, lines[number - 1], columns);
      else
        legio_cell_rows_add_typed (text.rows, number, lines[number - 1]);
    }
  g_clear_pointer (&text.headings, g_array_unref);
  return text.rows;
}
