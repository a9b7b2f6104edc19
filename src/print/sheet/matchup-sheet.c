/* SPDX-License-Identifier: MIT */

#include "print/sheet/matchup-sheet.h"

#include "core/odds/odds-words.h"
#include "print/sheet/factors.h"
#include "print/sheet/roster-summary.h"

#include <glib/gi18n.h>

/* One unit of one army, whose lines are being written. */
typedef struct {
  LegioSheetTable *out;
  const LegioMatchup *matchup;
  LegioMatchupArmy whose;
  guint own;
} Line;

static const char *
describe_factor (const Line *line, LegioMatchupStance stance, guint foe)
{
  const gboolean defends = stance == LEGIO_DEFENDING;
  const LegioMatchupPairing *pairing =
      defends ? legio_matchup_pairing (line->matchup, legio_matchup_other_army (line->whose), foe,
                                       line->own)
              : legio_matchup_pairing (line->matchup, line->whose, line->own, foe);
  const LegioValue first = pairing->duel.first_factor[defends ? LEGIO_DEFENDER : LEGIO_ATTACKER];
  const LegioValue later = pairing->duel.later_factor[defends ? LEGIO_DEFENDER : LEGIO_ATTACKER];
  const LegioValue last = pairing->duel.last_factor[defends ? LEGIO_DEFENDER : LEGIO_ATTACKER];
  LegioSheet *sheet = line->out->sheet;

  if (pairing->failed[stance == LEGIO_SHOOTING ? LEGIO_VOLLEY : LEGIO_DUEL])
    return LEGIO_SIGN_FAILED;
  if (stance == LEGIO_SHOOTING)
    return pairing->has_volley ? legio_sheet_value (sheet, pairing->volley.factor) : NULL;
  if (!pairing->has_duel || first.kind == LEGIO_VALUE_NONE)
    return NULL;
  if (last.kind != LEGIO_VALUE_NONE)
    return legio_sheet_printf (sheet, "%s/%s/%s", legio_sheet_value (sheet, first),
                               legio_sheet_value (sheet, later), legio_sheet_value (sheet, last));
  if (later.kind == LEGIO_VALUE_NONE || legio_value_equal (first, later))
    return legio_sheet_value (sheet, first);
  return legio_sheet_printf (sheet, "%s/%s", legio_sheet_value (sheet, first),
                             legio_sheet_value (sheet, later));
}

static guint
count_foes (const Line *line)
{
  return line->matchup->armies[legio_matchup_other_army (line->whose)]->kinds->len;
}

/* Defending is mostly the same as attacking, and most units do not shoot. */
static gboolean
says_more (const Line *line, LegioMatchupStance stance)
{
  for (guint foe = 0; foe < count_foes (line); foe++)
    {
      const char *factor = describe_factor (line, stance, foe);

      if (factor != NULL && (stance == LEGIO_SHOOTING ||
                             g_strcmp0 (factor, describe_factor (line, LEGIO_ATTACKING, foe)) != 0))
        return TRUE;
    }
  return FALSE;
}

static void
add_line (const Line *line, LegioMatchupStance stance, const char *label)
{
  const LegioLineupEntry *kind = legio_lineup_kind (line->matchup->armies[line->whose], line->own);
  const LegioTable *key = legio_rules_key_table (kind->state.unit->rules);
  const gboolean first = stance == LEGIO_ATTACKING;
  LegioSheet *sheet = line->out->sheet;

  legio_sheet_table_add_row (line->out);
  legio_sheet_table_add_text (line->out,
                              first ? legio_sheet_printf (sheet, "%u", kind->number) : NULL);
  legio_sheet_table_add_cell (line->out, (LegioSheetCell){ label, .strong = first });
  for (guint foe = 0; foe < count_foes (line); foe++)
    {
      const char *factor = describe_factor (line, stance, foe);

      legio_sheet_table_add_text (line->out, factor != NULL ? factor : "–");
    }
  if (first && key != NULL)
    legio_sheet_table_add_text (
        line->out,
        legio_sheet_value (sheet, legio_table_read (key, &(LegioSubject){ kind->state })));
}

static void
add_army (LegioSheet *sheet, const LegioMatchup *matchup, LegioMatchupArmy whose)
{
  const LegioLineup *army = matchup->armies[whose];
  const LegioTable *key = legio_rules_key_table (army->roster->rules);
  Line line = { legio_sheet_add_table (sheet, legio_roster_title (army->roster),
                                       _ (matchup->style->sheet_note)),
                matchup, whose };

  line.out->dense = TRUE;
  legio_sheet_table_add_column (line.out, LEGIO_COLUMN_WORD, _ ("No."));
  legio_sheet_table_add_column (line.out, LEGIO_COLUMN_TEXT, _ ("Unit"));
  LEGIO_FOREACH (const LegioLineupEntry, foe,
                 matchup->armies[legio_matchup_other_army (whose)]->kinds)
    legio_sheet_table_add_column (
        line.out, LEGIO_COLUMN_VALUE,
        legio_sheet_printf (sheet, "%u %s", foe->number, foe->state.unit->type_id));
  if (key != NULL)
    legio_sheet_table_add_column (line.out, LEGIO_COLUMN_WORD, key->name);

  for (; line.own < army->kinds->len; line.own++)
    {
      const LegioLineupEntry *kind = legio_lineup_kind (army, line.own);

      add_line (&line, LEGIO_ATTACKING, kind->name);
      if (says_more (&line, LEGIO_DEFENDING))
        add_line (&line, LEGIO_DEFENDING, _ ("– when attacked"));
      if (says_more (&line, LEGIO_SHOOTING))
        add_line (&line, LEGIO_SHOOTING, _ ("– shooting"));
    }
  legio_factors_explain_signs (line.out);
}

void
legio_sheet_add_matchup (LegioSheet *sheet, const LegioMatchup *matchup)
{
  const LegioRules *used = matchup->armies[LEGIO_OURS]->roster->rules;
  g_autofree char *rules = legio_rules_describe (used);
  g_autofree char *failures = legio_matchup_describe_failures (matchup);
  g_autoptr (GPtrArray) warnings = legio_errors_new ();

  legio_sheet_add_masthead (sheet,
                            (LegioMasthead){
                                _ ("Match-up"),
                                legio_sheet_join (sheet, rules, _ (matchup->style->sheet_legend)),
                            });
  if (*failures != '\0')
    legio_sheet_add_text (sheet, LEGIO_BLOCK_ALERT, failures);
  legio_rules_add_warnings (used, LEGIO_PURPOSE_COMBAT, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, warning->message);
  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    add_army (sheet, matchup, whose);
}
