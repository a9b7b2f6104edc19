/* SPDX-License-Identifier: MIT */

/* Legio's own printouts as text: what `show` prints, and the text of a roster sheet's PDF. Their
 * columns drift and their descriptions wrap, but what each line holds is known. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/import/words/record.h"

/* Returns LegioRecord, as Legio's text export would give them, or NULL if the text is no printout.
 * `rest` is set to the first line after the total, which is not read, or to 0 if there is none. */
GPtrArray *legio_records_from_printout (const char *text, LegioCatalog *catalog, guint *rest);
