/* SPDX-License-Identifier: MIT */

#include "files/import/outline/statement.h"

#include "files/import/pattern.h"
#include "files/import/units/evidence.h"
#include "files/import/units/headword.h"
#include "files/import/units/split.h"

#include <string.h>

/* In words. After a count, more than these are a sentence and not a name. */
#define LONGEST_NAME 6

/* A larger number that starts the first line is part of a title, as in "300 Spartans". */
#define LARGEST_USUAL_COUNT (40 * LEGIO_POINT)

#define MONTH                                                                                      \
  "(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"                               \
  "(?:uary?|ruary?|ch|z|il|e|i|y|ust|t|tember|ober|ember)?\\b"

LegioStatement *
legio_statement_new (LegioStatementKind kind, const LegioRecord *record, GArray *tokens)
{
  return g_memdup2 (&(LegioStatement){ kind, record, tokens }, sizeof (LegioStatement));
}

void
legio_statement_free (LegioStatement *statement)
{
  g_clear_pointer (&statement->entries, g_ptr_array_unref);
  g_clear_pointer (&statement->tokens, g_array_unref);
  g_free (statement);
}

/* A labelled count anywhere, or a bare one at the start or after a label. */
static const LegioToken *
find_count (LegioTokenRange tokens)
{
  LEGIO_FOREACH_TOKEN (token, tokens)
    if (token->kind == LEGIO_TOKEN_NUMBER && !token->enumerator &&
        (token->roles == LEGIO_ROLE_COUNT ||
         (token->roles == 0 &&
          (token == tokens.first || token[-1].enumerator || token[-2].enumerator ||
           (token[-1].kind == LEGIO_TOKEN_COLON && legio_token_is_plain (token + 1))))))
      return token;
  return NULL;
}

/* Whether a sentence leads up to `end`, with no colon to end it. The I of "Legio I" is a numeral.
 */
static gboolean
is_in_sentence (LegioTokenRange tokens, const LegioToken *end)
{
  gboolean found = FALSE;

  for (const LegioToken *token = tokens.first; token < end; token++)
    if (token->kind == LEGIO_TOKEN_COLON && end < tokens.end)
      found = FALSE;
    else if (token->kind == LEGIO_TOKEN_SENTENCE && token->cell->meaning == LEGIO_MEANS_ANYTHING)
      found |= (g_ascii_islower (*token->text) && token->length > 1) ||
               (g_ascii_islower (*token[1].text) && token->text[token->length] != '.');
  return found;
}

/* For a line with a count and no headword: "2 games on Saturday" is no unit, but "2 Peltasts" may
 * be. */
static gboolean
is_prose (const LegioStatement *statement, const LegioToken *count, gboolean is_first)
{
  const LegioTokenRange tokens = legio_tokens_range (statement->tokens);
  const guint words = legio_tokens_count_plain (tokens);

  if (statement->record->in_table)
    return FALSE;
  if (is_in_sentence (tokens, tokens.end) || words > LONGEST_NAME ||
      (is_first && (count->value > LARGEST_USUAL_COUNT || count != tokens.first)))
    return TRUE;
  if (count->labelled)
    return FALSE;
  return count->value > LEGIO_MAX_COUNT * LEGIO_POINT / 100 || !g_ascii_isdigit (*count->text) ||
         (words >= 3 && g_ascii_islower (*count[1].text)) ||
         legio_pattern_matches ("^[0-9]+\\.? " MONTH "|[.!?]$", statement->record->text);
}

static gboolean
has_troop_name (const LegioStatement *statement, const LegioLexicon *lexicon)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GPtrArray) troops = NULL;

  LEGIO_FOREACH_TOKEN (token, legio_tokens_range (statement->tokens))
    if (token->kind != LEGIO_TOKEN_NUMBER && token->use == LEGIO_WORD_USE_NONE)
      g_string_append_printf (name, "%.*s ", (int) token->length, token->text);
  troops = legio_lexicon_match_troops (lexicon, name->str, LEGIO_LIKENESS_PARTIAL);
  return troops->len == 1;
}

