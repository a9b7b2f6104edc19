/* SPDX-License-Identifier: MIT */

#include "files/export/battle-text.h"

#include "core/army/briefing.h"
#include "core/base/text.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/mismatch.h"
#include "core/battlefield/terrain-note.h"

#include <glib/gi18n.h>

static void
append_map (GString *text, const LegioBattle *battle)
{
  const LegioGrid *grid = &battle->grid;
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  g_autoptr (GPtrArray) kinds = legio_battle_list_kinds (battle);

  g_string_append (text, "\n   ");
  for (int column = 0; column < grid->columns; column++)
    g_string_append_printf (text, "%2s", legio_column_name (column));

  for (int i = 0; i < legio_grid_count (grid); i++)
    {
      const LegioCell cell = legio_grid_cell (grid, i);

      if (cell.column == 0)
        g_string_append_printf (text, "\n%2d %s", cell.row + 1,
                                grid->shape == LEGIO_GRID_HEX && cell.row % 2 == 1 ? " " : "");
      g_string_append_printf (text, " %s", cell_kinds[i] != NULL ? cell_kinds[i]->symbol : ".");
    }

  g_string_append (text, "\n\n");
  LEGIO_FOREACH (const LegioTerrainKind, kind, kinds)
    {
      const char *note = legio_terrain_note (kind, battle->rules);

      g_string_append_printf (text, "%s %s%s%s\n", kind->symbol, kind->name,
                              note != NULL ? ": " : "", note != NULL ? note : "");
    }
}

static void
append_section (GString *text, const LegioBattle *battle, guint section)
{
  g_autofree char *heading = legio_section_describe (battle, section);
  gboolean has_pieces = FALSE;

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    has_pieces |= piece->section == section;
  if (has_pieces || battle->type != legio_terrain_type_empty ())
    g_string_append_printf (text, "\n%s\n", heading);
  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->section == section)
      {
        g_autofree char *roll = legio_piece_describe_roll (piece);
        g_autofree char *cells = legio_piece_describe_cells (piece);

        g_string_append_printf (text, "  %s (%s): %s\n", piece->kind->name, roll, cells);
      }
}

static void
append_army (GString *text, const LegioBattle *battle, LegioSide side)
{
  const LegioDeployment *deployment = &battle->deployments[side];
  g_auto (GStrv) hindrances = legio_battle_describe_hindrances (battle, side);

  g_string_append_printf (text, "\n%s: %s\n", legio_side_name (side),
                          legio_roster_title (deployment->roster));
  for (guint i = 0; i < deployment->counters->len; i++)
    {
      const LegioCounter *counter = legio_deployment_counter (deployment, i);
      g_autofree char *name = legio_roster_describe_row (deployment->roster, counter->row);

      g_string_append_printf (text, "  %2u  %-4s %s", i + 1, legio_cell_name (counter->cell), name);
      if (counter->turned)
        /* Translators: after a unit's name; %s is a point of the compass, such as NE. */
        g_string_append_printf (text, _ (", facing %s"),
                                legio_grid_facing_names (&battle->grid)[counter->facing]);
      g_string_append_c (text, '\n');
    }
  for (char **line = hindrances; *line != NULL; line++)
    g_string_append_printf (text, "  %s\n", *line);
}

static void
append_scenario (GString *text, const LegioBattle *battle, const LegioSide *reader)
{
  const LegioScenario *scenario = &battle->scenario;
  g_auto (GStrv) terms = legio_battle_describe_terms (battle);

  if (scenario->briefing != NULL)
    g_string_append_printf (text, "\n%s\n", scenario->briefing);
  for (char **line = terms; *line != NULL; line++)
    g_string_append_printf (text, "%s%s\n", line == terms ? "\n" : "", *line);
  if (reader != NULL && scenario->private_briefings[*reader] != NULL)
    g_string_append_printf (text, "\n%s\n%s\n",
                            *reader == LEGIO_SIDE_SOUTH ? _ ("For the south alone:")
                                                        : _ ("For the north alone:"),
                            scenario->private_briefings[*reader]);
}

char *
legio_battle_to_text (const LegioBattle *battle)
{
  return legio_battle_to_text_for (battle, NULL);
}

char *
legio_battle_to_text_for (const LegioBattle *battle, const LegioSide *reader)
{
  g_autofree char *title = legio_battle_describe_title (battle);
  g_autofree char *setup = legio_battle_describe_setup (battle);
  g_autofree char *borrowing = legio_battle_describe_borrowing (battle);
  g_auto (GStrv) mismatches = legio_battle_describe_mismatches (battle);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n", title, setup);
  if (battle->scenario.credit != NULL)
    g_string_append_printf (text, "%s\n", battle->scenario.credit);
  if (borrowing != NULL)
    g_string_append_printf (text, "%s\n", borrowing);
  for (char **line = mismatches; *line != NULL; line++)
    g_string_append_printf (text, "%s\n", *line);
  append_scenario (text, battle, reader);
  append_map (text, battle);
  for (guint i = 0; i < battle->n_sections; i++)
    append_section (text, battle, i);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (battle->deployments[side].roster != NULL)
      append_army (text, battle, side);
  return legio_text_clean (text->str, TRUE);
}
