/* SPDX-License-Identifier: MIT */

/* The procedure of Simple 2D6 Ancients. The player whose turn it is rolls two dice against a target
 * number. One success makes the enemy waver, and a second destroys it. */

#include "core/odds/procedure.h"

#include <glib/gi18n.h>

enum {
  TABLE_TARGET,
  TABLE_MELEE,
  TABLE_SHOOTING,
  TABLE_RALLY,
  TABLE_FIGHTS,
  TAG_WAVERING,
};

/* clang-format off */
static const LegioNeed needs[LEGIO_MAX_NEEDS] = {
  [TABLE_TARGET] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "target",
    N_ ("There are no odds.") },
  [TABLE_MELEE] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "melee",
    N_ ("There are no figures for melee.") },
  [TABLE_SHOOTING] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "shooting",
    N_ ("There are no figures for shooting.") },
  [TABLE_RALLY] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "rally",
    N_ ("Rallies are rolled with no modifier.") },
  [TABLE_FIGHTS] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "fights",
    N_ ("No unit is removed after a set number of fights."), LEGIO_WHOLE_FROM (0) },
  [TAG_WAVERING] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "wavering",
    N_ ("The odds leave out whatever applies only to a wavering unit.") },
};
/* clang-format on */

#define FACES 6

/* A duel has no last turn. The sum stops once the chance that it goes on is this small. */
#define NEGLIGIBLE 1e-16

/* A unit's condition is the number of hits that it has taken. */
enum { FRESH, WAVERING, DESTROYED };

/* The trials of a duel. Each is the attacker's, and the next the defender's. */
enum { TRIAL_SCORES = 0, TRIAL_RALLIES = LEGIO_N_ROLES };

/* A chance for each condition of the attacker, and then of the defender. */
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
  const LegioBinding *wavering = legio_combat_binding (fighter->state.unit, TAG_WAVERING);

  return fighter->hits_taken > 0 || legio_binding_is_in (wavering, &fighter->state.situation)
             ? WAVERING
             : FRESH;
}

/* One unit's subject once the two are in these conditions. */
static LegioSubject
subject_in (const LegioFight *fight, LegioCombatRole role, guint attacker, guint defender)
{
  LegioFight later = *fight;

  later.fighters[LEGIO_ATTACKER].hits_taken = attacker;
  later.fighters[LEGIO_DEFENDER].hits_taken = defender;
  for (guint i = 0; i < LEGIO_N_ROLES; i++)
    if (later.fighters[i].hits_taken == WAVERING)
      legio_unit_state_add_tag (&later.fighters[i].state, TAG_WAVERING);
  return legio_fight_subject (&later, role);
}

static LegioSubject
current_subject (const LegioFight *fight, LegioCombatRole role)
{
  return subject_in (fight, role, condition_of (fight, LEGIO_ATTACKER),
                     condition_of (fight, LEGIO_DEFENDER));
}

static gboolean
check_fight (const LegioFight *fight, GError **error)
{
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject subject = current_subject (fight, role);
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
  const LegioSubject subject = current_subject (fight, role);

  return chance_with (&subject, legio_subject_read (&subject, TABLE_RALLY));
}

static gboolean
read_chances (const LegioFight *fight, LegioCombatRole role, Chances *scores, GError **error)
{
  for (guint attacker = FRESH; attacker < DESTROYED; attacker++)
    for (guint defender = FRESH; defender < DESTROYED; defender++)
      {
        const LegioSubject subject = subject_in (fight, role, attacker, defender);
        LegioValue modifier;

        if (!legio_subject_require (&subject, TABLE_MELEE, &modifier, error))
          return FALSE;
        scores->at[attacker][defender] = chance_with (&subject, modifier);
      }
  return TRUE;
}

/* One unit rolls, and is then removed if it is `spent`. Returns the chance that both fight on. */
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
      const LegioSubject subject = current_subject (fight, role);

      if (!read_chances (fight, role, &scores[role], error) ||
          !legio_subject_read_whole (&subject, TABLE_FIGHTS, &fights_left[role], error))
        return FALSE;
      duel->first_factor[role] = legio_subject_read (&subject, TABLE_MELEE);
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
  const LegioSubject shooter = current_subject (fight, LEGIO_ATTACKER);

  if (!legio_subject_check_shoots (&shooter, TABLE_SHOOTING, error) ||
      !check_fight (fight, error) ||
      !legio_subject_require (&shooter, TABLE_SHOOTING, &volley->factor, error))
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
  const guint table = contest == LEGIO_DUEL ? TABLE_MELEE : TABLE_SHOOTING;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject subject = current_subject (fight, role);

      if (contest == LEGIO_DUEL || role == LEGIO_ATTACKER)
        legio_explanation_add (factors, role, _ ("Added to the roll"), &subject, table);
      if (contest == LEGIO_DUEL || role == LEGIO_DEFENDER)
        legio_explanation_add (factors, role, _ ("Added to a rally"), &subject, TABLE_RALLY);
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
  .needs = needs,
  .style = &style,
  .duel = fight_duel,
  .volley = shoot,
  .explain = explain,
};
