/* SPDX-License-Identifier: MIT */

#include "tests/support/lopsided-armies.h"

#define ARMY_POINTS (275 * LEGIO_POINT)

/* No more than this many fit in the rows where an army deploys, whatever the ground. */
#define MOST_UNITS 40

LegioRoster *
legio_test_army_of (const char *codes)
{
  g_auto (GStrv) troops = g_strsplit (codes, "+", -1);
  const guint n_troops = g_strv_length (troops);
  LegioRoster *roster = legio_test_roster (NULL);
  LegioPoints budget;

  legio_test_add (roster, 1, "General");
  budget = ARMY_POINTS - legio_roster_points (roster);
  for (guint i = 0; i < n_troops; i++)
    {
      LegioRow *row = legio_test_add (roster, 1, troops[i]);

      row->count = MIN (budget / legio_roster_cost (roster, row).number, MOST_UNITS) / n_troops;
    }
  return roster;
}
