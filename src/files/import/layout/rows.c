/* SPDX-License-Identifier: MIT */

#include "files/import/layout/rows.h"

#include <string.h>

/* So many rows below the headings are searched for what a column holds. */
#define ROWS_SAMPLED 200

static void
row_free (gpointer row)
{
  g_ptr_array_unref (((LegioCellRow *) row)->cells);
  g_free (row);
}

GPtrArray *
legio_cell_rows_new (void)
{
  return g_ptr_array_new_with_free_func (row_free);
}

LegioCellRow *
legio_cell_rows_add (GPtrArray *rows, guint line)
{
  LegioCellRow *row = g_new0 (LegioCellRow, 1);

  row->line = row->last_line = line;
  row->cells = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (rows, row);
  return row;
}

void
legio_cell_rows_add_typed (GPtrArray *rows, guint line, const char *text)
{
  LegioCellRow *row = legio_cell_rows_add (rows, line);

  row->typed = TRUE;
  g_ptr_array_add (row->cells, g_strdup (text));
}

static const char *
cell_at (const LegioCellRow *row, guint column)
{
  return column < row->cells->len ? row->cells->pdata[column] : "";
}

static char *
join_cells (const LegioCellRow *row, guint *n_filled)
{
  GString *text = g_string_new (NULL);

  *n_filled = 0;
  LEGIO_FOREACH (const char, cell, row->cells)
    if (*cell != '\0')
      g_string_append_printf (text, (*n_filled)++ > 0 ? " %s" : "%s", cell);
  return g_string_free (text, FALSE);
}

static gboolean
has_column (const GArray *headings, LegioCellMeaning meaning)
{
  for (guint i = 0; i < headings->len; i++)
    if (g_array_index (headings, LegioHeading, i).meaning == meaning)
      return TRUE;
  return FALSE;
}

/* A column of ticks with no crosses in it leaves a cell blank to say no. */
static void
find_tick_columns (GArray *headings, const GPtrArray *rows, guint first_row)
{
  for (guint column = 0; column < headings->len; column++)
    {
      LegioHeading *heading = &g_array_index (headings, LegioHeading, column);
      guint answers[LEGIO_ANSWER_NO + 1] = { 0 };

      for (guint i = first_row;
           heading->option != NULL && i < MIN (rows->len, first_row + ROWS_SAMPLED); i++)
        {
          const char *cell = cell_at (rows->pdata[i], column);

          if (g_str_equal (cell, cell_at (rows->pdata[first_row - 1], column)))
            break;
          answers[legio_answer_read (cell)]++;
        }
      heading->blank_is_no = answers[LEGIO_ANSWER_YES] > 0 && answers[LEGIO_ANSWER_NO] == 0;
    }
}

/* "Units" and "No." head counts if what is below is numbers that do not just count the rows. */
static void
find_count_columns (GArray *headings, const GPtrArray *rows, guint first_row)
{
  gboolean counted = has_column (headings, LEGIO_MEANS_COUNT);

  for (guint column = 0; column < headings->len; column++)
    {
      LegioHeading *heading = &g_array_index (headings, LegioHeading, column);
      guint64 previous = 0;
      guint n_numbers = 0;
      gboolean rising = TRUE;

      /* Before a subtotal, "Units" is what the rule set counts costs in. */
      if (heading->meaning == LEGIO_MEANS_UNIT && counted && column + 1 < headings->len &&
          heading[1].meaning == LEGIO_MEANS_SUBTOTAL && column > 0 &&
          heading[-1].meaning == LEGIO_MEANS_CODE)
        heading->meaning = LEGIO_MEANS_COST;
      if (heading->meaning != LEGIO_MEANS_UNIT &&
          (heading->meaning != LEGIO_MEANS_NUMBER || counted))
        continue;
      for (guint i = first_row; i < MIN (rows->len, first_row + ROWS_SAMPLED); i++)
        {
          guint64 number;

          if (!g_ascii_string_to_unsigned (cell_at (rows->pdata[i], column), 10, 0, G_MAXUINT,
                                           &number, NULL))
            continue;
          rising &= n_numbers++ == 0 ? number <= 1 : number == previous + 1;
          previous = number;
        }
      if (n_numbers > 0 && (heading->meaning == LEGIO_MEANS_UNIT || !rising || n_numbers == 1))
        heading->meaning = LEGIO_MEANS_COUNT;
    }
}

