/* SPDX-License-Identifier: MIT */

/* The procedure of Simple 2D6 Ancients. The player whose turn it is rolls two dice against a target
 * number. One success makes the enemy waver, and a second destroys it. */

#include "core/odds/procedure.h"

#include <glib/gi18n.h>

#define TABLE_TARGET "target"
#define TABLE_RALLY "rally"
#define TABLE_FIGHTS "fights"
#define TAG_WAVERING "wavering"

#define FACES 6

/* A duel has no last turn. Once this little of it is undecided, no figure can show the rest. */
#define NEGLIGIBLE 1e-16

/* A unit's condition is the number of hits that it has taken. */
enum { FRESH, WAVERING, DESTROYED };

/* The trials of a duel. Each is the attacker's, and the next the defender's. */
enum { TRIAL_SCORES = 0, TRIAL_RALLIES = LEGIO_N_ROLES };

/* Something for each condition of the attacker, and then of the defender. */
typedef struct {
  double at[DESTROYED][DESTROYED];
} Chances;

/* A natural 12 always succeeds, and a natural 2 always fails. */
static double
chance_with (const LegioSubject *subject, LegioValue modifier)
{
  const LegioPoints needed = legio_subject_read (subject, TABLE_TARGET).number - modifier.number;
  guint ways = 0;

  for (int first = 1; first <= FACES; first++)
    for (int second = 1; second <= FACES; second++)
      {
        const int roll = first + second;

        ways += roll == 2 * FACES || (roll > 2 && roll * LEGIO_POINT >= needed);
      }
  return ways / (double) (FACES * FACES);
}

static guint
condition_of (const LegioFight *fight, LegioCombatRole role)
{
  const LegioFighter *fighter = &fight->fighters[role];
  LegioTag tag;

  return fighter->hits_taken > 0 ||
                 (legio_rules_find_tag (fighter->state.unit->rules, TAG_WAVERING, &tag) &&
                  legio_tags_has (&fighter->state.situation, tag))
             ? WAVERING
             : FRESH;
}

/* One side's view once the two have come to these conditions. */
static LegioSubject
view_in (const LegioFight *fight, LegioCombatRole role, guint attacker, guint defender)
{
  LegioFight later = *fight;

  if (attacker == WAVERING)
    legio_unit_state_mark (&later.fighters[LEGIO_ATTACKER].state, TAG_WAVERING);
  if (defender == WAVERING)
    legio_unit_state_mark (&later.fighters[LEGIO_DEFENDER].state, TAG_WAVERING);
  return legio_fight_view (&later, role);
}

static LegioSubject
view (const LegioFight *fight, LegioCombatRole role)
{
  return view_in (fight, role, condition_of (fight, LEGIO_ATTACKER),
                  condition_of (fight, LEGIO_DEFENDER));
}

static gboolean
check_fight (const LegioFight *fight, GError **error)
{
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject subject = view (fight, role);
      LegioValue target;

      if (!legio_fighter_check_hits (&fight->fighters[role], DESTROYED, error) ||
          !legio_subject_require (&subject, TABLE_TARGET, &target, error))
        return FALSE;
    }
  return TRUE;
}

/* A unit that has no general is rallied by an ordinary one who joins it. */
static double
chance_to_rally (const LegioFight *fight, LegioCombatRole role)
{
  const LegioSubject subject = view (fight, role);

  return chance_with (&subject, legio_subject_read (&subject, TABLE_RALLY));
}

static gboolean
read_chances (const LegioFight *fight, LegioCombatRole role, Chances *scores, GError **error)
{
  for (guint attacker = FRESH; attacker < DESTROYED; attacker++)
    for (guint defender = FRESH; defender < DESTROYED; defender++)
      {
        const LegioSubject subject = view_in (fight, role, attacker, defender);
        LegioValue modifier;

        if (!legio_subject_require (&subject, LEGIO_TABLE_MELEE, &modifier, error))
          return FALSE;
        scores->at[attacker][defender] = chance_with (&subject, modifier);
      }
  return TRUE;
}

/* One side rolls, and is then taken off if it is `spent`. Returns the chance that both fight on. */
static double
take_turn (LegioCombatRole role, gboolean spent, const Chances *scores, Chances *standing,
           LegioDuel *duel)
{
  const LegioCombatRole foe = legio_combat_role_other (role);
  gboolean beaten[LEGIO_N_ROLES] = { 0 };
  Chances next = { 0 };
  double destroys = 0;
  double goes_on = 0;

  for (guint attacker = FRESH; attacker < DESTROYED; attacker++)
    for (guint defender = FRESH; defender < DESTROYED; defender++)
      {
        const double hits = standing->at[attacker][defender] * scores->at[attacker][defender];
        guint after[] = { attacker, defender };

        duel->losses[foe] += hits;
        next.at[attacker][defender] += standing->at[attacker][defender] - hits;
        goes_on += standing->at[attacker][defender] - hits;
        if (++after[foe] == DESTROYED)
          destroys += hits;
        else
          {
            next.at[after[LEGIO_ATTACKER]][after[LEGIO_DEFENDER]] += hits;
            goes_on += hits;
          }
      }

  *standing = next;
  beaten[role] = spent;
  if (spent)
    legio_duel_add_end (duel, beaten, goes_on);
  beaten[foe] = TRUE;
  legio_duel_add_end (duel, beaten, destroys);
  return spent ? 0 : goes_on;
}

