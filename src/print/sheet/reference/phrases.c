/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/phrases.h"

#include "core/base/percent.h"
#include "core/base/text.h"
#include "core/difference/published.h"
#include "core/rules/samples.h"
#include "print/sheet/distances.h"
#include "print/sheet/house-marks.h"

#include <glib/gi18n.h>

/* One result, and the troops that get it. */
typedef struct {
  LegioValue value;
  GPtrArray *labels; /* of their rows */
  GPtrArray *types;  /* their codes */
  gboolean changed;
} Answer;

static void
answer_free (gpointer data)
{
  Answer *answer = data;

  g_ptr_array_unref (answer->labels);
  g_ptr_array_unref (answer->types);
  g_free (answer);
}

void
legio_names_add (GPtrArray *names, const char *name)
{
  if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, (gpointer) name);
}

const char *
legio_names_join (LegioSheet *sheet, const GPtrArray *names)
{
  return names->len > 0 ? legio_sheet_take (sheet, legio_text_join (names, C_ ("list", ", ")))
                        : NULL;
}

const char *
legio_names_join_all (LegioSheet *sheet, const GPtrArray *names)
{
  return names->len > 0 ? legio_sheet_take (sheet, legio_text_join_and (names)) : NULL;
}

static const char *
join_choices (LegioSheet *sheet, const GPtrArray *names)
{
  return names->len > 0 ? legio_sheet_take (sheet, legio_text_join_or (names)) : NULL;
}

static Answer *
find_answer (GPtrArray *answers, LegioValue value)
{
  const Answer fresh = { value };
  Answer *added;

  LEGIO_FOREACH (Answer, answer, answers)
    if (legio_value_equal (answer->value, value))
      return answer;

  added = g_memdup2 (&fresh, sizeof fresh);
  added->labels = g_ptr_array_new ();
  added->types = g_ptr_array_new ();
  g_ptr_array_add (answers, added);
  return added;
}

static LegioTags
situation_of (const LegioRules *rules, LegioAsking asking)
{
  const LegioBinding *game = rules->bindings[LEGIO_PURPOSE_GAME];
  LegioTags tags = { 0 };

  if ((asking & LEGIO_ASK_ON_HEXES) != 0)
    legio_binding_add_to (&game[LEGIO_GAME_TAG_HEXES], &tags);
  if ((asking & LEGIO_ASK_OF_FRIENDS) != 0)
    legio_binding_add_to (&game[LEGIO_GAME_TAG_FRIENDLY], &tags);
  if ((asking & LEGIO_ASK_WEAKENED) != 0)
    legio_binding_add_to (&rules->bindings[LEGIO_PURPOSE_COMBAT][LEGIO_COMBAT_STAND_LOST], &tags);
  return tags;
}

/* A unit goes by the last step of its working, which is what sets it apart. */
static const char *
label_of (const LegioWorking *working, const LegioUnit *unit)
{
  const char *label = unit->type->name;

  for (guint i = 0; working != NULL && i < working->steps->len; i++)
    {
      const LegioStep *step = &g_array_index (working->steps, LegioStep, i);

      if (step->kind == LEGIO_STEP_BASE || step->kind == LEGIO_STEP_MODIFIER)
        label = step->modifier != NULL ? step->modifier->label : step->row->label;
    }
  return label;
}

/* Appends to `answers`. Each unit has one of its own kind for a foe, front to front. */
static void
ask (const LegioRules *source, const LegioTable *table, LegioAsking asking, GPtrArray *answers)
{
  gboolean complete = TRUE;
  g_autoptr (GPtrArray) units =
      table != NULL ? legio_table_sample_units (source, table, &complete) : g_ptr_array_new ();

  LEGIO_FOREACH (const LegioUnit, unit, units)
    if (legio_rules_has_tag (source, &unit->tags, LEGIO_TAG_COMMANDER) ==
        ((asking & LEGIO_ASK_GENERALS) != 0))
      {
        const LegioSubject subject = { { unit, NULL, situation_of (source, asking) }, { unit } };
        g_autoptr (LegioWorking) working = legio_table_evaluate (table, &subject);
        Answer *answer = find_answer (answers, legio_table_read (table, &subject));

        legio_names_add (answer->labels, label_of (working, unit));
        legio_names_add (answer->types, unit->type->id);
        answer->changed |= legio_table_result_is_changed (table, &subject);
      }
}

static GPtrArray *
list_answers (const LegioReference *reference, guint need, LegioAsking asking)
{
  GPtrArray *answers = g_ptr_array_new_with_free_func (answer_free);

  ask (reference->book.sources[need], legio_reference_table (reference, need), asking, answers);
  return answers;
}

static const char *
word_share (LegioSheet *sheet, LegioPoints share)
{
  if (share == LEGIO_POINT / 2)
    /* Translators: it stands in for a percentage, as in "cuts the move to half". */
    return C_ ("share", "half");
  return legio_sheet_keep (sheet, LEGIO_PERCENT ("%s", legio_points_local (share * 100)));
}

static const char *
word_value (const LegioReference *reference, const LegioTable *table, const Answer *answer,
            gboolean as_share)
{
  LegioSheet *sheet = reference->sheet;
  const char *text =
      as_share && answer->value.kind == LEGIO_VALUE_NUMBER
          ? word_share (sheet, answer->value.number)
          : legio_sheet_spell_value (sheet, reference->book.rules, table, answer->value);

  return legio_sheet_mark (sheet, text, answer->changed);
}

