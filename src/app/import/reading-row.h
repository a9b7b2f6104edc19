/* SPDX-License-Identifier: MIT */

/* A card in the import window for one LegioLineReading: the row that was made and its price, how
 * each word was taken, and any remark with a button for each of its fixes.
 *
 * Its `item` property is a LegioItem whose data is the reading. */

#pragma once

#include <gtk/gtk.h>

/* What a fix's button activates, with the indexes of the remark and of the fix as "(uu)". */
#define LEGIO_APPLY_FIX_ACTION "import.apply-fix"

#define LEGIO_TYPE_READING_ROW (legio_reading_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioReadingRow, legio_reading_row, LEGIO, READING_ROW, GtkBox)
