/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/fighting-rules.h"

#include "core/difference/house-changes.h"
#include "print/sheet/distances.h"
#include "print/sheet/reference/compact-tables.h"
#include "print/sheet/reference/diagrams.h"
#include "print/sheet/reference/results.h"
#include "print/sheet/reference/rule-list.h"
#include "print/sheet/reference/terrain-phrases.h"

#include <glib/gi18n.h>

#define DISC_REACH_INCHES LEGIO_POINT
#define DISC_REACH_CENTIMETRES (LEGIO_POINT * 5 / 2)

/* How near the toy catapult's disc must land. It is a real length, whatever the size of a cell. */
static const char *
describe_disc_reach (const LegioReference *ref)
{
  const gboolean in_inches = ref->sheet->options.table.unit == LEGIO_INCHES;

  return legio_sheet_spell_length (ref->sheet,
                                   in_inches ? DISC_REACH_INCHES : DISC_REACH_CENTIMETRES);
}

static void
add_sight (const LegioReference *ref, LegioSheetTable *out)
{
  const char *blocking = legio_phrase_blocking_terrain (ref);

  legio_rule_list_add (
      out, C_ ("rule", "Sight"),
      _ ("From centre to centre, and clear past a corner*. Units, hills and a friend directly "
         "ahead block it, unless either end is on a hill."));
  if (blocking != NULL)
    legio_rule_list_add (out, C_ ("rule", "Blocked"), _ ("Always by: %s*."), blocking);
}

void
legio_reference_add_shooting (const LegioReference *ref)
{
  const char *engines = legio_phrase_troops (ref, LEGIO_GAME_CATAPULT, TRUE);
  LegioSheetTable *out = legio_reference_start_section (ref, C_ ("rule", "Shooting"));

  legio_rule_list_add (
      out, C_ ("rule", "Roll"),
      _ ("A unit picks one enemy in range, arc and sight. Neither may be in melee. Each stand hits "
         "on its factor or less. All shots fall together, and then the targets check morale."));
  add_sight (ref, out);
  if (engines != NULL)
    {
      legio_rule_list_add (
          out, C_ ("rule", "Catapult"),
          _ ("%s: one shot each, over everything, with hits and morale before all other shooting. "
             "Shoot a clay disc from a toy catapult behind the model. It hits one unit of your "
             "choice that is within %s of its centre, and in range and arc. If both sides are "
             "that close, your opponent picks one of each."),
          engines, describe_disc_reach (ref));
      legio_rule_list_add (out, C_ ("rule", "No toy?"),
                           _ ("Pick an enemy unit, and hit on %s or less, with no modifiers*."),
                           legio_phrase_figure (ref, LEGIO_GAME_CATAPULT, LEGIO_ASK_TROOPS));
    }
  legio_rule_list_add (out, C_ ("rule", "Arcs"),
                       _ ("Shaded below, with the angle to the left / to the right."));
  out->leads = TRUE;
  legio_reference_add_arcs (ref);
  legio_reference_add_table (ref, LEGIO_GAME_RANGE, C_ ("rule", "Range"));
  legio_reference_add_table (ref, LEGIO_GAME_SHOOTING, C_ ("rule", "Factor against"));
}

void
legio_reference_add_melee (const LegioReference *ref)
{
  LegioSheetTable *out = legio_reference_start_section (ref, C_ ("rule", "Melee"));

  legio_rule_list_add (
      out, C_ ("rule", "1. Pair off"),
      _ ("Attackers fight the enemy directly ahead. A defender looks ahead, then left front, then "
         "right front, and fights the first enemy there that is in melee; it may do so even if "
         "not attacked. With none there it fights its attacker, flank before rear, without "
         "turning. All who are linked make one melee."));
  legio_rule_list_add (
      out, C_ ("rule", "2. Strike"),
      _ ("Each stand hits on its best weapon’s factor or less, the highest first. Each whole 100 "
         "is a sure hit; roll for the rest. A defender whose target is destroyed may take its "
         "next. Hits fall together."));
  out->whole = out->leads = TRUE;
  legio_reference_add_table (ref, LEGIO_GAME_MELEE, C_ ("rule", "Factor against"));

  out = legio_rule_list_start (ref->sheet);
  legio_rule_list_add (
      out, C_ ("rule", "3. Resolve"),
      _ ("If both sides survive, each adds up the factors of its remaining stands. Divide the "
         "higher total by the lower (if equal, toss a coin*), and roll against that ratio’s "
         "score. Under it the higher total wins, and over it the lower. “Lost by” is the gap "
         "between roll and score; at 0, both sides take that result. The loser’s units take the "
         "hits in turn, the worst hit first*, and all fall back together."));
  out->leads = TRUE;
  legio_results_add_victory (ref);
  legio_results_add_deviation (ref);

  out = legio_rule_list_start (ref->sheet);
  legio_rule_list_add (
      out, C_ ("rule", "4. Morale"),
      _ ("After all the melees, a unit that has not fallen back checks for all its hits, those of "
         "the resolution too."));
  legio_rule_list_add (
      out, C_ ("rule", "5. Go on"),
      _ ("Units still in contact fight again in the next melee phase. In its own move such a unit "
         "may stand, turn on the spot, or leave, by a first step that takes it clear of all that "
         "it fought*."));
}

/* The labels of the causes that act at a distance have the published distances typed in them. Such
 * a line is worded from its condition instead, and "Near" gives the rule set's own distances. */
