/* SPDX-License-Identifier: MIT */

#include "core/army/troop.h"

const LegioUpgrade *
legio_troop_find_upgrade (const LegioTroop *troop, const LegioOption *option)
{
  LEGIO_FOREACH (const LegioUpgrade, upgrade, troop->upgrades)
    if (upgrade->option == option)
      return upgrade;
  return NULL;
}

static gboolean
has_choice (const LegioUnit *unit, const LegioChoice *choice)
{
  const LegioChoice *held = legio_unit_find_choice (unit, choice->option);

  return held != NULL && held->amount == choice->amount;
}

/* Whether `other` lacks one of a unit's choices, and lists care about that. */
static gboolean
is_lacking (const LegioUnit *other, const LegioChoice *choice)
{
  return !has_choice (other, choice) &&
         !legio_rules_has_tag (other->rules, &choice->option->tags, LEGIO_TAG_UNLISTED);
}

/* How many of the options of `a` in the group `b` lacks. */
static guint
count_lacking (const LegioUnit *a, const LegioUnit *b, const LegioGroup *group)
{
  guint count = 0;

  for (guint i = 0; i < a->n_choices; i++)
    count += a->choices[i].option->group == group && is_lacking (b, &a->choices[i]);
  return count;
}

gboolean
legio_troop_allows_unit (const LegioTroop *troop, const LegioUnit *unit)
{
  const LegioUnit *plain = troop->unit;

  if (troop->upgrades->len == 0 || !unit->known || !plain->known || unit->type != plain->type)
    return legio_unit_matches (plain, unit);

  for (guint i = 0; i < unit->n_choices; i++)
    if (is_lacking (plain, &unit->choices[i]))
      {
        if (legio_troop_find_upgrade (troop, unit->choices[i].option) == NULL)
          return FALSE;
        if (unit->choices[i].option->alone)
          return TRUE;
      }

  LEGIO_FOREACH (const LegioGroup, group, unit->rules->groups)
    if (count_lacking (plain, unit, group) > count_lacking (unit, plain, group))
      return FALSE;
  return TRUE;
}

gboolean
legio_troop_unit_takes (const LegioTroop *troop, const LegioUnit *unit, const LegioUpgrade *upgrade)
{
  const LegioChoice *choice = legio_unit_find_choice (unit, upgrade->option);

  return choice != NULL && !has_choice (troop->unit, choice);
}

/* Whether they are of one group and have a class in common. */
static gboolean
are_alike (const LegioOption *a, const LegioOption *b)
{
  LegioTags classes = a->tags;

  legio_tags_remove (&classes, a->group->tag);
  return a->group == b->group && legio_tags_overlap (&classes, &b->tags);
}

static gboolean
gives_way (const LegioOption *held, const LegioOption *option)
{
  return held == option || (held->group == option->group && !held->group->several) ||
         are_alike (held, option);
}

LegioUnit *
legio_troop_upgrade_unit (const LegioTroop *troop, const LegioUpgrade *upgrade)
{
  const LegioUnit *plain = troop->unit;
  const LegioChoice added = { .id = upgrade->option->id };
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (LegioChoice));
  gboolean swapped = FALSE;

  for (guint i = 0; !upgrade->option->alone && i < plain->n_choices; i++)
    {
      const LegioOption *held = plain->choices[i].option;
      const gboolean swap = !swapped && held != NULL && gives_way (held, upgrade->option);

      g_array_append_vals (choices, swap ? &added : &plain->choices[i], 1);
      swapped |= swap;
    }
  if (!swapped)
    g_array_append_val (choices, added);
  return legio_unit_new (plain->rules, plain->type_id, (LegioChoice *) choices->data, choices->len);
}
