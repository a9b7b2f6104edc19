/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/game-reference.h"

#include "core/base/percent.h"
#include "core/battlefield/effects.h"
#include "core/difference/house-changes.h"
#include "core/difference/published.h"
#include "print/sheet/distances.h"
#include "print/sheet/house-marks.h"
#include "print/sheet/reference/compact-tables.h"
#include "print/sheet/reference/diagrams.h"
#include "print/sheet/reference/house-additions.h"
#include "print/sheet/reference/results.h"
#include "print/sheet/reference/topics.h"

#include <glib/gi18n.h>
#include <string.h>

#define DISC_REACH_INCHES LEGIO_POINT
#define DISC_REACH_CENTIMETRES (LEGIO_POINT * 5 / 2)

static const LegioTable *
table_of (const LegioReference *ref, guint need)
{
  return ref->book.bindings[need]->table;
}

static void
add_heading (const LegioReference *ref, const char *heading)
{
  legio_sheet_add_text (ref->sheet, LEGIO_BLOCK_HEADING, heading);
}

static void
add_table (const LegioReference *ref, guint need, const char *heading)
{
  legio_compact_add_table (ref->sheet, ref->book.rules, table_of (ref, need), heading);
}

/* Rules go in a list, each beside a word to find it by. */
static LegioSheetTable *
start_rules (const LegioReference *ref)
{
  LegioSheetTable *out = legio_sheet_add_table (ref->sheet, NULL, NULL);

  out->dense = TRUE;
  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
  return out;
}

G_GNUC_PRINTF (3, 4)
static void
say (LegioSheetTable *out, const char *keyword, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* The space keeps the longest keyword clear of its rule. */
  legio_sheet_table_add_row (out);
  legio_sheet_table_add_cell (
      out,
      (LegioSheetCell){ legio_sheet_printf (out->sheet, "%s\u00a0", keyword), .strong = TRUE });
  legio_sheet_table_add_text (out, text);
}

static void
add_turn (const LegioReference *ref)
{
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "The turn"));
  out = start_rules (ref);
  say (out, C_ ("rule", "Order"),
       _ ("1. Both sides shoot. 2. The first player moves. 3. Melees.\n4. Both sides shoot. 5. The "
          "second player moves. 6. Melees."));
  say (out, C_ ("rule", "First"),
       _ ("The higher D10 chooses who is first: once for the game* or, if you agree, in every "
          "turn. Roll a tie again."));
  say (out, C_ ("rule", "Dice"),
       _ ("Other rolls are from 1 to 100. Take a table’s first line that fits, and all modifiers. "
          "A roster’s figures include the unit’s standing ones."));
  if (ref->measured)
    say (out, C_ ("rule", "Cells"), _ ("A cell is %s. What is rounded up goes to whole cells."),
         legio_sheet_spell_length (ref->sheet, ref->sheet->options.table.cell));
}

/* Such as "HCam = HC". */
static const char *
list_stand_ins (const LegioReference *ref)
{
  const GPtrArray *types = ref->book.rules->types;
  g_autoptr (GPtrArray) pairs = g_ptr_array_new ();

  LEGIO_FOREACH (const LegioType, type, types)
    LEGIO_FOREACH (const LegioType, other, types)
      if (other != type && legio_tags_has (&type->tags, other->tag))
        legio_names_add (pairs,
                         legio_sheet_printf (ref->sheet, "%s\u00a0=\u00a0%s", type->id, other->id));
  return legio_names_join (ref->sheet, pairs);
}

/* A row of the moves that goes by equipment may have a name of its own, such as "Phalanx". */
static void
explain_move_rows (const LegioReference *ref, GPtrArray *entries)
{
  LEGIO_FOREACH (const LegioTableRow, row, table_of (ref, LEGIO_GAME_MOVE)->rows)
    LEGIO_FOREACH (const LegioOption, option, ref->book.rules->options)
      if (memcmp (&row->when.unit, &(LegioTagTest){ option->own[LEGIO_USE_ANY] },
                  sizeof (LegioTagTest)) == 0)
        /* Translators: as in "Phalanx: troops with pikes". */
        legio_names_add (entries,
                         legio_sheet_printf (ref->sheet, _ ("%s: troops with %s"), row->label,
                                             legio_phrase_tags (ref, &row->when.unit)));
}

