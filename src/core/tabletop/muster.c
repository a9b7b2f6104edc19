/* SPDX-License-Identifier: MIT */

#include "core/tabletop/muster.h"

#include "core/game/reckoning.h"

#include <glib/gi18n.h>

static gboolean
read_strength (const LegioMuster *muster, LegioMusterUnit *unit, GError **error)
{
  const LegioPoints hits = legio_unit_state_read (&unit->state, LEGIO_TABLE_HITS).number;

  unit->strength = (LegioStrength){ 1, 1 };
  if (muster->refereed && unit->commander)
    return TRUE;

  if (!muster->refereed)
    unit->strength.hits = MAX (hits / LEGIO_POINT, 1);
  else if (!legio_strength_read (&unit->state, &unit->strength, error))
    return FALSE;
  if (unit->strength.hits > 0 && unit->strength.hits <= LEGIO_MAX_HITS)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("“%s” cannot be played unless the rules give it from 1 to %d hits."),
               legio_row_title (unit->row), LEGIO_MAX_HITS);
  return FALSE;
}

static gboolean
read_unit (const LegioMuster *muster, LegioMusterUnit *unit, GError **error)
{
  const LegioRoster *roster = muster->rosters[unit->side];

  unit->state = legio_roster_unit_state (roster, unit->row);
  unit->points = legio_roster_cost (roster, unit->row).number;
  unit->commander =
      legio_rules_has_tag (muster->rules, &unit->row->unit->tags, LEGIO_TAG_COMMANDER);
  if (muster->refereed && !unit->commander)
    legio_reckon_weapons (&muster->book, &unit->state, unit->weapons);
  return read_strength (muster, unit, error);
}

static gboolean
read_army (LegioMuster *muster, LegioSide side, GError **error)
{
  guint number = 0;

  LEGIO_FOREACH (const LegioRow, row, muster->rosters[side]->rows)
    for (guint i = 0; i < row->count; i++)
      {
        LegioMusterUnit *unit = &muster->units[muster->n_units++];

        *unit = (LegioMusterUnit){
          .row = row, .side = side, .number = ++number, .weapons = g_ptr_array_new ()
        };
        if (!read_unit (muster, unit, error))
          return FALSE;
        muster->points[side] += unit->points;
      }
  return TRUE;
}

static gboolean
check_roster (const LegioRoster *roster, const LegioRules *rules, GError **error)
{
  if (rules->missing)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("Legio does not have the rule set “%s”, so it cannot play by it."),
                 rules->name);
  else if (roster->rules != rules)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("“%s” is under other rules than its enemy. Both must use “%s”."),
                 legio_roster_title (roster), rules->name);
  else
    return legio_roster_check_playable (roster, error);
  return FALSE;
}

LegioMuster *
legio_muster_new (const LegioRoster *south, const LegioRoster *north, GError **error)
{
  g_autoptr (LegioMuster) muster = NULL;

  if (!check_roster (south, south->rules, error) || !check_roster (north, south->rules, error))
    return NULL;

  muster = g_atomic_rc_box_new0 (LegioMuster);
  muster->rosters[LEGIO_SIDE_SOUTH] = legio_roster_ref (south);
  muster->rosters[LEGIO_SIDE_NORTH] = legio_roster_ref (north);
  muster->rules = south->rules;
  muster->refereed = legio_rules_have_game (muster->rules);
  muster->units = g_new (LegioMusterUnit, legio_roster_units (south) + legio_roster_units (north));
  if (muster->refereed && !legio_rulebook_init (&muster->book, muster->rules, error))
    return NULL;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      muster->names[side] = legio_roster_describe_as_side (
          muster->rosters[side], side, muster->rosters[legio_side_other (side)]);
      g_strdelimit (muster->names[side], "\n\r\t", ' ');
      if (!read_army (muster, side, error))
        return NULL;
    }
  return g_steal_pointer (&muster);
}

LegioMuster *
legio_muster_ref (const LegioMuster *muster)
{
  return g_atomic_rc_box_acquire ((LegioMuster *) muster);
}

static void
muster_clear (gpointer data)
{
  LegioMuster *muster = data;

  for (int i = 0; i < muster->n_units; i++)
    g_ptr_array_unref (muster->units[i].weapons);
  g_free (muster->units);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      legio_roster_unref (muster->rosters[side]);
      g_free (muster->names[side]);
    }
}

void
legio_muster_unref (LegioMuster *muster)
{
  g_atomic_rc_box_release_full (muster, muster_clear);
}

char *
legio_muster_name_body (const LegioMuster *muster, int body, gboolean open)
{
  const LegioMusterUnit *unit = legio_muster_unit (muster, body);
  const char *stand = open ? "a" : "";

  return g_strdup_printf ("%c%u%s", unit->side == LEGIO_SIDE_SOUTH ? 'S' : 'N', unit->number,
                          body % 2 == 1 ? "b" : stand);
}

int
legio_muster_parse_body (const LegioMuster *muster, const char *name)
{
  const LegioSide side = g_ascii_toupper (name[0]) == 'S' ? LEGIO_SIDE_SOUTH : LEGIO_SIDE_NORTH;
  char *rest = NULL;
  guint64 number;

  if (name[0] == '\0' || strchr ("SsNn", name[0]) == NULL || !g_ascii_isdigit (name[1]))
    return LEGIO_NO_BODY;

  number = g_ascii_strtoull (name + 1, &rest, 10);
  if (strlen (rest) > 1 || strchr ("AaBb", *rest) == NULL)
    return LEGIO_NO_BODY;

  for (int i = 0; i < muster->n_units; i++)
    if (muster->units[i].side == side && muster->units[i].number == number)
      return 2 * i + (g_ascii_tolower (*rest) == 'b');
  return LEGIO_NO_BODY;
}
