/* SPDX-License-Identifier: MIT */

/* A rule table: the first row whose condition holds gives the base, and every modifier whose
 * condition holds adds to it. These are the data; working.h evaluates them. */

#pragma once

#include "core/rules/points.h"
#include "core/rules/tags.h"

typedef struct LegioGroup LegioGroup;
typedef struct LegioOption LegioOption;
typedef struct LegioTable LegioTable;

typedef enum {
  LEGIO_VALUE_NONE, /* the table has nothing for this unit */
  LEGIO_VALUE_NUMBER,
  LEGIO_VALUE_TEXT,
  LEGIO_VALUE_IMPASSABLE,
  LEGIO_VALUE_UNKNOWN,   /* the rules' text does not give it */
  LEGIO_VALUE_TOO_LARGE, /* its working passed LEGIO_POINTS_MAX, in either direction */
} LegioValueKind;

/* How a number is written for people. */
typedef enum {
  LEGIO_WRITE_PLAIN,
  LEGIO_WRITE_SIGNED, /* "+1" */
  LEGIO_WRITE_DIE,    /* "d10" */
} LegioNotation;

typedef struct {
  LegioValueKind kind;
  LegioPoints number; /* 0 unless this is a number */
  const char *text;
  LegioNotation notation;
} LegioValue;

/* Words that hold under a condition: a column's heading, a restriction's reason, another name. */
typedef struct {
  LegioCondition when;
  const char *text;
} LegioClause;

typedef struct {
  LegioCondition when;
  const char *label;
  GArray *cells; /* of LegioValue: one for each column, or one for them all */
} LegioTableRow;

/* Within one table, a tag of the unit or of its foe stands for another. */
typedef struct {
  LegioCondition when;
  const char *label;
  gboolean on_foe;
  LegioTag tag;
  LegioTag as;
} LegioCountsAs;

typedef struct {
  LegioPoints from;
  LegioPoints amount;
} LegioBand;

typedef enum {
  LEGIO_EFFECT_ADD,
  LEGIO_EFFECT_HALVE,
  LEGIO_EFFECT_REMARK, /* changes nothing, but appears in the working */
} LegioEffect;

typedef enum {
  LEGIO_PER_UNIT,   /* once */
  LEGIO_PER_TAG,    /* for each of the unit's options that has `per_tag` */
  LEGIO_PER_TABLE,  /* times the result of `per_table`; of the hits, those that are left */
  LEGIO_PER_AMOUNT, /* times the unit's amount of `per_option` */
} LegioPer;

typedef struct {
  LegioCondition when;
  const char *label;
  const LegioTable *table; /* the one that it modifies */
  LegioEffect effect;
  gboolean quiet; /* left off the sheets, where it would say nothing new */

  LegioPoints amount; /* below the first band */
  GArray *bands;      /* of LegioBand, rising */
  gboolean bands_read_total;

  LegioPer per;
  LegioTag per_tag; /* for an amount, that of `per_option` */
  const LegioTable *per_table;
  const LegioOption *per_option;
  guint free_count; /* how many of the count cost nothing */

  /* If set, the unit's result in this table must differ from the foe's with `compare_sign`. */
  const LegioTable *compare;
  int compare_sign;
} LegioModifier;

typedef enum {
  LEGIO_SHOW_NEVER,
  LEGIO_SHOW_LINE,   /* on the stat line */
  LEGIO_SHOW_DETAIL, /* wherever a unit is described in full */
} LegioShow;

/* To a whole number. */
typedef enum {
  LEGIO_ROUND_NEVER,
  LEGIO_ROUND_UP,
  LEGIO_ROUND_DOWN,
} LegioRounding;

/* What a result may depend on, through the tables that it reads too. */
typedef struct {
  LegioTags own;      /* the tags of the unit that are tested */
  LegioTags foe;      /* the tags of its foe that are tested */
  gboolean hits_lost; /* whether the hits that either has lost are counted */
} LegioTableInputs;

struct LegioTable {
  const char *id;
  const char *name;
  const char *note; /* how to read it; may be NULL */
  LegioShow show;
  LegioNotation notation;

  const LegioGroup *each; /* read once for each option chosen from this group; may be NULL */
  gboolean keep_each;     /* every such reading is a stat, not just the best */

  LegioRounding rounding;
  LegioPoints min;
  LegioPoints max;
  guint depth;        /* the longest chain of other tables that reading this one reads */
  gboolean is_hits;   /* it gives a unit's hits, so `per_table` counts those that are left */
  gboolean game_only; /* only the game reads it, so the sheets leave it out */
  LegioTableInputs inputs;

  GPtrArray *counts_as; /* of LegioCountsAs, applied in order */
  GPtrArray *columns;   /* of LegioClause */
  GPtrArray *rows;      /* of LegioTableRow */
  GPtrArray *modifiers; /* of LegioModifier */
};

/* The strings in these are borrowed from the rule set or list that holds them. */
LegioTable *legio_table_new (void);
void legio_table_free (LegioTable *table);
LegioTableRow *legio_table_add_row (LegioTable *table);

LegioModifier *legio_modifier_new (const LegioTable *table);
void legio_modifier_free (LegioModifier *modifier);

/* Whether it is multiplied by the unit's hits, and so falls as they are lost. */
gboolean legio_modifier_counts_hits (const LegioModifier *modifier);

void legio_modifier_add_inputs (const LegioModifier *modifier, LegioTableInputs *inputs);

/* Fills in `inputs`. The tables that it reads must have theirs. */
void legio_table_find_inputs (LegioTable *table);

/* For people: "7.5", "impassable", "not in the source", or a dash for nothing. */
char *legio_value_describe (LegioValue value);

/* The same for a narrow cell, with these signs in place of words. */
#define LEGIO_SIGN_IMPASSABLE "×"
#define LEGIO_SIGN_UNKNOWN "?"
char *legio_value_abbreviate (LegioValue value);

gboolean legio_value_equal (LegioValue a, LegioValue b);

/* Whether any of its cells is words. */
gboolean legio_table_has_text (const LegioTable *table);
