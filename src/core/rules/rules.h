/* SPDX-License-Identifier: MIT */

/* A rule set: the troop types, the options that they may take, and the tables that give their
 * numbers. A reader builds it once. After that it never changes, so any thread may borrow it. */

#pragma once

#include "core/base/vocabulary.h"
#include "core/rules/needs.h"
#include "core/rules/terrain.h"

/* Which of an option's tags a condition tests. A type has only the first. */
typedef enum {
  LEGIO_USE_ANY,
  LEGIO_USE_PRIMARY, /* "primary:ID" */
  LEGIO_USE_IN_HAND, /* "using:ID" */
  LEGIO_N_USES,
} LegioUse;

/* A tag that has a <tag> element of its own: a class of troops or options, or a situation. */
typedef struct {
  const char *id;
  const char *name;
  const char *short_name; /* for a card, where there is little room; by default the name */
  const char *icon;       /* set for an arm of service, such as the foot; otherwise NULL */
  gboolean situation;
  LegioTag tag;
  LegioTags primary; /* "primary:ID" alone; empty unless it has options in a ranked group */
} LegioClass;

typedef struct {
  const char *id;
  const char *name;
  const LegioClass *arm; /* may be NULL */
  LegioTags tags;        /* its id, its classes and the type that it counts as */
  LegioTag tag;          /* its id alone */

  /* In words, one to a line, or NULL. Their modifiers are in the tables. */
  const char *special_rules;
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

  /* The one tag that names it in each use. Outside a ranked group it has only the first. */
  LegioTags own[LEGIO_N_USES];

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

/* How far to follow a rule set's `base`. Two players' files can be based on each other in a circle.
 */
#define LEGIO_MAX_BASES 16

typedef struct LegioRules {
  const char *id;
  const char *name;
  const char *author;            /* may be NULL */
  const char *credit;            /* may be NULL */
  const char *notes;             /* what it covers and leaves out; may be NULL */
  const char *based_on;          /* the id of the rule set whose lists it inherits, or NULL */
  const struct LegioRules *base; /* that rule set, if the catalog has set it; otherwise NULL */
  gboolean missing; /* a placeholder for one that a roster names and Legio does not have */
  gboolean faulty;  /* it is missing because the player's file has a fault */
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

  LegioBinding bindings[LEGIO_N_PURPOSES][LEGIO_MAX_NEEDS]; /* indexed as the needs are */

  /*< private >*/
  GHashTable *tags;
  GStringChunk *strings;
} LegioRules;

LegioRules *legio_rules_new (const char *id);
void legio_rules_free (LegioRules *rules);

/* Its name, with its author or else its id if another LegioRules in `all` has that name too. */
char *legio_rules_name_among (const LegioRules *rules, const GPtrArray *all);

/* Returns NULL if the rule set lacks the table. */
const LegioTable *legio_rules_table (const LegioRules *rules, LegioArmyNeed table);

/* Whether `tags` include one that the rule set need not have. */
gboolean legio_rules_has_tag (const LegioRules *rules, const LegioTags *tags, LegioArmyNeed tag);

/* Appends a GError to `warnings`, from legio_errors_new(), for each need of that purpose that the
 * rule set lacks and should have. It skips any that is there already. */
void legio_rules_add_warnings (const LegioRules *rules, LegioPurpose purpose, GPtrArray *warnings);

/* The same warnings, a line each. It is empty if there are none. */
char *legio_rules_describe_warnings (const LegioRules *rules, LegioPurpose purpose);

/* How a condition writes the id for that use, such as "primary:B". */
char *legio_use_spell (LegioUse use, const char *id);

/* These look up ids that come from files. Code declares the ids that it reads: see needs.h. */
const LegioTable *legio_rules_find_table (const LegioRules *rules, const char *id);
const LegioGroup *legio_rules_find_group (const LegioRules *rules, const char *id);
const LegioScale *legio_rules_find_scale (const LegioRules *rules, const char *id);
gboolean legio_rules_find_tag (const LegioRules *rules, const char *id, LegioTag *tag);

/* The tags of `to` that have the same ids as these of `from`. */
LegioTags legio_rules_translate_tags (const LegioRules *from, const LegioTags *tags,
                                      const LegioRules *to);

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

/* Call once every table is read. Binds legio_army_needs, and finds each table's inputs. */
void legio_rules_finish (LegioRules *rules);

void legio_rules_bind (LegioRules *rules, LegioPurpose purpose,
                       const LegioNeed needs[LEGIO_MAX_NEEDS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRules, legio_rules_free)
