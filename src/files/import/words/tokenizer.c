/* SPDX-License-Identifier: MIT */

#include "files/import/words/tokenizer.h"

#include "files/import/words/lexer.h"
#include "files/import/words/number-labels.h"

#include <string.h>

/* In words. */
#define LONGEST_TERM 5
#define LONGEST_TROOP_NAME 8

/* In bytes. Nothing longer is a term or a keyword. */
#define LONGEST_WORD 100

static gboolean
is_searched (const LegioToken *token)
{
  return (token->kind == LEGIO_TOKEN_WORD || token->kind == LEGIO_TOKEN_NUMBER) &&
         !token->cell->literal && token->use == LEGIO_WORD_USE_NONE &&
         token->length <= LONGEST_WORD;
}

/* Makes one token of `token` and the `more` that follow it. Returns the last of those. */
static LegioToken *
join (LegioToken *token, guint more)
{
  token->length = token[more].text + token[more].length - token->text;
  for (guint i = 1; i <= more; i++)
    token[i].text = NULL;
  return token + more;
}

static void
drop_joined (GArray *tokens)
{
  guint kept = 0;

  for (guint i = 0; i < tokens->len; i++)
    if (g_array_index (tokens, LegioToken, i).text != NULL)
      g_array_index (tokens, LegioToken, kept++) = g_array_index (tokens, LegioToken, i);
  g_array_set_size (tokens, kept);
}

/* Also takes a plural for a singular and the reverse, in a word too long to be an id. */
static gconstpointer
find_term (const LegioVocabulary *words, const char *folded)
{
  const gsize length = strlen (folded);
  gconstpointer meaning = legio_vocabulary_find (words, folded);
  g_autofree char *other = NULL;

  if (meaning != NULL || length < 5)
    return meaning;
  if (g_str_has_suffix (folded, "ies"))
    other = g_strdup_printf ("%.*sy", (int) length - 3, folded);
  else
    other = folded[length - 1] == 's' ? g_strndup (folded, length - 1)
                                      : g_strconcat (folded, "s", NULL);
  return legio_vocabulary_find (words, other);
}

static gboolean
is_abbreviation (const char *folded, const char *id, const char *name)
{
  return g_ascii_strcasecmp (folded, id) == 0 && g_ascii_strcasecmp (id, name) != 0;
}

static gboolean
class_as_term (LegioToken *token, const char *folded, const LegioRules *rules, gboolean in_code)
{
  const LegioType *type = find_term (rules->type_words, folded);
  const LegioOption *option = find_term (rules->option_words, folded);

  if (option != NULL && (type == NULL || in_code))
    {
      token->kind = LEGIO_TOKEN_OPTION;
      token->meaning = option;
      token->abbreviated = is_abbreviation (folded, option->id, option->name);
    }
  else if (type != NULL)
    {
      token->kind = LEGIO_TOKEN_TYPE;
      token->meaning = type;
      token->abbreviated = is_abbreviation (folded, type->id, type->name);
    }
  if (token->meaning != NULL)
    token->value = 0;
  return token->meaning != NULL;
}

/* Takes the longest run of words that is a type or an option. Returns its last token. */
static LegioToken *
match_term (LegioToken *token, const LegioLexicon *lexicon, gboolean in_code)
{
  guint more = 0;

  while (more + 1 < LONGEST_TERM && is_searched (token + more + 1))
    more++;
  for (guint words = more + 1; words > 0; words--)
    {
      const LegioToken *last = token + words - 1;
      g_autofree char *text = g_strndup (token->text, last->text + last->length - token->text);
      g_autofree char *folded = legio_word_fold (text);

      const LegioType *respelt;

      if (last->kind != LEGIO_TOKEN_WORD)
        continue;
      if (class_as_term (token, folded, lexicon->rules, in_code))
        return join (token, words - 1);
      respelt = words > 1 && token->kind == LEGIO_TOKEN_WORD
                    ? legio_lexicon_match_type (lexicon, text, words)
                    : NULL;
      if (respelt != NULL)
        {
          token->kind = LEGIO_TOKEN_TYPE;
          token->meaning = respelt;
          return join (token, words - 1);
        }
    }
  return token;
}

/* An option within a word: "pikemen", "slingers", "shielded". */
static const LegioOption *
find_derived_option (const char *folded, const LegioRules *rules)
{
  static const char *const endings[] = { "men", "man", "ers", "rs", "ed" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (folded, endings[i]) && strlen (folded) >= strlen (endings[i]) + 3)
      {
        g_autofree char *stem = g_strndup (folded, strlen (folded) - strlen (endings[i]));
        g_autofree char *lack =
            g_str_has_prefix (stem, "un") ? g_strconcat ("no", stem + 2, NULL) : NULL;
        const LegioOption *option =
            legio_vocabulary_find (rules->option_words, lack != NULL ? lack : stem);

        if (option != NULL)
          return option;
      }
  return NULL;
}

