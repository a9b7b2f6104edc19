/* SPDX-License-Identifier: MIT */

/* A satisfiability search (DPLL) for a unit and a foe that fit a row and none of its rivals, which
 * are rows above it. It decides one tag at a time, and backs out where no unit has those tags. */

#include "core/rules/hidden-rows.h"

#include "core/base/text.h"
#include "core/rules/unit-search.h"

#include <glib/gi18n.h>

/* The search is exponential at worst. These are steps, for each question about a row. */
#define BUDGET 200000

enum { UNIT, FOE, N_PARTIES };

/* How the tags that the rows see may differ from a unit's own. */
typedef struct {
  LegioTags may_gain; /* by a situation, a column or a <counts-as> */
  LegioTags may_lose; /* by a <counts-as> */
  LegioTags never;    /* always replaced by a <counts-as> */
} Changes;

typedef struct {
  LegioKnownTags of[N_PARTIES];
} Decisions;

typedef struct {
  const LegioRules *rules;
  const LegioTable *table;
  const LegioTableRow *row;
  Changes changes[N_PARTIES];

  guint end; /* of the rivals */
  guint budget;
  GPtrArray *hiders; /* of LegioTableRow: the rivals that fitted in its place */
} Search;

static void
find_changes (Search *search)
{
  LegioTags situations = { 0 };

  LEGIO_FOREACH (const LegioClass, class, search->rules->classes)
    if (class->situation)
      legio_tags_add (&situations, class->tag);
  for (guint need = 0; need < LEGIO_MAX_NEEDS; need++)
    {
      const LegioBinding *binding = &search->rules->bindings[LEGIO_PURPOSE_COMBAT][need];

      if (binding->found && binding->need->kind == LEGIO_NEED_TAG)
        legio_tags_add (&situations, binding->tag);
    }
  search->changes[UNIT].may_gain = search->changes[FOE].may_gain = situations;

  LEGIO_FOREACH (const LegioClause, column, search->table->columns)
    legio_tags_merge (&search->changes[UNIT].may_gain, &column->when.unit.all);
  LEGIO_FOREACH (const LegioCountsAs, rule, search->table->counts_as)
    {
      Changes *changes = &search->changes[rule->on_foe ? FOE : UNIT];

      if (!legio_tag_test_is_set (&rule->when.unit) && !legio_tag_test_is_set (&rule->when.foe))
        legio_tags_add (&changes->never, rule->tag);
      legio_tags_remove (&changes->never, rule->as);
      legio_tags_add (&changes->may_lose, rule->tag);
      legio_tags_add (&changes->may_gain, rule->as);
    }
}

static gboolean
is_possible (Search *search, const Decisions *decisions, guint party)
{
  const Changes *changes = &search->changes[party];
  LegioKnownTags own = decisions->of[party];

  if (legio_tags_overlap (&own.has, &changes->never))
    return FALSE;
  legio_tags_subtract (&own.has, &changes->may_gain);
  legio_tags_subtract (&own.lacks, &changes->may_lose);
  return legio_rules_may_have_unit (search->rules, party == UNIT ? search->table->each : NULL, &own,
                                    &search->budget);
}

static gboolean
may_hold (const LegioCondition *when, const Decisions *decisions)
{
  return legio_tag_test_may_pass (&when->unit, &decisions->of[UNIT]) &&
         legio_tag_test_may_pass (&when->foe, &decisions->of[FOE]);
}

static gboolean
find_undecided (const LegioCondition *when, const Decisions *decisions, guint *party, LegioTag *tag)
{
  *party = legio_tag_test_find_undecided (&when->unit, &decisions->of[UNIT], tag) ? UNIT : FOE;
  return *party == UNIT || legio_tag_test_find_undecided (&when->foe, &decisions->of[FOE], tag);
}

/* A row that says nothing of the foe is also read with none, when no row that does can fit. */
static gboolean
may_hide (const Search *search, const LegioTableRow *rival, const Decisions *decisions)
{
  return may_hold (&rival->when, decisions) && (legio_tag_test_is_set (&search->row->when.foe) ||
                                                !legio_tag_test_is_set (&rival->when.foe));
}

/* NOLINTBEGIN(misc-no-recursion): each call decides a tag, and tags are limited. */

