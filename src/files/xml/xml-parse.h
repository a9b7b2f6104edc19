/* SPDX-License-Identifier: MIT */

/* Parsing and schema validation with libxml2, whose errors are turned into GErrors. */

#pragma once

#include "core/base/progress.h"

#include <libxml/tree.h>

/* The one processing instruction that is kept: an army's link to its roster's file. It is not an
 * attribute, so that the first release, which drops every instruction, still opens the battle. */
#define LEGIO_XML_SOURCE "legio-source"

/* `progress` may be NULL. */
xmlDoc *legio_xml_parse (GBytes *bytes, const char *name, const LegioProgress *progress,
                         GError **error);

/* A document with a copy of `node` as its root. The copy keeps its line numbers. */
xmlDoc *legio_xml_copy_document (const xmlNode *node);

/* For a file that is to be changed and written back. */
xmlDoc *legio_xml_parse_with_comments (GBytes *bytes, const char *name, GError **error);

/* Uses the built-in schema that is named after the root element. */
gboolean legio_xml_validate (xmlDoc *document, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
