/* SPDX-License-Identifier: MIT */

#include "core/army/restriction-warnings.h"

#include "core/army/fit/fit.h"
#include "core/army/restriction-text.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

typedef struct {
  GPtrArray *warnings;
  GHashTable *warned; /* the parts that have one */
  LegioProgress *progress;

  /* For the army in hand: a row for each troop and upgrade that it offers, with the troop's minimum
   * as the count of its plain row. */
  const LegioArmy *army;
  LegioRoster *roster;
  gboolean impossible; /* a cause is known already, so Fit need not look for one */
} Search;

static void
warning_free (gpointer data)
{
  LegioRestrictionWarning *warning = data;

  g_free (warning->text);
  g_free (warning);
}

G_GNUC_PRINTF (3, 4)
static void
warn (Search *search, gconstpointer part, const char *format, ...)
{
  LegioRestrictionWarning warning = { search->army, part };
  va_list args;

  if (part != NULL && !g_hash_table_add (search->warned, (gpointer) part))
    return;

  va_start (args, format);
  warning.text = g_strdup_vprintf (format, args);
  va_end (args);
  g_ptr_array_add (search->warnings, g_memdup2 (&warning, sizeof warning));
}

static void
check_upgrade (Search *search, const LegioTroop *troop, const LegioUpgrade *upgrade)
{
  g_autoptr (LegioUnit) unit = legio_troop_upgrade_unit (troop, upgrade);
  const char *name = legio_unit_option_name (troop->unit, upgrade->option);

  if (troop->unit->fault != NULL)
    return;

  if (unit->fault != NULL)
    /* Translators: an option's name, and then a sentence on why the rules forbid it. */
    warn (search, upgrade, _ ("These troops cannot take the upgrade “%s”. %s"), name, unit->fault);
  else if (legio_unit_equal (unit, troop->unit) && upgrade->option->amounts->len == 0)
    warn (search, upgrade, _ ("These troops have “%s” already, so it is no upgrade."), name);
  else if (upgrade->min > troop->max)
    warn (search, upgrade,
          _ ("The upgrade “%s” is required for %u, but the list allows only %u of these troops."),
          name, upgrade->min, troop->max);
  else
    return;
  search->impossible |= upgrade->min > 0;
}

static void
check_parts (Search *search)
{
  const LegioArmy *army = search->army;

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    LEGIO_FOREACH (const LegioUpgrade, upgrade, troop->upgrades)
      check_upgrade (search, troop, upgrade);

  LEGIO_FOREACH (const LegioListQuota, quota, army->quotas)
    if (quota->min == 0 && quota->max == LEGIO_NO_MAX && quota->min_share == 0 &&
        quota->max_share == LEGIO_NO_MAX_SHARE)
      warn (search, quota, _ ("This quota has no least or most, so it restricts nothing."));

  LEGIO_FOREACH (const LegioAlly, ally, army->allies)
    if (ally->army == NULL)
      warn (search, ally, _ ("This rule set has no list “%s”, so the ally offers no troops."),
            ally->id);
    else if (ally->army == army)
      warn (search, ally, _ ("An army that is its own ally can evade its restrictions."));
}

static void
add_rows (Search *search, const LegioArmy *army, const LegioAlly *ally)
{
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    {
      legio_roster_append_allied_troop (search->roster, ally, troop)->count =
          army == search->army && ally == NULL ? troop->min : 0;
      LEGIO_FOREACH (const LegioUpgrade, upgrade, troop->upgrades)
        {
          g_autoptr (LegioUnit) unit = legio_troop_upgrade_unit (troop, upgrade);
          LegioRow *row = unit->fault == NULL
                              ? legio_roster_append_allied_troop (search->roster, ally, troop)
                              : NULL;

          if (row != NULL)
            {
              row->count = 0;
              legio_row_set_unit (row, unit);
            }
        }
    }
}

/* The most units that the rows can have under their troops' maximums. */
static gint64
sum_maximums (const Search *search, const GArray *rows)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  gint64 sum = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (search->roster, g_array_index (rows, guint, i));
      const LegioTroop *troop = legio_roster_find_troop (search->roster, row);

      if (row->ally != NULL || troop == NULL || troop->max == LEGIO_NO_MAX)
        return LEGIO_UNBOUNDED;
      sum += g_hash_table_add (seen, (gpointer) troop) ? troop->max : 0;
    }
  return sum;
}

/* Whether an upgrade could take one of the troops that must be fielded out of the quota, or change
 * its price. */
static gboolean
may_be_upgraded (const Search *search, const LegioRestriction *restriction)
{
  if (!restriction->in_points && !legio_tag_test_is_set (&restriction->quota->when.unit))
    return FALSE;

  for (guint i = 0; i < restriction->rows->len; i++)
    {
      const LegioRow *row =
          legio_roster_row (search->roster, g_array_index (restriction->rows, guint, i));
      const LegioTroop *troop = legio_roster_find_troop (search->roster, row);

      if (row->count > 0 && troop != NULL && troop->upgrades->len > 0)
        return TRUE;
    }
  return FALSE;
}

