/* SPDX-License-Identifier: MIT */

#include "core/game/refusal.h"

#include <glib/gi18n.h>

static const char *const sentences[LEGIO_N_REFUSALS] = {
  [LEGIO_REFUSED_GAME_OVER] = N_ ("The game is over."),
  [LEGIO_REFUSED_NOT_NOW] = N_ ("That cannot be done at this point in the turn."),
  [LEGIO_REFUSED_ABSENT] = N_ ("That unit is not on the table."),
  [LEGIO_REFUSED_NOT_YOURS] = N_ ("It is the other side’s turn to give orders."),
  [LEGIO_REFUSED_OUTSIDE_ZONE] = N_ ("Units deploy in their own side’s zone."),
  [LEGIO_REFUSED_NO_SWAP] = N_ ("The unit that stands there cannot take this one’s place."),

  [LEGIO_REFUSED_HALTED] = N_ ("It has attacked or been driven back, and moves no further."),
  [LEGIO_REFUSED_NO_MOVE] = N_ ("It stands there and faces that way already."),
  [LEGIO_REFUSED_OFF_TABLE] = N_ ("No unit leaves the table."),
  [LEGIO_REFUSED_NOT_NEIGHBOUR] = N_ ("That cell is not next to it."),
  [LEGIO_REFUSED_SIDEWAYS] = N_ ("A unit cannot step sideways. It must turn first."),
  [LEGIO_REFUSED_IMPASSABLE] = N_ ("It cannot enter that ground."),
  [LEGIO_REFUSED_ENEMY_CELL] = N_ ("An enemy stands there."),
  [LEGIO_REFUSED_GAP] = N_ ("It cannot slip diagonally between two cells that it could not enter."),
  [LEGIO_REFUSED_TOO_FAR] = N_ ("That takes more than is left of its move, which is set by the "
                                "slowest ground that it crosses."),
  [LEGIO_REFUSED_TOO_FAR_BACKWARD] =
      N_ ("That takes more than is left of its move, which a backward step shortens."),
  [LEGIO_REFUSED_OCCUPIED] = N_ ("Friends may pass through each other, but not stop in one cell."),
  [LEGIO_REFUSED_LEAVING] = N_ ("To leave a melee it must first step, without turning, to a cell "
                                "that is next to none of those that it fought."),
  [LEGIO_REFUSED_IN_MELEE] = N_ ("It is in melee."),

  [LEGIO_REFUSED_NO_ENEMY_AHEAD] = N_ ("No enemy is directly ahead of it."),
  [LEGIO_REFUSED_NEVER_ATTACKS] =
      N_ ("Such a unit never attacks, so it cannot stop with an enemy directly ahead."),
  [LEGIO_REFUSED_RECOVERING] = N_ ("It has fallen back, so it cannot attack in this move."),
  [LEGIO_REFUSED_LEFT_MELEE] = N_ ("It has left a melee, so it cannot attack in this move."),
  [LEGIO_REFUSED_FAILED_TEST] = N_ ("It failed its morale test, so it cannot attack in this move."),
  [LEGIO_REFUSED_ENEMY_GROUND] = N_ ("It cannot attack into ground that it could not enter."),
  [LEGIO_REFUSED_MUST_FACE] =
      N_ ("Another enemy faces that cell, so from there it must attack that one."),

  [LEGIO_REFUSED_NEVER_OPENS] = N_ ("Such troops have no skirmish order."),
  [LEGIO_REFUSED_TOO_MANY_STANDS] =
      N_ ("Only a unit of one or two stands can open into skirmish order."),
  [LEGIO_REFUSED_OPEN_ALREADY] = N_ ("It is in skirmish order already."),
  [LEGIO_REFUSED_LONE_STAND] = N_ ("A lone stand opens where it is."),
  [LEGIO_REFUSED_FORMED_ALREADY] = N_ ("It is formed already."),
  [LEGIO_REFUSED_APART] = N_ ("Its two stands must be next to each other to close."),

  [LEGIO_REFUSED_NO_MISSILES] = N_ ("It has nothing to shoot with."),
  [LEGIO_REFUSED_NO_TARGET] = N_ ("Only an enemy unit can be shot at, and never a General alone."),
  [LEGIO_REFUSED_TARGET_IN_MELEE] = N_ ("That enemy is in melee, so it cannot be shot at."),
  [LEGIO_REFUSED_OUT_OF_RANGE] = N_ ("That enemy is out of range."),
  [LEGIO_REFUSED_OUT_OF_ARC] = N_ ("That enemy is outside its arc of fire."),
  [LEGIO_REFUSED_FRIEND_AHEAD] =
      N_ ("A friend stands directly ahead, and neither end of the shot is on a hill."),
  [LEGIO_REFUSED_OUT_OF_SIGHT] = N_ ("Something in between blocks the line of sight."),
};

const char *
legio_refusal_describe (LegioRefusal refusal)
{
  return refusal != LEGIO_ALLOWED ? _ (sentences[refusal]) : NULL;
}
