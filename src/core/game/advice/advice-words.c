/* SPDX-License-Identifier: MIT */

#include "core/game/advice/advice-words.h"

#include "core/base/percent.h"
#include "core/base/text.h"
#include "core/game/aiming.h"
#include "core/game/disorder.h"
#include "core/game/reckoning.h"
#include "core/rules/working-text.h"

#include <glib/gi18n.h>

char *
legio_body_describe_name (const LegioPosition *position, int body)
{
  return legio_setup_describe_body (position->setup,
                                    (LegioBodyRef){ body, position->bodies[body].open != 0 });
}

/* A body that is driven back outside its own move has all of its next one. */
static gboolean
is_halted (const LegioPosition *position, int body)
{
  return position->bodies[body].halted && position->phase == LEGIO_PHASE_MOVE &&
         legio_body_side (position, body) == position->mover;
}

char *
legio_body_describe_figures (const LegioPosition *position, int body)
{
  const LegioPoints range = legio_body_range (position, body);
  LegioStance stance = legio_body_stance (position, body);
  g_auto (LegioCauses) causes = { 0 };
  GString *text = g_string_new (NULL);
  LegioValue morale;
  LegioMarch march;
  LegioGait gait;

  legio_gait_init (&gait, position, body);
  march = legio_gait_start (&gait).march;
  /* Translators: what is left of a unit's move, and the whole of it. */
  legio_text_add (text, " · ", _ ("Move: %s of %s left"),
                  legio_points_local (
                      is_halted (position, body) ? 0 : MAX (legio_gait_left (&gait, &march), 0)),
                  legio_points_local (legio_gait_allowance (&gait, &march)));

  legio_causes_init (&causes, position, body);
  stance.disorder = legio_causes_read (&causes);
  morale = legio_stance_read (position->setup, LEGIO_GAME_MORALE, stance);
  if (morale.kind == LEGIO_VALUE_NUMBER)
    legio_text_add (text, " · ", _ ("Morale %s"), legio_points_local (morale.number));
  if (range > 0)
    legio_text_add (text, " · ", _ ("Range %s"), legio_points_local (range));
  return g_string_free (text, FALSE);
}

char *
legio_body_describe_condition (const LegioPosition *position, int body)
{
  const LegioBody *own = &position->bodies[body];
  GString *text = g_string_new (NULL);

  if (own->open)
    legio_text_add_line (text, "%s", _ ("It is in skirmish order."));
  if ((legio_body_stance (position, body).flags & LEGIO_STANCE_GENERAL) != 0)
    legio_text_add_line (text, "%s", _ ("A General is with it."));
  if (own->contacts != 0)
    legio_text_add_line (text, "%s", legio_refusal_describe (LEGIO_REFUSED_IN_MELEE));
  if (is_halted (position, body))
    legio_text_add_line (text, "%s", legio_refusal_describe (LEGIO_REFUSED_HALTED));
  if (own->recovering)
    legio_text_add_line (text, "%s", legio_refusal_describe (LEGIO_REFUSED_RECOVERING));
  else if (own->fell_back)
    legio_text_add_line (text, "%s",
                         _ ("It has fallen back, so it cannot attack in its next move."));
  if (own->left_melee)
    legio_text_add_line (text, "%s", legio_refusal_describe (LEGIO_REFUSED_LEFT_MELEE));
  if (own->failed_test)
    legio_text_add_line (text, "%s", legio_refusal_describe (LEGIO_REFUSED_FAILED_TEST));
  return g_string_free (text, FALSE);
}

static gboolean
is_fought (const LegioAttack *attack)
{
  return attack->response == LEGIO_RESPONSE_FIGHTS || attack->response == LEGIO_RESPONSE_MAY_EVADE;
}

/* Whether dice decide it, once the attacker has gone in. */
static gboolean
is_weighed (const LegioAttack *attack)
{
  return is_fought (attack) || attack->response == LEGIO_RESPONSE_SHOOTS;
}

char *
legio_attack_describe_briefly (const LegioAttack *attack)
{
  if (attack->response == LEGIO_RESPONSE_EVADES)
    return g_strdup (_ ("evades"));
  if (is_weighed (attack) && !attack->has_odds)
    return g_strdup ("?");
  return g_strdup (LEGIO_CHANCE (legio_attack_chance (attack)));
}

