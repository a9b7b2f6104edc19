/* SPDX-License-Identifier: MIT */

/* Reads a file, in whichever format it has, as a roster or another document, and records it as
 * an input (see inputs.h). */

#pragma once

#include "files/document/formats.h"

/* The format of the path's extension, except that Legio's own XML is recognized under any name. */
const LegioFormat *legio_format_to_read (const char *path, GBytes *bytes);

/* Fails for an XML file that holds anything but a roster. */
LegioRoster *legio_roster_load (const char *path, const LegioReadOptions *options, GError **error);

/* The same, for the roster of the figures that a player owns. As an input it is a kind of its own,
 * so no army replaces it, unless the file has also been loaded as a roster. */
LegioRoster *legio_collection_load (const char *path, const LegioReadOptions *options,
                                    GError **error);

LegioDocument *legio_document_load (const char *path, const LegioReadOptions *options,
                                    GError **error);

/* Reads Legio's own XML, and records no input. `path` is what messages call the file. */
LegioDocument *legio_document_read_xml (GBytes *bytes, const char *path,
                                        const LegioReadOptions *options, GError **error);

/* The kind that the root element names, or NULL. */
const LegioDocumentKind *legio_document_kind_find (const LegioXmlReader *reader);
