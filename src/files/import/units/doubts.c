/* SPDX-License-Identifier: MIT */

#include "files/import/units/doubts.h"

#include "core/rules/shorthand.h"
#include "files/import/units/entry-row.h"
#include "files/import/units/readings.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_FIXES 6

typedef struct {
  LegioEntry *entry;
  const GPtrArray *siblings;
  LegioTroopFinder *finder;
  LegioRemark *remark;
} Doubt;

/* A fix rewrites the whole record, so its other entries each get a line too. */
static void
offer (const Doubt *doubt, const char *label, const char *line)
{
  const LegioRecord *record = doubt->entry->record;
  g_autoptr (GString) text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioEntry, sibling, doubt->siblings)
    {
      g_autofree char *typed =
          sibling == doubt->entry ? g_strdup (line) : legio_tokens_dup_text (sibling->tokens);
      g_autoptr (GString) own = g_string_new (typed);

      if (own->len == 0)
        continue;
      if (record->needs_quotes)
        g_string_replace (own, "\"", "\"\"", 0);
      g_string_append_printf (text, record->needs_quotes ? "\"%s\"\n" : "%s\n", own->str);
    }
  legio_remark_add_fix (doubt->remark, label, record->line, record->last_line, text->str);
}

static void
offer_unit (const Doubt *doubt, guint count, const LegioUnit *unit)
{
  const LegioRules *rules = unit->rules;
  g_autofree char *description = legio_unit_describe (unit);
  g_autofree char *label = g_strdup_printf ("%u × %s", count, description);
  g_autofree char *code = legio_shorthand_write (unit);
  g_autofree char *name = legio_entry_dup_name (doubt->entry);
  g_autofree char *line = NULL;

  /* In quotes a name is only a name, unless it is all one word of the lexicon. */
  if (*name == '\0' || strpbrk (name, "*\n") != NULL || strstr (name, "”") != NULL ||
      legio_vocabulary_find (rules->option_words, name) != NULL ||
      legio_vocabulary_find (rules->type_words, name) != NULL)
    line = g_strdup_printf ("%u × %s", count, code);
  else
    line = g_strdup_printf ("%u × “%s” %s", count, name, code);
  if (doubt->remark->fixes->len < MAX_FIXES && unit->fault == NULL)
    offer (doubt, label, line);
}

/* Each number that might be the count, and each in a range such as "2-4". */
static void
offer_counts (const Doubt *doubt, const LegioUnit *unit)
{
  const LegioEntry *entry = doubt->entry;
  const LegioUnitState state = legio_army_unit_state (entry->lexicon->army, unit);
  const LegioPoints figures = legio_unit_state_read (&state, LEGIO_TABLE_FIGURES).number;

  for (guint i = 0; i < entry->n_numbers; i++)
    {
      const LegioToken *number = entry->numbers[i];
      char *end;
      const guint64 low = g_ascii_strtoull (number->text, &end, 10);
      const gboolean is_range =
          number->value == LEGIO_NOT_A_NUMBER && *end != '\0' && strchr (".,", *end) == NULL;
      const guint64 high =
          is_range ? MAX (low, g_ascii_strtoull (g_utf8_next_char (end), NULL, 10)) : 0;

      if (number->roles == LEGIO_ROLE_FIGURES && figures > 0 && number->value > 0 &&
          number->value % figures == 0)
        offer_unit (doubt, MIN (number->value / figures, LEGIO_MAX_COUNT), unit);
      else if ((number->roles & LEGIO_ROLE_COUNT) != 0 && legio_is_count (number->value))
        offer_unit (doubt, number->value / LEGIO_POINT, unit);
      for (guint64 count = low;
           is_range && count <= MIN (high, MIN (low + MAX_FIXES, LEGIO_MAX_COUNT)); count++)
        offer_unit (doubt, count, unit);
    }
}

static void
offer_respelling (const Doubt *doubt)
{
  const LegioEntry *entry = doubt->entry;
  g_autofree char *word = legio_token_dup_text (entry->misspelt);
  g_autofree char *label = g_strdup_printf (_ ("Read “%s” as “%s”"), word, entry->respelling);

  legio_remark_add_respelling (doubt->remark, label, entry->misspelt->cell->line,
                               entry->record->last_line, word, entry->respelling);
}

