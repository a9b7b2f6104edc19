/* SPDX-License-Identifier: MIT */

#include "files/import/outline/outline-roster.h"

#include "core/base/text.h"
#include "files/export/roster-facts.h"
#include "files/import/outline/context.h"
#include "files/import/outline/title.h"
#include "files/import/pattern.h"
#include "files/import/units/doubts.h"
#include "files/import/units/entry-row.h"
#include "files/import/units/evidence.h"
#include "files/import/units/possible-units.h"
#include "files/import/units/readings.h"
#include "files/import/units/wording.h"

static GPtrArray *
list_entries (const LegioOutline *outline)
{
  GPtrArray *entries = g_ptr_array_new ();

  LEGIO_FOREACH (const LegioStatement, statement, outline->statements)
    if (statement->kind == LEGIO_STATEMENT_UNITS)
      g_ptr_array_extend (entries, statement->entries, NULL, NULL);
  return entries;
}

static LegioPoints
printed_total (const LegioOutline *outline)
{
  return outline->total != NULL ? legio_statement_read_total (outline->total) : LEGIO_NO_TOTAL;
}

static void
interpret (LegioOutline *outline)
{
  g_autoptr (GPtrArray) entries = list_entries (outline);
  g_autoptr (GPtrArray) kept = NULL;

  LEGIO_FOREACH (LegioEntry, entry, entries)
    {
      if (legio_progress_is_cancelled (outline->progress))
        return;
      legio_entry_read_wording (entry);
      legio_entry_find_possible_units (entry, outline->facts->illegal);
    }
  legio_entries_find_row_numbers (entries);
  LEGIO_FOREACH (LegioEntry, entry, entries)
    {
      if (legio_progress_is_cancelled (outline->progress))
        return;
      legio_entry_find_readings (entry);
    }

  legio_outline_review (outline);
  kept = list_entries (outline);
  legio_entries_weigh_evidence (kept, printed_total (outline));
}

static void
add_words (const LegioStatement *statement, LegioImportResult *result)
{
  LEGIO_FOREACH_TOKEN (token, legio_tokens_range (statement->tokens))
    if (token->in_doubt || token->use != LEGIO_WORD_USE_NONE)
      legio_import_result_add_word (result, statement->record->line, token->text, token->length,
                                    token->in_doubt ? LEGIO_WORD_USE_IN_DOUBT : token->use);
}

static void
add_units (const LegioStatement *statement, LegioTroopFinder *finder, LegioImportResult *result)
{
  LEGIO_FOREACH (LegioEntry, entry, statement->entries)
    {
      if (result->stopped)
        return;
      if (legio_entry_is_settled (entry))
        legio_entry_add_row (entry, result);
      else
        legio_entry_add_fault (entry, statement->entries, finder, result);
    }
  add_words (statement, result);
}

/* Appends the run of notes that starts at `*index`, and leaves that at its last line. */
static void
add_row_notes (const LegioOutline *outline, guint *index)
{
  const GPtrArray *rows = outline->result->roster->rows;
  LegioRow *row = rows->len > 0 ? rows->pdata[rows->len - 1] : NULL;
  g_autoptr (GString) notes = g_string_new (row != NULL ? row->notes : "");
  const LegioStatement *next;

  for (; (next = legio_outline_statement (outline, *index)) != NULL &&
         next->kind == LEGIO_STATEMENT_ROW_NOTE;
       ++*index)
    legio_text_add_line (notes, "%s", next->record->text + 1 + (next->record->text[1] == ' '));
  --*index;
  if (row != NULL)
    legio_set_text (&row->notes, notes->str);
}

static void
add_roster_notes (const LegioOutline *outline)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  guint last_line = 0;

  LEGIO_FOREACH (const LegioStatement, statement, outline->statements)
    {
      const char *text = statement->record->text;

      if (statement->kind == LEGIO_STATEMENT_FACT
              ? g_strcmp0 (legio_record_find_fact (statement->record, &text), LEGIO_LABEL_NOTES) !=
                    0
              : statement->kind != LEGIO_STATEMENT_NOTE)
        continue;
      if (notes->len > 0)
        g_string_append (notes, statement->record->line > last_line + 1 ? "\n\n" : "\n");
      g_string_append (notes, text);
      last_line = statement->record->line;
    }
  legio_set_text (&outline->result->roster->notes, notes->str);
}

static void
add_statements (const LegioOutline *outline)
{
  LegioImportResult *result = outline->result;

  for (guint i = 0; i < outline->statements->len && !result->stopped; i++)
    {
      const LegioStatement *statement = legio_outline_statement (outline, i);
      const LegioRecord *record = statement->record;

      if (statement->kind == LEGIO_STATEMENT_UNITS)
        add_units (statement, outline->finder, result);
      else if (statement->kind == LEGIO_STATEMENT_ROW_NOTE)
        add_row_notes (outline, &i);
      else if (statement->kind == LEGIO_STATEMENT_HEADING)
        legio_import_result_warn (
            result, record->line,
            _ ("“%s” is taken as a heading. If it is a unit, give it a count."), record->text);
      else if (statement->kind == LEGIO_STATEMENT_TEXT &&
               legio_pattern_matches ("[\\pL\\pN]", record->text) &&
               !g_str_has_prefix (record->text, "sep="))
        legio_import_result_warn (result, record->line,
                                  _ ("“%s” is not taken for a unit, so it is left out."),
                                  record->text);
    }
}

static void
take_title_and_limit (const LegioOutline *outline)
{
  LegioRoster *roster = outline->result->roster;
  const LegioPoints points = legio_roster_points (roster);

  if (outline->title != NULL)
    {
      g_autofree char *title = outline->title->tokens != NULL
                                   ? legio_statement_dup_title (outline->title)
                                   : g_strdup (outline->title->record->text);

      legio_set_text (&roster->name, title);
    }
  if (!legio_text_facts_state_limit (outline->facts) &&
      (outline->total == NULL ||
       !legio_statement_find_limit (outline->total, points, &roster->limit)) &&
      outline->title != NULL)
    legio_statement_find_limit (outline->title, points, &roster->limit);
}

void
legio_outline_fill_roster (LegioOutline *outline)
{
  LegioImportResult *result = outline->result;
  LegioPoints total;

  interpret (outline);
  if (!legio_outline_check_progress (outline, 1))
    return;
  add_statements (outline);
  add_roster_notes (outline);
  take_title_and_limit (outline);

  total = printed_total (outline);
  if (result->n_faults == 0 && total != LEGIO_NO_TOTAL &&
      total != legio_roster_points (result->roster))
    legio_import_result_warn (result, outline->total->record->line, _ ("The total is %s, not %s."),
                              legio_points_local (legio_roster_points (result->roster)),
                              legio_points_local (total));
}
