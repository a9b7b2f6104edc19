/* SPDX-License-Identifier: MIT */

/* A playtest as a document, which can be printed and exported but not saved. */

#pragma once

#include "core/playtest/playtest.h"
#include "files/document/document.h"

extern const LegioDocumentKind legio_playtest_kind;

/* The playtest must keep its accounts. */
LegioDocument *legio_document_new_playtest (const LegioPlaytest *playtest, LegioCatalog *catalog);
