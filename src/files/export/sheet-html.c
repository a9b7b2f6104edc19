/* SPDX-License-Identifier: MIT */

#include "files/export/sheet-html.h"

#include "files/export/sheet-pictures.h"
#include "files/io/resources.h"

#include <glib/gi18n.h>
#include <libxml/HTMLtree.h>

/* Everything goes through libxml2's tree, so a player's text can only ever be text. */

static void
set (xmlNode *node, const char *attribute, const char *value)
{
  if (value != NULL)
    xmlNewProp (node, BAD_CAST attribute, BAD_CAST value);
}

static xmlNode *
add (xmlNode *parent, const char *element, const char *style_class, const char *text)
{
  xmlNode *node = xmlNewTextChild (parent, NULL, BAD_CAST element, BAD_CAST text);

  set (node, "class", style_class);
  return node;
}

/* Adds text with its own writing direction, so that a Hebrew name cannot reorder the figures beside
 * it. */
static void
add_text (xmlNode *parent, const char *element, const char *style_class, const char *text)
{
  if (text != NULL && *text != '\0')
    add (add (parent, element, style_class, NULL), "bdi", NULL, text);
}

static void
set_number (xmlNode *node, const char *attribute, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  set (node, attribute, text);
}

static void
add_unit_boxes (xmlNode *parent, const LegioHitBoxes *boxes, guint number)
{
  xmlNode *unit = add (parent, "span", "unit", NULL);
  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autofree char *label = g_strdup_printf (_ ("A hit on unit %u"), number);

  add (unit, "b", NULL, text);
  for (guint stand = 0; stand < boxes->stands; stand++)
    {
      xmlNode *group = add (unit, "span", "stand", NULL);

      for (guint i = legio_hit_boxes_on_stand (boxes, stand); i > 0; i--)
        {
          xmlNode *box = add (group, "input", NULL, NULL);

          set (box, "type", "checkbox");
          set (box, "aria-label", label);
        }
    }
}

/* The document's private data is where the first failure goes. After that, this gives NULL. */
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
  xmlNode *image = add (parent, "img", drawing->backdrop != NULL ? "on-backdrop" : NULL, NULL);

  set (image, "src", uri);
  set (image, "alt", drawing->description != NULL ? drawing->description : "");
}

static void
add_backdrop (xmlNode *head, const LegioSheet *sheet)
{
  g_autofree char *uri = NULL;
  g_autofree char *style = NULL;

  LEGIO_FOREACH (const LegioBlock, block, sheet->blocks)
    if (uri == NULL && block->kind == LEGIO_BLOCK_DRAWING && block->drawing->backdrop != NULL)
      uri = make_uri (head, block->drawing->backdrop);
  if (uri == NULL)
    return;

  style = g_strdup_printf (".on-backdrop { background-image: url(%s); }", uri);
  add (head, "style", NULL, style);
}

static const char *const column_classes[] = {
  [LEGIO_COLUMN_TEXT] = "text",   [LEGIO_COLUMN_WORD] = "word",   [LEGIO_COLUMN_AMOUNT] = "amount",
  [LEGIO_COLUMN_VALUE] = "value", [LEGIO_COLUMN_BOXES] = "boxes",
};

static void
add_row (xmlNode *parent, const LegioSheetTable *table, const LegioSheetRow *row)
{
  xmlNode *line = add (parent, "tr", row->total ? "total" : NULL, NULL);

  for (guint i = 0; i < table->columns->len; i++)
    {
      const LegioSheetColumn *column = &g_array_index (table->columns, LegioSheetColumn, i);
      const LegioSheetCell *cell = legio_sheet_row_cell (row, i);
      xmlNode *node = add (line, "td", cell->to_end ? "text" : column_classes[column->kind], NULL);

      add_text (node, cell->strong ? "strong" : "span", NULL, cell->text);
      add_text (node, "small", NULL, cell->detail);
      for (guint unit = 0; unit < cell->boxes.units; unit++)
        add_unit_boxes (node, &cell->boxes, cell->boxes.first + unit);
      if (cell->drawing != NULL)
        add_drawing (node, cell->drawing);

      /* On a phone the main table has no heading row, and each figure carries its own. */
      if (table->main && cell->text != NULL)
        set (node, "data-heading", column->heading);
      if (cell->to_end)
        {
          set_number (node, "colspan", table->columns->len - i);
          break;
        }
    }
}

static void
add_table (xmlNode *parent, const LegioSheetTable *table)
{
  xmlNode *section = add (parent, "section", NULL, NULL);
  xmlNode *node;

  add_text (section, "h2", NULL, table->title);
  add_text (section, "p", "note", table->note);
  node = add (add (section, "div", "scroll", NULL), "table", table->main ? "main" : NULL, NULL);

  if (legio_sheet_table_has_headings (table))
    {
      xmlNode *line = add (add (node, "thead", NULL, NULL), "tr", NULL, NULL);

      for (guint i = 0; i < table->columns->len; i++)
        {
          const LegioSheetColumn *column = &g_array_index (table->columns, LegioSheetColumn, i);

          add (line, "th", column_classes[column->kind], column->heading);
        }
    }
  node = add (node, "tbody", NULL, NULL);
  LEGIO_FOREACH (const LegioSheetRow, row, table->rows)
    add_row (node, table, row);
}

