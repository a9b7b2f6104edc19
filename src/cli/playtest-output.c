/* SPDX-License-Identifier: MIT */

#include "cli/playtest-output.h"

#include "cli/output.h"
#include "cli/series-options.h"
#include "core/rules/shorthand.h"

/* The last columns, which only a comparison has. */
#define N_COMPARING_COLUMNS 4

static void
print_columns (const LegioPlaytest *playtest, const char *const *fields, gsize n_fields)
{
  legio_print_fields (fields,
                      n_fields - (legio_playtest_compares (playtest) ? 0 : N_COMPARING_COLUMNS));
}

static void
print_header (const LegioPlaytest *playtest, const char *second)
{
  print_columns (playtest, LEGIO_STRINGS ("roster", second, "battles", "won", "drawn", "lost",
                                          "score", "low", "high", "other", "difference",
                                          "difference_low", "difference_high"));
}

static void
print_tally (const LegioPlaytest *playtest, const char *roster, const char *name,
             const LegioTally *tally)
{
  const LegioResults *results = &tally->results[LEGIO_TESTED];
  const LegioScore score = legio_tally_score (tally, LEGIO_TESTED);
  const LegioGain gain = legio_tally_gain (tally);
  const char *const fields[] = {
    roster,
    name,
    legio_count_field ((LegioPoints) legio_tally_count (tally)),
    legio_count_field ((LegioPoints) results->won),
    legio_count_field ((LegioPoints) results->drawn),
    legio_count_field ((LegioPoints) results->lost),
    legio_score_field (score.score),
    legio_score_field (score.low),
    legio_score_field (score.high),
    legio_score_field (legio_tally_score (tally, LEGIO_RIVAL).score),
    legio_score_field (gain.gain),
    legio_score_field (gain.low),
    legio_score_field (gain.high),
  };

  if (legio_tally_count (tally) > 0)
    print_columns (playtest, fields, G_N_ELEMENTS (fields));
}

static void
print_rows (const LegioPlaytest *playtest, const char *name)
{
  const LegioRoster *roster = playtest->rosters[LEGIO_TESTED];

  legio_print_record ("roster", "row", "code", "units", "points", "destroyed", "lost");
  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (roster, i);
      const LegioRowAccount *account = &playtest->accounts[i];
      g_autofree char *code = legio_shorthand_write (row->unit);

      legio_print_record (name, legio_row_title (row), code, legio_count_field (row->count),
                          legio_points_plain (legio_playtest_row_cost (playtest, i)),
                          legio_score_field (legio_playtest_average (playtest, account->destroyed)),
                          legio_score_field (legio_playtest_average (playtest, account->lost)));
    }
}

void
legio_print_playtest_records (const LegioPlaytest *playtest, LegioBreakdown breakdown,
                              char *const *names)
{
  const LegioTally *tally = playtest->by_terrain;

  if (breakdown == LEGIO_BY_ROW)
    print_rows (playtest, names[0]);
  else if (breakdown == LEGIO_BY_TERRAIN)
    {
      print_header (playtest, "terrain");
      LEGIO_FOREACH (const LegioTerrainType, type, playtest->terrain->types)
        print_tally (playtest, names[0], type->id, tally++);
    }
  else
    {
      print_header (playtest, "opponent");
      LEGIO_FOREACH (const LegioOpponent, opponent, playtest->opponents)
        print_tally (playtest, names[0], names[1 + opponent->place], &opponent->tally);
      if (playtest->opponents->len > 1)
        print_tally (playtest, names[0], NULL, &playtest->overall);
    }
}
