/* SPDX-License-Identifier: MIT */

#include "files/import/typed-line.h"

#include "files/export/roster-facts.h"
#include "files/import/pattern.h"

#include <string.h>

#define BULLET "^(?:[-*+•·◦▪–—] +|[•·◦▪] *|-(?=\\w)|[0-9]{1,3}[.)] +)"
#define POINTS " *" LEGIO_POINTS "\\b\\.?"
#define DIVIDER "(?: +[-–—] +|: *|, *| *\\| *)"

static void
trim (GString *text)
{
  g_string_truncate (text, strlen (g_strstrip (text->str)));
}

static void
set (char **field, const char *text, gsize length)
{
  g_autoptr (GString) part = g_string_new_len (text, (gssize) length);

  trim (part);
  legio_pattern_cut ("^[-–—:,] +", part, NULL, NULL);
  legio_pattern_cut ("(?: +[-–—]| *[:,|])$", part, NULL, NULL);
  if (part->len > 0 && *field == NULL)
    *field = g_strdup (part->str);
}

static gboolean
read_labelled (LegioEntry *entry, GString *line)
{
  const gsize length = strcspn (line->str, ":");
  g_autofree char *word = g_strndup (line->str, length);
  const char *label = length < line->len ? legio_label_find (g_strstrip (word)) : NULL;

  if (g_strcmp0 (label, LEGIO_LABEL_TOTAL) == 0 ||
      legio_pattern_matches ("^(?:[0-9]+ +)?(?:grand |army )?" LEGIO_TOTAL "\\b[^*]*$", line->str))
    {
      entry->kind = LEGIO_ENTRY_TOTAL;
      if (!legio_pattern_cut (LEGIO_FIGURE " *(?:" LEGIO_POINTS "|" LEGIO_STRIPS ")\\b", line,
                              &entry->subtotal, NULL))
        legio_pattern_cut ("^[^:0-9]+:? *" LEGIO_FIGURE "$", line, &entry->subtotal, NULL);
    }
  else if (label != NULL)
    {
      entry->kind = LEGIO_ENTRY_FACT;
      entry->label = label;
      entry->name = g_strstrip (g_strdup (line->str + length + 1));
    }
  return entry->kind != LEGIO_ENTRY_TEXT;
}

/* What is not one whole number, such as "2-4" or "two", is still cut, to be refused by name. */
static gboolean
cut_count_from_start (LegioEntry *entry, GString *line)
{
  if (legio_pattern_matches ("^[0-9]+" POINTS, line->str))
    return FALSE;
  return legio_pattern_cut (
             "^([0-9]+(?:[-–+.,][0-9]+)?)(?: *[x*] +| *× *|x(?=\\w+\\*)| +(?:" LEGIO_UNITS
             " (?:of )?)?)",
             line, &entry->count, NULL) ||
         legio_pattern_cut ("^(?:[x×]|[(\\[])([0-9]+)[)\\]]? +", line, &entry->count, NULL) ||
         legio_pattern_cut (
             "^(two|three|four|five|six|seven|eight|nine|ten|zwei|drei|vier|fünf|sechs|"
             "sieben|acht|neun|zehn) +(?=.*\\*)",
             line, &entry->count, NULL);
}

static gboolean
cut_count_from_end (LegioEntry *entry, GString *line)
{
  return entry->count == NULL &&
         (legio_pattern_cut ("(?: +|(?<=\\)))[(\\[]?[x×] ?([0-9]+)[)\\]]?$", line, &entry->count,
                             NULL) ||
          legio_pattern_cut (" +[(\\[]?([0-9]+) ?(?:[x×]|" LEGIO_UNITS ")[)\\]]?$", line,
                             &entry->count, NULL));
}

static gboolean
cut_cost_from_end (LegioEntry *entry, GString *line)
{
  if (entry->figure != NULL || entry->cost != NULL)
    return FALSE;
  return legio_pattern_cut (" *@ *(\\S+?)(?:" POINTS ")?(?: each)?(?: *= *(\\S+?)(?:" POINTS
                            ")?)?$",
                            line, &entry->cost, &entry->subtotal) ||
         legio_pattern_cut ("(?:" DIVIDER "| += *| +| *[(\\[])" LEGIO_FIGURE POINTS
                            "(?: each)?[)\\]]?$",
                            line, &entry->cost, NULL) ||
         legio_pattern_cut (" +" LEGIO_FIGURE " +" LEGIO_FIGURE "$", line, &entry->cost,
                            &entry->subtotal) ||
         legio_pattern_cut ("(?: +[-–—=] +|[:,]? +| *[(\\[])" LEGIO_FIGURE "[)\\]]?$", line,
                            &entry->figure, NULL);
}

/* "Name (CODE)" */
static gboolean
split_at_brackets (LegioEntry *entry, const GString *line, const LegioRules *rules)
{
  g_autoptr (GString) name = g_string_new (line->str);
  g_autofree char *code = NULL;

  if (!legio_pattern_cut (" *[(\\[]([^()\\[\\]]+)[)\\]]$", name, &code, NULL) ||
      (strchr (code, '*') == NULL && !legio_is_code (rules, code) && !rules->missing))
    return FALSE;
  entry->name = g_strdup (name->str);
  entry->code = g_steal_pointer (&code);
  return TRUE;
}

/* The type is the longest run of words before the asterisk that is one, or else the last word. */
static const char *
find_type_start (const char *line, const char *star, const LegioRules *rules)
{
  const char *last_word = line;

  for (const char *start = line; start < star; start++)
    if (*start != ' ' && (start == line || strchr (" :(", start[-1]) != NULL))
      {
        g_autofree char *words = g_strndup (start, star - start);

        if (g_ascii_isalnum (*start) && legio_vocabulary_find (rules->type_words, words) != NULL)
          return start;
        last_word = start;
      }
  return last_word;
}