/* Where no other column names the units, "Army" does so if nearly every row has its own name. */
static void
find_army_columns (GArray *headings, const GPtrArray *rows, guint first_row)
{
  const guint end = MIN (rows->len, first_row + ROWS_SAMPLED);

  if (has_column (headings, LEGIO_MEANS_NAME) || has_column (headings, LEGIO_MEANS_UNIT))
    return;

  for (guint column = 0; column < headings->len; column++)
    {
      LegioHeading *heading = &g_array_index (headings, LegioHeading, column);
      g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
      guint n_rows = 0;

      for (guint i = first_row; heading->names_army && i < end; i++)
        {
          const char *cell = cell_at (rows->pdata[i], column);
          guint n_filled;

          g_free (join_cells (rows->pdata[i], &n_filled));
          n_rows += n_filled > 1;
          if (n_filled > 1 && *cell != '\0')
            g_hash_table_add (names, (gpointer) cell);
        }
      if (4 * g_hash_table_size (names) > 3 * n_rows)
        heading->names_army = FALSE;
    }
}

/* Such as "(units)  -  -  pts": no figures, and something under a column that has only figures. */
static gboolean
is_measures_row (const LegioCellRow *row, const GArray *headings, const LegioRules *rules)
{
  gboolean found = FALSE;

  for (guint i = 0; i < headings->len; i++)
    {
      const LegioCellMeaning meaning = g_array_index (headings, LegioHeading, i).meaning;
      const char *cell = cell_at (row, i);

      if (strpbrk (cell, "0123456789*") != NULL ||
          legio_vocabulary_find (rules->type_words, cell) != NULL)
        return FALSE;
      found |= *cell != '\0' && (meaning == LEGIO_MEANS_COUNT || meaning == LEGIO_MEANS_COST ||
                                 meaning == LEGIO_MEANS_SUBTOTAL);
    }
  return found;
}

static LegioPrefix
find_strike (const LegioCellRow *row)
{
  gboolean some = FALSE;
  gboolean all = TRUE;

  LEGIO_FOREACH (const char, cell, row->cells)
    {
      some |= strstr (cell, "~~") != NULL;
      all &= *cell == '\0' || (g_str_has_prefix (cell, "~~") && g_str_has_suffix (cell, "~~"));
    }
  if (!some)
    return 0;
  return all ? LEGIO_PREFIX_EXCLUDED : LEGIO_PREFIX_STRUCK;
}

static void
add_record (GPtrArray *records, const LegioCellRow *row, const char *text, const GArray *headings)
{
  const LegioHeading none = { LEGIO_MEANS_ANYTHING };
  LegioRecord *record = legio_records_add (records, row->line, text);
  const guint n_headings = headings != NULL ? headings->len : 0;

  record->indent = row->indent;
  record->in_table = TRUE;
  record->too_wide = row->too_wide;
  record->is_column = row->is_column;
  record->prefixes = find_strike (row);
  record->has_headings = headings != NULL;
  record->has_count_column = headings != NULL && has_column (headings, LEGIO_MEANS_COUNT);
  for (guint i = 0; i < MAX (row->cells->len, n_headings); i++)
    legio_record_add_headed_cell (record, cell_at (row, i),
                                  i < n_headings ? &g_array_index (headings, LegioHeading, i)
                                                 : &none);
  record->last_line = row->last_line;
}

/* A cell by itself is a title, a note or a typed unit, unless it is one of a column's values. */
static gboolean
stands_alone (const LegioCellRow *row, const GArray *headings, const char *text)
{
  guint column = 0;
  LegioCellMeaning meaning;

  while (*cell_at (row, column) == '\0')
    column++;
  if (row->typed || headings == NULL || column >= headings->len)
    return TRUE;
  meaning = g_array_index (headings, LegioHeading, column).meaning;
  if (meaning == LEGIO_MEANS_IGNORED || meaning == LEGIO_MEANS_OPTIONS)
    return column == 0;
  return g_ascii_isdigit (*text) || (meaning != LEGIO_MEANS_CODE && strchr (text, '*') == NULL) ||
         row->cells->len == 1;
}

GPtrArray *
legio_cell_rows_to_records (const GPtrArray *rows, const LegioLexicon *lexicon)
{
  GPtrArray *records = legio_records_new ();
  g_autoptr (GArray) headings = NULL;
  guint heading_row = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const LegioCellRow *row = rows->pdata[i];
      guint n_filled;
      g_autofree char *text = join_cells (row, &n_filled);
      GArray *found = n_filled > 1 ? legio_headings_read (row->cells, lexicon) : NULL;

      if (headings != NULL && i == heading_row + 1 && !row->typed && !row->too_wide &&
          is_measures_row (row, headings, lexicon->rules))
        g_clear_pointer (&found, g_array_unref);
      else if (found != NULL)
        {
          g_clear_pointer (&headings, g_array_unref);
          headings = found;
          heading_row = i;
          find_tick_columns (headings, rows, i + 1);
          find_count_columns (headings, rows, i + 1);
          find_army_columns (headings, rows, i + 1);
        }
      else if (n_filled == 1 && !row->too_wide && stands_alone (row, headings, text))
        legio_records_add_typed (records, row->line, text);
      else if (row->too_wide || (n_filled > 0 && text[strspn (text, " :-=+")] != '\0'))
        add_record (records, row, text, headings);
    }
  return records;
}
