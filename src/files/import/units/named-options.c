/* SPDX-License-Identifier: MIT */

#include "files/import/units/named-options.h"

#include "files/import/layout/headings.h"
#include "files/import/units/headword.h"

#include <glib/gi18n.h>
#include <string.h>

/* A remark of more words than this is about something else than what is fielded. */
#define LONGEST_QUALIFIER 2

/* In letters. */
#define LONGEST_ABBREVIATION 3

/* The shorthand reader has the words for a type or an option that is not known. */
static void
doubt_spelling (LegioEntry *entry, LegioToken *token)
{
  const LegioRules *rules = entry->lexicon->rules;
  const gboolean is_type = token == entry->headword;
  g_autofree char *word = legio_token_dup_text (token);
  const LegioType *type = rules->types->len > 0 && !is_type ? rules->types->pdata[0] : NULL;
  g_autoptr (LegioUnit) unit =
      legio_unit_new (rules, type != NULL ? type->id : word, &(LegioChoice){ word }, type != NULL);

  if (entry->doubt != NULL || unit->fault == NULL)
    return;
  legio_entry_doubt (entry, token, "%s", unit->fault);
  entry->misspelt = token;
  entry->respelling =
      legio_vocabulary_nearest (is_type ? rules->type_words : rules->option_words, word);
}

static void
add_named_option (LegioEntry *entry, LegioToken *token, LegioCertainty certainty)
{
  LegioNamedOption named = { token, certainty };
  LegioToken *before = token - 1;

  while (before->kind == LEGIO_TOKEN_FILLER)
    before--;
  if (before->kind == LEGIO_TOKEN_NOT)
    {
      named.negated = TRUE;
      before->use = LEGIO_WORD_USE_OPTION;
    }
  else if (token[1].kind == LEGIO_TOKEN_COLON && token[2].use == LEGIO_WORD_USE_OPTION)
    named.negated = token[2].kind == LEGIO_TOKEN_NOT;
  g_array_append_val (entry->named_options, named);
}

/* "Shield: yes" within a line. */
static void
take_answers (LegioTokenRange tokens)
{
  LEGIO_FOREACH_TOKEN (token, tokens)
    if (token->kind == LEGIO_TOKEN_COLON && token[-1].kind == LEGIO_TOKEN_OPTION &&
        token[1].kind != LEGIO_TOKEN_NUMBER && token[1].cell != NULL &&
        legio_token_ends_phrase (token + 2))
      {
        g_autofree char *word = legio_token_dup_text (token + 1);
        const LegioAnswer answer = legio_answer_read (word);

        if (answer == LEGIO_ANSWER_NEITHER)
          continue;
        token[1].use = LEGIO_WORD_USE_OPTION;
        token[1].kind = answer == LEGIO_ANSWER_NO ? LEGIO_TOKEN_NOT : LEGIO_TOKEN_FILLER;
      }
}

void
legio_entry_read_code (LegioEntry *entry)
{
  LegioToken *end;

  take_answers (entry->tokens);
  if (!legio_entry_has_code (entry) || entry->headword->kind == LEGIO_TOKEN_CODE)
    return;
  if (entry->headword->meaning == NULL)
    doubt_spelling (entry, entry->headword);

  end = legio_headword_find_end (entry->headword);
  for (LegioToken *token = entry->headword + 2; token < end; token += 2)
    add_named_option (entry, token, LEGIO_CERTAINTY_SURE);
  if (end + 1 < entry->tokens.end && !end[1].spaced && !legio_token_ends_phrase (end + 1) &&
      (end->kind == LEGIO_TOKEN_STAR || end->kind == LEGIO_TOKEN_COMMA) && !end->spaced &&
      end[1].kind != LEGIO_TOKEN_NUMBER && end[1].kind != LEGIO_TOKEN_NOT &&
      end[1].use == LEGIO_WORD_USE_NONE)
    doubt_spelling (entry, end + 1);
}

