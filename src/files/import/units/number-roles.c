/* SPDX-License-Identifier: MIT */

#include "files/import/units/number-roles.h"

#define COUNT LEGIO_ROLE_COUNT
#define PRICE LEGIO_ROLE_PRICE
#define FIGURES LEGIO_ROLE_FIGURES
#define OTHER LEGIO_ROLE_OTHER

static void
allow (LegioToken *number, LegioNumberRoles roles, LegioNumberRoles roles_if_counted)
{
  number->roles = roles;
  number->roles_if_counted = roles_if_counted;
}

static gboolean
has_plain (const LegioToken *first, const LegioToken *end)
{
  while (first < end && !legio_token_is_plain (first))
    first++;
  return first < end;
}

/* "48 pikemen in 3 units" */
static gboolean
is_formed_into_units (const LegioToken *number, const LegioPhrase *phrase)
{
  for (const LegioToken *token = number + 1; token + 2 < phrase->tokens.end; token++)
    if (legio_token_is (token, "in") && token[2].kind == LEGIO_TOKEN_UNITS)
      return TRUE;
  return FALSE;
}

static void
allow_before_headword (LegioToken *number, const LegioPhrase *phrase, const LegioEntry *entry)
{
  const gboolean last = legio_token_ends_phrase (number + 1);

  if (number->enumerator)
    allow (number, LEGIO_ROLE_ROW | COUNT, 0);
  else if (entry->record->has_count_column)
    allow (number, OTHER, 0);
  else if (has_plain (phrase->tokens.first, number))
    /* "We field 4 HI*LS" has a count, but "Cohort 2: HI*Pi" and "Legio 10 HI*Pi" may not. */
    allow (number,
           last || (number + 1 == entry->headword && g_ascii_isupper (*number[-1].text) &&
                    number[-1].kind == LEGIO_TOKEN_WORD)
               ? COUNT | OTHER
               : COUNT,
           OTHER);
  else if ((!g_ascii_isdigit (*number->text) && number > entry->tokens.first && number->spaced &&
            number->value > 0) ||
           is_formed_into_units (number, phrase))
    allow (number, COUNT, OTHER);
  else
    allow (number, COUNT, last ? PRICE | FIGURES : FIGURES);
}

/* In a name or a remark that follows the headword. */
static void
allow_among_words (LegioToken *number, const LegioPhrase *phrase)
{
  const gboolean first = !has_plain (phrase->tokens.first, number);
  const gboolean last = !has_plain (number, phrase->tokens.end);
  const gboolean remark = phrase->aside || legio_phrase_is_remark (phrase);

  if (number->roles != 0 && (number->roles & (COUNT | PRICE)) == 0)
    return;
  if (!number->labelled && first)
    allow (number, COUNT | OTHER, 0);
  else if (!first && (!last || (remark && (!number->labelled || phrase->n_plain > 1))))
    allow (number, number->roles == COUNT && last ? COUNT | OTHER : OTHER, 0);
  else if (!number->labelled)
    allow (number, COUNT | PRICE, OTHER);
}

static void
allow_roles (LegioToken *number, const LegioPhrase *phrase, const LegioEntry *entry)
{
  if (phrase->n_plain > 0 && (phrase->after_headword || phrase->meaning == LEGIO_MEANS_NOTES) &&
      phrase->meaning != LEGIO_MEANS_COUNT && phrase->meaning != LEGIO_MEANS_NAME)
    allow_among_words (number, phrase);
  else if (number->roles != 0)
    return;
  else if (phrase->meaning == LEGIO_MEANS_UNKNOWN || phrase->meaning == LEGIO_MEANS_NOTES)
    allow (number, COUNT | PRICE | OTHER, 0);
  else if (!phrase->after_headword || phrase->meaning == LEGIO_MEANS_NAME)
    allow_before_headword (number, phrase, entry);
  else if (number[1].kind == LEGIO_TOKEN_OPTION ||
           (number[1].kind == LEGIO_TOKEN_FILLER && number[1].use == LEGIO_WORD_USE_NONE))
    allow (number, COUNT, 0);
  else
    allow (number, entry->record->has_count_column ? PRICE : COUNT | PRICE, 0);
}

void
legio_phrase_allow_number_roles (const LegioPhrase *phrase, const LegioEntry *entry)
{
  LEGIO_FOREACH_TOKEN (token, phrase->tokens)
    if (token->kind == LEGIO_TOKEN_NUMBER)
      allow_roles (token, phrase, entry);
}
