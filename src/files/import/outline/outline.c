/* SPDX-License-Identifier: MIT */

#include "files/import/outline/outline.h"

#include "files/export/roster-facts.h"
#include "files/import/outline/allies.h"
#include "files/import/outline/continuation.h"
#include "files/import/outline/exported.h"
#include "files/import/outline/title.h"
#include "files/import/units/headword.h"
#include "files/import/words/tokenizer.h"

#include <string.h>

/* Ample for the largest roster, and it bounds the memory that a file of short words would take. */
#define MAX_TOKENS 1000000

/* Only so many lines from the top are searched for a list's name. */
#define MAX_HEAD_LINES 20

static LegioStatement *
add (LegioOutline *outline, LegioStatementKind kind, const LegioRecord *record, GArray *tokens)
{
  LegioStatement *statement = legio_statement_new (kind, record, tokens);

  g_ptr_array_add (outline->statements, statement);
  return statement;
}

static gboolean
may_be_quoted_unit (const LegioRecord *record)
{
  return strchr (record->text, '*') != NULL ||
         g_ascii_isdigit (record->text[strspn (record->text, "> ")]);
}

/* For the records whose words do not matter. Returns whether this is one. */
static gboolean
add_unread (LegioOutline *outline, const LegioRecord *record)
{
  const gboolean exported = outline->facts->exported;
  const char *value;
  const char *label = legio_record_find_fact (record, &value);
  const gboolean is_notes = g_strcmp0 (label, LEGIO_LABEL_NOTES) == 0;

  if (g_strcmp0 (label, LEGIO_LABEL_TOTAL) == 0 ||
      (label != NULL && !exported && !is_notes && legio_fact_holds_units (label, value)))
    label = NULL;

  if (exported && outline->statements->len == 0 && !record->in_table && record->line <= 1 &&
      g_strcmp0 (label, LEGIO_LABEL_RULES) != 0 && g_strcmp0 (label, LEGIO_LABEL_LIST) != 0)
    outline->title = add (outline, LEGIO_STATEMENT_TITLE, record, NULL);
  else if (label != NULL &&
           (!outline->in_notes || record->in_table || (is_notes && !outline->has_notes_heading)))
    {
      add (outline, LEGIO_STATEMENT_FACT, record, NULL);
      outline->has_notes_heading |= is_notes && outline->total != NULL;
      outline->in_notes |= outline->has_notes_heading;
    }
  else if (outline->in_notes)
    add (outline, LEGIO_STATEMENT_NOTE, record, NULL);
  else if (outline->takes_row_notes && *record->text == '>' &&
           (exported || !may_be_quoted_unit (record)))
    add (outline, LEGIO_STATEMENT_ROW_NOTE, record, NULL);
  else
    return FALSE;
  return TRUE;
}

static gboolean
has_code (const LegioStatement *statement)
{
  const LegioToken *headword = legio_tokens_find_headword (legio_tokens_range (statement->tokens));

  return headword != NULL && legio_token_headword_strength (headword) == LEGIO_HEADWORD_CODE;
}

static gboolean
has_unit (const LegioStatement *statement)
{
  LEGIO_FOREACH (const LegioEntry, entry, statement->entries)
    if (entry->headword != NULL &&
        legio_token_headword_strength (entry->headword) >= LEGIO_HEADWORD_ALONE)
      return TRUE;
  return FALSE;
}

/* Above the first unit, a list's name chooses that list, even if it looks like a unit. */
static void
read_head (LegioOutline *outline, LegioStatement *statement)
{
  LegioRoster *roster = outline->result->roster;
  const LegioArmy *army = NULL;

  if (roster->list_id == NULL && !outline->facts->exported &&
      outline->statements->len <= MAX_HEAD_LINES && !has_code (statement))
    army = legio_statement_find_army (statement, roster->rules, outline->catalog);
  if (army != NULL)
    {
      legio_roster_set_army (roster, army);
      legio_lexicon_set_army (outline->lexicon, army);
    }
  if (army != NULL && statement->entries != NULL && has_unit (statement))
    return;

  if (army != NULL)
    statement->kind = LEGIO_STATEMENT_FACT;
  else if (statement->kind == LEGIO_STATEMENT_TOTAL && !outline->facts->exported)
    statement->kind = outline->title == NULL ? LEGIO_STATEMENT_TEXT : LEGIO_STATEMENT_SUBTOTAL;
  if ((statement->kind == LEGIO_STATEMENT_TEXT || statement->kind == LEGIO_STATEMENT_FACT) &&
      outline->title == NULL && *roster->name == '\0' && !statement->record->has_headings &&
      legio_statement_may_be_title (statement))
    {
      statement->kind = LEGIO_STATEMENT_TITLE;
      outline->title = statement;
    }
}

