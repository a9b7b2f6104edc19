/* SPDX-License-Identifier: MIT */

#include "print/sheet/sheet.h"

#include "core/base/text.h"

#include <string.h>

static void
row_free (gpointer data)
{
  LegioSheetRow *row = data;

  g_array_unref (row->cells);
  g_free (row);
}

static void
block_free (gpointer data)
{
  LegioBlock *block = data;

  if (block->table != NULL)
    {
      g_array_unref (block->table->columns);
      g_ptr_array_unref (block->table->rows);
      g_free (block->table);
    }
  g_free (block);
}

static void
drawing_free (gpointer data)
{
  LegioDrawing *drawing = data;

  if (drawing->free_data != NULL)
    drawing->free_data (drawing->data);
  g_free (drawing);
}

static void
card_clear (gpointer card)
{
  g_clear_pointer (&((LegioCard *) card)->losses.by_hits, g_array_unref);
}

const char *
legio_sheet_keep_line (LegioSheet *sheet, const char *text)
{
  return text != NULL ? legio_sheet_take (sheet, legio_text_clean (text, FALSE)) : NULL;
}

LegioSheet *
legio_sheet_new (LegioSheetKind kind, const char *title)
{
  LegioSheet *sheet = g_new0 (LegioSheet, 1);

  sheet->kind = kind;
  sheet->blocks = g_ptr_array_new_with_free_func (block_free);
  sheet->cards = g_array_new (FALSE, FALSE, sizeof (LegioCard));
  g_array_set_clear_func (sheet->cards, card_clear);
  sheet->parts = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_sheet_free);
  sheet->strings = g_string_chunk_new (1024);
  sheet->drawings = g_ptr_array_new_with_free_func (drawing_free);
  sheet->bodies = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_sheet_free);
  sheet->title = sheet->footer = legio_sheet_keep_line (sheet, title);
  return sheet;
}

void
legio_sheet_free (LegioSheet *sheet)
{
  g_ptr_array_unref (sheet->blocks);
  g_array_unref (sheet->cards);
  g_ptr_array_unref (sheet->parts);
  g_string_chunk_free (sheet->strings);
  g_ptr_array_unref (sheet->drawings);
  g_ptr_array_unref (sheet->bodies);
  g_free (sheet);
}

const char *
legio_sheet_keep (LegioSheet *sheet, const char *text)
{
  g_autofree char *clean = text != NULL ? legio_text_clean (text, TRUE) : NULL;

  return clean != NULL ? g_string_chunk_insert_const (sheet->strings, clean) : NULL;
}

const char *
legio_sheet_take (LegioSheet *sheet, char *text)
{
  const char *kept = legio_sheet_keep (sheet, text);

  g_free (text);
  return kept;
}

const char *
legio_sheet_printf (LegioSheet *sheet, const char *format, ...)
{
  char *text;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  return legio_sheet_take (sheet, text);
}

const LegioDrawing *
legio_sheet_keep_drawing (LegioSheet *sheet, LegioDrawing drawing)
{
  LegioDrawing *kept = g_memdup2 (&drawing, sizeof drawing);

  kept->description = legio_sheet_keep_line (sheet, drawing.description);
  g_ptr_array_add (sheet->drawings, kept);
  return kept;
}

static void
add_block (LegioSheet *sheet, LegioBlock block)
{
  g_ptr_array_add (sheet->blocks, g_memdup2 (&block, sizeof block));
}

void
legio_sheet_add_masthead (LegioSheet *sheet, LegioMasthead masthead)
{
  masthead.title = legio_sheet_keep_line (sheet, masthead.title);
  masthead.subtitle = legio_sheet_keep_line (sheet, masthead.subtitle);
  masthead.headline = legio_sheet_keep_line (sheet, masthead.headline);
  masthead.caption = legio_sheet_keep_line (sheet, masthead.caption);
  add_block (sheet, (LegioBlock){ LEGIO_BLOCK_MASTHEAD, .masthead = masthead, .columns = 1 });
}

void
legio_sheet_set_columns (LegioSheet *sheet, guint columns)
{
  add_block (sheet, (LegioBlock){ LEGIO_BLOCK_COLUMNS, .columns = MAX (columns, 1) });
}

void
legio_sheet_add_text (LegioSheet *sheet, LegioBlockKind kind, const char *text)
{
  add_block (sheet, (LegioBlock){ kind, .text = legio_sheet_keep (sheet, text) });
}

void
legio_sheet_add_drawing (LegioSheet *sheet, LegioDrawing drawing)
{
  add_block (sheet, (LegioBlock){ LEGIO_BLOCK_DRAWING,
                                  .drawing = legio_sheet_keep_drawing (sheet, drawing) });
}

