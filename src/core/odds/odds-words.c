/* SPDX-License-Identifier: MIT */

#include "core/odds/odds-words.h"

#include <glib/gi18n.h>
#include <math.h>

/* A faulty table may give a cause for each pair of units. */
#define MAX_FAILURES_LISTED 12

static void
add_chance (GString *text, const char *label, double chance)
{
  legio_text_add_line (text, _ ("%s: %s"), label, LEGIO_FINE_CHANCE (chance));
}

static void
add_trials (GString *text, const LegioTrial *trials, const double *chances)
{
  for (guint i = 0; i < LEGIO_MAX_TRIALS && trials[i].label != NULL; i++)
    if (!isnan (chances[i]))
      add_chance (text, _ (trials[i].label), chances[i]);
}

static void
add_factor (GString *text, const char *format, LegioValue factor)
{
  g_autofree char *figure = legio_value_describe (factor);

  legio_text_add_line (text, format, figure);
}

static const char *
explain_no_odds (void)
{
  return _ ("The source does not say how the dice are thrown, so there are factors but no odds.");
}

/* Such as "The attacker’s hits in the first round: 0 (69.4%), 1 (27.8%), 2 (2.8%)". */
static void
add_scores (GString *text, const LegioDuel *duel, LegioCombatRole role)
{
  const char *separator = ": ";

  legio_text_add_line (text, "%s", _ (duel->style->scores[role]));
  for (guint hits = 0; hits <= duel->most_hits[role]; hits++)
    if (duel->hits[role][hits] > 0)
      {
        g_string_append_printf (text, "%s%u\u00a0(%s)", separator, hits,
                                LEGIO_FINE_CHANCE (duel->hits[role][hits]));
        separator = C_ ("list", ", ");
      }
}

static void
add_outcomes (GString *text, const LegioDuel *duel)
{
  const gboolean strips = duel->style->counts_strips;

  add_chance (text, _ ("The attacker holds the ground"), duel->holds[LEGIO_ATTACKER]);
  add_chance (text, _ ("Neither does"), duel->neither);
  add_chance (text, _ ("The defender holds the ground"), duel->holds[LEGIO_DEFENDER]);
  legio_text_add_line (text,
                       strips ? _ ("Strips that the attacker can expect to lose: %.2f")
                              : _ ("Hits that the attacker can expect to lose: %.2f"),
                       duel->losses[LEGIO_ATTACKER]);
  legio_text_add_line (text,
                       strips ? _ ("Strips that the defender can expect to lose: %.2f")
                              : _ ("Hits that the defender can expect to lose: %.2f"),
                       duel->losses[LEGIO_DEFENDER]);
  if (duel->first_factor[LEGIO_DEFENDER].kind == LEGIO_VALUE_NONE)
    legio_text_add_line (
        text, _ ("The defender cannot fight, and is destroyed if the attacker reaches it."));
  else
    legio_text_add_line (text, _ ("Rounds to expect: %.2f"), duel->rounds);
  if (duel->has_attack_test)
    legio_text_add_line (text, _ ("%s: %s"), _ (duel->style->attack_test),
                         LEGIO_CHANCE (duel->attacks));
}

char *
legio_duel_describe (const LegioDuel *duel)
{
  GString *text = g_string_new (NULL);

  if (duel->style->factors_only)
    {
      add_factor (text, _ ("The attacker’s total factor: %s"), duel->first_factor[LEGIO_ATTACKER]);
      add_factor (text, _ ("The defender’s total factor: %s"), duel->first_factor[LEGIO_DEFENDER]);
      legio_text_add_line (text, "%s", explain_no_odds ());
      return g_string_free (text, FALSE);
    }

  add_outcomes (text, duel);
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    if (duel->style->scores[role] != NULL)
      add_scores (text, duel, role);
  add_trials (text, duel->style->trials[LEGIO_DUEL], duel->trials);
  return g_string_free (text, FALSE);
}