char *
legio_attack_describe_title (const LegioPosition *position, const LegioAttack *attack)
{
  g_autofree char *target = legio_body_describe_name (position, attack->target);

  if (attack->approach == LEGIO_APPROACH_FRONT)
    return g_strdup_printf (_ ("Attack %s in front"), target);
  return g_strdup_printf (attack->approach == LEGIO_APPROACH_REAR ? _ ("Attack %s in the rear")
                                                                  : _ ("Attack %s in the flank"),
                          target);
}

char *
legio_attack_describe_outcome (const LegioPosition *position, const LegioAttack *attack)
{
  static const char *const responses[] = {
    [LEGIO_RESPONSE_FIGHTS] = NULL,
    [LEGIO_RESPONSE_MAY_EVADE] = N_ ("The enemy may choose to evade."),
    [LEGIO_RESPONSE_EVADES] = N_ ("The enemy must evade, and this unit may then move on."),
    [LEGIO_RESPONSE_IS_DESTROYED] = N_ ("The enemy cannot evade, and so is destroyed."),
    [LEGIO_RESPONSE_CANNOT_FIGHT] = N_ ("The enemy cannot fight: it evades or is destroyed."),
    [LEGIO_RESPONSE_SHOOTS] =
        N_ ("The enemy cannot fight. Unless its shot stops the attack, it evades or is destroyed."),
  };
  GString *text = g_string_new (NULL);

  if (is_fought (attack))
    legio_text_add (text, " ", _ ("Factor %d against %d."), attack->factors[LEGIO_ATTACKER],
                    attack->factors[LEGIO_DEFENDER]);
  if (attack->goes_in < 1)
    legio_text_add (text, " ",
                    _ ("It must first pass a morale test, which it does %d times in 100."),
                    legio_percent (attack->goes_in));
  if (attack->has_odds)
    legio_text_add (text, " ",
                    attack->goes_in < 1 ? _ ("It then wins %d in 100, and loses %d.")
                                        : _ ("Wins %d in 100, and loses %d."),
                    legio_percent (attack->holds[LEGIO_ATTACKER]),
                    legio_percent (attack->holds[LEGIO_DEFENDER]));
  else if (is_weighed (attack))
    legio_text_add (text, " ", "%s", _ ("Its chance could not be worked out."));
  if (responses[attack->response] != NULL)
    legio_text_add (text, " ", "%s", _ (responses[attack->response]));
  if (is_fought (attack) && attack->struck != attack->attacker && attack->struck != LEGIO_NO_BODY)
    {
      g_autofree char *struck = legio_body_describe_name (position, attack->struck);

      legio_text_add (text, " ", _ ("The enemy will strike %s instead."), struck);
    }
  return g_string_free (text, FALSE);
}

/* A line for each step that counts, after its amount. */
static void
add_working (GString *text, const LegioWorking *working)
{
  for (guint i = 0; working != NULL && i < working->steps->len; i++)
    {
      const LegioStep *step = &g_array_index (working->steps, LegioStep, i);
      g_autofree char *amount = legio_step_describe_amount (step);
      g_autofree char *label = legio_step_describe (step);

      if (!g_str_equal (amount, "0") || working->steps->len == 1)
        legio_text_add_line (text, "%s\t%s", amount, label);
    }
}

/* There are none for a table that house rules take from their base, whose steps are in other terms.
 */
static void
add_steps (GString *text, const LegioSetup *setup, const LegioQuery *query)
{
  const gboolean is_own = setup->book.sources[query->table] == setup->book.rules;
  g_autoptr (LegioWorking) working = is_own ? legio_query_explain (setup, query) : NULL;

  add_working (text, working);
}

char *
legio_body_explain_disorder (const LegioPosition *position, int body)
{
  g_autoptr (LegioWorking) working = NULL;
  g_auto (LegioCauses) causes = { 0 };
  GString *text;

  legio_causes_init (&causes, position, body);
  legio_causes_add_march (&causes);
  if (legio_causes_read (&causes) <= 0 || (working = legio_causes_explain (&causes)) == NULL)
    return NULL;

  text = g_string_new (NULL);
  legio_text_add (text, "", _ ("Its disorder is %s, before any melee:"),
                  legio_points_local (working->total.number));
  add_working (text, working);
  return g_string_free (text, FALSE);
}

