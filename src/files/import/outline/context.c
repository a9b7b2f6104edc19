/* SPDX-License-Identifier: MIT */

#include "files/import/outline/context.h"

#include "files/import/outline/conflicts.h"
#include "files/import/outline/second-army.h"
#include "files/import/units/headword.h"

#include <glib/gi18n.h>

/* In tokens. */
#define LONGEST_HEADING 6

/* In words, besides the hedge itself. */
#define LONGEST_HEDGE 3

static LegioEntry *
first_entry (const LegioStatement *statement)
{
  return statement != NULL && statement->kind == LEGIO_STATEMENT_UNITS
             ? statement->entries->pdata[0]
             : NULL;
}

static const LegioUnit *
first_unit (const LegioEntry *entry)
{
  return entry != NULL && entry->possible_units->len > 0 ? entry->possible_units->pdata[0] : NULL;
}

/* Whether the units below a statement come to `number`, up to the next line like it or to the end.
 */
static gboolean
counts_section (const LegioOutline *outline, guint index, LegioPoints number)
{
  LegioPoints units = 0;

  for (guint i = index + 1;
       first_unit (first_entry (legio_outline_statement (outline, i))) != NULL && units < number;
       i++)
    LEGIO_FOREACH (const LegioEntry, entry, legio_outline_statement (outline, i)->entries)
      units += entry->readings->len > 0 ? legio_entry_reading (entry, 0)->count * LEGIO_POINT : 0;
  return units == number && number > 0;
}

static const LegioToken *
find_stated_count (const LegioEntry *entry)
{
  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    if (token->roles == LEGIO_ROLE_COUNT && !token->enumerator)
      return token;
  return NULL;
}

/* Whether the count is that of the units below, and does not lead the line as a unit's would. */
static gboolean
is_section_count (const LegioOutline *outline, guint index, const LegioToken *count)
{
  const LegioEntry *entry = first_entry (legio_outline_statement (outline, index));

  if (entry->record->in_table || count == entry->tokens.first ||
      !counts_section (outline, index, count->value))
    return FALSE;
  if (entry->headword != NULL)
    return count >= entry->headword && count[1].kind == LEGIO_TOKEN_UNITS;
  return entry->possible_units->len == 0 && count[-1].kind != LEGIO_TOKEN_TIMES &&
         count[1].kind != LEGIO_TOKEN_TIMES;
}

/* Whether the headword is written out, with no name or code to make one unit of it. */
static gboolean
has_bare_headword (const LegioEntry *entry)
{
  const LegioToken *headword = entry->headword;

  return !headword->abbreviated && entry->name.first == NULL &&
         headword->kind != LEGIO_TOKEN_CODE && headword->cell->meaning != LEGIO_MEANS_CODE &&
         legio_token_headword_strength (headword) <= LEGIO_HEADWORD_ALONE;
}

/* It ends in a colon, or is a table's row with neither a count nor a cost. */
static gboolean
is_laid_out_as_heading (const LegioEntry *entry)
{
  return entry->tokens.end[-1].kind == LEGIO_TOKEN_COLON ||
         (entry->record->has_headings && entry->count_is_blank &&
          legio_record_find_cell (entry->record, LEGIO_MEANS_COST) == NULL);
}

/* Whether `below`, which may be NULL, is of the same type and says more. */
static gboolean
elaborates (const LegioEntry *below, const LegioToken *type)
{
  return below != NULL && below->headword != NULL && below->headword->meaning == type->meaning &&
         (below->n_numbers > 0 || below->named_options->len > 0 || below->name.first != NULL);
}

