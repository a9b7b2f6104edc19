/* SPDX-License-Identifier: MIT */

#include "files/import/units/headword.h"

static gboolean
is_followed_by_option (const LegioToken *token)
{
  const LegioToken *next = token + 1;

  while (next->cell != NULL && next->kind != LEGIO_TOKEN_GAP && next->kind != LEGIO_TOKEN_STOP &&
         (legio_token_ends_phrase (next) || next->kind == LEGIO_TOKEN_WITH ||
          next->kind == LEGIO_TOKEN_FILLER || next->kind == LEGIO_TOKEN_NOT))
    next++;
  return next->kind == LEGIO_TOKEN_OPTION;
}

static gboolean
has_plain_neighbour (const LegioToken *token, int step)
{
  const LegioToken *other = token + step;

  while (other->kind == LEGIO_TOKEN_FILLER || other->kind == LEGIO_TOKEN_STAR ||
         (other->kind == LEGIO_TOKEN_OPTION && !other->derived))
    other += step;
  return legio_token_is_plain (other);
}

/* "General" is an id as well as a name. */
static gboolean
is_id (const LegioToken *token)
{
  return token->abbreviated || (token->meaning != NULL &&
                                legio_token_is (token, ((const LegioType *) token->meaning)->id));
}

LegioHeadwordStrength
legio_token_headword_strength (const LegioToken *token)
{
  if (token->kind == LEGIO_TOKEN_CODE)
    return LEGIO_HEADWORD_CODE;
  if (token->kind == LEGIO_TOKEN_TROOP)
    return LEGIO_HEADWORD_ALONE;
  if (token->kind != LEGIO_TOKEN_TYPE)
    return LEGIO_HEADWORD_NONE;

  if (token[1].kind == LEGIO_TOKEN_STAR && !legio_token_ends_phrase (token + 2) &&
      (token[2].kind == LEGIO_TOKEN_OPTION || (!token[1].spaced && !token[2].spaced)))
    return LEGIO_HEADWORD_CODE;
  if (is_followed_by_option (token))
    return LEGIO_HEADWORD_DESCRIBED;
  /* An id after a name is still an id, but one before a word may be the "El" of "El Cid". */
  return has_plain_neighbour (token, 1) || (!is_id (token) && has_plain_neighbour (token, -1))
             ? LEGIO_HEADWORD_AMONG_WORDS
             : LEGIO_HEADWORD_ALONE;
}

/* Between equals, a column of codes goes before any other, and an id before a name. */
static int
rank (const LegioToken *token)
{
  const LegioHeadwordStrength strength = legio_token_headword_strength (token);
  const LegioCellMeaning meaning = token->cell != NULL ? token->cell->meaning : LEGIO_MEANS_NOTES;

  if (strength == LEGIO_HEADWORD_NONE || meaning == LEGIO_MEANS_NOTES)
    return 0;
  if (meaning == LEGIO_MEANS_CODE && strength >= LEGIO_HEADWORD_ALONE)
    return (int) MAX (strength, LEGIO_HEADWORD_DESCRIBED) * 4 + 2;
  return (int) strength * 4 + (token->abbreviated || token->kind == LEGIO_TOKEN_TROOP);
}

LegioToken *
legio_tokens_find_headword (LegioTokenRange tokens)
{
  LegioToken *best = NULL;
  int highest = 1;

  LEGIO_FOREACH_TOKEN (token, tokens)
    {
      const int own = rank (token);

      /* A description comes after a name, so the later wins unless both are codes. */
      if (own > highest || (own == highest && own < LEGIO_HEADWORD_CODE * 4))
        {
          best = token;
          highest = own;
        }
    }
  return best;
}

LegioToken *
legio_headword_find_end (LegioToken *headword)
{
  LegioToken *end = headword + 1;

  if (legio_token_headword_strength (headword) != LEGIO_HEADWORD_CODE)
    return end;
  while (end->cell != NULL && end[1].kind == LEGIO_TOKEN_OPTION && !end[1].derived &&
         (end->kind == LEGIO_TOKEN_STAR ||
          (end->kind == LEGIO_TOKEN_COMMA &&
           (!end[1].spaced || end[1].abbreviated || end[2].kind == LEGIO_TOKEN_STAR))))
    end += 2;
  return end;
}

gboolean
legio_headword_is_whole_unit (const LegioToken *headword, const LegioRules *rules)
{
  const LegioType *type = headword->meaning;
  g_autoptr (LegioUnit) unit = NULL;

  if (headword->kind != LEGIO_TOKEN_TYPE || type == NULL)
    return FALSE;
  unit = legio_unit_new (rules, type->id, NULL, 0);
  if (unit->fault != NULL)
    return FALSE;
  if (legio_rules_has_tag (rules, &unit->tags, LEGIO_TAG_COMMANDER))
    return TRUE;
  LEGIO_FOREACH (const LegioOption, option, rules->options)
    if (legio_unit_restriction (unit, option) == NULL)
      return FALSE;
  return TRUE;
}
