/* SPDX-License-Identifier: MIT */

#include "cli/verdict-output.h"

#include <glib/gi18n.h>

static char *
describe_spending (const LegioVerdict *verdict, const LegioRoster *roster)
{
  const LegioMeasure measure = roster->rules->measure;
  g_autofree char *spent = NULL;

  if (roster->rules->missing)
    return g_strdup (_ ("not priced"));
  if (roster->limit != LEGIO_NO_LIMIT)
    return legio_measure_describe_share (measure, verdict->points, roster->limit);

  spent = legio_measure_describe (measure, verdict->points);
  /* Translators: as in "281 points, no limit". */
  return g_strdup_printf (_ ("%s, no limit"), spent);
}

char *
legio_verdict_summarize (const LegioVerdict *verdict, const LegioRoster *roster)
{
  g_autofree char *spent = describe_spending (verdict, roster);
  g_autofree char *units =
      legio_measure_describe (LEGIO_MEASURE_UNITS, verdict->units * LEGIO_POINT);

  return g_strjoin (" · ", verdict->legal ? _ ("Legal") : _ ("Illegal"), spent,
                    roster->rules->measure != LEGIO_MEASURE_UNITS ? units : NULL, NULL);
}

void
legio_verdict_print_problems (const LegioVerdict *verdict, const LegioRoster *roster,
                              const char *path, void (*print) (const char *format, ...))
{
  LEGIO_FOREACH (const LegioProblem, problem, verdict->problems)
    {
      const guint line =
          problem->row != LEGIO_NO_ROW ? legio_roster_row (roster, problem->row)->line : 0;
      const char *severity = legio_problem_is_error (problem) ? _ ("error") : _ ("warning");

      print ("%s:%u: %s: %s", path, MAX (line, 1), severity, problem->message);
    }
}
