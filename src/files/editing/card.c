/* SPDX-License-Identifier: MIT */

#include "files/editing/card.h"

#include "core/rules/hidden-rows.h"

/* A type or an option, as conditions see it. Both are by use. */
typedef struct {
  const LegioElement *element;
  const LegioOption *option;     /* NULL for a type */
  LegioTags own[LEGIO_N_USES];   /* the tag that stands for it, if there is one */
  LegioTags gives[LEGIO_N_USES]; /* that, and those of its classes and of what it plays as */
} Subject;

typedef struct {
  const LegioRules *rules;
  Subject subject;
  GArray *heirs;     /* of Subject */
  LegioTags alone;   /* of the other options that go with no other */
  LegioTags in_hand; /* the "using:" tags that only other options give */
  const LegioTable *table;
} Gathering;

gboolean
legio_element_has_card (const LegioElement *element)
{
  return legio_element_form (element) != NULL &&
         (legio_element_is (element, "type") || legio_element_is (element, "option"));
}

static Subject
read_subject (const LegioRules *rules, const LegioElement *element)
{
  const char *id = legio_element_get (element, "id");
  Subject subject = { element };

  LEGIO_FOREACH (const LegioType, type, rules->types)
    if (g_str_equal (type->id, id))
      {
        legio_tags_add (&subject.own[LEGIO_USE_ANY], type->tag);
        subject.gives[LEGIO_USE_ANY] = type->tags;
      }
  LEGIO_FOREACH (const LegioOption, option, rules->options)
    if (g_str_equal (option->id, id))
      {
        subject.option = option;
        memcpy (subject.own, option->own, sizeof subject.own);
        subject.gives[LEGIO_USE_ANY] = option->tags;
        subject.gives[LEGIO_USE_PRIMARY] = option->primary_tags;
        subject.gives[LEGIO_USE_IN_HAND] = option->using_tags;
        legio_tags_remove (&subject.gives[LEGIO_USE_ANY], option->group->tag);
      }
  return subject;
}

static gboolean
is_heir (const Subject *heir, const Subject *model)
{
  return legio_tags_overlap (&heir->gives[LEGIO_USE_ANY], &model->own[LEGIO_USE_ANY]) &&
         !legio_tags_overlap (&model->gives[LEGIO_USE_ANY], &heir->own[LEGIO_USE_ANY]);
}

/* The heir of an heir has that one's tag too, so it needs no test of its own. */
static void
keep_nearest (GArray *heirs)
{
  for (guint i = heirs->len; i-- > 0;)
    {
      gboolean is_remote = FALSE;

      for (guint j = 0; j < heirs->len; j++)
        is_remote |=
            is_heir (&g_array_index (heirs, Subject, i), &g_array_index (heirs, Subject, j));
      if (is_remote)
        g_array_remove_index (heirs, i);
    }
}

static void
find_relatives (Gathering *gathering)
{
  const Subject *subject = &gathering->subject;

  LEGIO_FOREACH (const LegioElement, sibling, subject->element->parent->children)
    if (sibling != subject->element && sibling->element_name == subject->element->element_name)
      {
        const Subject other = read_subject (gathering->rules, sibling);

        if (is_heir (&other, subject))
          g_array_append_val (gathering->heirs, other);
        if (other.option != NULL && other.option->alone)
          legio_tags_merge (&gathering->alone, &other.own[LEGIO_USE_ANY]);
        legio_tags_merge (&gathering->in_hand, &other.gives[LEGIO_USE_IN_HAND]);
      }
  legio_tags_subtract (&gathering->alone, &subject->gives[LEGIO_USE_ANY]);
  legio_tags_subtract (&gathering->in_hand, &subject->gives[LEGIO_USE_IN_HAND]);
  keep_nearest (gathering->heirs);
}