static void
check_quota (Search *search, const LegioRestriction *restriction)
{
  const gint64 most = sum_maximums (search, restriction->rows);
  const char *army = search->army->name;

  if (restriction->per > 0)
    return;

  if (restriction->min > 0 && restriction->rows->len == 0)
    warn (search, restriction->quota,
          _ ("This quota cannot be met in “%s”, which has no troops that it counts."), army);
  else if (!restriction->in_points && restriction->min > most)
    warn (search, restriction->quota,
          _ ("This quota asks for at least %u, but “%s” allows only %u of those troops."),
          (guint) restriction->min, army, (guint) most);
  else if (restriction->amount > restriction->max && !may_be_upgraded (search, restriction))
    warn (search, restriction->quota,
          _ ("This quota cannot be met in “%s”: the troops’ own minimums come to more than it "
             "allows."),
          army);
  else
    return;
  search->impossible = TRUE;
}

/* Fit leaves the General's row alone, so it is given the one that the rules ask for. Returns FALSE
 * if there is a choice of commanders, which Fit would not make. */
static gboolean
appoint_commander (Search *search, const GPtrArray *restrictions)
{
  LEGIO_FOREACH (const LegioRestriction, restriction, restrictions)
    {
      guint n_own = 0;
      guint own = 0;

      for (guint i = 0; i < restriction->rows->len; i++)
        {
          const guint index = g_array_index (restriction->rows, guint, i);
          const LegioRow *row = legio_roster_row (search->roster, index);

          if (row->ally == NULL && legio_fit_keeps_row (row) && n_own++ == 0)
            own = index;
        }
      if (n_own == 0 || restriction->amount >= restriction->min)
        continue;
      if (n_own > 1 || restriction->in_points || restriction->per > 0)
        return FALSE;
      if (restriction->rules_quota != NULL || n_own == restriction->rows->len)
        legio_roster_edit_row (search->roster, own)->count = (guint) restriction->min;
    }
  return TRUE;
}

/* Restrictions that can each be met may still contradict one another. */
static void
check_together (Search *search)
{
  const LegioFitOptions options = { .limit = search->roster->limit, .progress = search->progress };
  g_autofree char *limit = legio_measure_describe (search->roster->rules->measure, options.limit);
  g_autoptr (GError) error = NULL;
  LegioRoster *fitted;

  LEGIO_FOREACH (const LegioRow, row, search->roster->rows)
    if (row->unit->fault != NULL)
      return;

  fitted = legio_roster_fit (search->roster, &options, &error);
  if (fitted != NULL)
    legio_roster_unref (fitted);
  else if (g_error_matches (error, LEGIO_FIT_ERROR, LEGIO_FIT_ERROR_NO_ANSWER))
    warn (search, NULL,
          _ ("No army of %s from the troops of “%s” meets all its restrictions together."), limit,
          search->army->name);
  else if (g_error_matches (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE))
    warn (
        search, NULL,
        _ ("“%s” is too large for Legio to tell whether all its restrictions can be met together."),
        search->army->name);
}

/* Whether the army that a new roster starts with shows that the restrictions can be met. */
static gboolean
starts_within_restrictions (const LegioArmy *army)
{
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
  g_autoptr (GPtrArray) restrictions = legio_roster_list_restrictions (roster, roster->limit);
  gboolean has_minimum = FALSE;

  LEGIO_FOREACH (const LegioRestriction, restriction, restrictions)
    if (restriction->rules_quota == NULL || army->closed)
      {
        if (!legio_restriction_is_met (restriction))
          return FALSE;
        has_minimum |= restriction->min > 0;
      }
  return !has_minimum || legio_roster_points (roster) <= roster->limit;
}

static void
check_army (Search *search)
{
  const LegioArmy *army = search->army;
  g_autoptr (LegioRoster) roster = legio_roster_new (army->list->rules);
  g_autoptr (GPtrArray) restrictions = NULL;

  search->impossible = FALSE;
  check_parts (search);
  if (army->core || starts_within_restrictions (army))
    return;

  search->roster = roster;
  legio_roster_set_army (roster, army);
  add_rows (search, army, NULL);
  LEGIO_FOREACH (const LegioList, open, army->list->open_lists)
    add_rows (search, open->base, NULL);
  LEGIO_FOREACH (const LegioAlly, ally, army->allies)
    if (ally->army != NULL)
      add_rows (search, ally->army, ally);

  restrictions = legio_roster_list_restrictions (roster, roster->limit);
  LEGIO_FOREACH (const LegioRestriction, restriction, restrictions)
    if (restriction->quota != NULL)
      check_quota (search, restriction);
    else if (restriction->rules_quota != NULL && army->closed && restriction->min > 0 &&
             restriction->rows->len == 0)
      {
        /* Translators: ends with a rule such as "An army has exactly one General." */
        warn (search, NULL, _ ("“%s” allows no other troops, and has none that meet this rule: %s"),
              army->name, restriction->rules_quota->reason);
        search->impossible = TRUE;
      }
  if (!search->impossible && appoint_commander (search, restrictions))
    check_together (search);
  search->roster = NULL;
}

GPtrArray *
legio_list_find_warnings (const LegioList *list, LegioProgress *progress)
{
  g_autoptr (GHashTable) warned = g_hash_table_new (NULL, NULL);
  Search search = { g_ptr_array_new_with_free_func (warning_free), warned, progress };

  LEGIO_FOREACH (const LegioArmy, army, list->armies)
    {
      search.army = army;
      if (!legio_progress_is_cancelled (progress))
        check_army (&search);
    }
  return search.warnings;
}
