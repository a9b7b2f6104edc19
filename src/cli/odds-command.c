/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/odds-output.h"
#include "cli/output.h"
#include "core/odds/odds-words.h"
#include "core/odds/rolls.h"
#include "core/odds/situation.h"
#include "core/rules/shorthand.h"
#include "core/rules/working-text.h"

#include <glib/gi18n.h>

#define HITS_TAKEN "hits="

static gboolean shoot;
static char **situations[LEGIO_N_ROLES];
static char *lists[LEGIO_N_ROLES];

/* clang-format off */
static const GOptionEntry options[] = {
  { "shoot", 0, 0, G_OPTION_ARG_NONE, &shoot, N_("One volley, in place of a duel") },
  { "attacker", 0, 0, G_OPTION_ARG_STRING_ARRAY, &situations[LEGIO_ATTACKER],
    N_("The attacker’s situation"), N_("TAG,…") },
  { "defender", 0, 0, G_OPTION_ARG_STRING_ARRAY, &situations[LEGIO_DEFENDER],
    N_("The defender’s situation"), N_("TAG,…") },
  { "attacker-list", 0, 0, G_OPTION_ARG_FILENAME, &lists[LEGIO_ATTACKER],
    N_("Give the attacker this list’s special rules"), N_("LIST") },
  { "defender-list", 0, 0, G_OPTION_ARG_FILENAME, &lists[LEGIO_DEFENDER],
    N_("Give the defender this list’s special rules"), N_("LIST") },
  G_OPTION_ENTRY_NULL,
};
/* clang-format on */

static char *
describe_situations (const LegioRules *rules)
{
  const LegioDiceStyle *style = legio_odds_style (rules);
  GString *text = g_string_new (_ ("Situations, each for the side that it describes:"));

  LEGIO_FOREACH (const LegioSituation, situation, rules->dice.situations)
    LEGIO_FOREACH (const LegioClass, class, situation->classes)
      g_string_append_printf (text, "\n  %-20s%s", class->id, class->name);
  if (style != NULL && style->taken != NULL)
    g_string_append_printf (text, "\n  %-20s%s", HITS_TAKEN "N", _ (style->taken));
  g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}

static gboolean
read_tag (LegioFight *fight, LegioCombatRole role, const char *tag, GError **error)
{
  const LegioDiceStyle *style = legio_odds_style (fight->fighters[role].state.unit->rules);
  guint64 hits;

  if (!g_str_has_prefix (tag, HITS_TAKEN) || (style != NULL && style->factors_only))
    return *tag == '\0' ||
           legio_fight_add_situation (fight, shoot ? LEGIO_VOLLEY : LEGIO_DUEL, role, tag, error);
  if (!g_ascii_string_to_unsigned (tag + strlen (HITS_TAKEN), 10, 0, LEGIO_MAX_HITS, &hits, error))
    return FALSE;
  fight->fighters[role].hits_taken = hits;
  return TRUE;
}

static gboolean
read_fighter (const LegioInvocation *invocation, LegioFight *fight, LegioCombatRole role,
              GError **error)
{
  g_autofree char *joined =
      situations[role] != NULL ? g_strjoinv (",", situations[role]) : g_strdup ("");
  g_auto (GStrv) tags = g_strsplit (joined, ",", -1);
  const LegioArmy *army =
      lists[role] != NULL ? legio_invocation_require_army (invocation, lists[role], error) : NULL;

  if (lists[role] != NULL && army == NULL)
    return FALSE;
  if (army != NULL &&
      legio_catalog_for_rules (invocation->catalog, army->list->rules) != invocation->catalog)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("The two lists carry different rules, and a fight needs one rule set."));
      return FALSE;
    }
  fight->fighters[role].state = legio_army_unit_state (army, fight->fighters[role].state.unit);
  for (char **tag = tags; *tag != NULL; tag++)
    if (!read_tag (fight, role, g_strstrip (*tag), error))
      return FALSE;
  return TRUE;
}

