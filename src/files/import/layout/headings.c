/* SPDX-License-Identifier: MIT */

#include "files/import/layout/headings.h"

#include "files/import/pattern.h"

#include <string.h>

#define LONGEST_HEADING 60

/* A heading of several words has the meaning that comes first here: "Unit cost" is a cost. */
static const struct {
  LegioCellMeaning meaning;
  const char *words;
} meanings[] = {
  { LEGIO_MEANS_IGNORED, " stats werte row line index id pos zeile " },
  { LEGIO_MEANS_SUBTOTAL, " total totals subtotal sum summe gesamt zwischensumme " },
  { LEGIO_MEANS_COST, " cost costs price points pts pt value each kosten punkte pkt preis " },
  { LEGIO_MEANS_NOTES, " note notes comment comments remark remarks notizen bemerkung " },
  { LEGIO_MEANS_LOCKED, " locked gesperrt " },
  { LEGIO_MEANS_INCLUDED, " include included use used selected picked active " },
  { LEGIO_MEANS_COUNT, " qty quantity count amount many taken fielded x anzahl anz menge " },
  { LEGIO_MEANS_NUMBER, " number no nr num n nummer " },
  { LEGIO_MEANS_OPTIONS,
    " weapon weapons arms armament equipment gear option options upgrades grade "
    "quality waffe waffen ausrüstung " },
  { LEGIO_MEANS_CODE, " type code class shorthand profile typ kürzel truppentyp " },
  { LEGIO_MEANS_NAME, " name description desc item bezeichnung " },
  { LEGIO_MEANS_UNIT, " unit units troop troops einheit einheiten truppe truppen " },
};

static LegioCellMeaning
find_meaning (GStrv words, const LegioLexicon *lexicon)
{
  gsize first = G_N_ELEMENTS (meanings);
  gboolean all_known = TRUE;

  for (char **word = words; *word != NULL; word++)
    {
      const LegioTokenKind kind = legio_lexicon_find_keyword (lexicon, *word);
      gsize i = 0;

      while (i < G_N_ELEMENTS (meanings) && !legio_word_is_among (*word, meanings[i].words))
        i++;
      first = MIN (first, i);
      if (i < G_N_ELEMENTS (meanings) || (word > words && g_ascii_isdigit (**word)) ||
          legio_word_is_among (*word, " of per how pro sub main primary secondary second  "))
        continue;
      if (kind == LEGIO_TOKEN_FIGURES || kind == LEGIO_TOKEN_STAT)
        return kind == LEGIO_TOKEN_STAT ? LEGIO_MEANS_IGNORED : LEGIO_MEANS_FIGURES;
      all_known = FALSE;
    }
  return all_known && first < G_N_ELEMENTS (meanings) ? meanings[first].meaning
                                                      : LEGIO_MEANS_UNKNOWN;
}

static gboolean
names_group (const char *text, const LegioRules *rules)
{
  LEGIO_FOREACH (const LegioGroup, group, rules->groups)
    if (legio_word_distance (text, group->name) == 0 || legio_word_distance (text, group->id) == 0)
      return TRUE;
  return FALSE;
}

/* `joined` is a heading's words with nothing between them. */
static gboolean
names_army (const char *joined)
{
  return legio_pattern_matches ("^(?:army|armies|roster|list|player|side|faction|force|armee|heer|"
                                "aufstellung|liste|spieler|seite)(?:n?name|list|title)?$",
                                joined);
}

LegioHeading
legio_heading_read (const char *text, const LegioLexicon *lexicon)
{
  LegioHeading heading = { LEGIO_MEANS_UNKNOWN };
  g_autofree char *bare = NULL;
  g_auto (GStrv) words = NULL;
  g_autofree char *joined = NULL;

  if (strnlen (text, LONGEST_HEADING) == LONGEST_HEADING || strchr (text, '*') != NULL)
    return heading;
  bare = g_strndup (text, strcspn (text, "(["));
  words = g_str_tokenize_and_fold (bare, NULL, NULL);
  joined = g_strjoinv ("", words);

  heading.meaning = find_meaning (words, lexicon);
  heading.option =
      strlen (joined) > 1 ? legio_vocabulary_find (lexicon->rules->option_words, joined) : NULL;
  if (legio_word_is_among (joined, " numberofunits noofunits nounits totalunits unitstaken ") ||
      (strchr (text, '#') != NULL && g_str_has_suffix (joined, "units")))
    heading.meaning = LEGIO_MEANS_COUNT;
  else if (strchr (text, '#') != NULL && (*joined == '\0' || heading.meaning == LEGIO_MEANS_UNIT))
    heading.meaning = LEGIO_MEANS_NUMBER;
  else if (legio_word_is_among (joined, " linetotal rowtotal linecost "))
    heading.meaning = LEGIO_MEANS_SUBTOTAL;
  else if (heading.option != NULL && heading.option->amounts->len > 0)
    heading = (LegioHeading){ LEGIO_MEANS_COST };
  else if (heading.option != NULL ||
           (heading.meaning == LEGIO_MEANS_UNKNOWN && names_group (joined, lexicon->rules)))
    heading.meaning = LEGIO_MEANS_OPTIONS;
  heading.names_army = heading.meaning == LEGIO_MEANS_UNKNOWN && names_army (joined);
  return heading;
}

