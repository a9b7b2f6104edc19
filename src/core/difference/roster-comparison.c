/* SPDX-License-Identifier: MIT */

#include "core/difference/roster-comparison.h"

#include "core/difference/matching.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

/* What two rows must share to be matched, from the strictest down. */
enum { BY_EVERYTHING, BY_TITLE_AND_UNIT, BY_NAME, BY_UNIT, BY_TITLE, N_PASSES };

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

static char *
key_of_row (gconstpointer item, guint pass, gpointer data)
{
  const LegioRow *row = item;
  g_autofree char *code = legio_shorthand_write (row->unit);

  switch (pass)
    {
    case BY_EVERYTHING:
      return g_strdup_printf ("%s\n%s\n%u %d %s\n%s", legio_row_title (row), code, row->count,
                              row->locked, or_empty (row->ally), row->notes);
    case BY_TITLE_AND_UNIT:
      return g_strjoin ("\n", legio_row_title (row), code, NULL);
    case BY_NAME:
      return *row->name != '\0' ? g_strdup (row->name) : NULL;
    case BY_UNIT:
      return g_steal_pointer (&code);
    default:
      return g_strdup (legio_row_title (row));
    }
}

static void
add_detail (GPtrArray *details, const char *what, const char *before, const char *after)
{
  legio_differences_add (details, what, what, or_empty (before), or_empty (after));
}

/* For two things that are told apart by their ids, and may have the same name. */
static void
add_named_detail (GPtrArray *details, const char *what, const char *const *ids,
                  const char *const *names)
{
  if (g_strcmp0 (ids[LEGIO_BEFORE], ids[LEGIO_AFTER]) == 0)
    return;
  if (g_strcmp0 (names[LEGIO_BEFORE], names[LEGIO_AFTER]) == 0)
    names = ids;
  add_detail (details, what, names[LEGIO_BEFORE], names[LEGIO_AFTER]);
}

static void
compare_units (GPtrArray *details, const LegioUnit *before, const LegioUnit *after)
{
  g_autofree char *old_code = legio_shorthand_write (before);
  g_autofree char *new_code = legio_shorthand_write (after);
  g_autofree char *old_words = legio_unit_describe (before);
  g_autofree char *new_words = legio_unit_describe (after);

  add_named_detail (details, _ ("Unit"), (const char *[]){ old_code, new_code },
                    (const char *[]){ old_words, new_words });
}

/* Which list and troop each row stands for. */
static void
compare_origins (LegioRowPair *pair, LegioRoster *const *rosters)
{
  const char *allies[LEGIO_N_VERSIONS];
  const char *ally_names[LEGIO_N_VERSIONS];
  const LegioTroop *troops[LEGIO_N_VERSIONS];

  LEGIO_FOREACH_VERSION (version)
    {
      const LegioRow *row = pair->rows[version];
      const LegioArmy *army = legio_roster_find_row_army (rosters[version], row);

      allies[version] = row->ally;
      ally_names[version] = row->ally != NULL && army != NULL ? army->name : row->ally;
      troops[version] = legio_roster_find_troop (rosters[version], row);
    }

  add_named_detail (pair->details, _ ("Ally"), allies, ally_names);
  if (pair->details->len == 0 && troops[LEGIO_BEFORE] != NULL && troops[LEGIO_AFTER] != NULL &&
      troops[LEGIO_BEFORE]->army == troops[LEGIO_AFTER]->army)
    add_detail (pair->details, _ ("Counts as"), troops[LEGIO_BEFORE]->name,
                troops[LEGIO_AFTER]->name);
}

static void
compare_rows (LegioRowPair *pair, LegioRoster *const *rosters)
{
  const LegioRow *before = pair->rows[LEGIO_BEFORE];
  const LegioRow *after = pair->rows[LEGIO_AFTER];
  g_autofree char *old_cost =
      legio_value_describe (legio_roster_cost (rosters[LEGIO_BEFORE], before));
  g_autofree char *new_cost =
      legio_value_describe (legio_roster_cost (rosters[LEGIO_AFTER], after));

  if (!g_str_equal (before->name, after->name))
    add_detail (pair->details, _ ("Name"), legio_row_title (before), legio_row_title (after));
  compare_units (pair->details, before->unit, after->unit);
  compare_origins (pair, rosters);
  add_detail (pair->details, _ ("Count"), legio_points_local (before->count * LEGIO_POINT),
              legio_points_local (after->count * LEGIO_POINT));
  add_detail (pair->details, _ ("Cost"), old_cost, new_cost);
  add_detail (pair->details, _ ("Notes"), before->notes, after->notes);
  add_detail (pair->details, _ ("Locked"), before->locked ? _ ("yes") : _ ("no"),
              after->locked ? _ ("yes") : _ ("no"));
}