/* A slip for an option, such as "Sheild", must not pass for a name. Nor must a second unit. */
static gboolean
is_no_name (const char *text, const LegioRules *rules)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      const char *nearest = legio_vocabulary_nearest (rules->option_words, *word);
      g_autofree char *typed = legio_word_fold (*word);
      g_autofree char *option = legio_word_fold (nearest != NULL ? nearest : "");

      if (*typed != '\0' && legio_word_distance (typed, option) <= MAX (1, strlen (typed) / 4))
        return TRUE;
    }
  return strpbrk (text, ",*") != NULL || g_ascii_isdigit (*text);
}

/* Cuts what follows the longest whole code after only a space: a name, or one more option. */
static char *
cut_after_space (GString *code, const LegioRules *rules)
{
  if (legio_is_code (rules, code->str))
    return NULL;

  for (char *space = strrchr (code->str, ' '); space != NULL;
       space = g_strrstr_len (code->str, space - code->str, " "))
    {
      g_autofree char *head = g_strndup (code->str, space - code->str);
      g_autofree char *rest = g_strdup (space + 1);

      if (!g_ascii_isalnum (space[-1]) || !legio_is_code (rules, head))
        continue;
      if (legio_vocabulary_find (rules->option_words, rest) == NULL && is_no_name (rest, rules))
        return NULL;
      g_string_assign (code, head);
      return g_steal_pointer (&rest);
    }
  return NULL;
}

/* "Name CODE", "CODE Name", "CODE - Name" or "CODE (Name)" */
static gboolean
split_at_asterisk (LegioEntry *entry, const GString *line, const LegioRules *rules)
{
  const char *star = strchr (line->str, '*');
  g_autoptr (GString) code = NULL;
  g_autofree char *rest = NULL;
  const char *start;

  if (star == NULL || !legio_pattern_matches ("\\w *\\* *\\w", line->str))
    return FALSE;

  start = find_type_start (line->str, star, rules);
  code = g_string_new (start);
  set (&entry->name, line->str, start - line->str);
  if (!legio_pattern_cut (" *\\((.+)\\)$", code, &rest, NULL))
    legio_pattern_cut ("(?: +[-–—] +|: +)(.+)$", code, &rest, NULL);
  g_string_replace (code, " and ", ",", 0);
  g_string_replace (code, " und ", ",", 0);
  g_strdelimit (code->str, "+/", ',');
  if (rest == NULL && entry->name == NULL)
    rest = cut_after_space (code, rules);
  set (&entry->code, code->str, code->len);
  if (!legio_entry_take_options (entry, rest, rules))
    *(entry->name == NULL ? &entry->name : &entry->notes) = g_steal_pointer (&rest);
  return TRUE;
}

/* "General", "Stone throwers ENG" or "Guard: Heavy Infantry, pike". But not "Indian Elephants",
 * which says nothing of their bows. */
static gboolean
split_at_type (LegioEntry *entry, const GString *line, const LegioRules *rules)
{
  for (const char *start = line->str; *start != '\0'; start++)
    if (start == line->str || (start[-1] == ' ' && g_ascii_isalnum (*start)))
      {
        g_autofree char *before = g_strndup (line->str, start - line->str);
        const LegioType *type = legio_vocabulary_find (rules->type_words, start);

        if (legio_is_code (rules, start) &&
            (start == line->str || legio_pattern_matches (DIVIDER "$", before) ||
             (type == NULL || (entry->count != NULL && g_ascii_strcasecmp (type->id, start) == 0))))
          {
            set (&entry->name, before, strlen (before));
            entry->code = g_strdup (start);
            return TRUE;
          }
      }
  return FALSE;
}

/* "Hoplites x3 HI*LS" */
static void
find_count_in_name (LegioEntry *entry)
{
  g_autoptr (GString) name = g_string_new (entry->name);

  if (cut_count_from_end (entry, name) ||
      (entry->count == NULL &&
       legio_pattern_cut ("(?: *\\(|: *)([0-9]+)\\)?$", name, &entry->count, NULL)))
    {
      g_clear_pointer (&entry->name, g_free);
      set (&entry->name, name->str, name->len);
    }
}

void
legio_entry_read_typed (LegioEntry *entry, const LegioRules *rules)
{
  g_autoptr (GString) line = g_string_new (entry->text);

  g_strdelimit (line->str, "\t", ' ');
  trim (line);
  legio_pattern_cut (BULLET, line, NULL, NULL);
  if (legio_pattern_matches ("^" LEGIO_SUBTOTAL "\\b[^*]*$", line->str))
    {
      *entry->text = '\0';
      return;
    }
  if (line->len == 0 || read_labelled (entry, line) || *line->str == '>')
    return;
  if (line->len > LEGIO_LONGEST_PHRASE)
    {
      entry->kind = strchr (line->str, '*') != NULL ? LEGIO_ENTRY_UNIT : LEGIO_ENTRY_TEXT;
      return;
    }

  cut_count_from_start (entry, line);
  while (cut_count_from_end (entry, line) || cut_cost_from_end (entry, line))
    trim (line);

  if (split_at_brackets (entry, line, rules) || split_at_asterisk (entry, line, rules) ||
      split_at_type (entry, line, rules))
    find_count_in_name (entry);
  else
    set (&entry->name, line->str, line->len);

  if (entry->code != NULL || (entry->count != NULL && legio_pattern_matches ("\\pL", line->str)))
    entry->kind = LEGIO_ENTRY_UNIT;
}
