/* SPDX-License-Identifier: MIT */

#include "files/xml/cell-xml.h"

#include <glib/gi18n.h>

LegioCell
legio_cell_read_xml (LegioXmlReader *reader, const xmlNode *node, const LegioGrid *grid)
{
  const char *column = legio_xml_required (reader, node, "column");
  const char *row = legio_xml_required (reader, node, "row");
  LegioCell cell;

  if (g_ascii_strtoll (column, NULL, 10) >= grid->columns ||
      g_ascii_strtoll (row, NULL, 10) >= grid->rows || *column == '-' || *row == '-')
    legio_xml_fail (
        reader, node, LEGIO_ERROR_INVALID,
        _ ("Column %s, row %s is off the table. Columns run from 0 to %d, and rows from 0 to %d."),
        column, row, grid->columns - 1, grid->rows - 1);

  cell.column = (int) legio_xml_ranged (reader, node, "column", 0, grid->columns - 1);
  cell.row = (int) legio_xml_ranged (reader, node, "row", 0, grid->rows - 1);
  return cell;
}

void
legio_cell_write_xml (LegioXmlWriter *writer, LegioCell cell)
{
  legio_xml_set_count (writer, "column", cell.column);
  legio_xml_set_count (writer, "row", cell.row);
}