static void
add_key (const LegioReference *ref)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  LEGIO_FOREACH (const LegioType, type, ref->book.rules->types)
    if (!g_str_equal (type->id, type->name) &&
        !legio_rules_has_tag (ref->book.rules, &type->tags, LEGIO_TAG_COMMANDER))
      legio_names_add (entries,
                       legio_sheet_printf (ref->sheet, "%s:\u00a0%s", type->id, type->name));
  explain_move_rows (ref, entries);
  if (entries->len == 0)
    return;

  add_heading (ref, C_ ("rule", "Key to the troops"));
  legio_sheet_add_text (
      ref->sheet, LEGIO_BLOCK_NOTE,
      legio_sheet_printf (ref->sheet, "%s.", legio_names_join (ref->sheet, entries)));
}

static void
add_units (const LegioReference *ref)
{
  const LegioRules *rules = ref->book.rules;
  const char *stand_ins = list_stand_ins (ref);
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "Units"));
  out = start_rules (ref);
  say (out, C_ ("rule", "Stands"),
       _ ("Stands in a unit, however it is based: %s. Each has an equal share of the hits, and is "
          "removed when that is gone."),
       legio_phrase_stands (ref));
  if (stand_ins != NULL)
    say (out, C_ ("rule", "In tables"), "%s", stand_ins);
  legio_compact_add_table (ref->sheet, rules, legio_rules_table (rules, LEGIO_TABLE_HITS),
                           _ ("Hits"));
}

static const LegioTerrain *
terrain_of (const LegioReference *ref)
{
  return ref->book.rules->terrain != NULL ? ref->book.rules->terrain
                                          : ref->published.rules->terrain;
}

/* `situation` is that of a unit which stands in the terrain. */
typedef gboolean (*KindTest) (const LegioTerrainKind *kind, const LegioTags *situation,
                              gconstpointer data);

static gboolean
is_impassable (const LegioTerrainKind *kind, const LegioTags *situation, gconstpointer data)
{
  return kind->impassable;
}

static gboolean
blocks_sight (const LegioTerrainKind *kind, const LegioTags *situation, gconstpointer binding)
{
  return legio_binding_is_in (binding, situation);
}

/* The kinds of terrain that pass the test, or NULL. */
static const char *
name_kinds (const LegioReference *ref, KindTest test, gconstpointer data)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; terrain_of (ref) != NULL && i < terrain_of (ref)->kinds->len; i++)
    {
      const LegioTerrainKind *kind = terrain_of (ref)->kinds->pdata[i];
      const LegioTags situation = legio_terrain_situation (kind, ref->book.rules);

      if (test (kind, &situation, data))
        legio_names_add (names, kind->name);
    }
  return legio_names_join_all (ref->sheet, names);
}

/* "In marsh at Marsh" goes without saying. */
static gboolean
counts_as (const LegioTerrainKind *kind, const LegioTags *situation, gconstpointer data)
{
  const LegioClass *class = data;

  return legio_tags_has (situation, class->tag) && !g_str_equal (kind->id, class->id);
}

/* Such as "in cover at Woods and Oasis". */
static const char *
word_situation (LegioSheet *sheet, const LegioClass *situation, const char *kinds)
{
  g_autofree char *initial = g_utf8_substring (situation->name, 0, *situation->name != '\0');
  g_autofree char *lowered = g_utf8_strdown (initial, -1);

  /* Translators: a situation, and the kinds of terrain that give it. */
  return legio_sheet_printf (
      sheet, C_ ("terrain", "%s at %s"),
      legio_sheet_printf (sheet, "%s%s", lowered, situation->name + strlen (initial)), kinds);
}