/* A unit that has the subject in that use, and none of its heirs. */
static LegioKnownTags
describe_bearer (const Gathering *gathering, LegioUse use)
{
  const Subject *subject = &gathering->subject;
  LegioKnownTags unit = { subject->own[LEGIO_USE_ANY], gathering->alone };

  legio_tags_merge (&unit.has, &subject->own[use]);
  if (use == LEGIO_USE_IN_HAND)
    legio_tags_merge (&unit.lacks, &gathering->in_hand);
  for (guint i = 0; i < gathering->heirs->len; i++)
    legio_tags_merge (&unit.lacks, &g_array_index (gathering->heirs, Subject, i).own[use]);
  return unit;
}

/* `modifier` is NULL for the row at `index`. */
static gboolean
may_apply (const Gathering *gathering, const LegioCardLine *line, guint index,
           const LegioModifier *modifier, const LegioKnownTags *unit)
{
  return modifier != NULL
             ? legio_table_condition_may_hold (gathering->rules, gathering->table, &modifier->when,
                                               unit, line->as_foe)
             : legio_table_row_may_match (gathering->rules, gathering->table, index, unit);
}

static void
add_if_it_applies (const Gathering *gathering, GArray *lines, LegioCardLine line, guint index,
                   const LegioModifier *modifier)
{
  const LegioKnownTags bearer = describe_bearer (gathering, line.use);
  const LegioKnownTags other = { .lacks = gathering->subject.own[line.use] };

  if (!may_apply (gathering, &line, index, modifier, &bearer))
    return;

  line.reaches_others = may_apply (gathering, &line, index, modifier, &other);
  for (guint i = 0; i < gathering->heirs->len && !line.reaches_heirs; i++)
    {
      LegioKnownTags heir = { g_array_index (gathering->heirs, Subject, i).own[line.use] };

      legio_tags_merge (&heir.has, &gathering->subject.own[line.use]);
      line.reaches_heirs = may_apply (gathering, &line, index, modifier, &heir);
    }
  g_array_append_val (lines, line);
}

/* Whether the test asks for a tag that the subject gives, and in which use. */
static gboolean
find_use (const Subject *subject, const LegioTagTest *test, LegioUse *use)
{
  for (guint candidate = LEGIO_N_USES; candidate-- > 0;)
    if (legio_tags_overlap (&test->all, &subject->gives[candidate]) ||
        legio_tags_overlap (&test->any, &subject->gives[candidate]))
      {
        *use = candidate;
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_read_for_subject (const Gathering *gathering)
{
  const LegioOption *option = gathering->subject.option;

  return option != NULL && option->group->several && gathering->table->each == option->group;
}

/* A type has every row that may fit it. An option has only those that depend on it. */
static void
add_rows (const Gathering *gathering, GArray *lines, const LegioElement *table,
          const LegioProgress *progress)
{
  g_autoptr (GPtrArray) elements = legio_element_children (table, "row");

  for (guint i = 0; i < elements->len && !legio_progress_is_cancelled (progress); i++)
    {
      const LegioTableRow *row = gathering->table->rows->pdata[i];
      LegioCardLine line = { ((LegioElement *) elements->pdata[i])->key, table->key };

      if (is_read_for_subject (gathering))
        line.use = LEGIO_USE_IN_HAND;
      else if (!find_use (&gathering->subject, &row->when.unit, &line.use) &&
               gathering->subject.option != NULL)
        continue;
      add_if_it_applies (gathering, lines, line, i, NULL);
    }
}

static void
add_modifiers (const Gathering *gathering, GArray *lines, const LegioElement *table,
               const LegioProgress *progress)
{
  g_autoptr (GPtrArray) elements = legio_element_children (table, "modifier");
  const Subject *subject = &gathering->subject;

  for (guint i = 0; i < elements->len && !legio_progress_is_cancelled (progress); i++)
    {
      const LegioModifier *modifier = gathering->table->modifiers->pdata[i];
      LegioCardLine line = { ((LegioElement *) elements->pdata[i])->key, table->key };

      if (modifier->effect != LEGIO_EFFECT_ADD)
        continue;
      if (modifier->per == LEGIO_PER_AMOUNT && modifier->per_option == subject->option)
        {
          g_array_append_val (lines, line);
          continue;
        }
      line.as_foe = !find_use (subject, &modifier->when.unit, &line.use);
      if (!line.as_foe || find_use (subject, &modifier->when.foe, &line.use))
        add_if_it_applies (gathering, lines, line, i, modifier);
    }
}

/* Whether the table is read against a foe, and no stand-in takes the subject's tag from that foe.
 */
static gboolean
sees_subject_as_foe (const Gathering *gathering)
{
  LEGIO_FOREACH (const LegioCountsAs, rule, gathering->table->counts_as)
    if (rule->on_foe && legio_tags_has (&gathering->subject.own[LEGIO_USE_ANY], rule->tag))
      return FALSE;
  return !legio_tags_is_empty (&gathering->table->inputs.foe);
}

static void
add_table (const Gathering *gathering, const LegioElement *table, GArray *filled, GArray *empty,
           const LegioProgress *progress)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (LegioCardLine));
  LegioCardLine heading = { table->key, table->key,
                            .use =
                                is_read_for_subject (gathering) ? LEGIO_USE_IN_HAND : LEGIO_USE_ANY,
                            .as_foe = sees_subject_as_foe (gathering) };
  GArray *section;

  add_rows (gathering, lines, table, progress);
  if (lines->len == 1)
    {
      heading.only_row = g_array_index (lines, LegioCardLine, 0).key;
      g_array_index (lines, LegioCardLine, 0).is_merged = TRUE;
    }
  add_modifiers (gathering, lines, table, progress);
  section = lines->len > 0 ? filled : empty;
  g_array_append_val (section, heading);
  g_array_append_vals (section, lines->data, lines->len);
}

