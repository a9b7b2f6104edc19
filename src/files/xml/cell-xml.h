/* SPDX-License-Identifier: MIT */

/* A cell as the attributes `column` and `row`, which count from 0. */

#pragma once

#include "core/battlefield/grid.h"
#include "files/xml/xml-reader.h"
#include "files/xml/xml-writer.h"

/* A cell that is off the table is a fault, and gives one that is on it. */
LegioCell legio_cell_read_xml (LegioXmlReader *reader, const xmlNode *node, const LegioGrid *grid);
void legio_cell_write_xml (LegioXmlWriter *writer, LegioCell cell);
