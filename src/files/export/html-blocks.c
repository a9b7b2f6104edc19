/* SPDX-License-Identifier: MIT */

#include "files/export/html-blocks.h"

#include "files/export/sheet-pictures.h"

#include <glib/gi18n.h>

/* A table with more columns does not fit across a phone, so each figure has its own heading. */
#define MOST_NARROW_COLUMNS 6

static void
add_boxes (xmlNode *parent, const LegioHitBoxes *boxes, guint number, gboolean to_tap)
{
  xmlNode *unit = legio_html_add (parent, "span", to_tap ? "unit" : "unit printed", NULL);
  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autofree char *label = g_strdup_printf (_ ("A hit on unit %u"), number);

  legio_html_add (unit, "b", NULL, text);
  for (guint stand = 0; stand < boxes->stands; stand++)
    {
      xmlNode *group = legio_html_add (unit, "span", to_tap ? "stand" : NULL, NULL);

      for (guint i = legio_hit_boxes_on_stand (boxes, stand); i > 0; i--)
        if (to_tap)
          legio_html_set (legio_html_add_input (group, "checkbox"), "aria-label", label);
        else
          xmlNodeAddContent (group, BAD_CAST "☐");
    }
}

void
legio_html_add_boxes (xmlNode *parent, const LegioHitBoxes *boxes, guint number)
{
  add_boxes (parent, boxes, number, TRUE);
}

/* After the first failure, this gives NULL. */
static char *
make_uri (const xmlNode *node, const LegioDrawing *drawing)
{
  GError **failure = node->doc->_private;
  g_autoptr (GBytes) svg = *failure == NULL ? legio_drawing_to_svg (drawing, failure) : NULL;
  g_autofree char *encoded = NULL;

  if (svg == NULL)
    return NULL;

  encoded = g_base64_encode (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));
  return g_strconcat ("data:image/svg+xml;base64,", encoded, NULL);
}

static void
add_drawing (xmlNode *parent, const LegioDrawing *drawing)
{
  g_autofree char *uri = make_uri (parent, drawing);
  xmlNode *image =
      legio_html_add (parent, "img", drawing->backdrop != NULL ? "on-backdrop" : NULL, NULL);

  legio_html_set (image, "src", uri);
  legio_html_set (image, "alt", drawing->description != NULL ? drawing->description : "");
}

void
legio_html_add_backdrop (xmlNode *head, const LegioSheet *sheet)
{
  g_autofree char *uri = NULL;
  g_autofree char *style = NULL;

  LEGIO_FOREACH (const LegioBlock, block, sheet->blocks)
    if (uri == NULL && block->kind == LEGIO_BLOCK_DRAWING && block->drawing->backdrop != NULL)
      uri = make_uri (head, block->drawing->backdrop);
  if (uri == NULL)
    return;

  style = g_strdup_printf (".on-backdrop { background-image: url(%s); }", uri);
  legio_html_add (head, "style", NULL, style);
}

static const char *const column_classes[] = {
  [LEGIO_COLUMN_TEXT] = "text",   [LEGIO_COLUMN_WORD] = "word",   [LEGIO_COLUMN_AMOUNT] = "amount",
  [LEGIO_COLUMN_VALUE] = "value", [LEGIO_COLUMN_BOXES] = "boxes",
};

static gboolean
is_wide (const LegioSheetTable *table)
{
  return table->columns->len > MOST_NARROW_COLUMNS;
}

static void
add_row (xmlNode *parent, const LegioSheetTable *table, const LegioSheetRow *row)
{
  xmlNode *line = legio_html_add (parent, "tr", row->total ? "total" : NULL, NULL);

  for (guint i = 0; i < table->columns->len; i++)
    {
      const LegioSheetColumn *column = &g_array_index (table->columns, LegioSheetColumn, i);
      const LegioSheetCell *cell = legio_sheet_row_cell (row, i);
      xmlNode *node =
          legio_html_add (line, "td", cell->to_end ? "text" : column_classes[column->kind], NULL);

      legio_html_add_text (node, cell->strong ? "strong" : "span", NULL, cell->text);
      legio_html_add_text (node, "small", NULL, cell->detail);
      for (guint unit = 0; unit < cell->boxes.units; unit++)
        add_boxes (node, &cell->boxes, cell->boxes.first + unit, table->sheet->cards->len == 0);
      if (cell->drawing != NULL)
        add_drawing (node, cell->drawing);

      if ((table->main || is_wide (table)) && !cell->to_end &&
          (cell->text != NULL || (i == 0 && table->title == NULL)))
        legio_html_set (node, "data-heading", column->heading);
      if (cell->to_end)
        {
          legio_html_set_number (node, "colspan", table->columns->len - i);
          break;
        }
    }
}

