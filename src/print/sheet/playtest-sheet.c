/* SPDX-License-Identifier: MIT */

#include "print/sheet/playtest-sheet.h"

#include "core/playtest/playtest-words.h"
#include "print/sheet/roster-summary.h"

#include <glib/gi18n.h>

static void
add_plot (LegioSheetTable *out, const LegioPlot *plot, LegioPlotFunc draw)
{
  LegioSheetCell cell = { 0 };

  if (plot->kind != LEGIO_PLOT_NOTHING)
    cell.drawing = legio_sheet_keep_drawing (out->sheet, draw (plot));
  legio_sheet_table_add_cell (out, cell);
}

static void
add_table (LegioSheet *sheet, const LegioPlaytest *playtest, LegioBreakdown breakdown,
           LegioPlotFunc draw)
{
  g_autoptr (LegioResultTable) table = legio_playtest_tabulate (playtest, breakdown);
  LegioSheetTable *out = legio_sheet_add_table (
      sheet, table->title, legio_sheet_printf (sheet, "%s %s", table->note, table->legend));

  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, table->headings->name);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, NULL);
  for (guint i = 0; i < LEGIO_N_RESULT_FIGURES; i++)
    legio_sheet_table_add_column (
        out, breakdown == LEGIO_BY_ROW ? LEGIO_COLUMN_AMOUNT : LEGIO_COLUMN_WORD,
        table->headings->figures[i]);

  LEGIO_FOREACH (const LegioResultLine, line, table->lines)
    {
      legio_sheet_table_add_row (out)->total = line->total;
      legio_sheet_table_add_cell (out,
                                  (LegioSheetCell){ legio_sheet_keep_line (sheet, line->name),
                                                    legio_sheet_keep_line (sheet, line->detail) });
      add_plot (out, &line->plot, draw);
      for (guint i = 0; i < LEGIO_N_RESULT_FIGURES; i++)
        legio_sheet_table_add_text (out, line->figures[i]);
    }

  if (table->headings->plot.kind == LEGIO_PLOT_NOTHING)
    return;
  legio_sheet_table_add_row (out);
  legio_sheet_table_add_text (out, NULL);
  add_plot (out, &table->headings->plot, draw);
}

LegioSheet *
legio_playtest_sheet_new (const LegioPlaytest *playtest, LegioPlotFunc draw)
{
  const LegioRoster *roster = playtest->rosters[LEGIO_TESTED];
  const LegioScore score = legio_tally_score (&playtest->overall, LEGIO_TESTED);
  g_autofree char *title = legio_playtest_describe_title (roster);
  g_autofree char *rules = legio_rules_describe (roster->rules);
  g_autofree char *verdict = legio_playtest_describe_verdict (playtest);
  g_autofree char *scope = legio_playtest_describe_scope (playtest);
  g_autofree char *warnings = legio_playtest_describe_warnings (playtest);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, title);

  legio_sheet_add_masthead (sheet,
                            (LegioMasthead){
                                title,
                                rules,
                                legio_sheet_take (sheet, legio_score_describe_figure (score)),
                                _ ("score, as the computer plays"),
                            });
  legio_sheet_add_text (sheet, LEGIO_BLOCK_ALERT, verdict);
  legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH, legio_sheet_keep_line (sheet, scope));
  if (*warnings != '\0')
    legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH, warnings);
  for (LegioBreakdown breakdown = 0; breakdown < LEGIO_N_BREAKDOWNS; breakdown++)
    add_table (sheet, playtest, breakdown, draw);
  return sheet;
}
