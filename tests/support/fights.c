/* SPDX-License-Identifier: MIT */

#include "tests/support/fights.h"

#include "core/odds/situation.h"
#include "core/rules/shorthand.h"

#include <math.h>

#define HITS "hits="

const LegioRules *
legio_test_rule_set (const char *id)
{
  const LegioRules *rules = legio_catalog_resolve_rules (legio_test_catalog (), id);

  assert_false (rules->missing);
  return rules;
}

static LegioUnit *
read_unit (const char *rules, const char *fighter)
{
  g_autofree char *code = g_strndup (fighter, strcspn (fighter, " "));

  return legio_shorthand_read (legio_test_rule_set (rules), code);
}

static void
read_situation (LegioFight *fight, LegioContest contest, LegioCombatRole role, const char *fighter)
{
  g_auto (GStrv) words = g_strsplit (fighter, " ", -1);
  g_autoptr (GError) error = NULL;

  for (char **word = words + 1; *word != NULL && error == NULL; word++)
    if (g_str_has_prefix (*word, HITS))
      fight->fighters[role].hits_taken = g_ascii_strtoull (*word + strlen (HITS), NULL, 10);
    else
      legio_fight_add_situation (fight, contest, role, *word, &error);
  assert_no_error (error);
}

/* Fills in whichever of the two results is not NULL. */
static void
resolve (const char *rules, const char *attacker, const char *defender, LegioDuel *duel,
         LegioVolley *volley)
{
  const LegioContest contest = duel != NULL ? LEGIO_DUEL : LEGIO_VOLLEY;
  g_autoptr (LegioUnit) first = read_unit (rules, attacker);
  g_autoptr (LegioUnit) second = read_unit (rules, defender);
  LegioFight fight = legio_fight_plain (&(LegioUnitState){ first }, &(LegioUnitState){ second });
  g_autoptr (GError) error = NULL;

  read_situation (&fight, contest, LEGIO_ATTACKER, attacker);
  read_situation (&fight, contest, LEGIO_DEFENDER, defender);
  if (duel != NULL)
    legio_odds_duel (&fight, duel, &error);
  else
    legio_odds_volley (&fight, volley, &error);
  assert_no_error (error);
}

LegioDuel
legio_test_duel (const char *rules, const char *attacker, const char *defender)
{
  LegioDuel duel;

  resolve (rules, attacker, defender, &duel, NULL);
  assert_chance (duel.holds[LEGIO_ATTACKER] + duel.holds[LEGIO_DEFENDER] + duel.neither,
                 duel.style->factors_only ? 0 : 1);
  return duel;
}

LegioVolley
legio_test_volley (const char *rules, const char *shooter, const char *target)
{
  LegioVolley volley;

  resolve (rules, shooter, target, NULL, &volley);
  return volley;
}

double
legio_test_find_trial (const LegioTrial *trials, const double *chances, const char *column)
{
  for (guint i = 0; i < LEGIO_MAX_TRIALS; i++)
    if (g_strcmp0 (trials[i].column, column) == 0)
      return chances[i];
  return NAN;
}
