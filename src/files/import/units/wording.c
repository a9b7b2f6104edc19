/* SPDX-License-Identifier: MIT */

#include "files/import/units/wording.h"

#include "core/base/text.h"
#include "files/import/units/headword.h"
#include "files/import/units/named-options.h"
#include "files/import/units/number-roles.h"

/* How likely a phrase is to be the name. */
typedef enum {
  NO_NAME,
  LABEL, /* "Left wing:" before a count */
  AFTER_HEADWORD,
  BEFORE_HEADWORD,
  AFTER_COUNT,
  IN_NAME_COLUMN,
} NameRank;

static gboolean
has_open_option (const LegioEntry *entry, const LegioPhrase *phrase)
{
  for (guint i = 0; i < entry->named_options->len; i++)
    {
      const LegioNamedOption *named = legio_entry_named_option (entry, i);

      if (named->certainty == LEGIO_CERTAINTY_OPEN && named->token >= phrase->tokens.first &&
          named->token < phrase->tokens.end)
        return TRUE;
    }
  return FALSE;
}

static NameRank
rank_as_name (const LegioEntry *entry, const LegioPhrase *phrase, const LegioToken *count)
{
  const gboolean in_column =
      phrase->meaning == LEGIO_MEANS_NAME || phrase->meaning == LEGIO_MEANS_UNIT;

  if (!phrase->has_name && !has_open_option (entry, phrase) &&
      !(in_column && !phrase->after_headword && !phrase->touches_headword &&
        legio_tokens_find (phrase->tokens, LEGIO_TOKEN_OPTION) != NULL))
    return NO_NAME;
  if (in_column)
    return IN_NAME_COLUMN;
  if (phrase->first_plain != NULL && phrase->first_plain->kind == LEGIO_TOKEN_SENTENCE &&
      count != NULL && count > phrase->first_plain)
    return NO_NAME;
  if (phrase->meaning != LEGIO_MEANS_ANYTHING && phrase->meaning != LEGIO_MEANS_CODE)
    return phrase->meaning == LEGIO_MEANS_UNKNOWN ? LABEL : NO_NAME;
  if (phrase->after_headword)
    return phrase->tokens.first[-1].kind == LEGIO_TOKEN_COMMENT ||
                   (legio_phrase_is_remark (phrase) && (phrase->n_plain > 1 || phrase->aside))
               ? NO_NAME
               : AFTER_HEADWORD;
  if (count != NULL && count < phrase->tokens.end && count < entry->headword)
    return AFTER_COUNT;
  return phrase->tokens.end->kind == LEGIO_TOKEN_COLON && count != NULL && count < entry->headword
             ? LABEL
             : BEFORE_HEADWORD;
}

static gboolean
is_wordlike (const LegioToken *token)
{
  return token->use == LEGIO_WORD_USE_NONE && token->kind != LEGIO_TOKEN_NUMBER &&
         token->kind != LEGIO_TOKEN_STAR && token->kind != LEGIO_TOKEN_WITH &&
         token->kind != LEGIO_TOKEN_LOCKED && !legio_token_ends_phrase (token);
}

/* Just past a bracket of plain words that starts at `token`, as in "Quradu (Royal Guard)". */
static LegioToken *
skip_plain_bracket (LegioToken *token)
{
  LegioToken *end = token + 1;

  while (token->kind == LEGIO_TOKEN_OPEN &&
         (legio_token_is_plain (end) || end->kind == LEGIO_TOKEN_FILLER))
    end++;
  return end > token + 1 && end->kind == LEGIO_TOKEN_CLOSE ? end + 1 : token;
}

