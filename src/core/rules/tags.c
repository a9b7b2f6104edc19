/* SPDX-License-Identifier: MIT */

#include "core/rules/tags.h"

static guint64
bit_of (LegioTag tag)
{
  return (guint64) 1 << (tag % 64);
}

void
legio_tags_add (LegioTags *tags, LegioTag tag)
{
  tags->bits[tag / 64] |= bit_of (tag);
}

void
legio_tags_remove (LegioTags *tags, LegioTag tag)
{
  tags->bits[tag / 64] &= ~bit_of (tag);
}

void
legio_tags_merge (LegioTags *tags, const LegioTags *more)
{
  for (guint i = 0; i < LEGIO_TAG_WORDS; i++)
    tags->bits[i] |= more->bits[i];
}

void
legio_tags_intersect (LegioTags *tags, const LegioTags *kept)
{
  for (guint i = 0; i < LEGIO_TAG_WORDS; i++)
    tags->bits[i] &= kept->bits[i];
}

void
legio_tags_subtract (LegioTags *tags, const LegioTags *removed)
{
  for (guint i = 0; i < LEGIO_TAG_WORDS; i++)
    tags->bits[i] &= ~removed->bits[i];
}

gboolean
legio_tags_overlap (const LegioTags *a, const LegioTags *b)
{
  for (guint i = 0; i < LEGIO_TAG_WORDS; i++)
    if ((a->bits[i] & b->bits[i]) != 0)
      return TRUE;
  return FALSE;
}

gboolean
legio_tags_find_other (const LegioTags *tags, const LegioTags *except, LegioTag *tag)
{
  for (guint i = 0; i < LEGIO_TAG_WORDS; i++)
    if ((tags->bits[i] & ~except->bits[i]) != 0)
      {
        *tag = i * 64 + __builtin_ctzll (tags->bits[i] & ~except->bits[i]);
        return TRUE;
      }
  return FALSE;
}

gboolean
legio_tags_has (const LegioTags *tags, LegioTag tag)
{
  return (tags->bits[tag / 64] & bit_of (tag)) != 0;
}

gboolean
legio_tags_is_empty (const LegioTags *tags)
{
  for (guint i = 0; i < LEGIO_TAG_WORDS; i++)
    if (tags->bits[i] != 0)
      return FALSE;
  return TRUE;
}

/* Most tests fail on the first word. The rest are taken without branches, several at a time. */
static inline gboolean
test_passes (const LegioTagTest *test, const LegioTags *tags)
{
  guint64 wrong = (test->all.bits[0] & ~tags->bits[0]) | (test->none.bits[0] & tags->bits[0]);
  guint64 wanted = 0;
  guint64 found = 0;

  if (wrong != 0)
    return FALSE;

  for (guint i = 0; i < LEGIO_TAG_WORDS; i++)
    {
      wrong |= (test->all.bits[i] & ~tags->bits[i]) | (test->none.bits[i] & tags->bits[i]);
      wanted |= test->any.bits[i];
      found |= test->any.bits[i] & tags->bits[i];
    }
  return wrong == 0 && (found != 0 || wanted == 0);
}

gboolean
legio_tag_test_may_pass (const LegioTagTest *test, const LegioKnownTags *known)
{
  LegioTag tag;

  return !legio_tags_overlap (&test->all, &known->lacks) &&
         !legio_tags_overlap (&test->none, &known->has) &&
         (legio_tags_is_empty (&test->any) ||
          legio_tags_find_other (&test->any, &known->lacks, &tag));
}

gboolean
legio_tag_test_find_undecided (const LegioTagTest *test, const LegioKnownTags *known, LegioTag *tag)
{
  return legio_tags_find_other (&test->all, &known->has, tag) ||
         legio_tags_find_other (&test->none, &known->lacks, tag) ||
         (!legio_tags_overlap (&test->any, &known->has) &&
          legio_tags_find_other (&test->any, &known->lacks, tag));
}

gboolean
legio_tag_test_is_set (const LegioTagTest *test)
{
  guint64 named = 0;

  for (guint i = 0; i < LEGIO_TAG_WORDS; i++)
    named |= test->all.bits[i] | test->any.bits[i] | test->none.bits[i];
  return named != 0;
}

gboolean
legio_condition_holds (const LegioCondition *condition, const LegioTags *unit, const LegioTags *foe)
{
  if (!test_passes (&condition->unit, unit))
    return FALSE;
  return foe != NULL ? test_passes (&condition->foe, foe)
                     : !legio_tag_test_is_set (&condition->foe);
}
