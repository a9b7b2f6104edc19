/* SPDX-License-Identifier: MIT */

#include "core/army/restriction.h"

typedef struct {
  const LegioRoster *roster;
  LegioPoints limit;
  const LegioTroop **troops; /* for each row, which of the army's own it is; or NULL */
  GHashTable *rows_by_troop; /* a GArray of indexes for each of those */
  GPtrArray *restrictions;
} Builder;

/* Any army may have commanders, unless a quota or its list mentions them. */
static gboolean
is_free_commander (const LegioArmy *army, const LegioUnit *unit)
{
  if (!legio_unit_is_commander (unit))
    return FALSE;

  LEGIO_FOREACH (const LegioQuota, quota, unit->rules->quotas)
    if (legio_condition_holds (&quota->when, &unit->tags, NULL))
      return FALSE;
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    if (legio_unit_is_commander (troop->unit))
      return FALSE;
  return TRUE;
}

static gboolean
may_field (const LegioArmy *army, const LegioUnit *unit)
{
  LEGIO_FOREACH (const LegioList, open, army->list->open_lists)
    if (legio_army_match_unit (open->base, unit, NULL) != NULL)
      return TRUE;
  return legio_army_match_unit (army, unit, NULL) != NULL || is_free_commander (army, unit);
}

gboolean
legio_roster_row_is_listed (const LegioRoster *roster, const LegioRow *row)
{
  const LegioArmy *army = legio_roster_find_row_army (roster, row);

  return army == NULL || may_field (army, row->unit);
}

/* Whether the row is from an army that is no ally, or else is not listed and the list is closed. */
static gboolean
is_barred (const LegioRoster *roster, const LegioRow *row)
{
  if (roster->army == NULL)
    return FALSE;
  if (row->ally != NULL && legio_army_find_ally (roster->army, row->ally) == NULL)
    return TRUE;
  return roster->army->closed && !legio_roster_row_is_listed (roster, row);
}

static const LegioTroop *
find_own_troop (const LegioRoster *roster, const LegioRow *row)
{
  return row->ally == NULL ? legio_roster_find_troop (roster, row) : NULL;
}

static gboolean
is_among (const LegioTroop *troop, GStrv ids)
{
  return troop != NULL && g_strv_contains ((const char *const *) ids, troop->id);
}

/* `troop` is the row's, if it is one of the army's own. */
static gboolean
counts (const LegioRestriction *restriction, const LegioRoster *roster, const LegioRow *row,
        const LegioTroop *troop)
{
  switch (restriction->kind)
    {
    case LEGIO_RESTRICTION_RULES:
      return legio_unit_meets (row->unit, &restriction->rules_quota->when);
    case LEGIO_RESTRICTION_TROOP:
      return troop == restriction->troop;
    case LEGIO_RESTRICTION_UPGRADE:
      return troop == restriction->troop &&
             legio_troop_unit_takes (troop, row->unit, restriction->upgrade);
    case LEGIO_RESTRICTION_QUOTA:
      return legio_unit_meets (row->unit, &restriction->quota->when) &&
             (restriction->quota->troops == NULL || is_among (troop, restriction->quota->troops));
    case LEGIO_RESTRICTION_ALLY:
      return g_strcmp0 (row->ally, restriction->ally->id) == 0;
    case LEGIO_RESTRICTION_BARRED:
    default:
      return is_barred (roster, row);
    }
}

gboolean
legio_restriction_counts_row (const LegioRestriction *restriction, const LegioRoster *roster,
                              const LegioRow *row)
{
  return counts (restriction, roster, row, find_own_troop (roster, row));
}

static GArray *
new_indexes (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

static void
restriction_free (gpointer data)
{
  LegioRestriction *restriction = data;

  g_array_unref (restriction->rows);
  g_array_unref (restriction->of_rows);
  g_free (restriction);
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static void
append_troop_rows (const Builder *builder, const LegioTroop *troop, GArray *rows)
{
  const GArray *own = g_hash_table_lookup (builder->rows_by_troop, troop);

  if (own != NULL)
    g_array_append_vals (rows, own->data, own->len);
}

/* Appends the rows of those troops, in order, and each once however often its troop is named. */
static void
append_named_rows (const Builder *builder, GStrv ids, GArray *rows)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **id = ids; *id != NULL; id++)
    if (g_hash_table_add (seen, *id))
      append_troop_rows (builder, legio_army_find_troop (builder->roster->army, *id), rows);
  g_array_sort (rows, compare_indexes);
}

