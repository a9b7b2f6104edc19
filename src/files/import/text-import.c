/* SPDX-License-Identifier: MIT */

#include "files/import/text-import.h"

#include "files/import/layout/delimited.h"
#include "files/import/layout/lines.h"
#include "files/import/layout/printout.h"
#include "files/import/layout/sideways.h"
#include "files/import/markup.h"
#include "files/import/outline/outline-roster.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each row has a few lines at most, even a cell to a line with blank ones between. */
#define MAX_LINES (20 * LEGIO_MAX_ROWS)

/* A text that names no list is tried under each, if there are no more of these. */
#define MAX_LINES_TO_GUESS_LIST 200
#define MAX_BYTES_TO_GUESS_LIST 20000
#define MAX_LISTS_TO_GUESS 60

typedef struct {
  const char *text;
  gboolean is_table;
  LegioCatalog *catalog;
  const LegioProgress *progress;
} Input;

static GPtrArray *
read_records (const Input *input, const LegioLexicon *lexicon)
{
  g_autofree char *plain =
      input->is_table ? g_strdup (input->text) : legio_text_unmark (input->text);
  const char delimiter = legio_delimiter_choose (plain, input->is_table, lexicon);
  /* Markup is for typed lines, and for Markdown's tables. A spreadsheet's cells stay as they are.
   */
  const char *text = delimiter == ',' || delimiter == ';' ? input->text : plain;
  g_autoptr (GPtrArray) rows = delimiter != '\0'
                                   ? legio_cell_rows_from_delimited (text, delimiter, lexicon)
                                   : legio_cell_rows_from_lines (text, lexicon);
  GPtrArray *records;

  legio_cell_rows_transpose_sideways (rows, lexicon);
  records = legio_cell_rows_to_records (rows, lexicon);

  LEGIO_FOREACH (LegioRecord, record, records)
    record->needs_quotes = delimiter == ',' || delimiter == ';';
  return records;
}

/* `army` is the list to read troops' names from, if the text names none. It may be NULL. */
static LegioImportResult *
read_list (const Input *input, const LegioArmy *army)
{
  g_autoptr (LegioLexicon) lexicon =
      legio_lexicon_new (legio_catalog_resolve_rules (input->catalog, NULL));
  g_autoptr (LegioTroopFinder) finder = NULL;
  guint unread_line = 0;
  GPtrArray *printed = legio_records_from_printout (input->text, input->catalog, &unread_line);
  g_autoptr (GPtrArray) records = printed != NULL ? printed : read_records (input, lexicon);
  LegioTextFacts facts = legio_text_facts_read (records, input->catalog);
  LegioOutline outline = { &facts, .catalog = input->catalog, .progress = input->progress };

  /* Headings are read in the rule set's words, so the text is read again if it names another. */
  if (facts.rules != NULL && facts.rules != lexicon->rules)
    {
      legio_lexicon_free (lexicon);
      lexicon = legio_lexicon_new (facts.rules);
      if (printed == NULL)
        {
          g_ptr_array_unref (records);
          facts.records = records = read_records (input, lexicon);
        }
    }

  /* A reading under a guessed list is dropped if it has a fault, so it has nothing to offer. */
  if (army == NULL)
    finder = legio_troop_finder_new (input->catalog, lexicon->rules);
  outline.finder = finder;
  outline.lexicon = lexicon;
  outline.result = legio_import_result_new (legio_roster_new (lexicon->rules));
  legio_roster_set_army (outline.result->roster, army);
  legio_text_facts_apply (&facts, outline.result, input->catalog);
  legio_lexicon_set_army (lexicon, outline.result->roster->army);
  legio_outline_read (&outline, records);
  if (!outline.result->stopped)
    legio_outline_fill_roster (&outline);
  if (unread_line > 0)
    legio_import_result_warn (outline.result, unread_line,
                              _ ("What follows the total is left out."));

  if (outline.result->roster->rows->len == 0 && outline.result->n_faults == 0 &&
      facts.rules == NULL)
    legio_import_result_fail (
        outline.result, 1,
        _ ("There are no units here. Write one to a line, as in “3 Hoplites HI*LS,Sh”."));
  g_ptr_array_unref (outline.statements);
  return outline.result;
}

/* Those that the text speaks of or, with none, all. But one troop's name that a list happens to
 * have is no evidence of that list. */
static GPtrArray *
list_likely_armies (const Input *input, const LegioImportResult *unlisted)
{
  g_autoptr (GPtrArray) all =
      legio_lists_armies (legio_catalog_get_lists (input->catalog, unlisted->roster->rules));
  g_autofree char *text = legio_word_fold (input->text);
  GPtrArray *likely = g_ptr_array_new ();

  LEGIO_FOREACH (LegioArmy, army, all)
    {
      g_autofree char *name = legio_word_fold (army->name);

      if (strstr (text, name) != NULL)
        g_ptr_array_add (likely, army);
    }
  if (likely->len == 0 && unlisted->n_faults > 1)
    g_ptr_array_extend (likely, all, NULL, NULL);
  return likely;
}

/* Returns the result under the one list that has every troop that the text names; or NULL. */
static LegioImportResult *
guess_list (const Input *input, const LegioImportResult *unlisted)
{
  g_autoptr (GPtrArray) armies = list_likely_armies (input, unlisted);
  g_autoptr (LegioImportResult) found = NULL;

  for (guint i = 0; armies->len <= MAX_LISTS_TO_GUESS && i < armies->len; i++)
    {
      g_autoptr (LegioImportResult) result = read_list (input, armies->pdata[i]);

      if (result->n_faults > 0)
        continue;
      if (found != NULL)
        return NULL;
      found = g_steal_pointer (&result);
    }
  if (found != NULL)
    legio_import_result_warn (found, 1,
                              _ ("These troops are taken from “%s”, which has all their names."),
                              found->roster->army->name);
  return g_steal_pointer (&found);
}

static guint
count_lines (const char *text)
{
  guint lines = 0;

  for (const char *next = text; *next != '\0'; next++)
    lines += *next == '\n';
  return lines;
}

LegioImportResult *
legio_import_text (const char *text, gboolean is_table, LegioCatalog *catalog,
                   const LegioProgress *progress)
{
  g_autofree char *regular = legio_text_regularize (text);
  const Input input = { regular, is_table, catalog, progress };
  const guint lines = count_lines (regular);
  g_autoptr (LegioImportResult) result = NULL;
  LegioImportResult *guess = NULL;

  if (lines > MAX_LINES)
    {
      result =
          legio_import_result_new (legio_roster_new (legio_catalog_resolve_rules (catalog, NULL)));
      legio_import_result_fail (result, MAX_LINES,
                                _ ("A list has at most %d lines. Split it into smaller ones."),
                                MAX_LINES);
      return g_steal_pointer (&result);
    }

  result = read_list (&input, NULL);
  if (result->n_faults > 0 && result->roster->list_id == NULL && lines <= MAX_LINES_TO_GUESS_LIST &&
      strlen (regular) <= MAX_BYTES_TO_GUESS_LIST)
    guess = guess_list (&input, result);
  return guess != NULL ? guess : g_steal_pointer (&result);
}
