/* SPDX-License-Identifier: MIT */

#include "print/render/map/ground.h"

#include <math.h>

#define CELLS_PER_PATCH 7
#define CELLS_PER_TEXTURE 3

typedef enum {
  TEXTURE_GRASS,
  TEXTURE_STONES,
  TEXTURE_FURROWS,
} Texture;

/* clang-format off */
static const struct {
  guint32 base;
  guint32 patch;
  guint32 ink;
  Texture texture;
} grounds[] = {
  [LEGIO_GROUND_MEADOW] = { 0xdbe7b0, 0xb4d184, 0x7da153, TEXTURE_GRASS },
  [LEGIO_GROUND_HEATH] = { 0xdfe0b6, 0xbfbd96, 0x8b8a67, TEXTURE_STONES },
  [LEGIO_GROUND_DUST] = { 0xf4e8c6, 0xe3cb98, 0xb59a66, TEXTURE_STONES },
  [LEGIO_GROUND_FEN] = { 0xd6e2be, 0xb0c9a4, 0x789a72, TEXTURE_GRASS },
  [LEGIO_GROUND_FIELDS] = { 0xe6e6b4, 0xd6c981, 0xa89d5c, TEXTURE_FURROWS },
  [LEGIO_GROUND_GLADE] = { 0xd0e2ac, 0xa6c882, 0x6f9650, TEXTURE_GRASS },
};
/* clang-format on */

static LegioVector
random_position (const LegioBrush *brush, LegioVector extent)
{
  const double x = legio_brush_random (brush, 0, extent.x);

  return (LegioVector){ x, legio_brush_random (brush, 0, extent.y) };
}

/* Concentric translucent discs, which print more reliably than a gradient. */
static void
paint_patch (const LegioBrush *brush, LegioVector centre, guint32 colour)
{
  const double radius = legio_brush_random (brush, 0.8, 2.4);

  cairo_save (brush->cr);
  cairo_translate (brush->cr, centre.x, centre.y);
  cairo_rotate (brush->cr, legio_brush_random (brush, -0.6, 0.6));
  cairo_scale (brush->cr, 1, 0.6);
  for (int ring = 5; ring > 0; ring--)
    {
      legio_brush_circle (brush, (LegioVector){ 0 }, radius * (0.3 + 0.14 * ring));
      legio_brush_fill (brush, colour, 0.045);
    }
  cairo_restore (brush->cr);
}

static void
trace_texture (const LegioBrush *brush, Texture texture, LegioVector at)
{
  const double slant = legio_brush_random (brush, -0.1, 0.1);

  for (int i = -1; i <= 1; i++)
    if (texture == TEXTURE_GRASS)
      legio_brush_line (brush, (LegioVector){ at.x + i * 0.025, at.y }, i * 0.025, -0.075);
    else if (texture == TEXTURE_FURROWS)
      legio_brush_line (brush, (LegioVector){ at.x + i * slant / 3, at.y + i * 0.07 }, 0.3, slant);
    else
      legio_brush_circle (brush, (LegioVector){ at.x + i * 0.06, at.y + ABS (i) * slant }, 0.008);
}

void
legio_paint_ground (const LegioBrush *brush, LegioGround ground, LegioVector extent)
{
  const int cells = (int) (extent.x * extent.y);

  legio_brush_colour (brush, grounds[ground].base, 1);
  cairo_paint (brush->cr);

  for (int i = 0; i < cells / CELLS_PER_PATCH; i++)
    paint_patch (brush, random_position (brush, extent), grounds[ground].patch);

  for (int i = 0; i < cells / CELLS_PER_TEXTURE; i++)
    trace_texture (brush, grounds[ground].texture, random_position (brush, extent));
  legio_brush_stroke (brush, grounds[ground].ink, 0.5, 0.018);
}