static LegioRowPair *
make_pair (const LegioCounterparts *match, LegioRoster *const *rosters)
{
  LegioRowPair *pair = g_new (LegioRowPair, 1);

  *pair = (LegioRowPair){ { match->items[LEGIO_BEFORE], match->items[LEGIO_AFTER] },
                          .details = legio_differences_new () };
  if (pair->rows[LEGIO_BEFORE] == NULL || pair->rows[LEGIO_AFTER] == NULL)
    {
      pair->change = pair->rows[LEGIO_BEFORE] == NULL ? LEGIO_ROW_ADDED : LEGIO_ROW_REMOVED;
      return pair;
    }

  compare_rows (pair, rosters);
  if (pair->details->len > 0)
    pair->change = LEGIO_ROW_CHANGED;
  else if (match->moved)
    pair->change = LEGIO_ROW_MOVED;
  if (match->moved)
    legio_differences_add_move (pair->details, _ ("Position"), _ ("Position"),
                                match->indexes[LEGIO_BEFORE], match->indexes[LEGIO_AFTER]);
  return pair;
}

static void
pair_free (gpointer data)
{
  LegioRowPair *pair = data;

  g_ptr_array_unref (pair->details);
  g_free (pair);
}

static void
compare_details (GPtrArray *details, const LegioRoster *before, const LegioRoster *after)
{
  add_detail (details, _ ("Name"), before->name, after->name);
  add_named_detail (details, _ ("Rule set"),
                    (const char *[]){ before->rules->id, after->rules->id },
                    (const char *[]){ before->rules->name, after->rules->name });
  add_named_detail (details, _ ("List"), (const char *[]){ before->list_id, after->list_id },
                    (const char *[]){ before->army != NULL ? before->army->name : before->list_id,
                                      after->army != NULL ? after->army->name : after->list_id });
  add_detail (details, _ ("Limit"),
              before->limit != LEGIO_NO_LIMIT ? legio_points_local (before->limit) : NULL,
              after->limit != LEGIO_NO_LIMIT ? legio_points_local (after->limit) : NULL);
  add_detail (details, _ ("Tolerance"), legio_points_local (before->tolerance),
              legio_points_local (after->tolerance));
  add_detail (details, _ ("Notes"), before->notes, after->notes);
}

/* Such as "2 × Heavy Infantry, pike, shield"; empty for no row. */
static char *
describe_row (const LegioRow *row)
{
  g_autofree char *words = row != NULL ? legio_unit_describe (row->unit) : NULL;

  return row != NULL ? g_strdup_printf ("%u × %s", row->count, words) : g_strdup ("");
}

/* The one that names the pair. */
static const LegioRow *
latest_row (const LegioRowPair *pair)
{
  return pair->rows[pair->rows[LEGIO_AFTER] != NULL ? LEGIO_AFTER : LEGIO_BEFORE];
}

/* A set of borrowed strings. */
static GHashTable *
find_repeated_titles (const GPtrArray *pairs)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTable *repeated = g_hash_table_new (g_str_hash, g_str_equal);

  LEGIO_FOREACH (const LegioRowPair, pair, pairs)
    {
      gpointer title = (gpointer) legio_row_title (latest_row (pair));

      if (!g_hash_table_add (seen, title))
        g_hash_table_add (repeated, title);
    }
  return repeated;
}

