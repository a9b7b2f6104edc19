/* SPDX-License-Identifier: MIT */

#include "core/rules/shorthand.h"

#include <glib/gi18n.h>
#include <string.h>

/* More than any rule set has options. The rest of a longer code is one word, which is not known. */
#define MAX_WORDS (2 * LEGIO_MAX_TAGS)

static gboolean
read_amount (char *text, guint *amount)
{
  guint64 number;

  if (!g_ascii_string_to_unsigned (g_strstrip (text), 10, 1, LEGIO_MAX_AMOUNT, &number, NULL))
    return FALSE;
  *amount = number;
  return TRUE;
}

/* Reads "6 strips", as legio_unit_describe() writes a numeric option. */
static gboolean
read_counted (const LegioRules *rules, char *word, LegioChoice *choice)
{
  const gsize digits = strspn (word, "0123456789");
  const LegioOption *option =
      digits > 0 && legio_vocabulary_find (rules->option_words, word) == NULL
          ? legio_vocabulary_find (rules->option_words, word + digits)
          : NULL;
  g_autofree char *number = option != NULL ? g_strndup (word, digits) : NULL;

  if (option == NULL || option->amounts->len == 0 || !read_amount (number, &choice->amount))
    return FALSE;
  choice->id = option->id;
  return TRUE;
}

/* Reads "id", or "id=6" for a numeric option, cutting `word` short in the second case. */
static LegioChoice
read_choice (const LegioRules *rules, char *word)
{
  LegioChoice choice = { 0 };
  char *equals = strchr (g_strstrip (word), '=');

  if (read_counted (rules, word, &choice))
    return choice;
  if (equals != NULL && read_amount (equals + 1, &choice.amount))
    *equals = '\0';
  choice.id = g_strstrip (word);
  return choice;
}

static gboolean
is_blank (const char *word)
{
  g_autofree char *folded = legio_word_fold (word);

  return *folded == '\0';
}

const char *
legio_shorthand_take_count (const char *text, guint *count)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^\\s*(?:([0-9]{1,9})\\s*(?:[x*]\\s|×|\\s|$))?\\s*", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL;
  int end = 0;

  g_regex_match (regex, text, 0, &match);
  g_match_info_fetch_pos (match, 0, NULL, &end);
  digits = g_match_info_fetch (match, 1);
  *count = digits != NULL && *digits != '\0' ? g_ascii_strtoull (digits, NULL, 10) : 1;
  return text + end;
}

LegioUnit *
legio_shorthand_read (const LegioRules *rules, const char *code)
{
  g_autofree char *valid = g_utf8_make_valid (code, -1);
  g_auto (GStrv) words = g_strsplit_set (valid, "*,", MAX_WORDS);
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (LegioChoice));
  const char *type = NULL;

  for (char **word = words; *word != NULL; word++)
    {
      if (is_blank (*word))
        continue;

      if (type == NULL)
        type = g_strstrip (*word);
      else
        g_array_append_vals (choices, (LegioChoice[]){ read_choice (rules, *word) }, 1);
    }
  return legio_unit_new (rules, type != NULL ? type : "", (LegioChoice *) choices->data,
                         choices->len);
}

static gboolean
is_omitted (const LegioUnit *unit, const LegioChoice *choice)
{
  /* A faulty unit is spelt out, since the omitted option may be what is wrong with it. */
  return unit->fault == NULL && choice->option->quiet &&
         (choice->amount == 0 || legio_unit_amount_is_fixed (unit, choice)) &&
         legio_unit_default_option (unit, choice->option->group) == choice->option;
}

/* Whether a choice is set apart from what comes before it, as a grade is from the equipment. */
static gboolean
starts_section (const LegioChoice *choice, const LegioChoice *before)
{
  const LegioGroup *group = choice->option != NULL ? choice->option->group : NULL;

  if (before == NULL)
    return TRUE;
  return group != NULL && *group->separator == '*' &&
         (before->option == NULL || before->option->group != group);
}

char *
legio_shorthand_write (const LegioUnit *unit)
{
  GString *code = g_string_new (unit->type_id);
  const LegioChoice *before = NULL;

  for (guint i = 0; i < unit->n_choices; i++)
    {
      const LegioChoice *choice = &unit->choices[i];

      if (is_omitted (unit, choice))
        continue;

      g_string_append_c (code, starts_section (choice, before) ? '*' : ',');
      g_string_append (code, choice->id);
      if (choice->amount != 0)
        g_string_append_printf (code, "=%u", choice->amount);
      before = choice;
    }
  return g_string_free (code, FALSE);
}

const char *
legio_unit_option_name (const LegioUnit *unit, const LegioOption *option)
{
  LEGIO_FOREACH (const LegioClause, other, option->called)
    if (legio_condition_holds (&other->when, &unit->tags, NULL))
      return other->text;
  return option->name;
}

/* `left_out` may be NULL. */
static char *
describe_unit (const LegioUnit *unit, const LegioArmyNeed *left_out)
{
  GString *text;

  if (!unit->known)
    return legio_shorthand_write (unit);

  text = g_string_new (unit->type->name);
  for (guint i = 0; i < unit->n_choices; i++)
    {
      const LegioChoice *choice = &unit->choices[i];
      const gboolean set_apart = i > 0 && starts_section (choice, choice - 1);

      if (is_omitted (unit, choice) ||
          (left_out != NULL && legio_rules_has_tag (unit->rules, &choice->option->tags, *left_out)))
        continue;

      g_string_append (text, set_apart ? " · " : ", ");
      if (choice->amount != 0)
        g_string_append_printf (text, "%u ", choice->amount);
      g_string_append (text, legio_unit_option_name (unit, choice->option));
    }
  return g_string_free (text, FALSE);
}

char *
legio_unit_describe (const LegioUnit *unit)
{
  return describe_unit (unit, NULL);
}

char *
legio_unit_describe_without (const LegioUnit *unit, LegioArmyNeed tag)
{
  return describe_unit (unit, &tag);
}
