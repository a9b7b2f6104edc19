/* SPDX-License-Identifier: MIT */

#include "files/import/outline/continuation.h"

#include "files/import/layout/headings.h"
#include "files/import/units/headword.h"
#include "files/import/words/tokenizer.h"

#include <string.h>

/* The record is tokenized again after each, so both are bounded. */
#define MAX_CONTINUATIONS 30
#define MAX_TOKENS_TO_CONTINUE 300

/* What a record has, as far as it matters to joining it to another. */
typedef struct {
  const LegioToken *headword; /* NULL unless it is more than a word of a name */
  gboolean counted;
  gboolean has_words; /* outside the lexicon */
  gboolean is_total;
} Summary;

static Summary
summarize (const GArray *tokens, const LegioRules *rules)
{
  const LegioTokenRange range = legio_tokens_range (tokens);
  Summary summary = { legio_tokens_find_headword (range) };

  if (summary.headword != NULL &&
      legio_token_headword_strength (summary.headword) < LEGIO_HEADWORD_ALONE &&
      !legio_headword_is_whole_unit (summary.headword, rules))
    summary.headword = NULL;
  LEGIO_FOREACH_TOKEN (token, range)
    {
      summary.counted |=
          token->roles == LEGIO_ROLE_COUNT ||
          (token == range.first && token->kind == LEGIO_TOKEN_NUMBER && token->roles == 0);
      summary.has_words |= legio_token_is_plain (token);
      summary.is_total |= token->kind == LEGIO_TOKEN_TOTAL || token->kind == LEGIO_TOKEN_SUBTOTAL;
    }
  return summary;
}

/* The heading in a line such as "Weapons: lance, bow". Its meaning is unknown if there is none. */
static LegioHeading
read_label (const LegioRecord *record, const LegioLexicon *lexicon, const char **value)
{
  const char *text = record->cells->len == 1 && !record->in_table
                         ? ((LegioRecordCell *) record->cells->pdata[0])->text
                         : "";
  const gsize length = strcspn (text, ":=");
  g_autofree char *label = text[length] != '\0' ? g_strndup (text, length) : NULL;

  if (label == NULL || strpbrk (label, "0123456789") == label)
    return (LegioHeading){ LEGIO_MEANS_UNKNOWN };
  *value = text + length + 1 + strspn (text + length + 1, " \t");
  return legio_heading_read (label, lexicon);
}

static void
apply_label (LegioRecord *record, const LegioHeading *heading, const char *value)
{
  g_autofree char *text = g_strdup (value);

  g_ptr_array_set_size (record->cells, 0);
  legio_record_add_headed_cell (record, text, heading);
}

static gboolean
is_deeper (const LegioRecord *next, const LegioRecord *record)
{
  return next->indent > record->indent ||
         (next->indent == record->indent &&
          (next->prefixes & ~record->prefixes & LEGIO_PREFIX_BULLET) != 0);
}

static gboolean
has_headword (const LegioRecord *record, const LegioLexicon *lexicon)
{
  g_autoptr (GArray) tokens = legio_record_tokenize (record, lexicon);

  return summarize (tokens, lexicon->rules).headword != NULL;
}

/* Whether what follows the label can be one field of a unit. */
static gboolean
is_field (const LegioRecord *next, const LegioHeading *heading, const char *value,
          const LegioLexicon *lexicon)
{
  if (heading->meaning == LEGIO_MEANS_UNKNOWN)
    return FALSE;
  /* "Second line: 3 Cretans" is no stat. */
  if (heading->meaning == LEGIO_MEANS_IGNORED && value[strspn (value, "0123456789.,/ ")] != '\0')
    return FALSE;
  return heading->meaning == LEGIO_MEANS_CODE || heading->meaning == LEGIO_MEANS_NOTES ||
         !has_headword (next, lexicon);
}

/* Whether a field belongs to the unit above, and is neither about the whole army nor the start of
 * the next unit. */
