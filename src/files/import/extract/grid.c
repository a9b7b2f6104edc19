/* SPDX-License-Identifier: MIT */

#include "files/import/extract/grid.h"

#include "files/import/extract/nodes.h"
#include "files/import/words/record.h"
#include "files/io/whole-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_ROWS 200000
#define MAX_SHEETS 100

/* In a file, counting the empty rows above a cell and the empty cells to its left. */
#define MAX_CELLS 1000000

typedef struct {
  char *text;      /* NULL if it is empty */
  gboolean merged; /* it repeats the text of a merged cell that starts above */
} Cell;

typedef struct {
  GArray *cells; /* of Cell; NULL if the row is empty */
  gboolean hidden;
} Row;

struct LegioCellGrid {
  LegioGridLimits *limits;
  GArray *rows;
  guint first_column;
  gboolean filled_columns[LEGIO_MAX_COLUMNS];
  gboolean hidden_columns[LEGIO_MAX_COLUMNS];
  guint n_formulas;
  LegioCellAddress first_formula;
};

static void
cell_clear (gpointer cell)
{
  g_free (((Cell *) cell)->text);
}

static void
row_clear (gpointer row)
{
  g_clear_pointer (&((Row *) row)->cells, g_array_unref);
}

LegioCellGrid *
legio_cell_grid_new (LegioGridLimits *limits)
{
  LegioCellGrid *grid = g_new0 (LegioCellGrid, 1);

  grid->limits = limits;
  grid->first_column = LEGIO_MAX_COLUMNS;
  grid->rows = g_array_new (FALSE, TRUE, sizeof (Row));
  g_array_set_clear_func (grid->rows, row_clear);
  return grid;
}

void
legio_cell_grid_free (LegioCellGrid *grid)
{
  g_array_unref (grid->rows);
  g_free (grid);
}

gboolean
legio_grid_limits_go_on (LegioGridLimits *limits)
{
  return limits->error == NULL && legio_progress_check (limits->progress, &limits->error);
}

static gboolean
check_limits (LegioGridLimits *limits, LegioCellAddress address)
{
  if (!legio_grid_limits_go_on (limits))
    return FALSE;
  if (address.row >= MAX_ROWS || address.column >= LEGIO_MAX_COLUMNS)
    legio_set_file_error (&limits->error, LEGIO_ERROR_TOO_LARGE, limits->name, 0,
                          _ ("A table has at most %d rows and %d columns. Copy the list to a "
                             "smaller one."),
                          MAX_ROWS, LEGIO_MAX_COLUMNS);
  else if (limits->n_cells > MAX_CELLS || limits->n_bytes > LEGIO_MAX_FILE_SIZE)
    legio_set_file_error (&limits->error, LEGIO_ERROR_TOO_LARGE, limits->name, 0,
                          _ ("A file’s tables have at most %d cells and %d MiB of text. Copy the "
                             "list to a smaller file."),
                          MAX_CELLS, LEGIO_MAX_FILE_MIB);
  return limits->error == NULL;
}

static void
grow (GArray *array, guint index, LegioGridLimits *limits)
{
  if (index < array->len)
    return;
  limits->n_cells += index + 1 - array->len;
  g_array_set_size (array, index + 1);
}

static Cell *
put (LegioCellGrid *grid, LegioCellAddress address, const char *text)
{
  Row *row;
  Cell *cell;

  if (!check_limits (grid->limits, address))
    return NULL;
  grow (grid->rows, address.row, grid->limits);
  row = &g_array_index (grid->rows, Row, address.row);
  if (row->cells == NULL)
    {
      row->cells = g_array_new (FALSE, TRUE, sizeof (Cell));
      g_array_set_clear_func (row->cells, cell_clear);
    }
  grow (row->cells, address.column, grid->limits);
  cell = &g_array_index (row->cells, Cell, address.column);
  g_assert (cell != NULL);
  /* A cell that is set twice counts twice, so that overlapping merges meet the limit too. */
  grid->limits->n_cells += cell->text != NULL;
  g_free (cell->text);
  *cell = (Cell){ g_strdup (text) };
  grid->first_column = MIN (grid->first_column, address.column);
  grid->filled_columns[address.column] = TRUE;
  return cell;
}

gboolean
legio_cell_grid_set (LegioCellGrid *grid, LegioCellAddress address, const char *text)
{
  g_autoptr (GString) line = NULL;

  if (text == NULL || grid->limits->error != NULL)
    return FALSE;
  line = g_string_new_len (text, (gssize) strspn (text, " "));
  grid->limits->n_bytes += strlen (text);
  legio_append_collapsed (line, text);
  return check_limits (grid->limits, (LegioCellAddress){ 0 }) && *g_strchomp (line->str) != '\0' &&
         put (grid, address, line->str) != NULL;
}

char *
legio_cell_number_text (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  gsize length;

  if (!(ABS (number) < 1e15))
    return g_strdup (g_ascii_dtostr (text, sizeof text, number));
  length = strlen (g_ascii_formatd (text, sizeof text, "%.4f", number));
  while (text[length - 1] == '0')
    length--;
  return g_strndup (text, length - (text[length - 1] == '.'));
}

static Cell *
find_cell (const LegioCellGrid *grid, guint row, guint column)
{
  const GArray *cells = row < grid->rows->len ? g_array_index (grid->rows, Row, row).cells : NULL;

  return cells != NULL && column < cells->len ? &g_array_index (cells, Cell, column) : NULL;
}

