/* SPDX-License-Identifier: MIT */

#include "files/import/extract/ods.h"

#include <string.h>

/* Repeats are added up no further than this, which is past the grid's limits. */
#define MAX_INDEX (1U << 30)

typedef struct {
  GHashTable *styles; /* the automatic styles' elements, by name */
  LegioCellGrid *grid;
  guint row;
  guint n_columns; /* that have been declared */
} Reader;

/* `element` is the kind of properties to look in. */
static const char *
get_style (const Reader *reader, const xmlNode *node, const char *element, const char *property)
{
  const char *name = legio_node_get (node, "style-name");
  const xmlNode *style = name != NULL ? g_hash_table_lookup (reader->styles, name) : NULL;

  return legio_node_get (legio_node_child (style, element), property);
}

static gboolean
is_struck_out (const Reader *reader, const xmlNode *node)
{
  const char *line = get_style (reader, node, "text-properties", "text-line-through-style");

  return line != NULL && !g_str_equal (line, "none");
}

static gboolean
is_hidden (const xmlNode *node)
{
  return legio_node_has (node, "visibility", "collapse") ||
         legio_node_has (node, "visibility", "filter");
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits the depth of the tree. */
static void
append_text (const Reader *reader, const xmlNode *parent, GString *text)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    if (node->type == XML_TEXT_NODE)
      g_string_append (text, (const char *) node->content);
    else if (legio_node_is (node, "s tab line-break"))
      g_string_append_c (text, ' ');
    else if (legio_node_is (node, NULL) && !legio_node_is (node, "annotation"))
      {
        const gsize start = text->len;

        append_text (reader, node, text);
        if (is_struck_out (reader, node))
          legio_strike_out (text, start);
      }
}

/* Numbers and dates come from their values, since what is shown depends on the locale. */
static char *
read_cell (const Reader *reader, const xmlNode *cell)
{
  const char *value = legio_node_get (cell, "value");
  const char *date = legio_node_get (cell, "date-value");
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH_NODE (paragraph, cell, "p h")
    append_text (reader, paragraph, text->len > 0 ? g_string_append_c (text, ' ') : text);

  if (date != NULL)
    g_string_printf (text, "%.*s", (int) strcspn (date, "T"), date);
  else if (legio_node_has (cell, "value-type", "boolean"))
    g_string_assign (text, legio_node_has (cell, "boolean-value", "true") ? "TRUE" : "FALSE");
  else if (value != NULL && *value != '\0' && *text->str != '#' &&
           !g_str_has_prefix (text->str, "Err:") && !legio_node_has (cell, "value-type", "string"))
    {
      const gboolean percent = legio_node_has (cell, "value-type", "percentage");
      g_autofree char *number =
          legio_cell_number_text (g_ascii_strtod (value, NULL) * (percent ? 100 : 1));

      g_string_printf (text, "%s%s", number, percent ? "%" : "");
    }
  else if (text->len == 0 && legio_node_get (cell, "string-value") != NULL)
    g_string_assign (text, legio_node_get (cell, "string-value"));

  if (is_struck_out (reader, cell))
    legio_strike_out (text, 0);
  return g_string_free (text, FALSE);
}

/* A covered cell's text is not shown. */
static void
read_row (const Reader *reader, const xmlNode *row, guint index)
{
  LegioCellAddress address = { index };

  LEGIO_FOREACH_NODE (cell, row, "table-cell covered-table-cell")
    {
      const guint repeats = legio_node_get_number (cell, "number-columns-repeated", 1);
      const guint span = legio_node_get_number (cell, "number-rows-spanned", 1);
      g_autofree char *text = legio_node_is (cell, "table-cell") ? read_cell (reader, cell) : NULL;

      if (legio_node_get (cell, "formula") != NULL && legio_node_get (cell, "value-type") == NULL &&
          legio_node_child (cell, "p") == NULL)
        legio_cell_grid_note_formula (reader->grid, address);
      for (LegioCellAddress next = address;
           next.column - address.column < repeats && legio_cell_grid_set (reader->grid, next, text);
           next.column++)
        legio_cell_grid_merge (reader->grid, next,
                               (LegioCellAddress){ index + MAX (span, 1) - 1, next.column });
      address.column = MIN (address.column + repeats, MAX_INDEX);
    }
  if (is_hidden (row))
    legio_cell_grid_hide_row (reader->grid, index);
}

static void
read_rows_and_columns (Reader *reader, const xmlNode *parent)
{
  LEGIO_FOREACH_NODE (node, parent, NULL)
    if (legio_node_is (node, "table-row"))
      {
        const guint repeats = legio_node_get_number (node, "number-rows-repeated", 1);

        read_row (reader, node, reader->row);
        legio_cell_grid_repeat_row (reader->grid, reader->row, repeats);
        reader->row = MIN (reader->row + repeats, MAX_INDEX);
      }
    else if (legio_node_is (node, "table-column"))
      {
        const guint repeats = legio_node_get_number (node, "number-columns-repeated", 1);

        if (is_hidden (node))
          legio_cell_grid_hide_columns (reader->grid, reader->n_columns, repeats);
        reader->n_columns = MIN (reader->n_columns + repeats, MAX_INDEX);
      }
    else if (legio_node_is (node, "table-header-rows table-rows table-row-group "
                                  "table-header-columns table-columns table-column-group"))
      read_rows_and_columns (reader, node);
}

/* NOLINTEND(misc-no-recursion) */

void
legio_ods_read (LegioPackage *package)
{
  g_autoptr (xmlDoc) document = legio_package_take (package, "content.xml");
  g_autoptr (GHashTable) styles = g_hash_table_new (g_str_hash, g_str_equal);
  const xmlNode *root = xmlDocGetRootElement (document);

  LEGIO_FOREACH_NODE (style, legio_node_child (root, "automatic-styles"), "style")
    if (legio_node_get (style, "name") != NULL)
      g_hash_table_insert (styles, (gpointer) legio_node_get (style, "name"), (gpointer) style);

  LEGIO_FOREACH_NODE (table, legio_node_child (legio_node_child (root, "body"), "spreadsheet"),
                      "table")
    {
      g_autoptr (LegioCellGrid) grid = legio_cell_grid_new (&package->limits);
      Reader reader = { styles, grid };
      const char *name = legio_node_get (table, "name");
      const char *display = get_style (&reader, table, "table-properties", "display");

      if (package->limits.error != NULL)
        break;
      read_rows_and_columns (&reader, table);
      legio_cell_grid_add_as_sheet (grid, package->extracts, name != NULL ? name : "",
                                    g_strcmp0 (display, "false") == 0);
    }
}