/* A row's code tells it from others of its title. */
static void
list_pair (GPtrArray *differences, const LegioRowPair *pair, GHashTable *repeated_titles)
{
  const LegioRow *before = pair->rows[LEGIO_BEFORE];
  const LegioRow *after = pair->rows[LEGIO_AFTER];
  const char *title = legio_row_title (latest_row (pair));
  g_autofree char *code = legio_shorthand_write (latest_row (pair)->unit);
  g_autofree char *place = g_hash_table_contains (repeated_titles, title)
                               ? g_strdup_printf ("%s (%s)", title, code)
                               : g_strdup (title);

  if (before == NULL || after == NULL)
    {
      g_autofree char *old_text = describe_row (before);
      g_autofree char *new_text = describe_row (after);

      legio_differences_add (differences, _ ("Units"), title, old_text, new_text);
    }
  LEGIO_FOREACH (const LegioDifference, detail, pair->details)
    {
      g_autofree char *what = g_strconcat (place, LEGIO_PLACE_SEPARATOR, detail->what, NULL);

      legio_differences_add (differences, _ ("Units"), what, detail->before, detail->after);
    }
}

static void
list_differences (const LegioRosterComparison *comparison)
{
  const LegioVerdict *before = comparison->verdicts[LEGIO_BEFORE];
  const LegioVerdict *after = comparison->verdicts[LEGIO_AFTER];
  LegioRoster *const *rosters = comparison->rosters;
  GPtrArray *all = comparison->differences;
  g_autoptr (GHashTable) repeated_titles = find_repeated_titles (comparison->pairs);

  compare_details (all, rosters[LEGIO_BEFORE], rosters[LEGIO_AFTER]);
  LEGIO_FOREACH (const LegioRowPair, pair, comparison->pairs)
    list_pair (all, pair, repeated_titles);

  add_detail (all, _ ("Units"), legio_points_local (before->units * LEGIO_POINT),
              legio_points_local (after->units * LEGIO_POINT));
  add_detail (all, _ ("Total"),
              rosters[LEGIO_BEFORE]->rules->missing ? _ ("Not priced")
                                                    : legio_points_local (before->points),
              rosters[LEGIO_AFTER]->rules->missing ? _ ("Not priced")
                                                   : legio_points_local (after->points));
  add_detail (all, _ ("Verdict"), legio_verdict_describe_status (before, rosters[LEGIO_BEFORE]),
              legio_verdict_describe_status (after, rosters[LEGIO_AFTER]));
}

LegioRosterComparison *
legio_roster_comparison_new (const LegioRoster *const rosters[LEGIO_N_VERSIONS],
                             const GPtrArray *const lists[LEGIO_N_VERSIONS])
{
  LegioRosterComparison *comparison = g_new (LegioRosterComparison, 1);
  g_autoptr (GArray) matches = legio_match_items (
      rosters[LEGIO_BEFORE]->rows, rosters[LEGIO_AFTER]->rows, N_PASSES, key_of_row, NULL);

  LEGIO_FOREACH_VERSION (version)
    {
      comparison->rosters[version] = legio_roster_ref (rosters[version]);
      comparison->verdicts[version] = legio_check (rosters[version], lists[version]);
    }
  comparison->details = legio_differences_new ();
  comparison->pairs = g_ptr_array_new_with_free_func (pair_free);
  comparison->differences = legio_differences_new ();

  compare_details (comparison->details, rosters[LEGIO_BEFORE], rosters[LEGIO_AFTER]);
  for (guint i = 0; i < matches->len; i++)
    g_ptr_array_add (comparison->pairs, make_pair (&g_array_index (matches, LegioCounterparts, i),
                                                   comparison->rosters));
  list_differences (comparison);
  return comparison;
}

void
legio_roster_comparison_free (LegioRosterComparison *comparison)
{
  LEGIO_FOREACH_VERSION (version)
    {
      legio_verdict_free (comparison->verdicts[version]);
      legio_roster_unref (comparison->rosters[version]);
    }
  g_ptr_array_unref (comparison->details);
  g_ptr_array_unref (comparison->pairs);
  g_ptr_array_unref (comparison->differences);
  g_free (comparison);
}

const char *
legio_row_change_describe (LegioRowChange change)
{
  static const char *const names[] = {
    [LEGIO_ROW_ADDED] = N_ ("Added"),
    [LEGIO_ROW_REMOVED] = N_ ("Removed"),
    [LEGIO_ROW_CHANGED] = N_ ("Changed"),
    [LEGIO_ROW_MOVED] = N_ ("Moved"),
  };

  return change != LEGIO_ROW_SAME ? _ (names[change]) : "";
}
