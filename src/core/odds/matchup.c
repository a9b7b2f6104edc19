/* SPDX-License-Identifier: MIT */

#include "core/odds/matchup.h"

#include <glib/gi18n.h>

/* Chances this close are equal: two sums for identical units may differ in their last bits. */
#define EPSILON 1e-9

static gboolean
make_lineup (LegioMatchup *matchup, LegioMatchupArmy whose, const LegioRoster *roster,
             GError **error)
{
  matchup->armies[whose] = legio_lineup_new (roster, error);
  if (matchup->armies[whose] == NULL)
    return FALSE;
  if (matchup->armies[whose]->kinds->len > 0)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("“%s” has no units that fight. Add some troops to it."),
               legio_roster_title (roster));
  return FALSE;
}

/* Takes `cause`, which may be NULL, and returns whether it is a failure. */
static gboolean
note_failure (LegioMatchup *matchup, GError *cause)
{
  g_autoptr (GError) error = cause;

  if (!legio_odds_error_is_failure (error))
    return FALSE;
  if (!g_ptr_array_find_with_equal_func (matchup->failures, error->message, g_str_equal, NULL))
    g_ptr_array_add (matchup->failures, g_strdup (error->message));
  return TRUE;
}

static void
note_faulty_units (LegioMatchup *matchup, LegioMatchupArmy whose)
{
  LEGIO_FOREACH (const LegioLineupEntry, entry, matchup->armies[whose]->left_out)
    if (entry->state.unit->fault != NULL)
      /* Translators: a unit's name, and a sentence on what is wrong with it. */
      note_failure (matchup,
                    g_error_new (LEGIO_ERROR, LEGIO_ERROR_INVALID, _ ("%s is left out. %s"),
                                 entry->name, entry->state.unit->fault));
}

static void
compute_pairing (LegioMatchup *matchup, const LegioFight *fight, LegioMatchupPairing *pairing)
{
  GError *causes[LEGIO_N_CONTESTS] = { NULL };

  pairing->has_duel = legio_odds_duel (fight, &pairing->duel, &causes[LEGIO_DUEL]);
  pairing->has_volley = legio_odds_volley (fight, &pairing->volley, &causes[LEGIO_VOLLEY]);
  for (LegioContest contest = 0; contest < LEGIO_N_CONTESTS; contest++)
    pairing->failed[contest] = note_failure (matchup, causes[contest]);
}

static void
compute_pairings (LegioMatchup *matchup, LegioMatchupArmy whose, LegioProgress *progress)
{
  const GPtrArray *own = matchup->armies[whose]->kinds;
  const GPtrArray *foes = matchup->armies[legio_matchup_other_army (whose)]->kinds;
  LegioMatchupPairing *pairing = matchup->pairings[whose] =
      g_new (LegioMatchupPairing, (gsize) own->len * foes->len);

  note_faulty_units (matchup, whose);
  LEGIO_FOREACH (const LegioLineupEntry, kind, own)
    LEGIO_FOREACH (const LegioLineupEntry, foe, foes)
      {
        const LegioFight fight = legio_fight_plain (&kind->state, &foe->state);
        const double done = (double) (pairing - matchup->pairings[whose]) / (own->len * foes->len);

        if (legio_progress_is_cancelled (progress))
          return;
        legio_progress_report (progress, (whose + done) / LEGIO_N_ARMIES);
        compute_pairing (matchup, &fight, pairing++);
      }
}

LegioMatchup *
legio_matchup_new (const LegioRoster *ours, const LegioRoster *theirs, LegioProgress *progress,
                   GError **error)
{
  g_autoptr (LegioMatchup) matchup = g_atomic_rc_box_new0 (LegioMatchup);

  if (ours->rules != theirs->rules)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("“%s” is for %s, but “%s” is for %s. A match-up needs one rule set."),
                   legio_roster_title (ours), ours->rules->name, legio_roster_title (theirs),
                   theirs->rules->name);
      return NULL;
    }
  if (!make_lineup (matchup, LEGIO_OURS, ours, error) ||
      !make_lineup (matchup, LEGIO_THEIRS, theirs, error))
    return NULL;

  matchup->style = legio_odds_style (ours->rules);
  matchup->failures = g_ptr_array_new_with_free_func (g_free);
  compute_pairings (matchup, LEGIO_OURS, progress);
  compute_pairings (matchup, LEGIO_THEIRS, progress);
  return legio_progress_check (progress, error) ? g_steal_pointer (&matchup) : NULL;
}

LegioMatchup *
legio_matchup_ref (const LegioMatchup *matchup)
{
  return g_atomic_rc_box_acquire ((LegioMatchup *) matchup);
}

static void
matchup_clear (gpointer data)
{
  LegioMatchup *matchup = data;

  g_clear_pointer (&matchup->failures, g_ptr_array_unref);
  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    {
      g_clear_pointer (&matchup->armies[whose], legio_lineup_free);
      g_free (matchup->pairings[whose]);
    }
}

void
legio_matchup_unref (LegioMatchup *matchup)
{
  g_atomic_rc_box_release_full (matchup, matchup_clear);
}

const LegioMatchupPairing *
legio_matchup_pairing (const LegioMatchup *matchup, LegioMatchupArmy whose, guint own, guint foe)
{
  return &matchup
              ->pairings[whose]
                        [own * matchup->armies[legio_matchup_other_army (whose)]->kinds->len + foe];
}

