/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/hint.h"

#include "core/game/advice/advice-words.h"
#include "core/game/players/computer/computer.h"

#include <glib/gi18n.h>

/* For each reason: why it stays, and why it acts. A %s is the other unit, and the two after it are
 * the points that the enemy and its own side can expect to lose. */
static const char *const sentences[][2] = {
  [LEGIO_REASON_ADVANCE] = { N_ ("Stay: any other move would lead away from the enemy."),
                             N_ ("Advance, to close with the enemy.") },
  [LEGIO_REASON_GROUND] = { N_ ("Stay: the ground ahead would disorder it."),
                            N_ ("Move to ground that disorders it less.") },
  [LEGIO_REASON_COVER] = { N_ ("Stay on ground that hinders an attacker."),
                           N_ ("Take ground that hinders an attacker.") },
  [LEGIO_REASON_LINE] = { N_ ("Stay, to keep the line."), N_ ("Move up into the line.") },
  [LEGIO_REASON_OPPORTUNITY] = { N_ ("Stay, ready to attack %s next turn."),
                                 N_ ("Move to where it can attack %s next turn.") },
  [LEGIO_REASON_SHOOTING] = { N_ ("Stay, to shoot at %s."),
                              N_ ("Move to where it can shoot at %s.") },
  [LEGIO_REASON_EXPOSURE] = { N_ ("Stay: further on it would draw more of the enemy’s shooting."),
                              N_ ("Move away from the enemy’s shooting.") },
  [LEGIO_REASON_DANGER] = { N_ ("Stay: further on %s could attack it, and would do well."),
                            N_ ("Move out of the reach of %s, which would do well to attack it "
                                "here.") },
  [LEGIO_REASON_OUTNUMBERED] = { N_ ("Wait for support: further on it would be outnumbered."),
                                 N_ ("Move to where fewer enemies can reach it, or more friends "
                                     "can help.") },
  [LEGIO_REASON_FLANK] = { N_ ("Stay: further on %s could take it in the flank."),
                           N_ ("Guard its flank against %s.") },
  [LEGIO_REASON_HEADING] = { N_ ("Stay, facing the way to the enemy."),
                             N_ ("Turn to face the way to the enemy.") },
  [LEGIO_REASON_NO_BETTER] = { N_ ("Stay: no place that it can reach is clearly better.") },
  [LEGIO_REASON_HALTED] = { N_ ("It can move no further in this turn.") },
  [LEGIO_REASON_ATTACK] = { NULL, N_ ("Attack %s: that should cost the enemy about %s points, "
                                      "and your side %s.") },
  [LEGIO_REASON_PRESS_ON] = { NULL, N_ ("Attack %s to force the issue, though it should cost the "
                                        "enemy only about %s points, and your side %s.") },
  [LEGIO_REASON_LESSER_EVIL] = { NULL, N_ ("Attack %s, since waiting is worse: that should cost "
                                           "the enemy about %s points, and your side %s.") },
  [LEGIO_REASON_BAD_ATTACK] = { N_ ("Stay: an attack on %s should cost the enemy about %s points, "
                                    "and your side %s.") },
  [LEGIO_REASON_CATCH] = { NULL, N_ ("Charge %s, which is lost unless it can evade.") },
  [LEGIO_REASON_RELIEVE] = { NULL, N_ ("Attack %s, to take the weight off a friend in melee.") },
  [LEGIO_REASON_LEAD_IN] = { NULL, N_ ("Attack %s, since friends can follow it in.") },
  [LEGIO_REASON_LEAVE] = { NULL, N_ ("Break off from %s: another round should cost the enemy about "
                                     "%s points, and your side %s.") },
  [LEGIO_REASON_OPEN] = { NULL,
                          N_ ("Open into skirmish order, to shoot at %s and evade its charge.") },
  [LEGIO_REASON_CLOSE] = { NULL, N_ ("Close up: it is better to meet %s formed.") },
  [LEGIO_REASON_STAND] = { NULL,
                           N_ ("Stand and fight %s, which it could not escape or need not fear.") },
  [LEGIO_REASON_FIGHT_ON] = { N_ ("Stay, and fight on.") },
  [LEGIO_REASON_FACE_FOE] = { NULL, N_ ("Turn to face %s, which it is fighting.") },
  [LEGIO_REASON_LEAD] = { N_ ("Stay with %s, whose melee he helps most."),
                          N_ ("Join %s, whose melee he helps most.") },
  [LEGIO_REASON_DIRECT] = { N_ ("Stay with %s, which shoots better with him and is out of danger."),
                            N_ ("Join %s, which shoots better with him and is out of danger.") },
  [LEGIO_REASON_FOLLOW] = { N_ ("Stay behind the line, safe and ready to join a melee."),
                            N_ ("Follow behind the line, safe and ready to join a melee.") },
  [LEGIO_REASON_WELL_PLACED] = { N_ ("Leave it here: it can reach no better start.") },
  [LEGIO_REASON_BOXED_IN] = { NULL, N_ ("Deploy it where the ground does not bar its way to the "
                                        "enemy.") },
  [LEGIO_REASON_BEST_TARGET] = { N_ ("Keep shooting at %s, where its hits count for most."),
                                 N_ ("Shoot at %s, where its hits count for most.") },
  [LEGIO_REASON_NO_TARGET] = { N_ ("It has no shot that could do any harm.") },
  [LEGIO_REASON_GO_FIRST] = { NULL, N_ ("Go first, to reach the middle of the table first.") },
  [LEGIO_REASON_EVADE] = { NULL, N_ ("Evade, and keep out of a melee with %s.") },
  [LEGIO_REASON_JOIN] = { N_ ("Let it join in: its blows count towards the melee."),
                          N_ ("Join in: its blows count towards the melee.") },
  [LEGIO_REASON_NOT_ASKED] = { N_ ("It has no melee that it can choose to join.") },
};

/* A share of a side's army, as its points to the nearest tenth. */
static char *
describe_share (const LegioSetup *setup, LegioSide side, double percentage)
{
  return g_strdup_printf ("%.1f",
                          MAX (percentage, 0) * (double) setup->points[side] / 100 / LEGIO_POINT);
}

/* The computer counts shares of each army, so a good attack may lose more points than it gains. */
static const char *
choose_sentence (const LegioPosition *position, const LegioDecision *decision)
{
  const LegioPoints *points = position->setup->points;

  if (decision->reason == LEGIO_REASON_ATTACK &&
      decision->gain * (double) points[legio_side_other (position->asked)] <=
          decision->loss * (double) points[position->asked])
    return _ ("Attack %s: for armies of these sizes it is a fair exchange, of about %s of the "
              "enemy’s points for %s of yours.");
  return _ (sentences[decision->reason][decision->acts]);
}

static char *
describe (const LegioPosition *position, const LegioDecision *decision)
{
  g_autofree char *other = decision->other != LEGIO_NO_BODY
                               ? legio_body_describe_name (position, decision->other)
                               : NULL;
  g_autofree char *gain =
      describe_share (position->setup, legio_side_other (position->asked), decision->gain);
  g_autofree char *loss = describe_share (position->setup, position->asked, decision->loss);

  return g_strdup_printf (choose_sentence (position, decision), other, gain, loss);
}

LegioHint *
legio_hint_new (const LegioPosition *position, int body)
{
  const LegioDecision decision = legio_computer_explain (position, body);
  const LegioHint hint = { decision.acts, decision.order, describe (position, &decision) };

  return g_memdup2 (&hint, sizeof hint);
}

void
legio_hint_free (LegioHint *hint)
{
  g_free (hint->sentence);
  g_free (hint);
}
