/* SPDX-License-Identifier: MIT */

/* Small changes to a player's XML file, which leave the rest of it as it was, comments too. */

#pragma once

#include <glib.h>
#include <libxml/tree.h>

/* For a document from legio_xml_parse_with_comments(). */
GBytes *legio_xml_rewrite (xmlDoc *document);

/* `attributes` has names and values in turn, and ends with NULL. `name` is the file's. */
GBytes *legio_xml_rewrite_root (GBytes *bytes, const char *name, const char *const *attributes,
                                GError **error);
