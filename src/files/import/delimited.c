/* SPDX-License-Identifier: MIT */

#include "files/import/delimited.h"

#include "core/army/roster.h"
#include "files/import/columns.h"
#include "files/import/pattern.h"

#include <csv.h>
#include <string.h>

#define DELIMITERS "\t;|,"

/* Headings that come later than this are not the table's. */
#define MAX_LINES_BEFORE_HEADINGS 40

typedef struct {
  const LegioRules *rules;
  char delimiter;
  GPtrArray *entries;
  GPtrArray *cells;
  GPtrArray *headings;
  GArray *fields; /* NULL until there have been headings */
  guint line;
  guint breaks; /* within this record's cells */
  gboolean too_wide;
} Parse;

/* A code that was not quoted has been cut at its commas. */
static gboolean
continues_code (const Parse *parse, const char *cell)
{
  const char *last = parse->cells->len > 0 ? parse->cells->pdata[parse->cells->len - 1] : "";
  const gboolean under_code =
      parse->fields == NULL || (parse->cells->len > 0 && parse->cells->len <= parse->fields->len &&
                                g_array_index (parse->fields, LegioColumnMeaning,
                                               parse->cells->len - 1) == LEGIO_MEANS_CODE);
  g_autofree char *word = g_strndup (cell, strcspn (cell, "*"));

  return parse->delimiter == ',' && under_code && strlen (last) <= LEGIO_LONGEST_PHRASE &&
         strchr (last, '*') != NULL &&
         legio_vocabulary_find (parse->rules->option_words, word) != NULL;
}

static void
on_cell (void *bytes, size_t length, void *data)
{
  Parse *parse = data;
  char *cell = g_strndup (length > 0 ? bytes : "", length);

  for (const char *next = cell; *next != '\0'; next++)
    parse->breaks += *next == '\n';

  /* A spreadsheet may pad its rows with any number of empty cells. */
  if (parse->cells->len == LEGIO_MAX_COLUMNS)
    {
      parse->too_wide |= *g_strstrip (cell) != '\0';
      g_free (cell);
      return;
    }

  if (continues_code (parse, g_strstrip (cell)))
    {
      g_autofree char *start = g_ptr_array_steal_index (parse->cells, parse->cells->len - 1);
      g_autofree char *rest = cell;

      cell = g_strjoin (",", start, rest, NULL);
    }
  g_ptr_array_add (parse->cells, cell);
}

/* A "yes" under a heading such as "Elite" stands for that option. */
static void
expand_ticks (const Parse *parse)
{
  for (guint i = 0; i < MIN (parse->cells->len, parse->headings->len); i++)
    if (*(char *) parse->cells->pdata[i] != '\0' &&
        legio_pattern_matches ("^(?:y|yes|x|true|1|✓|ja)$", parse->cells->pdata[i]) &&
        strnlen (parse->headings->pdata[i], LEGIO_LONGEST_PHRASE) < LEGIO_LONGEST_PHRASE &&
        legio_vocabulary_find (parse->rules->option_words, parse->headings->pdata[i]) != NULL)
      legio_set_text ((char **) &parse->cells->pdata[i], parse->headings->pdata[i]);
}

static void
on_record (int terminator, void *data)
{
  Parse *parse = data;
  GArray *fields = parse->too_wide ? NULL : legio_headings_read (parse->cells);

  expand_ticks (parse);
  if (parse->too_wide)
    legio_entries_add (parse->entries, parse->line, "")->kind = LEGIO_ENTRY_TOO_WIDE;
  else if (fields != NULL)
    {
      g_ptr_array_set_size (parse->headings, 0);
      for (guint i = 0; i < parse->cells->len; i++)
        g_ptr_array_add (parse->headings, g_strdup (parse->cells->pdata[i]));
      g_clear_pointer (&parse->fields, g_array_unref);
      parse->fields = fields;
    }
  else if (parse->cells->len < 2 || !legio_pattern_matches ("^:?-+:?$", parse->cells->pdata[1]) ||
           parse->delimiter != '|')
    legio_entries_add_row (parse->entries, parse->line, parse->cells, parse->fields, parse->rules);

  parse->line += parse->breaks + 1;
  parse->breaks = 0;
  parse->too_wide = FALSE;
  g_ptr_array_set_size (parse->cells, 0);
}

static gboolean
is_heading_line (const char *line, char delimiter)
{
  g_auto (GStrv) parts = g_strsplit (line, (char[]){ delimiter, '\0' }, LEGIO_MAX_COLUMNS);
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  g_autoptr (GArray) fields = NULL;

  for (char **part = parts; *part != NULL; part++)
    g_ptr_array_add (cells, g_strstrip (g_strdelimit (*part, "\"", ' ')));
  fields = legio_headings_read (cells);
  return fields != NULL;
}

static char
choose_delimiter (const char *text, gboolean expected)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", MAX_LINES_BEFORE_HEADINGS + 1);

  for (guint i = 0; i < MAX_LINES_BEFORE_HEADINGS && lines[i] != NULL; i++)
    for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++)
      if (is_heading_line (lines[i], *delimiter))
        return *delimiter;

  if (legio_pattern_matches ("(?m)^[0-9]+\\t[^\\t\\n]+\\t|\\*[^\\t\\n][^*\\t\\n]*\\t[0-9]", text) ||
      (expected && strchr (text, '\t') != NULL))
    return '\t';
  if (!expected)
    return '\0';
  return strchr (text, ';') != NULL && !legio_pattern_matches ("(?m)^[0-9]+,", text) ? ';' : ',';
}

/* libcsv would otherwise trim the tabs that part empty cells. */
static int
is_padding (unsigned char c)
{
  return c == ' ';
}

GPtrArray *
legio_entries_from_delimited (const char *text, gboolean expected, const LegioRules *rules)
{
  Parse parse = { rules, choose_delimiter (text, expected), .line = 1 };
  struct csv_parser parser;

  if (parse.delimiter == '\0')
    return NULL;

  parse.entries = legio_entries_new ();
  parse.cells = g_ptr_array_new_with_free_func (g_free);
  parse.headings = g_ptr_array_new_with_free_func (g_free);
  csv_init (&parser, CSV_REPALL_NL);
  csv_set_delim (&parser, parse.delimiter);
  csv_set_space_func (&parser, is_padding);
  csv_parse (&parser, text, strlen (text), on_cell, on_record, &parse);
  csv_fini (&parser, on_cell, on_record, &parse);
  csv_free (&parser);

  g_ptr_array_unref (parse.headings);
  g_ptr_array_unref (parse.cells);
  g_clear_pointer (&parse.fields, g_array_unref);
  return parse.entries;
}
