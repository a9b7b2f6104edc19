/* SPDX-License-Identifier: MIT */

#include "files/import/units/evidence.h"

#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

/* Fewer numbers than this count 1, 2 by chance too often. */
#define SHORTEST_SEQUENCE 3

/* Of the open entries' readings, that are tried against the total. */
#define MAX_COMBINATIONS 4096

/* A slot is a number's place in its line: the nth before the headword, or the nth from the end. */
enum { BLANK_COUNT_SLOT = 2 * LEGIO_MAX_ENTRY_NUMBERS, N_SLOTS };

/* Whether any settled line has its count in a slot, and whether any has something else there. */
typedef struct {
  gboolean votes[N_SLOTS][2];
} Layout;

typedef gboolean (*ReadingTest) (const LegioEntry *entry, const LegioEntryReading *reading,
                                 gconstpointer data);

static LegioToken *
find_first_number (const LegioEntry *entry)
{
  LegioToken *token = entry->tokens.first;

  token += token->kind == LEGIO_TOKEN_OPEN;
  if (token->kind != LEGIO_TOKEN_NUMBER || token->labelled || token->value % LEGIO_POINT != 0 ||
      !g_ascii_isdigit (*token->text))
    return NULL;
  return token->text - token->cell->text <= 1 && token->cell == entry->record->cells->pdata[0]
             ? token
             : NULL;
}

/* With `surely`, one that could not be a price instead. */
static gboolean
has_other_count (const LegioEntry *entry, const LegioToken *first, gboolean surely)
{
  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    if (token != first && (token->roles & LEGIO_ROLE_COUNT) != 0 &&
        !(surely && (token->roles & LEGIO_ROLE_PRICE) != 0))
      return TRUE;
  return FALSE;
}

/* After a heading the numbers may skip one, or start again. */
static gboolean
follows (const LegioToken *number, const LegioToken *previous)
{
  const LegioPoints step = (number->value - previous->value) / LEGIO_POINT;
  const guint lines = number->cell->line - previous->cell->line;

  if (number->enumerator)
    return step >= 0 || number->value <= LEGIO_POINT;
  return step == 1 || (lines > 1 && (step == lines || (number->value == LEGIO_POINT && step < 0)));
}

void
legio_entries_find_row_numbers (const GPtrArray *entries)
{
  g_autoptr (GPtrArray) numbers = g_ptr_array_new ();
  guint n_counted = 0;
  gboolean from_start = FALSE;

  LEGIO_FOREACH (const LegioEntry, entry, entries)
    {
      LegioToken *number = find_first_number (entry);

      if (number == NULL)
        continue;
      if (numbers->len > 0 && !follows (number, numbers->pdata[numbers->len - 1]))
        return;
      g_ptr_array_add (numbers, number);
      from_start = ((LegioToken *) numbers->pdata[0])->value <= LEGIO_POINT;
      n_counted += has_other_count (entry, number, !from_start);
    }

  LEGIO_FOREACH (LegioToken, number, numbers)
    if (number->enumerator && from_start)
      number->roles = LEGIO_ROLE_ROW;
    /* A second count on just a few lines is a contradiction, and no sign of row numbers. */
    else if ((n_counted > 0 || !from_start) && n_counted * 2 <= numbers->len)
      return;
    else if (from_start && numbers->len >= SHORTEST_SEQUENCE)
      number->roles |= LEGIO_ROLE_ROW;
    else if (numbers->len >= (from_start ? 2 : SHORTEST_SEQUENCE))
      number->roles_if_counted |= LEGIO_ROLE_ROW;
}

/* Drops the readings that fail the test, unless all do. */
static void
narrow (LegioEntry *entry, ReadingTest test, gconstpointer data)
{
  guint kept = 0;

  if (entry->doubt != NULL || legio_entry_is_settled (entry))
    return;
  for (guint i = 0; i < entry->readings->len; i++)
    {
      const LegioEntryReading reading = *legio_entry_reading (entry, i);

      if (test (entry, &reading, data))
        *legio_entry_reading (entry, kept++) = reading;
    }
  if (kept > 0)
    g_array_set_size (entry->readings, kept);
}

