/* SPDX-License-Identifier: MIT */

#include "core/playtest/playtest-tables.h"

#include "core/playtest/playtest-words.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

static void
line_free (gpointer data)
{
  LegioResultLine *line = data;

  g_free (line->name);
  g_free (line->detail);
  for (guint i = 0; i < LEGIO_N_RESULT_FIGURES; i++)
    g_free (line->figures[i]);
  g_free (line);
}

void
legio_result_table_free (LegioResultTable *table)
{
  line_free (table->headings);
  g_ptr_array_unref (table->lines);
  g_free (table);
}

static LegioResultLine *
add_line (LegioResultTable *table)
{
  LegioResultLine *line = g_new0 (LegioResultLine, 1);

  g_ptr_array_add (table->lines, line);
  return line;
}

static void
set_headings (LegioResultTable *table, const char *first, const char *second, const char *third)
{
  table->headings->figures[0] = g_strdup (first);
  table->headings->figures[1] = g_strdup (second);
  table->headings->figures[2] = g_strdup (third);
}

static LegioResultLine *
add_tally (LegioResultTable *table, const LegioPlaytest *playtest, const char *name,
           const LegioTally *tally)
{
  const LegioResults *results = &tally->results[LEGIO_TESTED];
  const LegioScore score = legio_tally_score (tally, LEGIO_TESTED);
  const LegioScore rival = legio_tally_score (tally, LEGIO_RIVAL);
  const LegioGain gain = legio_tally_gain (tally);
  LegioResultLine *line = add_line (table);

  line->name = g_strdup (name);
  line->n_battles = legio_tally_count (tally);
  line->detail =
      g_strdup_printf (_ ("Won %u, drew %u, lost %u"), results->won, results->drawn, results->lost);
  if (legio_tally_count (tally) == 0)
    for (guint i = 0; i < LEGIO_N_RESULT_FIGURES; i++)
      line->figures[i] = g_strdup ("–");
  else if (legio_playtest_compares (playtest))
    {
      line->plot = (LegioPlot){ LEGIO_PLOT_COMPARISON, legio_gain_sign (gain), { score, rival } };
      line->figures[0] = g_strdup_printf ("%.2f", score.score);
      line->figures[1] = g_strdup_printf ("%.2f", rival.score);
      line->figures[2] = legio_gain_describe (gain);
    }
  else
    {
      line->plot = (LegioPlot){ LEGIO_PLOT_SCORE, legio_score_compare_to_even (score), { score } };
      line->figures[0] = legio_score_describe_figure (score);
      line->figures[1] = legio_score_describe_interval (score);
      line->figures[2] = g_strdup (legio_score_name_verdict (score));
    }
  return line;
}

static void
start_scores (LegioResultTable *table, const LegioPlaytest *playtest, const char *heading)
{
  table->headings->name = g_strdup (heading);
  table->headings->plot.kind = LEGIO_PLOT_SCALE;
  if (legio_playtest_compares (playtest))
    {
      set_headings (table, C_ ("version", "This"), C_ ("version", "Other"), _ ("Difference"));
      table->note = _ (
          "Scores as the computer plays, from 0 to 1, where a draw counts half. Both versions play "
          "the same seeds. A difference counts as none if 0 is inside its interval of 95%.");
      table->legend = _ ("The dot is this version’s score, and the hollow diamond the other’s. "
                         "Each line is an interval.");
    }
  else
    {
      set_headings (table, C_ ("playtest", "Score"), _ ("Interval"), _ ("This army"));
      table->note = _ ("Scores as the computer plays, from 0 to 1, where a draw counts half. A "
                       "difference is clear only if a half is outside its interval of 95%.");
      table->legend =
          _ ("The dot is the score, and the line its interval. A hollow dot could be even.");
    }
}

static void
tabulate_opponents (LegioResultTable *table, const LegioPlaytest *playtest)
{
  table->title = _ ("Against each opponent");
  start_scores (table, playtest, _ ("Opponent"));
  if (playtest->opponents->len > 1)
    add_tally (table, playtest, _ ("All opponents"), &playtest->overall)->total = TRUE;
  LEGIO_FOREACH (const LegioOpponent, opponent, playtest->opponents)
    add_tally (table, playtest, legio_roster_title (opponent->roster), &opponent->tally);
}

