/* SPDX-License-Identifier: MIT */

#include "cli/command.h"

#include "cli/output.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "files/document/carried-report.h"
#include "files/document/loading.h"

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

static void
print_outcome (const GPtrArray *warnings, const GError *error)
{
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_print_error (warning);
  if (error != NULL)
    legio_fail (error);
}

LegioExit
legio_fail_for_core (const LegioList *list, const char *name)
{
  g_autoptr (GString) variants = g_string_new (NULL);

  LEGIO_FOREACH (const LegioArmy, army, list->armies)
    if (!army->core)
      legio_text_add (variants, ", ", "%s/%s", name, legio_army_variant_id (army));
  return legio_fail_usage (_ ("“%s” is no army by itself. Choose one of its variants: %s."), name,
                           variants->str);
}

static void
warn_of_versions (const LegioDocument *document, const char *path, GPtrArray *warnings)
{
  if (legio_document_warn_of_versions (document, path, warnings))
    g_ptr_array_add (warnings,
                     legio_file_error_new (LEGIO_ERROR_WARNING, path, 0,
                                           _ ("To use what the file carries, add --carried.")));
}

typedef LegioRoster *(*LoadFunc) (const char *path, const LegioReadOptions *options,
                                  GError **error);

static LegioRoster *
load_with (const LegioInvocation *invocation, LoadFunc load, const char *path)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GError) error = NULL;
  LegioRoster *roster =
      load (path, &(LegioReadOptions){ invocation->catalog, NULL, warnings }, &error);
  g_autoptr (LegioDocument) document =
      roster != NULL ? legio_document_new_roster (roster, invocation->catalog) : NULL;

  if (document != NULL)
    warn_of_versions (document, path, warnings);
  print_outcome (warnings, error);
  if (roster != NULL)
    legio_rules_add_warnings (roster->rules, LEGIO_PURPOSE_ARMY, invocation->warnings);
  return roster;
}

LegioRoster *
legio_invocation_load_roster (const LegioInvocation *invocation, const char *path)
{
  return load_with (invocation, legio_roster_load, path);
}

LegioRoster *
legio_invocation_load_collection (const LegioInvocation *invocation, const char *path)
{
  return load_with (invocation, legio_collection_load, path);
}

LegioDocument *
legio_invocation_load_document (const LegioInvocation *invocation, const char *path,
                                const char *encoding, const char *sheet)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GError) error = NULL;
  LegioDocument *document = legio_document_load (
      path, &(LegioReadOptions){ invocation->catalog, encoding, warnings, sheet }, &error);

  if (document != NULL)
    warn_of_versions (document, path, warnings);
  print_outcome (warnings, error);
  if (document != NULL && document->kind->check != NULL &&
      !document->kind->check (document, &error))
    {
      legio_print_error_in (path, error);
      g_clear_pointer (&document, legio_document_free);
    }
  if (document != NULL && document->kind->add_warnings != NULL)
    document->kind->add_warnings (document, invocation->warnings);
  return document;
}

const LegioArmy *
legio_invocation_require_army (const LegioInvocation *invocation, const char *id_or_path,
                               GError **error)
{
  LegioCatalog *catalog = invocation->catalog;
  const LegioArmy *army = legio_catalog_require_army (catalog, id_or_path, error);

  /* Then it is from a file that carries something. */
  if (army != NULL && legio_catalog_for_rules (catalog, army->list->rules) != catalog)
    {
      const char *path = legio_catalog_get_file (catalog, army->list)->path;
      g_autoptr (LegioDocument) list =
          legio_document_load (path, &(LegioReadOptions){ catalog }, NULL);

      if (list != NULL)
        warn_of_versions (list, path, invocation->warnings);
    }
  return army;
}

gboolean
legio_parse_points_option (const char *option, const char *text, LegioPoints *points)
{
  if (legio_points_parse (text, points) && *points >= 0 && *points <= LEGIO_MAX_LIMIT)
    return TRUE;

  legio_fail_usage (_ ("%s cannot be “%s”. Give a number from 0 to %s."), option, text,
                    legio_points_local (LEGIO_MAX_LIMIT));
  return FALSE;
}

/* Faults in the player's own folder are reported, but do not change the exit status. */
static void
print_catalog_faults (const LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) faults = legio_catalog_list_faults (catalog);

  LEGIO_FOREACH (const GError, fault, faults)
    legio_print_error (fault);
}

static LegioExit
run_with_catalog (const LegioCommand *command, LegioInvocation *invocation, const char *rules,
                  gboolean carried)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  LegioExit status;

  legio_catalog_set_use (catalog, carried ? LEGIO_USE_CARRIED : LEGIO_USE_OWN);
  invocation->catalog = catalog;
  invocation->warnings = warnings;
  if (rules != NULL && !legio_catalog_choose_rules (catalog, rules, &error))
    status = legio_fail (error);
  else
    {
      invocation->rules = legio_catalog_resolve_rules (catalog, NULL);
      status = command->run (invocation);
    }
  print_outcome (warnings, NULL);

  print_catalog_faults (catalog);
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

gboolean
legio_parse_count_option (const char *option, const char *text, guint most, guint *number,
                          GError **error)
{
  guint64 value = *number;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, most, &value, NULL))
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("%s takes a whole number from 1 to %u, not “%s”."), option, most, text);
      return FALSE;
    }
  *number = value;
  return TRUE;
}

gboolean
legio_parse_percent_option (const char *option, const char *text, guint *number, GError **error)
{
  g_autofree char *figure = text != NULL && g_str_has_suffix (text, "%")
                                ? g_strchomp (g_strndup (text, strlen (text) - 1))
                                : g_strdup (text);

  return legio_parse_count_option (option, figure, 100, number, error);
}

/* Says which list was meant, or which rule set has it. */
static void
fail_for_other_army (const LegioInvocation *invocation, const char *name, const LegioRules *wanted)
{
  g_autoptr (GError) error = NULL;
  const LegioArmy *other = legio_catalog_require_army (invocation->catalog, name, &error);

  if (other == NULL)
    legio_fail (error);
  else
    legio_fail_usage (
        _ ("“%s” is a list for %s, and not for %s. Choose the rule set with --rules."), name,
        other->list->rules->name, wanted->name);
}

LegioRoster *
legio_invocation_load_army (const LegioInvocation *invocation, const char *name,
                            const LegioRules *rules)
{
  const LegioRules *wanted = rules != NULL ? rules : invocation->rules;
  const LegioArmy *army =
      legio_catalog_find_army (legio_catalog_for_rules (invocation->catalog, wanted), wanted, name);

  if (g_file_test (name, G_FILE_TEST_IS_REGULAR) || (army == NULL && strchr (name, '.') != NULL))
    return legio_invocation_load_roster (invocation, name);
  if (army == NULL)
    {
      fail_for_other_army (invocation, name, wanted);
      return NULL;
    }
  if (!army->core)
    return legio_roster_new_from_army (army);

  legio_fail_for_core (army->list, name);
  return NULL;
}
