/* SPDX-License-Identifier: MIT */

#include "cli/command.h"

#include "cli/output.h"
#include "core/base/language.h"

#include <glib/gi18n.h>

LegioExit
legio_fail (const GError *error)
{
  legio_print_error (error);
  return LEGIO_EXIT_TROUBLE;
}

LegioExit
legio_fail_usage (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  legio_print_message ("%s: %s", g_get_prgname (), message);
  return LEGIO_EXIT_TROUBLE;
}

LegioExit
legio_fail_option (const GError *error)
{
  g_autofree char *text = legio_error_describe (error);

  return legio_fail_usage ("%s", text);
}

static LegioExit
run_with_catalog (const LegioCommand *command, LegioInvocation *invocation, const char *rules,
                  gboolean carried)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GPtrArray) faults = NULL;
  LegioExit status;

  legio_catalog_set_use (catalog, carried ? LEGIO_CARRIED_USE_CARRIED : LEGIO_CARRIED_USE_OWN);
  invocation->catalog = catalog;
  invocation->warnings = warnings;
  if (rules != NULL && !legio_catalog_choose_rules (catalog, rules, &error))
    status = legio_fail (error);
  else
    {
      invocation->rules = legio_catalog_resolve_rules (catalog, NULL);
      status = command->run (invocation);
    }
  legio_print_errors (warnings);

  /* Faults in the player's own folder are reported, but do not change the exit status. */
  faults = legio_catalog_list_faults (catalog);
  legio_print_errors (faults);
  return status;
}

/* --help comes before the other options are read, so this looks for --rules by itself. */
static char *
describe (const LegioCommand *command, char **argv)
{
  g_autoptr (LegioCatalog) catalog = NULL;

  if (command->describe == NULL)
    return g_strdup (command->details != NULL ? _ (command->details) : NULL);

  catalog = legio_catalog_new (NULL);
  for (char **word = argv; *word != NULL; word++)
    if (g_str_has_prefix (*word, "--rules="))
      legio_catalog_choose_rules (catalog, *word + strlen ("--rules="), NULL);
    else if (g_str_equal (*word, "--rules") && word[1] != NULL)
      legio_catalog_choose_rules (catalog, word[1], NULL);
  return command->describe (legio_catalog_resolve_rules (catalog, NULL));
}

LegioExit
legio_command_run (const LegioCommand *command, char **argv)
{
  g_auto (GStrv) words = g_strdupv (argv);
  g_autofree char *name = g_strconcat ("legio-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *rules = NULL;
  g_auto (GStrv) arguments = NULL;
  LegioInvocation invocation = { 0 };
  gboolean carried = FALSE;
  g_autofree char *details = describe (command, argv);
  const char *usage = command->usage != NULL ? _ (command->usage) : "";
  const GOptionEntry common[] = {
    { "rules", 0, 0, G_OPTION_ARG_FILENAME, &rules, N_ ("The rule set, where no file names one"),
      N_ ("ID|FILE") },
    { "carried", 0, 0, G_OPTION_ARG_NONE, &carried,
      N_ ("Use the rule sets and lists that a file carries, even if you have other versions"),
      NULL },
    { "tsv", 0, 0, G_OPTION_ARG_NONE, &invocation.tsv,
      N_ ("Print tab-separated records, for programs"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, NULL, command->usage },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, details);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &words, &error))
    return legio_fail_usage (_ ("%s. See “%s --help”."), error->message, name);

  invocation.arguments = arguments;
  invocation.n_arguments = arguments != NULL ? g_strv_length (arguments) : 0;
  if (invocation.n_arguments < command->min_arguments)
    return legio_fail_usage (_ ("Something is missing. The call is: %s %s"), name, usage);
  if (invocation.n_arguments > command->max_arguments)
    return legio_fail_usage (_ ("“%s” is one argument too many. See “%s --help”."),
                             invocation.arguments[command->max_arguments], name);

  if (invocation.tsv)
    legio_language_go_plain ();
  return run_with_catalog (command, &invocation, rules, carried);
}