static void
offer_found_units (const Doubt *doubt)
{
  g_autoptr (GPtrArray) units = legio_troop_finder_search (doubt->finder, doubt->entry);

  LEGIO_FOREACH (const LegioUnit, unit, units)
    if (doubt->entry->n_numbers == 0)
      offer_unit (doubt, 1, unit);
    else
      offer_counts (doubt, unit);
}

static void
offer_fixes (const Doubt *doubt)
{
  const LegioEntry *entry = doubt->entry;

  if (entry->respelling != NULL)
    offer_respelling (doubt);
  else if (entry->headword == NULL && entry->possible_units->len == 0 && doubt->finder != NULL)
    offer_found_units (doubt);
  else if (entry->readings->len == 0)
    LEGIO_FOREACH (const LegioUnit, unit, entry->possible_units)
      offer_counts (doubt, unit);
  else
    for (guint i = 0; i < entry->readings->len; i++)
      if (legio_entry_reading (entry, i)->count > 0)
        offer_unit (doubt, legio_entry_reading (entry, i)->count,
                    legio_entry_reading (entry, i)->unit);
  offer (doubt, _ ("Leave It Out"), "");
}

static void
doubt_between_units (LegioEntry *entry, const LegioUnit *first, const LegioUnit *second)
{
  g_autofree char *one = legio_shorthand_write (first);
  g_autofree char *other = legio_shorthand_write (second);

  for (guint i = 0; i < entry->named_options->len; i++)
    {
      const LegioNamedOption *named = legio_entry_named_option (entry, i);

      named->token->in_doubt = named->certainty != LEGIO_CERTAINTY_SURE;
    }
  legio_entry_doubt (
      entry, NULL,
      _ ("This may be %s or %s. Write the code that you mean, with any name in “quotes”."), one,
      other);
}

/* Says what the entry's readings differ in. */
static void
doubt_between_readings (LegioEntry *entry)
{
  const LegioEntryReading *first = legio_entry_reading (entry, 0);

  for (guint i = 1; i < entry->readings->len; i++)
    if (legio_entry_reading (entry, i)->unit != first->unit)
      doubt_between_units (entry, first->unit, legio_entry_reading (entry, i)->unit);
  if (entry->count_is_blank)
    legio_entry_doubt (entry, NULL,
                       _ ("This row has no count. Give one, or 0 if it is not fielded."));

  for (guint i = 0; i < entry->n_numbers; i++)
    {
      LegioToken *number = entry->numbers[i];
      g_autofree char *text = legio_token_dup_text (number);

      if (number->labelled || (number->roles & LEGIO_ROLE_COUNT) == 0 ||
          number->roles == LEGIO_ROLE_COUNT)
        continue;
      if ((number->roles & LEGIO_ROLE_PRICE) == 0)
        legio_entry_doubt (
            entry, number,
            _ ("%s may or may not be this unit’s count. Write “x%s” if it is, and “x1” if not."),
            text, text);
      else
        legio_entry_doubt (
            entry, number,
            entry->lexicon->rules->measure == LEGIO_MEASURE_POINTS
                ? _ ("%s may be this unit’s count or its cost. Write “x%s” or “%s pts”.")
                : _ ("%s may be this unit’s count or its cost. Write “x%s” or “@ %s”."),
            text, text, text);
    }
  legio_entry_doubt (entry, NULL,
                     _ ("This line does not say how many units there are. Start it with their "
                        "number, as in “3x”."));
}

void
legio_entry_add_fault (LegioEntry *entry, const GPtrArray *siblings, LegioTroopFinder *finder,
                       LegioImportResult *result)
{
  Doubt doubt = { entry, siblings, finder };

  if (entry->doubt == NULL)
    doubt_between_readings (entry);
  if (entry->readings->len > 0)
    legio_entry_take_reading (entry, legio_entry_reading (entry, 0));
  for (guint i = 0; i < entry->named_options->len; i++)
    if (legio_entry_named_option (entry, i)->certainty == LEGIO_CERTAINTY_SURE)
      legio_entry_named_option (entry, i)->token->use = LEGIO_WORD_USE_OPTION;
  doubt.remark = legio_import_result_fail (result, legio_entry_line (entry), "%s", entry->doubt);
  if (!entry->record->is_column)
    offer_fixes (&doubt);
}
