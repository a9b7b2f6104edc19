/* SPDX-License-Identifier: MIT */

#include "print/sheet/pack-sheet.h"

#include "core/battlefield/battle-words.h"
#include "print/sheet/card-sheets.h"
#include "print/sheet/house-marks.h"
#include "print/sheet/reference-sheet.h"
#include "print/sheet/roster-sheet.h"
#include "print/sheet/scoring.h"

#include <glib/gi18n.h>

static LegioSheet *
add_part (LegioSheet *pack, LegioSheetKind kind, const char *name)
{
  LegioSheet *part = legio_sheet_new (kind, pack->title);

  part->options = pack->options;
  legio_sheet_add_part (pack, name, part);
  return part;
}

static LegioPackSide
read_side (const LegioBattle *battle, LegioSide side)
{
  return (LegioPackSide){
    legio_side_name (side),
    side == LEGIO_SIDE_SOUTH ? _ ("For the south’s eyes only") : _ ("For the north’s eyes only"),
    battle->scenario.private_briefings[side],
  };
}

static gboolean
add_army (LegioSheet *pack, LegioPackSide side, const LegioSummary *army, GError **error)
{
  LegioSheet *part =
      add_part (pack, LEGIO_SHEET_PAGES, legio_sheet_join (pack, side.name, army->title));
  g_autofree char *footer = legio_summary_describe_footer (army);

  part->footer = legio_sheet_join (part, side.name, footer);
  if (!legio_sheet_add_pack_roster (part, army, &side, error))
    return FALSE;

  if (part->options.for_screen)
    legio_sheet_add_scoring (part, army);
  legio_sheet_explain_marks_in_footer (part);
  return TRUE;
}

/* For a player who brings an army of their own. */
static void
add_briefing_alone (LegioSheet *pack, LegioPackSide side)
{
  LegioSheet *part = add_part (pack, LEGIO_SHEET_PAGES, side.name);

  part->footer = legio_sheet_join (part, side.name, pack->title);
  legio_sheet_add_masthead (part, (LegioMasthead){ side.name, pack->title });
  legio_sheet_add_private (part, side.briefing_heading, side.briefing);
}

static gboolean
has_units (const LegioSummary *army)
{
  return army != NULL && army->verdict->units > 0;
}

/* Both armies' share a leaf, since each leaf of labels takes two sides. */
static void
add_labels (LegioSheet *sheet, const LegioSummary *const armies[LEGIO_N_SIDES])
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (has_units (armies[side]))
      {
        legio_sheet_add_card (sheet, (LegioCard){ legio_side_name (side), armies[side]->title });
        legio_sheet_add_units (sheet, armies[side], side == LEGIO_SIDE_NORTH);
      }
  legio_sheet_explain_marks_in_footer (sheet);
}

LegioSheet *
legio_pack_label_sheet_new (const LegioBattle *battle,
                            const LegioSummary *const armies[LEGIO_N_SIDES],
                            const LegioSheetOptions *options, GError **error)
{
  g_autofree char *title = legio_battle_describe_title (battle);
  LegioSheet *sheet;

  if (!has_units (armies[LEGIO_SIDE_SOUTH]) && !has_units (armies[LEGIO_SIDE_NORTH]))
    {
      g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                           _ ("This battle has no units to label. Give it an army."));
      return NULL;
    }
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (armies[side] != NULL && !legio_summary_check_singles (armies[side], error))
      return NULL;

  sheet = legio_sheet_new (LEGIO_SHEET_LABELS, title);
  sheet->options = *options;
  sheet->options.table = battle->size;
  add_labels (sheet, armies);
  return sheet;
}

LegioSheet *
legio_pack_sheet_new (const LegioBattle *battle, const LegioSummary *const armies[LEGIO_N_SIDES],
                      const LegioSide *reader, const LegioMapDrawings *drawings,
                      const LegioSheetOptions *options, GError **error)
{
  g_autofree char *title = legio_battle_describe_title (battle);
  g_autoptr (LegioSheet) pack = legio_sheet_new (LEGIO_SHEET_PACK, title);
  LegioSheet *map = legio_battle_sheet_new (battle, drawings);
  const LegioSummary *included[LEGIO_N_SIDES] = { NULL };

  pack->options = *options;
  pack->options.table = battle->size;
  pack->options.break_point = battle->scenario.break_point;
  pack->options.turn_limit = battle->scenario.turn_limit;
  map->has_back = TRUE;
  legio_sheet_add_part (pack, _ ("Scenario and map"), map);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      if (reader != NULL && side != *reader)
        continue;
      included[side] = armies[side];
      if (armies[side] == NULL && battle->scenario.private_briefings[side] != NULL)
        add_briefing_alone (pack, read_side (battle, side));
      if (armies[side] != NULL && !add_army (pack, read_side (battle, side), armies[side], error))
        return NULL;
    }
  if (!options->for_screen &&
      (has_units (included[LEGIO_SIDE_SOUTH]) || has_units (included[LEGIO_SIDE_NORTH])))
    add_labels (add_part (pack, LEGIO_SHEET_LABELS, _ ("Labels")), included);
  if (!battle->rules->missing)
    legio_sheet_add_part (pack, _ ("Reference"),
                          legio_reference_sheet_new (battle->rules, &pack->options));
  return g_steal_pointer (&pack);
}
