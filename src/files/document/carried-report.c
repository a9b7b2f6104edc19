/* SPDX-License-Identifier: MIT */

#include "files/document/carried-report.h"

#include "core/base/text.h"
#include "core/difference/difference.h"
#include "files/document/sharing.h"

#include <glib/gi18n.h>

#define MAX_NAMES 3
#define MAX_WARNING_LINES 20

static GPtrArray *
list_effects (const LegioDocument *document, const LegioProgress *progress)
{
  g_autoptr (LegioDocument) own = legio_document_copy_into (
      document, legio_catalog_for_use (document->catalog, LEGIO_CARRIED_USE_OWN));
  g_autoptr (LegioDocument) carried = legio_document_copy_into (
      document, legio_catalog_for_use (document->catalog, LEGIO_CARRIED_USE_CARRIED));
  GPtrArray *effects;

  if (own != NULL && carried != NULL)
    return document->kind->list_effects (own, carried, progress);

  effects = legio_differences_new ();
  legio_differences_add (effects, _ ("Can be opened"), _ ("Can be opened"),
                         own != NULL ? _ ("yes") : _ ("no"),
                         carried != NULL ? _ ("yes") : _ ("no"));
  return effects;
}

LegioCarriedReport *
legio_carried_report_new_outline (const LegioDocument *document)
{
  LegioCarriedReport *report = g_new0 (LegioCarriedReport, 1);

  report->matches = legio_catalog_match_carried (document->catalog);
  report->fresh = g_ptr_array_new ();
  report->differing = g_ptr_array_new ();
  LEGIO_FOREACH (LegioMatch, match, report->matches)
    if (match->own == NULL)
      g_ptr_array_add (report->fresh, match);
    else if (match->differs && !document->kind->uses_carried)
      g_ptr_array_add (report->differing, match);

  if (report->differing->len > 0)
    report->in_use = legio_document_list_shared (document);
  else
    report->effects = legio_differences_new ();
  report->use = legio_catalog_get_use (document->catalog);
  return report;
}

LegioCarriedReport *
legio_carried_report_new (const LegioDocument *document, const LegioProgress *progress)
{
  LegioCarriedReport *report = legio_carried_report_new_outline (document);

  if (report->effects == NULL)
    report->effects = list_effects (document, progress);
  return report;
}

gboolean
legio_carried_report_is_empty (const LegioCarriedReport *report)
{
  return report->fresh->len + report->differing->len == 0;
}

void
legio_carried_report_free (LegioCarriedReport *report)
{
  g_ptr_array_unref (report->fresh);
  g_ptr_array_unref (report->differing);
  g_clear_pointer (&report->effects, g_ptr_array_unref);
  g_ptr_array_unref (report->matches);
  g_clear_pointer (&report->in_use, g_ptr_array_unref);
  g_free (report);
}

static const char *
describe_use (const LegioCarriedReport *report, const LegioMatch *match)
{
  const LegioSource *used = legio_sources_find (report->in_use, match->carried);

  if (report->use == LEGIO_CARRIED_USE_CARRIED)
    return _ ("The carried one is used.");
  if (used != NULL && legio_source_equal (used, match->carried))
    return _ ("Yours has a fault or is for another rule set, so the carried one is used.");
  return _ ("Yours is used.");
}

char *
legio_carried_report_describe_match (const LegioCarriedReport *report, const LegioMatch *match)
{
  g_autofree char *carried = legio_source_describe_version (match->carried);
  g_autofree char *own = legio_source_describe_version (match->own);
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   legio_source_is_list (match->carried)
                       ? _ ("This file carries another version of the list “%s” than yours.")
                       : _ ("This file carries another version of the rule set “%s” than yours."),
                   match->carried->name);
  if (*carried != '\0' && !g_str_equal (carried, own))
    {
      g_string_append_c (text, ' ');
      /* Translators: each %s is such as "version 2, by Ann". */
      if (*own != '\0')
        g_string_append_printf (text, _ ("It is %s; yours is %s."), carried, own);
      else
        g_string_append_printf (text, _ ("It is %s."), carried);
    }
  g_string_append_printf (text, " %s", describe_use (report, match));
  return g_string_free (text, FALSE);
}

char *
legio_carried_report_describe_fresh (const LegioCarriedReport *report)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (report->fresh->len, MAX_NAMES); i++)
    {
      const LegioMatch *match = report->fresh->pdata[i];
      g_autofree char *name = legio_source_describe (match->carried);
      g_autofree char *version = legio_source_describe_version (match->carried);

      legio_text_add (names, ", ", "%s", name);
      if (*version != '\0')
        g_string_append_printf (names, " (%s)", version);
    }
  if (report->fresh->len > MAX_NAMES)
    g_string_append_printf (
        names, ngettext (" and %u more", " and %u more", report->fresh->len - MAX_NAMES),
        report->fresh->len - MAX_NAMES);

  if (report->fresh->len == 0)
    return g_strdup ("");
  /* Translators: %s is such as "the rule set “Club”, the list “Pontus”". */
  return g_strdup_printf (ngettext ("This file carries %s. It is used for this file only.",
                                    "This file carries %s. They are used for this file only.",
                                    report->fresh->len),
                          names->str);
}

GStrv
legio_carried_report_describe_effects (const LegioCarriedReport *report, guint max_lines)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  g_strv_builder_add (lines, report->effects->len > 0
                                 ? _ ("What differs for these units, from yours to the carried:")
                                 : _ ("Nothing differs for these units."));
  if (report->effects->len > max_lines)
    {
      g_autofree char *summary = legio_differences_summarize (report->effects);

      g_strv_builder_add (lines, summary);
    }
  else
    LEGIO_FOREACH (const LegioDifference, effect, report->effects)
      {
        g_autofree char *line = legio_difference_describe (effect);

        g_strv_builder_add (lines, line);
      }
  return g_strv_builder_end (lines);
}

gboolean
legio_document_warn_of_versions (const LegioDocument *document, const char *path,
                                 GPtrArray *warnings)
{
  g_autoptr (LegioCarriedReport) report = NULL;
  g_auto (GStrv) effects = NULL;

  if (legio_catalog_get_carried (document->catalog)->len > 0 &&
      legio_catalog_get_use (document->catalog) == LEGIO_CARRIED_USE_OWN)
    report = legio_carried_report_new (document, NULL);
  if (report == NULL || report->differing->len == 0)
    return FALSE;

  LEGIO_FOREACH (const LegioMatch, match, report->differing)
    {
      g_autofree char *text = legio_carried_report_describe_match (report, match);

      g_ptr_array_add (warnings, legio_file_error_new (LEGIO_ERROR_WARNING, path, 0, text));
    }
  effects = legio_carried_report_describe_effects (report, MAX_WARNING_LINES);
  for (char **line = effects; *line != NULL; line++)
    g_ptr_array_add (warnings, legio_file_error_new (LEGIO_ERROR_WARNING, path, 0, *line));
  return TRUE;
}
