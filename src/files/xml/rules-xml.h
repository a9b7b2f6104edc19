/* SPDX-License-Identifier: MIT */

/* A rule set as XML. */

#pragma once

#include "core/rules/rules.h"
#include "files/xml/xml-reader.h"

LegioRules *legio_rules_read_xml (LegioXmlReader *reader, GError **error);
