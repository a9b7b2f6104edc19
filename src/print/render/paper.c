/* SPDX-License-Identifier: MIT */

#include "print/render/paper.h"

#include "core/base/platform.h"

#include <string.h>

/* The territories that use Letter, by Unicode's locale data. */
static const char *const letter_territories[] = {
  "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE", NULL,
};

LegioPaper
legio_paper_default (void)
{
  g_autofree char *locale = legio_platform_dup_paper_locale ();
  const char *underscore = locale != NULL ? strchr (locale, '_') : NULL;
  g_autofree char *territory = g_strndup (underscore != NULL ? underscore + 1 : "", 2);

  return g_strv_contains (letter_territories, territory) ? LEGIO_PAPER_LETTER : LEGIO_PAPER_A4;
}

gboolean
legio_paper_parse (const char *text, LegioPaper *paper)
{
  if (g_ascii_strcasecmp (text, "a4") == 0)
    *paper = LEGIO_PAPER_A4;
  else if (g_ascii_strcasecmp (text, "letter") == 0)
    *paper = LEGIO_PAPER_LETTER;
  else
    return FALSE;
  return TRUE;
}

LegioSize
legio_paper_size (LegioPaper paper)
{
  if (paper == LEGIO_PAPER_LETTER)
    return (LegioSize){ 8.5 * 72, 11 * 72 };
  return (LegioSize){ 210 * LEGIO_MM, 297 * LEGIO_MM };
}
