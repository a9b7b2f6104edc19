/* SPDX-License-Identifier: MIT */

/* Writes a document with the rule sets and lists that it carries. */

#pragma once

#include "files/document/document.h"

/* The `write_xml` of a kind that can carry. An ordinary document carries nothing. One that came
 * with carried rules keeps them as they came, whichever version is in use, while it depends on any,
 * and gains whatever else it has come to depend on. */
GBytes *legio_document_write_as_it_came (const LegioDocument *document);

/* Of LegioSource: what that carries. */
GPtrArray *legio_document_list_kept (const LegioDocument *document);

/* One file for a friend: the document, with just those rule sets and lists that it uses now and
 * that are not built in. It fails if the friend could not open that, or price it. `warnings` gains
 * a GError for whatever else Legio does not have, and so cannot carry. */
GBytes *legio_document_share (const LegioDocument *document, GPtrArray *warnings, GError **error);

/* Writes that to a file. */
gboolean legio_document_share_to (const LegioDocument *document, const char *path,
                                  GPtrArray *warnings, GError **error);

/* Of LegioSource: what legio_document_share() carries. */
GPtrArray *legio_document_list_shared (const LegioDocument *document);
