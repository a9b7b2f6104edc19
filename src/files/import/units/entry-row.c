/* SPDX-License-Identifier: MIT */

#include "files/import/units/entry-row.h"

#include <glib/gi18n.h>

static LegioWordUse
use_of_number (const LegioEntry *entry, const LegioToken *number, LegioNumberRoles role)
{
  if (role == LEGIO_ROLE_COUNT)
    return LEGIO_WORD_USE_COUNT;
  if ((role & LEGIO_ROLE_PRICE) != 0)
    return LEGIO_WORD_USE_COST;
  if (role == LEGIO_ROLE_ROW)
    return LEGIO_WORD_USE_ROW_NUMBER;
  if (number >= entry->name.first && number < entry->name.end && role == LEGIO_ROLE_OTHER &&
      (number[1].in_name || number[-1].in_name))
    return LEGIO_WORD_USE_NAME;
  return number[1].use == LEGIO_WORD_USE_NOTE || number[-1].use == LEGIO_WORD_USE_NOTE
             ? LEGIO_WORD_USE_NOTE
             : LEGIO_WORD_USE_IGNORED;
}

void
legio_entry_take_reading (LegioEntry *entry, const LegioEntryReading *reading)
{
  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    if (token->kind == LEGIO_TOKEN_NUMBER)
      token->use = use_of_number (entry, token, LEGIO_ROLE_OTHER);
  for (guint i = 0; i < entry->n_numbers; i++)
    entry->numbers[i]->use = use_of_number (entry, entry->numbers[i], reading->roles[i]);

  /* The "units" of "killed 3 units" goes with its number. */
  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    if (token->kind == LEGIO_TOKEN_UNITS && token[-1].kind == LEGIO_TOKEN_NUMBER)
      token->use = token[-1].use;

  for (guint i = 0; i < entry->named_options->len; i++)
    {
      const LegioNamedOption *named = legio_entry_named_option (entry, i);

      if (named->negated !=
              (legio_unit_find_choice (reading->unit, named->token->meaning) != NULL) &&
          (named->certainty != LEGIO_CERTAINTY_OPEN || entry->possible_units->len > 1))
        named->token->use = LEGIO_WORD_USE_OPTION;
    }
}

guint
legio_entry_line (const LegioEntry *entry)
{
  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    if (token->in_doubt)
      return token->cell->line;
  return entry->record->line;
}

static void
warn_unreadable_prices (const LegioEntry *entry, LegioImportResult *result)
{
  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    if (token->cell != NULL && token[-1].cell == NULL &&
        (token->cell->meaning == LEGIO_MEANS_COST ||
         token->cell->meaning == LEGIO_MEANS_SUBTOTAL) &&
        (token->kind == LEGIO_TOKEN_NUMBER ? token->value == LEGIO_NOT_A_NUMBER
                                           : !legio_token_ends_phrase (token)))
      legio_import_result_warn (result, entry->record->line,
                                _ ("The cost “%s” cannot be read. Legio prices the unit itself."),
                                token->cell->text);
}

static void
audit_prices (const LegioEntry *entry, const LegioEntryReading *reading, const LegioRow *row,
              LegioImportResult *result)
{
  for (guint i = 0; i < entry->n_numbers && reading->mismatches > 0; i++)
    {
      const LegioPoints printed = entry->numbers[i]->value;
      const gboolean is_cost = reading->roles[i] == LEGIO_ROLE_COST;
      const LegioPoints right = reading->cost * (is_cost ? 1 : reading->count);

      if ((reading->roles[i] & LEGIO_ROLE_PRICE) == 0 || printed == right ||
          printed == LEGIO_NOT_A_NUMBER)
        continue;
      legio_import_result_warn (
          result, entry->record->line,
          is_cost ? _ ("%s: the cost is %s, not %s.") : _ ("%s: the subtotal is %s, not %s."),
          legio_row_title (row), legio_points_local (right), legio_points_local (printed));
      return;
    }
}

/* The readings agree on the row, but may differ on whether a wrong price is for one unit or all. */
static const LegioEntryReading *
choose_reading (const LegioEntry *entry)
{
  const LegioEntryReading *best = NULL;
  LegioPoints least = G_MAXINT64;

  for (guint i = 0; i < entry->readings->len; i++)
    {
      const LegioEntryReading *reading = legio_entry_reading (entry, i);
      LegioPoints error = 0;

      for (guint j = 0; j < entry->n_numbers; j++)
        if ((reading->roles[j] & LEGIO_ROLE_PRICE) != 0)
          error +=
              ABS (entry->numbers[j]->value -
                   reading->cost * (reading->roles[j] == LEGIO_ROLE_COST ? 1 : reading->count));
      if (error < least)
        {
          least = error;
          best = reading;
        }
    }
  return best;
}

static void
name_row (const LegioEntry *entry, LegioRow *row)
{
  const LegioArmy *army = entry->lexicon->army;
  g_autofree char *name = legio_entry_dup_name (entry);
  const LegioTroop *troop = entry->troop;

  if (troop != NULL && entry->headword != NULL && entry->headword->kind == LEGIO_TOKEN_TROOP &&
      *name == '\0')
    {
      g_free (name);
      name = legio_token_dup_text (entry->headword);
    }
  if (army != NULL && (troop == NULL || !legio_unit_matches (troop->unit, row->unit)))
    troop = legio_army_match_name (army, *name != '\0' ? name : legio_row_title (row), row->unit);

  legio_set_text (&row->name, *name == '\0' && troop != NULL ? troop->name : name);
  if (troop != NULL && army != NULL && troop->army->list == army->list)
    legio_set_text (&row->entry, troop->id);
}

void
legio_entry_add_row (LegioEntry *entry, LegioImportResult *result)
{
  const LegioEntryReading *reading = choose_reading (entry);
  const guint line = entry->record->line;
  LegioRow *row;

  legio_entry_take_reading (entry, reading);
  if (entry->count_is_blank && reading->count == 0)
    {
      legio_import_result_warn (
          result, line,
          _ ("This row has no count, and the printed points show that it is not fielded."));
      return;
    }
  row = legio_import_result_add_row (result, reading->unit, line);
  if (row == NULL)
    return;

  row->count = reading->count;
  row->locked = entry->locked;
  legio_set_text (&row->ally, entry->record->ally);
  legio_set_text (&row->notes, entry->notes->str);
  name_row (entry, row);

  if (reading->unit->fault != NULL && !reading->unit->rules->missing)
    legio_import_result_warn (result, line, "%s", reading->unit->fault);
  if (entry->assumption != NULL)
    legio_import_result_warn (result, line, "%s", entry->assumption);
  if (legio_roster_cost (result->roster, row).kind == LEGIO_VALUE_NUMBER)
    {
      warn_unreadable_prices (entry, result);
      audit_prices (entry, reading, row, result);
    }
}
