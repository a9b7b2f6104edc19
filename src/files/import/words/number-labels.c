/* SPDX-License-Identifier: MIT */

#include "files/import/words/number-labels.h"

static LegioWordUse
use_of (LegioNumberRoles roles)
{
  if ((roles & LEGIO_ROLE_COUNT) != 0)
    return LEGIO_WORD_USE_COUNT;
  return (roles & LEGIO_ROLE_PRICE) != 0 ? LEGIO_WORD_USE_COST : LEGIO_WORD_USE_IGNORED;
}

/* `keyword` may be NULL. */
static void
label (LegioToken *number, LegioNumberRoles roles, LegioToken *keyword)
{
  number->roles = roles;
  number->labelled = TRUE;
  if (keyword != NULL)
    keyword->use = use_of (roles);
}

static gboolean
is_free (const LegioToken *token, LegioTokenKind kind)
{
  return token->kind == kind && token->use == LEGIO_WORD_USE_NONE;
}

static gboolean
is_bare_number (const LegioToken *token)
{
  return token->kind == LEGIO_TOKEN_NUMBER && token->roles == 0;
}

/* "units", "pts", "figures" and so on. "Men" and "stand" are also words of names. */
static void
label_by_next (LegioToken *number)
{
  LegioToken *next = number + 1;
  const gboolean may_be_name =
      next->spaced && next->length > 0 && g_ascii_isupper (*next->text) &&
      (next[1].kind == LEGIO_TOKEN_WORD || next[1].kind == LEGIO_TOKEN_FILLER) &&
      (!legio_token_is (next + 1, "of") || legio_token_is_plain (next + 2));

  if (next->kind == LEGIO_TOKEN_UNITS)
    label (number, LEGIO_ROLE_COUNT, next);
  else if (next->kind == LEGIO_TOKEN_POINTS)
    label (number, LEGIO_ROLE_PRICE, next);
  else if (next->kind == LEGIO_TOKEN_EACH)
    label (number, LEGIO_ROLE_COST | LEGIO_ROLE_FIGURES, next);
  else if (next->kind == LEGIO_TOKEN_FIGURES && !may_be_name && !legio_token_is (next + 1, "at"))
    label (number, LEGIO_ROLE_FIGURES, next);
  else if (next->kind == LEGIO_TOKEN_STAT &&
           !(next->spaced && g_ascii_islower (next->text[1]) && g_ascii_isupper (*next->text)))
    label (number, LEGIO_ROLE_OTHER, next->length > 2 || next->spaced ? next : NULL);
  else
    return;

  if (next->use == LEGIO_WORD_USE_NONE)
    next->kind = LEGIO_TOKEN_WORD;
  for (LegioToken *more = next + 1;
       next->use != LEGIO_WORD_USE_NONE &&
       (more->kind == LEGIO_TOKEN_EACH || legio_token_is (more, "of") ||
        legio_token_is (more, "per") ||
        (more->kind == LEGIO_TOKEN_UNITS && legio_token_is (more - 1, "per")));
       more++)
    more->use = next->use;
}

/* "qty 4", "Cost: 14", "@ 14", "units of 16", "Range (bow) 7". */
static void
label_by_previous (LegioToken *number)
{
  LegioToken *keyword = number - 1;
  LegioNumberRoles roles;

  if (keyword->kind == LEGIO_TOKEN_COLON || legio_token_is (keyword, "="))
    keyword--;
  else if (keyword->kind == LEGIO_TOKEN_CLOSE && keyword[-1].kind == LEGIO_TOKEN_OPTION &&
           keyword[-2].kind == LEGIO_TOKEN_OPEN && keyword[-3].kind == LEGIO_TOKEN_STAT)
    keyword -= 3;

  if (is_free (keyword, LEGIO_TOKEN_QUANTITY) ||
      (is_free (keyword, LEGIO_TOKEN_UNITS) && keyword->length > 4 && keyword < number - 1))
    roles = LEGIO_ROLE_COUNT;
  else if (keyword->kind == LEGIO_TOKEN_AT || is_free (keyword, LEGIO_TOKEN_POINTS) ||
           legio_token_is (keyword, "at"))
    roles = LEGIO_ROLE_PRICE;
  else if (is_free (keyword, LEGIO_TOKEN_STAT) && keyword->length > 2)
    roles = LEGIO_ROLE_OTHER;
  else if ((is_free (keyword, LEGIO_TOKEN_FIGURES) && !legio_token_is_plain (keyword - 1) &&
            keyword->length > 3) ||
           (keyword->use == LEGIO_WORD_USE_COUNT && legio_token_is (keyword, "of")))
    roles = LEGIO_ROLE_FIGURES;
  else
    return;

  label (number, roles, NULL);
  for (; keyword < number; keyword++)
    if (!legio_token_ends_phrase (keyword))
      {
        keyword->kind = LEGIO_TOKEN_FILLER;
        keyword->use = use_of (roles);
      }
}