LegioFigureCard *
legio_figure_card_new (const LegioDefinition *definition, const LegioElement *subject,
                       const LegioProgress *progress)
{
  LegioFigureCard *card = g_atomic_rc_box_new0 (LegioFigureCard);
  g_autoptr (GPtrArray) tables = legio_element_children (definition->root, "table");
  g_autoptr (GArray) heirs = g_array_new (FALSE, FALSE, sizeof (Subject));
  g_autoptr (GArray) empty = g_array_new (FALSE, FALSE, sizeof (LegioCardLine));
  Gathering gathering = { definition->rules, read_subject (definition->rules, subject), heirs };

  card->subject = subject->key;
  card->heirs = g_array_new (FALSE, FALSE, sizeof (guint));
  card->lines = g_array_new (FALSE, FALSE, sizeof (LegioCardLine));
  card->by_key = g_hash_table_new (NULL, NULL);

  find_relatives (&gathering);
  for (guint i = 0; i < heirs->len; i++)
    g_array_append_val (card->heirs, g_array_index (heirs, Subject, i).element->key);
  for (guint i = 0; i < tables->len; i++)
    {
      gathering.table = definition->rules->tables->pdata[i];
      add_table (&gathering, tables->pdata[i], card->lines, empty, progress);
    }
  g_array_append_vals (card->lines, empty->data, empty->len);
  for (guint i = 0; i < card->lines->len; i++)
    {
      LegioCardLine *line = &g_array_index (card->lines, LegioCardLine, i);

      g_hash_table_insert (card->by_key, GUINT_TO_POINTER (line->key), line);
    }
  return card;
}

LegioFigureCard *
legio_figure_card_ref (const LegioFigureCard *card)
{
  return g_atomic_rc_box_acquire ((LegioFigureCard *) card);
}

static void
card_clear (gpointer data)
{
  LegioFigureCard *card = data;

  g_hash_table_unref (card->by_key);
  g_array_unref (card->lines);
  g_array_unref (card->heirs);
}

void
legio_figure_card_unref (LegioFigureCard *card)
{
  g_atomic_rc_box_release_full (card, card_clear);
}

const LegioCardLine *
legio_figure_card_find_line (const LegioFigureCard *card, const LegioElement *element)
{
  if (legio_element_is (element, "band"))
    element = element->parent;
  return g_hash_table_lookup (card->by_key, GUINT_TO_POINTER (element->key));
}
