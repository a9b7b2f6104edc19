/* SPDX-License-Identifier: MIT */

#include "print/render/map/lettering.h"

#include "print/render/typesetter.h"

/* Pango is coarse at sizes under a unit, so text is set this large and scaled down. */
#define TEXT_SIZE 100.0

/* As a share of the size. */
#define CAPITAL_HEIGHT 0.7

struct LegioLettering {
  PangoContext *context;
  GHashTable *layouts; /* by text */
};

LegioLettering *
legio_lettering_new (void)
{
  LegioLettering *lettering = g_new (LegioLettering, 1);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Cantarell, sans-serif Bold");

  lettering->context = legio_unhinted_context_new ();
  lettering->layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  pango_font_description_set_absolute_size (font, TEXT_SIZE * PANGO_SCALE);
  pango_context_set_font_description (lettering->context, font);

  return lettering;
}

void
legio_lettering_free (LegioLettering *lettering)
{
  g_hash_table_unref (lettering->layouts);
  g_object_unref (lettering->context);
  g_free (lettering);
}

static PangoLayout *
lay_out (LegioLettering *lettering, const char *text)
{
  PangoLayout *layout = g_hash_table_lookup (lettering->layouts, text);

  if (layout == NULL)
    {
      layout = pango_layout_new (lettering->context);
      pango_layout_set_text (layout, text, -1);
      g_hash_table_insert (lettering->layouts, g_strdup (text), layout);
    }
  return layout;
}

void
legio_lettering_draw (LegioLettering *lettering, const LegioBrush *brush, LegioVector centre,
                      double size, double room, const char *text)
{
  PangoLayout *layout = lay_out (lettering, text);
  double scale;
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  scale = MIN (size / TEXT_SIZE, room / MAX (width, 1));

  cairo_save (brush->cr);
  cairo_translate (brush->cr, centre.x, centre.y);
  cairo_scale (brush->cr, scale, scale);
  cairo_move_to (brush->cr, -width / 2.0, TEXT_SIZE * CAPITAL_HEIGHT / 2);
  pango_cairo_show_layout_line (brush->cr, pango_layout_get_line_readonly (layout, 0));
  cairo_new_path (brush->cr);
  cairo_restore (brush->cr);
}
