/* SPDX-License-Identifier: MIT */

#include "core/army/makeup.h"

#include "core/base/percent.h"

#include <glib/gi18n.h>

GArray *
legio_makeup_read (const LegioRoster *roster)
{
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (LegioShare));
  LegioPoints by_tag[LEGIO_MAX_TAGS] = { 0 };
  LegioPoints total = 0;

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      const LegioPoints points = row->count * legio_roster_cost (roster, row).number;

      if (points <= 0)
        continue;
      total += points;
      if (row->unit->arm != NULL)
        by_tag[row->unit->arm->tag] += points;
    }

  LEGIO_FOREACH (const LegioClass, arm, roster->rules->classes)
    if (total > 0 && by_tag[arm->tag] > 0)
      {
        const LegioShare share = { arm, by_tag[arm->tag],
                                   (by_tag[arm->tag] * 100 + total / 2) / total };

        g_array_append_val (shares, share);
      }
  return shares;
}

char *
legio_makeup_describe (const GArray *shares)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < shares->len; i++)
    {
      const LegioShare *share = &g_array_index (shares, LegioShare, i);

      legio_text_add (text, " · ", "%s %s", share->arm->name, LEGIO_PERCENT ("%u", share->percent));
    }
  return g_string_free (text, FALSE);
}

/* `partial` is set if some unit's hits are not known. */
static LegioPoints
sum_hits (const LegioRoster *roster, gboolean *partial)
{
  LegioPoints sum = 0;

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      const LegioUnitState state = legio_roster_unit_state (roster, row);
      const LegioValue hits = legio_unit_state_read (&state, LEGIO_TABLE_HITS);

      sum += row->count * hits.number;
      *partial |=
          row->count > 0 &&
          (!row->unit->known || (hits.kind != LEGIO_VALUE_NUMBER && hits.kind != LEGIO_VALUE_NONE));
    }
  return sum;
}

char *
legio_roster_describe_strength (const LegioRoster *roster)
{
  gboolean partial = FALSE;
  const LegioPoints hits = sum_hits (roster, &partial);
  g_autoptr (GArray) shares = legio_makeup_read (roster);
  g_autofree char *makeup = legio_makeup_describe (shares);
  g_autofree char *units =
      legio_measure_describe (LEGIO_MEASURE_UNITS, legio_roster_units (roster) * LEGIO_POINT);
  GString *text = g_string_new (units);

  /* In a rule set measured in strips, the hits equal the total that the budget already shows. */
  if (hits > 0 && roster->rules->measure != LEGIO_MEASURE_STRIPS)
    legio_text_add (
        text, " · ",
        partial ? ngettext ("at least %s hit", "at least %s hits", legio_points_plural (hits))
                : ngettext ("%s hit", "%s hits", legio_points_plural (hits)),
        legio_points_local (hits));
  if (shares->len > 0)
    g_string_append_printf (text, " · %s", makeup);
  return g_string_free (text, FALSE);
}
