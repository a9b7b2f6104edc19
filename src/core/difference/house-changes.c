/* SPDX-License-Identifier: MIT */

#include "core/difference/house-changes.h"

#include "core/base/text.h"
#include "core/difference/published.h"

/* How a LegioTableRow and a LegioModifier both start. */
typedef struct {
  LegioCondition when;
  const char *label;
} Entry;

G_STATIC_ASSERT (offsetof (Entry, label) == offsetof (LegioTableRow, label));
G_STATIC_ASSERT (offsetof (Entry, label) == offsetof (LegioModifier, label));

/* The entry that has the same condition and label, or else one of the two; or NULL. */
static gconstpointer
find_entry (const LegioRules *rules, gconstpointer wanted, const LegioRules *other_rules,
            const GPtrArray *others)
{
  const Entry *entry = wanted;
  const Entry *best = NULL;
  int best_score = 0;

  LEGIO_FOREACH (const Entry, other, others)
    {
      const int score = legio_conditions_agree (rules, &entry->when, other_rules, &other->when) +
                        2 * (g_strcmp0 (entry->label, other->label) == 0);

      if (score > best_score)
        {
          best = other;
          best_score = score;
        }
    }
  return best;
}

static gboolean
is_house (const LegioRules *rules)
{
  return legio_rules_find_published (rules) != NULL;
}

/* Both are for house rules, and return NULL for what they have added. */
static const LegioTable *
find_table (const LegioRules *rules, const LegioTable *table)
{
  return legio_rules_find_table (legio_rules_find_published (rules), table->id);
}

static const LegioTableRow *
find_row (const LegioRules *rules, const LegioTable *table, const LegioTableRow *row)
{
  const LegioTable *published = find_table (rules, table);

  return published != NULL
             ? find_entry (rules, row, legio_rules_find_published (rules), published->rows)
             : NULL;
}

gboolean
legio_house_changes_row (const LegioRules *rules, const LegioTable *table, const LegioTableRow *row)
{
  const LegioTableRow *former = is_house (rules) ? find_row (rules, table, row) : NULL;

  return is_house (rules) &&
         (former == NULL ||
          !legio_conditions_agree (rules, &row->when, legio_rules_find_published (rules),
                                   &former->when));
}

static LegioValue
cell_at (const LegioTableRow *row, guint index)
{
  return g_array_index (row->cells, LegioValue, MIN (index, row->cells->len - 1));
}

gboolean
legio_house_changes_cell (const LegioRules *rules, const LegioTable *table,
                          const LegioTableRow *row, guint index)
{
  const LegioTableRow *former = is_house (rules) ? find_row (rules, table, row) : NULL;
  guint column;

  if (former == NULL)
    return is_house (rules);

  if (row->cells->len > 1 && former->cells->len > 1)
    return !legio_column_find_counterpart (rules, table->columns->pdata[index],
                                           legio_rules_find_published (rules),
                                           find_table (rules, table), &column) ||
           !legio_value_equal (cell_at (row, index), cell_at (former, column));

  /* One of the two has a single cell for all its columns. */
  for (column = 0; column < former->cells->len; column++)
    if (!legio_value_equal (cell_at (row, index), cell_at (former, column)))
      return TRUE;
  return FALSE;
}

static gboolean
is_house_modifier (const LegioRules *rules, const LegioModifier *modifier)
{
  return is_house (rules) && g_ptr_array_find (modifier->table->modifiers, modifier, NULL);
}

static const LegioModifier *
find_modifier (const LegioRules *rules, const LegioModifier *modifier)
{
  const LegioTable *published = find_table (rules, modifier->table);

  return published != NULL ? find_entry (rules, modifier, legio_rules_find_published (rules),
                                         published->modifiers)
                           : NULL;
}

static const char *
id_of (const LegioTable *table)
{
  return table != NULL ? table->id : "";
}