char *
legio_volley_describe (const LegioVolley *volley)
{
  const gboolean strips = volley->style->counts_strips;
  GString *text = g_string_new (NULL);

  if (volley->style->factors_only)
    {
      add_factor (text, _ ("The shooter’s total factor: %s"), volley->factor);
      legio_text_add_line (text, "%s", explain_no_odds ());
      return g_string_free (text, FALSE);
    }

  for (guint hits = 0; hits <= volley->most_hits; hits++)
    legio_text_add_line (text,
                         strips ? ngettext ("%u strip lost: %s", "%u strips lost: %s", hits)
                                : ngettext ("%u hit: %s", "%u hits: %s", hits),
                         hits, LEGIO_FINE_CHANCE (volley->hits[hits]));
  if (volley->style->drives_back)
    add_chance (text, _ ("The target falls back"), volley->falls_back);
  if (volley->destroyed > 0)
    add_chance (text, _ ("The target is destroyed"), volley->destroyed);
  legio_text_add_line (text,
                       strips ? _ ("Strips that the target can expect to lose: %.2f")
                              : _ ("Hits that the target can expect to lose: %.2f"),
                       volley->losses);
  add_trials (text, volley->style->trials[LEGIO_VOLLEY], volley->trials);
  return g_string_free (text, FALSE);
}

const char *
legio_combat_role_name (LegioContest contest, LegioCombatRole role)
{
  if (contest == LEGIO_VOLLEY)
    return role == LEGIO_ATTACKER ? _ ("Shooter") : _ ("Target");
  return role == LEGIO_ATTACKER ? _ ("Attacker") : _ ("Defender");
}

const char *
legio_stance_explain (const LegioMatchup *matchup, LegioMatchupStance stance)
{
  if (stance == LEGIO_SHOOTING)
    return _ (matchup->style->volley_legend);
  if (matchup->style->factors_only)
    return stance == LEGIO_ATTACKING ? _ ("Your unit’s total factor as it charges, and then the "
                                          "enemy’s. A ? is not in the source.")
                                     : _ ("Your unit’s total factor as it is charged, and then the "
                                          "enemy’s. A ? is not in the source.");
  return stance == LEGIO_ATTACKING
             ? _ ("The percentage chance that your unit attacks and is left holding the ground.")
             : _ ("The percentage chance that your unit is attacked and is left holding the "
                  "ground.");
}

char *
legio_matchup_describe_cell (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours,
                             guint theirs)
{
  LegioValue factors[LEGIO_N_ARMIES];
  g_autofree char *own = NULL;
  g_autofree char *foe = NULL;
  double chance;

  if (legio_matchup_has_failed (matchup, stance, ours, theirs))
    return g_strdup (LEGIO_SIGN_FAILED);
  if (legio_matchup_chance (matchup, stance, ours, theirs, &chance))
    return g_strdup_printf ("%d", legio_percent (chance));
  if (!legio_matchup_factors (matchup, stance, ours, theirs, factors))
    return g_strdup ("–");

  own = legio_value_abbreviate (factors[LEGIO_OURS]);
  foe = legio_value_abbreviate (factors[LEGIO_THEIRS]);
  return stance == LEGIO_SHOOTING ? g_steal_pointer (&own) : g_strjoin (":", own, foe, NULL);
}

static char *
describe_foe (const LegioMatchup *matchup, LegioMatchupStance stance, const LegioRatedFoe *rated)
{
  const LegioPoints lead = lround (rated->chance * LEGIO_POINT);

  if (!matchup->style->factors_only)
    return g_strdup_printf ("%s (%s)", rated->kind->name, LEGIO_CHANCE (rated->chance));
  return g_strdup_printf ("%s (%s)", rated->kind->name,
                          stance == LEGIO_SHOOTING || lead == 0 ? legio_points_local (lead)
                                                                : legio_points_signed (lead));
}

static char *
describe_known_extremes (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours)
{
  g_autoptr (GArray) ranked = legio_matchup_rank_foes (matchup, stance, ours);
  const LegioRatedFoe *best = (const LegioRatedFoe *) ranked->data;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *worst = NULL;

  if (ranked->len == 0)
    return NULL;

  first = describe_foe (matchup, stance, best);
  worst = describe_foe (matchup, stance, &best[ranked->len - 1]);
  if (ranked->len < 3)
    return g_strdup_printf (_ ("Best against %s, worst against %s"), first, worst);

  /* Nearly everything does best against an engine's crew, so the next best says more. */
  second = describe_foe (matchup, stance, &best[1]);
  return g_strdup_printf (_ ("Best against %s and %s, worst against %s"), first, second, worst);
}

