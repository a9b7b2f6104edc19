/* SPDX-License-Identifier: MIT */

#include "print/sheet/battle-sheet.h"

#include "core/base/text.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/mismatch.h"
#include "core/battlefield/terrain-note.h"
#include "print/sheet/distances.h"
#include "print/sheet/roster-summary.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The effects in one table start with the same word, and share a line. */
static const char *
join_effects (LegioSheet *sheet, GStrv effects)
{
  g_autoptr (GString) text = g_string_new (effects[0]);

  for (guint i = 1; effects[0] != NULL && effects[i] != NULL; i++)
    {
      const gboolean same =
          strncmp (effects[i - 1], effects[i], strcspn (effects[i], " ") + 1) == 0;

      g_string_append_printf (text, "%s%s", same ? " · " : "\n", effects[i]);
    }
  return legio_sheet_keep (sheet, text->str);
}

static void
add_legend (LegioSheet *sheet, const LegioBattle *battle, const LegioMapDrawings *drawings)
{
  g_autoptr (GPtrArray) kinds = legio_battle_list_kinds (battle);
  LegioSheetTable *out = legio_sheet_add_table (
      sheet, _ ("Terrain and its effects"), legio_sheet_explain_distances (sheet, battle->rules));

  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
  LEGIO_FOREACH (const LegioTerrainKind, kind, kinds)
    {
      g_auto (GStrv) effects = legio_terrain_describe_effects (
          battle, kind, legio_sheet_measures (sheet, battle->rules) ? &battle->size : NULL);
      const char *joined = join_effects (sheet, effects);

      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (
          out, (LegioSheetCell){
                   .drawing = legio_sheet_keep_drawing (sheet, drawings->sample (battle, kind)) });
      legio_sheet_table_add_cell (out, (LegioSheetCell){ kind->name, .strong = TRUE });
      legio_sheet_table_add_cell (
          out,
          (LegioSheetCell){ legio_sheet_measure_words (sheet, battle->rules,
                                                       legio_terrain_note (kind, battle->rules)),
                            joined });
    }
}

/* `length` is in the units of LEGIO_CELL_WIDTH. It is rounded to a whole inch or centimetre. */
static LegioPoints
measure (const LegioBattle *battle, double length)
{
  return MAX (lround (length / LEGIO_CELL_WIDTH * (double) battle->size.cell / LEGIO_POINT), 1) *
         LEGIO_POINT;
}

/* A path's length, or else how far the piece reaches from west to east and from north to south. */
static const char *
describe_size (LegioSheet *sheet, const LegioBattle *battle, const LegioPiece *piece)
{
  LegioFixedVector last = legio_grid_centre (&battle->grid, piece->cells[0]);
  LegioFixedVector least = last;
  LegioFixedVector most = last;
  double length = LEGIO_CELL_WIDTH;

  for (guint i = 1; i < piece->n_cells; i++)
    {
      const LegioFixedVector at = legio_grid_centre (&battle->grid, piece->cells[i]);

      length += hypot (at.x - last.x, at.y - last.y);
      least = (LegioFixedVector){ MIN (least.x, at.x), MIN (least.y, at.y) };
      most = (LegioFixedVector){ MAX (most.x, at.x), MAX (most.y, at.y) };
      last = at;
    }
  if (legio_terrain_kind_is_path (piece->kind))
    return legio_sheet_take (sheet,
                             legio_length_describe (battle->size.unit, measure (battle, length)));
  return legio_sheet_take (
      sheet, legio_table_size_describe (&(LegioTableSize){
                 battle->size.unit, measure (battle, most.x - least.x + LEGIO_CELL_WIDTH),
                 measure (battle, most.y - least.y + LEGIO_CELL_WIDTH) }));
}

static void
add_piece (LegioSheetTable *out, const LegioBattle *battle, const LegioPiece *piece)
{
  legio_sheet_table_add_row (out);
  legio_sheet_table_add_cell (out, (LegioSheetCell){ piece->kind->name, .strong = TRUE });
  legio_sheet_table_add_text (
      out, battle->size.gridless
               ? describe_size (out->sheet, battle, piece)
               : legio_sheet_take (out->sheet, legio_piece_describe_cells (piece)));
  legio_sheet_table_add_text (
      out, legio_sheet_take (out->sheet, legio_piece_describe_position (battle, piece)));
}

/* Of LegioPiece, kind by kind, and then one for each bridge. */
static GArray *
list_pieces (const LegioBattle *battle)
{
  g_autoptr (GPtrArray) kinds = legio_battle_list_all_kinds (battle);
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  const LegioTerrainKind *bridge = battle->terrain->bridge;
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (LegioPiece));

  LEGIO_FOREACH (const LegioTerrainKind, kind, kinds)
    LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
      if (piece->kind == kind)
        g_array_append_vals (pieces, piece, 1);
  for (int i = 0; bridge != NULL && i < legio_grid_count (&battle->grid); i++)
    if (cell_kinds[i] == bridge)
      g_array_append_vals (
          pieces,
          &(LegioPiece){ bridge, .n_cells = 1, .cells = { legio_grid_cell (&battle->grid, i) } },
          1);
  return pieces;
}

