/* SPDX-License-Identifier: MIT */

#include "core/army/audit-cause.h"

#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"

#include <glib/gi18n.h>
#include <string.h>

/* A larger error in a quantity, or edit distance between type ids, would match by coincidence. */
#define LARGEST_MISCOUNT 2
#define LARGEST_MISSPELLING 2

/* The search among the units that are one edit away from the printed one. */
typedef struct {
  const LegioArmy *army;
  LegioPoints cost;
  const char *code;
  guint distance;
  char *cause;
} Search;

/* Takes `candidate`. Keeps the cause if it has the cost, at the least edit distance so far. */
G_GNUC_PRINTF (3, 4)
static void
consider (Search *search, LegioUnit *candidate, const char *format, ...)
{
  g_autoptr (LegioUnit) unit = candidate;
  const LegioUnitState state = legio_army_unit_state (search->army, unit);
  g_autofree char *code = NULL;
  guint distance;
  va_list args;

  if (unit->fault != NULL || legio_unit_state_cost (&state).number != search->cost)
    return;

  code = legio_shorthand_write (unit);
  distance = legio_word_distance (search->code, code);
  if (distance >= search->distance)
    return;

  search->distance = distance;
  g_free (search->cause);
  va_start (args, format);
  search->cause = g_strdup_vprintf (format, args);
  va_end (args);
}

static const char *
phrase_for (const LegioUnit *unit, const LegioOption *option)
{
  return option->phrase != NULL ? option->phrase : legio_unit_option_name (unit, option);
}

static void
consider_amounts (Search *search, const LegioUnit *unit, const LegioOption *option)
{
  const LegioAmounts *amounts = legio_unit_amounts (unit, option);

  for (guint amount = amounts->min; amount <= amounts->max; amount++)
    {
      g_autofree char *counted =
          g_strdup_printf ("%u %s", amount, legio_unit_option_name (unit, option));

      consider (search, legio_unit_with_option (unit, option, amount), _ ("%s is the cost with %s"),
                legio_points_local (search->cost), counted);
    }
}

static void
consider_option (Search *search, const LegioUnit *unit, const LegioOption *option)
{
  const char *cost = legio_points_local (search->cost);
  const char *name = phrase_for (unit, option);

  /* First, because leaving out a numeric option may only reset it to its default amount. */
  if (legio_unit_amounts (unit, option) != NULL)
    consider_amounts (search, unit, option);

  if (legio_unit_find_choice (unit, option) == NULL)
    {
      /* Translators: a likely cause of a misprint, as in "15 is the cost with a shield". */
      consider (search, legio_unit_with_option (unit, option, 0), _ ("%s is the cost with %s"),
                cost, name);
      return;
    }

  consider (search, legio_unit_without_option (unit, option), _ ("%s is the cost without %s"), cost,
            name);
  LEGIO_FOREACH (const LegioOption, other, option->group->options)
    {
      g_autoptr (LegioUnit) without = legio_unit_without_option (unit, option);

      if (option->group->several && legio_unit_find_choice (unit, other) == NULL)
        consider (search, legio_unit_with_option (without, other, 0),
                  _ ("%s is the cost with %s in place of %s"), cost, phrase_for (unit, other),
                  name);
    }
}

/* The troop under the rules that its figures were printed for, and not under house rules. */
static const LegioTroop *
find_published (const LegioTroop *troop)
{
  const LegioArmy *original = troop->army->without_house_rules;
  const LegioTroop *published =
      original != NULL ? legio_army_find_troop (original, troop->id) : NULL;

  return published != NULL ? published : troop;
}

static char *
explain_cost (const LegioTroop *troop, LegioPoints cost)
{
  const LegioUnit *unit = legio_troop_printed_unit (troop);
  const LegioRules *rules = unit->rules;
  const LegioSubject running = { .own = legio_army_unit_state (troop->army, unit),
                                 .bands_read_total = TRUE };
  const LegioValue on_running_total =
      legio_table_read (legio_rules_table (rules, LEGIO_TABLE_COST), &running);
  g_autofree char *code = legio_shorthand_write (unit);
  Search search = { troop->army, cost, code, G_MAXUINT, NULL };

  /* This cause needs no error in the code, so it is likelier than any that does. */
  if (unit->fault == NULL && on_running_total.kind == LEGIO_VALUE_NUMBER &&
      on_running_total.number == cost)
    return g_strdup_printf (_ ("%s is the cost if each adjustment reads the running total and not "
                               "the base value, which may be what the author meant"),
                            legio_points_local (cost));

  LEGIO_FOREACH (const LegioOption, option, rules->options)
    consider_option (&search, unit, option);
  LEGIO_FOREACH (const LegioType, type, rules->types)
    if (legio_word_distance (type->id, unit->type_id) <= LARGEST_MISSPELLING)
      /* Translators: a likely cause of a misprint, as in "8 is the cost as LC (Light Cavalry)". */
      consider (&search, legio_unit_new (rules, type->id, unit->choices, unit->n_choices),
                _ ("%s is the cost as %s (%s)"), legio_points_local (cost), type->id, type->name);
  return search.cause;
}

