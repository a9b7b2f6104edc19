/* SPDX-License-Identifier: MIT */

#include "files/import/units/possible-units.h"

#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "files/import/units/headword.h"

#include <glib/gi18n.h>

/* In characters, of an entry that a message quotes. */
#define LONGEST_QUOTATION 80

static void
add_choice (GArray *choices, const LegioOption *option, guint amount)
{
  g_array_append_vals (choices, &(LegioChoice){ option->id, .amount = amount, .option = option },
                       1);
}

static gboolean
is_displaced (const LegioChoice *own, const GArray *choices)
{
  for (guint i = 0; i < choices->len; i++)
    if (!own->option->group->several &&
        g_array_index (choices, LegioChoice, i).option->group == own->option->group)
      return TRUE;
  return FALSE;
}

/* "Not shield" means "no shield" for a unit that would have one, and nothing for any other. */
static LegioUnit *
apply_negations (const LegioEntry *entry, const LegioType *type, GArray *choices,
                 gboolean with_unsure)
{
  const LegioRules *rules = entry->lexicon->rules;
  LegioUnit *unit = legio_unit_new (rules, type->id, (LegioChoice *) choices->data, choices->len);

  for (guint i = 0; i < entry->named_options->len; i++)
    {
      const LegioNamedOption *named = legio_entry_named_option (entry, i);
      const LegioOption *option = named->token->meaning;
      g_autofree char *opposite = NULL;

      if (!named->negated || (named->certainty != LEGIO_CERTAINTY_SURE && !with_unsure) ||
          legio_unit_find_choice (unit, option) == NULL)
        continue;
      opposite = g_strconcat ("no", option->id, NULL);
      g_array_append_vals (choices, &(LegioChoice){ opposite }, 1);
      legio_unit_unref (unit);
      unit = legio_unit_new (rules, type->id, (LegioChoice *) choices->data, choices->len);
      g_array_set_size (choices, choices->len - 1);
      break;
    }
  return unit;
}

/* `base` is a troop's unit, whose options those that are mentioned add to or displace; or NULL. */
static LegioUnit *
build (const LegioEntry *entry, const LegioType *type, const LegioUnit *base, gboolean with_unsure)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (LegioChoice));

  if (base != NULL && (entry->named_options->len == 0 || !base->known))
    return legio_unit_ref (base);
  for (guint i = 0; i < entry->named_options->len; i++)
    {
      const LegioNamedOption *named = legio_entry_named_option (entry, i);

      if (!named->negated && (named->certainty == LEGIO_CERTAINTY_SURE || with_unsure))
        add_choice (choices, named->token->meaning, named->token->value / LEGIO_POINT);
    }
  for (guint i = 0; base != NULL && i < base->n_choices; i++)
    if (!is_displaced (&base->choices[i], choices) &&
        base->choices[i].option != legio_unit_default_option (base, base->choices[i].option->group))
      add_choice (choices, base->choices[i].option, base->choices[i].amount);
  return apply_negations (entry, type, choices, with_unsure);
}

LegioUnit *
legio_entry_equip (const LegioEntry *entry, const LegioUnit *base)
{
  return build (entry, base->type, base, TRUE);
}

/* Takes `unit`, and returns the possible unit that equals it. A faulty one stays only if all are.
 */
static const LegioUnit *
add_possible_unit (LegioEntry *entry, LegioUnit *unit)
{
  GPtrArray *possible_units = entry->possible_units;
  g_autoptr (LegioUnit) owned = unit;

  if (possible_units->len > 0 && unit->fault != NULL)
    return NULL;
  if (possible_units->len > 0 && ((LegioUnit *) possible_units->pdata[0])->fault != NULL)
    g_ptr_array_set_size (possible_units, 0);
  LEGIO_FOREACH (const LegioUnit, possible, possible_units)
    if (legio_unit_equal (possible, unit))
      return possible;
  g_ptr_array_add (possible_units, g_steal_pointer (&owned));
  return unit;
}

static void
add_possible_units (LegioEntry *entry, const LegioType *type, const LegioUnit *base)
{
  const LegioNamedOption *weakest = NULL;
  const LegioUnit *with_all;

  add_possible_unit (entry, build (entry, type, base, FALSE));
  for (guint i = 0; i < entry->named_options->len; i++)
    if (legio_entry_named_option (entry, i)->certainty >
        (weakest != NULL ? weakest->certainty : LEGIO_CERTAINTY_SURE))
      weakest = legio_entry_named_option (entry, i);
  if (weakest == NULL)
    return;

  with_all = add_possible_unit (entry, build (entry, type, base, TRUE));
  if (weakest->certainty == LEGIO_CERTAINTY_LIKELY)
    entry->likely = with_all;
  else if (weakest->certainty == LEGIO_CERTAINTY_PARTIAL && entry->possible_units->len > 1)
    legio_entry_doubt_token (
        entry, weakest->token,
        _ ("“%s” may be for only some of these units. Give each kind a line of its own."));
}