static void
say_terrain (const LegioReference *ref, LegioSheetTable *out)
{
  const char *impassable = name_kinds (ref, is_impassable, NULL);
  g_autoptr (GString) situations = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioClass, situation, ref->book.rules->classes)
    {
      const char *kinds = name_kinds (ref, counts_as, situation);

      if (kinds != NULL)
        g_string_append_printf (situations, "%s%s", situations->len > 0 ? "; " : "",
                                word_situation (ref->sheet, situation, kinds));
    }
  if (situations->len > 0)
    /* Translators: %s is a list such as "behind walls at Works; on a road at Bridge". */
    g_string_append_printf (
        text, "%s ", legio_sheet_printf (ref->sheet, _ ("Troops count as %s."), situations->str));
  if (impassable != NULL)
    /* Translators: %s is a list of kinds of terrain. */
    g_string_append_printf (text, _ ("Treat %s as impassable."), impassable);
  if (text->len > 0)
    say (out, C_ ("rule", "Terrain"), "%s", g_strchomp (text->str));
}

static void
add_moving (const LegioReference *ref)
{
  const char *turning = legio_phrase_figure (ref, LEGIO_GAME_TURNING, LEGIO_ASK_TROOPS);
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "Moving"));
  legio_reference_add_facings (ref);
  out = start_rules (ref);
  if (ref->measured)
    say (out, C_ ("rule", "Forward"),
         _ ("Move up to 45° to either side of straight ahead, without turning. Each 45° of turn "
            "costs %s, at any point in the move."),
         turning);
  else
    say (out, C_ ("rule", "Forward"),
         _ ("Step into any front cell, without turning, at the cost shown; ranges count alike*. "
            "Each 45° of turn costs %s on squares, and each 60° costs %s on hexes, at any point in "
            "the move."),
         turning, legio_phrase_figure (ref, LEGIO_GAME_TURNING, LEGIO_ASK_ON_HEXES));
  say (out, C_ ("rule", "Back"),
       _ ("Any step back, even slanting, cuts the move to %s, rounded up."),
       legio_phrase_share (ref, LEGIO_GAME_BACKWARD, LEGIO_ASK_TROOPS));
  say (out, C_ ("rule", "Others"),
       _ ("Friends pass through each other freely, but never stop together. Enemies block only "
          "their own place. No unit slips diagonally between two enemies or impassable cells*."));
  say (out, C_ ("rule", "Ground"),
       _ ("The slowest ground that a unit starts on or enters sets its move*. A hill is above the "
          "flat, and a steep hill above both*."));
  say_terrain (ref, out);
  legio_compact_add_moves (ref->sheet, ref->book.rules, table_of (ref, LEGIO_GAME_MOVE),
                           table_of (ref, LEGIO_GAME_TERRAIN_DISORDER));
}

static void
add_attacking (const LegioReference *ref)
{
  const char *barred = legio_phrase_troops (ref, LEGIO_GAME_MAY_ATTACK, FALSE);
  const char *tested = legio_phrase_troops (ref, LEGIO_GAME_ATTACK_TEST, TRUE);
  const char *shooting = legio_phrase_troops (ref, LEGIO_GAME_DEFENSIVE_FIRE, TRUE);
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "Attacking"));
  out = start_rules (ref);
  say (out, C_ ("rule", "Contact"),
       _ ("A unit that stops with an enemy directly ahead attacks it; one that has not moved may "
          "choose*. If enemies face it there, it must face one of them, or not attack."));
  say (out, C_ ("rule", "Barred"),
       _ ("No unit attacks in its next move after falling back or evading, as it leaves a melee, "
          "or into ground that it cannot enter*."));
  if (barred != NULL)
    say (out, C_ ("rule", "Never"), "%s*.", barred);
  if (tested != NULL)
    say (out, C_ ("rule", "Test"),
         _ ("%s: check morale before setting off, once a phase. A failure only forbids attacking "
            "in this move."),
         tested);
  if (shooting != NULL)
    say (out, C_ ("rule", "Flame"),
         _ ("%s: it shoots as it is reached*, and a hit means a morale check. From any side it "
            "may evade, and is destroyed if it stays."),
         shooting);
}