/* The rows that it may count. Named troops are looked up, so a long list takes linear time. */
static GArray *
list_candidates (const Builder *builder, const LegioRestriction *restriction)
{
  GArray *rows = new_indexes ();

  if (restriction->troop != NULL)
    append_troop_rows (builder, restriction->troop, rows);
  else if (restriction->quota != NULL && restriction->quota->troops != NULL)
    append_named_rows (builder, restriction->quota->troops, rows);
  else
    for (guint i = 0; i < builder->roster->rows->len; i++)
      g_array_append_val (rows, i);
  return rows;
}

static void
add (Builder *builder, LegioRestriction model)
{
  const LegioRoster *roster = builder->roster;
  LegioRestriction *restriction = g_memdup2 (&model, sizeof model);
  g_autoptr (GArray) candidates = list_candidates (builder, restriction);

  restriction->rules = roster->rules;
  restriction->army = roster->army;
  restriction->rows = new_indexes ();
  restriction->of_rows = new_indexes ();
  g_ptr_array_add (builder->restrictions, restriction);

  for (guint i = 0; i < candidates->len; i++)
    {
      const guint index = g_array_index (candidates, guint, i);
      const LegioRow *row = legio_roster_row (roster, index);

      if (!counts (restriction, roster, row, builder->troops[index]))
        continue;
      g_array_append_val (restriction->rows, index);
      restriction->amount +=
          row->count * (model.in_points ? legio_roster_cost (roster, row).number : 1);
    }

  if (model.per > 0 && model.quota != NULL)
    append_named_rows (builder, model.quota->of, restriction->of_rows);
  for (guint i = 0; i < restriction->of_rows->len; i++)
    restriction->of_units +=
        legio_roster_row (roster, g_array_index (restriction->of_rows, guint, i))->count;
}

/* Whether it counts only commanders, of which a larger army has no more. */
static gboolean
counts_commanders (const LegioRestriction *restriction, const LegioArmy *army)
{
  const LegioRules *rules = army->list->rules;
  const LegioListQuota *quota = restriction->quota;
  g_autoptr (GPtrArray) named = g_ptr_array_new ();
  gboolean any = FALSE;

  if (quota == NULL)
    return legio_unit_is_commander (restriction->troop->unit);
  if (legio_rules_has_tag (rules, &quota->when.unit.all, LEGIO_TAG_COMMANDER))
    return TRUE;

  for (char **id = quota->troops; id != NULL && *id != NULL; id++)
    if (legio_army_find_troop (army, *id) != NULL)
      g_ptr_array_add (named, (gpointer) legio_army_find_troop (army, *id));

  LEGIO_FOREACH (const LegioTroop, troop, quota->troops != NULL ? named : army->troops)
    if (legio_unit_meets (troop->unit, &quota->when))
      {
        if (!legio_unit_is_commander (troop->unit))
          return FALSE;
        any = TRUE;
      }
  return any;
}

/* Scaling rounds a minimum down and a maximum up, so that the two never cross. */
static void
add_units (Builder *builder, LegioRestriction model, guint min, guint max)
{
  const LegioArmy *army = builder->roster->army;
  const gboolean scales = army->scales && model.per == 0 && builder->roster->rules->limit > 0 &&
                          !counts_commanders (&model, army);
  const LegioPoints usual = scales ? builder->roster->rules->limit : 1;
  const LegioPoints limit = scales ? builder->limit : 1;

  model.min = min * limit / usual;
  model.max = max != LEGIO_NO_MAX ? (max * limit + usual - 1) / usual : LEGIO_UNBOUNDED;
  if (min > 0 || max != LEGIO_NO_MAX)
    add (builder, model);
}

