/* SPDX-License-Identifier: MIT */

#include "app/game/board/badges.h"

#include "app/game/board/symbols.h"

#include <math.h>

#define TEXT_SIZE 0.34
#define RADIUS 0.21
#define EDGE 0.03

/* A badge shrinks to this width, so that those of a line of units stand side by side, unless it
 * would then be hard to read. */
#define SNUG_WIDTH 0.96
#define LEAST_SCALE 0.8

/* Between the places that are tried. */
#define STEP 0.05

typedef struct {
  LegioVector centre;
  LegioVector size;
} Place;

LegioVector
legio_badge_measure (const char *text)
{
  const double width =
      2 * (RADIUS + MAX ((double) g_utf8_strlen (text, -1) * TEXT_SIZE * 0.33 - 0.1, 0));
  const double scale = CLAMP (SNUG_WIDTH / width, LEAST_SCALE, 1);

  return (LegioVector){ width * scale, 2 * RADIUS * scale };
}

void
legio_paint_badge (const LegioBrush *brush, LegioVector centre, guint32 colour, const char *text)
{
  const LegioVector size = legio_badge_measure (text);
  const double radius = size.y / 2;
  const double half = size.x / 2 - radius;

  cairo_new_sub_path (brush->cr);
  cairo_arc (brush->cr, centre.x + half, centre.y, radius, -G_PI_2, G_PI_2);
  cairo_arc (brush->cr, centre.x - half, centre.y, radius, G_PI_2, -G_PI_2);
  cairo_close_path (brush->cr);
  legio_brush_fill_and_edge (brush, colour, LEGIO_COLOUR_WHITE, EDGE);
  legio_brush_colour (brush, LEGIO_COLOUR_WHITE, 1);
  legio_brush_text (brush, centre, TEXT_SIZE * radius / RADIUS, TRUE, text);
}

LegioBadges *
legio_badges_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Place));
}

static double
area_covered (const LegioBadges *badges, const Place *place)
{
  double area = 0;

  for (guint i = 0; i < badges->len; i++)
    {
      const Place *other = &g_array_index (badges, Place, i);
      const double across =
          (place->size.x + other->size.x) / 2 + EDGE - fabs (place->centre.x - other->centre.x);
      const double down =
          (place->size.y + other->size.y) / 2 + EDGE - fabs (place->centre.y - other->centre.y);

      area += MAX (across, 0) * MAX (down, 0);
    }
  return area;
}

LegioVector
legio_badges_place (LegioBadges *badges, const char *text, LegioVector from, LegioVector to,
                    double share)
{
  const int n_steps = (int) ceil (legio_vector_distance (from, to) / STEP);
  Place best = { legio_vector_towards (from, to, share), legio_badge_measure (text) };
  double least = area_covered (badges, &best);

  for (int step = 1; step <= n_steps && least > 0; step++)
    for (int way = 1; way >= -1; way -= 2)
      {
        const double tried = CLAMP (share + (double) (way * step) / n_steps, 0, 1);
        const Place place = { legio_vector_towards (from, to, tried), best.size };
        const double area = area_covered (badges, &place);

        if (area < least)
          {
            best = place;
            least = area;
          }
      }
  g_array_append_val (badges, best);
  return best.centre;
}
