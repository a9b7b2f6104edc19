/* SPDX-License-Identifier: MIT */

#include "core/tabletop/words.h"

#include "core/base/text.h"
#include "core/game/story.h"
#include "core/tabletop/score.h"

#include <glib/gi18n.h>

void
legio_phrases_add_lines (GString *phrases, const GPtrArray *lines, guint most)
{
  for (guint i = lines->len - MIN (lines->len, most); i < lines->len; i++)
    legio_text_add (phrases, "\n", "%s", (const char *) lines->pdata[i]);
}

char *
legio_ledger_describe_number (const LegioLedger *ledger, int body)
{
  g_autofree char *name = legio_muster_name_body (ledger->muster, body, ledger->bodies[body].open);

  return g_strdup (name + 1);
}

static gboolean
has_namesake (const LegioMuster *muster, const LegioMusterUnit *unit)
{
  for (const LegioMusterUnit *other = muster->units; other < muster->units + muster->n_units;
       other++)
    if (other != unit && other->number == unit->number &&
        g_str_equal (legio_row_title (other->row), legio_row_title (unit->row)))
      return TRUE;
  return FALSE;
}

char *
legio_ledger_describe_body (const LegioLedger *ledger, int body)
{
  const LegioMusterUnit *unit = legio_ledger_unit (ledger, body);
  g_autofree char *number = legio_ledger_describe_number (ledger, body);
  const char *title = legio_row_title (unit->row);
  char *name = has_namesake (ledger->muster, unit)
                   /* Translators: a unit's number and name, and its army. */
                   ? g_strdup_printf (_ ("No. %s %s of %s"), number, title,
                                      ledger->muster->names[unit->side])
                   /* Translators: a unit's number and name. The number must not read as a count. */
                   : g_strdup_printf (_ ("No. %s %s"), number, title);

  return g_strdelimit (name, "\n\r\t", ' ');
}

static void
add_melee (const LegioLedger *ledger, int body, GString *status)
{
  g_autoptr (GString) foes = g_string_new (NULL);

  if (!legio_ledger_in_contact (ledger, body, LEGIO_NO_BODY))
    return;

  for (int foe = 0; foe < ledger->n_bodies; foe++)
    if (legio_ledger_in_contact (ledger, body, foe))
      {
        g_autofree char *number = legio_ledger_describe_number (ledger, foe);

        legio_text_add (foes, C_ ("list", ", "), "%s", number);
      }
  /* Translators: the numbers of enemy units. */
  legio_text_add (status, " · ", _ ("In melee with %s"), foes->str);
}

static void
add_flag (GString *status, gboolean holds, const char *words)
{
  if (holds)
    legio_text_add (status, " · ", "%s", words);
}

char *
legio_ledger_describe_status (const LegioLedger *ledger, int body)
{
  const LegioLedgerBody *state = &ledger->bodies[body];
  const guint stands_lost =
      legio_ledger_strength (ledger, body).stands - legio_ledger_stands (ledger, body, state->hits);
  GString *status;

  if (state->hits == 0)
    return g_strdup (legio_ledger_unit (ledger, body)->commander ? _ ("Killed") : _ ("Destroyed"));

  status = g_string_new (NULL);
  add_melee (ledger, body, status);
  add_flag (status, legio_ledger_is_barred (ledger, body), _ ("May not attack"));
  add_flag (status, state->has_acted,
            ledger->phase == LEGIO_PHASE_SHOOT ? _ ("Has shot") : _ ("Has fought"));
  if (stands_lost > 0)
    legio_text_add (status, " · ", ngettext ("%u stand lost", "%u stands lost", stands_lost),
                    stands_lost);
  add_flag (status, legio_ledger_find_general (ledger, body) != LEGIO_NO_BODY,
            _ ("With the General"));
  add_flag (status, state->open, _ ("Skirmish order"));
  if (state->with != LEGIO_NO_BODY)
    {
      g_autofree char *unit = legio_ledger_describe_body (ledger, state->with);

      /* Translators: the unit that a General is with. */
      legio_text_add (status, " · ", _ ("With %s"), unit);
    }
  return g_string_free (status, FALSE);
}

char *
legio_ledger_describe_title (const LegioLedger *ledger)
{
  return g_strdup_printf (_ ("%s against %s"),
                          legio_roster_title (ledger->muster->rosters[LEGIO_SIDE_SOUTH]),
                          legio_roster_title (ledger->muster->rosters[LEGIO_SIDE_NORTH]));
}

char *
legio_ledger_describe_state (const LegioLedger *ledger)
{
  char *const *names = ledger->muster->names;
  LegioSide winner;
  gboolean won;

  if (!ledger->muster->refereed)
    return g_strdup_printf (_ ("For “%s”, Legio keeps hits and score only."),
                            ledger->muster->rules->name);
  if (ledger->ending == LEGIO_ENDING_NONE)
    return legio_phase_describe (ledger->phase, ledger->turn, names[ledger->mover]);

  won = legio_ledger_find_winner (ledger, &winner);
  return legio_ending_describe (ledger->ending, ledger->turn, won ? names[winner] : NULL,
                                names[legio_side_other (winner)]);
}

char *
legio_ledger_describe_loss (const LegioLedger *ledger, LegioSide side)
{
  const LegioMuster *muster = ledger->muster;
  g_autofree char *share = legio_measure_describe_share (
      muster->rules->measure, legio_ledger_loss (ledger, side), muster->points[side]);

  if (!muster->refereed)
    /* Translators: an army, and such as "31 of 281 points". */
    return g_strdup_printf (_ ("%s has lost %s."), muster->names[side], share);
  return g_strdup_printf (_ ("%s has lost %s, and breaks at %s."), muster->names[side], share,
                          legio_points_local (legio_ledger_breaking_loss (ledger, side)));
}
