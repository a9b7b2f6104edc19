/* SPDX-License-Identifier: MIT */

#include "files/import/units/troop-finder.h"

#include "core/rules/shorthand.h"
#include "files/catalog/troop-search.h"
#include "files/import/units/possible-units.h"

#define MAX_UNITS 4

/* Each word is compared with every troop, so all of these are bounded. */
#define MAX_SEARCHES 12
#define MAX_TROOPS 2000
#define MAX_WORDS 4
#define MAX_NAMED_OPTIONS 8
#define MAX_CANDIDATES 50

/* In bytes. A shorter word starts too many others. */
#define SHORTEST_WORD 3
#define LONGEST_WORD 40

typedef struct {
  LegioUnit *unit;
  const LegioTroop *troop; /* NULL if it is from no list */
  GStrv index;
} IndexedTroop;

struct LegioTroopFinder {
  LegioCatalog *catalog;
  const LegioRules *rules;
  GArray *troops; /* of IndexedTroop; NULL until the first search */
  guint n_searches;
};

/* A unit that some troops which were found come to. Each field outranks those after it. */
typedef struct {
  gboolean in_list;  /* the entry's own */
  gboolean as_it_is; /* such a troop has the entry's options already */
  guint n_named;     /* troops that were found by their names, and not only by their equipment */
  guint n_troops;
  LegioUnit *unit;
} Candidate;

static void
indexed_troop_clear (gpointer indexed)
{
  legio_unit_unref (((IndexedTroop *) indexed)->unit);
  g_strfreev (((IndexedTroop *) indexed)->index);
}

static void
candidate_clear (gpointer candidate)
{
  legio_unit_unref (((Candidate *) candidate)->unit);
}

LegioTroopFinder *
legio_troop_finder_new (LegioCatalog *catalog, const LegioRules *rules)
{
  LegioTroopFinder *finder = g_new0 (LegioTroopFinder, 1);

  finder->catalog = catalog;
  finder->rules = rules;
  return finder;
}

void
legio_troop_finder_free (LegioTroopFinder *finder)
{
  g_clear_pointer (&finder->troops, g_array_unref);
  g_free (finder);
}

static void
index_unit (GArray *troops, const LegioUnit *unit, const LegioTroop *troop)
{
  g_autofree char *equipment = NULL;
  g_autofree char *text = NULL;

  if (unit->fault != NULL)
    return;
  equipment = legio_unit_describe (unit);
  text = troop != NULL ? g_strjoin (" ", equipment, troop->name, troop->other_name, NULL)
                       : g_steal_pointer (&equipment);
  g_array_append_vals (
      troops,
      &(IndexedTroop){ legio_unit_ref (unit), troop, legio_troop_search_index (unit, text) }, 1);
}

/* Each type with each weapon, for what no list has. */
static void
index_types (GArray *troops, const LegioRules *rules)
{
  guint n_tried = 0;

  LEGIO_FOREACH (const LegioType, type, rules->types)
    LEGIO_FOREACH (const LegioGroup, group, rules->groups)
      LEGIO_FOREACH (const LegioOption, option, group->options)
        if (!legio_option_is_grade (option) && n_tried++ < MAX_TROOPS)
          {
            g_autoptr (LegioUnit) unit =
                legio_unit_new (rules, type->id, &(LegioChoice){ option->id, .option = option }, 1);

            index_unit (troops, unit, NULL);
          }
}

static GArray *
index_troops (const LegioTroopFinder *finder)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (finder->catalog, finder->rules));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *troops = g_array_new (FALSE, FALSE, sizeof (IndexedTroop));

  g_array_set_clear_func (troops, indexed_troop_clear);
  LEGIO_FOREACH (const LegioArmy, army, armies)
    LEGIO_FOREACH (LegioTroop, troop, army->troops)
      if (troops->len < MAX_TROOPS && g_hash_table_add (seen, troop))
        index_unit (troops, troop->unit, troop);
  index_types (troops, finder->rules);
  return troops;
}

static gboolean
is_searched_for (const LegioToken *token)
{
  return token->length >= SHORTEST_WORD && token->length <= LONGEST_WORD &&
         (token->kind == LEGIO_TOKEN_WORD || (token->kind == LEGIO_TOKEN_OPTION && token->derived));
}

