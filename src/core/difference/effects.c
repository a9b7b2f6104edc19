/* SPDX-License-Identifier: MIT */

#include "core/difference/effects.h"

#include "core/army/briefing.h"
#include "core/army/check.h"
#include "core/army/restriction-text.h"
#include "core/difference/published.h"
#include "core/difference/unit-figures.h"

#include <glib/gi18n.h>

/* Statements are what one version says, as LegioDifference with only an `after`. Those of two
 * versions are paired by their `what`. */
static void
state (GPtrArray *statements, const char *topic, const char *what, const char *value)
{
  legio_differences_add (statements, topic, what, "", value);
}

static gboolean
has_units_that_meet (const LegioRoster *roster, const LegioCondition *when)
{
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (legio_unit_meets (row->unit, when))
      return TRUE;
  return FALSE;
}

static void
state_rung (GPtrArray *statements, const LegioScale *scale, const LegioRung *rung)
{
  /* Translators: a scale for dice, such as Victory score, and where one of its steps starts. */
  g_autofree char *what = g_strdup_printf (rung->above ? _ ("%s, above %s") : _ ("%s, from %s"),
                                           scale->name, legio_points_local (rung->from));
  g_autoptr (GString) value = g_string_new (NULL);

  g_string_printf (value, "%u", rung->value);
  if (rung->label != NULL)
    g_string_append_printf (value, " · %s", rung->label);
  if (rung->falls_back)
    g_string_append_printf (value, " · %s", _ ("The loser falls back"));
  state (statements, scale->name, what, value->str);
}

static void
state_scale (GPtrArray *statements, const LegioScale *scale)
{
  const LegioValue sides = { LEGIO_VALUE_NUMBER, scale->die * LEGIO_POINT,
                             .notation = LEGIO_WRITE_DIE };
  g_autofree char *die = scale->die > 0 ? legio_value_describe (sides) : g_strdup ("");

  state (statements, scale->name, scale->name, die);
  for (guint i = 0; i < scale->rungs->len; i++)
    state_rung (statements, scale, &g_array_index (scale->rungs, LegioRung, i));
}

static void
state_dice (GPtrArray *statements, const LegioRoster *roster)
{
  const LegioRules *published = legio_rules_find_published (roster->rules);
  const LegioDice *dice = &roster->rules->dice;

  state (statements, _ ("Dice"), _ ("Dice"), dice->procedure_id != NULL ? dice->procedure_id : "");
  LEGIO_FOREACH (const LegioScale, scale, dice->scales)
    if (!legio_tag_test_is_set (&scale->when.unit) || has_units_that_meet (roster, &scale->when))
      state_scale (statements, scale);

  /* House rules that lack one of the game's scales inherit it. */
  if (published != NULL)
    LEGIO_FOREACH (const LegioScale, scale, published->dice.scales)
      if (scale->game_only && legio_rules_find_scale (roster->rules, scale->id) == NULL)
        state_scale (statements, scale);
}

/* Those that ask for something, or that count any of the roster's rows. */
static void
state_restrictions (GPtrArray *statements, const LegioRoster *roster)
{
  g_autoptr (GPtrArray) restrictions = legio_roster_list_restrictions (roster, roster->limit);

  LEGIO_FOREACH (const LegioRestriction, restriction, restrictions)
    if (restriction->kind != LEGIO_RESTRICTION_BARRED &&
        (restriction->min > 0 || restriction->rows->len > 0))
      {
        g_autofree char *subject = legio_restriction_describe_subject (restriction);
        g_autofree char *bounds = legio_restriction_describe_bounds (restriction);

        state (statements, _ ("Restriction"), subject, bounds);
      }
}

static void
state_lists (GPtrArray *statements, const LegioRoster *roster)
{
  g_autoptr (GPtrArray) briefing = legio_roster_read_briefing (roster);

  LEGIO_FOREACH (const LegioBriefingSection, section, briefing)
    if (section->kind == LEGIO_BRIEFING_SPECIAL_RULES)
      LEGIO_FOREACH (const char, rule, section->paragraphs)
        state (statements, _ ("Special Rule"), _ ("Special Rule"), rule);
  if (roster->army != NULL && roster->army->closed)
    state (statements, _ ("Restriction"), _ ("Restriction"), _ ("Only the list’s troops"));
}

/* The total stands for the problems with the points. */
static gboolean
is_about_points (const LegioProblem *problem)
{
  return problem->kind == LEGIO_PROBLEM_OVER_LIMIT || problem->kind == LEGIO_PROBLEM_COST_CHANGED ||
         problem->kind == LEGIO_PROBLEM_WITHIN_TOLERANCE ||
         problem->kind == LEGIO_PROBLEM_AS_PUBLISHED;
}

static GPtrArray *
list_statements (const LegioRoster *roster)
{
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);
  g_autofree char *total = legio_measure_describe (roster->rules->measure, verdict->points);
  GPtrArray *statements = legio_differences_new ();

  state (statements, _ ("Total"), _ ("Total"), total);
  state_dice (statements, roster);
  state_restrictions (statements, roster);
  state_lists (statements, roster);
  LEGIO_FOREACH (const LegioProblem, problem, verdict->problems)
    if (!is_about_points (problem))
      state (statements, _ ("Problem"), _ ("Problem"), problem->message);
  return statements;
}

static gboolean
have_same_subject (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const LegioDifference *) a)->what, ((const LegioDifference *) b)->what);
}

static gboolean
say_the_same (gconstpointer a, gconstpointer b)
{
  return have_same_subject (a, b) &&
         g_str_equal (((const LegioDifference *) a)->after, ((const LegioDifference *) b)->after);
}

/* Empties `before` of the statements that it pairs. */
static void
compare_statements (GPtrArray *differences, GPtrArray *before, const GPtrArray *after)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  guint index;

  LEGIO_FOREACH (LegioDifference, statement, after)
    if (g_ptr_array_find_with_equal_func (before, statement, say_the_same, &index))
      g_ptr_array_remove_index (before, index);
    else
      g_ptr_array_add (changed, statement);

  LEGIO_FOREACH (const LegioDifference, statement, changed)
    {
      const gboolean paired =
          g_ptr_array_find_with_equal_func (before, statement, have_same_subject, &index);

      legio_differences_add (differences, statement->topic, statement->what,
                             paired ? ((LegioDifference *) before->pdata[index])->after : "",
                             statement->after);
      if (paired)
        g_ptr_array_remove_index (before, index);
    }
  LEGIO_FOREACH (const LegioDifference, statement, before)
    legio_differences_add (differences, statement->topic, statement->what, statement->after, "");
}

GPtrArray *
legio_roster_list_effects (const LegioRoster *before, const LegioRoster *after,
                           const LegioProgress *progress)
{
  g_autoptr (GPtrArray) old_statements = list_statements (before);
  g_autoptr (GPtrArray) new_statements = list_statements (after);
  GPtrArray *differences = legio_differences_new ();

  g_assert (before->rows->len == after->rows->len);

  legio_differences_add_unit_figures (differences, (const LegioRoster *[]){ before, after },
                                      progress);
  compare_statements (differences, old_statements, new_statements);
  return differences;
}
