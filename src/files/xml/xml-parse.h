/* SPDX-License-Identifier: MIT */

/* Parsing and schema validation with libxml2, whose errors are turned into GErrors. */

#pragma once

#include "core/base/progress.h"

#include <libxml/tree.h>

/* `progress` may be NULL. */
xmlDoc *legio_xml_parse (GBytes *bytes, const char *name, const LegioProgress *progress,
                         GError **error);

/* Uses the built-in schema that is named after the root element. */
gboolean legio_xml_validate (xmlDoc *document, const char *name, GError **error);
