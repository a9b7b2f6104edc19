/* SPDX-License-Identifier: MIT */

/* A match-up as a document, which can be printed and exported but not saved. */

#pragma once

#include "core/odds/matchup.h"
#include "files/document/document.h"

LegioDocument *legio_document_new_matchup (const LegioMatchup *matchup, LegioCatalog *catalog);