static gboolean
may_be_unit_without_headword (const LegioStatement *statement, const LegioLexicon *lexicon,
                              gboolean is_first)
{
  const LegioTokenRange tokens = legio_tokens_range (statement->tokens);
  const LegioToken *count = find_count (tokens);
  const LegioToken *headword = legio_tokens_find_headword (tokens);
  const LegioRecordCell *code = legio_record_find_cell (statement->record, LEGIO_MEANS_CODE);

  if (count != NULL && headword != NULL && count < headword &&
      count->value <= LARGEST_USUAL_COUNT && legio_tokens_count_plain (tokens) <= LONGEST_NAME)
    return !is_in_sentence (tokens, headword);
  if (count != NULL)
    return !is_prose (statement, count, is_first);
  if (code != NULL || (strchr (statement->record->text, '*') != NULL &&
                       strlen (statement->record->text) > LEGIO_LONGEST_PHRASE))
    return TRUE;
  if (is_first || is_in_sentence (tokens, tokens.end))
    return FALSE;
  if (lexicon->army != NULL && tokens.end[-1].kind != LEGIO_TOKEN_COLON &&
      has_troop_name (statement, lexicon))
    return TRUE;
  /* "General Hannibal" */
  return headword != NULL && legio_tokens_count_plain (tokens) <= 2 &&
         tokens.end[-1].kind != LEGIO_TOKEN_COLON && !g_ascii_islower (*headword[1].text) &&
         legio_headword_is_whole_unit (headword, lexicon->rules);
}

static gboolean
may_be_units (LegioStatement *statement, const LegioLexicon *lexicon, gboolean is_first)
{
  const LegioTokenRange tokens = legio_tokens_range (statement->tokens);
  LegioToken *headword = legio_tokens_find_headword (tokens);
  const LegioHeadwordStrength strength =
      headword != NULL ? legio_token_headword_strength (headword) : LEGIO_HEADWORD_NONE;
  gboolean counted = find_count (tokens) != NULL;

  if (strength < LEGIO_HEADWORD_ALONE)
    return may_be_unit_without_headword (statement, lexicon, is_first);

  statement->in_sentence = is_in_sentence (tokens, headword);
  for (const LegioToken *token = tokens.first; token < headword; token++)
    counted |= legio_token_leads_as_count (token);
  counted |= headword[1].kind == LEGIO_TOKEN_NUMBER ||
             legio_tokens_find (tokens, LEGIO_TOKEN_POINTS) != NULL;
  if (counted || strength == LEGIO_HEADWORD_CODE || statement->record->in_table)
    return TRUE;
  /* With no count and no code, it is a unit only if it is no part of a sentence. */
  for (const LegioToken *token = headword; !legio_token_ends_phrase (token); token++)
    statement->in_sentence |= token->kind == LEGIO_TOKEN_SENTENCE;
  if (statement->in_sentence)
    return FALSE;
  /* Many words before a bare type may be a name or a remark, so the player is asked. */
  statement->in_sentence =
      strength == LEGIO_HEADWORD_ALONE && !headword->abbreviated &&
      legio_tokens_count_plain ((LegioTokenRange){ tokens.first, headword }) > LONGEST_NAME / 2;
  return !(is_first && statement->in_sentence);
}

