/* SPDX-License-Identifier: MIT */

/* A list as XML. */

#pragma once

#include "core/army/list.h"
#include "files/xml/xml-reader.h"

/* The id of the rule set that the list was written for, or NULL if it names none or is no list. */
const char *legio_list_peek_rules (LegioXmlReader *reader);

/* Reads the list against `rules`, which may be house rules that inherit it. */
LegioList *legio_list_read_xml (LegioXmlReader *reader, const LegioRules *rules, GError **error);

/* The same for a built-in list, which is read in the player's language. */
LegioList *legio_standard_list_read_xml (LegioXmlReader *reader, const LegioRules *rules,
                                         GError **error);
