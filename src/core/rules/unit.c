/* SPDX-License-Identifier: MIT */

#include "core/rules/unit.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* In bytes. It bounds the search for a known word at the start of an unknown one. */
#define LONGEST_SPELLING 64

gboolean
legio_unit_is_commander (const LegioUnit *unit)
{
  return legio_rules_has_tag (unit->rules, &unit->tags, LEGIO_TAG_COMMANDER);
}

static gboolean
holds (const LegioUnit *unit, const LegioCondition *condition)
{
  return legio_condition_holds (condition, &unit->tags, NULL);
}

gboolean
legio_unit_meets (const LegioUnit *unit, const LegioCondition *condition)
{
  return unit->known && holds (unit, condition);
}

static const char *
first_clause (const LegioUnit *unit, const GPtrArray *clauses, gboolean holding)
{
  LEGIO_FOREACH (const LegioClause, clause, clauses)
    if (holds (unit, &clause->when) == holding)
      return clause->text;
  return NULL;
}

const char *
legio_unit_restriction (const LegioUnit *unit, const LegioOption *option)
{
  const char *reason = first_clause (unit, option->group->only, FALSE);

  return reason != NULL ? reason : first_clause (unit, option->only, FALSE);
}

const char *
legio_unit_requirement (const LegioUnit *unit, const LegioGroup *group)
{
  return first_clause (unit, group->required, TRUE);
}

const LegioChoice *
legio_unit_find_choice (const LegioUnit *unit, const LegioOption *option)
{
  for (guint i = 0; i < unit->n_choices; i++)
    if (unit->choices[i].option == option)
      return &unit->choices[i];
  return NULL;
}

const LegioOption *
legio_unit_default_option (const LegioUnit *unit, const LegioGroup *group)
{
  LEGIO_FOREACH (const LegioDefault, fallback, group->defaults)
    if (holds (unit, &fallback->when) && legio_unit_restriction (unit, fallback->option) == NULL)
      return fallback->option;
  return NULL;
}

const LegioAmounts *
legio_unit_amounts (const LegioUnit *unit, const LegioOption *option)
{
  LEGIO_FOREACH (const LegioAmounts, amounts, option->amounts)
    if (holds (unit, &amounts->when))
      return amounts;
  return NULL;
}

gboolean
legio_unit_amount_is_fixed (const LegioUnit *unit, const LegioChoice *choice)
{
  const LegioAmounts *amounts = legio_unit_amounts (unit, choice->option);

  return amounts != NULL && amounts->min == choice->amount && amounts->max == choice->amount;
}

static int
compare_ranks (const void *a, const void *b)
{
  const LegioChoice *first = a;
  const LegioChoice *second = b;

  if (first->option != second->option)
    return first->option->rank < second->option->rank ? -1 : 1;
  return (int) first->amount - (int) second->amount;
}

static gboolean
choices_equal (const LegioChoice *a, const LegioChoice *b)
{
  return a->amount == b->amount && g_str_equal (a->id, b->id);
}

/* Sorts the choices into the rule set's order. Duplicates are dropped. */
static void
sort_choices (LegioUnit *unit)
{
  guint kept = 0;

  qsort (unit->choices, unit->n_choices, sizeof (LegioChoice), compare_ranks);
  for (guint i = 0; i < unit->n_choices; i++)
    if (kept == 0 || !choices_equal (&unit->choices[i], &unit->choices[kept - 1]))
      unit->choices[kept++] = unit->choices[i];
  unit->n_choices = kept;
}

static void
add_option_tags (LegioUnit *unit, const LegioOption *option)
{
  if (!legio_tags_has (&unit->tags, option->group->tag))
    legio_tags_merge (&unit->tags, &option->primary_tags);
  legio_tags_merge (&unit->tags, &option->tags);
}

static void
fill_defaults (LegioUnit *unit)
{
  LEGIO_FOREACH (const LegioGroup, group, unit->rules->groups)
    {
      const LegioOption *option =
          legio_tags_has (&unit->tags, group->tag) ? NULL : legio_unit_default_option (unit, group);

      if (option != NULL)
        {
          unit->choices[unit->n_choices++] = (LegioChoice){ option->id, group->id, 0, option };
          add_option_tags (unit, option);
        }
    }
}