/* Under the heading "Heavy Infantry", "4 Phalanx, pike, shield" is of that type. */
static void
apply_section_type (LegioOutline *outline, LegioStatement *statement, LegioRecord *record)
{
  const LegioTokenRange tokens = legio_tokens_range (statement->tokens);
  const LegioToken *headword = legio_tokens_find_headword (tokens);
  const gboolean has_options = legio_tokens_find (tokens, LEGIO_TOKEN_OPTION) != NULL;
  const gboolean counted = tokens.first->kind == LEGIO_TOKEN_NUMBER;

  if (headword == NULL && has_options && counted && outline->section_type != NULL &&
      !record->in_table)
    {
      legio_record_add_cell (record, outline->section_type->id, LEGIO_MEANS_CODE);
      g_array_unref (statement->tokens);
      statement->tokens = legio_record_tokenize (record, outline->lexicon);
    }
  else if (!counted)
    outline->section_type = headword == tokens.first && headword->kind == LEGIO_TOKEN_TYPE &&
                                    !has_options && legio_token_ends_phrase (headword + 1)
                                ? headword->meaning
                                : NULL;
}

static void
add_read (LegioOutline *outline, const GPtrArray *records, guint *index)
{
  LegioRecord *record = records->pdata[*index];
  const LegioLexicon *lexicon =
      legio_record_take_ally (record, outline->result->roster, outline->lexicon);
  LegioStatement *statement;

  if (outline->facts->exported)
    legio_record_take_as_exported (record);
  statement = add (outline, LEGIO_STATEMENT_TEXT, record,
                   legio_records_tokenize_next (records, index, lexicon));
  apply_section_type (outline, statement, record);
  outline->n_tokens += statement->tokens->len;
  outline->in_signature |= g_str_equal (record->text, "--") && outline->n_entries > 0;
  if (!outline->in_signature || has_code (statement))
    legio_statement_classify (statement, lexicon,
                              outline->n_entries == 0 && outline->title == NULL);

  if (outline->n_entries == 0)
    read_head (outline, statement);
  else if (statement->kind == LEGIO_STATEMENT_TEXT && outline->takes_row_notes &&
           *record->text == '>')
    statement->kind = LEGIO_STATEMENT_ROW_NOTE;

  outline->takes_row_notes =
      statement->kind == LEGIO_STATEMENT_ROW_NOTE ||
      (statement->kind == LEGIO_STATEMENT_UNITS && (record->prefixes & LEGIO_PREFIX_QUOTE) == 0);
  if (statement->kind == LEGIO_STATEMENT_UNITS)
    outline->n_entries += statement->entries->len;
  if (statement->kind == LEGIO_STATEMENT_TOTAL)
    {
      outline->total = statement;
      outline->in_notes = outline->facts->exported;
    }
}

static gboolean
check_limits (const LegioOutline *outline, const LegioRecord *record)
{
  if (outline->n_entries > LEGIO_MAX_ROWS)
    legio_import_result_refuse_rows (outline->result, record->line);
  else if (outline->n_tokens > MAX_TOKENS)
    legio_import_result_fail (outline->result, record->line,
                              _ ("A list has at most %d words. Split it into smaller ones."),
                              MAX_TOKENS);
  else if (record->too_wide)
    legio_import_result_fail (outline->result, record->line,
                              _ ("A table has at most %d columns. Remove some."),
                              LEGIO_MAX_COLUMNS);
  else
    return TRUE;
  outline->result->stopped = TRUE;
  return FALSE;
}

gboolean
legio_outline_check_progress (LegioOutline *outline, guint line)
{
  if (!legio_progress_is_cancelled (outline->progress))
    return TRUE;
  legio_import_result_fail (outline->result, line, _ ("The work was stopped."));
  outline->result->stopped = TRUE;
  return FALSE;
}

void
legio_outline_read (LegioOutline *outline, const GPtrArray *records)
{
  outline->statements = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_statement_free);
  for (guint i = 0; i < records->len; i++)
    {
      if (!legio_outline_check_progress (outline, ((LegioRecord *) records->pdata[i])->line))
        return;
      if (!add_unread (outline, records->pdata[i]))
        add_read (outline, records, &i);
      if (!check_limits (outline, records->pdata[i]))
        return;
    }
}