void
legio_cell_grid_merge (LegioCellGrid *grid, LegioCellAddress first, LegioCellAddress last)
{
  const Cell *origin = find_cell (grid, first.row, first.column);
  const char *text = origin != NULL ? origin->text : NULL;

  for (guint row = first.row; text != NULL && row <= last.row; row++)
    {
      Cell *cell;

      for (guint column = first.column + 1;
           column <= last.column && (cell = find_cell (grid, row, column)) != NULL; column++)
        g_clear_pointer (&cell->text, g_free);
      if (row == first.row)
        continue;

      cell = put (grid, (LegioCellAddress){ row, first.column }, text);
      if (cell == NULL)
        return;
      cell->merged = TRUE;
      grid->limits->n_bytes += strlen (text);
    }
}

void
legio_cell_grid_repeat_row (LegioCellGrid *grid, guint row, guint n_rows)
{
  gboolean copied = TRUE;

  for (guint i = 1; copied && i < n_rows; i++)
    {
      const Cell *cell;

      copied = FALSE;
      for (guint column = 0; (cell = find_cell (grid, row, column)) != NULL; column++)
        if (!cell->merged)
          copied |= legio_cell_grid_set (grid, (LegioCellAddress){ row + i, column }, cell->text);
      if (copied && g_array_index (grid->rows, Row, row).hidden)
        legio_cell_grid_hide_row (grid, row + i);
    }
}

void
legio_cell_grid_hide_row (LegioCellGrid *grid, guint row)
{
  if (row < grid->rows->len)
    g_array_index (grid->rows, Row, row).hidden = TRUE;
}

void
legio_cell_grid_hide_columns (LegioCellGrid *grid, guint first, guint n_columns)
{
  for (guint i = first; i < LEGIO_MAX_COLUMNS && i - first < n_columns; i++)
    grid->hidden_columns[i] = TRUE;
}

void
legio_cell_grid_note_formula (LegioCellGrid *grid, LegioCellAddress address)
{
  if (grid->n_formulas++ == 0)
    grid->first_formula = address;
}

/* A merged cell holds for each row that is an entry of its own, as when several units share a type.
 * A row that only adds to the one above, with a second weapon perhaps, must not repeat its count.
 */
static gboolean
repeats_merged_cells (const GArray *cells)
{
  guint n_cells[2] = { 0 }; /* its own, and merged */
  gboolean has_number[2] = { FALSE };

  for (guint i = 0; i < cells->len; i++)
    {
      const Cell *cell = &g_array_index (cells, Cell, i);

      n_cells[cell->merged] += cell->text != NULL;
      has_number[cell->merged] |= cell->text != NULL && g_ascii_isdigit (*cell->text);
    }
  return n_cells[FALSE] > n_cells[TRUE] || (has_number[FALSE] && !has_number[TRUE]);
}

static void
write_row (const Row *row, guint first_column, gboolean is_table, GString *out)
{
  const gboolean repeats = repeats_merged_cells (row->cells);

  g_string_append (out, row->hidden ? LEGIO_HIDDEN_MARK : "");
  for (guint i = first_column; i < row->cells->len; i++)
    {
      const Cell *cell = &g_array_index (row->cells, Cell, i);
      const char *text = cell->text != NULL && (repeats || !cell->merged) ? cell->text : "";

      g_string_append (out, i > first_column ? "\t" : "");
      text += is_table ? strspn (text, " ") : 0;
      if (is_table && *text == '"')
        {
          g_autoptr (GString) quoted = g_string_new (text);

          g_string_replace (quoted, "\"", "\"\"", 0);
          g_string_append_printf (out, "\"%s\"", quoted->str);
        }
      else
        g_string_append (out, text);
    }
}

gboolean
legio_cell_grid_write (const LegioCellGrid *grid, GString *out)
{
  gboolean is_table = FALSE;

  for (guint i = grid->first_column + 1; i < LEGIO_MAX_COLUMNS; i++)
    is_table |= grid->filled_columns[i];
  for (guint i = 0; i < grid->rows->len; i++)
    {
      const Row *row = &g_array_index (grid->rows, Row, i);

      if (row->cells != NULL)
        write_row (row, grid->first_column, is_table, out);
      g_string_append_c (out, '\n');
    }
  return is_table;
}

static char *
name_column (guint column)
{
  GString *letters = g_string_new (NULL);

  for (guint64 rest = (guint64) column + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (letters, (char) ('A' + (rest - 1) % 26));
  return g_string_free (letters, FALSE);
}

void
legio_cell_grid_add_as_sheet (const LegioCellGrid *grid, GPtrArray *extracts, const char *name,
                              gboolean hidden)
{
  GString *text = g_string_new (NULL);
  const gboolean is_table = legio_cell_grid_write (grid, text);
  LegioExtract *extract = legio_extracts_add (extracts, g_string_free (text, FALSE), is_table);
  g_autofree char *formula_column = name_column (grid->first_formula.column);

  extract->sheet = g_strdup (name);
  extract->hidden = hidden;
  for (guint i = 0; i < LEGIO_MAX_COLUMNS; i++)
    if (grid->hidden_columns[i] && grid->filled_columns[i])
      {
        g_autofree char *column = name_column (i);

        g_ptr_array_add (
            extract->warnings,
            g_strdup_printf (_ ("Column %s is hidden, but is read like the others."), column));
      }
  if (grid->n_formulas > 0)
    g_ptr_array_add (extract->warnings,
                     g_strdup_printf (_ ("A formula whose result was not saved, as in cell %s%u, "
                                         "is read as blank."),
                                      formula_column, grid->first_formula.row + 1));

  if (extracts->len > MAX_SHEETS && grid->limits->error == NULL)
    legio_set_file_error (&grid->limits->error, LEGIO_ERROR_TOO_LARGE, grid->limits->name, 0,
                          _ ("A workbook has at most %d sheets. Copy the list to a smaller one."),
                          MAX_SHEETS);
}