static void
add_name (GString *names, const LegioLineupEntry *entry)
{
  legio_text_add (names, C_ ("list", ", "), "%s", entry->name);
}

char *
legio_matchup_describe_extremes (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours)
{
  const LegioLineup *foes = matchup->armies[LEGIO_THEIRS];
  g_autofree char *known = describe_known_extremes (matchup, stance, ours);
  g_autoptr (GString) failed = g_string_new (NULL);

  for (guint theirs = 0; theirs < foes->kinds->len; theirs++)
    if (legio_matchup_has_failed (matchup, stance, ours, theirs))
      add_name (failed, legio_lineup_kind (foes, theirs));
  if (known == NULL)
    return failed->len > 0 ? g_strdup (_ ("Could not be worked out")) : NULL;

  LEGIO_FOREACH (const LegioLineupEntry, entry, foes->left_out)
    if (entry->state.unit->fault != NULL)
      add_name (failed, entry);
  if (failed->len == 0)
    return g_steal_pointer (&known);
  /* Translators: some enemy units, and then "Best against…" */
  return g_strdup_printf (_ ("Not worked out against %s. Of the rest: %s"), failed->str, known);
}

char *
legio_matchup_describe_unanswered (const LegioMatchup *matchup)
{
  const LegioLineup *foes = matchup->armies[LEGIO_THEIRS];
  g_autoptr (GString) failed = g_string_new (NULL);
  g_autoptr (GString) without_odds = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  if (matchup->style->factors_only)
    return g_string_free (g_string_append (text, explain_no_odds ()), FALSE);

  for (guint theirs = 0; theirs < foes->kinds->len; theirs++)
    {
      const LegioLineupEntry *foe = legio_lineup_kind (foes, theirs);
      LegioRatedFoe nearest;
      const LegioMatchupAnswer answer = legio_matchup_find_answer (matchup, theirs, &nearest);

      if (answer == LEGIO_UNANSWERED)
        legio_text_add_line (text, _ ("No answer to %s in melee. The nearest is %s (%s at best)."),
                             foe->name, nearest.kind->name, LEGIO_CHANCE (nearest.chance));
      else if (answer == LEGIO_ANSWER_FAILED)
        add_name (failed, foe);
      else if (answer == LEGIO_ANSWER_NO_FIGHT)
        add_name (without_odds, foe);
    }
  LEGIO_FOREACH (const LegioLineupEntry, entry, foes->left_out)
    if (entry->state.unit->fault != NULL)
      add_name (failed, entry);

  if (without_odds->len > 0)
    /* Translators: %s is one or more enemy units. */
    legio_text_add_line (text, _ ("The rules give no odds against %s in melee."),
                         without_odds->str);
  if (failed->len > 0)
    /* Translators: %s is one or more enemy units. */
    legio_text_add_line (
        text, _ ("Whether the army has an answer to %s in melee could not be worked out."),
        failed->str);
  if (text->len == 0)
    legio_text_add_line (text, _ ("In melee, the army has a match for each of the enemy’s units."));
  return g_string_free (text, FALSE);
}

char *
legio_matchup_describe_failures (const LegioMatchup *matchup)
{
  const guint listed = MIN (matchup->failures->len, MAX_FAILURES_LISTED);
  const guint rest = matchup->failures->len - listed;
  GString *text = g_string_new (NULL);

  if (listed > 0)
    legio_text_add_line (text, _ ("Some odds could not be worked out. A table shows them as “%s”."),
                         LEGIO_SIGN_FAILED);
  for (guint i = 0; i < listed; i++)
    legio_text_add_line (text, "%s", (const char *) matchup->failures->pdata[i]);
  if (rest > 0)
    legio_text_add_line (text, ngettext ("And %u more problem.", "And %u more problems.", rest),
                         rest);
  return g_string_free (text, FALSE);
}

char *
legio_matchup_describe_title (const LegioMatchup *matchup)
{
  return g_strdup_printf (_ ("%s against %s"),
                          legio_roster_title (matchup->armies[LEGIO_OURS]->roster),
                          legio_roster_title (matchup->armies[LEGIO_THEIRS]->roster));
}

const char *
legio_odds_caveat (void)
{
  return _ ("These are single combats in the open, front to front. They predict no battle.");
}
