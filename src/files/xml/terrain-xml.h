/* SPDX-License-Identifier: MIT */

/* The <terrain> element of a rule set. */

#pragma once

#include "core/rules/rules.h"
#include "files/xml/xml-reader.h"

#define LEGIO_MIN_GRID 4

/* Gives `rules` its terrain. Its tags and tables must have been read. */
void legio_terrain_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules);

/* The `columns` and `rows` of an element, and its shape from `attribute`. */
LegioGrid legio_grid_read_xml (LegioXmlReader *reader, const xmlNode *node, const char *attribute);