static char *
explain_mistyping (const LegioFinding *finding)
{
  const char *printed = legio_points_plain (finding->printed);
  const char *expected = legio_points_plain (finding->expected.number);

  /* Every one-digit number is a keystroke away from every other, which explains nothing. */
  if (finding->expected.kind != LEGIO_VALUE_NUMBER || strlen (printed) == 1 ||
      legio_word_distance (printed, expected) > 1)
    return NULL;
  return g_strdup_printf (_ ("%s is one slip of the keyboard from %s"),
                          legio_points_local (finding->printed),
                          legio_points_local (finding->expected.number));
}

static char *
explain_by_quantity (const LegioFinding *finding)
{
  const LegioPoints cost = legio_troop_stated_cost (finding->troop);

  if (cost <= 0 || finding->printed == 0 || finding->printed % cost != 0)
    return NULL;
  /* Translators: a likely cause of a misprint, as in "17 is 2 × 8.5". */
  return g_strdup_printf (_ ("%s is %u × %s"), legio_points_local (finding->printed),
                          (guint) (finding->printed / cost), legio_points_local (cost));
}

static char *
explain_by_cost (const LegioFinding *finding)
{
  const LegioTroop *troop = finding->troop;
  const char *printed = legio_points_local (finding->printed);
  g_autofree char *cause = NULL;
  LegioPoints each;

  if (troop->count == 0 || finding->printed % troop->count != 0)
    return NULL;

  each = finding->printed / troop->count;
  if (each == legio_troop_formula_cost (troop).number)
    return g_strdup_printf (_ ("%s is %u × %s, the cost that the rules give"), printed,
                            troop->count, legio_points_local (each));

  /* A printed cost that the rules confirm shows that the author priced this very unit. */
  if (troop->printed_cost != legio_troop_formula_cost (find_published (troop)).number)
    cause = explain_cost (find_published (troop), each);
  if (cause != NULL)
    /* Translators: as in "6 is 2 × 3, and 3 is the cost with a shield". */
    return g_strdup_printf (_ ("%s is %u × %s, and %s"), printed, troop->count,
                            legio_points_local (each), cause);
  if (ABS (each - legio_troop_stated_cost (troop)) == LEGIO_POINT)
    return g_strdup_printf (_ ("%s is %u × %s, a cost that is one out"), printed, troop->count,
                            legio_points_local (each));
  return NULL;
}

static LegioPoints
subtotal_error (const LegioTroop *troop)
{
  if (troop->printed_subtotal == LEGIO_NOT_PRINTED)
    return 0;
  return troop->printed_subtotal - troop->count * legio_troop_stated_cost (troop);
}

static char *
explain_by_subtotals (const LegioFinding *finding)
{
  const LegioPoints excess = finding->printed - finding->expected.number;
  const char *printed = legio_points_local (finding->printed);
  LegioPoints all_errors = 0;

  LEGIO_FOREACH (const LegioTroop, troop, finding->army->troops)
    {
      if (subtotal_error (troop) == excess)
        return g_strdup_printf (_ ("%s is the total with the misprinted subtotal of %s for %s"),
                                printed, legio_points_local (troop->printed_subtotal), troop->name);
      all_errors += subtotal_error (troop);
    }
  return all_errors == excess
             ? g_strdup_printf (_ ("%s is the sum of the printed subtotals"), printed)
             : NULL;
}

typedef struct {
  LegioPoints units;
  LegioPoints total;
} Sums;

/* `cache` has the Sums of each army so far, since they are asked for once for each troop. */
static const Sums *
get_stated_sums (GHashTable *cache, const LegioArmy *army)
{
  Sums *sums = g_hash_table_lookup (cache, army);

  if (sums == NULL)
    {
      sums = g_new (Sums, 1);
      *sums = (Sums){ legio_army_stated_units (army), legio_army_stated_total (army) };
      g_hash_table_insert (cache, (gpointer) army, sums);
    }
  return sums;
}

