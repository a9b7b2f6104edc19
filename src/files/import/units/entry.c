/* SPDX-License-Identifier: MIT */

#include "files/import/units/entry.h"

#include "files/import/units/headword.h"

LegioEntry *
legio_entry_new (const LegioRecord *record, LegioTokenRange tokens, const LegioLexicon *lexicon)
{
  LegioEntry *entry = g_new0 (LegioEntry, 1);

  entry->record = record;
  entry->lexicon = lexicon;
  entry->tokens = tokens;
  entry->headword = legio_tokens_find_headword (tokens);
  entry->notes = g_string_new (NULL);
  entry->named_options = g_array_new (FALSE, FALSE, sizeof (LegioNamedOption));
  entry->possible_units = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_unit_unref);
  entry->readings = g_array_new (FALSE, FALSE, sizeof (LegioEntryReading));
  return entry;
}

void
legio_entry_free (LegioEntry *entry)
{
  g_string_free (entry->notes, TRUE);
  g_array_unref (entry->named_options);
  g_ptr_array_unref (entry->possible_units);
  g_array_unref (entry->readings);
  g_free (entry->doubt);
  g_free (entry->assumption);
  g_free (entry);
}

void
legio_entry_doubt (LegioEntry *entry, LegioToken *token, const char *format, ...)
{
  va_list args;

  if (entry->doubt != NULL)
    return;
  if (token != NULL)
    token->in_doubt = TRUE;
  va_start (args, format);
  entry->doubt = g_strdup_vprintf (format, args);
  va_end (args);
}

void
legio_entry_doubt_token (LegioEntry *entry, LegioToken *token, const char *format)
{
  g_autofree char *text = legio_token_dup_text (token);

  legio_entry_doubt (entry, token, format, text);
}

/* A cell in a column of names is the name as it stands, unless the unit or its count is in it. */
static const LegioRecordCell *
find_name_cell (const LegioEntry *entry)
{
  const LegioRecordCell *cell = legio_record_find_cell (entry->record, LEGIO_MEANS_NAME);

  if (cell == NULL)
    cell = legio_record_find_cell (entry->record, LEGIO_MEANS_UNIT);
  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    if (token->cell == cell && (token == entry->headword || token->use == LEGIO_WORD_USE_COUNT))
      return NULL;
  return cell;
}

char *
legio_entry_dup_name (const LegioEntry *entry)
{
  const LegioRecordCell *cell = find_name_cell (entry);
  LegioTokenRange name = entry->name;
  char *text;

  if (cell != NULL)
    return g_strdup (cell->text);

  while (name.first < name.end && name.first->use != LEGIO_WORD_USE_NAME && !name.first->in_name)
    name.first++;
  while (name.first < name.end && name.end[-1].use != LEGIO_WORD_USE_NAME && !name.end[-1].in_name)
    name.end--;
  if (name.first == name.end)
    return g_strdup ("");

  text = legio_tokens_dup_text (name);
  if (name.first + 1 == name.end && g_str_has_prefix (text, "“") && !name.first->cell->literal)
    {
      g_autofree char *quoted = text;

      text = g_utf8_substring (quoted, 1, g_utf8_strlen (quoted, -1) - 1);
    }
  return text;
}

LegioEntryReading *
legio_entry_reading (const LegioEntry *entry, guint index)
{
  return &g_array_index (entry->readings, LegioEntryReading, index);
}

LegioNamedOption *
legio_entry_named_option (const LegioEntry *entry, guint index)
{
  return &g_array_index (entry->named_options, LegioNamedOption, index);
}

gboolean
legio_entry_has_code (const LegioEntry *entry)
{
  return entry->headword != NULL &&
         legio_token_headword_strength (entry->headword) == LEGIO_HEADWORD_CODE;
}

gboolean
legio_entry_is_settled (const LegioEntry *entry)
{
  gboolean stated = FALSE;

  for (guint i = 0; i < entry->readings->len; i++)
    {
      const LegioEntryReading *first = legio_entry_reading (entry, 0);
      const LegioEntryReading *reading = legio_entry_reading (entry, i);

      if (reading->unit != first->unit || reading->count != first->count)
        return FALSE;
      stated |= !reading->inferred;
    }
  return stated && entry->doubt == NULL;
}

LegioPoints
legio_entry_least_points (const LegioEntry *entry)
{
  LegioPoints least = G_MAXINT64;

  for (guint i = 0; i < entry->readings->len; i++)
    least =
        MIN (least, legio_entry_reading (entry, i)->cost * legio_entry_reading (entry, i)->count);
  return least;
}
