/* SPDX-License-Identifier: MIT */

#include "files/import/words/record.h"

#include <string.h>

#define TAB_WIDTH 4

static void
cell_free (gpointer cell)
{
  g_free (((LegioRecordCell *) cell)->text);
  g_free (cell);
}

static void
record_free (gpointer data)
{
  LegioRecord *record = data;

  g_free (record->text);
  g_free (record->ally);
  g_free (record->army);
  g_ptr_array_unref (record->cells);
  g_free (record);
}

GPtrArray *
legio_records_new (void)
{
  return g_ptr_array_new_with_free_func (record_free);
}

LegioRecord *
legio_records_add (GPtrArray *records, guint line, const char *text)
{
  LegioRecord *record = g_new0 (LegioRecord, 1);

  record->line = record->last_line = line;
  record->text = g_strstrip (g_strdup (text));
  record->cells = g_ptr_array_new_with_free_func (cell_free);
  g_ptr_array_add (records, record);
  return record;
}

/* Returns the length of the prefix that `text` starts with, or 0. */
static gsize
take_prefix (const char *text, LegioPrefix *prefixes)
{
  static const struct {
    LegioPrefix prefix;
    const char *spellings[14];
  } table[] = {
    { LEGIO_PREFIX_QUOTE, { ">" } },
    { LEGIO_PREFIX_TICKED, { "[x]", "[X]", "[✓]", "☑", "☒", "✓", "✔", "✅" } },
    { LEGIO_PREFIX_UNTICKED, { "[ ]", "[]", "☐", "✗", "✘", "❌", "//" } },
    { LEGIO_PREFIX_BULLET, { "-", "+", "* ", "–", "—", "•", "·", "◦", "▪", "o ", "→" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    for (const char *const *spelling = table[i].spellings; *spelling != NULL; spelling++)
      if (g_str_has_prefix (text, *spelling))
        {
          *prefixes |= table[i].prefix;
          return strlen (*spelling);
        }
  return 0;
}

void
legio_records_add_typed (GPtrArray *records, guint line, const char *text)
{
  LegioRecord *record;
  gsize skipped;

  if (text[strspn (text, " \t")] == '\0')
    return;

  record = legio_records_add (records, line, text);
  if (strstr (text, "~~") != NULL)
    record->prefixes |= LEGIO_PREFIX_STRUCK;
  do
    {
      /* An indent within a quotation counts, but not the space after a bullet. */
      for (; *text == ' ' || *text == '\t'; text++)
        if ((record->prefixes & LEGIO_PREFIX_BULLET) == 0)
          record->indent += *text == '\t' ? TAB_WIDTH : 1;
      skipped = g_ascii_isalnum (*text) && *text != 'o' ? 0 : take_prefix (text, &record->prefixes);
      text += skipped;
    }
  while (skipped > 0);
  if (g_str_has_prefix (text, "~~") && g_str_has_suffix (record->text, "~~") &&
      strstr (text + 2, "~~") == g_strrstr (text, "~~"))
    record->prefixes |= LEGIO_PREFIX_EXCLUDED;
  /* "b)" letters the lines of a list. */
  if (g_ascii_isalpha (*text) && text[1] == ')' && text[2] == ' ')
    text += 3;
  legio_record_add_cell (record, text, LEGIO_MEANS_ANYTHING);
}

LegioRecordCell *
legio_record_add_cell (LegioRecord *record, const char *text, LegioCellMeaning meaning)
{
  LegioRecordCell *cell;

  if (*text == '\0')
    return NULL;
  cell = g_new (LegioRecordCell, 1);
  *cell = (LegioRecordCell){ g_strchomp (g_strdup (text)), meaning, FALSE, record->last_line };
  g_ptr_array_add (record->cells, cell);
  return cell;
}

LegioRecordCell *
legio_record_find_cell (const LegioRecord *record, LegioCellMeaning meaning)
{
  LEGIO_FOREACH (LegioRecordCell, cell, record->cells)
    if (cell->meaning == meaning)
      return cell;
  return NULL;
}

void
legio_record_absorb (LegioRecord *record, LegioRecord *next)
{
  while (next->cells->len > 0)
    g_ptr_array_add (record->cells, g_ptr_array_steal_index (next->cells, 0));
  record->last_line = next->last_line;
  record->too_wide |= next->too_wide;
  record->prefixes |= next->prefixes & (LEGIO_PREFIX_UNTICKED | LEGIO_PREFIX_EXCLUDED);
}
