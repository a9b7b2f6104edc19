/* SPDX-License-Identifier: MIT */

#include "files/import/units/readings.h"

#include "files/import/pattern.h"

#include <glib/gi18n.h>

/* Of assignments of roles to the numbers of one entry. */
#define MAX_ASSIGNMENTS 1024

typedef struct {
  const LegioEntry *entry;
  LegioUnitState state;
  LegioEntryReading reading;
  const LegioToken *count; /* the number that is the count; may be NULL */
} Trial;

gboolean
legio_is_count (LegioPoints number)
{
  return number >= 0 && number % LEGIO_POINT == 0 && number <= LEGIO_MAX_COUNT * LEGIO_POINT;
}

static guint
all_roles (const LegioToken *number)
{
  return number->roles | number->roles_if_counted;
}

/* Steps through every assignment like an odometer. Returns FALSE after the last. */
static gboolean
next_assignment (const LegioEntry *entry, guint8 *roles)
{
  for (guint i = 0; i < entry->n_numbers; i++)
    {
      const guint allowed = all_roles (entry->numbers[i]);
      const guint higher = allowed & ~(2U * roles[i] - 1);

      roles[i] = higher != 0 ? higher & -higher : allowed & -allowed;
      if (higher != 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
find_count (Trial *trial)
{
  trial->count = NULL;
  for (guint i = 0; i < trial->entry->n_numbers; i++)
    {
      const LegioToken *number = trial->entry->numbers[i];

      if (trial->reading.roles[i] != LEGIO_ROLE_COUNT)
        continue;
      if (!legio_is_count (number->value) ||
          (trial->count != NULL && trial->count->value != number->value))
        return FALSE;
      if (trial->count == NULL || number->labelled)
        trial->count = number;
    }
  return TRUE;
}

/* Whether it is the figures, stands or bases of `count` units. */
static gboolean
is_strength (const Trial *trial, LegioPoints number, guint count)
{
  static const LegioArmyNeed tables[] = { LEGIO_TABLE_FIGURES, LEGIO_TABLE_STANDS,
                                          LEGIO_TABLE_BASES };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    if (number == legio_unit_state_read (&trial->state, tables[i]).number * count)
      return TRUE;
  return FALSE;
}

static gboolean
agrees_as_price (const Trial *trial, guint index)
{
  const LegioEntryReading *reading = &trial->reading;
  const LegioPoints value = trial->entry->numbers[index]->value;

  if (reading->roles[index] == LEGIO_ROLE_COST)
    return value == reading->cost;
  /* A subtotal that follows from a wrong cost is no second fault. */
  for (guint i = 0; i < trial->entry->n_numbers; i++)
    if (reading->roles[i] == LEGIO_ROLE_COST &&
        value == trial->entry->numbers[i]->value * reading->count)
      return TRUE;
  return value == reading->cost * reading->count;
}

static gboolean
allows_price (Trial *trial, guint index, gboolean must_agree)
{
  const LegioToken *number = trial->entry->numbers[index];

  if (agrees_as_price (trial, index))
    return TRUE;
  trial->reading.mismatches++;
  /* A bare number that is far below the cost is more likely a second count. */
  return !must_agree &&
         (number->labelled ||
          (number->value != LEGIO_NOT_A_NUMBER && trial->reading.cost > LEGIO_POINT &&
           (!legio_is_count (number->value) || number->value * 3 > trial->reading.cost * 2)));
}

static gboolean
allows_role (Trial *trial, guint index)
{
  const LegioToken *number = trial->entry->numbers[index];
  const LegioNumberRoles role = trial->reading.roles[index];
  const gboolean needs_count = (number->roles & role) == 0;

  if (needs_count && trial->count == NULL)
    return FALSE;
  if ((role & LEGIO_ROLE_PRICE) != 0)
    return allows_price (trial, index, needs_count);
  if (role == LEGIO_ROLE_FIGURES && needs_count)
    return trial->count->labelled &&
           (is_strength (trial, number->value, trial->reading.count) ||
            (number->labelled &&
             number->value == legio_unit_state_read (&trial->state, LEGIO_TABLE_FIGURES).number));
  /* "48 figures" with no count may be several units. */
  if (role == LEGIO_ROLE_FIGURES)
    return trial->count != NULL || trial->entry->count_is_blank || number->value == LEGIO_POINT ||
           is_strength (trial, number->value, 1);
  trial->reading.guesses_row |=
      role == LEGIO_ROLE_ROW && trial->count == NULL && (number->roles & LEGIO_ROLE_COUNT) != 0;
  return TRUE;
}

static void
try_count (Trial *trial, guint count, gboolean inferred)
{
  trial->reading.count = count;
  trial->reading.mismatches = 0;
  trial->reading.guesses_row = FALSE;
  trial->reading.inferred = inferred;
  for (guint i = 0; i < trial->entry->n_numbers; i++)
    if (!allows_role (trial, i))
      return;
  g_array_append_val (trial->entry->readings, trial->reading);
}

/* With no count, a subtotal of several units' worth means that one is not the only reading. */
static void
try_inferred_count (Trial *trial)
{
  const LegioPoints cost = trial->reading.cost;

  for (guint i = 0; i < trial->entry->n_numbers && cost > LEGIO_POINT; i++)
    {
      const LegioPoints value = trial->entry->numbers[i]->value;
      const LegioPoints count = (value + cost / 2) / cost;
      const gboolean too_many = value / LEGIO_POINT * cost > trial->entry->lexicon->rules->limit;

      if (trial->reading.roles[i] != LEGIO_ROLE_SUBTOTAL || count < 2 || count > LEGIO_MAX_COUNT ||
          (value % cost != 0 && !too_many))
        continue;
      try_count (trial, count, TRUE);
      if (trial->entry->readings->len > 0 && trial->entry->n_numbers == 1)
        legio_entry_reading (trial->entry, trial->entry->readings->len - 1)->mismatches = 0;
    }
}

static void
try_unit (const LegioEntry *entry, const LegioUnit *unit)
{
  Trial trial = { entry, legio_army_unit_state (entry->lexicon->army, unit), { unit } };

  trial.reading.cost = legio_unit_state_cost (&trial.state).number;
  for (guint i = 0; i < entry->n_numbers; i++)
    trial.reading.roles[i] = all_roles (entry->numbers[i]) & -all_roles (entry->numbers[i]);

  do
    {
      if (!find_count (&trial))
        continue;
      try_count (&trial, trial.count != NULL ? trial.count->value / LEGIO_POINT : 1, FALSE);
      if (trial.count == NULL && entry->count_is_blank)
        try_count (&trial, 0, FALSE);
      if (trial.count == NULL)
        try_inferred_count (&trial);
    }
  while (next_assignment (entry, trial.reading.roles));
}

static gboolean
collect_numbers (LegioEntry *entry)
{
  guint assignments = 1;
  gboolean counted = FALSE;

  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    {
      if (token->kind != LEGIO_TOKEN_NUMBER || all_roles (token) == LEGIO_ROLE_OTHER ||
          token->roles == 0)
        continue;
      assignments *= __builtin_popcount (all_roles (token));
      if (entry->n_numbers == LEGIO_MAX_ENTRY_NUMBERS || assignments > MAX_ASSIGNMENTS)
        return FALSE;
      entry->numbers[entry->n_numbers++] = token;
      counted |= token->roles == LEGIO_ROLE_COUNT;
    }
  entry->count_is_blank = entry->record->has_count_column && !counted;
  return TRUE;
}

static void
doubt_bad_count (LegioEntry *entry, LegioToken *token, const char *text)
{
  legio_entry_doubt (entry, token,
                     _ ("“%s” is not a number of units. Give a whole number from 0 to %d."), text,
                     LEGIO_MAX_COUNT);
}

/* A spreadsheet's error, or a negative, scientific or per cent figure: its digits are no count. */
static gboolean
only_looks_like_count (const char *text)
{
  return legio_pattern_matches (
      "^#\\pL.*[!?]$|^(?:err|fehler): ?[0-9]|^(?:-|−)[0-9]|[0-9]e[-+]?[0-9]|%", text);
}

static void
check_count_cells (LegioEntry *entry)
{
  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    if (token->cell != NULL && token->cell->meaning == LEGIO_MEANS_COUNT &&
        ((entry->count_is_blank && token->kind != LEGIO_TOKEN_DASH) ||
         only_looks_like_count (token->cell->text)))
      doubt_bad_count (entry, token, token->cell->text);
}

/* Says why the numbers have no reading. */
static void
doubt_numbers (LegioEntry *entry)
{
  g_autoptr (GPtrArray) counts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < entry->n_numbers; i++)
    {
      LegioToken *number = entry->numbers[i];

      if ((number->roles & LEGIO_ROLE_COUNT) == 0)
        continue;
      number->in_doubt = TRUE;
      g_ptr_array_add (counts, legio_token_dup_text (number));
      if (!legio_is_count (number->value) &&
          (number->value == LEGIO_NOT_A_NUMBER || number->roles == LEGIO_ROLE_COUNT))
        doubt_bad_count (entry, number, counts->pdata[counts->len - 1]);
    }
  if (counts->len > 1)
    legio_entry_doubt (entry, NULL,
                       _ ("This line has two counts, %s and %s. Keep the number of units."),
                       (char *) counts->pdata[0], (char *) counts->pdata[1]);
  legio_entry_doubt (entry, NULL,
                     _ ("This line does not say how many units there are. Start it with their "
                        "number, as in “3x”."));
}

static void
keep_fewest_mismatches (LegioEntry *entry)
{
  guint fewest = G_MAXUINT;
  guint kept = 0;

  for (guint i = 0; i < entry->readings->len; i++)
    fewest = MIN (fewest, legio_entry_reading (entry, i)->mismatches);
  for (guint i = 0; i < entry->readings->len; i++)
    if (legio_entry_reading (entry, i)->mismatches == fewest)
      *legio_entry_reading (entry, kept++) = *legio_entry_reading (entry, i);
  g_array_set_size (entry->readings, kept);
}

void
legio_entry_find_readings (LegioEntry *entry)
{
  if (!collect_numbers (entry))
    {
      legio_entry_doubt (
          entry, NULL,
          _ ("This line has too many numbers to tell which is the count. Remove some."));
      return;
    }
  check_count_cells (entry);
  LEGIO_FOREACH (const LegioUnit, unit, entry->possible_units)
    try_unit (entry, unit);
  keep_fewest_mismatches (entry);
  if (entry->readings->len == 0 && entry->doubt == NULL)
    doubt_numbers (entry);
}
