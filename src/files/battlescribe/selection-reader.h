/* SPDX-License-Identifier: MIT */

/* Turns the selections of a BattleScribe roster into rows. A selection is known by its `entryId`
 * alone, since builders change its own id, its place and its profiles. */

#pragma once

#include "files/import/import-result.h"
#include "files/xml/xml-reader.h"

typedef struct LegioSelectionReader LegioSelectionReader;

/* Rows and remarks go to `result`. `lists` is of LegioList. */
LegioSelectionReader *legio_selection_reader_new (LegioImportResult *result,
                                                  const GPtrArray *lists);
void legio_selection_reader_free (LegioSelectionReader *reader);

/* Reads the selections of a force, and those within them. */
void legio_selection_reader_read (LegioSelectionReader *reader, const xmlNode *force);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSelectionReader, legio_selection_reader_free)