static gboolean
keeps_quotas (const LegioEntry *entry, const LegioEntryReading *reading, gconstpointer data)
{
  LEGIO_FOREACH (const LegioQuota, quota, entry->lexicon->rules->quotas)
    if (legio_condition_holds (&quota->when, &reading->unit->tags, NULL) &&
        reading->count > quota->max)
      return FALSE;
  return TRUE;
}

/* Returns whether the reading has its count in the slot, or -1 if it has nothing there to judge. */
static int
use_of_slot (const LegioEntry *entry, const LegioEntryReading *reading, guint slot)
{
  const gboolean before = slot < LEGIO_MAX_ENTRY_NUMBERS;
  const guint index = before ? slot : entry->n_numbers - 1 - (slot - LEGIO_MAX_ENTRY_NUMBERS);

  if (slot == BLANK_COUNT_SLOT)
    return entry->count_is_blank ? reading->count > 0 : -1;
  if (index >= entry->n_numbers || entry->numbers[index]->labelled ||
      (before && entry->numbers[index][-1].in_name &&
       entry->numbers[index][-1].kind == LEGIO_TOKEN_WORD) ||
      (entry->numbers[index] < entry->headword) != before)
    return -1;
  return reading->roles[index] == LEGIO_ROLE_COUNT;
}

static void
vote (Layout *layout, const LegioEntry *entry)
{
  for (guint slot = 0; slot < N_SLOTS; slot++)
    {
      int use = use_of_slot (entry, legio_entry_reading (entry, 0), slot);

      for (guint i = 1; i < entry->readings->len && use >= 0; i++)
        if (use_of_slot (entry, legio_entry_reading (entry, i), slot) != use)
          use = -1;
      if (use >= 0)
        layout->votes[slot][use] = TRUE;
    }
}

static gboolean
fits_layout (const LegioEntry *entry, const LegioEntryReading *reading, gconstpointer data)
{
  const Layout *layout = data;

  /* Other lines are not reason enough to take a price for a count that no army could field. */
  for (guint i = 0; i < entry->readings->len; i++)
    if (reading->inferred &&
        legio_entry_reading (entry, i)->count * reading->cost > entry->lexicon->rules->limit &&
        layout->votes[LEGIO_MAX_ENTRY_NUMBERS][TRUE])
      return TRUE;
  for (guint slot = 0; slot < N_SLOTS; slot++)
    {
      const int use = use_of_slot (entry, reading, slot);

      if (use >= 0 && !layout->votes[slot][use] && layout->votes[slot][!use])
        return FALSE;
    }
  return TRUE;
}

static LegioPoints
points_of (const LegioEntryReading *reading)
{
  return reading->cost * reading->count;
}

/* The distinct points that the entry's readings come to. */
static GArray *
list_points (const LegioEntry *entry)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (LegioPoints));

  for (guint i = 0; i < entry->readings->len; i++)
    {
      const LegioPoints points = points_of (legio_entry_reading (entry, i));
      guint place = 0;

      while (place < all->len && g_array_index (all, LegioPoints, place) < points)
        place++;
      if (place == all->len || g_array_index (all, LegioPoints, place) != points)
        g_array_insert_val (all, place, points);
    }
  return all;
}

/* A combination is a number with a digit for each entry, which indexes its points. */
static LegioPoints
take_digit (const GArray *points, guint *combination)
{
  const guint digit = *combination % points->len;

  *combination /= points->len;
  return g_array_index (points, LegioPoints, digit);
}

static gboolean
comes_to (const LegioEntry *entry, const LegioEntryReading *reading, gconstpointer points)
{
  return points_of (reading) == *(const LegioPoints *) points;
}