static LegioStatementKind
classify_total (const LegioStatement *statement)
{
  const LegioTokenRange tokens = legio_tokens_range (statement->tokens);
  const LegioToken *headword = legio_tokens_find_headword (tokens);
  const LegioToken *total = legio_tokens_find (tokens, LEGIO_TOKEN_TOTAL);
  const gboolean has_price = legio_statement_read_total (statement) != LEGIO_NO_TOTAL;

  if (headword != NULL && (legio_token_headword_strength (headword) >= LEGIO_HEADWORD_DESCRIBED ||
                           total == NULL || find_count (tokens) != NULL))
    return LEGIO_STATEMENT_TEXT;
  if (legio_tokens_find (tokens, LEGIO_TOKEN_SUBTOTAL) != NULL)
    return LEGIO_STATEMENT_SUBTOTAL;
  /* The verdict of `show`: "Legal · 101 of 275 points". */
  if (legio_pattern_matches ("^\\W*\\w+ · " LEGIO_RE_FIGURE " (?:of|von) " LEGIO_RE_FIGURE " ",
                             statement->record->text))
    return LEGIO_STATEMENT_TOTAL;
  if (total == NULL)
    /* "9 units, 119 points" */
    return (has_price && legio_tokens_count_plain (tokens) == 0 && !statement->record->in_table &&
            legio_tokens_find (tokens, LEGIO_TOKEN_POINTS) != NULL &&
            legio_tokens_find (tokens, LEGIO_TOKEN_OPTION) == NULL)
               ? LEGIO_STATEMENT_TOTAL
               : LEGIO_STATEMENT_TEXT;
  /* "2 Peltasts, total 16" has a count. */
  if (is_in_sentence (tokens, tokens.end) ||
      (legio_token_leads_as_count (tokens.first) && tokens.first[1].kind == LEGIO_TOKEN_WORD &&
       !legio_pattern_matches ("^[0-9]+ (?:grand|army|in) ", statement->record->text)))
    return LEGIO_STATEMENT_TEXT;
  return legio_pattern_matches ("^[\\W0-9]*(?:(?:grand|army|points|in) )?(?:sub.)?" LEGIO_RE_TOTAL,
                                statement->record->text) &&
                 !legio_pattern_matches (LEGIO_RE_SUBTOTAL, statement->record->text)
             ? LEGIO_STATEMENT_TOTAL
             : LEGIO_STATEMENT_SUBTOTAL;
}

LegioPoints
legio_statement_read_total (const LegioStatement *statement)
{
  const LegioToken *found = NULL;

  LEGIO_FOREACH_TOKEN (token, legio_tokens_range (statement->tokens))
    {
      if (token->kind != LEGIO_TOKEN_NUMBER || legio_token_is (token - 1, "limit") ||
          legio_token_is (token - 1, "Limit"))
        continue;
      /* "119 / 275" and "119 of 275 points" give the limit second. */
      if (token->value == LEGIO_NOT_A_NUMBER)
        return LEGIO_NO_TOTAL;
      if (token[1].cell != NULL && token[2].kind == LEGIO_TOKEN_NUMBER &&
          (legio_token_is (token + 1, "/") || token[1].kind == LEGIO_TOKEN_FILLER))
        return token->value;
      if ((token->roles & LEGIO_ROLE_PRICE) != 0 ||
          (token->roles == 0 && (found == NULL || !found->labelled) &&
           token[1].kind != LEGIO_TOKEN_TOTAL))
        found = token;
    }
  return found != NULL ? found->value : LEGIO_NO_TOTAL;
}

void
legio_statement_classify (LegioStatement *statement, const LegioLexicon *lexicon, gboolean is_first)
{
  const LegioTokenRange tokens = legio_tokens_range (statement->tokens);
  g_autoptr (GArray) ranges = NULL;

  statement->kind = classify_total (statement);
  if (statement->kind != LEGIO_STATEMENT_TEXT ||
      (statement->record->prefixes & LEGIO_PREFIX_EXCLUDED) != 0 ||
      !may_be_units (statement, lexicon, is_first))
    return;

  statement->kind = LEGIO_STATEMENT_UNITS;
  statement->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_entry_free);
  ranges = legio_tokens_split_units (tokens, lexicon->rules);
  for (guint i = 0; i < ranges->len; i++)
    g_ptr_array_add (
        statement->entries,
        legio_entry_new (statement->record, g_array_index (ranges, LegioTokenRange, i), lexicon));
}
