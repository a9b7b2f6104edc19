/* SPDX-License-Identifier: MIT */

#include "cli/command.h"
#include "cli/output.h"
#include "files/battlescribe/data-writer.h"

#include <glib/gi18n.h>

static char *output;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The folder to write into"),
    N_ ("FOLDER") },
  G_OPTION_ENTRY_NULL,
};

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (GError) error = NULL;

  if (output == NULL)
    return legio_fail_usage (_ ("Say where to write them, with -o FOLDER."));

  legio_rules_add_warnings (invocation->rules, LEGIO_PURPOSE_ARMY, invocation->warnings);
  paths = legio_battlescribe_export_data (
      invocation->rules, legio_catalog_get_all_lists (invocation->catalog, invocation->rules),
      output, invocation->warnings, &error);
  if (paths == NULL)
    return legio_fail (error);

  if (invocation->tsv)
    legio_print_record ("file");
  LEGIO_FOREACH (const char, path, paths)
    {
      if (invocation->tsv)
        legio_print_record (path);
      else
        legio_print_line ("%s", path);
    }
  return LEGIO_EXIT_OK;
}

const LegioCommand legio_battlescribe_command = {
  .name = "battlescribe",
  .usage = N_ ("-o FOLDER"),
  .summary = N_ ("Write the rule set and its lists as BattleScribe data"),
  .details = N_ ("It writes a .gst for the rule set and a .cat for each army. For a roster, "
                 "use\n“legio-cli convert” with a name that ends in .ros or .rosz."),
  .options = options,
  .run = run,
};
