/* SPDX-License-Identifier: MIT */

/* The text of an .xlsx cell, which depends on the workbook's shared strings and styles. */

#pragma once

#include "files/import/extract/nodes.h"

typedef struct LegioXlsxCells LegioXlsxCells;

/* Takes root elements, of which the last two may be NULL, and keeps none of them. */
LegioXlsxCells *legio_xlsx_cells_new (const xmlNode *workbook, const xmlNode *strings,
                                      const xmlNode *styles);
void legio_xlsx_cells_free (LegioXlsxCells *cells);

/* Returns NULL if the cell refers to a string that the workbook lacks. */
char *legio_xlsx_cells_read (const LegioXlsxCells *cells, const xmlNode *cell);

/* An attribute of the schema's boolean type. */
gboolean legio_xlsx_is_set (const xmlNode *node, const char *attribute);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioXlsxCells, legio_xlsx_cells_free)
