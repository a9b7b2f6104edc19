/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/rule-list.h"

#include "print/sheet/reference/compact-tables.h"

LegioSheetTable *
legio_rule_list_start (LegioSheet *sheet)
{
  LegioSheetTable *list = legio_sheet_add_table (sheet, NULL, NULL);

  list->dense = TRUE;
  legio_sheet_table_add_column (list, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (list, LEGIO_COLUMN_TEXT, NULL);
  return list;
}

void
legio_rule_list_add (LegioSheetTable *list, const char *keyword, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* The space keeps the longest keyword clear of its rule. */
  legio_sheet_table_add_row (list);
  legio_sheet_table_add_cell (
      list,
      (LegioSheetCell){ legio_sheet_printf (list->sheet, "%s\u00a0", keyword), .strong = TRUE });
  legio_sheet_table_add_text (list, text);
}

LegioSheetTable *
legio_reference_start_section (const LegioReference *ref, const char *heading)
{
  legio_sheet_add_text (ref->sheet, LEGIO_BLOCK_HEADING, heading);
  return legio_rule_list_start (ref->sheet);
}

void
legio_reference_add_table (const LegioReference *ref, guint need, const char *heading)
{
  legio_compact_add_table (ref->sheet, ref->book.rules, legio_reference_table (ref, need), heading);
}
