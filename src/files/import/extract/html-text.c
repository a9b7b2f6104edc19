/* SPDX-License-Identifier: MIT */

#include "files/import/extract/html-text.h"

#include "core/base/text.h"
#include "files/import/extract/grid.h"
#include "files/import/pattern.h"
#include "files/import/words/record.h"

#include <glib/gi18n.h>
#include <string.h>

/* "comment" is where LibreOffice puts a cell's comment. */
#define UNSEEN "title script style template noscript svg iframe object button datalist comment"
#define BLOCKS                                                                                     \
  "p div li br tr td th table caption h1 h2 h3 h4 h5 h6 ul ol dl dt dd pre textarea hr "           \
  "blockquote section article header footer main nav aside address center form fieldset legend "   \
  "figure figcaption details summary"

/* In a table without headings, a cell of so many lines holds a text, and is there for layout. */
#define LINES_OF_LAYOUT_CELL 3

/* In characters. */
#define LONGEST_QUOTATION 40

/* What an element passes on to those within it. */
typedef struct {
  guint depth; /* in lists */
  gboolean hidden;
  gboolean struck_out;
  gboolean preformatted;
  gboolean superscript;
} Style;

typedef struct {
  LegioGridLimits *limits;
  GString *out; /* NULL within a cell, which is all one line */
  GString *line;
  LegioExtract *extract; /* NULL within a cell */
  char *hidden_cell;     /* the text of the first that is hidden in a row that shows */
} Writer;

static void write_node (Writer *writer, const xmlNode *node, Style style);

static gboolean
has_inline_style (const xmlNode *node, const char *pattern)
{
  const char *style = legio_node_get (node, "style");
  g_autofree char *valid = style != NULL ? g_utf8_make_valid (style, -1) : NULL;

  return valid != NULL && legio_pattern_matches (pattern, valid);
}

static Style
inherit (Style style, const xmlNode *node)
{
  style.depth += legio_node_is (node, "ul ol dl dd");
  style.preformatted |= legio_node_is (node, "pre textarea");
  style.superscript |= legio_node_is (node, "sup");
  style.struck_out |=
      legio_node_is (node, "s strike del") || has_inline_style (node, "line-through");
  style.hidden |= legio_node_get (node, "hidden") != NULL ||
                  has_inline_style (node, "display *: *none|visibility *: *(?:hidden|collapse)");
  return style;
}

static void
end_line (Writer *writer, Style style)
{
  if (writer->out == NULL)
    {
      legio_append_collapsed (writer->line, " ");
      return;
    }
  if (*g_strchomp (writer->line->str) != '\0')
    g_string_append_printf (writer->out, "%s%*s%s\n", style.hidden ? LEGIO_HIDDEN_MARK : "",
                            2 * ((int) MAX (style.depth, 1) - 1), "", writer->line->str);
  g_string_truncate (writer->line, 0);
}

