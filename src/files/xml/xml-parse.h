/* SPDX-License-Identifier: MIT */

/* The two things that libxml2 does to every file, with its complaints turned into Legio's. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

#include <libxml/tree.h>

xmlDoc *legio_xml_parse (GBytes *bytes, const char *name, GError **error);

/* Uses the built-in schema that is named after the root element. */
gboolean legio_xml_validate (xmlDoc *document, const char *name, GError **error);
