/* SPDX-License-Identifier: MIT */

#include "files/import/layout/sideways.h"

#define MAX_ROWS_ABOVE 10
#define MAX_HEADINGS 40

/* The first cells of the rows from `first` on, as far as each row has more cells than that. */
static GPtrArray *
list_first_cells (const GPtrArray *rows, guint first, guint *n_columns)
{
  GPtrArray *cells = g_ptr_array_new ();

  *n_columns = 0;
  for (guint i = first; i < rows->len && cells->len < MAX_HEADINGS; i++)
    {
      const LegioCellRow *row = rows->pdata[i];

      if (row->cells->len < 2 || *(char *) row->cells->pdata[0] == '\0')
        break;
      g_ptr_array_add (cells, row->cells->pdata[0]);
      *n_columns = MAX (*n_columns, row->cells->len);
    }
  return cells;
}

static void
transpose (GPtrArray *rows, guint first, guint n_rows, guint n_columns)
{
  g_autoptr (GPtrArray) columns = legio_cell_rows_new ();

  for (guint column = 0; column < n_columns; column++)
    {
      LegioCellRow *turned =
          legio_cell_rows_add (columns, ((LegioCellRow *) rows->pdata[first])->line);

      turned->is_column = TRUE;
      for (guint i = first; i < first + n_rows; i++)
        {
          const LegioCellRow *row = rows->pdata[i];

          turned->too_wide |= row->too_wide;
          g_ptr_array_add (turned->cells,
                           g_strdup (column < row->cells->len ? row->cells->pdata[column] : ""));
        }
    }
  g_ptr_array_remove_range (rows, first, n_rows);
  while (columns->len > 0)
    g_ptr_array_insert (rows, (int) first, g_ptr_array_steal_index (columns, columns->len - 1));
}

void
legio_cell_rows_transpose_sideways (GPtrArray *rows, const LegioLexicon *lexicon)
{
  for (guint i = 0; i < MIN (rows->len, MAX_ROWS_ABOVE); i++)
    {
      guint n_columns;
      g_autoptr (GArray) across =
          legio_headings_read (((LegioCellRow *) rows->pdata[i])->cells, lexicon);
      g_autoptr (GPtrArray) first_cells = list_first_cells (rows, i, &n_columns);
      g_autoptr (GArray) down = across == NULL ? legio_headings_read (first_cells, lexicon) : NULL;

      if (down != NULL)
        transpose (rows, i, first_cells->len, n_columns);
      if (across != NULL || down != NULL)
        return;
    }
}
