/* SPDX-License-Identifier: MIT */

/* A roster as a document. */

#pragma once

#include "files/document/document.h"
#include "print/sheet/roster-summary.h"

extern const LegioDocumentKind legio_roster_kind;

LegioDocument *legio_document_new_roster (const LegioRoster *roster, LegioCatalog *catalog);

/* Returns NULL if the document is of another kind. */
const LegioRoster *legio_document_get_roster (const LegioDocument *document);

/* The document must be a roster, and must outlive the summary. */
LegioSummary *legio_document_summarize (const LegioDocument *document);
