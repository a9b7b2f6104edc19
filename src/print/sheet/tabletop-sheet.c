/* SPDX-License-Identifier: MIT */

#include "print/sheet/tabletop-sheet.h"

#include "core/base/text.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

static void
add_army (LegioSheet *sheet, const LegioLedger *ledger, LegioSide side)
{
  g_autofree char *loss = legio_ledger_describe_loss (ledger, side);
  LegioSheetTable *table = legio_sheet_add_table (sheet, ledger->muster->names[side], loss);

  legio_sheet_table_add_column (table, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (table, LEGIO_COLUMN_TEXT, _ ("Unit"));
  legio_sheet_table_add_column (table, LEGIO_COLUMN_VALUE, _ ("Hits left"));
  for (int body = 0; body < ledger->n_bodies; body++)
    if (legio_ledger_lists (ledger, body) && legio_ledger_unit (ledger, body)->side == side)
      {
        g_autofree char *number = legio_ledger_describe_number (ledger, body);
        g_autofree char *status = legio_ledger_describe_status (ledger, body);
        const char *name = legio_row_title (legio_ledger_unit (ledger, body)->row);

        legio_sheet_table_add_row (table);
        legio_sheet_table_add_text (table, number);
        legio_sheet_table_add_cell (table,
                                    (LegioSheetCell){ name, *status != '\0' ? status : NULL });
        legio_sheet_table_add_text (table,
                                    legio_sheet_printf (sheet, "%u / %u", ledger->bodies[body].hits,
                                                        legio_ledger_strength (ledger, body).hits));
      }
}

static void
add_ruling (LegioSheet *sheet, const LegioRuling *ruling)
{
  g_autoptr (GString) steps = g_string_new (NULL);

  LEGIO_FOREACH (const char, result, ruling->results)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_ITEM, result);
  LEGIO_FOREACH (const char, step, ruling->steps)
    legio_text_add (steps, " ", "%s", step);
  if (steps->len > 0)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, steps->str);
}

LegioSheet *
legio_tabletop_sheet_new (const LegioTabletop *tabletop)
{
  g_autofree char *title = legio_ledger_describe_title (tabletop->ledger);
  g_autofree char *state = legio_ledger_describe_state (tabletop->ledger);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, title);

  legio_sheet_add_masthead (sheet, (LegioMasthead){ title, state });
  legio_sheet_set_columns (sheet, 2);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    add_army (sheet, tabletop->ledger, side);

  legio_sheet_set_columns (sheet, 1);
  for (guint i = 0; i < tabletop->rulings->len; i++)
    {
      g_autofree char *heading = legio_tabletop_describe_heading (tabletop, i);

      if (heading != NULL)
        legio_sheet_add_text (sheet, LEGIO_BLOCK_HEADING, heading);
      add_ruling (sheet, tabletop->rulings->pdata[i]);
    }
  return sheet;
}
