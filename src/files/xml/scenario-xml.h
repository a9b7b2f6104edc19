/* SPDX-License-Identifier: MIT */

/* A battle's <scenario>: its texts, its deployment zones and how it ends. */

#pragma once

#include "core/battlefield/battle.h"
#include "files/xml/xml-reader.h"
#include "files/xml/xml-writer.h"

/* Fills in the scenario of a battle that has its grid. */
void legio_scenario_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioBattle *battle);

/* Writes nothing for one that is empty. */
void legio_scenario_write_xml (LegioXmlWriter *writer, const LegioScenario *scenario);