static void
add_skirmishing (const LegioReference *ref)
{
  const char *types = legio_phrase_types (ref, LEGIO_GAME_OPENING);
  LegioSheetTable *out;

  if (types == NULL)
    return;

  add_heading (ref, C_ ("rule", "Skirmish order"));
  out = start_rules (ref);
  say (out, C_ ("rule", "Who"),
       _ ("%s. Opening or closing costs %s of the move, and is done out of melee*."), types,
       legio_phrase_figure (ref, LEGIO_GAME_OPENING, LEGIO_ASK_TROOPS));
  say (out, C_ ("rule", "Apart"),
       _ ("One stand stays, and the other takes a free cell next to it. They share the hits, and "
          "each moves, shoots and checks morale alone*. To close they must be side by side*."));
  say (out, C_ ("rule", "Attacked"),
       _ ("By formed troops, a stand must evade; by skirmishers, it may evade or fight. It is "
          "destroyed if it must and cannot, or has evaded already in that phase*."));
  say (out, C_ ("rule", "Evading"),
       _ ("Go one move back (see Falling back), any way that leads from the attacker, without "
          "turning. Pass through friends, with one cell more to get clear. The attacker may move "
          "on."));
}

/* How near the toy catapult's disc must land. It is a real length, whatever the size of a cell. */
static const char *
describe_disc_reach (const LegioReference *ref)
{
  const gboolean in_inches = ref->sheet->options.table.unit == LEGIO_INCHES;

  return legio_sheet_spell_length (ref->sheet,
                                   in_inches ? DISC_REACH_INCHES : DISC_REACH_CENTIMETRES);
}

static void
say_sight (const LegioReference *ref, LegioSheetTable *out)
{
  const char *blocking = name_kinds (ref, blocks_sight, ref->book.bindings[LEGIO_GAME_TAG_WOODS]);

  say (out, C_ ("rule", "Sight"),
       _ ("From centre to centre, and clear past a corner*. Units, hills and a friend directly "
          "ahead block it, unless either end is on a hill."));
  if (blocking != NULL)
    say (out, C_ ("rule", "Blocked"), _ ("Always by: %s*."), blocking);
}

static void
add_shooting (const LegioReference *ref)
{
  const char *engines = legio_phrase_troops (ref, LEGIO_GAME_CATAPULT, TRUE);
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "Shooting"));
  out = start_rules (ref);
  say (
      out, C_ ("rule", "Roll"),
      _ ("A unit picks one enemy in range, arc and sight. Neither may be in melee. Each stand hits "
         "on its factor or less. All shots fall together, and then the targets check morale."));
  say_sight (ref, out);
  if (engines != NULL)
    {
      say (out, C_ ("rule", "Catapult"),
           _ ("%s: one shot each, over everything, with hits and morale before all other shooting. "
              "Shoot a clay disc from a toy catapult behind the model. It hits one unit of your "
              "choice that is within %s of its centre, and in range and arc. If both sides are "
              "that close, your opponent picks one of each."),
           engines, describe_disc_reach (ref));
      say (out, C_ ("rule", "No toy?"),
           _ ("Pick an enemy unit, and hit on %s or less, with no modifiers*."),
           legio_phrase_figure (ref, LEGIO_GAME_CATAPULT, LEGIO_ASK_TROOPS));
    }
  say (out, C_ ("rule", "Arcs"), _ ("Shaded below, with the angle to the left / to the right."));
  out->leads = TRUE;
  legio_reference_add_arcs (ref);
  add_table (ref, LEGIO_GAME_RANGE, C_ ("rule", "Range"));
  add_table (ref, LEGIO_GAME_SHOOTING, C_ ("rule", "Factor against"));
}

