/* SPDX-License-Identifier: MIT */

#include "files/export/roster-facts.h"

#include "core/base/text.h"

static void
fact_free (gpointer data)
{
  LegioFact *fact = data;

  g_free (fact->value);
  g_free (fact);
}

static void
add_fact (GPtrArray *facts, const char *label, const char *value)
{
  const LegioFact fact = { label, legio_text_clean (value, FALSE) };

  g_ptr_array_add (facts, g_memdup2 (&fact, sizeof fact));
}

static void
add_named (GPtrArray *facts, const char *label, const char *name, const char *id)
{
  g_autofree char *both = g_strdup_printf ("%s (%s)", name, id);

  add_fact (facts, label, legio_word_equal (name, id) ? name : both);
}

GPtrArray *
legio_facts_read (const LegioSummary *summary)
{
  const LegioRoster *roster = summary->roster;
  GPtrArray *facts = g_ptr_array_new_with_free_func (fact_free);
  g_autofree char *rules = legio_rules_describe (roster->rules);
  g_autofree char *list = roster->army != NULL ? legio_army_describe (roster->army) : NULL;

  if (roster->list_id != NULL)
    add_named (facts, LEGIO_LABEL_LIST, list != NULL ? list : roster->list_id, roster->list_id);
  add_named (facts, LEGIO_LABEL_RULES, rules, roster->rules->id);
  add_fact (facts, LEGIO_LABEL_LIMIT,
            roster->limit == LEGIO_NO_LIMIT ? LEGIO_NO_LIMIT_WORD
                                            : legio_points_local (roster->limit));
  if (roster->tolerance != 0)
    add_fact (facts, LEGIO_LABEL_TOLERANCE, legio_points_local (roster->tolerance));

  LEGIO_FOREACH (const LegioProblem, problem, summary->verdict->problems)
    if (legio_problem_is_error (problem))
      add_fact (facts, LEGIO_LABEL_ILLEGAL, problem->message);
  return facts;
}