/* The style sheet lays each class out in its own way on a phone. */
static const char *
choose_class (const LegioSheetTable *table)
{
  if (table->main)
    return "main";
  if (is_wide (table))
    return "wide";
  if (table->rows->len > 0 && legio_sheet_row_cell (table->rows->pdata[0], 0)->drawing != NULL)
    return "legend";
  return NULL;
}

static void
add_table (xmlNode *parent, const LegioSheetTable *table)
{
  xmlNode *section = legio_html_add (parent, "section", NULL, NULL);
  xmlNode *node;

  legio_html_add_text (section, "h2", NULL, table->title);
  legio_html_add_text (section, "p", "note", table->note);
  node = legio_html_add (legio_html_add (section, "div", "scroll", NULL), "table",
                         choose_class (table), NULL);

  if (legio_sheet_table_has_headings (table))
    {
      xmlNode *line = legio_html_add (legio_html_add (node, "thead", NULL, NULL), "tr", NULL, NULL);

      for (guint i = 0; i < table->columns->len; i++)
        {
          const LegioSheetColumn *column = &g_array_index (table->columns, LegioSheetColumn, i);

          legio_html_add (line, "th", column_classes[column->kind], column->heading);
        }
    }
  node = legio_html_add (node, "tbody", NULL, NULL);
  LEGIO_FOREACH (const LegioSheetRow, row, table->rows)
    add_row (node, table, row);
}

static void
add_masthead (xmlNode *parent, const LegioMasthead *masthead)
{
  xmlNode *header = legio_html_add (parent, "header", NULL, NULL);
  xmlNode *left = legio_html_add (header, "div", NULL, NULL);
  xmlNode *right = legio_html_add (header, "div", "score", NULL);

  legio_html_add_text (left, "h1", NULL, masthead->title);
  legio_html_add_text (left, "p", NULL, masthead->subtitle);
  legio_html_add_text (right, "strong", NULL, masthead->headline);
  legio_html_add_text (right, "p", NULL, masthead->caption);
}

void
legio_html_add_blocks (xmlNode *parent, const LegioSheet *sheet, guint first, guint end)
{
  static const char *const prose_classes[] = {
    [LEGIO_BLOCK_ITEM] = "item",
    [LEGIO_BLOCK_NOTE] = "note",
    [LEGIO_BLOCK_ALERT] = "alert",
  };
  xmlNode *column = parent;

  for (guint i = first; i < end; i++)
    {
      const LegioBlock *block = sheet->blocks->pdata[i];

      switch (block->kind)
        {
        case LEGIO_BLOCK_MASTHEAD:
          column = parent;
          add_masthead (column, &block->masthead);
          break;
        case LEGIO_BLOCK_COLUMNS:
          column = block->columns > 1 ? legio_html_add (parent, "div", "columns", NULL) : parent;
          break;
        case LEGIO_BLOCK_TABLE:
          add_table (column, block->table);
          break;
        case LEGIO_BLOCK_DRAWING:
          add_drawing (legio_html_add (column, "figure", NULL, NULL), block->drawing);
          break;
        case LEGIO_BLOCK_PRIVATE:
          legio_html_add_text (legio_html_add_fold (column, "fold private", block->heading), "p",
                               NULL, block->text);
          break;
        default:
          legio_html_add_text (column, block->kind == LEGIO_BLOCK_HEADING ? "h2" : "p",
                               prose_classes[block->kind], block->text);
        }
    }
}