static gboolean
is_times (const LegioToken *token)
{
  if (token->kind == LEGIO_TOKEN_STAR)
    return token[-1].kind == LEGIO_TOKEN_NUMBER
               ? token[1].spaced == token->spaced
               : token[1].kind == LEGIO_TOKEN_NUMBER && token[-1].cell != NULL &&
                     token[1].spaced == token->spaced;
  /* The X of "Legio X 14" is a word. */
  return token->kind == LEGIO_TOKEN_TIMES &&
         (*token->text != 'X' || !token[1].spaced || token[-1].kind != LEGIO_TOKEN_WORD);
}

/* Between two numbers it belongs to the one that it touches, or else either may be the count. */
static void
label_by_times (LegioToken *times)
{
  LegioToken *left = is_bare_number (times - 1) && !times[-1].enumerator ? times - 1 : NULL;
  LegioToken *right = is_bare_number (times + 1) ? times + 1 : NULL;

  /* "40x20mm" is a size. */
  if (left != NULL && times[1].roles == LEGIO_ROLE_OTHER && times[2].text[0] == 'm' &&
      !times->spaced && !times[1].spaced)
    label (left, LEGIO_ROLE_OTHER, times);
  else if (left != NULL && right != NULL && times->spaced == right->spaced)
    {
      label (left, LEGIO_ROLE_COUNT, times);
      /* In a sum, such as "2 x 13 = 26", the second is a cost even if it is a wrong one. */
      label (right,
             legio_token_is (right + 1, "=") || right->value % LEGIO_POINT != 0
                 ? LEGIO_ROLE_COUNT | LEGIO_ROLE_COST
                 : LEGIO_ROLE_COUNT,
             NULL);
      left->roles_if_counted = LEGIO_ROLE_COST;
      right->roles_if_counted = LEGIO_ROLE_COST | LEGIO_ROLE_FIGURES;
    }
  else if (left != NULL && (right == NULL || !times->spaced))
    label (left, LEGIO_ROLE_COUNT, times);
  else if (right != NULL)
    label (right, LEGIO_ROLE_COUNT, times);
  else if (times[-1].roles == LEGIO_ROLE_COUNT || times[1].roles == LEGIO_ROLE_COUNT)
    times->use = LEGIO_WORD_USE_COUNT;
  if (times->use == LEGIO_WORD_USE_COUNT)
    times->kind = LEGIO_TOKEN_TIMES;
}

static void
label_by_heading (LegioToken *number, const LegioRecord *record)
{
  switch (number->cell->meaning)
    {
    case LEGIO_MEANS_COUNT:
      label (number, LEGIO_ROLE_COUNT, NULL);
      break;
    case LEGIO_MEANS_COST:
      label (number, LEGIO_ROLE_PRICE, NULL);
      break;
    case LEGIO_MEANS_SUBTOTAL:
      label (number, LEGIO_ROLE_SUBTOTAL, NULL);
      break;
    case LEGIO_MEANS_FIGURES:
      label (number, LEGIO_ROLE_FIGURES, NULL);
      break;
    case LEGIO_MEANS_NUMBER:
    case LEGIO_MEANS_UNKNOWN:
      if (record->has_count_column)
        label (number, LEGIO_ROLE_OTHER, NULL);
      break;
    default:
      break;
    }
}

/* "(+2)" is what an option adds, and no price of the unit's. */
static gboolean
is_surcharge (const LegioToken *number)
{
  const gboolean is_signed =
      legio_token_is (number - 1, "+") ||
      (legio_token_is (number - 1, "-") && number[-2].kind == LEGIO_TOKEN_OPEN);

  return is_signed && !number->spaced &&
         (legio_token_ends_phrase (number + 1) || number[1].kind == LEGIO_TOKEN_POINTS);
}

void
legio_tokens_label_numbers (LegioTokenRange tokens, const LegioRecord *record)
{
  LEGIO_FOREACH_TOKEN (token, tokens)
    if (is_bare_number (token))
      {
        label_by_next (token);
        if (is_surcharge (token))
          label (token, LEGIO_ROLE_OTHER, NULL);
        else if (token->roles == 0 && token[1].kind != LEGIO_TOKEN_TIMES)
          label_by_previous (token);
      }

  LEGIO_FOREACH_TOKEN (token, tokens)
    if (is_times (token))
      label_by_times (token);

  LEGIO_FOREACH_TOKEN (token, tokens)
    if (is_bare_number (token))
      label_by_heading (token, record);
    else if (token->kind >= LEGIO_TOKEN_TIMES && token->kind <= LEGIO_TOKEN_STAT &&
             token->use == LEGIO_WORD_USE_NONE)
      token->kind = token->kind == LEGIO_TOKEN_UNITS || token->kind == LEGIO_TOKEN_EACH
                        ? LEGIO_TOKEN_FILLER
                        : LEGIO_TOKEN_WORD;
}
