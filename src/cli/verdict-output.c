/* SPDX-License-Identifier: MIT */

#include "verdict-output.h"

#include <glib/gi18n.h>

char *
legio_verdict_summarize (const LegioVerdict *verdict, const LegioRoster *roster)
{
  const char *points = legio_points_local (verdict->points);
  g_autofree char *units =
      g_strdup_printf (ngettext ("%u unit", "%u units", verdict->units), verdict->units);
  g_autofree char *spent = NULL;

  if (roster->limit == LEGIO_NO_LIMIT)
    spent = g_strdup_printf (ngettext ("%s point, no limit", "%s points, no limit",
                                       legio_points_plural (verdict->points)),
                             points);
  else
    spent = g_strdup_printf (_ ("%s of %s points"), points, legio_points_local (roster->limit));

  return g_strjoin (" · ", verdict->legal ? _ ("Legal") : _ ("Illegal"), spent, units, NULL);
}

void
legio_verdict_print_problems (const LegioVerdict *verdict, const LegioRoster *roster,
                              const char *path, void (*print) (const char *format, ...))
{
  LEGIO_FOREACH (const LegioProblem, problem, verdict->problems)
    {
      const guint line =
          problem->row != LEGIO_NO_ROW ? legio_roster_row (roster, problem->row)->line : 0;
      const char *gravity = legio_problem_is_error (problem) ? _ ("error") : _ ("warning");

      print ("%s:%u: %s: %s", path, MAX (line, 1), gravity, problem->message);
    }
}
