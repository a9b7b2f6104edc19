/* SPDX-License-Identifier: MIT */

#include "files/import/units/phrase.h"

#include "files/import/units/headword.h"

/* No name has more words outside the lexicon than this, unless it comes before the code. */
#define LONGEST_TRAILING_NAME 4

static void
add_token (LegioPhrase *phrase, LegioToken *token, const LegioToken *headword)
{
  const gboolean names_troops = legio_token_headword_strength (token) != LEGIO_HEADWORD_NONE;

  phrase->tokens.end = token + 1;
  phrase->has_number |= token->kind == LEGIO_TOKEN_NUMBER &&
                        (token->roles == 0 || (token->roles & LEGIO_ROLE_COUNT) != 0);
  phrase->has_name |= names_troops || legio_token_is_plain (token);
  if (legio_token_is_plain (token) && phrase->n_plain++ == 0)
    phrase->first_plain = token;
  phrase->touches_headword |= token + 1 == headword;
}

GArray *
legio_entry_list_phrases (const LegioEntry *entry)
{
  GArray *phrases = g_array_new (FALSE, FALSE, sizeof (LegioPhrase));
  const LegioToken *headword = entry->headword != NULL ? entry->headword : entry->tokens.end;
  const LegioToken *code_end =
      entry->headword != NULL ? legio_headword_find_end (entry->headword) : headword;
  LegioPhrase *phrase = NULL;
  gboolean in_comment = FALSE;
  guint depth = 0;

  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    {
      in_comment = token->cell != NULL && (in_comment || token->kind == LEGIO_TOKEN_COMMENT);
      depth += token->kind == LEGIO_TOKEN_OPEN;
      depth = token == headword ? 0 : depth - (token->kind == LEGIO_TOKEN_CLOSE && depth > 0);
      if (token->cell == NULL || legio_token_ends_phrase (token) ||
          (token >= headword && token < code_end))
        {
          phrase = NULL;
          continue;
        }
      if (phrase == NULL)
        {
          const LegioCellMeaning meaning = token->cell->meaning;
          const LegioPhrase next = { { token },
                                     meaning,
                                     token > headword,
                                     token == code_end,
                                     in_comment || depth > 0 || meaning == LEGIO_MEANS_NOTES ||
                                         meaning == LEGIO_MEANS_UNKNOWN };

          g_array_append_val (phrases, next);
          phrase = &g_array_index (phrases, LegioPhrase, phrases->len - 1);
        }
      add_token (phrase, token, entry->headword);
    }
  return phrases;
}

gboolean
legio_phrase_is_remark (const LegioPhrase *phrase)
{
  return phrase->first_plain != NULL &&
         (g_unichar_islower (g_utf8_get_char (phrase->first_plain->text)) ||
          phrase->n_plain > LONGEST_TRAILING_NAME || phrase->meaning == LEGIO_MEANS_NOTES ||
          phrase->first_plain->kind == LEGIO_TOKEN_SENTENCE);
}
