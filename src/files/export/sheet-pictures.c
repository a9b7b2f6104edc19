/* SPDX-License-Identifier: MIT */

#include "files/export/sheet-pictures.h"

#include "files/export/png-chunk.h"
#include "print/render/drawing.h"
#include "print/render/pages.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Writes the file that starts at a page. */
typedef cairo_status_t (*WriteFile) (const LegioSheet *sheet, const LegioPages *pages, guint index,
                                     GByteArray *file, LegioProgress *progress);

static cairo_status_t
append (void *file, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (file, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Frees the context and its surface, and returns the first error status of either. */
static cairo_status_t
finish (cairo_t *cr, cairo_surface_t *surface)
{
  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

static gboolean
check_status (cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_IO, _ ("The pages could not be drawn: %s."),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

static void
draw_on_white (const LegioPages *pages, guint index, cairo_t *cr)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  legio_pages_draw (pages, index, cr);
}

static cairo_status_t
write_pdf (const LegioSheet *sheet, const LegioPages *pages, guint index, GByteArray *file,
           LegioProgress *progress)
{
  const LegioSize size = legio_pages_size (pages);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append, file, size.width, size.height);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, sheet->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Legio " LEGIO_VERSION);
  for (; index < legio_pages_count (pages) && !legio_progress_is_cancelled (progress); index++)
    {
      legio_progress_report (progress, (double) index / legio_pages_count (pages));
      legio_pages_draw (pages, index, cr);
      cairo_show_page (cr);
    }
  return finish (cr, surface);
}

static cairo_status_t
write_svg (const LegioSheet *sheet, const LegioPages *pages, guint index, GByteArray *file,
           LegioProgress *progress)
{
  const LegioSize size = legio_pages_size (pages);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (append, file, size.width, size.height);
  cairo_t *cr = cairo_create (surface);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  draw_on_white (pages, index, cr);
  return finish (cr, surface);
}

/* Copies a PNG with a pHYs chunk after its header. Cairo writes none, and without one a picture has
 * no size on paper. */
static void
append_with_resolution (GByteArray *file, const GByteArray *png)
{
  const guint header_size = 33; /* the signature and the IHDR chunk */
  const guint32 pixels_per_metre = GUINT32_TO_BE ((guint32) lround (LEGIO_PNG_DPI / 0.0254));
  guint8 resolution[9] = { [8] = 1 }; /* across, down, and the code for metres */

  memcpy (resolution, &pixels_per_metre, 4);
  memcpy (resolution + 4, &pixels_per_metre, 4);
  g_byte_array_append (file, png->data, header_size);
  legio_png_append_chunk (file, "pHYs", resolution, sizeof resolution);
  g_byte_array_append (file, png->data + header_size, png->len - header_size);
}

static cairo_status_t
write_png (const LegioSheet *sheet, const LegioPages *pages, guint index, GByteArray *file,
           LegioProgress *progress)
{
  const double scale = LEGIO_PNG_DPI / 72.0;
  const LegioSize size = legio_pages_size (pages);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) lround (size.width * scale), (int) lround (size.height * scale));
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GByteArray) png = g_byte_array_new ();
  cairo_status_t written;
  cairo_status_t drawn;

  cairo_scale (cr, scale, scale);
  draw_on_white (pages, index, cr);
  written = cairo_surface_write_to_png_stream (surface, append, png);
  if (written == CAIRO_STATUS_SUCCESS)
    append_with_resolution (file, png);
  drawn = finish (cr, surface);
  return drawn != CAIRO_STATUS_SUCCESS ? drawn : written;
}

static GPtrArray *
write_files (const LegioSheet *sheet, LegioPaper paper, WriteFile write, LegioProgress *progress,
             GError **error)
{
  g_autoptr (LegioPages) pages = legio_pages_new (sheet, paper, progress, error);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  guint n_files;

  if (pages == NULL)
    return NULL;

  n_files = write == write_pdf ? 1 : legio_pages_count (pages);
  for (guint i = 0; i < n_files; i++)
    {
      GByteArray *file = g_byte_array_new ();
      const cairo_status_t status = write (sheet, pages, i, file, progress);

      g_ptr_array_add (files, g_byte_array_free_to_bytes (file));
      if (!check_status (status, error) || !legio_progress_check (progress, error))
        return NULL;
      legio_progress_report (progress, (i + 1.0) / n_files);
    }
  return g_steal_pointer (&files);
}

GPtrArray *
legio_sheet_to_pdf (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                    GError **error)
{
  return write_files (sheet, paper, write_pdf, progress, error);
}

GPtrArray *
legio_sheet_to_svg (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                    GError **error)
{
  return write_files (sheet, paper, write_svg, progress, error);
}

GPtrArray *
legio_sheet_to_png (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                    GError **error)
{
  return write_files (sheet, paper, write_png, progress, error);
}

GBytes *
legio_drawing_to_svg (const LegioDrawing *drawing, GError **error)
{
  g_autoptr (GByteArray) file = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (append, file, drawing->width, drawing->height);
  cairo_t *cr = cairo_create (surface);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  legio_drawing_paint (drawing, cr, drawing->width, drawing->height);
  if (!check_status (finish (cr, surface), error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&file));
}
