/* SPDX-License-Identifier: MIT */

/* Sets of tags, and the conditions that test them. A rule set numbers its tags as it is read, so a
 * set is a bit field and a test is a few instructions. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

#define LEGIO_MAX_TAGS 512
#define LEGIO_TAG_WORDS (LEGIO_MAX_TAGS / 64)

typedef guint LegioTag;

typedef struct {
  guint64 bits[LEGIO_TAG_WORDS];
} LegioTags;

/* Passes where the tags include all of `all`, one of `any` if it has any, and none of `none`. */
typedef struct {
  LegioTags all;
  LegioTags any;
  LegioTags none;
} LegioTagTest;

/* A situation is tags on the unit that it describes, so it needs no test of its own. */
typedef struct {
  LegioTagTest unit;
  LegioTagTest foe;
} LegioCondition;

/* What is known so far of a set of tags, during a search. The rest are undecided. */
typedef struct {
  LegioTags has;
  LegioTags lacks;
} LegioKnownTags;

void legio_tags_add (LegioTags *tags, LegioTag tag);
void legio_tags_remove (LegioTags *tags, LegioTag tag);
void legio_tags_merge (LegioTags *tags, const LegioTags *more);
void legio_tags_intersect (LegioTags *tags, const LegioTags *kept);
void legio_tags_subtract (LegioTags *tags, const LegioTags *removed);
gboolean legio_tags_overlap (const LegioTags *a, const LegioTags *b);
gboolean legio_tags_has (const LegioTags *tags, LegioTag tag);
gboolean legio_tags_is_empty (const LegioTags *tags);

/* Finds the lowest of `tags` that is not in `except`. */
gboolean legio_tags_find_other (const LegioTags *tags, const LegioTags *except, LegioTag *tag);

/* Whether the undecided tags could still let the test pass. */
gboolean legio_tag_test_may_pass (const LegioTagTest *test, const LegioKnownTags *known);

/* For a test that may pass: finds an undecided tag on which that depends. If there is none, it is
 * sure to pass. */
gboolean legio_tag_test_find_undecided (const LegioTagTest *test, const LegioKnownTags *known,
                                        LegioTag *tag);

/* Whether it names any tag at all. */
gboolean legio_tag_test_is_set (const LegioTagTest *test);

/* With a NULL `foe`, a condition that says anything of the foe is not met. */
gboolean legio_condition_holds (const LegioCondition *condition, const LegioTags *unit,
                                const LegioTags *foe);