static gboolean
is_same_tag (const LegioRules *rules, LegioTag tag, const LegioRules *other_rules, LegioTag other)
{
  LegioTags tags = { 0 };

  legio_tags_add (&tags, tag);
  tags = legio_rules_translate_tags (rules, &tags, other_rules);
  return legio_tags_has (&tags, other);
}

/* For two that have the same `per`: whether they count the same tag, option or table. */
static gboolean
count_the_same (const LegioRules *rules, const LegioModifier *modifier, const LegioModifier *former)
{
  if (modifier->per != LEGIO_PER_TAG && modifier->per != LEGIO_PER_AMOUNT)
    return g_str_equal (id_of (modifier->per_table), id_of (former->per_table));

  return is_same_tag (rules, modifier->per_tag, legio_rules_find_published (rules),
                      former->per_tag);
}

gboolean
legio_house_changes_modifier (const LegioRules *rules, const LegioModifier *modifier)
{
  const LegioModifier *former;

  if (!is_house_modifier (rules, modifier))
    return FALSE;

  former = find_modifier (rules, modifier);
  return former == NULL ||
         !legio_conditions_agree (rules, &modifier->when, legio_rules_find_published (rules),
                                  &former->when) ||
         modifier->per != former->per || modifier->free_count != former->free_count ||
         modifier->bands->len != former->bands->len ||
         modifier->bands_read_total != former->bands_read_total ||
         modifier->compare_sign != former->compare_sign ||
         !count_the_same (rules, modifier, former) ||
         !g_str_equal (id_of (modifier->compare), id_of (former->compare));
}

gboolean
legio_house_changes_band (const LegioRules *rules, const LegioModifier *modifier, guint band)
{
  const LegioModifier *former;
  const LegioBand *now;

  if (!is_house_modifier (rules, modifier))
    return FALSE;

  former = find_modifier (rules, modifier);
  if (former == NULL || former->effect != modifier->effect)
    return TRUE;
  if (band == 0)
    return modifier->amount != former->amount;

  now = &g_array_index (modifier->bands, LegioBand, band - 1);
  for (guint i = 0; i < former->bands->len; i++)
    if (g_array_index (former->bands, LegioBand, i).from == now->from)
      return g_array_index (former->bands, LegioBand, i).amount != now->amount;
  return TRUE;
}

gboolean
legio_house_changes_note (const LegioRules *rules, const LegioTable *table)
{
  const LegioTable *former = is_house (rules) ? find_table (rules, table) : table;

  return former == NULL || g_strcmp0 (former->note, table->note) != 0;
}

gboolean
legio_house_changes_min (const LegioRules *rules, const LegioTable *table)
{
  const LegioTable *former = is_house (rules) ? find_table (rules, table) : table;

  return former == NULL || former->min != table->min;
}

gboolean
legio_house_changes_max (const LegioRules *rules, const LegioTable *table)
{
  const LegioTable *former = is_house (rules) ? find_table (rules, table) : table;

  return former == NULL || former->max != table->max;
}

gboolean
legio_house_changes_rounding (const LegioRules *rules, const LegioTable *table)
{
  const LegioTable *former = is_house (rules) ? find_table (rules, table) : table;

  return table->rounding != (former != NULL ? former->rounding : LEGIO_ROUND_NEVER);
}

/* The index among `others` of the one that does what `rule` does, or -1. */
static int
find_counts_as (const LegioRules *rules, const LegioCountsAs *rule, const LegioRules *other_rules,
                const GPtrArray *others)
{
  for (guint i = 0; i < others->len; i++)
    {
      const LegioCountsAs *other = others->pdata[i];

      if (rule->on_foe == other->on_foe &&
          is_same_tag (rules, rule->tag, other_rules, other->tag) &&
          is_same_tag (rules, rule->as, other_rules, other->as) &&
          legio_conditions_agree (rules, &rule->when, other_rules, &other->when))
        return (int) i;
    }
  return -1;
}

gboolean
legio_house_changes_counts_as (const LegioRules *rules, const LegioTable *table,
                               const LegioCountsAs *rule)
{
  const LegioTable *former = is_house (rules) ? find_table (rules, table) : NULL;

  if (former == NULL)
    return is_house (rules);
  return find_counts_as (rules, rule, legio_rules_find_published (rules), former->counts_as) < 0;
}

