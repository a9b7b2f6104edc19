/* SPDX-License-Identifier: MIT */

/* One line of a playtest's table: its name, its plot and its figures. */

#pragma once

#include "core/playtest/playtest-tables.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_RESULT_ROW (legio_result_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioResultRow, legio_result_row, LEGIO, RESULT_ROW, GtkBox)

/* Its name and its figures. */
#define LEGIO_N_RESULT_COLUMNS (1 + LEGIO_N_RESULT_FIGURES)

/* Each of those joins a group, so that the rows of a table line up. */
void legio_result_row_join (LegioResultRow *self, GtkSizeGroup *const *columns);

/* `headings` name the figures for a screen reader. */
void legio_result_row_show (LegioResultRow *self, const LegioResultLine *line,
                            const LegioResultLine *headings);