static void
complete (LegioUnit *unit)
{
  gboolean alone = FALSE;

  sort_choices (unit);
  unit->tags = unit->type->tags;
  for (guint i = 0; i < unit->n_choices; i++)
    {
      add_option_tags (unit, unit->choices[i].option);
      alone |= unit->choices[i].option->alone;
    }

  if (!alone)
    fill_defaults (unit);

  for (guint i = 0; i < unit->n_choices; i++)
    {
      LegioChoice *choice = &unit->choices[i];
      const LegioAmounts *amounts = legio_unit_amounts (unit, choice->option);

      if (amounts != NULL && choice->amount == 0)
        choice->amount = amounts->min;
    }
  sort_choices (unit);
}

static char *
find_choice_fault (const LegioUnit *unit, guint index)
{
  const LegioChoice *choice = &unit->choices[index];
  const LegioOption *option = choice->option;
  const LegioOption *before = index > 0 ? unit->choices[index - 1].option : NULL;
  const LegioAmounts *amounts = legio_unit_amounts (unit, option);
  const char *restriction = legio_unit_restriction (unit, option);

  if (restriction != NULL)
    return g_strdup (restriction);
  if (option->alone && unit->n_choices > 1)
    return g_strdup_printf (_ ("“%s” goes with no other option."), option->name);
  if (before == option)
    return g_strdup_printf (_ ("“%s” is given two numbers. Keep one."), option->name);
  if (before != NULL && before->group == option->group && !option->group->several)
    return g_strdup_printf (_ ("A unit cannot have both “%s” and “%s”. Keep one."), before->name,
                            option->name);
  if (amounts == NULL && choice->amount != 0)
    return g_strdup_printf (_ ("“%s” takes no number here."), option->name);
  if (amounts != NULL && amounts->min == amounts->max && choice->amount != amounts->min)
    return g_strdup_printf (_ ("“%s” must be %u for this unit."), option->name, amounts->min);
  if (amounts != NULL && (choice->amount < amounts->min || choice->amount > amounts->max))
    return g_strdup_printf (_ ("“%s” must be from %u to %u for this unit."), option->name,
                            amounts->min, amounts->max);
  return NULL;
}

static char *
find_fault (const LegioUnit *unit)
{
  for (guint i = 0; i < unit->n_choices; i++)
    {
      char *fault = find_choice_fault (unit, i);

      if (fault != NULL)
        return fault;
    }

  LEGIO_FOREACH (const LegioGroup, group, unit->rules->groups)
    if (!legio_tags_has (&unit->tags, group->tag) && legio_unit_requirement (unit, group) != NULL)
      return g_strdup (legio_unit_requirement (unit, group));
  return NULL;
}

/* What follows the longest run of leading words that is known, or NULL if none is. */
static const char *
skip_known (const LegioVocabulary *words, const char *text)
{
  for (gsize length = strnlen (text, LONGEST_SPELLING); length > 0; length--)
    if (text[length] == ' ' || text[length] == '\0')
      {
        g_autofree char *start = g_strndup (text, length);

        if (legio_vocabulary_find (words, start) != NULL)
          return text + length;
      }
  return NULL;
}

/* A message if the word is several with only spaces between them, as in "HI PK Sh"; else NULL. */
static char *
describe_missing_commas (const LegioRules *rules, const LegioVocabulary *words, const char *word)
{
  const char *rest = skip_known (words, word);

  if (rest == NULL || skip_known (rules->option_words, rest) == NULL)
    return NULL;
  return g_strdup_printf (_ ("“%s” is more than one word of a code. Put commas between them."),
                          word);
}

static char *
describe_unknown_type (const LegioRules *rules, const char *word)
{
  const char *nearest = legio_vocabulary_nearest (rules->type_words, word);
  char *missing_commas = describe_missing_commas (rules, rules->type_words, word);

  if (missing_commas != NULL)
    return missing_commas;
  if (*word == '\0' || legio_vocabulary_find (rules->option_words, word) != NULL)
    return g_strdup (_ ("A unit starts with its troop type. Put that first."));
  if (nearest == NULL)
    return g_strdup_printf (_ ("“%s” is not a known troop type."), word);
  return g_strdup_printf (_ ("“%s” is not a known troop type. Did you mean “%s”?"), word, nearest);
}