static void
add_cause (const LegioReference *ref, GArray *lines, const LegioModifier *modifier, guint band)
{
  const LegioRules *rules = ref->book.rules;
  const LegioTags beasts = legio_rules_translate_tags (
      ref->book.sources[LEGIO_GAME_DISORDER_RANGE],
      &legio_reference_table (ref, LEGIO_GAME_DISORDER_RANGE)->inputs.own, rules);
  const LegioTagTest *foe = &modifier->when.foe;
  const gboolean published = !legio_house_changes_modifier (rules, modifier);
  LegioCompactLine line = { legio_modifier_figure (ref->sheet, rules, modifier, band),
                            legio_modifier_label (ref->sheet, rules, modifier, band) };

  if (published && legio_tags_overlap (&foe->none, &beasts))
    return;
  if (published &&
      (legio_tags_overlap (&foe->all, &beasts) || legio_tags_overlap (&foe->any, &beasts)))
    /* Translators: two lists of troops, as in "Horse or Chariots near Camels or Elephants". */
    line.label = legio_sheet_printf (ref->sheet, _ ("%s near %s"),
                                     legio_phrase_tags (ref, &modifier->when.unit),
                                     legio_phrase_tags (ref, foe));
  g_array_append_val (lines, line);
}

void
legio_reference_add_disorder (const LegioReference *ref)
{
  const LegioTable *table = legio_reference_table (ref, LEGIO_GAME_DISORDER);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (LegioCompactLine));
  LegioSheetTable *out;

  if (table == NULL)
    return;

  out = legio_reference_start_section (ref, C_ ("rule", "Disorder"));
  legio_rule_list_add (
      out, C_ ("rule", "Degrees"),
      _ ("They add up, each kind of cause once*, and last as long as their cause. Count the worst "
         "ground that a unit stands on, attacks into or crossed in this move, but never its "
         "attacker’s."));
  legio_rule_list_add (out, C_ ("rule", "Near"),
                       _ ("Within %s, if those are enemies. Within %s, if they are friends."),
                       legio_phrase_each (ref, LEGIO_GAME_DISORDER_RANGE, LEGIO_ASK_TROOPS),
                       legio_phrase_each (ref, LEGIO_GAME_DISORDER_RANGE, LEGIO_ASK_OF_FRIENDS));
  out->leads = TRUE;
  LEGIO_FOREACH (const LegioModifier, modifier, table->modifiers)
    for (guint band = 0; legio_modifier_is_printed (modifier) && band <= modifier->bands->len;
         band++)
      add_cause (ref, lines, modifier, band);
  legio_compact_add_lines (ref->sheet, C_ ("rule", "Causes"), lines);
  legio_compact_add_notes (ref->sheet, ref->book.rules, table);
}

void
legio_reference_add_morale (const LegioReference *ref)
{
  LegioSheetTable *out = legio_reference_start_section (ref, C_ ("rule", "Morale"));

  out->leads = TRUE;
  legio_rule_list_add (
      out, C_ ("rule", "Check"),
      _ ("At the end of the phase, roll once for each hit from shooting or melee. A roll over the "
         "morale fails, and only the worst counts. A lost stand counts from the hit that removes "
         "it. A unit is uphill only if it is above all who hit it."));
  legio_reference_add_table (ref, LEGIO_GAME_MORALE, C_ ("rule", "Morale"));
  legio_results_add_failure (ref);
}

static const char *
describe_generals_move (const LegioReference *ref)
{
  const char *squares = legio_phrase_figure (ref, LEGIO_GAME_TURNING, LEGIO_ASK_GENERALS);
  const char *hexes =
      legio_phrase_figure (ref, LEGIO_GAME_TURNING, LEGIO_ASK_GENERALS | LEGIO_ASK_ON_HEXES);
  const char *nothing = legio_sheet_spell_value (ref->sheet, ref->book.rules,
                                                 legio_reference_table (ref, LEGIO_GAME_TURNING),
                                                 (LegioValue){ LEGIO_VALUE_NUMBER });
  const char *cost =
      ref->measured || g_str_equal (squares, hexes)
          ? squares
          : legio_sheet_printf (ref->sheet, "%s (%s: %s)", squares, _ ("Hexes"), hexes);

  if (g_str_equal (cost, nothing))
    return _ ("He moves on his own, and turns for free.");
  return legio_sheet_printf (ref->sheet, _ ("He moves on his own, and turning costs him %s."),
                             cost);
}

void
legio_reference_add_generals (const LegioReference *ref)
{
  const char *risk = legio_phrase_threshold (ref, LEGIO_GAME_GENERAL_RISK);
  LegioSheetTable *out = legio_reference_start_section (ref, C_ ("rule", "Generals"));

  legio_rule_list_add (
      out, C_ ("rule", "With a unit"), "%s %s",
      _ ("He shares its cell, adds to its shooting, melee and morale, and falls back with it."),
      describe_generals_move (ref));
  if (risk != NULL)
    legio_rule_list_add (
        out, C_ ("rule", "Risk"),
        _ ("Roll for each hit on his unit, except those from morale: %s or more kills him. Roll "
           "too if a toy catapult’s disc lands within %s of him and does not hit his unit."),
        risk, describe_disc_reach (ref));
  legio_rule_list_add (
      out, C_ ("rule", "Alone*"),
      _ ("He blocks nothing, and is no target. An enemy that stops on him sends him to his "
         "nearest unit, or takes him if he has none."));
}
