/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/house-additions.h"

#include "core/difference/published.h"
#include "print/sheet/house-marks.h"
#include "print/sheet/reference/compact-tables.h"
#include "print/sheet/reference/results.h"
#include "print/sheet/reference/topics.h"

#include <glib/gi18n.h>

static gboolean
is_printed_whole (const LegioReference *ref, const LegioTable *table)
{
  static const guint needs[] = { LEGIO_GAME_MOVE,  LEGIO_GAME_TERRAIN_DISORDER,
                                 LEGIO_GAME_RANGE, LEGIO_GAME_SHOOTING,
                                 LEGIO_GAME_MELEE, LEGIO_GAME_DISORDER,
                                 LEGIO_GAME_MORALE };

  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++)
    if (table == legio_reference_table (ref, needs[i]))
      return TRUE;
  return table == legio_rules_table (ref->book.rules, LEGIO_TABLE_HITS);
}

/* Rules that are based on none have no changes to show, so a table of figures that only the
 * players read is printed whole. */
static gboolean
is_players_own (const LegioReference *ref, const LegioTable *table)
{
  const LegioRules *rules = ref->book.rules;

  for (guint purpose = 0; purpose < LEGIO_N_PURPOSES; purpose++)
    for (guint i = 0; i < LEGIO_MAX_NEEDS; i++)
      if (rules->bindings[purpose][i].table == table)
        return FALSE;
  return legio_rules_find_published (rules) == NULL && !legio_table_has_text (table);
}

static gboolean
is_in_book (const LegioReference *ref, const LegioScale *scale)
{
  for (guint i = 0; i < LEGIO_GAME_N_BINDINGS; i++)
    if (ref->book.bindings[i]->scale == scale)
      return TRUE;
  return FALSE;
}

static gboolean
has_published_note (const LegioReference *ref, const LegioTerrainKind *kind)
{
  const LegioTerrain *published = ref->published.rules->terrain;

  for (guint i = 0; published != NULL && i < published->kinds->len; i++)
    if (g_strcmp0 (((LegioTerrainKind *) published->kinds->pdata[i])->note, kind->note) == 0)
      return TRUE;
  return FALSE;
}

static void
add_terrain_notes (const LegioReference *ref, const LegioTerrain *terrain)
{
  LEGIO_FOREACH (const LegioTerrainKind, kind, terrain->kinds)
    if (kind->note != NULL && !has_published_note (ref, kind))
      legio_sheet_add_text (ref->sheet, LEGIO_BLOCK_PARAGRAPH,
                            legio_sheet_printf (ref->sheet, "%s: %s",
                                                legio_sheet_mark (ref->sheet, kind->name, TRUE),
                                                kind->note));
}

void
legio_reference_add_house_rules (const LegioReference *ref)
{
  const LegioRules *rules = ref->book.rules;
  GPtrArray *blocks = ref->sheet->blocks;
  guint before;

  legio_sheet_add_text (ref->sheet, LEGIO_BLOCK_HEADING, C_ ("rule", "House rules"));
  before = blocks->len;
  legio_sheet_add_topics (ref->sheet, rules, FALSE);
  if (rules->terrain != NULL)
    add_terrain_notes (ref, rules->terrain);
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (is_players_own (ref, table))
      legio_compact_add_table (ref->sheet, rules, table, table->name);
    else if (!is_printed_whole (ref, table))
      legio_compact_add_changes (ref->sheet, rules, table);
  LEGIO_FOREACH (const LegioScale, scale, rules->dice.scales)
    if (!is_in_book (ref, scale))
      legio_sheet_add_scale (ref->sheet, rules, scale);
  if (blocks->len == before)
    g_ptr_array_remove_index (blocks, before - 1);
}
