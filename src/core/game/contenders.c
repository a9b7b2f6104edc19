/* SPDX-License-Identifier: MIT */

#include "core/game/contenders.h"

#include <glib/gi18n.h>

gboolean
legio_roster_check_playable (const LegioRoster *roster, GError **error)
{
  gboolean fights = FALSE;
  LegioPoints total = 0;

  if (legio_roster_units (roster) > LEGIO_MAX_GAME_UNITS)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                   _ ("A game has at most %d units on a side. Remove some from “%s”."),
                   LEGIO_MAX_GAME_UNITS, legio_roster_title (roster));
      return FALSE;
    }

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      const LegioValue cost = legio_roster_cost (roster, row);

      if (row->count == 0)
        continue;
      if (!row->unit->known || cost.kind != LEGIO_VALUE_NUMBER || cost.number < 0)
        {
          g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                       _ ("The rules do not know “%s”, or give it no price. Change it in “%s”."),
                       legio_row_title (row), legio_roster_title (roster));
          return FALSE;
        }
      total += row->count * cost.number;
      fights |= !legio_rules_has_tag (roster->rules, &row->unit->tags, LEGIO_TAG_COMMANDER);
    }

  if (fights && total > 0 && total <= LEGIO_MAX_LIMIT)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("“%s” needs a unit that fights, and a total of more than 0 and at most %s."),
               legio_roster_title (roster), legio_points_local (LEGIO_MAX_LIMIT));
  return FALSE;
}

char *
legio_roster_describe_as_side (const LegioRoster *roster, LegioSide side, const LegioRoster *enemy)
{
  const char *title = legio_roster_title (roster);

  if (!g_str_equal (title, legio_roster_title (enemy)))
    return g_strdup (title);
  return g_strdup_printf (side == LEGIO_SIDE_SOUTH ? _ ("%s (south)") : _ ("%s (north)"), title);
}
