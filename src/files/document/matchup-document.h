/* SPDX-License-Identifier: MIT */

/* A match-up as something to print and export. */

#pragma once

#include "core/odds/matchup.h"
#include "files/document/document.h"

LegioDocument *legio_document_new_matchup (const LegioMatchup *matchup, LegioCatalog *catalog);
