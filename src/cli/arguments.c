/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"

#include "cli/output.h"
#include "core/base/text.h"
#include "files/document/carried-report.h"
#include "files/document/loading.h"

#include <glib/gi18n.h>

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
  legio_print_errors (warnings);
  if (error != NULL)
    legio_print_error (error);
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
  legio_print_errors (warnings);
  if (error != NULL)
    legio_print_error (error);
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

gboolean
legio_parse_points_option (const char *option, const char *text, LegioPoints *points)
{
  if (legio_points_parse (text, points) && *points >= 0 && *points <= LEGIO_MAX_LIMIT)
    return TRUE;

  legio_fail_usage (_ ("%s cannot be “%s”. Give a number from 0 to %s."), option, text,
                    legio_points_local (LEGIO_MAX_LIMIT));
  return FALSE;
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