static gboolean
has_label (gconstpointer rule, gconstpointer label)
{
  return label != NULL && g_strcmp0 (((const LegioCountsAs *) rule)->label, label) == 0;
}

gboolean
legio_house_changes_other_counts_as (const LegioRules *rules, const LegioTable *table)
{
  const LegioTable *former = is_house (rules) ? find_table (rules, table) : NULL;
  int last = -1;

  LEGIO_FOREACH (const LegioCountsAs, rule, table->counts_as)
    if (rule->label == NULL && legio_house_changes_counts_as (rules, table, rule))
      return TRUE;
  if (former == NULL)
    return FALSE;

  LEGIO_FOREACH (const LegioCountsAs, rule, former->counts_as)
    {
      const int index =
          find_counts_as (legio_rules_find_published (rules), rule, rules, table->counts_as);

      /* One that has kept its label is marked there. */
      if (index < 0 &&
          g_ptr_array_find_with_equal_func (table->counts_as, rule->label, has_label, NULL))
        continue;
      if (index < MAX (last, 0))
        return TRUE;
      last = index;
    }
  return FALSE;
}

static gboolean
start_alike (const LegioRung *a, const LegioRung *b)
{
  return a->from == b->from && a->above == b->above;
}

/* A scale with a die is printed as ranges of its faces, so there a rung's end counts too. */
static gboolean
end_alike (const LegioScale *a, guint a_index, const LegioScale *b, guint b_index)
{
  const gboolean a_is_last = a_index + 1 == a->rungs->len;
  const gboolean b_is_last = b_index + 1 == b->rungs->len;

  if (a->die == 0 && b->die == 0)
    return TRUE;
  if (a_is_last || b_is_last)
    return a_is_last == b_is_last && a->die == b->die;
  return start_alike (&g_array_index (a->rungs, LegioRung, a_index + 1),
                      &g_array_index (b->rungs, LegioRung, b_index + 1));
}

gboolean
legio_house_changes_rung (const LegioRules *rules, const LegioScale *scale, guint index)
{
  const LegioRung *rung = &g_array_index (scale->rungs, LegioRung, index);
  const LegioScale *former =
      is_house (rules) ? legio_rules_find_scale (legio_rules_find_published (rules), scale->id)
                       : scale;

  for (guint i = 0; former != NULL && i < former->rungs->len; i++)
    {
      const LegioRung *other = &g_array_index (former->rungs, LegioRung, i);

      if (start_alike (rung, other))
        return rung->value != other->value || rung->falls_back != other->falls_back ||
               g_strcmp0 (rung->label, other->label) != 0 || !end_alike (scale, index, former, i);
    }
  return TRUE;
}

gboolean
legio_house_changes_topic (const LegioRules *rules, const LegioTopic *topic)
{
  if (!is_house (rules))
    return FALSE;

  LEGIO_FOREACH (const LegioTopic, former, legio_rules_find_published (rules)->topics)
    if (g_strcmp0 (former->text, topic->text) == 0)
      return FALSE;
  return TRUE;
}

static void
append_removed (GString *labels, const LegioRules *rules, const GPtrArray *entries,
                const GPtrArray *published)
{
  LEGIO_FOREACH (const Entry, former, published)
    if (find_entry (legio_rules_find_published (rules), former, rules, entries) == NULL)
      legio_text_add (labels, "; ", "%s", former->label);
}

char *
legio_house_describe_removed (const LegioRules *rules, const LegioTable *table)
{
  const LegioTable *former = is_house (rules) ? find_table (rules, table) : NULL;
  GString *labels = g_string_new (NULL);

  if (former != NULL)
    {
      append_removed (labels, rules, table->rows, former->rows);
      append_removed (labels, rules, table->modifiers, former->modifiers);
    }
  return g_string_free (labels, FALSE);
}
