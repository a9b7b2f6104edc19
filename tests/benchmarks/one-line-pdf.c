/* SPDX-License-Identifier: MIT */

/* The baseline for printing: one line of text in a PDF, by cairo and Pango. */

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

int
main (void)
{
  cairo_surface_t *surface = cairo_pdf_surface_create ("line.pdf", 595, 842);
  cairo_t *cr = cairo_create (surface);
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Cantarell 10");

  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, "Later Assyria", -1);
  pango_cairo_show_layout (cr, layout);

  pango_font_description_free (font);
  g_object_unref (layout);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return 0;
}
