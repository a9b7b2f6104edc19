/* SPDX-License-Identifier: MIT */

#include "print/sheet/sheet-options.h"

#include <string.h>

#define LONGEST_CELL (100 * LEGIO_POINT)

/* Returns what follows the number, or NULL if there is no number. */
static const char *
parse_number (const char *text, LegioPoints *number)
{
  const gsize length = strspn (text, "0123456789.,");
  g_autofree char *digits = g_strndup (text, length);

  return legio_points_parse (digits, number) ? text + length + strspn (text + length, " ") : NULL;
}

double
legio_sheet_options_get_base (const LegioSheetOptions *options)
{
  return options->base > 0 ? options->base : LEGIO_USUAL_BASE;
}

gboolean
legio_sheet_options_parse_base (LegioSheetOptions *options, const char *text)
{
  static const struct {
    const char *id;
    double millimetres;
  } units[] = { { "", 1 }, { "mm", 1 }, { "cm", 10 }, { "in", 25.4 } };
  LegioPoints number = 0;
  const char *unit = parse_number (text, &number);

  for (gsize i = 0; unit != NULL && i < G_N_ELEMENTS (units); i++)
    {
      const double base = (double) number * units[i].millimetres / LEGIO_POINT;

      if (g_ascii_strcasecmp (unit, units[i].id) == 0 && base >= LEGIO_NARROWEST_BASE &&
          base <= LEGIO_WIDEST_BASE)
        {
          options->base = base;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
legio_sheet_options_parse_cell (LegioSheetOptions *options, const char *text)
{
  LegioPoints cell = 0;
  const char *id = parse_number (text, &cell);

  if (id == NULL || cell <= 0 || cell > LONGEST_CELL)
    return FALSE;

  for (LegioLengthUnit unit = 0; unit < LEGIO_N_LENGTH_UNITS; unit++)
    if (*id == '\0' ? unit == LEGIO_INCHES
                    : g_ascii_strcasecmp (id, legio_length_unit_ids[unit]) == 0)
      {
        options->table = (LegioTableSize){ unit, .cell = cell, .gridless = TRUE };
        return TRUE;
      }
  return FALSE;
}