static void
print_report (const LegioFight *fight, LegioContest contest, char *outcome)
{
  g_autoptr (GPtrArray) factors = legio_odds_explain (fight, contest);

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      g_autofree char *equipment = legio_unit_describe (fight->fighters[role].state.unit);

      legio_print_line ("%s: %s", legio_combat_role_name (contest, role), equipment);
      LEGIO_FOREACH (const LegioFactor, factor, factors)
        if (factor->role == role)
          {
            g_autofree char *total = legio_value_describe (factor->working->total);
            g_autofree char *steps = legio_working_describe (factor->working, "; ");

            legio_print_line ("  %s: %s (%s)", factor->label, total, steps);
          }
    }
  g_print ("\n");
  legio_print_paragraph ("", outcome);
  g_free (outcome);
}

/* A general may have no odds in a fight, and yet have dice of his own. */
static void
print_rolls (const LegioUnit *unit)
{
  g_autofree char *rolls = legio_unit_describe_rolls (unit);
  g_autofree char *equipment = legio_unit_describe (unit);

  if (*rolls == '\0')
    return;
  legio_print_line ("%s", equipment);
  legio_print_paragraph ("  ", rolls);
}

static gboolean
report (const LegioInvocation *invocation, const LegioFight *fight, GError **error)
{
  LegioVolley volley;
  LegioDuel duel;

  if (invocation->tsv)
    legio_print_odds_header (invocation->rules);
  if (shoot ? !legio_odds_volley (fight, &volley, error) : !legio_odds_duel (fight, &duel, error))
    return FALSE;

  if (!invocation->tsv)
    print_report (fight, shoot ? LEGIO_VOLLEY : LEGIO_DUEL,
                  shoot ? legio_volley_describe (&volley) : legio_duel_describe (&duel));
  else if (shoot)
    legio_print_volley_record (fight, &volley);
  else
    legio_print_duel_record (fight, &duel);
  return TRUE;
}

static LegioExit
fight_it_out (const LegioInvocation *invocation)
{
  g_autoptr (LegioUnit) attacker =
      legio_shorthand_read (invocation->rules, invocation->arguments[0]);
  g_autoptr (LegioUnit) defender =
      legio_shorthand_read (invocation->rules, invocation->arguments[1]);
  LegioFight fight =
      legio_fight_plain (&(LegioUnitState){ attacker }, &(LegioUnitState){ defender });
  g_autoptr (GError) error = NULL;

  legio_rules_add_warnings (invocation->rules, LEGIO_PURPOSE_COMBAT, invocation->warnings);
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    if (fight.fighters[role].state.unit->fault != NULL)
      {
        legio_print_message ("%s: %s", invocation->arguments[role],
                             fight.fighters[role].state.unit->fault);
        return LEGIO_EXIT_NO;
      }
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    if (!read_fighter (invocation, &fight, role, &error))
      return legio_fail_option (error);

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES && !invocation->tsv; role++)
    print_rolls (fight.fighters[role].state.unit);
  if (report (invocation, &fight, &error))
    return LEGIO_EXIT_OK;
  legio_print_error (error);
  return LEGIO_EXIT_NO;
}

/* If a list's file carries its rules, the fight is under those. */
static LegioExit
run (const LegioInvocation *invocation)
{
  LegioInvocation chosen = *invocation;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES && chosen.catalog == invocation->catalog;
       role++)
    {
      const LegioArmy *army = lists[role] != NULL
                                  ? legio_invocation_require_army (invocation, lists[role], NULL)
                                  : NULL;

      if (army != NULL)
        chosen.catalog = legio_catalog_for_rules (invocation->catalog, army->list->rules);
      if (army != NULL && chosen.catalog != invocation->catalog)
        {
          chosen.rules = army->list->rules;
          legio_catalog_prefer_rules (chosen.catalog, chosen.rules->id);
        }
    }
  return fight_it_out (&chosen);
}

const LegioCommand legio_odds_command = {
  .name = "odds",
  .usage = N_ ("ATTACKER DEFENDER"),
  .summary = N_ ("Give the exact odds of one unit against another"),
  .describe = describe_situations,
  .min_arguments = 2,
  .max_arguments = 2,
  .options = options,
  .run = run,
};
