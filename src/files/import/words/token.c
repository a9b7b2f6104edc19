/* SPDX-License-Identifier: MIT */

#include "files/import/words/token.h"

#include <string.h>

LegioTokenRange
legio_tokens_range (const GArray *tokens)
{
  return (LegioTokenRange){ &g_array_index (tokens, LegioToken, 1),
                            &g_array_index (tokens, LegioToken, tokens->len - 1) };
}

LegioToken *
legio_tokens_find (LegioTokenRange range, LegioTokenKind kind)
{
  LEGIO_FOREACH_TOKEN (token, range)
    if (token->kind == kind)
      return token;
  return NULL;
}

char *
legio_token_dup_text (const LegioToken *token)
{
  return g_strndup (token->text, token->length);
}

char *
legio_tokens_dup_text (LegioTokenRange range)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH_TOKEN (token, range)
    {
      const gboolean follows = token > range.first && token[-1].cell == token->cell;
      const char *start = follows ? token[-1].text + token[-1].length : token->text;

      if (token->cell == NULL)
        g_string_append_c (text, ' ');
      else
        g_string_append_len (text, start, token->text + token->length - start);
    }
  return g_strstrip (g_string_free (text, FALSE));
}

gboolean
legio_token_is (const LegioToken *token, const char *text)
{
  return token->length == strlen (text) && strncmp (token->text, text, token->length) == 0;
}

gboolean
legio_token_is_plain (const LegioToken *token)
{
  switch (token->kind)
    {
    case LEGIO_TOKEN_WORD:
    case LEGIO_TOKEN_AGAINST:
    case LEGIO_TOKEN_SENTENCE:
    case LEGIO_TOKEN_TOTAL:
    case LEGIO_TOKEN_SUBTOTAL:
      return token->use == LEGIO_WORD_USE_NONE || token->use == LEGIO_WORD_USE_NAME ||
             token->use == LEGIO_WORD_USE_NOTE;
    case LEGIO_TOKEN_OPTION:
      return token->derived != 0;
    default:
      return FALSE;
    }
}

gboolean
legio_token_leads_as_count (const LegioToken *token)
{
  const LegioToken *next = token + 1;

  if (token->kind != LEGIO_TOKEN_NUMBER || token->enumerator ||
      (token->roles != 0 && token->roles != LEGIO_ROLE_COUNT))
    return FALSE;
  if (token->roles == LEGIO_ROLE_COUNT)
    return token[-1].use != LEGIO_WORD_USE_COUNT || token[-1].kind == LEGIO_TOKEN_NUMBER ||
           !legio_token_ends_phrase (next);
  return !legio_token_ends_phrase (next) && next->kind != LEGIO_TOKEN_NUMBER;
}

guint
legio_tokens_count_plain (LegioTokenRange range)
{
  guint count = 0;

  LEGIO_FOREACH_TOKEN (token, range)
    count += legio_token_is_plain (token);
  return count;
}