static void
tabulate_terrain (LegioResultTable *table, const LegioPlaytest *playtest)
{
  const LegioTally *tally = playtest->by_terrain;

  table->title = _ ("On each type of terrain");
  start_scores (table, playtest, _ ("Terrain"));
  LEGIO_FOREACH (const LegioTerrainType, type, playtest->terrain->types)
    add_tally (table, playtest, type->name, tally++);
}

LegioPoints
legio_playtest_row_cost (const LegioPlaytest *playtest, guint row)
{
  const LegioRoster *roster = playtest->rosters[LEGIO_TESTED];

  return legio_roster_cost (roster, legio_roster_row (roster, row)).number *
         legio_roster_row (roster, row)->count;
}

/* Its plot is in points, until the table's scale is known. */
static LegioResultLine *
add_account (LegioResultTable *table, const LegioPlaytest *playtest, LegioPoints cost,
             LegioRowAccount account)
{
  LegioResultLine *line = add_line (table);

  line->plot = (LegioPlot){ LEGIO_PLOT_ACCOUNT, .cost = (double) cost / LEGIO_POINT,
                            .destroyed = legio_playtest_average (playtest, account.destroyed),
                            .lost = legio_playtest_average (playtest, account.lost) };
  line->figures[0] = g_strdup (legio_points_local (cost));
  line->figures[1] = g_strdup_printf ("%.1f", line->plot.destroyed);
  line->figures[2] = g_strdup_printf ("%.1f", line->plot.lost);
  return line;
}

static void
scale_accounts (const LegioResultTable *table)
{
  double most = 1;

  LEGIO_FOREACH (const LegioResultLine, line, table->lines)
    most = MAX (most, MAX (line->plot.cost, line->plot.destroyed));
  LEGIO_FOREACH (LegioResultLine, line, table->lines)
    {
      line->plot.cost /= most;
      line->plot.destroyed /= most;
      line->plot.lost /= most;
    }
}

static void
tabulate_rows (LegioResultTable *table, const LegioPlaytest *playtest)
{
  const LegioRoster *roster = playtest->rosters[LEGIO_TESTED];
  LegioRowAccount sum = { 0 };
  LegioResultLine *line;

  table->title = _ ("What each row did");
  table->note =
      _ ("The points that each row destroyed and lost in an average battle, as the computer plays. "
         "Troops that screen, hold a line or command can be worth more than they destroy.");
  table->legend = _ ("The solid bar is what it destroyed, the hatched bar what it lost, and the "
                     "upright line its cost.");
  table->headings->name = g_strdup (_ ("Troops"));
  set_headings (table, _ ("Cost"), C_ ("points", "Destroyed"), C_ ("points", "Lost"));

  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (roster, i);

      if (row->count == 0)
        continue;
      line = add_account (table, playtest, legio_playtest_row_cost (playtest, i),
                          playtest->accounts[i]);
      line->name = g_strdup_printf ("%u × %s", row->count, legio_row_title (row));
      line->detail = legio_unit_describe (row->unit);
      sum.destroyed += playtest->accounts[i].destroyed;
      sum.lost += playtest->accounts[i].lost;
    }
  scale_accounts (table);

  line = add_account (table, playtest, legio_roster_points (roster), sum);
  line->name = g_strdup (_ ("Total"));
  line->plot.kind = LEGIO_PLOT_NOTHING;
  line->total = TRUE;
}

LegioResultTable *
legio_playtest_tabulate (const LegioPlaytest *playtest, LegioBreakdown breakdown)
{
  LegioResultTable *table = g_new0 (LegioResultTable, 1);

  table->headings = g_new0 (LegioResultLine, 1);
  table->lines = g_ptr_array_new_with_free_func (line_free);
  if (breakdown == LEGIO_BY_OPPONENT)
    tabulate_opponents (table, playtest);
  else if (breakdown == LEGIO_BY_TERRAIN)
    tabulate_terrain (table, playtest);
  else
    tabulate_rows (table, playtest);
  return table;
}