gboolean
legio_matchup_has_failed (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours,
                          guint theirs)
{
  if (stance == LEGIO_DEFENDING)
    return legio_matchup_pairing (matchup, LEGIO_THEIRS, theirs, ours)->failed[LEGIO_DUEL];
  return legio_matchup_pairing (matchup, LEGIO_OURS, ours, theirs)
      ->failed[stance == LEGIO_SHOOTING ? LEGIO_VOLLEY : LEGIO_DUEL];
}

/* The duel in which our unit has that role, or NULL. */
static const LegioDuel *
find_duel (const LegioMatchup *matchup, LegioCombatRole role, guint ours, guint theirs)
{
  const LegioMatchupPairing *pairing =
      role == LEGIO_ATTACKER ? legio_matchup_pairing (matchup, LEGIO_OURS, ours, theirs)
                             : legio_matchup_pairing (matchup, LEGIO_THEIRS, theirs, ours);

  return pairing->has_duel ? &pairing->duel : NULL;
}

gboolean
legio_matchup_chance (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours,
                      guint theirs, double *chance)
{
  const LegioMatchupPairing *pairing = legio_matchup_pairing (matchup, LEGIO_OURS, ours, theirs);
  const LegioCombatRole role = stance == LEGIO_DEFENDING ? LEGIO_DEFENDER : LEGIO_ATTACKER;
  const LegioDuel *duel = find_duel (matchup, role, ours, theirs);

  *chance = 0;
  if (matchup->style->factors_only)
    return FALSE;
  if (stance == LEGIO_SHOOTING)
    {
      *chance = pairing->has_volley ? legio_volley_chance (&pairing->volley) : 0;
      return pairing->has_volley;
    }

  *chance = duel != NULL ? duel->holds[role] : 0;
  return duel != NULL;
}

gboolean
legio_matchup_factors (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours,
                       guint theirs, LegioValue factors[LEGIO_N_ARMIES])
{
  const LegioMatchupPairing *pairing = legio_matchup_pairing (matchup, LEGIO_OURS, ours, theirs);
  const LegioCombatRole role = stance == LEGIO_DEFENDING ? LEGIO_DEFENDER : LEGIO_ATTACKER;
  const LegioDuel *duel = find_duel (matchup, role, ours, theirs);

  factors[LEGIO_OURS] = pairing->volley.factor;
  factors[LEGIO_THEIRS] = (LegioValue){ LEGIO_VALUE_NONE };
  if (stance == LEGIO_SHOOTING)
    return pairing->has_volley;
  if (duel == NULL)
    return FALSE;

  factors[LEGIO_OURS] = duel->first_factor[role];
  factors[LEGIO_THEIRS] = duel->first_factor[legio_combat_role_other (role)];
  return TRUE;
}

gboolean
legio_matchup_rate (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours,
                    guint theirs, double *rating)
{
  LegioValue factors[LEGIO_N_ARMIES];
  gboolean meet;

  if (!matchup->style->factors_only)
    return legio_matchup_chance (matchup, stance, ours, theirs, rating);

  meet = legio_matchup_factors (matchup, stance, ours, theirs, factors);
  *rating = (double) (factors[LEGIO_OURS].number - factors[LEGIO_THEIRS].number) / LEGIO_POINT;
  return meet && factors[LEGIO_OURS].kind == LEGIO_VALUE_NUMBER &&
         factors[LEGIO_THEIRS].kind != LEGIO_VALUE_UNKNOWN;
}

static int
compare_chances (gconstpointer a, gconstpointer b)
{
  const double lead = ((const LegioRatedFoe *) b)->chance - ((const LegioRatedFoe *) a)->chance;

  return (lead > EPSILON) - (lead < -EPSILON);
}

GArray *
legio_matchup_rank_foes (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours)
{
  const LegioLineup *foes = matchup->armies[LEGIO_THEIRS];
  GArray *ranked = g_array_new (FALSE, FALSE, sizeof (LegioRatedFoe));

  for (guint theirs = 0; theirs < foes->kinds->len; theirs++)
    {
      LegioRatedFoe rated = { .kind = legio_lineup_kind (foes, theirs) };

      if (legio_matchup_rate (matchup, stance, ours, theirs, &rated.chance))
        g_array_append_val (ranked, rated);
    }
  g_array_sort (ranked, compare_chances);
  return ranked;
}

LegioMatchupAnswer
legio_matchup_find_answer (const LegioMatchup *matchup, guint theirs, LegioRatedFoe *nearest)
{
  const LegioLineup *own = matchup->armies[LEGIO_OURS];
  gboolean failed = FALSE;

  LEGIO_FOREACH (const LegioLineupEntry, entry, own->left_out)
    failed |= entry->state.unit->fault != NULL;

  *nearest = (LegioRatedFoe){ 0 };
  for (guint ours = 0; ours < own->kinds->len; ours++)
    for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
      {
        const LegioDuel *duel = find_duel (matchup, role, ours, theirs);

        failed |= legio_matchup_has_failed (
            matchup, role == LEGIO_ATTACKER ? LEGIO_ATTACKING : LEGIO_DEFENDING, ours, theirs);
        if (duel == NULL)
          continue;
        if (duel->holds[role] > duel->holds[legio_combat_role_other (role)] - EPSILON)
          return LEGIO_ANSWERED;
        if (nearest->kind == NULL || duel->holds[role] > nearest->chance + EPSILON)
          *nearest = (LegioRatedFoe){ legio_lineup_kind (own, ours), duel->holds[role] };
      }
  if (failed)
    return LEGIO_ANSWER_FAILED;
  return nearest->kind != NULL ? LEGIO_UNANSWERED : LEGIO_ANSWER_NO_FIGHT;
}
