/* SPDX-License-Identifier: MIT */

#include "files/import/words/lexer.h"

#include "files/import/pattern.h"

#include <string.h>

/* Not punctuation that matters, nor part of a word. */
#define SKIPPED LEGIO_TOKEN_FILLER

static gboolean
is_letter (const char *text)
{
  const gunichar c = g_utf8_get_char (text);

  return g_unichar_isalpha (c) || g_unichar_ismark (c) ? c != 0xFE0F : FALSE;
}

static const char *
skip_word (const char *text)
{
  for (;; text = g_utf8_next_char (text))
    {
      const gboolean apostrophe = *text == '\'' || g_str_has_prefix (text, "’");

      if (!is_letter (apostrophe ? g_utf8_next_char (text) : text) && !g_ascii_isdigit (*text))
        return text;
    }
}

static const char *
skip_digits (const char *text)
{
  return text + strspn (text, "0123456789");
}

/* Takes a decimal, and also what is no single number: a range, a fraction, a time or a date. */
static const char *
skip_number (const char *text)
{
  for (const char *end = skip_digits (text);; end = skip_digits (g_utf8_next_char (end)))
    {
      const gboolean joins =
          (*end != '\0' && strchr (".,:/-+", *end) != NULL) || g_str_has_prefix (end, "–");
      const char *next = joins ? g_utf8_next_char (end) : end;

      if (!joins || !g_ascii_isdigit (*next))
        return end + (*end == '+' && !is_letter (next));
      /* In "x4,2x" and "x4,2H" the comma parts two things. */
      if (*end == ',' && g_ascii_isalpha (*skip_digits (next)) && *skip_digits (next) != 'p')
        return end;
    }
}

static gboolean
is_option (const LegioRules *rules, const char *start, const char *end)
{
  g_autofree char *word = g_strndup (start, end - start);

  return legio_vocabulary_find (rules->option_words, word) != NULL ||
         legio_vocabulary_find (rules->type_words, word) != NULL;
}

static void
lex_number (LegioToken *token, const LegioRules *rules)
{
  const char *word_end = skip_word (token->text);
  g_autofree char *text = NULL;

  if (word_end > skip_digits (token->text) && is_option (rules, token->text, word_end))
    {
      token->length = word_end - token->text;
      return;
    }

  token->kind = LEGIO_TOKEN_NUMBER;
  token->length = skip_number (token->text) - token->text;
  text = legio_token_dup_text (token);
  if (legio_points_parse (text, &token->value))
    return;
  token->value = LEGIO_NOT_A_NUMBER;
  if (token->cell->meaning != LEGIO_MEANS_COUNT &&
      legio_pattern_matches (":|^\\d+([./-])\\d+\\1\\d+$", text))
    token->roles = LEGIO_ROLE_OTHER;
}

static void
lex_word (LegioToken *token, const LegioToken *before, const LegioRules *rules)
{
  const char *text = token->text;
  const char *end = skip_word (text);
  const gboolean after_number = before->kind == LEGIO_TOKEN_NUMBER && !token->spaced;
  const char *digits = text;

  while (digits < end && !g_ascii_isdigit (*digits))
    digits++;
  if (g_ascii_strncasecmp (text, "w/o", 3) == 0 && !is_letter (text + 3))
    end = text + 3;
  else if (g_ascii_tolower (*text) == 'x' && (after_number || g_ascii_isdigit (text[1])))
    end = text + 1;
  else if (digits < end && digits[-1] == 'x' && skip_digits (digits) == end &&
           is_option (rules, text, digits - 1))
    end = digits - 1;
  token->length = end - text;
  if (legio_token_is (token, "w/o"))
    token->kind = LEGIO_TOKEN_NOT;
}

static LegioTokenKind
punctuation_kind (const LegioToken *token, const LegioToken *before)
{
  static const struct {
    LegioTokenKind kind;
    const char *marks;
  } table[] = {
    { LEGIO_TOKEN_STAR, "*∗＊" },  { LEGIO_TOKEN_TIMES, "×✕✖" }, { LEGIO_TOKEN_WITH, "+&/·•" },
    { LEGIO_TOKEN_HEDGE, "?~±" },  { LEGIO_TOKEN_COMMA, "," },   { LEGIO_TOKEN_COLON, ":" },
    { LEGIO_TOKEN_DASH, "=–—→…" }, { LEGIO_TOKEN_STOP, ";!" },   { LEGIO_TOKEN_GAP, "|│║" },
    { LEGIO_TOKEN_OPEN, "([{" },   { LEGIO_TOKEN_CLOSE, ")]}" }, { LEGIO_TOKEN_AT, "@" },
  };
  const char *text = token->text;
  const gboolean space_after = text[1] == ' ' || text[1] == '\0';

  if (g_str_has_prefix (text, "//") || (*text == '#' && space_after && before->cell != NULL))
    return LEGIO_TOKEN_COMMENT;
  if (*text == '~' && (text[1] == '~' || (text > token->cell->text && text[-1] == '~')))
    return SKIPPED;
  if (*text == '-')
    return token->spaced || space_after || text[1] == '-' || g_ascii_isdigit (text[1])
               ? LEGIO_TOKEN_DASH
               : SKIPPED;
  if (*text == '.' && text[1] == '.')
    return LEGIO_TOKEN_GAP;
  /* A short word's full stop marks an abbreviation. */
  if (*text == '.')
    return space_after && (before->length > 4 || before->kind == LEGIO_TOKEN_CLOSE)
               ? LEGIO_TOKEN_STOP
               : SKIPPED;
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if (g_utf8_strchr (table[i].marks, -1, g_utf8_get_char (text)) != NULL)
      return table[i].kind;
  return SKIPPED;
}

