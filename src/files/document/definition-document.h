/* SPDX-License-Identifier: MIT */

/* Rule sets and lists as documents, whose data is their root LegioElement. */

#pragma once

#include "files/document/document.h"
#include "files/editing/element.h"

extern const LegioDocumentKind legio_rules_kind;
extern const LegioDocumentKind legio_list_kind;

/* Takes `root`. */
LegioDocument *legio_document_new_definition (LegioElement *root, LegioCatalog *catalog);

/* NULL for any other kind of document. */
const LegioElement *legio_document_get_definition (const LegioDocument *document);