/* A footnote's number is no count, and no part of the figure before it. */
static char *
raise_digits (const char *text)
{
  static const char *const digits[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  GString *raised = g_string_new (NULL);

  for (const char *next = text; *next != '\0'; next++)
    if (*next >= '0' && *next <= '9')
      g_string_append (raised, digits[*next - '0']);
    else
      g_string_append_c (raised, *next);
  return g_string_free (raised, FALSE);
}

static void
write_text (Writer *writer, const char *text, Style style)
{
  g_autofree char *raised = style.superscript ? raise_digits (text) : NULL;
  g_autofree char *valid = g_utf8_make_valid (raised != NULL ? raised : text, -1);
  g_auto (GStrv) lines = g_strsplit_set (valid, "\n", style.preformatted ? -1 : 1);

  for (char **line = lines; *line != NULL; line++)
    {
      const gsize start = writer->line->len;

      if (style.preformatted)
        g_string_append (writer->line, *line);
      else
        legio_append_collapsed (writer->line, *line);
      if (style.struck_out)
        legio_strike_out (writer->line, start);
      if (line[1] != NULL)
        end_line (writer, style);
    }
}

/* What a form's control shows. */
static void
write_control (Writer *writer, const xmlNode *node, Style style)
{
  const char *type = legio_node_get (node, "type");
  g_autofree char *value = NULL;

  if (legio_node_is (node, "select"))
    {
      const xmlNode *chosen = legio_node_child (node, "option");

      LEGIO_FOREACH_NODE (option, node, "option")
        if (legio_node_get (option, "selected") != NULL)
          chosen = option;
      value = legio_node_text (chosen);
    }
  else if (legio_node_has (node, "type", "checkbox") || legio_node_has (node, "type", "radio"))
    value = g_strdup (legio_node_get (node, "checked") != NULL ? "[x]" : "[ ]");
  else if (type == NULL || legio_node_has (node, "type", "text") ||
           legio_node_has (node, "type", "number"))
    value = g_strdup (legio_node_get (node, "value"));

  write_text (writer, " ", style);
  write_text (writer, value != NULL ? value : "", style);
  write_text (writer, " ", style);
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits the depth of the tree. */
static void
write_children (Writer *writer, const xmlNode *parent, Style style)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    write_node (writer, node, style);
}

static char *
read_cell (const Writer *writer, const xmlNode *cell, Style style)
{
  Writer inner = { writer->limits, NULL, g_string_new (NULL) };

  write_children (&inner, cell, inherit (style, cell));
  return g_strchomp (g_string_free (inner.line, FALSE));
}

/* The table's own rows, in the order shown: a footer may come first in the file. */
static GPtrArray *
list_rows (const xmlNode *table)
{
  static const char *const groups[] = { "thead", "tr tbody form", "tfoot" };
  GPtrArray *rows = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    LEGIO_FOREACH_NODE (group, table, groups[i])
      {
        if (legio_node_is (group, "tr"))
          g_ptr_array_add (rows, (gpointer) group);
        LEGIO_FOREACH_NODE (row, group, "tr")
          g_ptr_array_add (rows, (gpointer) row);
      }
  return rows;
}

static guint
count_within (const xmlNode *parent, const char *names)
{
  guint count = 0;

  LEGIO_FOREACH_NODE (node, parent, NULL)
    count += legio_node_is (node, names) + count_within (node, names);
  return count;
}

/* A table that only arranges the page, or whose cells are not all in its rows, is read as text. */
static gboolean
is_layout (const xmlNode *table, const GPtrArray *rows)
{
  guint n_headings = 0;
  gboolean holds_text = FALSE;

  LEGIO_FOREACH (const xmlNode, row, rows)
    LEGIO_FOREACH_NODE (cell, row, NULL)
      {
        if (!legio_node_is (cell, "td th " UNSEEN " input"))
          return TRUE;
        n_headings += legio_node_is (cell, "th");
        holds_text |= count_within (cell, "table pre") > 0 ||
                      count_within (cell, "p li") >= LINES_OF_LAYOUT_CELL ||
                      count_within (cell, "br") + 1 >= LINES_OF_LAYOUT_CELL;
      }
  return (holds_text && n_headings < 2) || legio_node_has (table, "role", "presentation") ||
         legio_node_child (table, "td th div p table") != NULL;
}

/* An online spreadsheet is saved with its column letters above it, and its row numbers beside. */
static gboolean
is_column_letters (const Writer *writer, const xmlNode *row)
{
  char next = 'A';

  LEGIO_FOREACH_NODE (cell, row, "td th")
    {
      g_autofree char *text = read_cell (writer, cell, (Style){ 0 });

      if (*text != '\0' && next <= 'Z' && (*text != next++ || text[1] != '\0'))
        return FALSE;
      if (*text != '\0' && cell == legio_node_child (row, "td th"))
        return FALSE;
    }
  return next > 'B';
}

/* `free_from` has, for each column, the first row that no cell above reaches into. */
static void
read_row (Writer *writer, const xmlNode *first_cell, Style style, LegioCellAddress address,
          LegioCellGrid *grid, guint *free_from)
{
  for (const xmlNode *cell = first_cell; cell != NULL; cell = legio_node_find (cell->next, "td th"))
    {
      g_autofree char *text = read_cell (writer, cell, style);
      const guint end_row = address.row + MAX (legio_node_get_number (cell, "rowspan", 1), 1);
      const guint n_columns = MAX (legio_node_get_number (cell, "colspan", 1), 1);

      if (writer->hidden_cell == NULL && *text != '\0' && !style.hidden &&
          inherit (style, cell).hidden)
        writer->hidden_cell = legio_text_start (text, LONGEST_QUOTATION);
      while (address.column < LEGIO_MAX_COLUMNS && free_from[address.column] > address.row)
        address.column++;
      if (legio_cell_grid_set (grid, address, text))
        legio_cell_grid_merge (grid, address, (LegioCellAddress){ end_row - 1, address.column });
      for (guint i = 0; i < n_columns && address.column < LEGIO_MAX_COLUMNS; i++)
        free_from[address.column++] = end_row;
    }
  if (style.hidden)
    legio_cell_grid_hide_row (grid, address.row);
}

static void
write_table (Writer *writer, const xmlNode *table, Style style)
{
  g_autoptr (GPtrArray) rows = list_rows (table);
  g_autoptr (LegioCellGrid) grid = legio_cell_grid_new (writer->limits);
  const gboolean for_layout = is_layout (table, rows);
  const gboolean lettered =
      !for_layout && rows->len > 0 && is_column_letters (writer, rows->pdata[0]);
  const gboolean numbered = lettered || legio_node_has (table, "class", "waffle");
  guint free_from[LEGIO_MAX_COLUMNS] = { 0 };

  if (for_layout)
    {
      write_children (writer, table, style);
      return;
    }

  LEGIO_FOREACH_NODE (caption, table, "caption")
    write_node (writer, caption, style);
  for (guint i = lettered; i < rows->len; i++)
    {
      const xmlNode *row = rows->pdata[i];
      const xmlNode *cell = legio_node_child (row, "td th");

      if (cell != NULL && numbered && (lettered || legio_node_is (cell, "th")))
        cell = legio_node_find (cell->next, "td th");
      read_row (writer, cell, inherit (inherit (style, row->parent), row),
                (LegioCellAddress){ i - lettered }, grid, free_from);
    }
  writer->extract->is_table |= legio_cell_grid_write (grid, writer->out);
}

static void
write_node (Writer *writer, const xmlNode *node, Style style)
{
  const Style inner = inherit (style, node);
  const gboolean hides = inner.hidden && !style.hidden;
  const gboolean is_block =
      legio_node_is (node, BLOCKS) || (hides && count_within (node, BLOCKS) > 0);

  if (node->type == XML_TEXT_NODE)
    write_text (writer, (const char *) node->content, style);
  if (!legio_node_is (node, NULL) || legio_node_is (node, UNSEEN) ||
      !legio_grid_limits_go_on (writer->limits))
    return;

  /* Only whole lines can be marked as hidden. Part of one, such as a sort key, is left out. */
  if (hides && (!is_block || writer->out == NULL))
    return;

  if (is_block)
    end_line (writer, style);

  if (legio_node_is (node, "input select"))
    write_control (writer, node, inner);
  else if (legio_node_is (node, "table") && writer->out != NULL)
    write_table (writer, node, inner);
  else
    write_children (writer, node, inner);

  if (is_block)
    end_line (writer, inner);
}

/* NOLINTEND(misc-no-recursion) */

GPtrArray *
legio_html_to_extracts (const xmlDoc *page, const char *name, const LegioProgress *progress,
                        GError **error)
{
  LegioGridLimits limits = { name, progress };
  g_autoptr (GPtrArray) extracts = legio_extracts_new ();
  g_autoptr (GString) line = g_string_new (NULL);
  Writer writer = { &limits, g_string_new (NULL), line,
                    legio_extracts_add (extracts, NULL, FALSE) };

  for (const xmlNode *node = page != NULL ? page->children : NULL; node != NULL; node = node->next)
    write_node (&writer, node, (Style){ 0 });
  end_line (&writer, (Style){ 0 });
  writer.extract->text = g_string_free (writer.out, FALSE);

  if (writer.hidden_cell != NULL)
    g_ptr_array_add (
        writer.extract->warnings,
        g_strdup_printf (_ ("Cells that the page hides, such as “%s”, are read like the others."),
                         writer.hidden_cell));
  g_free (writer.hidden_cell);
  if (limits.error == NULL)
    return g_steal_pointer (&extracts);
  g_propagate_error (error, limits.error);
  return NULL;
}
