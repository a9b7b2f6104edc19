/* SPDX-License-Identifier: MIT */

#include "core/rules/unit-edit.h"

#include "core/rules/working.h"

static gboolean
replaces (const LegioOption *added, const LegioOption *held)
{
  return added == held || added->alone || held->alone ||
         (added->group == held->group && !added->group->several);
}

static LegioUnit *
new_unit (const LegioRules *rules, const char *type, const GArray *choices)
{
  return legio_unit_new (rules, type, (const LegioChoice *) choices->data, choices->len);
}

static LegioUnit *
edit (const LegioUnit *unit, const LegioOption *removed, const LegioChoice *added)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (LegioChoice));

  for (guint i = 0; i < unit->n_choices; i++)
    {
      LegioChoice choice = unit->choices[i];
      const LegioOption *held = choice.option;

      if (held == NULL || held == removed || (added != NULL && replaces (added->option, held)))
        continue;
      /* A fixed amount is cleared, since the edited unit may have another. */
      if (legio_unit_amount_is_fixed (unit, &choice))
        choice.amount = 0;
      g_array_append_val (choices, choice);
    }
  if (added != NULL)
    g_array_append_val (choices, *added);
  return new_unit (unit->rules, unit->type_id, choices);
}

LegioUnit *
legio_unit_with_option (const LegioUnit *unit, const LegioOption *option, guint amount)
{
  return edit (unit, NULL, &(LegioChoice){ .id = option->id, .amount = amount, .option = option });
}

LegioUnit *
legio_unit_without_option (const LegioUnit *unit, const LegioOption *option)
{
  return edit (unit, option, NULL);
}

/* The first restriction that one of the unit's options breaks: a new weapon can forbid a grade. */
static const char *
find_restriction (const LegioUnit *unit)
{
  for (guint i = 0; unit->known && i < unit->n_choices; i++)
    {
      const char *restriction = legio_unit_restriction (unit, unit->choices[i].option);

      if (restriction != NULL)
        return restriction;
    }
  return NULL;
}

char *
legio_unit_explain_refusal (const LegioUnit *unit, const LegioOption *option)
{
  g_autoptr (LegioUnit) changed = legio_unit_with_option (unit, option, 0);
  const char *restriction;

  if (!changed->known)
    return g_strdup (changed->fault);

  /* A unit that already breaks a restriction must still accept the edits that correct it. */
  restriction = legio_unit_restriction (changed, option);
  if (restriction == NULL && find_restriction (unit) == NULL)
    restriction = find_restriction (changed);
  return g_strdup (restriction);
}

static gboolean
is_allowed (const LegioUnit *unit, const LegioOption *option)
{
  g_autofree char *refusal = legio_unit_explain_refusal (unit, option);

  return refusal == NULL;
}

/* Prefers an option that leaves the type's price as it is: a spear, say, and not a pike. */
static const LegioOption *
find_plainest (const LegioUnit *unit, const LegioGroup *group)
{
  const LegioPoints price = legio_unit_state_cost (&(LegioUnitState){ .unit = unit }).number;
  const LegioOption *first = NULL;

  LEGIO_FOREACH (const LegioOption, option, group->options)
    if (!option->alone && is_allowed (unit, option))
      {
        g_autoptr (LegioUnit) armed = legio_unit_with_option (unit, option, 0);

        if (legio_unit_state_cost (&(LegioUnitState){ .unit = armed }).number == price)
          return option;
        if (first == NULL)
          first = option;
      }
  return first;
}

static void
fill_required_groups (LegioUnit **unit)
{
  const LegioRules *rules = (*unit)->rules;

  LEGIO_FOREACH (const LegioGroup, group, rules->groups)
    if (!legio_tags_has (&(*unit)->tags, group->tag) &&
        legio_unit_requirement (*unit, group) != NULL)
      {
        const LegioOption *option = find_plainest (*unit, group);
        g_autoptr (LegioUnit) before = *unit;

        *unit =
            option != NULL ? legio_unit_with_option (before, option, 0) : legio_unit_ref (before);
      }
}

LegioUnit *
legio_unit_new_plain (const LegioRules *rules, const LegioType *type)
{
  LegioUnit *unit = legio_unit_new (rules, type->id, NULL, 0);

  fill_required_groups (&unit);
  return unit;
}

static gboolean
are_alike (const LegioRules *rules, const LegioOption *a, const LegioOption *b)
{
  if (a == NULL || a == b || a->group != b->group)
    return FALSE;

  LEGIO_FOREACH (const LegioClass, class, rules->classes)
    if (legio_tags_has (&a->tags, class->tag) != legio_tags_has (&b->tags, class->tag))
      return FALSE;
  return TRUE;
}

/* The unit's option that is like `option` and that it has by default, or NULL. */
static const LegioOption *
find_like_default (const LegioUnit *unit, const LegioOption *option)
{
  g_autoptr (LegioUnit) plain = NULL;

  for (guint i = 0; unit->known && option->group->several && i < unit->n_choices; i++)
    if (are_alike (unit->rules, unit->choices[i].option, option))
      {
        if (plain == NULL)
          plain = legio_unit_new_plain (unit->rules, unit->type);
        if (legio_unit_find_choice (plain, unit->choices[i].option) != NULL)
          return unit->choices[i].option;
      }
  return NULL;
}

LegioUnit *
legio_unit_choose_option (const LegioUnit *unit, const LegioOption *option, guint amount)
{
  const LegioChoice choice = { .id = option->id, .amount = amount, .option = option };
  const LegioOption *replaced =
      legio_unit_find_choice (unit, option) == NULL ? find_like_default (unit, option) : NULL;
  g_autoptr (LegioUnit) changed = edit (unit, replaced, &choice);

  /* Another of the unit's options may need the one that would go. */
  if (replaced != NULL && changed->fault != NULL && unit->fault == NULL)
    return edit (unit, NULL, &choice);
  return g_steal_pointer (&changed);
}

LegioUnit *
legio_unit_with_type (const LegioUnit *unit, const LegioType *type)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (LegioChoice));
  LegioUnit *changed = new_unit (unit->rules, type->id, kept);

  for (guint i = 0; i < unit->n_choices; i++)
    {
      LegioChoice choice = unit->choices[i];
      const LegioAmounts *amounts;

      if (choice.option == NULL || !is_allowed (changed, choice.option))
        continue;

      amounts = legio_unit_amounts (changed, choice.option);
      choice.amount = amounts != NULL ? CLAMP (choice.amount, amounts->min, amounts->max) : 0;
      g_array_append_val (kept, choice);

      /* Made afresh each time, so that the defaults suit all that is kept: no shield with a bow. */
      legio_unit_unref (changed);
      changed = new_unit (unit->rules, type->id, kept);
    }
  fill_required_groups (&changed);
  return changed;
}
