/* SPDX-License-Identifier: MIT */

#include "core/rules/points.h"

#include "core/base/platform.h"

#include <glib/gi18n.h>

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

gboolean
legio_points_parse (const char *text, LegioPoints *points)
{
  const char *next = skip_spaces (text);
  const gboolean negative = *next == '-' || g_str_has_prefix (next, "−");
  LegioPoints value = 0;
  guint digits = 0;

  if (negative || *next == '+')
    next = g_utf8_next_char (next);

  for (; g_ascii_isdigit (*next) && value <= LEGIO_POINTS_MAX; next++, digits++)
    value = value * 10 + g_ascii_digit_value (*next) * LEGIO_POINT;

  if (*next == '.' || *next == ',')
    {
      next++;
      for (LegioPoints place = LEGIO_POINT / 10; place > 0 && g_ascii_isdigit (*next);
           place /= 10, next++, digits++)
        value += g_ascii_digit_value (*next) * place;
    }

  if (digits == 0 || value > LEGIO_POINTS_MAX || *skip_spaces (next) != '\0')
    return FALSE;

  *points = negative ? -value : value;
  return TRUE;
}

static const char *
sign_of (LegioPoints points, LegioNumberStyle style)
{
  if (points < 0)
    return style == LEGIO_NUMBER_PLAIN ? "-" : "−";
  return style == LEGIO_NUMBER_SIGNED ? "+" : "";
}

const char *
legio_points_print (char buffer[LEGIO_NUMBER_SIZE], LegioPoints points, LegioNumberStyle style)
{
  const int hundredths = (int) (ABS (points) % LEGIO_POINT);
  const int length = g_snprintf (buffer, LEGIO_NUMBER_SIZE, "%s%" G_GINT64_FORMAT,
                                 sign_of (points, style), ABS (points) / LEGIO_POINT);

  if (hundredths != 0)
    {
      const char *mark = style == LEGIO_NUMBER_PLAIN ? "." : legio_platform_get_decimal_mark ();
      const gboolean tenths = hundredths % 10 == 0;

      g_snprintf (buffer + length, LEGIO_NUMBER_SIZE - length, "%s%0*d", mark, tenths ? 1 : 2,
                  tenths ? hundredths / 10 : hundredths);
    }
  return buffer;
}

gulong
legio_points_plural (LegioPoints points)
{
  return points % LEGIO_POINT == 0 ? (gulong) ABS (points / LEGIO_POINT) : 2;
}

char *
legio_measure_describe (LegioMeasure measure, LegioPoints amount)
{
  const char *figure = legio_points_local (amount);
  const gulong n = legio_points_plural (amount);

  if (measure == LEGIO_MEASURE_UNITS)
    return g_strdup_printf (ngettext ("%s unit", "%s units", n), figure);
  if (measure == LEGIO_MEASURE_STRIPS)
    return g_strdup_printf (ngettext ("%s strip", "%s strips", n), figure);
  return g_strdup_printf (ngettext ("%s point", "%s points", n), figure);
}

char *
legio_measure_describe_share (LegioMeasure measure, LegioPoints amount, LegioPoints limit)
{
  const char *part = legio_points_local (amount);
  const char *whole = legio_points_local (limit);
  const gulong n = legio_points_plural (limit);

  if (measure == LEGIO_MEASURE_UNITS)
    return g_strdup_printf (ngettext ("%s of %s unit", "%s of %s units", n), part, whole);
  if (measure == LEGIO_MEASURE_STRIPS)
    return g_strdup_printf (ngettext ("%s of %s strip", "%s of %s strips", n), part, whole);
  return g_strdup_printf (ngettext ("%s of %s point", "%s of %s points", n), part, whole);
}

const char *
legio_measure_name (LegioMeasure measure)
{
  if (measure == LEGIO_MEASURE_UNITS)
    return _ ("Units");
  return measure == LEGIO_MEASURE_STRIPS ? _ ("Strips") : _ ("Points");
}
