/* SPDX-License-Identifier: MIT */

#include "cli/command.h"
#include "cli/output.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"
#include "core/rules/working-text.h"
#include "files/io/encoding.h"
#include "files/io/whole-file.h"
#include "print/sheet/roster-summary.h"

#include <glib/gi18n.h>

static void
print_record (const char *input, const LegioUnitState *state)
{
  g_autofree char *code = legio_shorthand_write (state->unit);

  legio_print_record (input, code, legio_value_field (legio_unit_state_cost (state)),
                      legio_value_field (legio_unit_state_read (state, LEGIO_TABLE_HITS)),
                      legio_value_field (legio_unit_state_read (state, LEGIO_TABLE_MOVE)),
                      legio_value_field (legio_unit_state_read (state, LEGIO_TABLE_MORALE)), NULL);
}

static void
print_working (const LegioUnitState *state, const LegioWorking *cost)
{
  g_autoptr (LegioColumns) columns = legio_columns_new ("  ", "rl");
  g_autoptr (GPtrArray) stats = legio_stats_read (state);
  g_autofree char *code = legio_shorthand_write (state->unit);
  g_autofree char *words = legio_unit_describe (state->unit);
  g_autofree char *stat_line = legio_stats_describe_line (stats);

  for (guint i = 0; i < cost->steps->len; i++)
    {
      const LegioStep *step = &g_array_index (cost->steps, LegioStep, i);
      g_autofree char *label = legio_step_describe (step);
      g_autofree char *amount = legio_step_describe_amount (step);

      legio_columns_add (columns, amount, label);
    }
  legio_columns_add (columns, legio_points_local (cost->total.number),
                     legio_cost_heading (state->unit->rules));

  legio_print_line ("%s  %s", code, words);
  legio_columns_print (columns);
  legio_print_line ("  %s", stat_line);
}

/* `line` is the code's line on standard input, or 0 for an argument. */
static LegioExit
price (const LegioInvocation *invocation, const char *input, guint line)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (invocation->rules, input);
  const LegioUnitState state = { .unit = unit };
  g_autoptr (LegioWorking) cost = legio_unit_state_evaluate (&state, LEGIO_TABLE_COST);
  const gboolean priced = cost != NULL && cost->total.kind == LEGIO_VALUE_NUMBER;

  if (unit->fault != NULL || !priced)
    {
      const char *refusal =
          unit->fault != NULL ? unit->fault : _ ("The rule set gives this unit no price.");
      g_autoptr (GError) error =
          legio_file_error_new (LEGIO_ERROR_INVALID, line > 0 ? "-" : input, line, refusal);

      if (invocation->tsv)
        legio_print_record (input, NULL, NULL, NULL, NULL, NULL, refusal);
      else
        legio_print_error (error);
      return LEGIO_EXIT_NO;
    }

  if (invocation->tsv)
    print_record (input, &state);
  else
    print_working (&state, cost);
  return LEGIO_EXIT_OK;
}

static LegioExit
price_standard_input (const LegioInvocation *invocation)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = legio_file_read ("-", &error);
  g_autofree char *text = bytes != NULL ? legio_text_decode (bytes, NULL, "-", &error) : NULL;
  g_auto (GStrv) lines = NULL;
  LegioExit status = LEGIO_EXIT_OK;

  if (text == NULL)
    return legio_fail (error);

  lines = g_strsplit (text, strchr (text, '\n') != NULL ? "\n" : "\r", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *folded = legio_word_fold (lines[i]);
      const LegioExit priced =
          *folded != '\0' ? price (invocation, g_strstrip (lines[i]), i + 1) : LEGIO_EXIT_OK;

      status = MAX (status, priced);
    }
  return status;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  LegioExit status = LEGIO_EXIT_OK;

  legio_rules_add_warnings (invocation->rules, LEGIO_PURPOSE_ARMY, invocation->warnings);
  if (invocation->tsv)
    legio_print_record ("input", "code", "points", "hits", "move", "morale", "error");

  for (guint i = 0; i < invocation->n_arguments; i++)
    {
      const char *code = invocation->arguments[i];
      const LegioExit priced =
          g_str_equal (code, "-") ? price_standard_input (invocation) : price (invocation, code, 0);

      status = MAX (status, priced);
    }
  return status;
}

const LegioCommand legio_cost_command = {
  .name = "cost",
  .usage = N_ ("CODE…"),
  .summary = N_ ("Price units, and show the working"),
  .details =
      N_ ("A code is a troop type and then its options, split by * or commas, in shorthand or in\n"
          "full. Quote it, or the shell will expand the asterisks. A “-” reads one code a line\n"
          "from standard input. The exit status is 1 if the rules refuse any code."),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .run = run,
};