/* Such as "Infantry - 6 units", or "Elephants" above a line of elephants. */
static gboolean
is_heading (const LegioOutline *outline, guint index)
{
  const LegioStatement *statement = legio_outline_statement (outline, index);
  const LegioEntry *entry = first_entry (statement);
  const LegioEntry *below = first_entry (legio_outline_statement (outline, index + 1));
  const LegioToken *count = find_stated_count (entry);
  const LegioUnit *unit = first_unit (entry);

  if (statement->entries->len > 1 || entry->named_options->len > 0)
    return FALSE;
  if (count != NULL && !is_section_count (outline, index, count))
    return FALSE;
  if (entry->headword == NULL)
    return count != NULL;
  if (!has_bare_headword (entry))
    return FALSE;
  if (is_laid_out_as_heading (entry))
    return TRUE;
  return entry->headword->kind == LEGIO_TOKEN_TYPE && unit != NULL &&
         (unit->fault != NULL || elaborates (below, entry->headword));
}

/* Such as "Make one of those elite." or "ditto, levy". */
static gboolean
changes_units (LegioTokenRange tokens, gboolean after_units)
{
  gboolean has_grade = FALSE;
  gboolean has_option = FALSE;
  gboolean of_others = FALSE;
  gboolean refers = FALSE;

  LEGIO_FOREACH_TOKEN (token, tokens)
    {
      g_autofree char *word = g_ascii_strdown (token->text, token->length);

      has_grade |= token->kind == LEGIO_TOKEN_OPTION && legio_option_is_grade (token->meaning);
      has_option |= token->kind == LEGIO_TOKEN_OPTION && !token->derived;
      of_others |=
          token->kind == LEGIO_TOKEN_AGAINST || legio_word_is_among (word, " his her their your ");
      refers |= legio_word_is_among (
          word, " all these those them everything everyone ditto same one half rest alle davon ");
    }
  return !of_others && (has_grade ? refers || after_units : has_option && refers && after_units);
}

/* Such as "Not taking:" or "Opponent:". */
static gboolean
excludes_units (LegioTokenRange tokens)
{
  if (tokens.first == tokens.end || tokens.end[-1].kind != LEGIO_TOKEN_COLON ||
      tokens.end - tokens.first > LONGEST_HEADING)
    return FALSE;
  LEGIO_FOREACH_TOKEN (token, tokens)
    {
      g_autofree char *word = g_ascii_strdown (token->text, token->length);

      if (legio_word_is_among (word, " not opponent enemy spare spares unused nicht gegner "))
        return TRUE;
    }
  return FALSE;
}

/* Such as "Two legions, each of:" or "Legion (x2):". */
static gboolean
repeats_units (LegioTokenRange tokens)
{
  if (tokens.first == tokens.end || tokens.end[-1].kind != LEGIO_TOKEN_COLON ||
      legio_tokens_find (tokens, LEGIO_TOKEN_NUMBER) == NULL)
    return FALSE;
  LEGIO_FOREACH_TOKEN (token, tokens)
    if (token->kind == LEGIO_TOKEN_TIMES || legio_token_is (token, "each"))
      return TRUE;
  return FALSE;
}

/* Such as "Elite:" above units that do not say so, or "Elite" alone below the last. */
static gboolean
is_stray_option (LegioTokenRange tokens, gboolean after_units, gboolean before_units)
{
  const LegioToken *option = legio_tokens_find (tokens, LEGIO_TOKEN_OPTION);
  const guint words = legio_tokens_count_plain (tokens);

  if (option == NULL || option->derived)
    return FALSE;
  if (!before_units)
    return after_units && words == 0;
  /* A grade may have one word with it, as in "Elite troops". */
  return words <= (legio_option_is_grade (option->meaning) ? 1 : 0);
}

/* Such as "or", or "maybe also". */
static gboolean
offers_choice (LegioTokenRange tokens)
{
  return legio_tokens_find (tokens, LEGIO_TOKEN_HEDGE) != NULL &&
         legio_tokens_count_plain (tokens) <= LONGEST_HEDGE;
}