/* Settles the open entries if just one combination of their readings makes up the total. */
static void
match_total (const GPtrArray *open, LegioPoints remainder)
{
  g_autoptr (GPtrArray) options = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  guint64 combinations = 1;
  guint matches = 0;
  guint match = 0;

  LEGIO_FOREACH (const LegioEntry, entry, open)
    {
      g_ptr_array_add (options, list_points (entry));
      combinations = MIN (combinations * ((GArray *) options->pdata[options->len - 1])->len,
                          MAX_COMBINATIONS + 1);
    }
  /* The first combination is the only cheapest, so it can be trusted without trying the rest. */
  for (guint i = 0; i < (combinations > MAX_COMBINATIONS ? 1 : combinations); i++)
    {
      LegioPoints sum = 0;
      guint digits = i;

      LEGIO_FOREACH (const GArray, points, options)
        sum += take_digit (points, &digits);
      matches += sum == remainder;
      match = sum == remainder ? i : match;
    }
  for (guint i = 0; matches == 1 && i < open->len; i++)
    narrow (open->pdata[i], comes_to, (LegioPoints[]){ take_digit (options->pdata[i], &match) });
}

static void
weigh_total (const GPtrArray *entries, LegioPoints total)
{
  g_autoptr (GPtrArray) open = g_ptr_array_new ();

  LEGIO_FOREACH (LegioEntry, entry, entries)
    {
      if (entry->doubt != NULL)
        return;
      if (legio_entry_is_settled (entry))
        total -= points_of (legio_entry_reading (entry, 0));
      else
        g_ptr_array_add (open, entry);
    }
  match_total (open, total);
}

static gboolean
has_likely_unit (const LegioEntry *entry, const LegioEntryReading *reading, gconstpointer data)
{
  return reading->unit == entry->likely;
}

static gboolean
has_likely_numbering (const LegioEntry *entry, const LegioEntryReading *reading, gconstpointer data)
{
  const LegioToken *number = find_first_number (entry);

  if (number == NULL || number->enumerator)
    return TRUE;
  return reading->guesses_row == (number->cell->meaning != LEGIO_MEANS_ANYTHING);
}

static void
take_likely (LegioEntry *entry, guint *n_warnings)
{
  g_autofree char *description = NULL;

  if (legio_entry_is_settled (entry) && !legio_entry_reading (entry, 0)->guesses_row)
    return;
  narrow (entry, has_likely_unit, NULL);
  narrow (entry, has_likely_numbering, NULL);
  /* One warning is enough for a whole column of numbers. */
  if (!legio_entry_is_settled (entry) || entry->assumption != NULL ||
      (entry->possible_units->len == 1 && (*n_warnings)++ > 0))
    return;
  description = legio_unit_describe (legio_entry_reading (entry, 0)->unit);
  /* Translators: such as “This line can be read in more than one way. It is taken as 2 ×
   * Elephants.” */
  entry->assumption =
      g_strdup_printf (_ ("This line can be read in more than one way. It is taken as %u × %s."),
                       legio_entry_reading (entry, 0)->count, description);
}

void
legio_entries_weigh_evidence (const GPtrArray *entries, LegioPoints total)
{
  Layout layout = { 0 };
  guint n_warnings = 0;

  LEGIO_FOREACH (LegioEntry, entry, entries)
    narrow (entry, keeps_quotas, NULL);
  if (total != LEGIO_NO_TOTAL)
    weigh_total (entries, total);
  LEGIO_FOREACH (LegioEntry, entry, entries)
    if (legio_entry_is_settled (entry))
      vote (&layout, entry);
  LEGIO_FOREACH (LegioEntry, entry, entries)
    narrow (entry, fits_layout, &layout);
  if (total != LEGIO_NO_TOTAL)
    weigh_total (entries, total);
  LEGIO_FOREACH (LegioEntry, entry, entries)
    take_likely (entry, &n_warnings);
}
