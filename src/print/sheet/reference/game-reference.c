/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/game-reference.h"

#include "core/base/percent.h"
#include "core/difference/published.h"
#include "print/sheet/distances.h"
#include "print/sheet/house-marks.h"
#include "print/sheet/reference/compact-tables.h"
#include "print/sheet/reference/fighting-rules.h"
#include "print/sheet/reference/house-additions.h"
#include "print/sheet/reference/moving-rules.h"
#include "print/sheet/reference/rule-list.h"

#include <glib/gi18n.h>
#include <string.h>

static void
add_turn (const LegioReference *ref)
{
  LegioSheetTable *out = legio_reference_start_section (ref, C_ ("rule", "The turn"));

  legio_rule_list_add (
      out, C_ ("rule", "Order"),
      _ ("1. Both sides shoot. 2. The first player moves. 3. Melees.\n4. Both sides shoot. 5. The "
         "second player moves. 6. Melees."));
  legio_rule_list_add (
      out, C_ ("rule", "First"),
      _ ("The higher D10 chooses who is first: once for the game* or, if you agree, in every "
         "turn. Roll a tie again."));
  legio_rule_list_add (
      out, C_ ("rule", "Dice"),
      _ ("Other rolls are from 1 to 100. Take a table’s first line that fits, and all modifiers. "
         "A roster’s figures include the unit’s standing ones."));
  if (ref->measured)
    legio_rule_list_add (out, C_ ("rule", "Cells"),
                         _ ("A cell is %s. What is rounded up goes to whole cells."),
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
  LEGIO_FOREACH (const LegioTableRow, row, legio_reference_table (ref, LEGIO_GAME_MOVE)->rows)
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

  legio_sheet_add_text (ref->sheet, LEGIO_BLOCK_HEADING, C_ ("rule", "Key to the troops"));
  legio_sheet_add_text (
      ref->sheet, LEGIO_BLOCK_NOTE,
      legio_sheet_printf (ref->sheet, "%s.", legio_names_join (ref->sheet, entries)));
}

static void
add_units (const LegioReference *ref)
{
  const LegioRules *rules = ref->book.rules;
  const char *stand_ins = list_stand_ins (ref);
  LegioSheetTable *out = legio_reference_start_section (ref, C_ ("rule", "Units"));

  legio_rule_list_add (
      out, C_ ("rule", "Stands"),
      _ ("Stands in a unit, however it is based: %s. Each has an equal share of the hits, and is "
         "removed when that is gone."),
      legio_phrase_stands (ref));
  if (stand_ins != NULL)
    legio_rule_list_add (out, C_ ("rule", "In tables"), "%s", stand_ins);
  legio_compact_add_table (ref->sheet, rules, legio_rules_table (rules, LEGIO_TABLE_HITS),
                           _ ("Hits"));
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
  LegioSheetTable *out = legio_reference_start_section (ref, C_ ("rule", "Victory*"));

  legio_rule_list_add (
      out, C_ ("rule", "Points"),
      _ ("A destroyed unit loses all its points, and one that has lost a stand loses %s. A "
         "scenario may set its own break point and last turn."),
      legio_phrase_share (ref, LEGIO_GAME_POINTS_LOST, LEGIO_ASK_WEAKENED));
  if (break_point != NULL)
    legio_rule_list_add (
        out, C_ ("rule", "Breaking"),
        _ ("After any phase, an army loses if %s of its points are gone, or it has only "
           "Generals left. If both do, it is a draw."),
        break_point);
  if (night != NULL && margin != NULL)
    legio_rule_list_add (
        out, C_ ("rule", "Night"),
        _ ("After turn %s, the side that has lost the smaller percentage wins, if by %s or more. "
           "Otherwise it is a draw."),
        night, margin);
  else if (night != NULL)
    legio_rule_list_add (out, C_ ("rule", "Night"), _ ("After turn %s it is a draw."), night);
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
  legio_reference_add_moving (&ref);
  legio_reference_add_attacking (&ref);
  legio_reference_add_skirmishing (&ref);
  legio_reference_add_shooting (&ref);
  legio_reference_add_melee (&ref);
  legio_reference_add_disorder (&ref);
  legio_reference_add_morale (&ref);
  legio_reference_add_falling_back (&ref);
  legio_reference_add_generals (&ref);
  add_victory (&ref);
  add_key (&ref);
  legio_reference_add_house_rules (&ref);
}
