/* SPDX-License-Identifier: MIT */

#include "cli/outcome-output.h"
#include "files/backup/backup.h"

#include <glib/gi18n.h>

static char *output;

/* clang-format off */
static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The zip to write"), N_("FILE") },
  G_OPTION_ENTRY_NULL,
};
/* clang-format on */

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (GPtrArray) outcomes = NULL;
  g_autoptr (GError) error = NULL;

  if (output == NULL)
    return legio_fail_usage (_ ("Name the zip to write, as in -o legio.zip."));

  outcomes = legio_back_up (output, invocation->catalog, NULL, &error);
  return outcomes != NULL ? legio_print_outcomes (invocation, outcomes) : legio_fail (error);
}

/* clang-format off */
const LegioCommand legio_backup_command = {
  .name = "backup",
  .usage = N_("-o FILE.zip"),
  .summary = N_("Back up your armies, battles, games, collection, lists and rule sets"),
  .options = options,
  .run = run,
};
/* clang-format on */
