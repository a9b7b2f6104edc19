/* SPDX-License-Identifier: MIT */

#include "files/import/units/split.h"

#include "files/import/units/headword.h"

typedef struct {
  const LegioRules *rules;
  GArray *units;
  LegioToken *first;    /* of the unit being read */
  LegioToken *headword; /* its strongest so far; may be NULL */
  gboolean counted;     /* it has had a count before its headword */

  LegioToken *code_end; /* of the latest headword */

  /* Since that headword, and outside brackets. Each may be NULL. */
  LegioToken *separator;
  LegioToken *count;
} Split;

static gboolean
is_separator (const LegioToken *token)
{
  if (token->kind == LEGIO_TOKEN_WITH)
    return g_ascii_tolower (*token->text) != 'w' && *token->text != 'm' &&
           (*token->text != '/' || token->spaced);
  return token->kind == LEGIO_TOKEN_COMMA || token->kind == LEGIO_TOKEN_STOP;
}

static gboolean
is_strong (const LegioToken *headword)
{
  return legio_token_headword_strength (headword) >= LEGIO_HEADWORD_DESCRIBED;
}

/* The token before a count, and before the "x" of "x4" or the "then" of "and then 4". */
static LegioToken *
token_before (LegioToken *count)
{
  LegioToken *before = count - 1;

  while (before->kind == LEGIO_TOKEN_TIMES ||
         (before->kind == LEGIO_TOKEN_FILLER && before->use != LEGIO_WORD_USE_IGNORED))
    before--;
  return before;
}

/* Whether a name or a headword follows, and not just "units" or "elite". */
static gboolean
counts_troops (const LegioToken *count)
{
  guint words = 0;

  if (!legio_token_leads_as_count (count))
    return FALSE;
  for (const LegioToken *next = count + 1; !legio_token_ends_phrase (next); next++)
    {
      if (legio_token_headword_strength (next) != LEGIO_HEADWORD_NONE)
        return TRUE;
      words += legio_token_is_plain (next);
    }
  /* "3 still need basing" is a remark. */
  return words > 0 && g_ascii_isdigit (*count->text) &&
         (words == 1 || count->labelled || !g_ascii_islower (*count[1].text));
}

/* `before` is the last token that the finished unit could have. */
static void
start_unit (Split *split, LegioToken *before, gboolean counted)
{
  const LegioTokenRange range = { split->first, before + !is_separator (before) };

  g_array_append_val (split->units, range);
  *split = (Split){ split->rules, split->units, before + 1, .counted = counted };
}

/* Whether the earlier headword is only the name of the later one's unit, or the reverse. */
static gboolean
is_one_unit (const Split *split, const LegioToken *later)
{
  const LegioToken *earlier = split->headword;

  if (earlier->meaning == later->meaning)
    return legio_token_headword_strength (earlier) != legio_token_headword_strength (later) &&
           !(is_strong (earlier) && is_strong (later));
  return !is_strong (earlier) && is_strong (later) && !earlier->abbreviated &&
         earlier->kind == LEGIO_TOKEN_TYPE && !legio_headword_is_whole_unit (earlier, split->rules);
}

static void
meet_second_headword (Split *split, LegioToken *headword)
{
  const gboolean both_strong = is_strong (split->headword) && is_strong (headword);
  LegioToken *before = split->count != NULL ? token_before (split->count) : NULL;

  if (before != NULL &&
      (split->counted || (before->kind == LEGIO_TOKEN_GAP && is_strong (split->headword) &&
                          counts_troops (split->count))) &&
      before->kind != LEGIO_TOKEN_COLON && before->kind != LEGIO_TOKEN_HEDGE &&
      !legio_token_is_plain (before) && (both_strong || legio_token_leads_as_count (split->count)))
    start_unit (split, before, TRUE);
  else if (split->separator == NULL)
    return;
  else if (split->separator->kind == LEGIO_TOKEN_GAP
               ? both_strong ||
                     (is_strong (split->headword) &&
                      split->headword->meaning != headword->meaning &&
                      headword->kind == LEGIO_TOKEN_TYPE &&
                      legio_headword_is_whole_unit (headword, split->rules) && !split->counted)
               : !is_one_unit (split, headword))
    {
      const gboolean counted = split->count > split->separator;

      /* Words between a separator and a count are a remark, unless a colon makes them a label. */
      if (!counted || !legio_token_is_plain (before))
        start_unit (split, split->separator, counted);
    }
}

static void
meet_number (Split *split, LegioToken *number)
{
  if (counts_troops (number) && (split->counted || split->headword != NULL) &&
      number > split->first && is_separator (token_before (number)))
    start_unit (split, token_before (number), TRUE);
  else if (number->roles != 0 && number->roles != LEGIO_ROLE_COUNT)
    return;
  else if (split->headword != NULL)
    split->count = number;
  else
    split->counted |=
        !number->enumerator && (legio_token_leads_as_count (number) || number == split->first);
}

static void
meet (Split *split, LegioToken *token)
{
  const LegioHeadwordStrength strength = legio_token_headword_strength (token);

  if (token->kind == LEGIO_TOKEN_NUMBER)
    meet_number (split, token);
  else if (split->headword != NULL && token < split->code_end)
    return;
  else if (is_separator (token) ||
           (token->kind == LEGIO_TOKEN_GAP &&
            (split->separator == NULL || split->separator->kind == LEGIO_TOKEN_GAP ||
             split->separator[1].kind == LEGIO_TOKEN_OPTION)))
    split->separator = token;
  else if (strength >= LEGIO_HEADWORD_ALONE)
    {
      if (split->headword != NULL)
        meet_second_headword (split, token);
      if (split->headword == NULL || strength >= legio_token_headword_strength (split->headword))
        split->headword = token;
      split->separator = split->count = NULL;
      split->code_end = legio_headword_find_end (token);
    }
}

GArray *
legio_tokens_split_units (LegioTokenRange tokens, const LegioRules *rules)
{
  Split split = { rules, g_array_new (FALSE, FALSE, sizeof (LegioTokenRange)), tokens.first };
  guint depth = 0;

  for (LegioToken *token = tokens.first; token < tokens.end && token->kind != LEGIO_TOKEN_COMMENT;
       token++)
    {
      if (token->cell != NULL && token->cell->meaning != LEGIO_MEANS_ANYTHING)
        break;
      depth += token->kind == LEGIO_TOKEN_OPEN;
      depth -= token->kind == LEGIO_TOKEN_CLOSE && depth > 0;
      /* In "Hoplites (HI*LS)" the bracket holds the headword. Any later one holds a remark. */
      if (depth == 0 || (legio_token_headword_strength (token) >= LEGIO_HEADWORD_ALONE &&
                         (split.headword == NULL || split.separator != NULL) &&
                         token[-1].kind != LEGIO_TOKEN_NUMBER))
        meet (&split, token);
    }
  g_array_append_vals (split.units, &(LegioTokenRange){ split.first, tokens.end }, 1);
  return split.units;
}
