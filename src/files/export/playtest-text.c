/* SPDX-License-Identifier: MIT */

#include "files/export/playtest-text.h"

#include "core/base/text.h"
#include "core/playtest/playtest-words.h"
#include "core/rules/shorthand.h"
#include "files/export/csv-writer.h"

#include <glib/gi18n.h>

/* The figures come first, so that no name can push them out of line. */
static void
append_line (GString *text, const LegioResultLine *line, const glong *widths)
{
  g_autofree char *name = legio_text_clean (line->name, FALSE);

  for (guint i = 0; i < LEGIO_N_RESULT_FIGURES; i++)
    g_string_append_printf (text, "  %*s%s",
                            (int) (widths[i] - g_utf8_strlen (line->figures[i], -1)), "",
                            line->figures[i]);
  g_string_append_printf (text, "  %s", name);
  if (line->detail != NULL)
    g_string_append_printf (text, " (%s)", line->detail);
  g_string_append_c (text, '\n');
}

static void
append_table (GString *text, const LegioPlaytest *playtest, LegioBreakdown breakdown)
{
  g_autoptr (LegioResultTable) table = legio_playtest_tabulate (playtest, breakdown);
  glong widths[LEGIO_N_RESULT_FIGURES];

  for (guint i = 0; i < LEGIO_N_RESULT_FIGURES; i++)
    {
      widths[i] = g_utf8_strlen (table->headings->figures[i], -1);
      LEGIO_FOREACH (const LegioResultLine, line, table->lines)
        widths[i] = MAX (widths[i], g_utf8_strlen (line->figures[i], -1));
    }

  g_string_append_printf (text, "\n%s\n%s\n", table->title, table->note);
  append_line (text, table->headings, widths);
  LEGIO_FOREACH (const LegioResultLine, line, table->lines)
    append_line (text, line, widths);
}

/* Takes `paragraph`, which may be empty. */
static void
append_paragraph (GString *text, char *paragraph, gboolean keep_lines)
{
  g_autofree char *clean = legio_text_clean (paragraph, keep_lines);

  if (*clean != '\0')
    g_string_append_printf (text, "%s\n", clean);
  g_free (paragraph);
}

char *
legio_playtest_to_text (const LegioPlaytest *playtest, LegioBreakdown first, LegioBreakdown last)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_paragraph (text, legio_playtest_describe_title (playtest->rosters[LEGIO_TESTED]), FALSE);
  append_paragraph (text, legio_playtest_describe_verdict (playtest), FALSE);
  append_paragraph (text, legio_playtest_describe_scope (playtest), FALSE);
  append_paragraph (text, legio_playtest_describe_warnings (playtest), TRUE);
  for (LegioBreakdown breakdown = first; breakdown <= last; breakdown++)
    append_table (text, playtest, breakdown);
  return legio_text_clean (text->str, TRUE);
}

static void
add_headings (LegioCsvWriter *writer, const char *const *headings, gsize n_headings)
{
  for (gsize i = 0; i < n_headings; i++)
    legio_csv_add_bare (writer, headings[i]);
}

static void
write_score_headings (LegioCsvWriter *writer, const LegioPlaytest *playtest, const char *first)
{
  add_headings (writer,
                LEGIO_STRINGS (first, "Battles", "Won", "Drawn", "Lost", "Score", "Low", "High"));
  if (legio_playtest_compares (playtest))
    add_headings (writer,
                  LEGIO_STRINGS ("Other score", "Difference", "Difference low", "Difference high"));
  legio_csv_end_record (writer, 0);
}

static void
write_tally (LegioCsvWriter *writer, const LegioPlaytest *playtest, const char *name,
             const LegioTally *tally)
{
  const LegioResults *results = &tally->results[LEGIO_TESTED];
  const LegioScore score = legio_tally_score (tally, LEGIO_TESTED);
  const LegioGain gain = legio_tally_gain (tally);
  const guint counts[] = { legio_tally_count (tally), results->won, results->drawn, results->lost };
  const double scores[] = { score.score, score.low, score.high };
  const double gains[] = { legio_tally_score (tally, LEGIO_RIVAL).score, gain.gain, gain.low,
                           gain.high };

  legio_csv_add_text (writer, name);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    legio_csv_add_number (writer, counts[i] * LEGIO_POINT);
  for (guint i = 0; counts[0] > 0 && i < G_N_ELEMENTS (scores); i++)
    legio_csv_add_double (writer, scores[i]);
  for (guint i = 0; counts[0] > 0 && legio_playtest_compares (playtest) && i < G_N_ELEMENTS (gains);
       i++)
    legio_csv_add_double (writer, gains[i]);
  legio_csv_end_record (writer,
                        1 + G_N_ELEMENTS (counts) + G_N_ELEMENTS (scores) +
                            (legio_playtest_compares (playtest) ? G_N_ELEMENTS (gains) : 0));
}

static void
write_accounts (LegioCsvWriter *writer, const LegioPlaytest *playtest)
{
  const LegioRoster *roster = playtest->rosters[LEGIO_TESTED];

  add_headings (writer, LEGIO_STRINGS ("Row", "Code", "Units", "Points", "Destroyed", "Lost"));
  legio_csv_end_record (writer, 0);
  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (roster, i);
      g_autofree char *code = legio_shorthand_write (row->unit);

      legio_csv_add_text (writer, legio_row_title (row));
      legio_csv_add_text (writer, code);
      legio_csv_add_number (writer, row->count * LEGIO_POINT);
      legio_csv_add_number (writer, legio_playtest_row_cost (playtest, i));
      legio_csv_add_double (writer,
                            legio_playtest_average (playtest, playtest->accounts[i].destroyed));
      legio_csv_add_double (writer, legio_playtest_average (playtest, playtest->accounts[i].lost));
      legio_csv_end_record (writer, 0);
    }
}

/* Takes `text`. */
static void
write_remark (LegioCsvWriter *writer, char *text)
{
  legio_csv_add_text (writer, text);
  legio_csv_end_record (writer, 0);
  g_free (text);
}

char *
legio_playtest_to_csv (const LegioPlaytest *playtest)
{
  LegioCsvWriter writer = legio_csv_start ();
  const LegioTally *tally = playtest->by_terrain;

  write_score_headings (&writer, playtest, "Opponent");
  if (playtest->opponents->len > 1)
    write_tally (&writer, playtest, _ ("All opponents"), &playtest->overall);
  LEGIO_FOREACH (const LegioOpponent, opponent, playtest->opponents)
    write_tally (&writer, playtest, legio_roster_title (opponent->roster), &opponent->tally);
  legio_csv_end_record (&writer, 0);

  write_score_headings (&writer, playtest, "Terrain");
  LEGIO_FOREACH (const LegioTerrainType, type, playtest->terrain->types)
    write_tally (&writer, playtest, type->name, tally++);
  legio_csv_end_record (&writer, 0);

  write_accounts (&writer, playtest);
  legio_csv_end_record (&writer, 0);

  write_remark (&writer, legio_playtest_describe_title (playtest->rosters[LEGIO_TESTED]));
  write_remark (&writer, legio_playtest_describe_verdict (playtest));
  write_remark (&writer, legio_playtest_describe_scope (playtest));
  write_remark (&writer, legio_playtest_describe_warnings (playtest));
  return g_string_free (writer.out, FALSE);
}