/* Those of the name from its end, which says most in "Balearic slingers". Then the equipment. */
static GPtrArray *
list_words (const LegioEntry *entry)
{
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (const LegioToken *token = entry->name.end;
       token > entry->name.first && words->len < MAX_WORDS; token--)
    if (is_searched_for (token - 1))
      g_ptr_array_add (words, legio_token_dup_text (token - 1));
  for (guint i = 0; i < entry->named_options->len; i++)
    {
      const LegioNamedOption *named = legio_entry_named_option (entry, i);

      if (!named->negated && named->token->length <= LONGEST_WORD &&
          !legio_option_is_grade (named->token->meaning))
        g_ptr_array_add (words, legio_token_dup_text (named->token));
    }
  return words;
}

/* Of IndexedTroop. Each word narrows them, and one that would leave none is removed. */
static GPtrArray *
find_troops (const GArray *troops, GPtrArray *words)
{
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < troops->len; i++)
    g_ptr_array_add (found, &g_array_index (troops, IndexedTroop, i));
  for (guint i = 0; i < words->len;)
    {
      g_autoptr (GPtrArray) narrowed = g_ptr_array_new ();

      LEGIO_FOREACH (IndexedTroop, indexed, found)
        if (legio_troop_search_matches ((const char *const *) indexed->index, words->pdata[i]))
          g_ptr_array_add (narrowed, indexed);
      if (narrowed->len == 0)
        {
          g_ptr_array_remove_index (words, i);
          continue;
        }
      g_ptr_array_unref (found);
      found = g_steal_pointer (&narrowed);
      i++;
    }
  if (words->len == 0)
    g_ptr_array_set_size (found, 0);
  return found;
}

static Candidate *
ensure_candidate (GArray *candidates, LegioUnit *unit)
{
  for (guint i = 0; i < candidates->len; i++)
    if (legio_unit_equal (g_array_index (candidates, Candidate, i).unit, unit))
      return &g_array_index (candidates, Candidate, i);
  g_array_append_vals (candidates, &(Candidate){ .unit = legio_unit_ref (unit) }, 1);
  return &g_array_index (candidates, Candidate, candidates->len - 1);
}

static void
count_troop (GArray *candidates, const LegioEntry *entry, const IndexedTroop *indexed,
             const char *word)
{
  const LegioTroop *troop = indexed->troop;
  const LegioArmy *army = entry->lexicon->army;
  const gboolean in_list =
      army != NULL && troop != NULL && legio_army_find_troop (army, troop->id) == troop;
  g_autoptr (LegioUnit) unit = NULL;
  g_auto (GStrv) name = NULL;
  Candidate *candidate;

  if (candidates->len >= MAX_CANDIDATES && !in_list)
    return;
  unit = legio_entry_equip (entry, indexed->unit);
  if (unit->fault != NULL)
    return;

  candidate = ensure_candidate (candidates, unit);
  candidate->in_list |= in_list;
  candidate->as_it_is |= legio_unit_equal (unit, indexed->unit);
  if (troop == NULL)
    return;

  name = g_str_tokenize_and_fold (troop->name, NULL, NULL);
  candidate->n_named += legio_troop_search_matches ((const char *const *) name, word);
  candidate->n_troops++;
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;

  if (a->in_list != b->in_list)
    return b->in_list - a->in_list;
  if (a->as_it_is != b->as_it_is)
    return b->as_it_is - a->as_it_is;
  if (a->n_named != b->n_named)
    return (int) b->n_named - (int) a->n_named;
  return (int) b->n_troops - (int) a->n_troops;
}

GPtrArray *
legio_troop_finder_search (LegioTroopFinder *finder, const LegioEntry *entry)
{
  GPtrArray *units = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_unit_unref);
  g_autoptr (GPtrArray) words = NULL;
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (GArray) candidates = NULL;

  if (finder->n_searches++ >= MAX_SEARCHES || entry->named_options->len > MAX_NAMED_OPTIONS)
    return units;
  if (finder->troops == NULL)
    finder->troops = index_troops (finder);

  words = list_words (entry);
  found = find_troops (finder->troops, words);
  candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_array_set_clear_func (candidates, candidate_clear);
  LEGIO_FOREACH (const IndexedTroop, indexed, found)
    count_troop (candidates, entry, indexed, words->pdata[0]);

  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < MIN (candidates->len, MAX_UNITS); i++)
    g_ptr_array_add (units, legio_unit_ref (g_array_index (candidates, Candidate, i).unit));
  return units;
}