static void
add_factor (GString *text, const LegioPosition *position, int body, const LegioQuery *query)
{
  g_autofree char *name = legio_body_describe_name (position, body);

  legio_text_add (text, "\n\n", _ ("%s has a factor of %s:"), name,
                  legio_points_local (MAX (legio_query_read (position->setup, query).number, 0)));
  add_steps (text, position->setup, query);
}

char *
legio_attack_describe_working (const LegioPosition *position, const LegioAttack *attack)
{
  GString *text = g_string_new (NULL);

  if (is_fought (attack))
    {
      add_factor (text, position, attack->attacker, &attack->queries[LEGIO_ATTACKER]);
      add_factor (text, position, attack->target, &attack->queries[LEGIO_DEFENDER]);
    }
  if (!attack->has_odds)
    return g_string_free (text, FALSE);

  legio_text_add (text, "\n\n", "%s",
                  _ ("The chance is for these two alone, fighting to a finish."));
  if (attack->n_others > 0)
    legio_text_add (text, " ",
                    ngettext ("It leaves out %u other unit in this melee.",
                              "It leaves out %u other units in this melee.", attack->n_others),
                    attack->n_others);
  if (attack->disorder_is_fixed)
    legio_text_add (text, " ", "%s", _ ("It takes the first round’s disorder to last."));
  if (position->bodies[attack->attacker].open || position->bodies[attack->target].open)
    legio_text_add (text, " ", "%s",
                    _ ("It counts a stand in skirmish order as having lost its twin."));
  return g_string_free (text, FALSE);
}

char *
legio_shot_describe_chance (const LegioPosition *position, int shooter, int target)
{
  return g_strdup (LEGIO_CHANCE (legio_shot_chance (position, shooter, target)));
}

char *
legio_shot_describe_working (const LegioPosition *position, int shooter, int target)
{
  const LegioShot shot = legio_shot_new (position, shooter, target);
  const guint stands = legio_body_stands (position, shooter);
  GString *text = g_string_new (NULL);

  add_factor (text, position, shooter, &shot.query);
  legio_text_add (text, "\n",
                  ngettext ("%u stand rolls against that factor.",
                            "%u stands each roll against that factor.", stands),
                  stands);
  if (shot.query.table == LEGIO_GAME_CATAPULT)
    legio_text_add (text, " ", "%s", _ ("It is Legio’s stand-in for the toy catapult."));
  return g_string_free (text, FALSE);
}

static void
add_move (GString *text, const LegioPosition *position, const LegioMove *move)
{
  const LegioBoard *board = &position->setup->board;

  if (move->order.kind == LEGIO_ORDER_PLACE)
    legio_text_add (text, " ", _ ("Deploy in %s."), legio_board_cell_name (board, move->cell));
  else
    /* Translators: a cell such as "H12", a facing such as "NE", and a number of cells. */
    legio_text_add (text, " ", _ ("Move to %s, facing %s, with %s left."),
                    legio_board_cell_name (board, move->cell),
                    legio_board_facing_name (board, move->facing), legio_points_local (move->left));
}

char *
legio_manoeuvre_describe (const LegioPosition *position, const LegioManoeuvre *manoeuvre)
{
  GString *text;
  guint n_units = 0;

  if (manoeuvre->refusal != LEGIO_ALLOWED)
    {
      g_autofree char *name = legio_body_describe_name (position, manoeuvre->refused);

      return g_strdup_printf (C_ ("unit and refusal", "%s: %s"), name,
                              legio_refusal_describe (manoeuvre->refusal));
    }

  text = g_string_new (NULL);
  for (guint i = 0; i < manoeuvre->moves->len; i++)
    n_units += g_array_index (manoeuvre->moves, LegioMove, i).follows == LEGIO_NO_BODY;
  if (n_units == 1)
    add_move (text, position, &g_array_index (manoeuvre->moves, LegioMove, 0));
  else
    legio_text_add (text, " ", ngettext ("Move %u unit.", "Move %u units.", n_units), n_units);
  if (manoeuvre->n_attacks > 0)
    legio_text_add (text, " ", ngettext ("%u attacks.", "%u attack.", manoeuvre->n_attacks),
                    manoeuvre->n_attacks);
  if (manoeuvre->n_short > 0)
    legio_text_add (text, " ",
                    ngettext ("%u cannot keep its place, and goes as near as it can.",
                              "%u cannot keep their places, and go as near as they can.",
                              manoeuvre->n_short),
                    manoeuvre->n_short);
  if (manoeuvre->n_stray_generals > 0)
    legio_text_add (text, " ", "%s", _ ("The General cannot follow, and stays behind."));
  return g_string_free (text, FALSE);
}