/* Costs are whole hundredths, so rounding inwards loses no army that is within the shares. */
static void
add_share (Builder *builder, LegioRestriction model, LegioPoints min, LegioPoints max)
{
  model.in_points = TRUE;
  model.min = (min * builder->limit + LEGIO_WHOLE_SHARE - 1) / LEGIO_WHOLE_SHARE;
  model.max =
      max != LEGIO_NO_MAX_SHARE ? max * builder->limit / LEGIO_WHOLE_SHARE : LEGIO_UNBOUNDED;
  add (builder, model);
}

static void
add_list (Builder *builder, const LegioArmy *army)
{
  gboolean may_bar = army->closed;

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    add_units (builder, (LegioRestriction){ LEGIO_RESTRICTION_TROOP, .troop = troop }, troop->min,
               troop->max);
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    LEGIO_FOREACH (const LegioUpgrade, upgrade, troop->upgrades)
      add_units (
          builder,
          (LegioRestriction){ LEGIO_RESTRICTION_UPGRADE, .troop = troop, .upgrade = upgrade },
          upgrade->min, upgrade->max);

  LEGIO_FOREACH (const LegioListQuota, quota, army->quotas)
    {
      add_units (builder,
                 (LegioRestriction){ LEGIO_RESTRICTION_QUOTA, .quota = quota, .per = quota->per },
                 quota->min, quota->max);
      if (quota->min_share > 0 || quota->max_share != LEGIO_NO_MAX_SHARE)
        add_share (builder, (LegioRestriction){ LEGIO_RESTRICTION_QUOTA, .quota = quota },
                   quota->min_share, quota->max_share);
    }
  LEGIO_FOREACH (const LegioAlly, ally, army->allies)
    add_share (builder, (LegioRestriction){ LEGIO_RESTRICTION_ALLY, .ally = ally }, 0,
               ally->max_share);

  LEGIO_FOREACH (const LegioRow, row, builder->roster->rows)
    may_bar |= row->ally != NULL;
  if (may_bar)
    add (builder, (LegioRestriction){ LEGIO_RESTRICTION_BARRED });
}

GPtrArray *
legio_roster_list_restrictions (const LegioRoster *roster, LegioPoints limit)
{
  g_autofree const LegioTroop **troops = g_new0 (const LegioTroop *, roster->rows->len + 1);
  g_autoptr (GHashTable) rows_by_troop =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  Builder builder = { roster, limit, troops, rows_by_troop,
                      g_ptr_array_new_with_free_func (restriction_free) };

  if (limit == LEGIO_NO_LIMIT)
    return builder.restrictions;

  for (guint i = 0; i < roster->rows->len; i++)
    {
      troops[i] = find_own_troop (roster, legio_roster_row (roster, i));
      if (troops[i] == NULL)
        continue;
      if (!g_hash_table_contains (rows_by_troop, troops[i]))
        g_hash_table_insert (rows_by_troop, (gpointer) troops[i], new_indexes ());
      g_array_append_val (g_hash_table_lookup (rows_by_troop, troops[i]), i);
    }

  LEGIO_FOREACH (const LegioQuota, quota, roster->rules->quotas)
    add (&builder,
         (LegioRestriction){ LEGIO_RESTRICTION_RULES, .rules_quota = quota, .min = quota->min,
                             .max = quota->max != LEGIO_NO_MAX ? quota->max : LEGIO_UNBOUNDED });
  if (roster->army != NULL)
    add_list (&builder, roster->army);
  return builder.restrictions;
}

static gint64
multiply_out (const LegioRestriction *restriction, gint64 bound)
{
  if (restriction->per == 0 || bound == LEGIO_UNBOUNDED)
    return bound;
  return bound * (restriction->of_units / restriction->per);
}

gint64
legio_restriction_least (const LegioRestriction *restriction)
{
  return multiply_out (restriction, restriction->min);
}

gint64
legio_restriction_most (const LegioRestriction *restriction)
{
  return multiply_out (restriction, restriction->max);
}

gboolean
legio_restriction_is_met (const LegioRestriction *restriction)
{
  /* With no minimum, units that cost less than nothing break none. */
  return (restriction->min == 0 || restriction->amount >= legio_restriction_least (restriction)) &&
         restriction->amount <= legio_restriction_most (restriction);
}
