/* SPDX-License-Identifier: MIT */

#include "files/import/entry.h"

#include "core/rules/shorthand.h"
#include "files/export/roster-facts.h"

static void
entry_free (gpointer data)
{
  LegioEntry *entry = data;

  g_free (entry->text);
  g_free (entry->count);
  g_free (entry->name);
  g_free (entry->code);
  g_free (entry->cost);
  g_free (entry->subtotal);
  g_free (entry->figure);
  g_free (entry->notes);
  g_free (entry);
}

GPtrArray *
legio_entries_new (void)
{
  return g_ptr_array_new_with_free_func (entry_free);
}

LegioEntry *
legio_entries_add (GPtrArray *entries, guint line, const char *text)
{
  LegioEntry *entry = g_new0 (LegioEntry, 1);

  entry->line = line;
  entry->text = g_strdup (text);
  g_ptr_array_add (entries, entry);
  return entry;
}

const char *
legio_label_find (const char *word)
{
  /* The German is here too so that an export from it opens in any other language. */
  static const char *const labels[][2] = {
    { LEGIO_LABEL_ROSTER, "Aufstellung" }, { LEGIO_LABEL_LIST, "Liste" },
    { LEGIO_LABEL_RULES, "Regeln" },       { LEGIO_LABEL_LIMIT, "Limit" },
    { LEGIO_LABEL_TOLERANCE, "Toleranz" }, { LEGIO_LABEL_ILLEGAL, "Unzulässig" },
    { LEGIO_LABEL_TOTAL, "Gesamt" },       { LEGIO_LABEL_NOTES, "Notizen" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (g_ascii_strcasecmp (word, labels[i][0]) == 0 ||
        g_ascii_strcasecmp (word, labels[i][1]) == 0 ||
        g_ascii_strcasecmp (word, _ (labels[i][0])) == 0)
      return labels[i][0];
  return NULL;
}

gboolean
legio_is_code (const LegioRules *rules, const char *text)
{
  g_autofree char *type = g_strndup (text, strcspn (text, "*,"));
  g_autoptr (LegioUnit) unit = NULL;

  /* Most text fails here, which spares it the search for a suggestion. */
  if (legio_vocabulary_find (rules->type_words, type) == NULL)
    return FALSE;
  unit = legio_shorthand_read (rules, text);
  return unit->known;
}

gboolean
legio_entry_take_options (LegioEntry *entry, const char *text, const LegioRules *rules)
{
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", ",", LEGIO_MAX_TAGS);
  g_autofree char *before = NULL;

  for (char **word = words; *word != NULL; word++)
    if (legio_vocabulary_find (rules->option_words, *word) == NULL)
      return FALSE;
  if (entry->code == NULL || words[0] == NULL)
    return FALSE;

  before = entry->code;
  entry->code = g_strjoin (",", before, text, NULL);
  return TRUE;
}
