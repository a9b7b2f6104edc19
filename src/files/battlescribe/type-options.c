/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/type-options.h"

#include "core/rules/unit-edit.h"
#include "core/rules/working.h"

#include <string.h>

typedef struct {
  const LegioRules *rules;
  const LegioType *type;
  GPtrArray *offered; /* of LegioOption, by rank: those that the type may be able to take */
  LegioTypeOptions *result;

  /* What the formula being made is for. */
  const LegioGroup *group;
  const LegioOption *option;
} Builder;

/* Gives a formula's value for a unit. */
typedef LegioPoints (*Evaluate) (Builder *builder, const LegioUnit *unit);

static gboolean
is_numeric (const LegioOption *option)
{
  return option->amounts->len > 0;
}

static LegioValue
read_cost (const LegioUnit *unit)
{
  return legio_unit_state_cost (&(LegioUnitState){ .unit = unit });
}

static LegioPoints
cost_with_amount (const LegioUnit *unit, const LegioOption *option, guint amount)
{
  g_autoptr (LegioUnit) changed = legio_unit_with_option (unit, option, amount);

  return read_cost (changed).number;
}

/* What one more of a numeric option costs a unit of this type that has the least allowed. */
static LegioPoints
find_rate (const LegioRules *rules, const LegioType *type, const LegioOption *option)
{
  g_autoptr (LegioUnit) unit = legio_unit_new (rules, type->id, &(LegioChoice){ option->id }, 1);
  const guint amount = legio_unit_find_choice (unit, option)->amount;

  return cost_with_amount (unit, option, amount + 1) - read_cost (unit).number;
}

/* A unit's cost, less what its numeric options add at their rates. */
static LegioPoints
fixed_cost (const LegioUnit *unit)
{
  LegioPoints cost = read_cost (unit).number;

  for (guint i = 0; i < unit->n_choices; i++)
    if (unit->choices[i].amount > 0)
      cost -=
          unit->choices[i].amount * find_rate (unit->rules, unit->type, unit->choices[i].option);
  return cost;
}

LegioPoints
legio_battlescribe_choice_cost (const LegioUnit *unit, guint index)
{
  const LegioChoice *choice = &unit->choices[index];
  g_autoptr (LegioUnit) before = legio_unit_new (unit->rules, unit->type_id, unit->choices, index);
  g_autoptr (LegioUnit) after =
      legio_unit_new (unit->rules, unit->type_id, unit->choices, index + 1);

  if (is_numeric (choice->option))
    return MAX (choice->amount, 1) * find_rate (unit->rules, unit->type, choice->option);
  return fixed_cost (after) - fixed_cost (before);
}

static gboolean
tags_overlap (const LegioTags *a, const LegioTags *b)
{
  LegioTags both = *a;

  legio_tags_intersect (&both, b);
  return !legio_tags_is_empty (&both);
}

/* Whether each clause could hold for a unit that has `certain` tags and some `possible` ones. */
static gboolean
clauses_may_hold (const GPtrArray *clauses, const LegioTags *certain, const LegioTags *possible)
{
  LEGIO_FOREACH (const LegioClause, clause, clauses)
    {
      const LegioCondition positive = { .unit = { clause->when.unit.all, clause->when.unit.any } };

      if (!legio_condition_holds (&positive, possible, NULL) ||
          tags_overlap (&clause->when.unit.none, certain))
        return FALSE;
    }
  return TRUE;
}

static GPtrArray *
find_offered (const LegioRules *rules, const LegioType *type)
{
  GPtrArray *offered = g_ptr_array_new ();
  LegioTags possible = type->tags;

  LEGIO_FOREACH (const LegioOption, option, rules->options)
    {
      legio_tags_merge (&possible, &option->tags);
      legio_tags_merge (&possible, &option->primary_tags);
    }
  LEGIO_FOREACH (LegioOption, option, rules->options)
    if (clauses_may_hold (option->group->only, &type->tags, &possible) &&
        clauses_may_hold (option->only, &type->tags, &possible))
      g_ptr_array_add (offered, option);
  return offered;
}