static void
class_as_keyword (LegioToken *token, const LegioLexicon *lexicon)
{
  g_autoptr (GString) text = g_string_new_len (token->text, token->length);
  g_autofree char *folded = NULL;

  g_string_replace (text, "’", "'", 0);
  folded = legio_word_fold (text->str);
  token->kind = legio_lexicon_find_keyword (lexicon, folded);
  if (g_str_equal (folded, "up") && !legio_token_is (token + 1, "to"))
    token->kind = LEGIO_TOKEN_WORD;
  token->value = legio_spelt_number (folded) * LEGIO_POINT;
  token->meaning = NULL;
  token->abbreviated = FALSE;
  if (legio_word_is_among (folded, " zero thirty forty fifty sixty "))
    token->value = LEGIO_NOT_A_NUMBER;
  if (token->value != 0)
    token->kind = LEGIO_TOKEN_NUMBER;
  else if (token->kind == LEGIO_TOKEN_WORD &&
           (token->meaning = find_derived_option (folded, lexicon->rules)) != NULL)
    {
      token->kind = LEGIO_TOKEN_OPTION;
      token->derived = !g_str_has_suffix (folded, "ed");
    }
}

static gboolean
is_term (const LegioToken *token)
{
  return token->kind == LEGIO_TOKEN_TYPE || token->kind == LEGIO_TOKEN_OPTION;
}

static gboolean
is_code_mark (const LegioToken *token)
{
  return token->kind == LEGIO_TOKEN_STAR || token->kind == LEGIO_TOKEN_COMMA ||
         (token->kind == LEGIO_TOKEN_WITH && !g_ascii_isalpha (*token->text));
}

/* As in "2 eng", "2x bolts eng" and "eng x2". */
static gboolean
stands_with_count (const LegioToken *token)
{
  const LegioToken *first = token;

  if (token[1].kind == LEGIO_TOKEN_TIMES)
    return TRUE;
  while (!legio_token_ends_phrase (first - 1) && first->kind != LEGIO_TOKEN_NUMBER)
    first--;
  return first->kind == LEGIO_TOKEN_NUMBER &&
         (legio_token_ends_phrase (token + 1) || token[1].kind == LEGIO_TOKEN_WITH);
}

/* An id is short enough to be another word by chance: "Hi all", "Company B". */
static gboolean
is_chance_id (const LegioToken *token)
{
  const gboolean is_type = token->kind == LEGIO_TOKEN_TYPE;
  const gboolean exact =
      legio_token_is (token, is_type ? ((const LegioType *) token->meaning)->id
                                     : ((const LegioOption *) token->meaning)->id);
  const gboolean among_words =
      token[-1].kind == LEGIO_TOKEN_WORD || token[1].kind == LEGIO_TOKEN_WORD;
  const LegioToken *before = is_code_mark (token - 1) ? token - 2 : token - 1;
  const LegioToken *after = is_code_mark (token + 1) ? token + 2 : token + 1;

  if (token[-1].kind == LEGIO_TOKEN_STAR || token[1].kind == LEGIO_TOKEN_STAR ||
      token->cell->meaning == LEGIO_MEANS_CODE || token->cell->meaning == LEGIO_MEANS_OPTIONS)
    return FALSE;
  if (is_type)
    return !exact && (after->kind != LEGIO_TOKEN_OPTION || after->abbreviated) &&
           !stands_with_count (token);
  if (is_term (before))
    return !exact && token->spaced && token[1].kind == LEGIO_TOKEN_WORD;
  return !exact || (among_words && token->length <= 2 && !g_ascii_isdigit (*token->text));
}

static void
class_words (GArray *tokens, const LegioLexicon *lexicon)
{
  LegioTokenRange range = legio_tokens_range (tokens);

  for (LegioToken *token = range.first; token < range.end; token++)
    if (is_searched (token))
      {
        const gboolean in_code = token[-1].kind == LEGIO_TOKEN_STAR ||
                                 (token[-1].kind == LEGIO_TOKEN_COMMA && !token->spaced);
        LegioToken *last = match_term (token, lexicon, in_code);

        if (token->kind == LEGIO_TOKEN_WORD)
          class_as_keyword (token, lexicon);
        token = last;
      }
  drop_joined (tokens);

  range = legio_tokens_range (tokens);

  LEGIO_FOREACH_TOKEN (token, range)
    if (token->abbreviated && is_chance_id (token))
      class_as_keyword (token, lexicon);
}

static gboolean
takes_amount (const LegioToken *token)
{
  return token->kind == LEGIO_TOKEN_OPTION &&
         ((const LegioOption *) token->meaning)->amounts->len > 0;
}

static gboolean
is_amount (const LegioToken *token)
{
  return token->kind == LEGIO_TOKEN_NUMBER && token->value > 0 && token->value % LEGIO_POINT == 0 &&
         token->value <= LEGIO_MAX_AMOUNT * LEGIO_POINT;
}