static gboolean
is_group_stated (const LegioEntry *entry, const LegioGroup *group)
{
  for (guint i = 0; i < entry->named_options->len; i++)
    {
      const LegioNamedOption *named = legio_entry_named_option (entry, i);

      if (named->certainty == LEGIO_CERTAINTY_SURE &&
          ((const LegioOption *) named->token->meaning)->group == group)
        return TRUE;
    }
  return FALSE;
}

static LegioCertainty
classify_option (const LegioEntry *entry, const LegioPhrase *phrase, const LegioToken *token)
{
  const LegioGroup *group = ((const LegioOption *) token->meaning)->group;
  const gboolean is_grade = legio_option_is_grade (token->meaning);
  const gboolean describes = !legio_entry_has_code (entry) && phrase->touches_headword;

  if (phrase->n_plain == 0)
    return phrase->after_headword || legio_token_is (token + 1, "armed") ||
                   !legio_entry_has_code (entry) || is_grade || !is_group_stated (entry, group)
               ? LEGIO_CERTAINTY_SURE
               : LEGIO_CERTAINTY_OPEN;
  if (phrase->after_headword && !describes && phrase->has_number)
    return LEGIO_CERTAINTY_PARTIAL;
  if (phrase->after_headword && !describes && (phrase->aside || legio_phrase_is_remark (phrase)) &&
      phrase->n_plain > 1)
    return LEGIO_CERTAINTY_OPEN;
  return is_grade || describes ? LEGIO_CERTAINTY_LIKELY : LEGIO_CERTAINTY_OPEN;
}

static gboolean
is_near_option (const LegioToken *token, const LegioRules *rules)
{
  g_autofree char *word = legio_token_dup_text (token);
  const char *nearest = token->length >= 4 && token->length <= 20
                            ? legio_vocabulary_nearest (rules->option_words, word)
                            : NULL;

  return nearest != NULL && strlen (nearest) >= 4 &&
         g_ascii_tolower (*word) == g_ascii_tolower (*nearest) &&
         legio_word_distance (word, nearest) <= MAX (1, token->length / 5);
}

/* Whether `letters` are the first of `word`, and others of it in order: "E", "Eli" or "Lvy". */
static gboolean
has_letters_of (const char *letters, const char *word)
{
  if (*letters != *word)
    return FALSE;
  for (; *letters != '\0' && word != NULL; letters++)
    {
      word = strchr (word, *letters);
      word = word != NULL ? word + 1 : NULL;
    }
  return word != NULL;
}

/* The grade that a few letters by themselves may stand for, as in "(E)"; or NULL. */
static const LegioOption *
find_abbreviated_grade (const LegioEntry *entry, const LegioPhrase *phrase, const LegioToken *token)
{
  const gboolean in_names =
      phrase->meaning == LEGIO_MEANS_NAME || phrase->meaning == LEGIO_MEANS_UNIT;
  const gboolean set_apart = token[-1].kind == LEGIO_TOKEN_OPEN ||
                             (phrase->touches_headword && token->length == 1 && !in_names) ||
                             (phrase->after_headword && !in_names);
  g_autofree char *letters = g_ascii_strdown (token->text, token->length);

  if (token->length > LONGEST_ABBREVIATION || phrase->n_plain > 1 || !set_apart ||
      token->cell->literal || phrase->meaning == LEGIO_MEANS_NOTES)
    return NULL;

  LEGIO_FOREACH (const LegioOption, option, entry->lexicon->rules->options)
    if (legio_option_is_grade (option))
      {
        g_autofree char *name = g_ascii_strdown (option->name, -1);

        if (has_letters_of (letters, name))
          return option;
      }
  return NULL;
}

