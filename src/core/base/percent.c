/* SPDX-License-Identifier: MIT */

#include "core/base/percent.h"

#include <glib/gi18n.h>

/* A sum of chances may miss 0 or 1 by this much. */
#define NEGLIGIBLE 1e-12

const char *
legio_percent_print (char buffer[LEGIO_PERCENT_SIZE], const char *format, ...)
{
  char figure[LEGIO_PERCENT_SIZE];
  va_list args;

  va_start (args, format);
  g_vsnprintf (figure, sizeof figure, format, args);
  va_end (args);
  /* Translators: a percentage. Any space before the sign should be one that does not break. */
  g_snprintf (buffer, LEGIO_PERCENT_SIZE, _ ("%s%%"), figure);
  return buffer;
}

int
legio_percent (double chance)
{
  const int rounded = (int) (chance * 100 + 0.5);

  return chance < NEGLIGIBLE || chance > 1 - NEGLIGIBLE ? rounded : CLAMP (rounded, 1, 99);
}

const char *
legio_chance_print (char buffer[LEGIO_PERCENT_SIZE], double chance)
{
  const double percent = 100 * CLAMP (chance, 0, 1);

  if (chance >= NEGLIGIBLE && percent < 0.05)
    /* Translators: a very small chance, as in "under 0.1%". */
    g_snprintf (buffer, LEGIO_PERCENT_SIZE, C_ ("chance", "under %s"), LEGIO_PERCENT ("%.1f", 0.1));
  else if (chance <= 1 - NEGLIGIBLE && percent >= 99.95)
    /* Translators: a very great chance, as in "over 99.9%". */
    g_snprintf (buffer, LEGIO_PERCENT_SIZE, C_ ("chance", "over %s"), LEGIO_PERCENT ("%.1f", 99.9));
  else
    legio_percent_print (buffer, "%.1f", percent);
  return buffer;
}
