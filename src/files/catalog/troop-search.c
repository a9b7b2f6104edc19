/* SPDX-License-Identifier: MIT */

#include "files/catalog/troop-search.h"

#include "core/base/language.h"
#include "core/rules/shorthand.h"
#include "files/io/resources.h"

/* A shorter word takes no ending, or "class A" would be found by "as". */
#define MIN_STEM 3

typedef struct {
  GHashTable *by_option; /* from an option's name, in either language, to words for its troops */
  GStrv endings;
} Thesaurus;

static char *
read_words (GKeyFile *file, const char *group)
{
  g_autofree char *english = g_key_file_get_string (file, group, "Words", NULL);
  g_autofree char *local = g_key_file_get_locale_string (file, group, "Words", NULL, NULL);

  return g_strjoin (";", english != NULL ? english : "", local, NULL);
}

/* Each word as it is, and also without its accents. */
static GStrv
split (const char *text)
{
  g_auto (GStrv) plain = NULL;
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, NULL, &plain);
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

  g_strv_builder_addv (all, (const char **) words);
  g_strv_builder_addv (all, (const char **) plain);
  return g_strv_builder_end (all);
}

static const Thesaurus *
get_thesaurus (void)
{
  static Thesaurus thesaurus;
  static gsize loaded;

  if (g_once_init_enter (&loaded))
    {
      g_autoptr (GBytes) bytes = legio_built_in_read (LEGIO_BUILT_IN "/search-words.ini");
      g_autoptr (GKeyFile) file = g_key_file_new ();
      g_autofree char *endings = NULL;
      g_auto (GStrv) names = NULL;

      g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL);
      endings = read_words (file, "Endings");
      names = g_key_file_get_groups (file, NULL);
      thesaurus.endings = split (endings);
      thesaurus.by_option = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
      for (char **name = names + 1; *name != NULL; name++)
        {
          g_autofree char *words = read_words (file, *name);

          g_hash_table_insert (thesaurus.by_option, legio_word_fold (*name), g_strdup (words));
          g_hash_table_insert (thesaurus.by_option,
                               legio_word_fold (legio_language_translate_game (*name)),
                               g_strjoin (" ", *name, words, NULL));
        }
      g_once_init_leave (&loaded, TRUE);
    }
  return &thesaurus;
}

GStrv
legio_troop_search_index (const LegioUnit *unit, const char *text)
{
  g_autoptr (GString) all = g_string_new (text);

  g_string_append_printf (all, " %s %s", unit->type_id, unit->arm != NULL ? unit->arm->name : "");
  for (guint i = 0; i < unit->n_choices; i++)
    if (unit->choices[i].option != NULL)
      {
        g_autofree char *name =
            legio_word_fold (legio_unit_option_name (unit, unit->choices[i].option));
        const char *words = g_hash_table_lookup (get_thesaurus ()->by_option, name);

        g_string_append_printf (all, " %s", words != NULL ? words : "");
      }
  return split (all->str);
}

/* An ending that is only partly typed counts, so that the matches do not come and go. */
static gboolean
finds (const char *typed, const char *word)
{
  if (g_str_has_prefix (word, typed))
    return TRUE;
  if (strlen (word) < MIN_STEM || !g_str_has_prefix (typed, word))
    return FALSE;

  for (char **ending = get_thesaurus ()->endings; *ending != NULL; ending++)
    if (g_str_has_prefix (*ending, typed + strlen (word)))
      return TRUE;
  return FALSE;
}

gboolean
legio_troop_search_matches (const char *const *index, const char *search)
{
  g_auto (GStrv) typed = g_str_tokenize_and_fold (search, NULL, NULL);

  for (char **wanted = typed; *wanted != NULL; wanted++)
    {
      const char *const *word = index;

      while (*word != NULL && !finds (*wanted, *word))
        word++;
      if (*word == NULL)
        return FALSE;
    }
  return TRUE;
}

gboolean
legio_troop_search_names (const char *name, const char *search)
{
  g_auto (GStrv) typed = g_str_tokenize_and_fold (search, NULL, NULL);
  g_auto (GStrv) words = g_str_tokenize_and_fold (name, NULL, NULL);

  for (char **word = words; *word != NULL; word++)
    {
      char **wanted = typed;

      while (*wanted != NULL && !finds (*wanted, *word))
        wanted++;
      if (*wanted == NULL)
        return FALSE;
    }
  return TRUE;
}
