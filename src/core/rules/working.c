/* SPDX-License-Identifier: MIT */

#include "core/rules/working.h"

/* Few tables read others this often, so most are read with no allocation. */
#define READINGS_BEFORE_MEMO 64

/* Memoizes the results of other tables during one evaluation. Without it, the work would multiply
 * at each table whose modifiers read another. */
typedef struct {
  guint readings;
  gboolean swapped;       /* the unit being read is the subject's foe */
  GHashTable *answers[2]; /* by `swapped`: a LegioValue for each table */
} Memo;

/* One pass over one table. */
typedef struct {
  const LegioSubject *subject;
  Memo *memo;
  LegioTags own;
  LegioTags foe;
  LegioPoints base;
  LegioPoints total;
  LegioValueKind kind; /* of the result: a number, unless a step could not be worked out */
  GArray *steps;       /* NULL if only the total is wanted */
} Reading;

static gboolean
holds (const Reading *reading, const LegioCondition *condition)
{
  return legio_condition_holds (condition, &reading->own,
                                reading->subject->foe.unit != NULL ? &reading->foe : NULL);
}

static void
note_step (Reading *reading, LegioStep step)
{
  if (reading->steps != NULL)
    g_array_append_val (reading->steps, step);
}

static void
change_total (Reading *reading, LegioPoints total, LegioStep step)
{
  step.amount = (LegioValue){ .kind = LEGIO_VALUE_NUMBER, .number = total - reading->total };
  reading->total = total;
  if (ABS (total) > LEGIO_POINTS_MAX)
    reading->kind = LEGIO_VALUE_TOO_LARGE;
  note_step (reading, step);
}

static LegioTags
tags_of (const LegioUnitState *state)
{
  LegioTags tags = state->situation;

  if (state->unit != NULL)
    legio_tags_merge (&tags, &state->unit->tags);
  return tags;
}

static void
apply_counts_as (Reading *reading, const LegioTable *table)
{
  LEGIO_FOREACH (const LegioCountsAs, rule, table->counts_as)
    {
      LegioTags *tags = rule->on_foe ? &reading->foe : &reading->own;

      if (legio_tags_has (tags, rule->tag) && holds (reading, &rule->when))
        {
          legio_tags_remove (tags, rule->tag);
          legio_tags_add (tags, rule->as);
        }
    }
}

static LegioStep
find_base (const Reading *reading, const LegioTable *table)
{
  const LegioClause *wanted = reading->subject->column;
  LegioStep base = { .kind = LEGIO_STEP_BASE };

  for (guint i = 0; i < table->rows->len && base.row == NULL; i++)
    if (holds (reading, &((LegioTableRow *) table->rows->pdata[i])->when))
      base.row = table->rows->pdata[i];

  if (base.row == NULL)
    return base;
  if (base.row->cells->len == 1 && table->columns->len != 1)
    {
      base.amount = g_array_index (base.row->cells, LegioValue, 0);
      return base;
    }

  for (guint i = 0; i < table->columns->len && base.column == NULL; i++)
    {
      const LegioClause *column = table->columns->pdata[i];

      if (wanted != NULL ? column == wanted : holds (reading, &column->when))
        {
          base.column = column;
          base.amount = g_array_index (base.row->cells, LegioValue, i);
        }
    }
  return base;
}

/* NOLINTBEGIN(misc-no-recursion): a table reads only earlier ones, to a depth that is limited. */

static LegioValue read_best (const LegioTable *table, const LegioSubject *subject, Memo *memo,
                             const LegioOption **chosen);

static LegioValue
read_other (const Reading *reading, const LegioTable *table, gboolean for_foe)
{
  const LegioSubject *asked = reading->subject;
  const LegioSubject subject = { for_foe ? asked->foe : asked->own,
                                 for_foe ? asked->own : asked->foe };
  Memo *memo = reading->memo;
  GHashTable **answers = &memo->answers[memo->swapped ^ for_foe];
  const LegioValue *known = *answers != NULL ? g_hash_table_lookup (*answers, table) : NULL;
  const LegioOption *option;
  LegioValue value;

  if (subject.own.given_table == table)
    return (LegioValue){ LEGIO_VALUE_NUMBER, subject.own.given_result };
  if (known != NULL)
    return *known;

  memo->swapped ^= for_foe;
  value = read_best (table, &subject, memo, &option);
  memo->swapped ^= for_foe;

  if (++memo->readings > READINGS_BEFORE_MEMO && *answers == NULL)
    *answers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (*answers != NULL)
    g_hash_table_insert (*answers, (gpointer) table, g_memdup2 (&value, sizeof value));
  return value;
}