/* Words in typographic quotes are a name, whatever they are, unless they hold a code. */
static gboolean
lex_quotation (LegioToken *token, const LegioRules *rules)
{
  const char *inside = token->text + strlen ("“");
  const char *end = g_str_has_prefix (token->text, "“") ? strstr (inside, "”") : NULL;

  if (end == NULL || memchr (inside, '*', end - inside) != NULL || is_option (rules, inside, end))
    return FALSE;
  token->length = end + strlen ("”") - token->text;
  return TRUE;
}

/* A digit of another script, or a fraction such as ½. */
static gboolean
is_other_numeral (gunichar c)
{
  return g_unichar_isdigit (c) || (c >= 0xBC && c <= 0xBE) || (c >= 0x2150 && c <= 0x215E);
}

static void
lex_token (LegioToken *token, const LegioToken *before, const LegioRules *rules)
{
  if (g_ascii_isdigit (*token->text))
    lex_number (token, rules);
  else if (is_other_numeral (g_utf8_get_char (token->text)))
    {
      token->kind = LEGIO_TOKEN_NUMBER;
      token->value = LEGIO_NOT_A_NUMBER;
      token->length = g_utf8_next_char (token->text) - token->text;
    }
  else if (is_letter (token->text))
    lex_word (token, before, rules);
  else if (!lex_quotation (token, rules))
    {
      token->kind = punctuation_kind (token, before);
      token->length = g_utf8_next_char (token->text) - token->text;
      if (*token->text == '.' || *token->text == '-' || token->kind == LEGIO_TOKEN_COMMENT)
        token->length = strspn (token->text, (char[]){ *token->text, '\0' });
    }
}

/* "1.", "1)" and "#1" number the lines of a list. */
static void
mark_enumerator (LegioToken *token)
{
  const char *after = token->text + token->length;

  if (token->kind == LEGIO_TOKEN_NUMBER)
    token->enumerator = token->text == token->cell->text
                            ? *after == ')' || (*after == '.' && after[1] != '.')
                            : token->text[-1] == '#';
}

static void
lex_cell (GArray *tokens, const LegioRecordCell *cell, const LegioRules *rules)
{
  gboolean spaced = TRUE;

  for (const char *next = cell->text; *next != '\0';)
    {
      const gsize blanks = strspn (next, " \t\n");
      LegioToken token = { next, cell, .spaced = spaced };

      if (blanks > 1 || (blanks == 1 && *next != ' '))
        token = (LegioToken){ next, cell, .length = blanks, .kind = LEGIO_TOKEN_GAP };
      else if (blanks == 1)
        token = (LegioToken){ next, cell, .length = 1, .kind = SKIPPED };
      else
        lex_token (&token, &g_array_index (tokens, LegioToken, tokens->len - 1), rules);

      mark_enumerator (&token);
      if (token.kind != SKIPPED)
        g_array_append_val (tokens, token);
      spaced = blanks > 0 || (spaced && token.kind == SKIPPED);
      next += token.length;
    }
}

static gboolean
is_one_token (const LegioRecordCell *cell)
{
  return cell->literal || cell->meaning == LEGIO_MEANS_IGNORED ||
         strnlen (cell->text, LEGIO_LONGEST_PHRASE + 1) > LEGIO_LONGEST_PHRASE;
}

GArray *
legio_record_lex (const LegioRecord *record, const LegioRules *rules)
{
  const LegioToken gap = { "", .kind = LEGIO_TOKEN_GAP };
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (LegioToken));

  g_array_append_val (tokens, gap);
  LEGIO_FOREACH (const LegioRecordCell, cell, record->cells)
    {
      LegioToken whole = { cell->text, cell, .length = strlen (cell->text), .spaced = TRUE };

      if (cell->meaning == LEGIO_MEANS_IGNORED)
        whole.use = LEGIO_WORD_USE_IGNORED;
      else if (cell->literal && cell->meaning == LEGIO_MEANS_CODE)
        whole.kind = LEGIO_TOKEN_CODE;

      if (is_one_token (cell))
        g_array_append_val (tokens, whole);
      else
        lex_cell (tokens, cell, rules);
      g_array_append_val (tokens, gap);
    }
  if (tokens->len == 1)
    g_array_append_val (tokens, gap);
  return tokens;
}
