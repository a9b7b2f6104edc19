/* SPDX-License-Identifier: MIT */

#include "files/import/outline/exported.h"

#include "files/import/pattern.h"

static void
add_cell (LegioRecord *record, const char *text, LegioCellMeaning meaning)
{
  if (text != NULL)
    legio_record_add_cell (record, text, meaning);
}

/* "2 × Name (CODE) @ 10 = 20, locked" */
static void
split_line (LegioRecord *record)
{
  g_autoptr (GString) line = g_string_new (((LegioRecordCell *) record->cells->pdata[0])->text);
  g_autofree char *count = NULL;
  g_autofree char *locked = NULL;
  g_autofree char *cost = NULL;
  g_autofree char *subtotal = NULL;
  g_autofree char *code = NULL;

  legio_pattern_cut (", (locked|gesperrt)$", line, &locked, NULL);
  legio_pattern_cut (" @ (\\S+) = (\\S+)$", line, &cost, &subtotal);
  if (!legio_pattern_cut (" \\(([^()]+)\\)$", line, &code, NULL) ||
      !legio_pattern_cut ("^([0-9]+) × ", line, &count, NULL))
    return;

  g_ptr_array_set_size (record->cells, 0);
  add_cell (record, count, LEGIO_MEANS_COUNT);
  add_cell (record, line->str, LEGIO_MEANS_NAME);
  add_cell (record, code, LEGIO_MEANS_CODE);
  add_cell (record, cost, LEGIO_MEANS_COST);
  add_cell (record, subtotal, LEGIO_MEANS_SUBTOTAL);
  add_cell (record, locked, LEGIO_MEANS_LOCKED);
}

void
legio_record_take_as_exported (LegioRecord *record)
{
  guint option_cells = 0;

  if (!record->in_table && record->cells->len == 1 &&
      (record->prefixes & ~LEGIO_PREFIX_BULLET) == 0)
    split_line (record);

  LEGIO_FOREACH (const LegioRecordCell, cell, record->cells)
    option_cells += cell->meaning == LEGIO_MEANS_OPTIONS;
  /* The CSV has one, which only repeats the code in words. */
  if (legio_record_find_cell (record, LEGIO_MEANS_CODE) == NULL || option_cells > 1)
    return;

  LEGIO_FOREACH (LegioRecordCell, cell, record->cells)
    {
      if (cell->meaning == LEGIO_MEANS_OPTIONS)
        cell->meaning = LEGIO_MEANS_IGNORED;
      cell->literal = cell->meaning == LEGIO_MEANS_NAME || cell->meaning == LEGIO_MEANS_CODE ||
                      cell->meaning == LEGIO_MEANS_NOTES;
    }
}