/* Such as "4 × Woods, 6 × Hill". */
static const char *
count_pieces (LegioSheet *sheet, const GArray *pieces)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      const LegioTerrainKind *kind = g_array_index (pieces, LegioPiece, i).kind;

      count++;
      if (i + 1 < pieces->len && g_array_index (pieces, LegioPiece, i + 1).kind == kind)
        continue;
      legio_text_add (text, ", ", "%u × %s", count, kind->name);
      count = 0;
    }
  return legio_sheet_keep (sheet, text->str);
}

static void
explain_positions (LegioSheet *sheet, const LegioBattle *battle)
{
  g_autofree char *size = battle->size.width > 0 ? legio_table_size_describe (&battle->size) : NULL;
  g_autofree char *overhang = legio_grid_describe_overhang (&battle->grid, &battle->size);
  g_autoptr (GString) text = g_string_new (NULL);

  if (size != NULL)
    {
      legio_text_add (text, " ",
                      _ ("Measure east, then south, from the top left corner of a table of %s."),
                      size);
      legio_text_add (text, " ", "%s",
                      _ ("That finds a piece’s middle, or the points that a path runs through."));
    }
  if (battle->size.gridless)
    legio_text_add (text, " ", "%s",
                    _ ("A size is west to east by north to south, or a path’s length."));
  if (overhang != NULL)
    legio_text_add (text, " ", "%s", overhang);
  if (text->len > 0)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, legio_sheet_keep (sheet, text->str));
}

/* One heading spans both columns, and each row names its kind, so the table may part anywhere. */
static void
add_pieces (LegioSheet *sheet, const LegioBattle *battle)
{
  g_autoptr (GArray) pieces = list_pieces (battle);
  LegioSheetTable *out;

  legio_sheet_set_columns (sheet, 1);
  legio_sheet_add_text (sheet, LEGIO_BLOCK_HEADING,
                        legio_sheet_join (sheet, _ ("Pieces"), count_pieces (sheet, pieces)));
  legio_sheet_set_columns (sheet, 2);
  out = legio_sheet_add_table (sheet, NULL, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, _ ("Take out"));
  if (battle->size.gridless)
    legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, C_ ("piece", "Size"));
  else
    legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, _ ("Cells"));
  legio_sheet_table_add_column (
      out, LEGIO_COLUMN_TEXT, battle->size.unit == LEGIO_INCHES ? _ ("Inches") : _ ("Centimetres"));
  for (guint i = 0; i < pieces->len; i++)
    add_piece (out, battle, &g_array_index (pieces, LegioPiece, i));
  explain_positions (sheet, battle);
}

/* The private briefings are left to the pack, which keeps the armies' sheets apart. */
static void
add_scenario (LegioSheet *sheet, const LegioBattle *battle)
{
  const LegioScenario *scenario = &battle->scenario;
  g_auto (GStrv) terms = legio_battle_describe_terms (battle);

  if (scenario->briefing != NULL)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH, scenario->briefing);
  for (char **line = terms; *line != NULL; line++)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_ITEM, *line);
  if (scenario->credit != NULL)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, scenario->credit);
}

LegioSheet *
legio_battle_sheet_new (const LegioBattle *battle, const LegioMapDrawings *drawings)
{
  g_autofree char *title = legio_battle_describe_title (battle);
  g_autofree char *setup = legio_battle_describe_setup (battle);
  g_autofree char *rules = legio_rules_describe (battle->rules);
  g_autofree char *borrowing = legio_battle_describe_borrowing (battle);
  g_auto (GStrv) mismatches = legio_battle_describe_mismatches (battle);
  const gboolean has_zones = battle->scenario.zones[LEGIO_SIDE_SOUTH]->len > 0 ||
                             battle->scenario.zones[LEGIO_SIDE_NORTH]->len > 0;
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, title);

  sheet->options.table = battle->size;
  legio_sheet_add_masthead (sheet,
                            (LegioMasthead){ title, legio_sheet_join (sheet, setup, rules) });
  add_scenario (sheet, battle);
  legio_sheet_add_drawing (sheet, drawings->map (battle, FALSE));
  if (battle->deployments[LEGIO_SIDE_SOUTH].roster != NULL ||
      battle->deployments[LEGIO_SIDE_NORTH].roster != NULL)
    legio_sheet_add_text (
        sheet, LEGIO_BLOCK_NOTE,
        has_zones ? _ ("Counters are numbered as in the roster.")
                  : _ ("Counters are numbered as in the roster. The rules have no deployment, "
                       "so lining up at the edge is only a suggestion."));
  if (borrowing != NULL)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, borrowing);
  for (char **line = mismatches; *line != NULL; line++)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_ALERT, *line);
  if (battle->pieces->len > 0)
    {
      add_legend (sheet, battle, drawings);
      add_pieces (sheet, battle);
    }
  return sheet;
}

LegioSheet *
legio_map_sheet_new (const LegioBattle *battle, const LegioMapDrawings *drawings)
{
  g_autofree char *title = legio_battle_describe_title (battle);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_DRAWING, title);

  legio_sheet_add_drawing (sheet, drawings->map (battle, TRUE));
  return sheet;
}
