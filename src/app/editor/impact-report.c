/* SPDX-License-Identifier: MIT */

#include "app/editor/impact-report.h"

#include "app/editor/impact-line.h"
#include "core/army/audit.h"
#include "core/army/check.h"
#include "files/editing/impact.h"
#include "files/editing/warnings.h"

#include <glib/gi18n.h>

typedef struct {
  LegioSnapshot *snapshot;
  GPtrArray *former_armies; /* NULL for a list */
} Input;

static void
add_line (LegioImpactReport *report, const char *text, const char *detail, const char *figures)
{
  g_ptr_array_add (report->lines, legio_impact_line_new (text, detail, figures));
}

static void
add_changes (LegioImpactReport *report, const GPtrArray *changes)
{
  LEGIO_FOREACH (const LegioPriceChange, change, changes)
    {
      g_autofree char *figures = legio_price_change_describe (change);

      add_line (report, change->name, *change->detail != '\0' ? change->detail : _ ("whole army"),
                figures);
    }
}

static char *
summarize_impact (const LegioImpact *impact)
{
  const guint n_units = impact->units->len;
  const guint n_armies = impact->armies->len;
  const guint n_broken = impact->breakages->len;
  g_autofree char *units = g_strdup_printf (
      ngettext ("%u unit changes in price", "%u units change in price", n_units), n_units);
  g_autofree char *armies =
      g_strdup_printf (ngettext ("%u army changes", "%u armies change", n_armies), n_armies);
  g_autofree char *broken = g_strdup_printf (
      ngettext ("%u entry in the lists breaks", "%u entries in the lists break", n_broken),
      n_broken);

  if (n_units + n_armies + n_broken == 0)
    return g_strdup (_ ("No unit or army in the lists changes in price"));
  return g_strjoin (" · ", units, armies, n_broken > 0 ? broken : NULL, NULL);
}

static void
add_element_warnings (LegioImpactReport *report, const LegioDefinition *definition,
                      LegioProgress *progress)
{
  g_autoptr (GPtrArray) warnings = legio_definition_list_warnings (definition, progress);

  LEGIO_FOREACH (const LegioElementWarning, warning, warnings)
    {
      const LegioElement *parent = warning->element->parent;
      g_autofree char *text =
          parent == NULL ? g_strdup (warning->text)
                         : g_strdup_printf ("%s · %s: %s", legio_element_title (parent),
                                            legio_element_title (warning->element), warning->text);

      if (!warning->is_echo)
        add_line (report, text, NULL, NULL);
      g_hash_table_insert (report->warnings,
                           GUINT_TO_POINTER (legio_element_find_form_owner (warning->element)->key),
                           g_strdup (warning->text));
    }
}

/* Puts their number before the summary. */
static void
count_warnings (LegioImpactReport *report, guint n_warnings)
{
  g_autofree char *rest = report->summary;
  g_autofree char *warnings =
      g_strdup_printf (ngettext ("%u warning", "%u warnings", n_warnings), n_warnings);

  report->summary = n_warnings > 0 ? g_strjoin (" · ", warnings, rest, NULL) : g_strdup (rest);
}

static void
report_on_rules (LegioImpactReport *report, const Input *input, LegioProgress *progress)
{
  g_autoptr (LegioImpact) impact =
      legio_impact_compute (input->snapshot->definition, input->former_armies, progress);
  guint n_warnings;

  if (impact == NULL)
    return;

  LEGIO_FOREACH (const GError, warning, impact->warnings)
    add_line (report, warning->message, NULL, NULL);
  add_element_warnings (report, input->snapshot->definition, progress);
  n_warnings = report->lines->len;

  report->summary = summarize_impact (impact);
  report->warns = impact->breakages->len + n_warnings > 0;
  count_warnings (report, n_warnings);
  LEGIO_FOREACH (const char, breakage, impact->breakages)
    add_line (report, breakage, NULL, NULL);
  add_changes (report, impact->armies);
  add_changes (report, impact->units);
}

/* An army whose troops have no counts starts an empty roster, and gets no line. */
static void
add_army (LegioImpactReport *report, const LegioArmy *army)
{
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);
  g_autofree char *size =
      legio_measure_describe_share (roster->rules->measure, verdict->points, roster->limit);

  if (army->core || verdict->units == 0)
    return;

  add_line (report, army->name, NULL, size);
  LEGIO_FOREACH (const LegioProblem, problem, verdict->problems)
    add_line (report, problem->message, NULL, NULL);
  report->warns |= !verdict->legal;
}

static void
report_on_list (LegioImpactReport *report, const LegioDefinition *definition,
                LegioProgress *progress)
{
  const LegioList *list = definition->list;
  g_autoptr (GPtrArray) findings = NULL;
  guint n_warnings;

  add_element_warnings (report, definition, progress);
  n_warnings = report->lines->len;
  for (guint i = 0; i < list->armies->len; i++)
    {
      legio_progress_report (progress, (double) i / list->armies->len);
      add_army (report, list->armies->pdata[i]);
      if (legio_progress_is_cancelled (progress))
        return;
    }

  findings = legio_audit_list (list);
  LEGIO_FOREACH (const LegioFinding, finding, findings)
    {
      g_autofree char *text = legio_finding_describe (finding);

      add_line (report, text, finding->cause, NULL);
    }
  report->warns |= findings->len + n_warnings > 0;
  report->summary = g_strdup (report->lines->len > n_warnings ? _ ("What a new roster starts with")
                                                              : _ ("A new roster starts empty"));
  count_warnings (report, n_warnings);
}

/* A cancelled run gives an unfinished report, which the job drops. */
static gpointer
make_report (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  LegioImpactReport *report = g_new0 (LegioImpactReport, 1);

  report->lines = g_ptr_array_new_with_free_func (g_object_unref);
  report->warnings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (input->former_armies != NULL)
    report_on_rules (report, input, progress);
  else
    report_on_list (report, input->snapshot->definition, progress);
  return report;
}

static void
free_input (gpointer data)
{
  Input *input = data;

  g_clear_pointer (&input->former_armies, g_ptr_array_unref);
  legio_snapshot_unref (input->snapshot);
  g_free (input);
}

static void
free_report (gpointer data)
{
  LegioImpactReport *report = data;

  g_ptr_array_unref (report->lines);
  g_hash_table_unref (report->warnings);
  g_free (report->summary);
  g_free (report);
}

void
legio_impact_report_start (LegioJob *job, LegioSnapshot *snapshot)
{
  static const LegioWork work = { make_report, free_input, free_report };
  Input *input = g_new0 (Input, 1);

  input->snapshot = legio_snapshot_ref (snapshot);
  if (snapshot->definition->list == NULL)
    input->former_armies = legio_impact_list_former_armies (snapshot->definition);
  legio_job_start (job, &work, input);
}
