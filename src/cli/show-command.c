/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/verdict-output.h"
#include "core/army/briefing.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"
#include "files/document/battle-armies.h"
#include "files/document/battle-document.h"
#include "files/document/roster-document.h"
#include "files/export/battle-text.h"
#include "print/sheet/roster-summary.h"

#include <glib/gi18n.h>

static char *side_id;

static const GOptionEntry options[] = {
  { "side", 0, 0, G_OPTION_ARG_STRING, &side_id,
    N_ ("For a battle: add this side’s private briefing"), "south|north" },
  G_OPTION_ENTRY_NULL,
};

static LegioValue
subtotal_of (const LegioRoster *roster, const LegioRow *row)
{
  LegioValue subtotal = legio_roster_cost (roster, row);

  subtotal.number *= row->count;
  return subtotal;
}

static void
print_records (const LegioRoster *roster)
{
  legio_print_record ("count", "name", "code", "cost", "subtotal", "hits", "move", "morale",
                      "ally");
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      const LegioUnitState state = legio_roster_unit_state (roster, row);
      g_autofree char *code = legio_shorthand_write (row->unit);

      legio_print_record (legio_count_field (row->count), legio_row_title (row), code,
                          legio_value_field (legio_unit_state_cost (&state)),
                          legio_value_field (subtotal_of (roster, row)),
                          legio_value_field (legio_unit_state_read (&state, LEGIO_TABLE_HITS)),
                          legio_value_field (legio_unit_state_read (&state, LEGIO_TABLE_MOVE)),
                          legio_value_field (legio_unit_state_read (&state, LEGIO_TABLE_MORALE)),
                          row->ally);
    }
}

static void
print_rows (const LegioRoster *roster)
{
  g_autoptr (LegioColumns) columns = legio_columns_new ("", "rllrrl");

  legio_columns_add (columns, _ ("Count"), _ ("Name"), _ ("Code"),
                     legio_cost_heading (roster->rules), _ ("Subtotal"), _ ("Stats"));
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      const LegioUnitState state = legio_roster_unit_state (roster, row);
      g_autoptr (GPtrArray) stats = legio_stats_read (&state);
      g_autofree char *name = legio_roster_describe_row (roster, row);
      g_autofree char *stat_line = legio_stats_describe_line (stats);
      g_autofree char *code = legio_shorthand_write (row->unit);
      g_autofree char *cost = legio_value_describe (legio_unit_state_cost (&state));
      g_autofree char *subtotal = legio_value_describe (subtotal_of (roster, row));

      legio_columns_add (columns, legio_count_field (row->count), name, code, cost, subtotal,
                         stat_line);
    }
  legio_columns_print (columns);
}

static void
print_notes (const char *heading, const char *notes)
{
  if (*notes == '\0')
    return;

  g_print ("\n");
  legio_print_line ("%s", heading);
  legio_print_paragraph ("  ", notes);
}

static void
print_roster (const LegioInvocation *invocation, const LegioRoster *roster)
{
  g_autoptr (LegioVerdict) verdict =
      legio_check (roster, legio_catalog_get_lists (invocation->catalog, roster->rules));
  g_autofree char *summary = legio_verdict_summarize (verdict, roster);
  g_autoptr (GPtrArray) briefing = legio_roster_read_briefing (roster);
  g_autofree char *list = roster->army != NULL ? legio_army_describe (roster->army) : NULL;

  legio_print_line ("%s", legio_roster_title (roster));
  if (list != NULL && !g_str_equal (list, roster->name))
    legio_print_line ("%s · %s", list, roster->rules->name);
  else
    legio_print_line ("%s", roster->rules->name);

  g_print ("\n");
  print_rows (roster);
  g_print ("\n");
  legio_print_line ("%s", summary);
  legio_verdict_print_problems (verdict, roster, invocation->arguments[0], legio_print_line);

  LEGIO_FOREACH (const LegioBriefingSection, section, briefing)
    {
      g_print ("\n");
      legio_print_line ("%s", section->heading);
      LEGIO_FOREACH (const char, paragraph, section->paragraphs)
        legio_print_paragraph ("  ", paragraph);
    }

  print_notes (_ ("Notes"), roster->notes);
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    print_notes (legio_row_title (row), row->notes);
}

/* FALSE if --side names none. */
static gboolean
read_side (LegioSide *side)
{
  for (*side = 0; side_id != NULL && *side < LEGIO_N_SIDES; (*side)++)
    if (g_ascii_strcasecmp (side_id, legio_side_ids[*side]) == 0)
      return TRUE;
  return FALSE;
}

static char *
write_battle (const LegioInvocation *invocation, const LegioDocument *document)
{
  LegioSide side;

  legio_battle_warn_of_changed_rosters (document->data, document->catalog, invocation->warnings);
  return legio_battle_to_text_for (document->data, read_side (&side) ? &side : NULL);
}

static LegioExit
print_other (const LegioInvocation *invocation, const LegioDocument *document)
{
  g_autofree char *text = NULL;

  if (invocation->tsv)
    return legio_fail_usage (_ ("Only a roster has records. Leave --tsv out."));

  text = document->kind == &legio_battle_kind ? write_battle (invocation, document)
                                              : document->kind->write_text (document);
  /* What the text says is not repeated as a warning. */
  for (guint i = invocation->warnings->len; i-- > 0;)
    if (strstr (text, ((const GError *) invocation->warnings->pdata[i])->message) != NULL)
      g_ptr_array_remove_index (invocation->warnings, i);
  legio_print_paragraph ("", g_strchomp (text));
  return LEGIO_EXIT_OK;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (LegioDocument) document =
      legio_invocation_load_document (invocation, invocation->arguments[0], NULL, NULL);
  const LegioRoster *roster = document != NULL ? legio_document_get_roster (document) : NULL;

  if (document == NULL)
    return LEGIO_EXIT_TROUBLE;
  if (side_id != NULL && (document->kind != &legio_battle_kind || !read_side (&(LegioSide){ 0 })))
    return legio_fail_usage (_ ("--side takes south or north, and is only for a battle."));
  if (roster == NULL)
    return print_other (invocation, document);

  if (invocation->tsv)
    print_records (roster);
  else
    print_roster (invocation, roster);
  return LEGIO_EXIT_OK;
}

const LegioCommand legio_show_command = {
  .name = "show",
  .usage = N_ ("FILE"),
  .summary = N_ ("Print a roster, battle, list or rule set for a person to read"),
  .details = N_ ("The exit status is 0 even for an illegal roster. “legio-cli check” judges it."),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
};
