/* SPDX-License-Identifier: MIT */

#include "tests/support/asserts.h"

#include <math.h>
#include <string.h>

const char *
legio_test_print_value (char buffer[LEGIO_NUMBER_SIZE], LegioValue value)
{
  switch (value.kind)
    {
    case LEGIO_VALUE_NUMBER:
      return legio_points_print (buffer, value.number, LEGIO_NUMBER_PLAIN);
    case LEGIO_VALUE_TEXT:
      return value.text;
    case LEGIO_VALUE_IMPASSABLE:
      return "impassable";
    case LEGIO_VALUE_TOO_LARGE:
      return "too large";
    case LEGIO_VALUE_UNKNOWN:
      return "unknown";
    default:
      return "none";
    }
}

void
legio_test_check_near (double got, double expected, double tolerance, const char *name,
                       const char *file, int line)
{
  /* Every comparison with NaN is false, so this asks for success rather than for failure. */
  if (isfinite (tolerance) && fabs (got - expected) <= tolerance)
    return;

  g_printerr ("%s is %.12g, not within %g of %.12g\n", name, got, tolerance, expected);
  _fail (file, line);
}

void
legio_test_find (const char *text, const char *substring, gboolean wanted, const char *file,
                 int line)
{
  if (text != NULL && *substring != '\0' && (strstr (text, substring) != NULL) == wanted)
    return;

  g_printerr ("Expected %s\"%s\" in:\n%s\n", wanted ? "" : "no ", substring,
              text != NULL ? text : "(NULL)");
  _fail (file, line);
}

void
legio_test_check_no_error (const GError *error, const char *file, int line)
{
  if (error == NULL)
    return;

  g_printerr ("Unexpected error: %s\n", legio_error_describe (error));
  _fail (file, line);
}

void
legio_test_check_error (const GError *error, LegioError code, const char *substring,
                        const char *file, int line)
{
  g_autofree char *text = error != NULL ? legio_error_describe (error) : NULL;

  legio_test_find (text, substring, TRUE, file, line);
  if (error == NULL || g_error_matches (error, LEGIO_ERROR, (int) code))
    return;

  g_printerr ("Expected code %d, not %d, for: %s\n", code, error->code, error->message);
  _fail (file, line);
}
