/* SPDX-License-Identifier: MIT */

#include "app/import/tab-stops.h"

#include "files/import/words/record.h"

/* In characters. */
#define WIDEST_COLUMN 30
#define COLUMN_GAP 2

/* Fills in the width of each column that ends in a tab, and returns how many do. */
static int
measure_columns (const char *text, int widths[LEGIO_MAX_COLUMNS])
{
  int n_columns = 0;
  int column = 0;
  int width = 0;

  for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
    {
      if (*next == '\t' && column < LEGIO_MAX_COLUMNS)
        {
          widths[column] = CLAMP (width, widths[column], WIDEST_COLUMN);
          column++;
          n_columns = MAX (n_columns, column);
        }
      column = *next == '\n' ? 0 : column;
      width = *next == '\t' || *next == '\n' ? 0 : width + 1;
    }
  return n_columns;
}

void
legio_text_view_align_columns (GtkTextView *view, const char *text)
{
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (GTK_WIDGET (view), "0");
  int widths[LEGIO_MAX_COLUMNS] = { 0 };
  const int n_columns = measure_columns (text, widths);
  PangoTabArray *tabs = pango_tab_array_new (n_columns, TRUE);
  int digit_width;

  pango_layout_get_pixel_size (digit, &digit_width, NULL);
  for (int i = 0, stop = 0; i < n_columns; i++)
    {
      stop += (widths[i] + COLUMN_GAP) * digit_width;
      pango_tab_array_set_tab (tabs, i, PANGO_TAB_LEFT, stop);
    }
  gtk_text_view_set_tabs (view, n_columns > 0 ? tabs : NULL);
  gtk_text_view_set_wrap_mode (view, n_columns > 0 ? GTK_WRAP_NONE : GTK_WRAP_WORD_CHAR);
  pango_tab_array_free (tabs);
}
