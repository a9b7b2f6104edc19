/* SPDX-License-Identifier: MIT */

/* The <dice> element of a rule set. */

#pragma once

#include "core/rules/rules.h"
#include "files/xml/xml-reader.h"

void legio_dice_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules);
