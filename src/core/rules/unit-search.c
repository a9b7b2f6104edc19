/* SPDX-License-Identifier: MIT */

/* A backtracking search. For each type, it chooses options that give the wanted tags, and then
 * those that the unit cannot do without. */

#include "core/rules/unit-search.h"

#include <string.h>

typedef struct {
  const LegioRules *rules;
  const LegioGroup *each;
  const LegioKnownTags *wanted;
  guint *budget;
  LegioKnownTags of_type; /* true of every unit of the type being tried */
} Search;

/* A unit that is partly chosen. */
typedef struct {
  LegioKnownTags tags;
  LegioTags ranks;        /* of its options */
  LegioTags groups;       /* those that it has an option from */
  LegioTags with_primary; /* those whose primary option is chosen */
  gboolean has_using;     /* the option that the table is read for is chosen */
} Draft;

/* The tags that an option gives when it is taken for that use. */
static const LegioTags *
tags_for (const LegioOption *option, LegioUse use)
{
  if (use == LEGIO_USE_ANY)
    return &option->tags;
  return use == LEGIO_USE_PRIMARY ? &option->primary_tags : &option->using_tags;
}

/* Whether the condition is `sure` to hold, or else whether it may. */
static gboolean
holds (const LegioCondition *when, const LegioKnownTags *known, gboolean sure)
{
  LegioTag tag;

  return !legio_tag_test_is_set (&when->foe) && legio_tag_test_may_pass (&when->unit, known) &&
         !(sure && legio_tag_test_find_undecided (&when->unit, known, &tag));
}

static gboolean
is_allowed (const LegioOption *option, const LegioKnownTags *known, gboolean sure)
{
  const GPtrArray *const restrictions[] = { option->only, option->group->only };

  for (guint i = 0; i < G_N_ELEMENTS (restrictions); i++)
    LEGIO_FOREACH (const LegioClause, only, restrictions[i])
      if (!holds (&only->when, known, sure))
        return FALSE;
  return TRUE;
}

/* Whether the unit is sure to have something from the group, by a requirement or a default. */
static gboolean
must_choose (const Search *search, const Draft *draft, const LegioGroup *group)
{
  gboolean has_default = FALSE;

  if (legio_tags_has (&draft->tags.has, group->tag))
    return legio_tags_has (&draft->groups, group->tag);

  LEGIO_FOREACH (const LegioClause, required, group->required)
    if (holds (&required->when, &draft->tags, TRUE))
      return TRUE;
  LEGIO_FOREACH (const LegioDefault, fallback, group->defaults)
    has_default |= holds (&fallback->when, &search->of_type, TRUE) &&
                   is_allowed (fallback->option, &search->of_type, TRUE);
  LEGIO_FOREACH (const LegioOption, option, search->rules->options)
    if (has_default && option->alone && is_allowed (option, &draft->tags, FALSE))
      return FALSE;
  return has_default;
}

/* NOLINTBEGIN(misc-no-recursion): each call adds a tag or fills a group, and both are limited. */

static gboolean complete (const Search *search, const Draft *draft);

static gboolean
complete_with (const Search *search, const Draft *draft, const LegioOption *option, LegioUse use)
{
  const LegioGroup *group = option->group;
  Draft next = *draft;

  if ((use == LEGIO_USE_IN_HAND && (draft->has_using || group != search->each)) ||
      (use == LEGIO_USE_PRIMARY && legio_tags_has (&draft->with_primary, group->tag)) ||
      (!group->several && legio_tags_has (&draft->groups, group->tag) &&
       !legio_tags_has (&draft->ranks, option->rank)))
    return FALSE;

  legio_tags_merge (&next.tags.has, &option->tags);
  legio_tags_merge (&next.tags.has, tags_for (option, use));
  legio_tags_add (&next.ranks, option->rank);
  legio_tags_add (&next.groups, group->tag);
  if (use == LEGIO_USE_PRIMARY)
    legio_tags_add (&next.with_primary, group->tag);
  next.has_using |= use == LEGIO_USE_IN_HAND;
  return complete (search, &next);
}

static gboolean
complete_from (const Search *search, const Draft *draft, const LegioGroup *group, LegioUse use)
{
  LEGIO_FOREACH (const LegioOption, option, group->options)
    if (complete_with (search, draft, option, use))
      return TRUE;
  return FALSE;
}

static gboolean
complete_for_tag (const Search *search, const Draft *draft, LegioTag tag)
{
  LEGIO_FOREACH (const LegioOption, option, search->rules->options)
    for (LegioUse use = 0; use < LEGIO_N_USES; use++)
      if (legio_tags_has (tags_for (option, use), tag) &&
          complete_with (search, draft, option, use))
        return TRUE;
  return FALSE;
}

static gboolean
complete (const Search *search, const Draft *draft)
{
  LegioTag tag;

  if (*search->budget == 0)
    return TRUE;
  --*search->budget;

  if (legio_tags_overlap (&draft->tags.has, &draft->tags.lacks))
    return FALSE;
  LEGIO_FOREACH (const LegioOption, option, search->rules->options)
    if (legio_tags_has (&draft->ranks, option->rank) && !is_allowed (option, &draft->tags, FALSE))
      return FALSE;

  if (legio_tags_find_other (&search->wanted->has, &draft->tags.has, &tag))
    return complete_for_tag (search, draft, tag);
  if (search->each != NULL && !draft->has_using && must_choose (search, draft, search->each))
    return complete_from (search, draft, search->each, LEGIO_USE_IN_HAND);
  LEGIO_FOREACH (const LegioGroup, group, search->rules->groups)
    if (!legio_tags_has (&draft->with_primary, group->tag) && must_choose (search, draft, group))
      return complete_from (search, draft, group, LEGIO_USE_PRIMARY);
  return TRUE;
}

/* NOLINTEND(misc-no-recursion) */

gboolean
legio_rules_may_have_unit (const LegioRules *rules, const LegioGroup *each,
                           const LegioKnownTags *wanted, guint *budget)
{
  Search search = { rules, each, wanted };
  LegioTags of_no_option;

  search.budget = budget;
  memset (&of_no_option, 0xff, sizeof of_no_option);
  LEGIO_FOREACH (const LegioOption, option, rules->options)
    for (LegioUse use = 0; use < LEGIO_N_USES; use++)
      legio_tags_subtract (&of_no_option, tags_for (option, use));

  LEGIO_FOREACH (const LegioType, type, rules->types)
    {
      Draft draft;

      search.of_type = (LegioKnownTags){ type->tags, of_no_option };
      legio_tags_subtract (&search.of_type.lacks, &type->tags);
      draft = (Draft){ search.of_type };
      legio_tags_merge (&draft.tags.lacks, &wanted->lacks);
      if (!legio_tags_overlap (&wanted->has, &draft.tags.lacks) && complete (&search, &draft))
        return TRUE;
    }
  return FALSE;
}