static const char *
word_figures (const LegioReference *reference, const LegioRules *source, const LegioTable *table,
              LegioAsking asking, gboolean as_share)
{
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func (answer_free);
  g_autoptr (GString) others = g_string_new (NULL);
  const Answer *usual = NULL;
  const char *figure;

  ask (source, table, asking, answers);
  LEGIO_FOREACH (const Answer, answer, answers)
    if (answer->value.kind != LEGIO_VALUE_NONE &&
        (usual == NULL || answer->types->len >= usual->types->len))
      usual = answer;
  if (usual == NULL)
    return "0";

  LEGIO_FOREACH (const Answer, answer, answers)
    if (answer != usual && answer->value.kind != LEGIO_VALUE_NONE)
      legio_text_add (others, "; ", "%s: %s", legio_names_join (reference->sheet, answer->labels),
                      word_value (reference, table, answer, as_share));
  figure = word_value (reference, table, usual, as_share);
  return others->len > 0 ? legio_sheet_printf (reference->sheet, "%s (%s)", figure, others->str)
                         : figure;
}

const char *
legio_phrase_figure (const LegioReference *reference, guint table, LegioAsking asking)
{
  return word_figures (reference, reference->book.sources[table],
                       legio_reference_table (reference, table), asking, FALSE);
}

const char *
legio_phrase_share (const LegioReference *reference, guint table, LegioAsking asking)
{
  return word_figures (reference, reference->book.sources[table],
                       legio_reference_table (reference, table), asking, TRUE);
}

const char *
legio_phrase_stands (const LegioReference *reference)
{
  const LegioRules *rules = reference->book.rules;
  const LegioTable *table = legio_rules_table (rules, LEGIO_TABLE_STANDS);

  return table != NULL ? word_figures (reference, rules, table, LEGIO_ASK_TROOPS, FALSE) : "1";
}

const char *
legio_phrase_each (const LegioReference *reference, guint table, LegioAsking asking)
{
  g_autoptr (GPtrArray) answers = list_answers (reference, table, asking);
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  LEGIO_FOREACH (const Answer, answer, answers)
    if (answer->value.kind != LEGIO_VALUE_NONE)
      legio_names_add (
          parts,
          legio_sheet_printf (
              /* Translators: a distance from some troops, as in "within 4 of Elephants". */
              reference->sheet, C_ ("distance from", "%s of %s"),
              word_value (reference, legio_reference_table (reference, table), answer, FALSE),
              legio_names_join (reference->sheet, answer->labels)));
  return parts->len > 0 ? join_choices (reference->sheet, parts) : "0";
}

static const char *
mark_names (const LegioReference *reference, const GPtrArray *names, const GPtrArray *answers)
{
  gboolean changed = FALSE;

  LEGIO_FOREACH (const Answer, answer, answers)
    changed |= answer->changed;
  return names->len > 0 ? legio_sheet_mark (reference->sheet,
                                            legio_names_join (reference->sheet, names), changed)
                        : NULL;
}

const char *
legio_phrase_troops (const LegioReference *reference, guint table, gboolean yes)
{
  g_autoptr (GPtrArray) answers = list_answers (reference, table, LEGIO_ASK_TROOPS);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  ask (reference->book.sources[table], legio_reference_table (reference, table), LEGIO_ASK_GENERALS,
       answers);
  LEGIO_FOREACH (const Answer, answer, answers)
    if ((answer->value.number > 0) == yes)
      LEGIO_FOREACH (const char, label, answer->labels)
        legio_names_add (names, label);
  return mark_names (reference, names, answers);
}

const char *
legio_phrase_types (const LegioReference *reference, guint table)
{
  g_autoptr (GPtrArray) answers = list_answers (reference, table, LEGIO_ASK_TROOPS);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  LEGIO_FOREACH (const Answer, answer, answers)
    if (answer->value.kind == LEGIO_VALUE_NUMBER)
      LEGIO_FOREACH (const char, code, answer->types)
        legio_names_add (names, code);
  return mark_names (reference, names, answers);
}

const char *
legio_phrase_threshold (const LegioReference *reference, guint scale)
{
  const int threshold = legio_rulebook_threshold (&reference->book, scale);

  if (threshold == G_MAXINT)
    return NULL;
  return legio_sheet_mark (reference->sheet, legio_sheet_printf (reference->sheet, "%d", threshold),
                           threshold != legio_rulebook_threshold (&reference->published, scale));
}

const char *
legio_phrase_tags (const LegioReference *reference, const LegioTagTest *test)
{
  const LegioRules *rules = reference->book.rules;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  LegioTags tags = test->all;

  legio_tags_merge (&tags, &test->any);
  LEGIO_FOREACH (const LegioClass, class, rules->classes)
    if (legio_tags_has (&tags, class->tag))
      legio_names_add (names, class->name);
  LEGIO_FOREACH (const LegioType, type, rules->types)
    if (legio_tags_has (&tags, type->tag))
      legio_names_add (names, type->name);
  LEGIO_FOREACH (const LegioOption, option, rules->options)
    if (legio_tags_overlap (&tags, &option->own[LEGIO_USE_ANY]))
      legio_names_add (names, option->phrase != NULL ? option->phrase : option->name);
  return legio_tags_is_empty (&test->all) ? join_choices (reference->sheet, names)
                                          : legio_names_join (reference->sheet, names);
}