/* Where a figure is not in the source the modifier does not apply, and the working says so. */
static gboolean
comparison_holds (Reading *reading, const LegioModifier *modifier)
{
  LegioValue own;
  LegioValue foe;

  if (modifier->compare == NULL)
    return TRUE;

  own = read_other (reading, modifier->compare, FALSE);
  foe = read_other (reading, modifier->compare, TRUE);
  if (own.kind == LEGIO_VALUE_NONE || foe.kind == LEGIO_VALUE_NONE)
    return FALSE;

  if (own.kind == LEGIO_VALUE_TOO_LARGE || foe.kind == LEGIO_VALUE_TOO_LARGE)
    reading->kind = LEGIO_VALUE_TOO_LARGE;
  else if (own.kind == LEGIO_VALUE_UNKNOWN || foe.kind == LEGIO_VALUE_UNKNOWN)
    note_step (reading,
               (LegioStep){ LEGIO_STEP_MODIFIER, { LEGIO_VALUE_UNKNOWN }, .modifier = modifier });
  return own.kind == LEGIO_VALUE_NUMBER && foe.kind == LEGIO_VALUE_NUMBER &&
         (own.number > foe.number) - (own.number < foe.number) == modifier->compare_sign;
}

/* A count that is unknown or too large makes the result so too. */
static LegioPoints
count_by_table (Reading *reading, const LegioTable *table)
{
  const LegioValue count = read_other (reading, table, FALSE);

  if (count.kind == LEGIO_VALUE_UNKNOWN || count.kind == LEGIO_VALUE_TOO_LARGE)
    reading->kind = count.kind;
  return count.number;
}

static LegioPoints
count_for (Reading *reading, const LegioModifier *modifier)
{
  const LegioSubject *subject = reading->subject;
  const LegioUnit *unit = subject->own.unit;
  LegioPoints count = 0;

  if (modifier->per == LEGIO_PER_UNIT)
    return LEGIO_POINT;
  if (modifier->per == LEGIO_PER_TABLE)
    count = count_by_table (reading, modifier->per_table);
  if (legio_modifier_counts_hits (modifier))
    count = MAX (0, count - subject->own.hits_lost * LEGIO_POINT);

  for (guint i = 0; i < unit->n_choices; i++)
    {
      const LegioChoice *choice = &unit->choices[i];

      if (modifier->per == LEGIO_PER_TAG &&
          legio_tags_has (&choice->option->tags, modifier->per_tag))
        count += LEGIO_POINT;
      else if (modifier->per == LEGIO_PER_AMOUNT && choice->option == modifier->per_option)
        count += choice->amount * LEGIO_POINT;
    }
  return modifier->free_count > 0 ? MAX (0, count - modifier->free_count * LEGIO_POINT) : count;
}

/* What the modifier is multiplied by, which is 0 where it does not apply. */
static LegioPoints
times_for (Reading *reading, const LegioModifier *modifier)
{
  if (reading->kind != LEGIO_VALUE_NUMBER || !holds (reading, &modifier->when) ||
      !comparison_holds (reading, modifier))
    return 0;
  return count_for (reading, modifier);
}

/* `reading` is the first of `n_readings`, and keeps the total for them all. */
static void
apply_modifier (Reading *reading, guint n_readings, const LegioModifier *modifier)
{
  const gboolean on_total = modifier->bands_read_total || reading->subject->bands_read_total;
  const LegioPoints banded = on_total ? reading->total : reading->base;
  const LegioBand *bands = (const LegioBand *) modifier->bands->data;
  LegioStep step = { .kind = LEGIO_STEP_MODIFIER, .modifier = modifier };
  LegioPoints amount = modifier->amount;

  for (guint i = 0; i < n_readings; i++)
    {
      const LegioPoints times = times_for (&reading[i], modifier);

      if (ABS (times) > ABS (step.times))
        step.times = times;
      if (reading[i].kind != LEGIO_VALUE_NUMBER)
        reading->kind = reading[i].kind;
    }
  if (step.times == 0)
    return;

  for (; step.band < modifier->bands->len && banded >= bands[step.band].from; step.band++)
    amount = bands[step.band].amount;

  if (modifier->effect == LEGIO_EFFECT_REMARK)
    note_step (reading, step);
  else if (modifier->effect == LEGIO_EFFECT_HALVE)
    change_total (reading, reading->total / 2, step);
  else
    change_total (reading, reading->total + amount * step.times / LEGIO_POINT, step);
}

