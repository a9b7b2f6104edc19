/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/moving-rules.h"

#include "print/sheet/reference/compact-tables.h"
#include "print/sheet/reference/diagrams.h"
#include "print/sheet/reference/rule-list.h"
#include "print/sheet/reference/terrain-phrases.h"

#include <glib/gi18n.h>

void
legio_reference_add_moving (const LegioReference *ref)
{
  const char *turning = legio_phrase_figure (ref, LEGIO_GAME_TURNING, LEGIO_ASK_TROOPS);
  const char *terrain = legio_phrase_terrain (ref);
  LegioSheetTable *out;

  legio_sheet_add_text (ref->sheet, LEGIO_BLOCK_HEADING, C_ ("rule", "Moving"));
  legio_reference_add_facings (ref);
  out = legio_rule_list_start (ref->sheet);
  if (ref->measured)
    legio_rule_list_add (
        out, C_ ("rule", "Forward"),
        _ ("Move up to 45° to either side of straight ahead, without turning. Each 45° of turn "
           "costs %s, at any point in the move."),
        turning);
  else
    legio_rule_list_add (
        out, C_ ("rule", "Forward"),
        _ ("Step into any front cell, without turning, at the cost shown; ranges count alike*. "
           "Each 45° of turn costs %s on squares, and each 60° costs %s on hexes, at any point in "
           "the move."),
        turning, legio_phrase_figure (ref, LEGIO_GAME_TURNING, LEGIO_ASK_ON_HEXES));
  legio_rule_list_add (out, C_ ("rule", "Back"),
                       _ ("Any step back, even slanting, cuts the move to %s, rounded up."),
                       legio_phrase_share (ref, LEGIO_GAME_BACKWARD, LEGIO_ASK_TROOPS));
  legio_rule_list_add (
      out, C_ ("rule", "Others"),
      _ ("Friends pass through each other freely, but never stop together. Enemies block only "
         "their own place. No unit slips diagonally between two enemies or impassable cells*."));
  legio_rule_list_add (
      out, C_ ("rule", "Ground"),
      _ ("The slowest ground that a unit starts on or enters sets its move*. A hill is above the "
         "flat, and a steep hill above both*."));
  if (terrain != NULL)
    legio_rule_list_add (out, C_ ("rule", "Terrain"), "%s", terrain);
  legio_compact_add_moves (ref->sheet, ref->book.rules,
                           legio_reference_table (ref, LEGIO_GAME_MOVE),
                           legio_reference_table (ref, LEGIO_GAME_TERRAIN_DISORDER));
}

void
legio_reference_add_attacking (const LegioReference *ref)
{
  const char *barred = legio_phrase_troops (ref, LEGIO_GAME_MAY_ATTACK, FALSE);
  const char *tested = legio_phrase_troops (ref, LEGIO_GAME_ATTACK_TEST, TRUE);
  const char *shooting = legio_phrase_troops (ref, LEGIO_GAME_DEFENSIVE_FIRE, TRUE);
  LegioSheetTable *out = legio_reference_start_section (ref, C_ ("rule", "Attacking"));

  legio_rule_list_add (
      out, C_ ("rule", "Contact"),
      _ ("A unit that stops with an enemy directly ahead attacks it; one that has not moved may "
         "choose*. If enemies face it there, it must face one of them, or not attack."));
  legio_rule_list_add (
      out, C_ ("rule", "Barred"),
      _ ("No unit attacks in its next move after falling back or evading, as it leaves a melee, "
         "or into ground that it cannot enter*."));
  if (barred != NULL)
    legio_rule_list_add (out, C_ ("rule", "Never"), "%s*.", barred);
  if (tested != NULL)
    legio_rule_list_add (
        out, C_ ("rule", "Test"),
        _ ("%s: check morale before setting off, once a phase. A failure only forbids attacking "
           "in this move."),
        tested);
  if (shooting != NULL)
    legio_rule_list_add (
        out, C_ ("rule", "Flame"),
        _ ("%s: it shoots as it is reached*, and a hit means a morale check. From any side it "
           "may evade, and is destroyed if it stays."),
        shooting);
}

void
legio_reference_add_skirmishing (const LegioReference *ref)
{
  const char *types = legio_phrase_types (ref, LEGIO_GAME_OPENING);
  LegioSheetTable *out;

  if (types == NULL)
    return;

  out = legio_reference_start_section (ref, C_ ("rule", "Skirmish order"));
  legio_rule_list_add (
      out, C_ ("rule", "Who"),
      _ ("%s. Opening or closing costs %s of the move, and is done out of melee*."), types,
      legio_phrase_figure (ref, LEGIO_GAME_OPENING, LEGIO_ASK_TROOPS));
  legio_rule_list_add (
      out, C_ ("rule", "Apart"),
      _ ("One stand stays, and the other takes a free cell next to it. They share the hits, and "
         "each moves, shoots and checks morale alone*. To close they must be side by side*."));
  legio_rule_list_add (
      out, C_ ("rule", "Attacked"),
      _ ("By formed troops, a stand must evade; by skirmishers, it may evade or fight. It is "
         "destroyed if it must and cannot, or has evaded already in that phase*."));
  legio_rule_list_add (
      out, C_ ("rule", "Evading"),
      _ ("Go one move back (see Falling back), any way that leads from the attacker, without "
         "turning. Pass through friends, with one cell more to get clear. The attacker may move "
         "on."));
}

void
legio_reference_add_falling_back (const LegioReference *ref)
{
  const char *trampling = legio_phrase_troops (ref, LEGIO_GAME_TRAMPLE, TRUE);
  LegioSheetTable *out = legio_reference_start_section (ref, C_ ("rule", "Falling back"));

  legio_rule_list_add (
      out, C_ ("rule", "One move"),
      _ ("A unit goes %s of its move in the open, rounded up*, as straight as it can towards its "
         "own edge. It passes through friends, going on to the next free cell or else stopping "
         "short*. It never leaves the table."),
      legio_phrase_share (ref, LEGIO_GAME_FALL_BACK, LEGIO_ASK_TROOPS));
  legio_rule_list_add (
      out, C_ ("rule", "Surrender"),
      _ ("A unit surrenders if only enemies keep it from taking a step back. One that is held by "
         "the edge, the ground or friends stays, out of melee*."));
  if (trampling != NULL)
    legio_rule_list_add (
        out, C_ ("rule", "Trampling"),
        _ ("%s: on falling back from a failed morale check, strike each friend on the way, as in "
           "a frontal first round. There is no reply and no resolution, but a friend that is hit "
           "checks morale."),
        trampling);
}