static gboolean
fight_duel (const LegioFight *fight, LegioDuel *duel, GError **error)
{
  const guint attacker = condition_of (fight, LEGIO_ATTACKER);
  const guint defender = condition_of (fight, LEGIO_DEFENDER);
  Chances scores[LEGIO_N_ROLES];
  Chances standing = { 0 };
  int fights_left[LEGIO_N_ROLES]; /* never comes to 0 for a unit with no limit */
  double undecided = 1;

  if (!check_fight (fight, error))
    return FALSE;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject subject = view (fight, role);

      if (!read_chances (fight, role, &scores[role], error))
        return FALSE;
      fights_left[role] = legio_value_whole (legio_subject_read (&subject, TABLE_FIGHTS));
      duel->first_factor[role] = legio_subject_read (&subject, LEGIO_TABLE_MELEE);
      duel->most_hits[role] = 1;
      duel->hits[role][1] = duel->trials[TRIAL_SCORES + role] = scores[role].at[attacker][defender];
      duel->hits[role][0] = 1 - duel->hits[role][1];
      duel->trials[TRIAL_RALLIES + role] = chance_to_rally (fight, role);
    }

  standing.at[attacker][defender] = 1;
  for (LegioCombatRole role = LEGIO_ATTACKER; undecided > NEGLIGIBLE;
       role = legio_combat_role_other (role))
    {
      duel->rounds += undecided;
      undecided = take_turn (role, --fights_left[role] == 0, &scores[role], &standing, duel);
    }
  return TRUE;
}

static gboolean
shoot (const LegioFight *fight, LegioVolley *volley, GError **error)
{
  const LegioSubject shooter = view (fight, LEGIO_ATTACKER);

  if (!legio_subject_check_shoots (&shooter, error) || !check_fight (fight, error) ||
      !legio_subject_require (&shooter, LEGIO_TABLE_SHOOTING, &volley->factor, error))
    return FALSE;

  volley->most_hits = 1;
  volley->hits[1] = volley->losses = chance_with (&shooter, volley->factor);
  volley->hits[0] = 1 - volley->hits[1];
  volley->destroyed = condition_of (fight, LEGIO_DEFENDER) == WAVERING ? volley->hits[1] : 0;
  volley->trials[0] = chance_to_rally (fight, LEGIO_DEFENDER);
  return TRUE;
}

static void
explain (const LegioFight *fight, LegioContest contest, GPtrArray *factors)
{
  const char *table = contest == LEGIO_DUEL ? LEGIO_TABLE_MELEE : LEGIO_TABLE_SHOOTING;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject subject = view (fight, role);

      if (contest == LEGIO_DUEL || role == LEGIO_ATTACKER)
        legio_explanation_add (factors, role, _ ("Added to the roll"),
                               legio_subject_table (&subject, table), &subject);
      if (contest == LEGIO_DUEL || role == LEGIO_DEFENDER)
        legio_explanation_add (factors, role, _ ("Added to a rally"),
                               legio_subject_table (&subject, TABLE_RALLY), &subject);
    }
}

static const LegioDiceStyle style = {
  .duel_legend = N_ ("The two roll by turns, the attacker first, until one is destroyed."),
  .volley_legend = N_ ("The percentage chance that one volley makes the enemy waver."),
  .sheet_legend = N_ ("Added to the 2D6, in the open, front to front"),
  .sheet_note = N_ ("Melee modifiers against each enemy, by its number and type. A dash is for no fight."),
  .trials[LEGIO_DUEL] = {
    { "attacker_scores", N_ ("The attacker’s roll succeeds") },
    { "defender_scores", N_ ("The defender’s roll succeeds") },
    { "attacker_rallies", N_ ("A general rallies the attacker") },
    { "defender_rallies", N_ ("A general rallies the defender") },
  },
  .trials[LEGIO_VOLLEY] = { { "target_rallies", N_ ("A general rallies the target") } },
};

const LegioProcedure legio_two_dice_procedure = {
  .id = "two-dice",
  .style = &style,
  .duel = fight_duel,
  .volley = shoot,
  .explain = explain,
};