static void
add_tested (LegioTags *tested, const LegioCondition *condition)
{
  legio_tags_merge (tested, &condition->unit.all);
  legio_tags_merge (tested, &condition->unit.any);
  legio_tags_merge (tested, &condition->unit.none);
}

/* Adds the tags that decide whether a unit may have the option, and how much of it. */
static void
add_tested_by_option (LegioTags *tested, const LegioOption *option)
{
  LEGIO_FOREACH (const LegioClause, clause, option->group->only)
    add_tested (tested, &clause->when);
  LEGIO_FOREACH (const LegioClause, clause, option->only)
    add_tested (tested, &clause->when);
  LEGIO_FOREACH (const LegioAmounts, amounts, option->amounts)
    add_tested (tested, &amounts->when);
}

/* Adds what decides whether a unit has a tested option that it did not select, or has it first. */
static void
add_indirectly_tested (LegioTags *tested, const LegioOption *option)
{
  const LegioGroup *group = option->group;

  if (tags_overlap (&option->primary_tags, tested))
    legio_tags_add (tested, group->tag);
  else if (!tags_overlap (&option->tags, tested))
    return;

  if (is_numeric (option))
    add_tested_by_option (tested, option);
  LEGIO_FOREACH (const LegioDefault, fallback, group->defaults)
    {
      legio_tags_add (tested, group->tag);
      add_tested (tested, &fallback->when);
      add_tested_by_option (tested, fallback->option);
    }
}

/* The offered options that can change which of the `tested` tags a unit has. */
static GPtrArray *
find_relevant (const Builder *builder, LegioTags tested)
{
  GPtrArray *relevant = g_ptr_array_new ();
  LegioTags before;

  do
    {
      before = tested;
      LEGIO_FOREACH (const LegioOption, option, builder->offered)
        add_indirectly_tested (&tested, option);
    }
  while (memcmp (&before, &tested, sizeof tested) != 0);

  LEGIO_FOREACH (LegioOption, option, builder->offered)
    if (option->alone || tags_overlap (&option->tags, &tested))
      g_ptr_array_add (relevant, option);
  return relevant;
}

/* Returns NULL for options that exclude each other. */
static LegioUnit *
select_options (const Builder *builder, const GPtrArray *options, LegioOptionMask mask)
{
  LegioChoice choices[LEGIO_FORMULA_MAX_OPTIONS];
  const LegioOption *last = NULL;
  guint count = 0;

  for (guint i = 0; i < options->len; i++)
    if (mask & 1U << i)
      {
        const LegioOption *option = options->pdata[i];

        if (last != NULL && (last->alone || option->alone ||
                             (last->group == option->group && !option->group->several)))
          return NULL;
        choices[count++] = (LegioChoice){ option->id };
        last = option;
      }
  return legio_unit_new (builder->rules, builder->type->id, choices, count);
}

/* The truth table of `evaluate`, or NULL if there are too many options. */
static LegioPoints *
tabulate (Builder *builder, const GPtrArray *options, Evaluate evaluate)
{
  LegioPoints *table;

  if (options->len > LEGIO_FORMULA_MAX_OPTIONS)
    return NULL;

  table = g_new (LegioPoints, 1U << options->len);
  for (LegioOptionMask mask = 0; mask < 1U << options->len; mask++)
    {
      g_autoptr (LegioUnit) unit = select_options (builder, options, mask);

      table[mask] = unit != NULL ? evaluate (builder, unit) : LEGIO_FORMULA_ANY;
    }
  return table;
}

