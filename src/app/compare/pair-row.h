/* SPDX-License-Identifier: MIT */

/* A row of one roster beside its match in another, with a word between them for what became of it.
 */

#pragma once

#include "core/difference/roster-comparison.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_PAIR_ROW (legio_pair_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioPairRow, legio_pair_row, LEGIO, PAIR_ROW, GtkBox)

GtkWidget *legio_pair_row_new (const LegioRowPair *pair, const LegioRosterComparison *comparison);

/* For a screen reader. */
char *legio_pair_row_describe (const LegioRowPair *pair);
