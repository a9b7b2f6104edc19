/* SPDX-License-Identifier: MIT */

/* A rule set: the troop types, the options that they may take, and the tables that give their
 * numbers. A reader builds it once; after that it never changes, and everything else borrows it. */

#pragma once

#include "core/base/vocabulary.h"
#include "core/rules/dice.h"
#include "core/rules/terrain.h"

/* The tables that code asks for by name. Only the cost is required of a rule set. */
#define LEGIO_TABLE_COST "cost"
#define LEGIO_TABLE_HITS "hits"
#define LEGIO_TABLE_STANDS "stands"
#define LEGIO_TABLE_BASES "bases"
#define LEGIO_TABLE_FIGURES "figures"
#define LEGIO_TABLE_MOVE "move"
#define LEGIO_TABLE_MORALE "morale"

/* Likewise the tags. */
#define LEGIO_TAG_COMMANDER "commander"
#define LEGIO_TAG_UNLISTED "unlisted"

/* A tag that the rule set declares outright: a class of troops or options, or a situation. */
typedef struct {
  const char *id;
  const char *name;
  const char *short_name; /* for a card, where there is little room; by default the name */
  const char *icon;       /* set for an arm of service, such as the foot; otherwise NULL */
  gboolean situation;
  LegioTag tag;
} LegioClass;

typedef struct {
  const char *id;
  const char *name;
  const LegioClass *arm; /* may be NULL */
  LegioTags tags;        /* its id, its classes and the type that it counts as */
} LegioType;

/* The amounts that a numeric option may have, for units that meet the condition. */
typedef struct {
  LegioCondition when;
  guint min;
  guint max;
} LegioAmounts;

struct LegioOption {
  const char *id;
  const char *name;
  const char *phrase; /* as in "the cost with a shield"; NULL where the name will do */
  const LegioGroup *group;
  guint rank; /* its place among all of the rule set's options */

  LegioTags tags;         /* its id, its group's id and its classes */
  LegioTags primary_tags; /* added when it is the first that a unit has of a ranked group */
  LegioTags using_tags;   /* added while a table is read for this option */

  gboolean alone; /* a unit that has it has nothing else */
  gboolean quiet; /* left out of the shorthand wherever it is the default */

  GPtrArray *only;    /* of LegioClause: each must hold, or its text is the reason why not */
  GPtrArray *called;  /* of LegioClause: other names, such as "Lance" when mounted */
  GPtrArray *amounts; /* of LegioAmounts; empty unless the option is a number */
};

typedef struct {
  LegioCondition when;
  const LegioOption *option;
} LegioDefault;

struct LegioGroup {
  const char *id;
  const char *name;
  LegioTag tag;
  gboolean several;      /* a unit may have more than one, and the first is its primary one */
  const char *separator; /* what the shorthand puts before this group's first option */

  GPtrArray *options;  /* of LegioOption */
  GPtrArray *only;     /* of LegioClause, as for an option */
  GPtrArray *required; /* of LegioClause: where one holds, a unit must choose something */
  GPtrArray *defaults; /* of LegioDefault: the first that holds fills an empty choice */
};

/* How many units that meet the condition an army must have. */
typedef struct {
  LegioCondition when;
  const char *reason;
  guint min;
  guint max;
} LegioQuota;

/* A paragraph of the rules that no table holds. */
typedef struct {
  const char *name;
  const char *text;
} LegioTopic;

typedef struct LegioRules {
  const char *id;
  const char *name;
  const char *credit;   /* may be NULL */
  const char *notes;    /* what it covers and leaves out; may be NULL */
  const char *based_on; /* the id of the rule set whose lists it inherits, or NULL */
  gboolean missing;     /* stands in for one that a roster names and Legio does not have */
  gboolean faulty;      /* likewise, for one of the player's own that has a fault */
  LegioMeasure measure;
  LegioPoints limit;

  GPtrArray *classes; /* of LegioClass */
  GPtrArray *types;   /* of LegioType */
  GPtrArray *groups;  /* of LegioGroup */
  GPtrArray *options; /* of LegioOption, by rank */
  GPtrArray *quotas;  /* of LegioQuota */
  GPtrArray *tables;  /* of LegioTable */
  GPtrArray *topics;  /* of LegioTopic */

  LegioDice dice;
  LegioTerrain *terrain; /* NULL if it has no terrain tables */

  LegioVocabulary *type_words;
  LegioVocabulary *option_words;

  /*< private >*/
  GHashTable *tags;
  GStringChunk *strings;
} LegioRules;

LegioRules *legio_rules_new (const char *id);
void legio_rules_free (LegioRules *rules);

const LegioTable *legio_rules_find_table (const LegioRules *rules, const char *id);
const LegioGroup *legio_rules_find_group (const LegioRules *rules, const char *id);
const LegioScale *legio_rules_find_scale (const LegioRules *rules, const char *id);
gboolean legio_rules_find_tag (const LegioRules *rules, const char *id, LegioTag *tag);

/* Whether the tags include the one with that id, which the rule set need not have. */
gboolean legio_rules_has_tag (const LegioRules *rules, const LegioTags *tags, const char *id);

/* The first arm of service among the tags, or NULL. */
const LegioClass *legio_rules_find_arm (const LegioRules *rules, const LegioTags *tags);

/* Like legio_rules_find_tag(), but a miss is an error that suggests the nearest tag. */
gboolean legio_rules_require_tag (const LegioRules *rules, const char *id, LegioTag *tag,
                                  GError **error);

/* For readers. */

/* A copy of `text`, which may be NULL, that lasts as long as the rule set. */
const char *legio_rules_keep (LegioRules *rules, const char *text);

/* Fails if the id is taken or the tags are used up. */
gboolean legio_rules_add_tag (LegioRules *rules, const char *id, LegioTag *tag, GError **error);

LegioGroup *legio_rules_add_group (LegioRules *rules);
LegioOption *legio_rules_add_option (LegioRules *rules, LegioGroup *group);
LegioTerrain *legio_rules_add_terrain (LegioRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRules, legio_rules_free)