GArray *
legio_headings_read (const GPtrArray *cells, const LegioLexicon *lexicon)
{
  g_autoptr (GArray) headings = NULL;
  gboolean names_units = FALSE;
  guint known = 0;

  /* The first cell may be a spreadsheet's row number. */
  for (guint i = 1; i < cells->len; i++)
    if (g_ascii_isdigit (*(char *) cells->pdata[i]) &&
        legio_pattern_matches ("^" LEGIO_RE_FIGURE "$", cells->pdata[i]))
      return NULL;
  LEGIO_FOREACH (const char, cell, cells)
    if (strchr (cell, '*') != NULL)
      return NULL;

  headings = g_array_new (FALSE, FALSE, sizeof (LegioHeading));
  LEGIO_FOREACH (const char, cell, cells)
    {
      const LegioHeading heading = legio_heading_read (cell, lexicon);

      if (legio_vocabulary_find (lexicon->rules->type_words, cell) != NULL &&
          heading.meaning == LEGIO_MEANS_UNKNOWN)
        return NULL;
      known += heading.meaning != LEGIO_MEANS_UNKNOWN;
      names_units |= heading.meaning >= LEGIO_MEANS_UNIT && heading.meaning <= LEGIO_MEANS_CODE;
      g_array_append_val (headings, heading);
    }
  return known >= 2 && names_units ? g_steal_pointer (&headings) : NULL;
}

LegioAnswer
legio_answer_read (const char *text)
{
  g_autofree char *folded = strnlen (text, 8) < 8 ? g_utf8_casefold (text, -1) : g_strdup ("");

  if (legio_word_is_among (folded, " y yes x true 1 ✓ ✔ ✅ ☑ ja j wahr "))
    return LEGIO_ANSWER_YES;
  if (legio_word_is_among (folded, " n no false 0 - – — none ✗ ✘ ❌ ☐ nein falsch "))
    return LEGIO_ANSWER_NO;
  return LEGIO_ANSWER_NEITHER;
}

static void
add_option_cell (LegioRecord *record, const char *text, const LegioHeading *heading)
{
  const LegioAnswer answer =
      *text == '\0' && heading->blank_is_no ? LEGIO_ANSWER_NO : legio_answer_read (text);
  g_autofree char *words = NULL;

  if (heading->option != NULL && answer != LEGIO_ANSWER_NEITHER)
    words = g_strconcat (answer == LEGIO_ANSWER_NO ? "not " : "", heading->option->id, NULL);
  else if (answer == LEGIO_ANSWER_NO)
    return;
  legio_record_add_cell (record, words != NULL ? words : text, LEGIO_MEANS_OPTIONS);
}

void
legio_record_add_headed_cell (LegioRecord *record, const char *text, const LegioHeading *heading)
{
  static const LegioPrefix marks[] = {
    [LEGIO_ANSWER_NEITHER] = LEGIO_PREFIX_UNTICKED,
    [LEGIO_ANSWER_YES] = LEGIO_PREFIX_TICKED,
    [LEGIO_ANSWER_NO] = LEGIO_PREFIX_EXCLUDED,
  };
  /* An army called "B" or "Elite Guard" gives its units no option. */
  const LegioCellMeaning meaning = heading->names_army ? LEGIO_MEANS_IGNORED : heading->meaning;

  if (heading->names_army && *text != '\0' && record->army == NULL)
    record->army = g_strdup (text);
  if (meaning == LEGIO_MEANS_OPTIONS)
    add_option_cell (record, text, heading);
  else if (meaning == LEGIO_MEANS_LOCKED)
    legio_record_add_cell (record, legio_answer_read (text) == LEGIO_ANSWER_YES ? "locked" : "",
                           meaning);
  else if (meaning == LEGIO_MEANS_INCLUDED)
    record->prefixes |= marks[legio_answer_read (text)];
  else
    /* An apostrophe keeps a spreadsheet from taking text for a formula. */
    legio_record_add_cell (
        record, text + (*text == '\'' && legio_pattern_matches ("^'[ \\n']*[-=+@]", text)),
        meaning);
}