static void
add_blows (GString *text, const LegioStoryLine *line)
{
  const int factor = line->events->factor;

  if (factor >= LEGIO_PERCENTILE_DIE)
    legio_text_add_line (
        text, _ ("Each whole 100 is a certain hit, and a roll of %d or less is one more."),
        legio_extra_hit_score (factor));
  else
    legio_text_add_line (text, _ ("Each stand hits on a roll of %d or less."), factor);
  for (guint i = 0; i < line->n_events; i++)
    legio_text_add_line (text,
                         ngettext ("Rolled %d: %d hit", "Rolled %d: %d hits", line->events[i].hits),
                         line->events[i].roll, line->events[i].hits);
}

static void
add_resolution (GString *text, const LegioSetup *setup, const LegioEvent *event)
{
  const LegioMeleeResult result =
      legio_reckon_resolution (&setup->book, event->side, event->factor, event->roll);
  const int hits = (int) result.hits;

  legio_text_add (
      text, "\n",
      _ ("Each side adds up the factors of its surviving stands. The higher total, divided by the "
         "lower, gives the victory score. It wins on a roll under %d, and loses on one over."),
      event->factor);
  if (event->totals[LEGIO_SIDE_SOUTH] == event->totals[LEGIO_SIDE_NORTH])
    legio_text_add (text, " ", "%s", _ ("These totals are equal, so a coin chose the higher."));
  if (result.loses[LEGIO_SIDE_SOUTH] && result.loses[LEGIO_SIDE_NORTH])
    legio_text_add (text, "\n",
                    ngettext ("Rolled %d: both sides take %d hit.",
                              "Rolled %d: both sides take %d hits.", hits),
                    event->roll, hits);
  else
    legio_text_add (text, "\n",
                    result.falls_back
                        ? ngettext ("Rolled %d: the loser takes %d hit, and falls back.",
                                    "Rolled %d: the loser takes %d hits, and falls back.", hits)
                        : ngettext ("Rolled %d: the loser takes %d hit.",
                                    "Rolled %d: the loser takes %d hits.", hits),
                    event->roll, hits);
}

char *
legio_story_line_explain (const LegioSetup *setup, const LegioStoryLine *line)
{
  const LegioEvent *event = line->events;
  g_autoptr (GString) text = g_string_new (NULL);

  switch (event->kind)
    {
    case LEGIO_EVENT_SHOOT:
    case LEGIO_EVENT_STRIKE:
      add_steps (text, setup, &event->query);
      add_blows (text, line);
      break;
    case LEGIO_EVENT_MORALE:
    case LEGIO_EVENT_ATTACK_TEST:
      add_steps (text, setup, &event->query);
      legio_text_add_line (text, _ ("It passes on a roll of %d or less, and rolled %d."),
                           event->factor, event->roll);
      if (event->kind == LEGIO_EVENT_MORALE)
        legio_text_add_line (text, "%s",
                             _ ("A unit checks once for each hit, and its worst failure counts."));
      break;
    case LEGIO_EVENT_RESOLVE:
      add_resolution (text, setup, event);
      break;
    case LEGIO_EVENT_GENERAL:
      legio_text_add_line (
          text, _ ("Each hit on his unit kills a General on a roll of %d or more."), event->factor);
      break;
    case LEGIO_EVENT_INITIATIVE:
      legio_text_add_line (text, "%s",
                           _ ("Each side rolls a D10, and the higher chooses who moves first."));
      break;
    default:
      return NULL;
    }
  return g_strdup (text->str);
}