/* Whether the word stands where only an option would, or is a slip for one. */
static gboolean
is_meant_as_option (const LegioEntry *entry, const LegioPhrase *phrase, const LegioToken *word)
{
  g_autofree char *text = legio_token_dup_text (word);
  g_autofree char *folded = legio_word_fold (text);
  const LegioToken *before = word - 1 - (word[-1].kind == LEGIO_TOKEN_FILLER);
  const gboolean continues = before->kind == LEGIO_TOKEN_WITH || before->kind == LEGIO_TOKEN_COMMA;

  if (legio_word_is_among (folded, " regular normal ordinary standard average line none "))
    return FALSE;
  if (phrase->meaning == LEGIO_MEANS_OPTIONS)
    return TRUE;
  if (phrase->n_plain > 1 || phrase->meaning == LEGIO_MEANS_NAME ||
      phrase->meaning == LEGIO_MEANS_UNIT || word->cell->literal)
    return FALSE;
  if (phrase->after_headword && continues && !phrase->aside && !phrase->has_number &&
      legio_phrase_is_remark (phrase) && word[1].kind != LEGIO_TOKEN_COLON &&
      (before[-1].kind == LEGIO_TOKEN_OPTION || before - 1 == entry->headword))
    return TRUE;
  return (phrase->after_headword || phrase->touches_headword) &&
         is_near_option (word, entry->lexicon->rules);
}

/* Whether a type or troop that is not the headword may be a second unit, or another choice of type.
 */
static gboolean
is_rival (const LegioEntry *entry, const LegioPhrase *phrase, const LegioToken *token)
{
  const LegioHeadwordStrength strength = legio_token_headword_strength (token);
  const gboolean same_cell = token->cell == entry->headword->cell;

  if (strength == LEGIO_HEADWORD_CODE)
    return phrase->meaning != LEGIO_MEANS_NOTES;
  if (token[-1].kind == LEGIO_TOKEN_NUMBER && phrase->after_headword && same_cell)
    return phrase->n_plain <= LONGEST_QUALIFIER;
  if (token->meaning == entry->headword->meaning || phrase->n_plain > 0 || !same_cell)
    return FALSE;
  if (phrase->after_headword)
    return !legio_entry_has_code (entry) || token[-1].kind == LEGIO_TOKEN_WITH ||
           token->abbreviated;
  return token->abbreviated || (token[1].kind != LEGIO_TOKEN_GAP &&
                                legio_headword_is_whole_unit (token, entry->lexicon->rules));
}

/* Some published lists do name troops so, and a printed cost will show if the code is wrong. */
static gboolean
is_named_as_other_type (const LegioEntry *entry, const LegioPhrase *phrase, const LegioToken *token)
{
  return token->kind == LEGIO_TOKEN_TYPE && token->meaning != NULL &&
         token->meaning != entry->headword->meaning && phrase->n_plain == 0 &&
         entry->assumption == NULL &&
         legio_record_find_cell (entry->record, LEGIO_MEANS_COST) == NULL;
}

/* "on each wing" may double the count. */
static gboolean
multiplies (const LegioToken *token)
{
  return token->use == LEGIO_WORD_USE_NONE && legio_token_is (token, "each") &&
         legio_token_is_plain (token + 1) && legio_token_is_plain (token - 1);
}

static gboolean
is_hedged (const LegioPhrase *phrase, const LegioToken *hedge)
{
  if (phrase->meaning == LEGIO_MEANS_NAME || phrase->meaning == LEGIO_MEANS_UNIT)
    return phrase->aside || phrase->n_plain == 0 || !g_ascii_isalpha (*hedge->text) ||
           hedge[1].roles == LEGIO_ROLE_COUNT;
  if (phrase->after_headword)
    return phrase->n_plain <= LONGEST_QUALIFIER ||
           (g_ascii_isalpha (*hedge->text) &&
            (hedge[1].kind == LEGIO_TOKEN_NUMBER || hedge[-1].kind == LEGIO_TOKEN_NUMBER ||
             legio_tokens_find (phrase->tokens, LEGIO_TOKEN_OPTION) != NULL));
  /* With a capital and before a word, it is that of a name: "Half Moon Horse". */
  return !g_ascii_isupper (*hedge->text) || !legio_token_is_plain (hedge + 1) ||
         hedge[1].length == 1;
}

