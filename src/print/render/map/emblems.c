/* SPDX-License-Identifier: MIT */

#include "print/render/map/emblems.h"

#define EMBLEM_SIZE 16.0

/* The paths of data/icons/legio-arm-*.svg, with only absolute moves, lines and curves. */
/* clang-format off */
static const struct {
  const char *icon;
  const char *path;
} emblems[] = {
  { "unknown",
    "M8 1C-1.33 1 -1.33 15 8 15C17.33 15 17.33 1 8 1M8 3.5C9.7 3.5 11 4.6 11 6.1C11 8.2 8.9 8.2"
    " 8.9 9.7L7.1 9.7C7.1 7.3 9.1 7.3 9.1 6.2C9.1 5.6 8.6 5.2 8 5.2C7.4 5.2 6.8 5.6 6.8 6.4L5 "
    "6.4C5 4.6 6.3 3.5 8 3.5M8 10.5C9.47 10.5 9.47 12.7 8 12.7C6.53 12.7 6.53 10.5 8 10.5" },
  { "camel",
    "M2 2L3.5 2C4.3 2 4.7 2.6 4.7 3.4L4.7 6C4.7 6.8 5.7 6.9 6.2 6C7 4.3 8 2.5 9.8 2.5C11.6 2.5 "
    "12.5 5 13.5 5.8C14.7 6.5 15.2 7.4 15.2 9L14.5 10L14.5 15.5L13 15.5L13 11.5L12 10L8.5 10L8 "
    "11.5L8 15.5L6.5 15.5L6.5 10C4 9.8 2.6 8.5 2.6 6.3L2.6 4.5L0.6 4.5C0 4 0 3.3 0.6 3" },
  { "chariot",
    "M1 3.5C4 3.5 5 1.5 9 1.5C10 1.5 10.5 2.2 10.5 3L10.5 7.5L15 5.3L15.7 6.7L11.4 8.8C9.91 "
    "4.04 3.46 3.36 1 7.7M6 6C-0.33 6 -0.33 15.5 6 15.5C12.33 15.5 12.33 6 6 6M5.4 7.5L5.4 "
    "10.15L2.75 10.15C3 8.8 4.05 7.75 5.4 7.5M6.6 7.5C7.95 7.75 9 8.8 9.25 10.15L6.6 10.15M2.75"
    " 11.35L5.4 11.35L5.4 14C4.05 13.75 3 12.7 2.75 11.35M6.6 11.35L9.25 11.35C9 12.7 7.95 "
    "13.75 6.6 14" },
  { "commander",
    "M8 0L9.3 1.5L8.75 2.5L14 2.5L14 4L13 4L13 11.5L11.3 10.5L9.7 11.5L8.75 10.9L8.75 16L7.25 "
    "16L7.25 10.9L6.3 11.5L4.7 10.5L3 11.5L3 4L2 4L2 2.5L7.25 2.5L6.7 1.5M8 4.8L6 7L8 9.2L10 7" },
  { "elephant",
    "M4 2.5C5 2.5 6 2.8 6.6 3.3C8 2.8 9.5 2.5 11 2.5C14 2.5 15.8 4.5 15.8 7.5C15.8 9 15.3 10 15"
    " 11L15 14.5L12 14.5L12 11.2L8.5 11.2L8.5 14.5L5.5 14.5L5.5 9.5L3.8 8.7C3 8.5 2.5 9 2.5 "
    "10L2.5 12C2.5 12.5 2.8 12.8 3.5 12.7L3.5 14C1.3 14.5 0.3 13.5 0.3 12L0.3 6.5C0.3 4 1.8 2.5"
    " 4 2.5M3 4.8C2.07 4.8 2.07 6.2 3 6.2C3.93 6.2 3.93 4.8 3 4.8M6.9 4.3C7.5 6.3 6.8 7.5 5.2 "
    "7.7L5.4 8.6C7.8 8.3 8.5 6.2 7.8 4" },
  { "engine",
    "M0.5 2.5L5.5 2.5C5.5 3.3 5.2 3.9 4.8 4.3L9 9L9 4L10.7 4L14.5 10L15.5 10L15.5 12L14.45 "
    "12C13.51 10.25 10.99 10.25 10.05 12L5.95 12C5.01 10.25 2.49 10.25 1.55 12L0.5 12L0.5 "
    "10L7.5 10L3.2 5.1C1.7 5.1 0.5 4 0.5 2.5M10.7 7L10.7 10L12.6 10M3.75 11.6C1.15 11.6 1.15 "
    "15.5 3.75 15.5C6.35 15.5 6.35 11.6 3.75 11.6M12.25 11.6C9.65 11.6 9.65 15.5 12.25 "
    "15.5C14.85 15.5 14.85 11.6 12.25 11.6M1.9 1.9C1.67 1.16 2.23 0.41 3 0.41C3.77 0.41 4.33 "
    "1.16 4.1 1.9" },
  { "foot",
    "M2.75 0L4.25 3.5L3.5 3.5L3.5 16L2 16L2 3.5L1.25 3.5M7 3L13 3C14.1 3 15 3.9 15 5L15 13.5C15"
    " 14.6 14.1 15.5 13 15.5L7 15.5C5.9 15.5 5 14.6 5 13.5L5 5C5 3.9 5.9 3 7 3M9.5 4.5L9.5 "
    "6.5L10.5 6.5L10.5 4.5M9.5 12L9.5 14L10.5 14L10.5 12M10 7.5C7.67 7.5 7.67 11 10 11C12.33 11"
    " 12.33 7.5 10 7.5" },
  { "horse",
    "M6.5 0.5L8 2.2C12 2.5 14.5 6 14.5 11L14.5 15.5L4.5 15.5C4.5 12 7.8 11 8 8C7 8.7 6 8.6 5.2 "
    "9C4.3 9.6 4 10.5 3 10.5C2 10.3 1 9.5 1 8.5C1.5 7.3 3 5.8 3.6 4.3C4 3.5 4.6 3 5 2.7L4.8 "
    "0.8L6 1.9M5.6 4.4C4.53 4.4 4.53 6 5.6 6C6.67 6 6.67 4.4 5.6 4.4" },
};
/* clang-format on */

static const char *
find_path (const LegioClass *arm)
{
  for (guint i = 0; arm != NULL && i < G_N_ELEMENTS (emblems); i++)
    if (g_strcmp0 (emblems[i].icon, arm->icon) == 0)
      return emblems[i].path;
  return emblems[0].path;
}

void
legio_paint_emblem (const LegioBrush *brush, const LegioClass *arm, LegioVector centre, double size)
{
  cairo_t *cr = brush->cr;

  cairo_save (cr);
  cairo_translate (cr, centre.x - size / 2, centre.y - size / 2);
  cairo_scale (cr, size / EMBLEM_SIZE, size / EMBLEM_SIZE);
  for (char *next = (char *) find_path (arm); *next != '\0';)
    {
      const char command = *next++;
      double at[6] = { 0 };

      for (int i = 0; i < (command == 'C' ? 6 : 2); i++)
        at[i] = g_ascii_strtod (next, &next);
      if (command == 'C')
        cairo_curve_to (cr, at[0], at[1], at[2], at[3], at[4], at[5]);
      else
        (command == 'M' ? cairo_move_to : cairo_line_to) (cr, at[0], at[1]);
    }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
  cairo_restore (cr);
}
