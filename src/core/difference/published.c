/* SPDX-License-Identifier: MIT */

#include "core/difference/published.h"

#include "core/rules/shorthand.h"

#include <string.h>

const LegioRules *
legio_rules_find_published (const LegioRules *rules)
{
  const LegioRules *published = NULL;

  for (guint i = 0; i < LEGIO_MAX_BASES && rules->base != NULL && !rules->base->missing; i++)
    published = rules = rules->base;
  return published;
}

LegioUnit *
legio_unit_new_published (const LegioUnit *unit)
{
  const LegioRules *published = legio_rules_find_published (unit->rules);
  g_autofree char *code = published != NULL ? legio_shorthand_write (unit) : NULL;

  return published != NULL ? legio_shorthand_read (published, code) : NULL;
}

static LegioTagTest
translate_test (const LegioRules *from, const LegioTagTest *test, const LegioRules *to)
{
  if (!legio_tag_test_is_set (test))
    return *test;
  return (LegioTagTest){ legio_rules_translate_tags (from, &test->all, to),
                         legio_rules_translate_tags (from, &test->any, to),
                         legio_rules_translate_tags (from, &test->none, to) };
}

static LegioCondition
translate_condition (const LegioRules *from, const LegioCondition *when, const LegioRules *to)
{
  return (LegioCondition){ translate_test (from, &when->unit, to),
                           translate_test (from, &when->foe, to) };
}

static gboolean
translates_to (const LegioRules *from, const LegioCondition *when, const LegioRules *to,
               const LegioCondition *expected)
{
  const LegioCondition translated = translate_condition (from, when, to);

  return memcmp (&translated, expected, sizeof translated) == 0;
}

gboolean
legio_conditions_agree (const LegioRules *a_rules, const LegioCondition *a,
                        const LegioRules *b_rules, const LegioCondition *b)
{
  return translates_to (a_rules, a, b_rules, b) && translates_to (b_rules, b, a_rules, a);
}

gboolean
legio_column_find_counterpart (const LegioRules *rules, const LegioClause *column,
                               const LegioRules *other_rules, const LegioTable *other, guint *index)
{
  for (*index = 0; *index < other->columns->len; ++*index)
    if (g_str_equal (column->text, ((LegioClause *) other->columns->pdata[*index])->text))
      return TRUE;
  for (*index = 0; *index < other->columns->len; ++*index)
    if (legio_conditions_agree (rules, &column->when, other_rules,
                                &((LegioClause *) other->columns->pdata[*index])->when))
      return TRUE;
  return FALSE;
}

static const LegioTable *
translate_table (const LegioTable *table, const LegioRules *to)
{
  return table != NULL ? legio_rules_find_table (to, table->id) : NULL;
}

static const LegioOption *
translate_option (const LegioOption *option, const LegioRules *to)
{
  return option != NULL ? legio_vocabulary_find (to->option_words, option->id) : NULL;
}

/* Whether the translated test can pass, though it may have lost tags that only house rules have. */
static gboolean
can_pass (const LegioRules *from, const LegioTagTest *test, const LegioRules *to,
          const LegioTagTest *translated)
{
  const LegioTags back = legio_rules_translate_tags (to, &translated->all, from);

  return memcmp (&back, &test->all, sizeof back) == 0 &&
         legio_tags_is_empty (&test->any) == legio_tags_is_empty (&translated->any);
}

/* A shallow copy for `to`, or NULL if it depends on something that `to` lacks. */
static LegioModifier *
translate_modifier (const LegioRules *from, const LegioModifier *modifier, const LegioRules *to)
{
  LegioModifier copy = *modifier;
  LegioTags counted = { 0 };

  copy.when = translate_condition (from, &modifier->when, to);
  copy.table = translate_table (modifier->table, to);
  copy.per_table = translate_table (modifier->per_table, to);
  copy.per_option = translate_option (modifier->per_option, to);
  copy.compare = translate_table (modifier->compare, to);
  legio_tags_add (&counted, modifier->per_tag);
  counted = legio_rules_translate_tags (from, &counted, to);

  if (!can_pass (from, &modifier->when.unit, to, &copy.when.unit) ||
      !can_pass (from, &modifier->when.foe, to, &copy.when.foe) ||
      (copy.per == LEGIO_PER_TABLE && copy.per_table == NULL) ||
      (copy.compare == NULL) != (modifier->compare == NULL) ||
      (copy.per == LEGIO_PER_TAG &&
       !legio_tags_find_other (&counted, &(LegioTags){ 0 }, &copy.per_tag)))
    return NULL;
  return g_memdup2 (&copy, sizeof copy);
}

/* A unit state under the published rules, which owns its unit and modifiers. */
typedef LegioUnitState PublishedState;

static void
published_state_clear (PublishedState *state)
{
  if (state->unit != NULL)
    {
      legio_unit_unref ((LegioUnit *) state->unit);
      g_ptr_array_unref ((GPtrArray *) state->modifiers);
      g_ptr_array_unref ((GPtrArray *) state->troop_modifiers);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PublishedState, published_state_clear)

/* `modifiers` may be NULL. */
static GPtrArray *
translate_modifiers (const LegioRules *from, const GPtrArray *modifiers, const LegioRules *to)
{
  GPtrArray *translated = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; modifiers != NULL && i < modifiers->len; i++)
    {
      LegioModifier *modifier = translate_modifier (from, modifiers->pdata[i], to);

      if (modifier != NULL)
        g_ptr_array_add (translated, modifier);
    }
  return translated;
}

static PublishedState
translate_state (const LegioRules *from, const LegioUnitState *state, const LegioRules *to)
{
  PublishedState translated = { .hits_lost = state->hits_lost };

  if (state->unit == NULL)
    return translated;

  translated.unit = legio_unit_new_published (state->unit);
  translated.modifiers = translate_modifiers (from, state->modifiers, to);
  translated.troop_modifiers = translate_modifiers (from, state->troop_modifiers, to);
  if (!legio_tags_is_empty (&state->situation))
    translated.situation = legio_rules_translate_tags (from, &state->situation, to);
  return translated;
}

static LegioValue
read_translated (const LegioTable *table, const LegioSubject *subject, const LegioRules *published)
{
  const LegioRules *rules = subject->own.unit->rules;
  g_auto (PublishedState) own = translate_state (rules, &subject->own, published);
  g_auto (PublishedState) foe = translate_state (rules, &subject->foe, published);
  LegioSubject translated = { own, foe, .option = translate_option (subject->option, published) };
  guint index;

  if (subject->column != NULL && table->columns->len > 0)
    {
      if (!legio_column_find_counterpart (rules, subject->column, published, table, &index))
        return (LegioValue){ LEGIO_VALUE_NONE };
      translated.column = table->columns->pdata[index];
    }
  return legio_table_read (table, &translated);
}

LegioValue
legio_table_read_published (const LegioTable *table, const LegioSubject *subject)
{
  const LegioRules *published = legio_rules_find_published (subject->own.unit->rules);

  if (published == NULL)
    return legio_table_read (table, subject);
  table = translate_table (table, published);
  return table != NULL ? read_translated (table, subject, published)
                       : (LegioValue){ LEGIO_VALUE_NONE };
}

gboolean
legio_table_result_is_changed (const LegioTable *table, const LegioSubject *subject)
{
  return subject->own.unit->known &&
         legio_rules_find_published (subject->own.unit->rules) != NULL &&
         !legio_value_equal (legio_table_read (table, subject),
                             legio_table_read_published (table, subject));
}