void
legio_sheet_add_private (LegioSheet *sheet, const char *heading, const char *text)
{
  add_block (sheet,
             (LegioBlock){ LEGIO_BLOCK_PRIVATE, .heading = legio_sheet_keep_line (sheet, heading),
                           .text = legio_sheet_keep (sheet, text) });
}

void
legio_sheet_add_part (LegioSheet *sheet, const char *name, LegioSheet *part)
{
  part->name = legio_sheet_keep_line (part, name);
  g_ptr_array_add (sheet->parts, part);
}

void
legio_sheet_add_card (LegioSheet *sheet, LegioCard card)
{
  card.title = legio_sheet_keep_line (sheet, card.title);
  card.detail = legio_sheet_keep_line (sheet, card.detail);
  card.stats = legio_sheet_keep_line (sheet, card.stats);
  card.footer = legio_sheet_keep_line (sheet, card.footer);
  g_array_append_val (sheet->cards, card);
}

LegioSheet *
legio_sheet_add_body (LegioSheet *sheet)
{
  LegioSheet *body = legio_sheet_new (LEGIO_SHEET_PAGES, "");

  body->options = sheet->options;
  g_ptr_array_add (sheet->bodies, body);
  return body;
}

LegioSheetTable *
legio_sheet_add_table (LegioSheet *sheet, const char *title, const char *note)
{
  LegioSheetTable *table = g_new0 (LegioSheetTable, 1);

  table->sheet = sheet;
  table->title = legio_sheet_keep_line (sheet, title);
  table->note = legio_sheet_keep_line (sheet, note);
  table->columns = g_array_new (FALSE, FALSE, sizeof (LegioSheetColumn));
  table->rows = g_ptr_array_new_with_free_func (row_free);
  add_block (sheet, (LegioBlock){ LEGIO_BLOCK_TABLE, .table = table });
  return table;
}

void
legio_sheet_table_add_column (LegioSheetTable *table, LegioColumnKind kind, const char *heading)
{
  const LegioSheetColumn column = { kind, legio_sheet_keep_line (table->sheet, heading) };

  g_array_append_val (table->columns, column);
}

LegioSheetRow *
legio_sheet_table_add_row (LegioSheetTable *table)
{
  LegioSheetRow *row = g_new0 (LegioSheetRow, 1);

  row->cells = g_array_sized_new (FALSE, FALSE, sizeof (LegioSheetCell), table->columns->len);
  g_ptr_array_add (table->rows, row);
  return row;
}

void
legio_sheet_table_add_cell (LegioSheetTable *table, LegioSheetCell cell)
{
  LegioSheetRow *row;

  g_return_if_fail (table->rows->len > 0);
  row = table->rows->pdata[table->rows->len - 1];
  g_return_if_fail (row->cells->len < table->columns->len);

  cell.text = legio_sheet_keep (table->sheet, cell.text);
  cell.detail = legio_sheet_keep (table->sheet, cell.detail);
  g_array_append_val (row->cells, cell);
}

void
legio_sheet_table_add_text (LegioSheetTable *table, const char *text)
{
  legio_sheet_table_add_cell (table, (LegioSheetCell){ .text = text });
}

void
legio_sheet_table_add_note (LegioSheetTable *table, const char *sentence)
{
  table->note = table->note != NULL
                    ? legio_sheet_printf (table->sheet, "%s %s", table->note, sentence)
                    : legio_sheet_keep (table->sheet, sentence);
}

gboolean
legio_sheet_table_has_headings (const LegioSheetTable *table)
{
  for (guint i = 0; i < table->columns->len; i++)
    if (g_array_index (table->columns, LegioSheetColumn, i).heading != NULL)
      return TRUE;
  return FALSE;
}

const LegioSheetCell *
legio_sheet_row_cell (const LegioSheetRow *row, guint index)
{
  static const LegioSheetCell empty;

  return index < row->cells->len ? &g_array_index (row->cells, LegioSheetCell, index) : &empty;
}

guint
legio_hit_boxes_on_stand (const LegioHitBoxes *boxes, guint stand)
{
  return boxes->hits / boxes->stands + (stand < boxes->hits % boxes->stands ? 1 : 0);
}

const char *
legio_sheet_join_strings (LegioSheet *sheet, const char *const *strings, gsize n_strings)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < n_strings; i++)
    if (strings[i] != NULL && *strings[i] != '\0')
      legio_text_add (text, " · ", "%s", strings[i]);
  return legio_sheet_take (sheet, g_string_free (text, FALSE));
}