/* `lenient` is the limit that forbids nothing, for where the true one has no formula. */
static LegioFormula *
make_limit (Builder *builder, LegioTags tested, Evaluate evaluate, guint lenient)
{
  g_autoptr (GPtrArray) options = find_relevant (builder, tested);
  g_autofree LegioPoints *table = tabulate (builder, options, evaluate);
  LegioFormula *formula =
      table != NULL ? legio_formula_new (options, table, (gsize) 1 << options->len) : NULL;

  builder->result->exact_limits &= formula != NULL;
  return formula != NULL ? formula : legio_formula_new_constant (lenient * LEGIO_POINT);
}

static LegioPoints
evaluate_group_min (Builder *builder, const LegioUnit *unit)
{
  return legio_unit_requirement (unit, builder->group) != NULL &&
                 legio_unit_default_option (unit, builder->group) == NULL
             ? LEGIO_POINT
             : 0;
}

/* A numeric option that a unit has by default must be selected too, since it is priced by that. */
static LegioPoints
evaluate_option_min (Builder *builder, const LegioUnit *unit)
{
  const LegioChoice *choice = legio_unit_find_choice (unit, builder->option);

  return choice != NULL ? choice->amount * LEGIO_POINT : 0;
}

static LegioPoints
evaluate_option_max (Builder *builder, const LegioUnit *unit)
{
  const LegioOption *option = builder->option;
  g_autoptr (LegioUnit) with = legio_unit_with_option (unit, option, 0);
  const LegioAmounts *amounts = legio_unit_amounts (with, option);
  const LegioOption *first = unit->n_choices > 0 ? unit->choices[0].option : option;

  if ((first != option && first->alone) || legio_unit_restriction (with, option) != NULL)
    return 0;
  return (amounts != NULL ? amounts->max : 1) * LEGIO_POINT;
}

/* Also notes a unit that has no price, or whose numeric options have no fixed rate. */
static LegioPoints
evaluate_cost (Builder *builder, const LegioUnit *unit)
{
  const LegioValue cost = read_cost (unit);

  builder->result->exact_costs &= unit->fault != NULL || cost.kind == LEGIO_VALUE_NUMBER;
  for (guint i = 0; i < unit->n_choices; i++)
    {
      const LegioOption *option = unit->choices[i].option;
      const LegioAmounts *amounts = legio_unit_amounts (unit, option);
      const LegioPoints rate = amounts != NULL ? find_rate (unit->rules, unit->type, option) : 0;

      for (guint more = 1; amounts != NULL && amounts->min + more <= amounts->max; more++)
        builder->result->exact_costs &=
            cost_with_amount (unit, option, amounts->min + more) == cost.number + more * rate;
    }
  return fixed_cost (unit);
}

/* The difference that the option makes to the `costs` of those before it. May be NULL. */
static LegioFormula *
make_difference (GPtrArray *priced, const LegioPoints *costs, const LegioOption *option)
{
  g_autofree LegioPoints *table = NULL;
  guint index;
  gsize size;

  if (!g_ptr_array_find (priced, option, &index))
    return legio_formula_new_constant (0);
  if (costs == NULL)
    return NULL;

  size = (gsize) 1 << index;
  table = g_new (LegioPoints, size);
  for (gsize mask = 0; mask < size; mask++)
    table[mask] = costs[size + mask] != LEGIO_FORMULA_ANY ? costs[size + mask] - costs[mask]
                                                          : LEGIO_FORMULA_ANY;
  return legio_formula_new (priced, table, size);
}

/* Without a formula, the option costs what it adds to the plainest unit. */
static LegioFormula *
make_cost (Builder *builder, GPtrArray *priced, const LegioPoints *costs)
{
  const LegioOption *option = builder->option;
  g_autoptr (LegioFormula) difference = make_difference (priced, costs, option);
  g_autoptr (LegioUnit) plain = NULL;

  builder->result->exact_costs &=
      difference != NULL && (!is_numeric (option) || legio_formula_is_zero (difference));
  if (is_numeric (option))
    return legio_formula_new_constant (find_rate (builder->rules, builder->type, option));
  if (difference != NULL)
    return g_steal_pointer (&difference);

  plain = legio_unit_new_plain (builder->rules, builder->type);
  return legio_formula_new_constant (cost_with_amount (plain, option, 0) -
                                     read_cost (plain).number);
}

