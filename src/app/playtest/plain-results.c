/* SPDX-License-Identifier: MIT */

#include "app/playtest/plain-results.h"

#include "core/base/text.h"
#include "core/playtest/playtest-words.h"

#include <glib/gi18n.h>

/* Under the published rules, one battle on each side of each grid and kind of country. */
#define ENOUGH_BATTLES 24

enum { FIGURE_RANGE = 1, FIGURE_VERDICT };

char *
legio_plain_results_describe_verdict (const LegioPlaytest *playtest, gboolean done)
{
  g_autofree char *verdict = NULL;

  if (playtest->n_seeds < ENOUGH_BATTLES)
    return g_strdup (_ ("Too few battles to judge yet."));

  verdict = legio_playtest_describe_verdict (playtest);
  /* Translators: %s is sentences on how an army does, while there are battles still to play. */
  return done ? g_steal_pointer (&verdict) : g_strdup_printf (_ ("Provisional: %s"), verdict);
}

char *
legio_plain_results_describe_scope (const LegioPlaytest *playtest)
{
  const guint count = legio_tally_count (&playtest->overall);
  g_autofree char *terms = legio_playtest_describe_terms (playtest);
  g_autofree char *battles = g_strdup_printf (
      legio_playtest_compares (playtest)
          ? ngettext ("From %u battle of each version.", "From %u battles of each version.", count)
          : ngettext ("From %u battle.", "From %u battles.", count),
      count);

  return g_strjoin (" ", battles, terms, NULL);
}

static void
explain_comparison (LegioResultTable *table)
{
  table->note = _ ("A score is the share of battles won, and a draw counts half. Both versions "
                   "fight the same battles. A difference is “none” if luck could explain it.");
  table->legend = _ ("The dot is this version’s score, and the hollow diamond the other’s. "
                     "Each line shows how far luck could have moved it.");
}

static void
explain_scores (LegioResultTable *table)
{
  legio_set_text (&table->headings->figures[FIGURE_RANGE], _ ("Likely range"));
  table->note = _ ("The score is the share of battles won, and a draw counts half. So 0.5 is an "
                   "even match.");
  table->legend = _ ("The dot is the score, and the line shows how far luck could have moved it. "
                     "A hollow dot means no verdict.");
}

LegioResultTable *
legio_plain_results_tabulate (const LegioPlaytest *playtest, LegioBreakdown breakdown)
{
  LegioResultTable *table = legio_playtest_tabulate (playtest, breakdown);

  if (breakdown == LEGIO_BY_ROW)
    return table;

  if (legio_playtest_compares (playtest))
    explain_comparison (table);
  else
    explain_scores (table);
  LEGIO_FOREACH (LegioResultLine, line, table->lines)
    if (line->n_battles > 0 && MIN (line->n_battles, playtest->n_seeds) < ENOUGH_BATTLES)
      {
        line->plot.verdict = 0;
        legio_set_text (&line->figures[FIGURE_VERDICT], _ ("too few battles"));
      }
  return table;
}
