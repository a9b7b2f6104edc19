/* SPDX-License-Identifier: MIT */

#include "files/xml/scenario-xml.h"

#include "core/battlefield/cell-list.h"
#include "core/battlefield/scenario.h"
#include "core/battlefield/zones.h"
#include "files/xml/cell-xml.h"

#include <glib/gi18n.h>

/* Legio writes no rectangles that overlap, but a file that was typed may have a few. */
#define MAX_ZONE_LAYERS 10

static void
read_text (LegioXmlReader *reader, const xmlNode *parent, const char *name, LegioScenario *scenario,
           LegioScenarioText which)
{
  const xmlNode *node = legio_xml_find (parent->children, name);
  GError *error = NULL;

  if (node == NULL)
    return;

  legio_scenario_put_text (scenario, which, legio_xml_content (reader, node), &error);
  legio_xml_take_error (reader, node, &error);
}

static void
read_zone (LegioXmlReader *reader, const xmlNode *parent, const LegioGrid *grid, GArray *zone)
{
  g_autofree gboolean *within = g_new0 (gboolean, legio_grid_count (grid));
  int room = MAX_ZONE_LAYERS * legio_grid_count (grid);

  LEGIO_XML_FOREACH (node, parent, "zone")
    {
      const LegioCell corner = legio_cell_read_xml (reader, node, grid);
      const int columns =
          (int) legio_xml_ranged (reader, node, "columns", 1, grid->columns - corner.column);
      const int rows = (int) legio_xml_ranged (reader, node, "rows", 1, grid->rows - corner.row);

      room -= columns * rows;
      if (room < 0)
        legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                        _ ("These rectangles would cover the table more than %d times. Remove "
                           "those that overlap."),
                        MAX_ZONE_LAYERS);
      if (legio_xml_failed (reader))
        return;
      for (int i = 0; i < columns * rows; i++)
        within[legio_grid_index (grid, corner) + i / columns * grid->columns + i % columns] = TRUE;
    }

  for (int i = 0; i < legio_grid_count (grid); i++)
    if (within[i])
      g_array_append_vals (zone, (LegioCell[]){ legio_grid_cell (grid, i) }, 1);
}

void
legio_scenario_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioBattle *battle)
{
  LegioScenario *scenario = &battle->scenario;
  LegioCell shared;

  scenario->turn_limit =
      legio_xml_optional_ranged (reader, node, "turn-limit", 1, LEGIO_MAX_TURNS, 0);
  scenario->break_point = legio_xml_optional_ranged (reader, node, "break-point", 1, 100, 0);
  read_text (reader, node, "title", scenario, LEGIO_SCENARIO_TITLE);
  read_text (reader, node, "credit", scenario, LEGIO_SCENARIO_CREDIT);
  read_text (reader, node, "briefing", scenario, LEGIO_SCENARIO_BRIEFING);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      const xmlNode *own = legio_xml_find (node->children, legio_side_ids[side]);

      if (own == NULL)
        continue;
      read_text (reader, own, "briefing", scenario, LEGIO_SCENARIO_SOUTH_BRIEFING + side);
      read_zone (reader, own, &battle->grid, scenario->zones[side]);
    }

  /* The usual rows depend on the rule set, which may have changed, so they are no fault. */
  if (scenario->zones[LEGIO_SIDE_SOUTH]->len > 0 && scenario->zones[LEGIO_SIDE_NORTH]->len > 0 &&
      !legio_battle_zones_are_apart (battle, &shared))
    legio_xml_fail (
        reader, node, LEGIO_ERROR_INVALID,
        _ ("Column %d, row %d is in both deployment zones. Take it out of one of them."),
        shared.column, shared.row);
}

static void
write_side (LegioXmlWriter *writer, const LegioScenario *scenario, LegioSide side)
{
  g_autoptr (GArray) blocks = legio_cells_list_blocks (scenario->zones[side]);

  if (scenario->private_briefings[side] == NULL && blocks->len == 0)
    return;

  legio_xml_open (writer, legio_side_ids[side]);
  legio_xml_add_text (writer, "briefing", scenario->private_briefings[side]);
  for (guint i = 0; i < blocks->len; i++)
    {
      const LegioCellBlock *block = &g_array_index (blocks, LegioCellBlock, i);

      legio_xml_open (writer, "zone");
      legio_cell_write_xml (writer, block->corner);
      legio_xml_set_count (writer, "columns", block->opposite.column - block->corner.column + 1);
      legio_xml_set_count (writer, "rows", block->opposite.row - block->corner.row + 1);
      legio_xml_close (writer);
    }
  legio_xml_close (writer);
}

void
legio_scenario_write_xml (LegioXmlWriter *writer, const LegioScenario *scenario)
{
  if (legio_scenario_is_empty (scenario))
    return;

  legio_xml_open (writer, "scenario");
  legio_xml_set_nonzero (writer, "turn-limit", scenario->turn_limit);
  legio_xml_set_nonzero (writer, "break-point", scenario->break_point);
  legio_xml_add_text (writer, "title", scenario->title);
  legio_xml_add_text (writer, "credit", scenario->credit);
  legio_xml_add_text (writer, "briefing", scenario->briefing);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    write_side (writer, scenario, side);
  legio_xml_close (writer);
}
