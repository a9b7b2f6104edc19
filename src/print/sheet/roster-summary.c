/* SPDX-License-Identifier: MIT */

#include "print/sheet/roster-summary.h"

#include "core/army/briefing.h"
#include "core/army/row-names.h"
#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "print/sheet/sheet.h"

#include <glib/gi18n.h>

static void
row_free (gpointer data)
{
  LegioSummaryRow *row = data;

  g_free (row->name);
  g_free (row->code);
  g_free (row->equipment);
  g_free (row->distinct_name);
  g_free (row);
}

static LegioSummaryRow *
read_row (const LegioRoster *roster, const LegioRow *row, guint first_number)
{
  LegioSummaryRow *read = g_new (LegioSummaryRow, 1);
  g_autofree char *name = legio_roster_describe_row (roster, row);
  g_autofree char *code = legio_shorthand_write (row->unit);
  g_autofree char *equipment = legio_unit_describe (row->unit);

  read->row = row;
  read->state = legio_roster_unit_state (roster, row);
  read->first_number = first_number;
  read->name = legio_text_clean (name, FALSE);
  read->code = legio_text_clean (code, FALSE);
  read->equipment = legio_text_clean (equipment, FALSE);
  read->cost = read->subtotal = legio_roster_cost (roster, row);
  read->subtotal.number *= row->count;
  return read;
}

static void
distinguish_rows (const LegioSummary *summary)
{
  g_auto (GStrv) names = legio_roster_name_rows_apart (summary->roster);
  char **name = names;

  LEGIO_FOREACH (LegioSummaryRow, row, summary->rows)
    row->distinct_name = g_strdup (*name++);
}

LegioSummary *
legio_summary_new (const LegioRoster *roster, const GPtrArray *lists)
{
  LegioSummary *summary = g_new0 (LegioSummary, 1);
  guint number = 1;

  summary->roster = roster;
  summary->verdict = legio_check (roster, lists);
  summary->title = legio_text_clean (legio_roster_title (roster), FALSE);
  summary->has_costs = !legio_roster_costs_are_counts (roster);
  summary->rows = g_ptr_array_new_with_free_func (row_free);
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      g_ptr_array_add (summary->rows, read_row (roster, row, number));
      number += row->count;
    }
  distinguish_rows (summary);
  return summary;
}

void
legio_summary_free (LegioSummary *summary)
{
  legio_verdict_free (summary->verdict);
  g_free (summary->title);
  g_ptr_array_unref (summary->rows);
  g_free (summary);
}

gboolean
legio_summary_check_singles (const LegioSummary *summary, GError **error)
{
  if (summary->verdict->units <= LEGIO_MAX_SINGLE_UNITS)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
               _ ("A printout holds at most %d units, and this roster has %u. Split it into "
                  "smaller ones, or export it as text or CSV."),
               LEGIO_MAX_SINGLE_UNITS, summary->verdict->units);
  return FALSE;
}

const char *
legio_cost_heading (const LegioRules *rules)
{
  return rules->measure == LEGIO_MEASURE_POINTS ? _ ("Cost") : legio_measure_name (rules->measure);
}

char *
legio_summary_describe_units (const LegioSummary *summary)
{
  const guint units = summary->verdict->units;

  return g_strdup_printf (ngettext ("%u unit", "%u units", units), units);
}

char *
legio_rules_describe (const LegioRules *rules)
{
  if (rules->based_on == NULL)
    return g_strdup (rules->name);
  /* Translators: %s is the name of a rule set that a player has changed. */
  return g_strdup_printf (_ ("House rules: %s"), rules->name);
}

char *
legio_summary_describe_footer (const LegioSummary *summary)
{
  g_autofree char *rules = legio_rules_describe (summary->roster->rules);
  const LegioArmy *army = summary->roster->army;
  /* Cards and labels have no other place to say that their list is not the author's. */
  g_autofree char *source =
      army != NULL && army->list->suggestion
          ? g_strjoin (" · ", _ ("List: a model-written suggestion"), rules, NULL)
          : g_strdup (rules);

  /* The warnings come first, because long names are cut short. */
  return summary->verdict->legal ? g_strjoin (" · ", source, summary->title, NULL)
                                 : g_strjoin (" · ", _ ("Illegal"), source, summary->title, NULL);
}
