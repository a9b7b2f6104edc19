/* SPDX-License-Identifier: MIT */

#include "files/import/pattern.h"

G_LOCK_DEFINE_STATIC (compiled);

static const GRegex *
compile (const char *pattern)
{
  static GHashTable *compiled;
  GRegex *regex;

  G_LOCK (compiled);
  if (compiled == NULL)
    compiled = g_hash_table_new (NULL, NULL);
  regex = g_hash_table_lookup (compiled, pattern);
  if (regex == NULL)
    {
      regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
      g_hash_table_insert (compiled, (gpointer) pattern, regex);
    }
  G_UNLOCK (compiled);
  return regex;
}

gboolean
legio_pattern_matches (const char *pattern, const char *text)
{
  return g_regex_match (compile (pattern), text, 0, NULL);
}

static void
take_group (const GMatchInfo *match, int group, char **text)
{
  g_autofree char *found = g_match_info_fetch (match, group);

  if (text != NULL && found != NULL && *found != '\0')
    {
      g_free (*text);
      *text = g_steal_pointer (&found);
    }
}

gboolean
legio_pattern_cut (const char *pattern, GString *text, char **first, char **second)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start;
  int end;

  if (text->len > LEGIO_LONGEST_PHRASE || !g_regex_match (compile (pattern), text->str, 0, &match))
    return FALSE;

  take_group (match, 1, first);
  take_group (match, 2, second);
  g_match_info_fetch_pos (match, 0, &start, &end);
  g_string_erase (text, start, end - start);
  return TRUE;
}

char *
legio_pattern_replace (const char *pattern, const char *text, const char *replacement)
{
  return g_regex_replace (compile (pattern), text, -1, 0, replacement, 0, NULL);
}
