/* SPDX-License-Identifier: MIT */

/* What code reads of a rule set. Each user lists its tables, tags and scales in one array of
 * LegioNeed, indexed by an enum of its own. The array is bound once, as the rule set is read, so no
 * id is looked up later or spelt anywhere else. tests/core/rules/test-spelt-ids checks that. */

#pragma once

#include "core/rules/dice.h"

/* What a rule set is used for. Each purpose has one array of needs. */
typedef enum {
  LEGIO_PURPOSE_ARMY,       /* costs, stat lines, checks and fitting: legio_army_needs */
  LEGIO_PURPOSE_DEPLOYMENT, /* legio_deployment_needs */
  LEGIO_PURPOSE_COMBAT,     /* the needs of the rule set's dice procedure */
  LEGIO_PURPOSE_GAME,       /* legio_game_needs */
  LEGIO_N_PURPOSES,
} LegioPurpose;

#define LEGIO_MAX_NEEDS 40

typedef enum {
  LEGIO_NEED_TABLE,
  LEGIO_NEED_TAG,
  LEGIO_NEED_SCALE,
} LegioNeedKind;

/* A rule set opens whatever it lacks. This says when the player is warned. */
typedef enum {
  LEGIO_NEED_OPTIONAL,  /* only if the rule set that it is based on has it */
  LEGIO_NEED_REQUIRED,  /* always */
  LEGIO_NEED_INHERITED, /* never: its user takes it from the rule set that this is based on */
} LegioNecessity;

/* The figures of a table that can be played. Others can be saved, and the editor warns of them. */
typedef struct {
  gboolean whole;
  LegioPoints least;
  LegioPoints most;
} LegioPlayable;

/* Whole numbers: within a range, from a least one up, or any. */
#define LEGIO_WHOLE_IN(least, most)                                                                \
  (&(const LegioPlayable){ TRUE, (least) *LEGIO_POINT, (most) *LEGIO_POINT })
#define LEGIO_WHOLE_FROM(least) LEGIO_WHOLE_IN (least, LEGIO_POINTS_MAX / LEGIO_POINT)
#define LEGIO_WHOLE_UP_TO(most) LEGIO_WHOLE_IN (-LEGIO_POINTS_MAX / LEGIO_POINT, most)
#define LEGIO_WHOLE LEGIO_WHOLE_UP_TO (LEGIO_POINTS_MAX / LEGIO_POINT)

typedef struct {
  LegioNeedKind kind;
  LegioNecessity necessity;
  const char *id;                /* NULL past the last need */
  const char *loss;              /* a sentence on what is lost without it, marked with N_() */
  const LegioPlayable *playable; /* for a table; NULL if any figure will do */
} LegioNeed;

/* A need, and what one rule set has for it. */
typedef struct {
  const LegioNeed *need;
  gboolean found;
  const LegioTable *table; /* NULL unless it is a table, and found */
  const LegioScale *scale; /* NULL unless it is a scale, and found */
  LegioTag tag;
} LegioBinding;

/* Whether `tags` include the bound tag. FALSE if the rule set lacks it. */
static inline gboolean
legio_binding_is_in (const LegioBinding *binding, const LegioTags *tags)
{
  return binding->found && legio_tags_has (tags, binding->tag);
}

/* Adds the bound tag to `tags`, if the rule set has it. */
static inline void
legio_binding_add_to (const LegioBinding *binding, LegioTags *tags)
{
  if (binding->found)
    legio_tags_add (tags, binding->tag);
}

/* Indexes of legio_army_needs. */
typedef enum {
  LEGIO_TAG_TRAINING,
  LEGIO_TAG_UNLISTED,
  LEGIO_TAG_COMMANDER,
  LEGIO_TABLE_COST,
  LEGIO_TABLE_HITS,
  LEGIO_TABLE_STANDS,
  LEGIO_TABLE_BASES,
  LEGIO_TABLE_FIGURES,
  LEGIO_TABLE_MOVE,
  LEGIO_TABLE_MORALE,
} LegioArmyNeed;

extern const LegioNeed legio_army_needs[LEGIO_MAX_NEEDS];

/* Fails, naming the table, the troops and the limit, if the bound table's result for them is a
 * number that cannot be played, or is too large to hold. */
gboolean legio_binding_check_figure (const LegioBinding *binding, LegioValue value,
                                     const char *troops, GError **error);

/* Such as "“House rules” has no tag “wing”. No unit is lined up on a wing." */
char *legio_need_describe_lack (const LegioNeed *need, const char *rules_name);
