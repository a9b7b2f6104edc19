/* SPDX-License-Identifier: MIT */

#include "files/import/layout/delimited.h"

#include "files/import/pattern.h"

#include <csv.h>
#include <string.h>

#define DELIMITERS "\t;|,"

/* Headings that come later than this are not the table's. */
#define MAX_LINES_BEFORE_HEADINGS 40

/* The text is parsed so many bytes at a time, since libcsv's callbacks cannot stop it. */
#define BLOCK_SIZE 4096

typedef struct {
  const LegioLexicon *lexicon;
  char delimiter;
  GStrv lines;
  GPtrArray *rows;
  LegioCellRow *row; /* the one being filled, and the last of `rows` */
  GArray *headings;  /* the first that were met; may be NULL */
  gboolean refused;  /* a row is too wide, so the rest does not matter */
} Parse;

/* Whether the cell is the rest of a code that was not quoted, and so was cut at its commas. */
static gboolean
continues_code (const Parse *parse, const char *cell)
{
  const GPtrArray *cells = parse->row->cells;
  const char *last = cells->len > 0 ? cells->pdata[cells->len - 1] : "";
  g_autofree char *word = NULL;

  if (parse->delimiter != ',' || strchr (last, '*') == NULL || strlen (last) > LEGIO_LONGEST_PHRASE)
    return FALSE;
  if (parse->headings != NULL && cells->len < parse->headings->len &&
      g_array_index (parse->headings, LegioHeading, cells->len).meaning == LEGIO_MEANS_OPTIONS)
    return FALSE;
  if (parse->headings != NULL && cells->len <= parse->headings->len &&
      g_array_index (parse->headings, LegioHeading, cells->len - 1).meaning == LEGIO_MEANS_NAME)
    return FALSE;
  word = g_strndup (cell, strcspn (cell, "*"));
  return legio_vocabulary_find (parse->lexicon->rules->option_words, word) != NULL;
}

static void
add_cell (const Parse *parse, const char *text, gsize length)
{
  GPtrArray *cells = parse->row->cells;
  g_autofree char *cell = g_strstrip (g_strndup (text, length));

  if (continues_code (parse, cell))
    {
      g_autofree char *start = g_ptr_array_steal_index (cells, cells->len - 1);

      g_ptr_array_add (cells, g_strjoin (",", start, cell, NULL));
    }
  else
    g_ptr_array_add (cells, g_steal_pointer (&cell));
}

/* A spreadsheet may pad its rows with any number of empty cells, and give each column a heading. */
static void
on_cell (void *bytes, size_t length, void *data)
{
  Parse *parse = data;
  LegioCellRow *row = parse->row;
  const char *text = length > 0 ? bytes : "";
  gboolean blank = TRUE;

  for (gsize i = 0; i < length; i++)
    {
      row->last_line += text[i] == '\n';
      blank &= g_ascii_isspace (text[i]);
    }

  if (row->cells->len < LEGIO_MAX_COLUMNS)
    add_cell (parse, text, length);
  else if (!blank && !row->too_wide)
    {
      g_autoptr (GArray) headings = legio_headings_read (row->cells, parse->lexicon);

      row->too_wide = TRUE;
      parse->refused |= headings == NULL;
    }
}

/* In a table of bars or tabs, a line that does not use them keeps its indent. */
static gboolean
is_typed_line (const Parse *parse, const char *line)
{
  const char *start = line + strspn (line, parse->headings == NULL ? " \t" : " ");

  return parse->row->line == parse->row->last_line && *start != '"' &&
         strchr (start, parse->delimiter) == NULL;
}

static void
on_row_end (int terminator, void *data)
{
  Parse *parse = data;
  LegioCellRow *row = parse->row;
  const char *line = parse->lines[row->line - 1];

  if (is_typed_line (parse, line))
    {
      row->typed = TRUE;
      g_ptr_array_set_size (row->cells, 0);
      g_ptr_array_add (row->cells, g_strdup (line));
    }
  while (row->cells->len > 2 && *(char *) row->cells->pdata[row->cells->len - 1] == '\0')
    g_ptr_array_set_size (row->cells, (int) row->cells->len - 1);
  if (parse->headings == NULL && row->line <= MAX_LINES_BEFORE_HEADINGS)
    parse->headings = legio_headings_read (row->cells, parse->lexicon);
  parse->row = legio_cell_rows_add (parse->rows, row->last_line + 1);
}

static gboolean
is_heading_line (const char *line, char delimiter, const LegioLexicon *lexicon)
{
  g_auto (GStrv) texts = g_strsplit (line, (char[]){ delimiter, '\0' }, LEGIO_MAX_COLUMNS);
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  g_autoptr (GArray) headings = NULL;

  for (char **text = texts; *text != NULL; text++)
    g_ptr_array_add (cells, g_strstrip (g_strdelimit (*text, "\"", ' ')));
  headings = cells->len > 1 ? legio_headings_read (cells, lexicon) : NULL;
  return headings != NULL;
}

char
legio_delimiter_choose (const char *text, gboolean expected, const LegioLexicon *lexicon)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\n", MAX_LINES_BEFORE_HEADINGS + 1);

  for (guint i = 0; i < MAX_LINES_BEFORE_HEADINGS && lines[i] != NULL; i++)
    for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++)
      if (is_heading_line (lines[i], *delimiter, lexicon))
        return *delimiter;

  if (!expected)
    return legio_pattern_matches ("(?m)^[0-9]+,[^ 0-9][^\\n]*,\"", text) ? ',' : '\0';
  if (strchr (text, '\t') != NULL)
    return '\t';
  return strchr (text, ';') != NULL && !legio_pattern_matches ("(?m)^[0-9]+,", text) ? ';' : ',';
}

/* libcsv would otherwise trim the tabs that part empty cells. */
static int
is_padding (unsigned char c)
{
  return c == ' ';
}

GPtrArray *
legio_cell_rows_from_delimited (const char *text, char delimiter, const LegioLexicon *lexicon)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\n", -1);
  Parse parse = { lexicon, delimiter, lines, legio_cell_rows_new () };
  const gsize length = strlen (text);
  struct csv_parser parser;

  parse.row = legio_cell_rows_add (parse.rows, 1);
  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, delimiter);
  csv_set_space_func (&parser, is_padding);
  for (gsize done = 0; done < length && !parse.refused; done += BLOCK_SIZE)
    csv_parse (&parser, text + done, MIN (length - done, BLOCK_SIZE), on_cell, on_row_end, &parse);
  csv_fini (&parser, on_cell, on_row_end, &parse);
  csv_free (&parser);

  g_clear_pointer (&parse.headings, g_array_unref);
  return parse.rows;
}
