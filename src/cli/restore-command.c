/* SPDX-License-Identifier: MIT */

#include "cli/outcome-output.h"
#include "files/backup/restore.h"

#include <glib/gi18n.h>

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) outcomes =
      legio_restore (invocation->arguments[0], invocation->catalog, NULL, &error);

  return outcomes != NULL ? legio_print_outcomes (invocation, outcomes) : legio_fail (error);
}

/* clang-format off */
const LegioCommand legio_restore_command = {
  .name = "restore",
  .usage = N_("FILE.zip"),
  .summary = N_("Restore a backup"),
  .details = N_("No file is overwritten. Where yours differs from the backup’s, both are kept."),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
/* clang-format on */