static void
apply_special_rules (Reading *reading, guint n_readings, const LegioTable *table,
                     const GPtrArray *modifiers)
{
  if (modifiers != NULL)
    LEGIO_FOREACH (const LegioModifier, modifier, modifiers)
      if (modifier->table == table)
        apply_modifier (reading, n_readings, modifier);
}

static void
round_and_clamp (Reading *reading, const LegioTable *table)
{
  const LegioPoints fraction = (reading->total % LEGIO_POINT + LEGIO_POINT) % LEGIO_POINT;

  if (fraction != 0 && table->rounding != LEGIO_ROUND_NEVER)
    change_total (reading,
                  reading->total - fraction + (table->rounding == LEGIO_ROUND_UP ? LEGIO_POINT : 0),
                  (LegioStep){ .kind = LEGIO_STEP_ROUNDING });
  if (reading->total < table->min)
    change_total (reading, table->min, (LegioStep){ .kind = LEGIO_STEP_FLOOR });
  if (reading->total > table->max)
    change_total (reading, table->max, (LegioStep){ .kind = LEGIO_STEP_CEILING });
}

/* Returns the base. */
static LegioStep
begin_reading (Reading *reading, const LegioTable *table, const LegioSubject *subject, Memo *memo,
               const LegioOption *option)
{
  *reading = (Reading){ subject, memo, tags_of (&subject->own), tags_of (&subject->foe),
                        .kind = LEGIO_VALUE_NUMBER };

  /* Reading the column for woods puts the unit in woods, so that modifiers for woods apply. */
  if (subject->column != NULL)
    legio_tags_merge (&reading->own, &subject->column->when.unit.all);

  if (option != NULL)
    legio_tags_merge (&reading->own, &option->using_tags);
  apply_counts_as (reading, table);
  return find_base (reading, table);
}

static LegioValue
finish_reading (Reading *reading, guint n_readings, const LegioTable *table, LegioStep base,
                GArray *steps)
{
  reading->steps = steps;
  note_step (reading, base);
  if (base.amount.kind != LEGIO_VALUE_NUMBER)
    return base.amount;

  reading->base = reading->total = base.amount.number;
  LEGIO_FOREACH (const LegioModifier, modifier, table->modifiers)
    apply_modifier (reading, n_readings, modifier);

  apply_special_rules (reading, n_readings, table, reading->subject->own.modifiers);
  apply_special_rules (reading, n_readings, table, reading->subject->own.troop_modifiers);

  if (reading->kind != LEGIO_VALUE_NUMBER)
    return (LegioValue){ reading->kind };
  round_and_clamp (reading, table);
  return (LegioValue){ LEGIO_VALUE_NUMBER, reading->total, .notation = table->notation };
}

static LegioValue
read_once (const LegioTable *table, const LegioSubject *subject, Memo *memo,
           const LegioOption *option, GArray *steps)
{
  Reading reading;
  const LegioStep base = begin_reading (&reading, table, subject, memo, option);

  return finish_reading (&reading, 1, table, base, steps);
}

static gboolean
is_better (LegioValue value, LegioValue best)
{
  if (value.kind == LEGIO_VALUE_TOO_LARGE || best.kind == LEGIO_VALUE_TOO_LARGE)
    return best.kind != LEGIO_VALUE_TOO_LARGE;
  if (value.kind != LEGIO_VALUE_NUMBER)
    return best.kind == LEGIO_VALUE_NONE && value.kind != LEGIO_VALUE_NONE;
  return best.kind != LEGIO_VALUE_NUMBER || value.number > best.number;
}

