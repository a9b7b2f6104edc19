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

static gboolean
add_army (LegioSheet *pack, const LegioBattle *battle, LegioSide side, const LegioSummary *army,
          GError **error)
{
  LegioSheet *part = add_part (pack, LEGIO_SHEET_PAGES,
                               legio_sheet_join (pack, legio_side_name (side), army->title));
  g_autofree char *footer = legio_summary_describe_footer (army);
  const LegioPrivateBriefing briefing = {
    side == LEGIO_SIDE_SOUTH ? _ ("For the south’s eyes only") : _ ("For the north’s eyes only"),
    battle->scenario.private_briefings[side],
  };

  part->footer = legio_sheet_join (part, legio_side_name (side), footer);
  if (!legio_sheet_add_pack_roster (part, army, briefing, error))
    return FALSE;

  if (part->options.for_screen)
    legio_sheet_add_scoring (part, army, battle->scenario.break_point);
  legio_sheet_explain_marks_in_footer (part);
  return TRUE;
}

/* Both armies' share a leaf, since each leaf of labels takes two sides. */
static void
add_labels (LegioSheet *pack, const LegioSummary *const armies[LEGIO_N_SIDES])
{
  LegioSheet *part = NULL;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (armies[side] != NULL && armies[side]->verdict->units > 0)
      {
        if (part == NULL)
          part = add_part (pack, LEGIO_SHEET_LABELS, _ ("Labels"));
        legio_sheet_add_card (part, (LegioCard){ legio_side_name (side), armies[side]->title });
        legio_sheet_add_units (part, armies[side], side == LEGIO_SIDE_NORTH);
      }
  if (part != NULL)
    legio_sheet_explain_marks_in_footer (part);
}

LegioSheet *
legio_pack_sheet_new (const LegioBattle *battle, const LegioSummary *const armies[LEGIO_N_SIDES],
                      const LegioMapDrawings *drawings, const LegioSheetOptions *options,
                      GError **error)
{
  g_autofree char *title = legio_battle_describe_title (battle);
  g_autoptr (LegioSheet) pack = legio_sheet_new (LEGIO_SHEET_PACK, title);

  pack->options = *options;
  pack->options.table = battle->size;
  legio_sheet_add_part (pack, _ ("Scenario and map"), legio_battle_sheet_new (battle, drawings));
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (armies[side] != NULL && !add_army (pack, battle, side, armies[side], error))
      return NULL;
  if (!options->for_screen)
    add_labels (pack, armies);
  if (!battle->rules->missing)
    legio_sheet_add_part (pack, _ ("Reference"),
                          legio_reference_sheet_new_with_options (battle->rules, &pack->options));
  return g_steal_pointer (&pack);
}