/* `below` is the unit on the next line, or NULL. */
static gboolean
may_bear_on_units (LegioTokenRange tokens, gboolean after_units, const LegioUnit *below)
{
  const LegioToken *option = legio_tokens_find (tokens, LEGIO_TOKEN_OPTION);
  const gboolean between_units = after_units && below != NULL;
  const gboolean heads_its_units =
      option != NULL && below != NULL && legio_unit_find_choice (below, option->meaning) != NULL;

  if (repeats_units (tokens) ||
      (between_units && (excludes_units (tokens) || offers_choice (tokens))))
    return TRUE;
  return !heads_its_units && (is_stray_option (tokens, after_units, below != NULL) ||
                              changes_units (tokens, after_units));
}

/* A short line such as "Elite:" or "or" bears on the units below it, in a way that is not sure. */
static void
review_text (const LegioOutline *outline, guint index, gboolean after_units)
{
  LegioStatement *statement = legio_outline_statement (outline, index);
  const LegioTokenRange tokens = legio_tokens_range (statement->tokens);
  const LegioUnit *below = first_unit (first_entry (legio_outline_statement (outline, index + 1)));
  /* "Elite Guard" is a fair name for an army. */
  const gboolean is_name = statement->kind == LEGIO_STATEMENT_TITLE &&
                           legio_tokens_count_plain (tokens) > 0 &&
                           tokens.end[-1].kind != LEGIO_TOKEN_COLON;
  LegioRemark *remark;

  if (is_name || !may_bear_on_units (tokens, after_units, below))
    return;

  remark = legio_import_result_fail (
      outline->result, statement->record->line,
      _ ("“%s” may change the units beside it. Write each of them in full, and remove this line."),
      statement->record->text);
  legio_remark_add_fix (remark, _ ("Leave It Out"), statement->record->line,
                        statement->record->last_line, "");
  statement->kind = LEGIO_STATEMENT_IN_DOUBT;
}

/* A mark that only some units have may set them apart from the army. */
static void
review_marks (const LegioOutline *outline)
{
  const LegioPrefix marks = LEGIO_PREFIX_QUOTE | LEGIO_PREFIX_UNTICKED | LEGIO_PREFIX_STRUCK;
  LegioPrefix on_all = marks & ~LEGIO_PREFIX_STRUCK;
  gboolean all_in_sentences = TRUE;

  LEGIO_FOREACH (const LegioStatement, statement, outline->statements)
    if (statement->kind == LEGIO_STATEMENT_UNITS)
      {
        on_all &= statement->record->prefixes;
        all_in_sentences &= statement->in_sentence;
      }

  LEGIO_FOREACH (const LegioStatement, statement, outline->statements)
    if (statement->kind == LEGIO_STATEMENT_UNITS)
      LEGIO_FOREACH (LegioEntry, entry, statement->entries)
        {
          if ((statement->record->prefixes & marks & ~on_all) != 0)
            legio_entry_doubt (entry, NULL,
                               _ ("This unit is quoted, struck out or not ticked, so it may not be "
                                  "in the army. Remove that mark, or the line."));
          else if (statement->in_sentence && !all_in_sentences)
            legio_entry_doubt (entry, NULL,
                               _ ("This sentence names a unit, which may not be in the army. Give "
                                  "it a line of its own, or remove it."));
        }
}

/* In "Elite: 2 HI*PK, 2 HC*J" the label may be for the first unit or for all. */
static void
review_shared_label (const LegioStatement *statement)
{
  LegioToken *label = first_entry (statement)->tokens.first;

  if (label->kind != LEGIO_TOKEN_OPTION || label[1].kind != LEGIO_TOKEN_COLON)
    return;
  LEGIO_FOREACH (LegioEntry, entry, statement->entries)
    if (first_unit (entry) != NULL &&
        legio_unit_find_choice (first_unit (entry), label->meaning) == NULL)
      legio_entry_doubt_token (
          entry, label,
          _ ("“%s” may be for only some of these units. Give each kind a line of its own."));
}

static gboolean
is_sure_unit (const LegioStatement *statement)
{
  const LegioEntry *entry = first_entry (statement);

  return entry != NULL && entry->headword != NULL && !statement->in_sentence &&
         legio_entry_is_settled (entry);
}