/* "strips=6", and ", 6 strips". Elsewhere "18 strips" is what the rule set counts costs in. */
static void
join_amounts (GArray *tokens)
{
  const LegioTokenRange range = legio_tokens_range (tokens);

  for (LegioToken *token = range.first; token < range.end; token++)
    if (takes_amount (token) && legio_token_is (token + 1, "=") && is_amount (token + 2))
      {
        token->value = token[2].value;
        token = join (token, 2);
      }
    else if (is_amount (token) && takes_amount (token + 1))
      {
        if (!is_code_mark (token - 1) && token[-1].kind != LEGIO_TOKEN_WITH &&
            token->cell->meaning != LEGIO_MEANS_OPTIONS)
          {
            token[1].kind = LEGIO_TOKEN_POINTS;
            continue;
          }
        token->kind = LEGIO_TOKEN_OPTION;
        token->meaning = token[1].meaning;
        token = join (token, 1);
      }
  drop_joined (tokens);
}

static gboolean
may_be_in_name (const LegioToken *token)
{
  return !legio_token_ends_phrase (token) && token->kind != LEGIO_TOKEN_NUMBER &&
         token->use == LEGIO_WORD_USE_NONE && !token->cell->literal;
}

/* A type's name with options after it describes a unit, even if a troop has that name too. */
static gboolean
starts_description (const LegioToken *token)
{
  const LegioToken *next = token + 1;

  while (next->cell != NULL && (next->kind == LEGIO_TOKEN_COMMA || next->kind == LEGIO_TOKEN_WITH ||
                                next->kind == LEGIO_TOKEN_OPEN))
    next++;
  return next->kind == LEGIO_TOKEN_OPTION && ((const LegioOption *) next->meaning)->group->several;
}

/* Takes the longest run of words that names a troop, and has no plain word beside it. */
static LegioToken *
match_troop (LegioToken *token, const LegioLexicon *lexicon)
{
  guint more = 0;

  while (more + 1 < LONGEST_TROOP_NAME && may_be_in_name (token + more + 1))
    more++;
  for (LegioToken *last = token + more; last >= token; last--)
    {
      g_autofree char *name = legio_tokens_dup_text ((LegioTokenRange){ token, last + 1 });
      g_autoptr (GPtrArray) troops = NULL;

      if ((last == token && token->kind == LEGIO_TOKEN_OPTION && !token->derived &&
           token[-1].kind != LEGIO_TOKEN_NUMBER && token[-1].use != LEGIO_WORD_USE_COUNT &&
           token[1].use != LEGIO_WORD_USE_COUNT) ||
          legio_token_is_plain (last + 1) || last[1].kind == LEGIO_TOKEN_TYPE ||
          (last == token && token->kind == LEGIO_TOKEN_TYPE &&
           (token->abbreviated || starts_description (token))))
        continue;
      troops = legio_lexicon_match_troops (lexicon, name, LEGIO_LIKENESS_RESPELT);
      if (troops->len > 0)
        {
          *token = (LegioToken){ token->text,
                                 token->cell,
                                 ((LegioTroop *) troops->pdata[0])->unit->type,
                                 .kind = LEGIO_TOKEN_TROOP,
                                 .spaced = token->spaced,
                                 .length = token->length };
          return join (token, last - token);
        }
    }
  return token;
}

static void
class_troops (GArray *tokens, const LegioLexicon *lexicon)
{
  const LegioTokenRange range = legio_tokens_range (tokens);
  gboolean in_code = FALSE;

  for (LegioToken *token = range.first; token < range.end; token++)
    {
      in_code = token[1].kind == LEGIO_TOKEN_STAR || (in_code && !token->spaced);
      if (!in_code && may_be_in_name (token) && !legio_token_is_plain (token - 1) &&
          token->cell->meaning != LEGIO_MEANS_OPTIONS && token->cell->meaning != LEGIO_MEANS_NOTES)
        token = match_troop (token, lexicon);
    }
  drop_joined (tokens);
}

/* A word before an asterisk and an option is meant for a type, though it is none. */
static void
class_unknown_types (LegioTokenRange range)
{
  LEGIO_FOREACH_TOKEN (token, range)
    if (token->kind == LEGIO_TOKEN_WORD && token[1].kind == LEGIO_TOKEN_STAR && !token[1].spaced &&
        token[-1].kind != LEGIO_TOKEN_STAR && token[2].kind == LEGIO_TOKEN_OPTION &&
        (token->spaced || token[-1].kind != LEGIO_TOKEN_COMMA))
      token->kind = LEGIO_TOKEN_TYPE;
}

GArray *
legio_record_tokenize (const LegioRecord *record, const LegioLexicon *lexicon)
{
  GArray *tokens = legio_record_lex (record, lexicon->rules);

  class_words (tokens, lexicon);
  join_amounts (tokens);
  class_unknown_types (legio_tokens_range (tokens));
  legio_tokens_label_numbers (legio_tokens_range (tokens), record);
  if (lexicon->army != NULL)
    class_troops (tokens, lexicon);
  return tokens;
}
