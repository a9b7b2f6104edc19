/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "core/base/text.h"
#include "files/document/carried-report.h"
#include "files/document/comparable.h"
#include "files/document/comparison.h"
#include "files/document/definition-document.h"

#include <glib/gi18n.h>

/* Ids have no dots. "FILE/variant" is no file, though it starts with one. */
static gboolean
names_file (const char *name)
{
  g_autofree char *parent = g_path_get_dirname (name);

  if (g_file_test (parent, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  return g_str_equal (name, "-") || strchr (name, '.') != NULL ||
         (g_file_test (name, G_FILE_TEST_EXISTS) && !g_file_test (name, G_FILE_TEST_IS_DIR));
}

static LegioDocument *
load_file (const LegioInvocation *invocation, const char *path)
{
  g_autoptr (GError) error = NULL;
  LegioDocument *document = legio_comparable_load (
      path, &(LegioReadOptions){ invocation->catalog, NULL, invocation->warnings }, &error);

  if (document == NULL)
    legio_fail (error);
  else
    legio_document_warn_of_versions (document, path, invocation->warnings);
  return document;
}

static LegioDocument *
load_list (const LegioInvocation *invocation, const char *id, GError **error)
{
  const LegioArmy *army = legio_invocation_require_army (invocation, id, error);

  return army != NULL ? legio_comparable_of_army (army, invocation->catalog) : NULL;
}

/* The catalog has offered the nearest list. A rule set may be nearer still. */
static void
refuse_id (const LegioInvocation *invocation, const char *id, const GError *error)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (invocation->catalog);
  g_autoptr (GString) ids = g_string_new (NULL);

  legio_fail (error);
  LEGIO_FOREACH (const LegioRules, rules, all)
    legio_text_add (ids, ", ", "%s", rules->id);
  if (strchr (id, '/') == NULL)
    legio_fail_usage (_ ("Nor is “%s” a file, or one of the rule sets: %s."), id, ids->str);
}

static LegioDocument *
load (const LegioInvocation *invocation, const char *name)
{
  g_autoptr (GError) error = NULL;
  LegioDocument *document = NULL;

  if (names_file (name))
    return load_file (invocation, name);

  if (*name != '\0')
    document = legio_comparable_of_rules (legio_catalog_resolve_rules (invocation->catalog, name),
                                          invocation->catalog);
  if (document == NULL)
    document = load_list (invocation, name, &error);
  if (error != NULL)
    refuse_id (invocation, name, error);
  return document;
}

/* An id that both a rule set and a list have means the list, where the other is a list too. */
static void
prefer_list (const LegioInvocation *invocation, LegioDocument **document, const char *name,
             const LegioDocument *other)
{
  LegioDocument *list = other->kind == &legio_list_kind && (*document)->kind == &legio_rules_kind &&
                                !names_file (name)
                            ? load_list (invocation, name, NULL)
                            : NULL;

  if (list != NULL)
    {
      legio_document_free (*document);
      *document = list;
    }
}

static void
print_differences (const LegioInvocation *invocation, const GPtrArray *differences)
{
  if (invocation->tsv)
    legio_print_record ("what", "before", "after");
  LEGIO_FOREACH (const LegioDifference, difference, differences)
    {
      g_autofree char *line = legio_difference_describe (difference);

      if (invocation->tsv)
        legio_print_record (difference->what, difference->before, difference->after);
      else
        legio_print_line ("%s", line);
    }
}

static LegioExit
run (const LegioInvocation *invocation)
{
  char **names = invocation->arguments;
  g_autoptr (LegioDocument) before = load (invocation, names[LEGIO_BEFORE]);
  g_autoptr (LegioDocument) after = load (invocation, names[LEGIO_AFTER]);
  g_autoptr (LegioComparison) comparison = NULL;
  g_autoptr (GError) error = NULL;

  if (before == NULL || after == NULL)
    return LEGIO_EXIT_TROUBLE;

  prefer_list (invocation, &before, names[LEGIO_BEFORE], after);
  prefer_list (invocation, &after, names[LEGIO_AFTER], before);
  comparison = legio_comparison_new ((const LegioDocument *[]){ before, after },
                                     (const char *const *) names, &error);
  if (comparison == NULL)
    return legio_fail_option (error);

  print_differences (invocation, comparison->differences);
  return comparison->differences->len > 0 ? LEGIO_EXIT_NO : LEGIO_EXIT_OK;
}

const LegioCommand legio_diff_command = {
  .name = "diff",
  .usage = N_ ("BEFORE AFTER"),
  .summary = N_ ("Say what differs between two rosters, lists or rule sets"),
  .details = N_ ("Each is a file, or the id of a list or rule set. The exit status is 1 if they "
                 "differ, and 0 if they do not."),
  .min_arguments = 2,
  .max_arguments = 2,
  .run = run,
};