/* What follows the last total is notes. With units among them, it may be only a section's total. */
static void
review_after_total (LegioOutline *outline)
{
  const LegioRecord *total = outline->total->record;
  const LegioStatement *unit = NULL;
  guint n_totals = 0;
  guint first = 0;
  LegioRemark *remark;

  while (legio_outline_statement (outline, first++) != outline->total)
    n_totals += legio_outline_statement (outline, first - 1)->kind == LEGIO_STATEMENT_TOTAL;
  for (guint i = first; i < outline->statements->len && unit == NULL; i++)
    if (is_sure_unit (legio_outline_statement (outline, i)))
      unit = legio_outline_statement (outline, i);
  if (unit != NULL &&
      (n_totals > 0 ||
       legio_tokens_find (legio_tokens_range (outline->total->tokens), LEGIO_TOKEN_TOTAL) == NULL))
    {
      outline->total = NULL;
      return;
    }

  for (guint i = first; i < outline->statements->len; i++)
    if (legio_outline_statement (outline, i)->kind != LEGIO_STATEMENT_FACT)
      legio_outline_statement (outline, i)->kind = LEGIO_STATEMENT_NOTE;
  if (unit == NULL)
    return;
  remark = legio_import_result_fail (outline->result, unit->record->line,
                                     _ ("This unit comes after the total, so it may not be in the "
                                        "army. Move it up, or put “Notes:” above it."));
  legio_remark_add_fix (remark, _ ("Count It"), total->line, total->last_line, "");
  legio_remark_add_fix (remark, _ ("Keep It as a Note"), total->last_line + 1, total->last_line,
                        "Notes:\n");
}

static gboolean
is_free_text (const LegioStatement *statement)
{
  return (statement->kind == LEGIO_STATEMENT_TEXT || statement->kind == LEGIO_STATEMENT_TITLE) &&
         statement->tokens != NULL && (statement->record->prefixes & LEGIO_PREFIX_EXCLUDED) == 0;
}

/* A number by itself is a sum if the units above it, or those since the last sum, come to it. */
static void
review_bare_sums (const LegioOutline *outline)
{
  LegioPoints all = 0;
  LegioPoints section = 0;

  LEGIO_FOREACH (LegioStatement, statement, outline->statements)
    {
      const LegioEntry *first = first_entry (statement);

      if (first == NULL)
        continue;
      if (first->headword == NULL && first->tokens.first + 1 == first->tokens.end && all > 0 &&
          (first->tokens.first->value == all || first->tokens.first->value == section))
        {
          statement->kind = LEGIO_STATEMENT_SUBTOTAL;
          section = 0;
          continue;
        }
      LEGIO_FOREACH (const LegioEntry, entry, statement->entries)
        if (entry->readings->len > 0)
          {
            all += legio_entry_least_points (entry);
            section += legio_entry_least_points (entry);
          }
    }
}

void
legio_outline_review (LegioOutline *outline)
{
  gboolean after_units = FALSE;

  review_bare_sums (outline);

  for (guint i = 0; i < outline->statements->len; i++)
    if (legio_outline_statement (outline, i)->kind == LEGIO_STATEMENT_UNITS &&
        is_heading (outline, i))
      legio_outline_statement (outline, i)->kind = LEGIO_STATEMENT_HEADING;
  legio_outline_doubt_second_army (outline);
  legio_outline_review_facts (outline);
  if (outline->total != NULL)
    review_after_total (outline);
  review_marks (outline);
  LEGIO_FOREACH (const LegioStatement, statement, outline->statements)
    if (statement->kind == LEGIO_STATEMENT_UNITS && statement->entries->len > 1)
      review_shared_label (statement);

  for (guint i = 0; i < outline->statements->len && !outline->result->stopped; i++)
    {
      after_units |= legio_outline_statement (outline, i)->kind == LEGIO_STATEMENT_UNITS;
      if (is_free_text (legio_outline_statement (outline, i)))
        review_text (outline, i, after_units);
    }
}
