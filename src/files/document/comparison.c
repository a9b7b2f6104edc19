/* SPDX-License-Identifier: MIT */

#include "files/document/comparison.h"

#include "core/base/text.h"
#include "files/comparing/definition-differences.h"
#include "files/document/definition-document.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

/* A sentence that takes its label; NULL for a kind that cannot be compared. */
static const char *
describe_kind (const LegioDocument *document)
{
  if (document->kind == &legio_roster_kind)
    return _ ("“%s” is a roster.");
  if (document->kind == &legio_list_kind)
    return _ ("“%s” is a list.");
  return document->kind == &legio_rules_kind ? _ ("“%s” is a rule set.") : NULL;
}

static gboolean
check_kinds (const LegioDocument *const *documents, const char *const *labels, GError **error)
{
  g_autoptr (GString) kinds = g_string_new (NULL);

  if (documents[LEGIO_BEFORE]->kind == documents[LEGIO_AFTER]->kind &&
      describe_kind (documents[LEGIO_BEFORE]) != NULL)
    return TRUE;

  LEGIO_FOREACH_VERSION (version)
    {
      const char *sentence = describe_kind (documents[version]);

      g_string_append_printf (kinds, sentence != NULL ? sentence : _ ("“%s” cannot be compared."),
                              labels[version]);
      g_string_append_c (kinds, ' ');
    }
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, "%s%s", kinds->str,
               _ ("Compare two rosters, two lists or two rule sets."));
  return FALSE;
}

static LegioRosterComparison *
compare_rosters (const LegioDocument *const *documents)
{
  const LegioRoster *rosters[LEGIO_N_VERSIONS];
  const GPtrArray *lists[LEGIO_N_VERSIONS];

  LEGIO_FOREACH_VERSION (version)
    {
      rosters[version] = legio_document_get_roster (documents[version]);
      lists[version] =
          legio_catalog_get_lists (documents[version]->catalog, rosters[version]->rules);
    }
  return legio_roster_comparison_new (rosters, lists);
}

LegioComparison *
legio_comparison_new (const LegioDocument *const documents[LEGIO_N_VERSIONS],
                      const char *const labels[LEGIO_N_VERSIONS], GError **error)
{
  const LegioDocument *before = documents[LEGIO_BEFORE];
  const LegioDocument *after = documents[LEGIO_AFTER];
  LegioComparison *comparison;

  if (!check_kinds (documents, labels, error))
    return NULL;

  comparison = g_atomic_rc_box_new0 (LegioComparison);
  LEGIO_FOREACH_VERSION (version)
    comparison->labels[version] = legio_text_clean (labels[version], FALSE);
  if (before->kind == &legio_roster_kind)
    {
      comparison->rosters = compare_rosters (documents);
      comparison->differences = g_ptr_array_ref (comparison->rosters->differences);
    }
  else
    comparison->differences =
        legio_definitions_list_differences ((const LegioElement *[]){ before->data, after->data },
                                            (LegioCatalog *[]){ before->catalog, after->catalog });
  return comparison;
}

LegioComparison *
legio_comparison_ref (const LegioComparison *comparison)
{
  return g_atomic_rc_box_acquire ((LegioComparison *) comparison);
}

static void
comparison_clear (gpointer data)
{
  LegioComparison *comparison = data;

  LEGIO_FOREACH_VERSION (version)
    g_free (comparison->labels[version]);
  g_ptr_array_unref ((GPtrArray *) comparison->differences);
  g_clear_pointer (&comparison->rosters, legio_roster_comparison_free);
}

void
legio_comparison_unref (LegioComparison *comparison)
{
  g_atomic_rc_box_release_full (comparison, comparison_clear);
}

char *
legio_comparison_describe_count (const LegioComparison *comparison)
{
  const guint count = comparison->differences->len;

  if (count == 0)
    return g_strdup (_ ("No differences"));
  return g_strdup_printf (ngettext ("%u difference", "%u differences", count), count);
}

static char *
describe_title (const LegioComparison *comparison)
{
  return g_strdup_printf ("%s → %s", comparison->labels[LEGIO_BEFORE],
                          comparison->labels[LEGIO_AFTER]);
}

static LegioSheet *
make_sheet (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  const LegioComparison *comparison = document->data;
  g_autofree char *title = describe_title (comparison);
  g_autofree char *count = legio_comparison_describe_count (comparison);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, title);
  LegioSheetTable *out;

  legio_sheet_add_masthead (sheet, (LegioMasthead){ title, count });
  if (comparison->differences->len == 0)
    return sheet;

  out = legio_sheet_add_table (sheet, NULL, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, _ ("What"));
  LEGIO_FOREACH_VERSION (version)
    legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, comparison->labels[version]);
  LEGIO_FOREACH (const LegioDifference, difference, comparison->differences)
    {
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_text (out, difference->what);
      legio_sheet_table_add_text (out, *difference->before != '\0' ? difference->before : "–");
      legio_sheet_table_add_text (out, *difference->after != '\0' ? difference->after : "–");
    }
  return sheet;
}

static char *
write_text (const LegioDocument *document)
{
  const LegioComparison *comparison = document->data;
  g_autofree char *title = describe_title (comparison);
  g_autofree char *count = legio_comparison_describe_count (comparison);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n%s\n\n", title, count);
  LEGIO_FOREACH (const LegioDifference, difference, comparison->differences)
    {
      g_autofree char *line = legio_difference_describe (difference);
      g_autofree char *clean = legio_text_clean (line, FALSE);

      g_string_append_printf (text, "%s\n", clean);
    }
  return g_string_free (text, FALSE);
}

static const LegioDocumentKind comparison_kind = {
  .layouts = &(const LegioLayout){ "differences", N_ ("Differences"), make_sheet },
  .n_layouts = 1,
  .copy_data = (LegioCopyFunc) legio_comparison_ref,
  .free_data = (GDestroyNotify) legio_comparison_unref,
  .write_text = write_text,
};

LegioDocument *
legio_document_new_comparison (const LegioComparison *comparison, LegioCatalog *catalog)
{
  return legio_document_new (&comparison_kind, legio_comparison_ref (comparison), catalog);
}
