/* SPDX-License-Identifier: MIT */

#include "files/editing/cells.h"

#include "core/rules/rules.h"

#include <glib/gi18n.h>

/* In this file a cell is a string: a figure as the XML has it, or text after this prefix. */
#define TEXT_MARK "'"

static const struct {
  const char *figure;
  const char *signs[4]; /* the first is the one shown */
} special_figures[] = {
  { "impassable", { LEGIO_SIGN_IMPASSABLE, "x", "X" } },
  { "unknown", { LEGIO_SIGN_UNKNOWN } },
  { "none", { "–", "-", "" } },
};

static gboolean
is_text (const char *cell)
{
  return g_str_has_prefix (cell, TEXT_MARK);
}

static void
read_element (const LegioElement *element, GPtrArray *cells)
{
  g_auto (GStrv) figures = legio_element_get_words (element, "value");

  if (*legio_element_get (element, "text") != '\0')
    g_ptr_array_add (cells, g_strconcat (TEXT_MARK, legio_element_get (element, "text"), NULL));
  for (char **figure = figures; *figure != NULL; figure++)
    g_ptr_array_add (cells, g_strdup (*figure));
}

/* Has one cell for all the columns, or one for each, even in a faulty row. */
static GPtrArray *
read_cells (const LegioElement *row)
{
  const guint width = MAX (legio_element_count_children (row->parent, "column"), 1);
  GPtrArray *cells = g_ptr_array_new_null_terminated (width, g_free, TRUE);

  read_element (row, cells);
  LEGIO_FOREACH (const LegioElement, child, row->children)
    read_element (child, cells);

  if (cells->len > width)
    g_ptr_array_set_size (cells, (int) width);
  if (cells->len != 1)
    while (cells->len < width)
      g_ptr_array_add (cells, g_strdup ("none"));
  return cells;
}

static void
write_cell (LegioElement *element, const char *cell)
{
  legio_element_set (element, "text", is_text (cell) ? cell + strlen (TEXT_MARK) : "");
  legio_element_set (element, "value", is_text (cell) ? "" : cell);
}

static void
write_cells (LegioElement *row, const GPtrArray *cells)
{
  g_autofree char *joined = g_strjoinv (" ", (char **) cells->pdata);
  gboolean mixed = FALSE;

  LEGIO_FOREACH (const char, cell, cells)
    mixed = mixed || (is_text (cell) && cells->len > 1);

  g_ptr_array_set_size (row->children, 0);
  write_cell (row, mixed ? "" : joined);
  if (mixed)
    LEGIO_FOREACH (const char, cell, cells)
      write_cell (legio_element_insert (row, -1, legio_element_new ("cell")), cell);
}

static void
expand_to_columns (GPtrArray *cells, guint width)
{
  while (cells->len < width)
    g_ptr_array_add (cells, g_strdup (cells->pdata[0]));
}

guint
legio_cells_count (const LegioElement *row)
{
  g_autoptr (GPtrArray) cells = read_cells (row);

  return cells->len == 1 && is_text (cells->pdata[0])
             ? 1
             : MAX (legio_element_count_children (row->parent, "column"), 1);
}

char *
legio_cells_get (const LegioElement *row, guint index)
{
  g_autoptr (GPtrArray) cells = read_cells (row);
  const char *cell = cells->pdata[MIN (index, cells->len - 1)];
  LegioPoints number;

  if (is_text (cell))
    return g_strdup (cell + strlen (TEXT_MARK));
  for (guint i = 0; i < G_N_ELEMENTS (special_figures); i++)
    if (g_str_equal (cell, special_figures[i].figure))
      return g_strdup (special_figures[i].signs[0]);
  return g_strdup (legio_points_parse (cell, &number) ? legio_points_local (number) : cell);
}

/* Returns NULL for text in the cost table, and for a mistyped number such as "4o". */
static char *
parse_cell (const LegioElement *table, const char *typed)
{
  LegioPoints number;

  for (guint i = 0; i < G_N_ELEMENTS (special_figures); i++)
    if (g_strv_contains (special_figures[i].signs, typed))
      return g_strdup (special_figures[i].figure);
  if (legio_points_parse (typed, &number))
    return g_strdup (legio_points_plain (number));
  if (g_str_equal (legio_element_get (table, "id"), legio_army_needs[LEGIO_TABLE_COST].id) ||
      g_regex_match_simple ("^[-−+]?[0-9][0-9a-z.,]*$", typed, 0, 0))
    return NULL;
  return g_strconcat (TEXT_MARK, typed, NULL);
}

gboolean
legio_cells_set (LegioElement *row, guint index, const char *typed, GError **error)
{
  g_autoptr (GPtrArray) cells = read_cells (row);
  g_autofree char *cell = parse_cell (row->parent, typed);

  if (cell == NULL)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("“%s” is not a number. Type one with two decimals at most."), typed);
      return FALSE;
    }

  if (cells->len > 1 || !g_str_equal (cell, cells->pdata[0]))
    expand_to_columns (cells, legio_cells_count (row));
  index = MIN (index, cells->len - 1);
  g_free (cells->pdata[index]);
  cells->pdata[index] = g_steal_pointer (&cell);
  write_cells (row, cells);
  return TRUE;
}

typedef void (*ChangeFunc) (GPtrArray *cells, guint a, guint b);

/* A row with one cell for all the columns is right however they change. */
static void
change_rows (LegioElement *table, ChangeFunc change, guint a, guint b)
{
  LEGIO_FOREACH (LegioElement, row, table->children)
    {
      g_autoptr (GPtrArray) cells = legio_element_is (row, "row") ? read_cells (row) : NULL;

      if (cells != NULL && cells->len > 1)
        {
          change (cells, a, b);
          write_cells (row, cells);
        }
    }
}

static void
add_cell (GPtrArray *cells, guint index, guint like)
{
  g_ptr_array_insert (cells, (int) index,
                      g_strdup (like < cells->len ? cells->pdata[like] : "none"));
}

static void
remove_cell (GPtrArray *cells, guint index, guint unused)
{
  g_ptr_array_remove_index (cells, index);
}

static void
swap_cells (GPtrArray *cells, guint a, guint b)
{
  gpointer first = cells->pdata[a];

  cells->pdata[a] = cells->pdata[b];
  cells->pdata[b] = first;
}

void
legio_cells_add_column (LegioElement *table, guint index, guint like)
{
  change_rows (table, add_cell, index, like);
}

void
legio_cells_remove_column (LegioElement *table, guint index)
{
  change_rows (table, remove_cell, index, 0);
}

void
legio_cells_swap_columns (LegioElement *table, guint a, guint b)
{
  change_rows (table, swap_cells, a, b);
}