/* Gives the best of the readings, and the option that it was read for. */
static LegioValue
read_best (const LegioTable *table, const LegioSubject *subject, Memo *memo,
           const LegioOption **chosen)
{
  const LegioUnit *unit = subject->own.unit;
  LegioValue best = { LEGIO_VALUE_NONE };

  *chosen = subject->option;
  if (table == NULL || unit == NULL || !unit->known)
    return best;
  if (table->each == NULL || *chosen != NULL || !legio_tags_has (&unit->tags, table->each->tag))
    return read_once (table, subject, memo, *chosen, NULL);

  for (guint i = 0; i < unit->n_choices; i++)
    if (unit->choices[i].option->group == table->each)
      {
        const LegioValue value = read_once (table, subject, memo, unit->choices[i].option, NULL);

        if (is_better (value, best))
          {
            best = value;
            *chosen = unit->choices[i].option;
          }
      }
  return best;
}

/* NOLINTEND(misc-no-recursion) */

static void
memo_clear (Memo *memo)
{
  g_clear_pointer (&memo->answers[FALSE], g_hash_table_unref);
  g_clear_pointer (&memo->answers[TRUE], g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Memo, memo_clear)

LegioValue
legio_table_read (const LegioTable *table, const LegioSubject *subject)
{
  g_auto (Memo) memo = { 0 };
  const LegioOption *option;

  return read_best (table, subject, &memo, &option);
}

LegioWorking *
legio_table_evaluate (const LegioTable *table, const LegioSubject *subject)
{
  g_auto (Memo) memo = { 0 };
  const LegioOption *option;
  LegioWorking *working;

  if (read_best (table, subject, &memo, &option).kind == LEGIO_VALUE_NONE)
    return NULL;

  working = g_new (LegioWorking, 1);
  working->option = option;
  working->steps = g_array_new (FALSE, FALSE, sizeof (LegioStep));
  working->total = read_once (table, subject, &memo, option, working->steps);
  return working;
}

static LegioValue
read_among (const LegioTable *table, const LegioSubject *subjects, guint n_subjects, GArray *steps)
{
  g_autofree Reading *readings = g_new (Reading, n_subjects);
  g_autofree Memo *memos = g_new0 (Memo, n_subjects);
  LegioStep highest = { .kind = LEGIO_STEP_BASE };
  LegioValue total;

  if (table == NULL || n_subjects == 0 || !subjects->own.unit->known)
    return highest.amount;

  for (guint i = 0; i < n_subjects; i++)
    {
      const LegioStep base = begin_reading (&readings[i], table, &subjects[i], &memos[i], NULL);

      if (is_better (base.amount, highest.amount))
        highest = base;
    }
  total = finish_reading (readings, n_subjects, table, highest, steps);
  for (guint i = 0; i < n_subjects; i++)
    memo_clear (&memos[i]);
  return total;
}

LegioValue
legio_table_read_among (const LegioTable *table, const LegioSubject *subjects, guint n_subjects)
{
  return read_among (table, subjects, n_subjects, NULL);
}

LegioWorking *
legio_table_evaluate_among (const LegioTable *table, const LegioSubject *subjects, guint n_subjects)
{
  g_autoptr (LegioWorking) working = g_new0 (LegioWorking, 1);

  working->steps = g_array_new (FALSE, FALSE, sizeof (LegioStep));
  working->total = read_among (table, subjects, n_subjects, working->steps);
  return working->total.kind != LEGIO_VALUE_NONE ? g_steal_pointer (&working) : NULL;
}

void
legio_working_free (LegioWorking *working)
{
  g_array_unref (working->steps);
  g_free (working);
}

LegioValue
legio_unit_state_read (const LegioUnitState *state, LegioArmyNeed table)
{
  return legio_table_read (legio_rules_table (state->unit->rules, table),
                           &(LegioSubject){ .own = *state });
}

LegioValue
legio_unit_state_cost (const LegioUnitState *state)
{
  return legio_unit_state_read (state, LEGIO_TABLE_COST);
}

LegioWorking *
legio_unit_state_evaluate (const LegioUnitState *state, LegioArmyNeed table)
{
  return legio_table_evaluate (legio_rules_table (state->unit->rules, table),
                               &(LegioSubject){ .own = *state });
}