static void
add_masthead (xmlNode *parent, const LegioMasthead *masthead)
{
  xmlNode *header = add (parent, "header", NULL, NULL);
  xmlNode *left = add (header, "div", NULL, NULL);
  xmlNode *right = add (header, "div", "score", NULL);

  add_text (left, "h1", NULL, masthead->title);
  add_text (left, "p", NULL, masthead->subtitle);
  add_text (right, "strong", NULL, masthead->headline);
  add_text (right, "p", NULL, masthead->caption);
}

static void
add_blocks (xmlNode *body, const LegioSheet *sheet)
{
  static const char *const prose_classes[] = {
    [LEGIO_BLOCK_ITEM] = "item",
    [LEGIO_BLOCK_NOTE] = "note",
    [LEGIO_BLOCK_ALERT] = "alert",
  };
  xmlNode *parent = body;

  LEGIO_FOREACH (const LegioBlock, block, sheet->blocks)
    switch (block->kind)
      {
      case LEGIO_BLOCK_MASTHEAD:
        parent = body;
        add_masthead (parent, &block->masthead);
        break;
      case LEGIO_BLOCK_COLUMNS:
        parent = block->columns > 1 ? add (body, "div", "columns", NULL) : body;
        break;
      case LEGIO_BLOCK_TABLE:
        add_table (parent, block->table);
        break;
      case LEGIO_BLOCK_DRAWING:
        add_drawing (add (parent, "figure", NULL, NULL), block->drawing);
        break;
      default:
        add_text (parent, block->kind == LEGIO_BLOCK_HEADING ? "h2" : "p",
                  prose_classes[block->kind], block->text);
      }
}

static void
add_cards (xmlNode *body, const LegioSheet *sheet)
{
  xmlNode *cards = add (body, "div", sheet->kind == LEGIO_SHEET_CARDS ? "cards" : "labels", NULL);

  for (guint i = 0; i < sheet->cards->len; i++)
    {
      const LegioCard *card = &g_array_index (sheet->cards, LegioCard, i);
      g_autofree char *number = g_strdup_printf ("%u", card->boxes.first);
      xmlNode *node = add (cards, "article", NULL, NULL);

      add (node, "b", "badge", number);
      add_text (node, "h2", NULL, card->title);
      add_text (node, "p", "note", card->detail);
      add_text (node, "p", "stats", card->stats);
      if (card->body != NULL)
        {
          add_blocks (node, card->body);
          add_unit_boxes (node, &card->boxes, card->boxes.first);
        }
    }
}

static void
add_head (xmlNode *html, const LegioSheet *sheet, LegioPaper paper)
{
  g_autoptr (GBytes) rules = legio_built_in_read (LEGIO_BUILT_IN "/sheet.css");
  g_autofree char *style = g_strdup_printf ("@page { size: %s; margin: 10mm; }\n%s",
                                            paper == LEGIO_PAPER_LETTER ? "letter" : "A4",
                                            (const char *) g_bytes_get_data (rules, NULL));
  xmlNode *head = add (html, "head", NULL, NULL);
  xmlNode *viewport;

  set (add (head, "meta", NULL, NULL), "charset", "utf-8");
  viewport = add (head, "meta", NULL, NULL);
  set (viewport, "name", "viewport");
  set (viewport, "content", "width=device-width, initial-scale=1");
  add (head, "title", NULL, sheet->title);
  add (head, "style", NULL, style);
  add_backdrop (head, sheet);
}

GPtrArray *
legio_sheet_to_html (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                     GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  htmlDocPtr document = htmlNewDocNoDtD (NULL, NULL);
  xmlNode *html = xmlNewDocNode (document, NULL, BAD_CAST "html", NULL);
  xmlOutputBuffer *out = xmlAllocOutputBuffer (NULL);
  GError *failure = NULL;
  xmlNode *body;

  document->_private = &failure;
  xmlCreateIntSubset (document, BAD_CAST "html", NULL, NULL);
  xmlDocSetRootElement (document, html);
  /* Translators: the code of your language, such as "de". */
  set (html, "lang", C_ ("language code", "en"));
  add_head (html, sheet, paper);

  body = add (html, "body", NULL, NULL);
  add_blocks (body, sheet);
  if (sheet->cards->len > 0)
    add_cards (body, sheet);
  add_text (body, "footer", NULL, sheet->footer);

  htmlDocContentDumpFormatOutput (out, document, NULL, 1);
  g_ptr_array_add (files,
                   g_bytes_new (xmlOutputBufferGetContent (out), xmlOutputBufferGetSize (out)));
  xmlOutputBufferClose (out);
  xmlFreeDoc (document);
  if (failure == NULL)
    return g_steal_pointer (&files);
  g_propagate_error (error, failure);
  return NULL;
}