static gboolean
belongs_above (const LegioRecord *record, const Summary *own, LegioCellMeaning meaning,
               gboolean indented)
{
  const gboolean is_repeat = legio_record_find_cell (record, meaning) != NULL;
  const gboolean in_block = record->cells->len > 1 && !record->in_table;

  if (meaning == LEGIO_MEANS_CODE)
    return !is_repeat;
  if (meaning == LEGIO_MEANS_OPTIONS)
    return TRUE;
  if (indented && (own->headword != NULL || own->counted || meaning == LEGIO_MEANS_COUNT))
    return TRUE;
  if (is_repeat || meaning == LEGIO_MEANS_SUBTOTAL || meaning == LEGIO_MEANS_NAME ||
      meaning == LEGIO_MEANS_NOTES || meaning == LEGIO_MEANS_UNIT)
    return FALSE;
  return in_block || (meaning == LEGIO_MEANS_COUNT && !own->counted);
}

static gboolean
absorb_labelled (LegioRecord *record, const Summary *own, LegioRecord *next,
                 const LegioLexicon *lexicon)
{
  const char *value = "";
  const LegioHeading heading = read_label (next, lexicon, &value);
  const gboolean indented = is_deeper (next, record);
  /* As "Elite:" does, with nothing after it. */
  const gboolean heads_what_follows = *value == '\0' && (heading.option != NULL || !indented);

  if (heads_what_follows || !is_field (next, &heading, value, lexicon) ||
      !belongs_above (record, own, heading.meaning, indented))
    return FALSE;
  apply_label (next, &heading, value);
  return TRUE;
}

/* Whether `other`, which has a headword and no count, describes the unit that `own` only names. */
static gboolean
is_description (const Summary *own, const Summary *other, const LegioRecord *record)
{
  if (!own->counted || other->counted || g_str_has_suffix (record->text, "):"))
    return FALSE;
  if (own->headword == NULL)
    return TRUE;
  return legio_token_headword_strength (own->headword) < LEGIO_HEADWORD_DESCRIBED &&
         own->headword->meaning == other->headword->meaning;
}

static gboolean
absorb_indented (const LegioRecord *record, const Summary *own, const LegioRecord *next,
                 const LegioLexicon *lexicon)
{
  g_autoptr (GArray) tokens = NULL;
  Summary other;

  if (!is_deeper (next, record) || own->is_total)
    return FALSE;
  tokens = legio_record_tokenize (next, lexicon);
  other = summarize (tokens, lexicon->rules);
  if (other.is_total)
    return FALSE;
  /* Under a bare name, only a count shows that it is a unit's and no heading. */
  if (own->headword == NULL && !own->counted)
    return other.counted && other.headword == NULL && !other.has_words;
  if (other.headword != NULL)
    /* A second description would make the first line a heading. */
    return is_description (own, &other, record) &&
           record->last_line <= record->line + (own->headword == NULL);
  return !(other.counted && other.has_words);
}

GArray *
legio_records_tokenize_next (const GPtrArray *records, guint *index, const LegioLexicon *lexicon)
{
  LegioRecord *record = records->pdata[*index];
  const char *value;
  const LegioHeading heading = read_label (record, lexicon, &value);
  GArray *tokens;

  if ((heading.meaning == LEGIO_MEANS_UNIT || heading.meaning == LEGIO_MEANS_NAME) &&
      !g_str_has_prefix (record->text, "Units"))
    apply_label (record, &(LegioHeading){ LEGIO_MEANS_ANYTHING }, value);
  tokens = legio_record_tokenize (record, lexicon);

  for (guint absorbed = 0; *index + 1 < records->len && absorbed < MAX_CONTINUATIONS &&
                           tokens->len < MAX_TOKENS_TO_CONTINUE;
       absorbed++)
    {
      LegioRecord *next = records->pdata[*index + 1];
      const Summary own = summarize (tokens, lexicon->rules);

      if (next->line != record->last_line + 1 ||
          (next->prefixes & ~record->prefixes & ~LEGIO_PREFIX_BULLET) != 0 ||
          !(absorb_labelled (record, &own, next, lexicon) ||
            absorb_indented (record, &own, next, lexicon)))
        break;
      legio_record_absorb (record, next);
      g_array_unref (tokens);
      tokens = legio_record_tokenize (record, lexicon);
      ++*index;
    }
  return tokens;
}