static void
take_name (LegioEntry *entry, const LegioPhrase *phrase)
{
  LegioToken *headword = entry->headword;
  LegioTokenRange name = phrase->tokens;

  /* In a column of names, the name is the whole cell. */
  if (phrase->meaning != LEGIO_MEANS_ANYTHING &&
      (headword == NULL || headword->cell != name.first->cell))
    while (name.end->cell != NULL)
      name.end++;
  else if (!phrase->after_headword)
    name.end = skip_plain_bracket (name.end);
  /* "Indian Elephants" is a name, and has the type in it. */
  if (headword != NULL && phrase->touches_headword && !headword->abbreviated &&
      headword->kind == LEGIO_TOKEN_TYPE &&
      legio_token_headword_strength (headword) != LEGIO_HEADWORD_CODE && phrase->n_plain > 0 &&
      (legio_token_is_plain (headword - 1) || legio_token_is_plain (headword + 1)))
    {
      name = (LegioTokenRange){ MIN (name.first, headword), MAX (name.end, headword + 1) };
      headword->in_name = TRUE;
    }

  entry->name = name;
  LEGIO_FOREACH_TOKEN (token, name)
    if (is_wordlike (token) && token != headword)
      {
        token->use = LEGIO_WORD_USE_NAME;
        token->in_name = TRUE;
      }
    else
      token->in_name |= legio_token_ends_phrase (token);
}

static void
take_note (LegioEntry *entry, const LegioPhrase *phrase)
{
  const LegioRecordCell *cell = phrase->tokens.first->cell;
  const gboolean is_column = phrase->meaning == LEGIO_MEANS_NOTES;
  const gboolean kept = is_column || phrase->meaning == LEGIO_MEANS_ANYTHING;
  g_autofree char *text = NULL;

  LEGIO_FOREACH_TOKEN (token, phrase->tokens)
    if (is_wordlike (token) && (phrase->has_name || is_column))
      token->use = kept ? LEGIO_WORD_USE_NOTE : LEGIO_WORD_USE_IGNORED;

  if (is_column ? phrase->tokens.first[-1].cell == NULL : kept && phrase->n_plain > 0)
    {
      text = is_column ? g_strdup (cell->text) : legio_tokens_dup_text (phrase->tokens);
      legio_text_add (entry->notes, ", ", "%s", text);
    }
}

static const LegioToken *
find_leading_count (const LegioEntry *entry)
{
  const LegioToken *count = NULL;

  for (const LegioToken *token = entry->tokens.first; token < entry->headword; token++)
    if (legio_token_leads_as_count (token) &&
        (count == NULL || (token->labelled && !count->labelled)))
      count = token;
  return count;
}

void
legio_entry_read_wording (LegioEntry *entry)
{
  const LegioToken *count = entry->headword != NULL ? find_leading_count (entry) : NULL;
  g_autoptr (GArray) phrases = NULL;
  const LegioPhrase *name = NULL;
  NameRank highest = NO_NAME;

  legio_entry_read_code (entry);
  phrases = legio_entry_list_phrases (entry);
  for (guint i = 0; i < phrases->len; i++)
    {
      const LegioPhrase *phrase = &g_array_index (phrases, LegioPhrase, i);
      NameRank rank;

      legio_phrase_allow_number_roles (phrase, entry);
      legio_entry_read_phrase (entry, phrase);
      entry->locked |= phrase->tokens.first->kind == LEGIO_TOKEN_LOCKED && phrase->n_plain == 0;
      rank = rank_as_name (entry, phrase, count);
      if (rank > highest)
        {
          highest = rank;
          name = phrase;
        }
    }

  if (name != NULL)
    take_name (entry, name);
  for (guint i = 0; i < phrases->len; i++)
    {
      const LegioPhrase *phrase = &g_array_index (phrases, LegioPhrase, i);

      if (phrase->tokens.first < entry->name.first || phrase->tokens.first >= entry->name.end)
        take_note (entry, phrase);
    }
  if (entry->headword != NULL)
    entry->headword->use =
        entry->headword->kind == LEGIO_TOKEN_TROOP ? LEGIO_WORD_USE_TROOP : LEGIO_WORD_USE_TYPE;
}