static void
add_melee (const LegioReference *ref)
{
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "Melee"));
  out = start_rules (ref);
  say (out, C_ ("rule", "1. Pair off"),
       _ ("Attackers fight the enemy directly ahead. A defender looks ahead, then left front, then "
          "right front, and fights the first enemy there that is in melee; it may do so even if "
          "not attacked. With none there it fights its attacker, flank before rear, without "
          "turning. All who are linked make "
          "one melee."));
  say (out, C_ ("rule", "2. Strike"),
       _ ("Each stand hits on its best weapon’s factor or less, the highest first. Each whole 100 "
          "is a sure hit; roll for the rest. A defender whose target is destroyed may take its "
          "next. Hits fall together."));
  out->whole = out->leads = TRUE;
  add_table (ref, LEGIO_GAME_MELEE, C_ ("rule", "Factor against"));

  out = start_rules (ref);
  say (out, C_ ("rule", "3. Resolve"),
       _ ("If both sides survive, each adds up the factors of its remaining stands. Divide the "
          "higher total by the lower (if equal, toss a coin*), and roll against that ratio’s "
          "score. Under it the higher total wins, and over it the lower. “Lost by” is the gap "
          "between roll and score; at 0, both sides take that result. The loser’s units take the "
          "hits in turn, the worst hit first*, and all fall back together."));
  out->leads = TRUE;
  legio_results_add_victory (ref);
  legio_results_add_deviation (ref);

  out = start_rules (ref);
  say (out, C_ ("rule", "4. Morale"),
       _ ("After all the melees, a unit that has not fallen back checks for all its hits, those of "
          "the resolution too."));
  say (out, C_ ("rule", "5. Go on"),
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
  const LegioTags beasts =
      legio_rules_translate_tags (ref->book.sources[LEGIO_GAME_DISORDER_RANGE],
                                  &table_of (ref, LEGIO_GAME_DISORDER_RANGE)->inputs.own, rules);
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

static void
add_disorder (const LegioReference *ref)
{
  const LegioTable *table = table_of (ref, LEGIO_GAME_DISORDER);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (LegioCompactLine));
  LegioSheetTable *out;

  if (table == NULL)
    return;

  add_heading (ref, C_ ("rule", "Disorder"));
  out = start_rules (ref);
  say (out, C_ ("rule", "Degrees"),
       _ ("They add up, each kind of cause once*, and last as long as their cause. Count the worst "
          "ground that a unit stands on, attacks into or crossed in this move, but never its "
          "attacker’s."));
  say (out, C_ ("rule", "Near"),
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

static void
add_morale (const LegioReference *ref)
{
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "Morale"));
  out = start_rules (ref);
  out->leads = TRUE;
  say (out, C_ ("rule", "Check"),
       _ ("At the end of the phase, roll once for each hit from shooting or melee. A roll over the "
          "morale fails, and only the worst counts. A lost stand counts from the hit that removes "
          "it. A unit is uphill only if it is above all who hit it."));
  add_table (ref, LEGIO_GAME_MORALE, C_ ("rule", "Morale"));
  legio_results_add_failure (ref);
}

static void
add_falling_back (const LegioReference *ref)
{
  const char *trampling = legio_phrase_troops (ref, LEGIO_GAME_TRAMPLE, TRUE);
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "Falling back"));
  out = start_rules (ref);
  say (out, C_ ("rule", "One move"),
       _ ("A unit goes %s of its move in the open, rounded up*, as straight as it can towards its "
          "own "
          "edge. It passes through friends, going on to the next free cell or else stopping "
          "short*. It never leaves the table."),
       legio_phrase_share (ref, LEGIO_GAME_FALL_BACK, LEGIO_ASK_TROOPS));
  say (out, C_ ("rule", "Surrender"),
       _ ("A unit surrenders if only enemies keep it from taking a step back. One that is held by "
          "the edge, the ground or friends stays, out of melee*."));
  if (trampling != NULL)
    say (out, C_ ("rule", "Trampling"),
         _ ("%s: on falling back from a failed morale check, strike each friend on the way, as in "
            "a frontal first round. There is no reply and no resolution, but a friend that is hit "
            "checks morale."),
         trampling);
}