/* Such as "(not taken)" or "now 3", which revise the line that they end. */
static gboolean
revises (const LegioPhrase *phrase, const LegioToken *token)
{
  g_autofree char *next = NULL;

  if (!phrase->after_headword || phrase->n_plain > LONGEST_QUALIFIER)
    return FALSE;
  if (token->kind != LEGIO_TOKEN_NOT)
    return legio_token_is (token, "now") && token[1].kind == LEGIO_TOKEN_NUMBER;

  next = g_ascii_strdown (token[1].cell != NULL ? token[1].text : "", token[1].length);
  return legio_word_is_among (next, " taken taking used fielded counted included dabei ");
}

static void
doubt_hedge (LegioEntry *entry, LegioToken *token)
{
  legio_entry_doubt_token (
      entry, token, _ ("“%s” leaves it open what is fielded. Write just what is in the army."));
}

static void
read_unknown_word (LegioEntry *entry, const LegioPhrase *phrase, LegioToken *token)
{
  const LegioOption *grade = find_abbreviated_grade (entry, phrase, token);

  if (grade != NULL && entry->doubt == NULL)
    {
      g_autofree char *letters = legio_token_dup_text (token);

      legio_entry_doubt (
          entry, token,
          _ ("“%s” may stand for “%s”. Write that in full, or put a name in “quotes”."), letters,
          grade->name);
      entry->misspelt = token;
      entry->respelling = grade->name;
    }
  else if (is_meant_as_option (entry, phrase, token))
    doubt_spelling (entry, token);
}

static void
read_token (LegioEntry *entry, const LegioPhrase *phrase, LegioToken *token)
{
  if (token->kind == LEGIO_TOKEN_OPTION)
    {
      const gboolean describes = entry->headword != NULL &&
                                 entry->headword->kind == LEGIO_TOKEN_TYPE &&
                                 !legio_entry_has_code (entry);

      if (!token->derived || (describes && phrase->touches_headword))
        add_named_option (entry, token, classify_option (entry, phrase, token));
    }
  else if (token->kind == LEGIO_TOKEN_HEDGE ? is_hedged (phrase, token)
                                            : multiplies (token) || revises (phrase, token))
    doubt_hedge (entry, token);
  else if (entry->headword == NULL)
    return;
  else if (legio_token_headword_strength (token) != LEGIO_HEADWORD_NONE &&
           is_rival (entry, phrase, token))
    legio_entry_doubt_token (
        entry, token,
        _ ("“%s” may be a second unit. Give each unit a line of its own, or remove it."));
  else if (is_named_as_other_type (entry, phrase, token))
    entry->assumption = g_strdup_printf (
        _ ("The name says “%s”, but the code is of another type. The code is used."),
        ((const LegioType *) token->meaning)->name);
  else if (token->kind == LEGIO_TOKEN_WORD && token->use == LEGIO_WORD_USE_NONE)
    read_unknown_word (entry, phrase, token);
}

void
legio_entry_read_phrase (LegioEntry *entry, const LegioPhrase *phrase)
{
  /* What the unit is good or bad against is not what it has. */
  for (LegioToken *token = phrase->tokens.first;
       token < phrase->tokens.end &&
       (token->kind != LEGIO_TOKEN_AGAINST || token[1].kind == LEGIO_TOKEN_NUMBER);
       token++)
    read_token (entry, phrase, token);
  if (phrase->tokens.first == entry->tokens.first &&
      phrase->tokens.first->kind == LEGIO_TOKEN_NOT &&
      phrase->tokens.first->use == LEGIO_WORD_USE_NONE &&
      legio_token_is (phrase->tokens.first, "no"))
    doubt_hedge (entry, phrase->tokens.first);
}