static void
option_entry_free (gpointer data)
{
  LegioOptionEntry *entry = data;

  legio_formula_free (entry->cost);
  legio_formula_free (entry->min);
  legio_formula_free (entry->max);
  g_free (entry);
}

static LegioOptionEntry *
option_entry_new (Builder *builder, const LegioOption *option, GPtrArray *priced,
                  const LegioPoints *costs)
{
  LegioOptionEntry *entry = g_new (LegioOptionEntry, 1);
  LegioTags tested = { 0 };

  builder->option = entry->option = option;
  add_tested_by_option (&tested, option);
  entry->cost = make_cost (builder, priced, costs);
  entry->max =
      make_limit (builder, tested, evaluate_option_max, is_numeric (option) ? LEGIO_MAX_AMOUNT : 1);
  entry->min = is_numeric (option) ? make_limit (builder, option->tags, evaluate_option_min, 0)
                                   : legio_formula_new_constant (0);
  return entry;
}

static void
group_entry_free (gpointer data)
{
  LegioGroupEntry *entry = data;

  legio_formula_free (entry->min);
  g_ptr_array_unref (entry->entries);
  g_free (entry);
}

static LegioGroupEntry *
group_entry_new (Builder *builder, const LegioGroup *group)
{
  LegioGroupEntry *entry = g_new (LegioGroupEntry, 1);
  LegioTags tested = { 0 };

  builder->group = entry->group = group;
  LEGIO_FOREACH (const LegioClause, clause, group->required)
    {
      add_tested (&tested, &clause->when);
      LEGIO_FOREACH (const LegioDefault, fallback, group->defaults)
        {
          add_tested (&tested, &fallback->when);
          add_tested_by_option (&tested, fallback->option);
        }
    }
  entry->min = make_limit (builder, tested, evaluate_group_min, 0);
  entry->entries = g_ptr_array_new_with_free_func (option_entry_free);
  return entry;
}

/* The options that a cost may depend on. */
static GPtrArray *
find_priced (const Builder *builder)
{
  const LegioTable *table = legio_rules_table (builder->rules, LEGIO_TABLE_COST);

  return find_relevant (builder, table != NULL ? table->inputs.own : (LegioTags){ 0 });
}

LegioTypeOptions *
legio_type_options_new (const LegioRules *rules, const LegioType *type)
{
  g_autoptr (LegioUnit) bare = legio_unit_new (rules, type->id, NULL, 0);
  g_autoptr (GPtrArray) offered = find_offered (rules, type);
  LegioTypeOptions *result = g_new (LegioTypeOptions, 1);
  Builder builder = { rules, type, offered, result };
  g_autoptr (GPtrArray) priced = find_priced (&builder);
  g_autofree LegioPoints *costs = NULL;
  LegioGroupEntry *group = NULL;

  *result = (LegioTypeOptions){ .cost = fixed_cost (bare),
                                .groups = g_ptr_array_new_with_free_func (group_entry_free),
                                .exact_costs = TRUE,
                                .exact_limits = TRUE };
  costs = tabulate (&builder, priced, evaluate_cost);

  LEGIO_FOREACH (const LegioOption, option, offered)
    {
      if (group == NULL || group->group != option->group)
        {
          group = group_entry_new (&builder, option->group);
          g_ptr_array_add (result->groups, group);
        }
      g_ptr_array_add (group->entries, option_entry_new (&builder, option, priced, costs));

      /* A group's maximum counts each of a numeric option, so it cannot say "one option". */
      result->exact_limits &=
          !is_numeric (option) || option->group->several || option->group->options->len == 1;
    }
  return result;
}

void
legio_type_options_free (LegioTypeOptions *options)
{
  g_ptr_array_unref (options->groups);
  g_free (options);
}
