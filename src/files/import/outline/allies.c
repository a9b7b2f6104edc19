/* SPDX-License-Identifier: MIT */

#include "files/import/outline/allies.h"

#include "files/import/pattern.h"

#define ALLY_MARK                                                                                  \
  " ?\\((?:ally|allies|verbündeter?): *((?:[^() ]|\\([^()]*\\))(?:[^()]|\\([^()]*\\))*)\\)"

/* An id comes before a name, which two allies may share. */
static const LegioAlly *
find_ally (const LegioArmy *army, const char *words)
{
  const LegioAlly *found = legio_army_find_ally (army, words);

  if (found != NULL || army == NULL)
    return found;

  LEGIO_FOREACH (const LegioAlly, ally, army->allies)
    if (legio_word_equal (words, legio_ally_title (ally)) || legio_word_equal (words, ally->id) ||
        (ally->army != NULL && ally->army->other_name != NULL &&
         legio_word_equal (words, ally->army->other_name)))
      return ally;
  return NULL;
}

/* Returns the words that name the ally, or NULL. */
static char *
cut_mark (LegioRecord *record)
{
  for (guint i = 0; i < record->cells->len; i++)
    {
      LegioRecordCell *cell = record->cells->pdata[i];
      g_autoptr (GString) text = g_string_new (cell->text);
      char *words = NULL;

      if (cell->meaning == LEGIO_MEANS_NOTES || !legio_pattern_cut (ALLY_MARK, text, &words, NULL))
        continue;

      legio_set_text (&cell->text, g_strstrip (text->str));
      if (*cell->text == '\0' && record->cells->len > 1)
        g_ptr_array_remove_index (record->cells, i);
      else if (*cell->text == '\0')
        legio_set_text (&cell->text, record->text);
      return words;
    }
  return NULL;
}

const LegioLexicon *
legio_record_take_ally (LegioRecord *record, const LegioRoster *roster, LegioLexicon *lexicon)
{
  const gboolean may_have_allies =
      roster->army != NULL ? roster->army->allies->len > 0 : roster->list_id != NULL;
  g_autofree char *words = may_have_allies ? cut_mark (record) : NULL;
  const LegioAlly *ally;

  if (words == NULL)
    return lexicon;

  ally = find_ally (roster->army, g_strstrip (words));
  legio_set_text (&record->ally, ally != NULL ? ally->id : words);
  return legio_lexicon_for_ally (lexicon, ally != NULL ? ally->army : NULL);
}
