/* SPDX-License-Identifier: MIT */

#include "cli/paper-option.h"

#include "cli/output.h"

LegioExit
legio_paper_option_read (const char *typed, LegioWriteOptions *options)
{
  options->paper = legio_paper_default ();
  if (typed != NULL && !legio_paper_parse (typed, &options->paper))
    return legio_fail_usage (_ ("--paper cannot be “%s”. Give a4 or letter."), typed);
  return LEGIO_EXIT_OK;
}
