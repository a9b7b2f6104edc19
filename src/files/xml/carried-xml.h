/* SPDX-License-Identifier: MIT */

/* The <carried> element, in which a roster, battle or list holds rule sets and lists. */

#pragma once

#include "files/xml/resolver.h"
#include "files/xml/source.h"
#include "files/xml/xml-writer.h"

#define LEGIO_MAX_CARRIED 500

/* Whether the file has the element, and is of a kind that may. */
gboolean legio_xml_reader_carries (const LegioXmlReader *reader);

/* A reader for a battle or roster within another file, where it may carry nothing itself. Fails
 * with any fault of `outer`, which must have one if `node` is NULL. */
LegioXmlReader *legio_xml_reader_new_for_part (LegioXmlReader *outer, const xmlNode *node,
                                               GError **error);

/* Of LegioSource. Only the element's outline is checked here. */
GPtrArray *legio_carried_read_xml (LegioXmlReader *reader, GError **error);

/* Reads each rule set and list as if it were a file, and fails with the line of the first fault.
 * `resolver` must give the carried rule sets. */
gboolean legio_carried_check_xml (LegioXmlReader *reader, const LegioResolver *resolver,
                                  GError **error);

/* In both, `sources` is of LegioSource, and may be NULL or empty. The first gives the format of a
 * file that carries them, and that would otherwise have `format`. */
guint legio_carried_find_format (const GPtrArray *sources, guint format);
void legio_carried_write_xml (LegioXmlWriter *writer, const GPtrArray *sources);