/* Whether an army's printed units and total, where it has them, fit `more` units of a troop. */
static gboolean
army_allows_count (const LegioArmy *army, const Sums *sums, const LegioTroop *troop, int more)
{
  return (army->printed_units == LEGIO_NOT_PRINTED ||
          army->printed_units == sums->units + more * LEGIO_POINT) &&
         (army->printed_total == LEGIO_NOT_PRINTED ||
          army->printed_total == sums->total + more * legio_troop_stated_cost (troop));
}

/* Whether every printed figure that counts the troop fits `more` units of it: its subtotal, and the
 * sums of each army that has it. */
static gboolean
figures_allow_count (const LegioTroop *troop, int more, GHashTable *cache)
{
  const int count = (int) troop->count + more;

  if (count < 0 || (troop->printed_subtotal != LEGIO_NOT_PRINTED &&
                    troop->printed_subtotal != count * legio_troop_stated_cost (troop)))
    return FALSE;

  LEGIO_FOREACH (const LegioArmy, army, troop->army->list->armies)
    if (legio_army_find_troop (army, troop->id) == troop &&
        !army_allows_count (army, get_stated_sums (cache, army), troop, more))
      return FALSE;
  return TRUE;
}

/* The only troop whose count could be wrong, and by how many; NULL if there are none or several. */
static const LegioTroop *
find_miscount (const LegioArmy *army, int *more)
{
  g_autoptr (GHashTable) cache = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  const LegioTroop *found = NULL;

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    for (int error = -LARGEST_MISCOUNT; error <= LARGEST_MISCOUNT; error++)
      if (error != 0 && figures_allow_count (troop, error, cache))
        {
          if (found != NULL)
            return NULL;
          found = troop;
          *more = error;
        }
  return found;
}

static char *
explain_by_miscount (const LegioFinding *finding)
{
  int more;
  const LegioTroop *troop = find_miscount (finding->army, &more);

  if (troop == NULL)
    return NULL;
  return g_strdup_printf (finding->kind == LEGIO_FINDING_UNITS
                              /* Translators: as in "24 is the number with 2 of Velites, not 3". */
                              ? _ ("%s is the number with %u of %s, not %u")
                              /* Translators: as in "278 is the total with 2 of Velites, not 3". */
                              : _ ("%s is the total with %u of %s, not %u"),
                          legio_points_local (finding->printed), troop->count + more, troop->name,
                          troop->count);
}

/* Whether the author's own sums use the cost that the rules give, and not the printed one: the
 * troop's subtotal, or the army's total if it has none. */
static gboolean
sums_use_formula (const LegioTroop *troop)
{
  const LegioValue cost = legio_troop_formula_cost (troop);
  const LegioArmy *army = troop->army;

  if (cost.kind != LEGIO_VALUE_NUMBER || troop->count == 0)
    return FALSE;
  if (troop->printed_subtotal != LEGIO_NOT_PRINTED)
    return troop->printed_subtotal == troop->count * cost.number;
  return army->printed_total ==
         legio_army_stated_total (army) + troop->count * (cost.number - troop->printed_cost);
}

static char *
explain_by_code (const LegioFinding *finding)
{
  const LegioTroop *troop = find_published (finding->troop);

  return sums_use_formula (troop) ? NULL : explain_cost (troop, finding->printed);
}

static char *
explain_by_fault (const LegioFinding *finding)
{
  return g_strdup (legio_troop_printed_unit (finding->troop)->fault);
}

static char *
explain_by_house_rules (const LegioFinding *finding)
{
  const LegioTroop *troop = find_published (finding->troop);

  if (troop == finding->troop || legio_troop_formula_cost (troop).number != finding->printed)
    return NULL;
  return g_strdup_printf (_ ("%s is the cost without the house rules"),
                          legio_points_local (finding->printed));
}

char *
legio_finding_search_cause (const LegioFinding *finding)
{
  /* For each kind of finding, the likeliest explanation comes first. */
  static char *(*const explanations[][5]) (const LegioFinding *) = {
    [LEGIO_FINDING_COST] = { explain_by_house_rules, explain_by_fault, explain_by_code,
                             explain_mistyping },
    [LEGIO_FINDING_SUBTOTAL] = { explain_by_quantity, explain_mistyping, explain_by_cost },
    [LEGIO_FINDING_UNITS] = { explain_by_miscount, explain_mistyping },
    [LEGIO_FINDING_TOTAL] = { explain_by_subtotals, explain_by_miscount, explain_mistyping },
  };
  char *cause = NULL;

  for (guint i = 0; cause == NULL && explanations[finding->kind][i] != NULL; i++)
    cause = explanations[finding->kind][i](finding);
  return cause;
}
