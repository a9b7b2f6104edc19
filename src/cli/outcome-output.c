/* SPDX-License-Identifier: MIT */

#include "cli/outcome-output.h"

#include "cli/output.h"
#include "files/backup/outcome.h"

LegioExit
legio_print_outcomes (const LegioInvocation *invocation, const GPtrArray *outcomes)
{
  g_autofree char *summary = legio_outcomes_summarize (outcomes);

  if (invocation->tsv)
    legio_print_record ("file", "action");
  LEGIO_FOREACH (const LegioOutcome, outcome, outcomes)
    {
      if (invocation->tsv)
        legio_print_record (outcome->file, legio_outcome_kind_id (outcome->kind));
      if (outcome->note != NULL && (invocation->tsv || outcome->kind == LEGIO_OUTCOME_SKIPPED))
        legio_print_message ("%s: %s", outcome->file, outcome->note);
      else if (outcome->note != NULL)
        legio_print_line ("%s: %s", outcome->file, outcome->note);
    }
  if (!invocation->tsv)
    legio_print_line ("%s", summary);
  return legio_outcomes_count (outcomes, LEGIO_OUTCOME_SKIPPED) > 0 ? LEGIO_EXIT_TROUBLE
                                                                    : LEGIO_EXIT_OK;
}