static char *
describe_unknown_option (const LegioRules *rules, const char *word)
{
  const char *nearest = legio_vocabulary_nearest (rules->option_words, word);
  char *missing_commas = describe_missing_commas (rules, rules->option_words, word);
  g_autofree char *suggestion = NULL;

  if (missing_commas != NULL)
    return missing_commas;
  if (nearest == NULL)
    return g_strdup_printf (_ ("“%s” is not a known option."), word);

  /* An id keeps its own letter case. */
  suggestion = legio_rules_find_tag (rules, nearest, &(LegioTag){ 0 })
                   ? g_strdup (nearest)
                   : legio_word_capitalize (nearest);
  return g_strdup_printf (_ ("“%s” is not a known option. Did you mean “%s”?"), word, suggestion);
}

static const char *
keep_word (LegioUnit *unit, const char *word)
{
  return word != NULL ? g_string_chunk_insert (unit->words, word) : NULL;
}

/* Keeps a unit exactly as it was given, so that it can be saved back unchanged. */
static void
keep_unknown (LegioUnit *unit, const char *type, const LegioChoice *given)
{
  unit->words = g_string_chunk_new (32);
  unit->type_id = keep_word (unit, type);
  if (unit->type == NULL)
    unit->fault = describe_unknown_type (unit->rules, type);

  for (guint i = 0; i < unit->n_choices; i++)
    {
      unit->choices[i].id = keep_word (unit, given[i].id);
      unit->choices[i].group = keep_word (unit, given[i].group);
      if (unit->choices[i].option == NULL && unit->fault == NULL)
        unit->fault = describe_unknown_option (unit->rules, given[i].id);
    }
}

LegioUnit *
legio_unit_new (const LegioRules *rules, const char *type, const LegioChoice *choices,
                guint n_choices)
{
  LegioUnit *unit = g_atomic_rc_box_new0 (LegioUnit);

  unit->rules = rules;
  unit->type = legio_vocabulary_find (rules->type_words, type);
  unit->known = unit->type != NULL;
  unit->arm = unit->type != NULL ? unit->type->arm : NULL;
  /* Each group may add a default, and one more keeps the array from ever being NULL. */
  unit->choices = g_new0 (LegioChoice, n_choices + rules->groups->len + 1);
  unit->n_choices = n_choices;

  for (guint i = 0; i < n_choices; i++)
    {
      const LegioOption *option = legio_vocabulary_find (rules->option_words, choices[i].id);

      if (option != NULL)
        unit->choices[i] = (LegioChoice){ option->id, option->group->id, 0, option };
      else
        unit->known = FALSE;
      unit->choices[i].amount = choices[i].amount;
    }

  if (!unit->known)
    {
      keep_unknown (unit, type, choices);
      return unit;
    }

  unit->type_id = unit->type->id;
  complete (unit);
  unit->arm = legio_rules_find_arm (rules, &unit->tags);
  unit->fault = find_fault (unit);
  return unit;
}

LegioUnit *
legio_unit_ref (const LegioUnit *unit)
{
  return g_atomic_rc_box_acquire ((LegioUnit *) unit);
}

static void
unit_clear (gpointer data)
{
  LegioUnit *unit = data;

  g_clear_pointer (&unit->words, g_string_chunk_free);
  g_free (unit->choices);
  g_free (unit->fault);
}

void
legio_unit_unref (LegioUnit *unit)
{
  g_atomic_rc_box_release_full (unit, unit_clear);
}

gboolean
legio_unit_equal (const LegioUnit *a, const LegioUnit *b)
{
  if (a->n_choices != b->n_choices || !g_str_equal (a->type_id, b->type_id))
    return FALSE;

  for (guint i = 0; i < a->n_choices; i++)
    if (!choices_equal (&a->choices[i], &b->choices[i]))
      return FALSE;
  return TRUE;
}

/* Whether `b` has each of the options of `a` that is not tagged as unlisted. */
static gboolean
has_listed_choices (const LegioUnit *a, const LegioUnit *b)
{
  for (guint i = 0; i < a->n_choices; i++)
    {
      const LegioChoice *own = &a->choices[i];
      const LegioChoice *other = legio_unit_find_choice (b, own->option);

      if ((other == NULL || !choices_equal (own, other)) &&
          !legio_rules_has_tag (a->rules, &own->option->tags, LEGIO_TAG_UNLISTED))
        return FALSE;
    }
  return TRUE;
}

gboolean
legio_unit_matches (const LegioUnit *a, const LegioUnit *b)
{
  if (!a->known || !b->known || a->type != b->type)
    return legio_unit_equal (a, b);
  return has_listed_choices (a, b) && has_listed_choices (b, a);
}
