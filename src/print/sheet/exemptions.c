/* SPDX-License-Identifier: MIT */

#include "print/sheet/exemptions.h"

#include "print/sheet/reference/phrases.h"

#include <glib/gi18n.h>
#include <string.h>

/* One side of a modifier's condition. */
typedef struct {
  const LegioRules *rules;
  const LegioTable *table;
  gboolean on_foe;
  LegioTagTest test; /* without the situations, which any unit may be in */
} Side;

static void
add_option_tags (LegioTags *tags, const LegioOption *option)
{
  legio_tags_merge (tags, &option->tags);
  legio_tags_merge (tags, &option->primary_tags);
  legio_tags_merge (tags, &option->using_tags);
}

static LegioTags
list_option_tags (const LegioRules *rules)
{
  LegioTags tags = { 0 };

  LEGIO_FOREACH (const LegioOption, option, rules->options)
    add_option_tags (&tags, option);
  return tags;
}

static Side
read_side (const LegioRules *rules, const LegioModifier *modifier, gboolean on_foe)
{
  Side side = { rules, modifier->table, on_foe, on_foe ? modifier->when.foe : modifier->when.unit };

  LEGIO_FOREACH (const LegioClass, class, rules->classes)
    if (class->situation)
      {
        legio_tags_remove (&side.test.all, class->tag);
        if (legio_tags_has (&side.test.any, class->tag))
          side.test.any = (LegioTags){ 0 };
      }
  return side;
}

static gboolean
may_meet (const GPtrArray *clauses, const LegioKnownTags *known)
{
  LEGIO_FOREACH (const LegioClause, clause, clauses)
    if (!legio_tag_test_may_pass (&clause->when.unit, known))
      return FALSE;
  return TRUE;
}

static void
apply_counts_as (const Side *side, LegioKnownTags *known)
{
  LEGIO_FOREACH (const LegioCountsAs, rule, side->table->counts_as)
    {
      const LegioTagTest *own = side->on_foe ? &rule->when.foe : &rule->when.unit;
      const LegioTagTest *other = side->on_foe ? &rule->when.unit : &rule->when.foe;
      LegioTag undecided;

      if (rule->on_foe != side->on_foe || legio_tags_has (&known->lacks, rule->tag) ||
          !legio_tag_test_may_pass (own, known))
        continue;
      if (!legio_tag_test_is_set (other) && !legio_tag_test_find_undecided (own, known, &undecided))
        legio_tags_add (&known->lacks, rule->tag);
      legio_tags_remove (&known->has, rule->tag);
      legio_tags_remove (&known->lacks, rule->as);
    }
}

/* What is true of every unit of the type, as the table sees it. */
static LegioKnownTags
know_type (const Side *side, const LegioType *type)
{
  const LegioTags optional = list_option_tags (side->rules);
  LegioKnownTags known = { type->tags };
  LegioTags possible = type->tags;

  LEGIO_FOREACH (const LegioType, other, side->rules->types)
    legio_tags_merge (&known.lacks, &other->tags);
  legio_tags_subtract (&known.lacks, &optional);
  legio_tags_subtract (&known.lacks, &type->tags);

  LEGIO_FOREACH (const LegioOption, option, side->rules->options)
    if (may_meet (option->only, &known) && may_meet (option->group->only, &known))
      add_option_tags (&possible, option);
  legio_tags_merge (&known.lacks, &optional);
  legio_tags_subtract (&known.lacks, &possible);
  apply_counts_as (side, &known);
  return known;
}

/* Such as having a shield or none. A player takes that to be true or false of every unit, but those
 * with no choice in it have neither. */
static gboolean
asks_only_for_a_default (const Side *side)
{
  const gboolean has_all = !legio_tags_is_empty (&side->test.all);

  if (has_all && !legio_tags_is_empty (&side->test.any))
    return FALSE;
  LEGIO_FOREACH (const LegioGroup, group, side->rules->groups)
    LEGIO_FOREACH (const LegioDefault, fallback, group->defaults)
      {
        LegioTags rest = side->test.all;

        legio_tags_subtract (&rest, &fallback->option->tags);
        if (legio_tags_is_empty (&rest) &&
            legio_tags_overlap (has_all ? &side->test.all : &side->test.any,
                                &fallback->option->own[LEGIO_USE_ANY]))
          return TRUE;
      }
  return FALSE;
}

/* It asks for equipment, but only of some of the troops who may have it. */
static gboolean
narrows_an_option (const Side *side)
{
  const LegioTags optional = list_option_tags (side->rules);

  return legio_tags_overlap (&side->test.all, &optional) &&
         !legio_tags_is_empty (&side->test.any) && !legio_tags_overlap (&side->test.any, &optional);
}

static void
list_types (const Side *side, const LegioTagTest *expected, GPtrArray *names)
{
  LEGIO_FOREACH (const LegioType, type, side->rules->types)
    if (!legio_rules_has_tag (side->rules, &type->tags, LEGIO_TAG_COMMANDER))
      {
        const LegioKnownTags known = know_type (side, type);

        if (legio_tag_test_may_pass (expected, &known) &&
            !legio_tag_test_may_pass (&side->test, &known))
          legio_names_add (names, type->id);
      }
}

static void
list_lone_options (const Side *side, GPtrArray *names)
{
  LEGIO_FOREACH (const LegioOption, option, side->rules->options)
    if (option->alone)
      {
        LegioKnownTags known = { .lacks = list_option_tags (side->rules) };

        add_option_tags (&known.has, option);
        legio_tags_subtract (&known.lacks, &known.has);
        if (!legio_tag_test_may_pass (&side->test, &known))
          legio_names_add (names, option->name);
      }
}

static const char *
name_exempt (LegioSheet *sheet, const Side *side, const char *label)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (asks_only_for_a_default (side))
    {
      list_types (side, &(LegioTagTest){ 0 }, names);
      list_lone_options (side, names);
    }
  else if (narrows_an_option (side))
    list_types (side, &(LegioTagTest){ side->test.all }, names);
  else if (!side->on_foe)
    LEGIO_FOREACH (const LegioClass, arm, side->rules->classes)
      if (arm->icon != NULL && legio_tags_has (&side->test.none, arm->tag) &&
          strstr (label, arm->name) == NULL)
        legio_names_add (names, arm->name);
  return legio_names_join (sheet, names);
}

const char *
legio_sheet_add_exemptions (LegioSheet *sheet, const LegioRules *rules,
                            const LegioModifier *modifier, const char *label)
{
  for (int on_foe = FALSE; on_foe <= TRUE; on_foe++)
    {
      const Side side = read_side (rules, modifier, on_foe);
      const char *names = name_exempt (sheet, &side, label);
      const char *rest = names != NULL ? strstr (names, C_ ("list", ", ")) : NULL;

      /* A label that ends in "but not SHC" has begun the list itself. */
      if (rest != NULL &&
          g_str_has_suffix (label,
                            legio_sheet_printf (sheet, " %.*s", (int) (rest - names), names)))
        label = legio_sheet_printf (sheet, "%s%s", label, rest);
      else if (names != NULL)
        /* Translators: a modifier, and the troops that are exempt from it. */
        label = legio_sheet_printf (
            sheet, on_foe ? _ ("%s (not against %s)") : _ ("%s (not for %s)"), label, names);
    }
  return label;
}