static gboolean
add_troops (LegioEntry *entry, const char *name, LegioLikeness loosest)
{
  g_autoptr (GPtrArray) troops = legio_lexicon_match_troops (entry->lexicon, name, loosest);

  LEGIO_FOREACH (const LegioTroop, troop, troops)
    add_possible_units (entry, troop->unit->type, troop->unit);
  if (troops->len == 1)
    entry->troop = troops->pdata[0];
  else if (troops->len > 1)
    entry->likely = NULL;
  return troops->len > 0;
}

static gboolean
add_troops_by_partial_name (LegioEntry *entry)
{
  g_autofree char *name = legio_entry_dup_name (entry);

  if (entry->headword != NULL && !entry->headword->in_name)
    {
      g_free (name);
      name = legio_token_dup_text (entry->headword);
    }
  if (!add_troops (entry, name, LEGIO_LIKENESS_PARTIAL))
    return FALSE;
  if (entry->troop != NULL)
    entry->assumption =
        g_strdup_printf (_ ("“%s” is taken for the list’s “%s”."), name, entry->troop->name);
  return TRUE;
}

static gboolean
has_count (const LegioEntry *entry)
{
  LEGIO_FOREACH_TOKEN (token, entry->tokens)
    if ((token->roles & LEGIO_ROLE_COUNT) != 0)
      return TRUE;
  return FALSE;
}

static void
doubt_missing_code (LegioEntry *entry)
{
  g_autofree char *text = legio_tokens_dup_text (entry->tokens);
  g_autofree char *start = legio_text_start (text, LONGEST_QUOTATION);

  legio_entry_doubt (entry, NULL,
                     _ ("“%s” may be a unit, but it has no code. Add its type and equipment, as in "
                        "“heavy infantry with pilum” or HI*LS,Sh, or remove it."),
                     start);
}

/* A type with no options says too little if it is just a word of a name, or a troop's name too. */
static void
add_bare_type (LegioEntry *entry)
{
  const gboolean among_words =
      legio_token_headword_strength (entry->headword) == LEGIO_HEADWORD_AMONG_WORDS;
  const gboolean whole = legio_headword_is_whole_unit (entry->headword, entry->lexicon->rules);

  if (!whole && !entry->headword->abbreviated &&
      entry->headword->cell->meaning != LEGIO_MEANS_CODE && add_troops_by_partial_name (entry) &&
      among_words)
    return;
  add_possible_units (entry, entry->headword->meaning, NULL);
  if (among_words && !(whole && has_count (entry)))
    doubt_missing_code (entry);
}

static gboolean
has_option_outside_code (const LegioEntry *entry)
{
  return entry->named_options->len > 0 &&
         legio_entry_named_option (entry, entry->named_options->len - 1)->token->use !=
             LEGIO_WORD_USE_NAME &&
         entry->named_options->len >
             (legio_headword_find_end (entry->headword) - entry->headword) / 2;
}

/* A unit that the rules forbid is still read. But not if Legio may have put it together wrongly. */
static void
doubt_faulty_unit (LegioEntry *entry, gboolean keep_unknown)
{
  const LegioUnit *unit = entry->possible_units->len > 0 ? entry->possible_units->pdata[0] : NULL;

  if (unit == NULL || unit->fault == NULL)
    return;
  if (unit->known
          ? (legio_entry_has_code (entry) ? has_option_outside_code (entry) : entry->notes->len > 0)
          : !keep_unknown)
    legio_entry_doubt (entry, NULL, "%s", unit->fault);
}

void
legio_entry_find_possible_units (LegioEntry *entry, gboolean keep_unknown)
{
  const LegioToken *headword = entry->headword;
  g_autofree char *text = headword != NULL ? legio_token_dup_text (headword) : NULL;

  if (headword == NULL)
    {
      /* Part of a name with no count may as well be a heading. */
      if (!add_troops_by_partial_name (entry) || !has_count (entry))
        doubt_missing_code (entry);
    }
  else if (headword->kind == LEGIO_TOKEN_CODE)
    add_possible_unit (entry, legio_shorthand_read (entry->lexicon->rules, text));
  else if (headword->kind == LEGIO_TOKEN_TROOP)
    add_troops (entry, text, LEGIO_LIKENESS_RESPELT);
  else if (headword->meaning == NULL)
    return;
  else if (entry->named_options->len == 0)
    add_bare_type (entry);
  else
    add_possible_units (entry, headword->meaning, NULL);
  doubt_faulty_unit (entry, keep_unknown);
}