/* Whether the row can match, given `decisions`, with no rival from `next` on fitting first. */
static gboolean
can_match (Search *search, const Decisions *decisions, guint next)
{
  gpointer *rows = search->table->rows->pdata;
  guint party;
  LegioTag tag;

  if (search->budget == 0)
    return TRUE;
  search->budget--;
  if (!may_hold (&search->row->when, decisions))
    return FALSE;

  if (!find_undecided (&search->row->when, decisions, &party, &tag))
    {
      while (next < search->end && !may_hide (search, rows[next], decisions))
        next++;
      if (next == search->end)
        return TRUE;
      if (!find_undecided (&((LegioTableRow *) rows[next])->when, decisions, &party, &tag))
        {
          if (!g_ptr_array_find (search->hiders, rows[next], NULL))
            g_ptr_array_add (search->hiders, rows[next]);
          return FALSE;
        }
    }

  for (guint has = 0; has < 2; has++)
    {
      Decisions more = *decisions;

      legio_tags_add (has ? &more.of[party].has : &more.of[party].lacks, tag);
      if (is_possible (search, &more, party) && can_match (search, &more, next))
        return TRUE;
    }
  return FALSE;
}

/* NOLINTEND(misc-no-recursion) */

static gboolean
is_hidden (Search *search, guint first_rival, guint end)
{
  search->end = end;
  g_ptr_array_set_size (search->hiders, 0);
  return !can_match (search, &(Decisions){ 0 }, first_rival);
}

static gboolean
contradicts_itself (const LegioTagTest *test)
{
  return !legio_tag_test_may_pass (test, &(LegioKnownTags){ test->all, test->none });
}

static char *
describe_hiders (const GPtrArray *hiders, const LegioTableRow **hider)
{
  g_autoptr (GString) names = g_string_new (NULL);

  *hider = hiders->len == 1 ? hiders->pdata[0] : NULL;
  LEGIO_FOREACH (const LegioTableRow, row, hiders)
    legio_text_add (names, C_ ("list", ", "), _ ("“%s”"), row->label);
  return g_strdup_printf (
      ngettext (
          "This row is never used: the row %s above it fits first. Move it up, or narrow that row.",
          "This row is never used: the rows %s above it fit first. Move it up, or narrow those "
          "rows.",
          hiders->len),
      names->str);
}

char *
legio_table_explain_hidden_row (const LegioRules *rules, const LegioTable *table, guint index,
                                const LegioTableRow **hider)
{
  const LegioTableRow *row = table->rows->pdata[index];
  g_autoptr (GPtrArray) hiders = g_ptr_array_new ();
  g_autofree char *explanation = NULL;
  Search search = { rules, table, row, .budget = BUDGET, .hiders = hiders };

  *hider = NULL;
  if (contradicts_itself (&row->when.unit) || contradicts_itself (&row->when.foe))
    return g_strdup (_ ("This row is never used: its conditions contradict each other."));

  find_changes (&search);
  if (is_hidden (&search, 0, 0))
    return g_strdup (_ ("This row is never used: no unit that the rules allow fits it."));

  if (is_hidden (&search, 0, index))
    explanation = describe_hiders (hiders, hider);
  else if (search.budget > 0)
    return NULL;

  /* One row that hides it by itself is a plainer cause, and quicker to prove. */
  search.budget = BUDGET;
  for (guint rival = 0; rival < index && search.budget > 0; rival++)
    if (is_hidden (&search, rival, rival + 1))
      return describe_hiders (hiders, hider);
  if (explanation != NULL)
    return g_steal_pointer (&explanation);
  return g_strdup (_ ("The rows above have too many conditions to tell whether this row is ever "
                      "used. Try it on a unit."));
}

static gboolean
may_match (const LegioRules *rules, const LegioTable *table, const LegioTableRow *row,
           guint n_rivals, const LegioKnownTags *unit, guint party)
{
  g_autoptr (GPtrArray) hiders = g_ptr_array_new ();
  Search search = { rules, table, row, .end = n_rivals, .budget = BUDGET, .hiders = hiders };
  Decisions decisions = { 0 };

  decisions.of[party] = *unit;
  find_changes (&search);
  return may_hold (&row->when, &decisions) && is_possible (&search, &decisions, party) &&
         can_match (&search, &decisions, 0);
}

gboolean
legio_table_row_may_match (const LegioRules *rules, const LegioTable *table, guint index,
                           const LegioKnownTags *unit)
{
  return may_match (rules, table, table->rows->pdata[index], index, unit, UNIT);
}

gboolean
legio_table_condition_may_hold (const LegioRules *rules, const LegioTable *table,
                                const LegioCondition *when, const LegioKnownTags *unit,
                                gboolean as_foe)
{
  return may_match (rules, table, &(LegioTableRow){ *when }, 0, unit, as_foe ? FOE : UNIT);
}