static const char *
describe_generals_move (const LegioReference *ref)
{
  const char *squares = legio_phrase_figure (ref, LEGIO_GAME_TURNING, LEGIO_ASK_GENERALS);
  const char *hexes =
      legio_phrase_figure (ref, LEGIO_GAME_TURNING, LEGIO_ASK_GENERALS | LEGIO_ASK_ON_HEXES);
  const char *nothing =
      legio_sheet_spell_value (ref->sheet, ref->book.rules, table_of (ref, LEGIO_GAME_TURNING),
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

static void
add_generals (const LegioReference *ref)
{
  const char *risk = legio_phrase_threshold (ref, LEGIO_GAME_GENERAL_RISK);
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "Generals"));
  out = start_rules (ref);
  say (out, C_ ("rule", "With a unit"), "%s %s",
       _ ("He shares its cell, adds to its shooting, melee and morale, and falls back with it."),
       describe_generals_move (ref));
  if (risk != NULL)
    say (out, C_ ("rule", "Risk"),
         _ ("Roll for each hit on his unit, except those from morale: %s or more kills him. Roll "
            "too if a toy catapult’s disc lands within %s of him and does not hit his unit."),
         risk, describe_disc_reach (ref));
  say (out, C_ ("rule", "Alone*"),
       _ ("He blocks nothing, and is no target. An enemy that stops on him sends him to his "
          "nearest unit, or takes him if he has none."));
}

static const char *
describe_break_point (const LegioReference *ref)
{
  const int usual = legio_rulebook_threshold (&ref->book, LEGIO_GAME_BREAK_POINT);

  if (ref->sheet->options.break_point > 0)
    /* Translators: a percentage. */
    return legio_sheet_printf (ref->sheet, _ ("%s (in this battle)"),
                               LEGIO_PERCENT ("%u", ref->sheet->options.break_point));
  if (usual == G_MAXINT)
    return NULL;
  return legio_sheet_mark (
      ref->sheet, legio_sheet_keep (ref->sheet, LEGIO_PERCENT ("%d", MAX (usual, 0))),
      usual != legio_rulebook_threshold (&ref->published, LEGIO_GAME_BREAK_POINT));
}

static const char *
describe_last_turn (const LegioReference *ref)
{
  if (ref->sheet->options.turn_limit == 0)
    return legio_phrase_threshold (ref, LEGIO_GAME_NIGHTFALL);
  /* Translators: the number of the last turn. */
  return legio_sheet_printf (ref->sheet, _ ("%u (in this battle)"), ref->sheet->options.turn_limit);
}

static void
add_victory (const LegioReference *ref)
{
  const char *break_point = describe_break_point (ref);
  const char *night = describe_last_turn (ref);
  const char *margin = legio_phrase_threshold (ref, LEGIO_GAME_NIGHT_MARGIN);
  LegioSheetTable *out;

  add_heading (ref, C_ ("rule", "Victory*"));
  out = start_rules (ref);
  say (out, C_ ("rule", "Points"),
       _ ("A destroyed unit loses all its points, and one that has lost a stand loses %s. A "
          "scenario may "
          "set its own break point and last turn."),
       legio_phrase_share (ref, LEGIO_GAME_POINTS_LOST, LEGIO_ASK_WEAKENED));
  if (break_point != NULL)
    say (out, C_ ("rule", "Breaking"),
         _ ("After any phase, an army loses if %s of its points are gone, or it has only "
            "Generals left. If both do, it is a draw."),
         break_point);
  if (night != NULL && margin != NULL)
    say (out, C_ ("rule", "Night"),
         _ ("After turn %s, the side that has lost the smaller percentage wins, if by %s or more. "
            "Otherwise it is a draw."),
         night, margin);
  else if (night != NULL)
    say (out, C_ ("rule", "Night"), _ ("After turn %s it is a draw."), night);
}

void
legio_sheet_add_game_reference (LegioSheet *sheet, const LegioRulebook *book)
{
  const LegioRules *published = legio_rules_find_published (book->rules);
  LegioReference ref = { sheet, *book, .measured = legio_sheet_measures (sheet, book->rules) };

  if (published == NULL || !legio_rulebook_init (&ref.published, published, NULL))
    ref.published = *book;

  add_turn (&ref);
  add_units (&ref);
  add_moving (&ref);
  add_attacking (&ref);
  add_skirmishing (&ref);
  add_shooting (&ref);
  add_melee (&ref);
  add_disorder (&ref);
  add_morale (&ref);
  add_falling_back (&ref);
  add_generals (&ref);
  add_victory (&ref);
  add_key (&ref);
  legio_reference_add_house_rules (&ref);
}
