/* SPDX-License-Identifier: MIT */

#include "files/import/words/lexicon.h"

#include <string.h>

/* In a longer list, only exact names are matched, since each other name is compared with all. */
#define MAX_COMPARED_TROOPS 500

static const char *const keywords[] = {
  [LEGIO_TOKEN_TIMES] = "x times mal",
  [LEGIO_TOKEN_UNITS] = "unit units einheit einheiten",
  [LEGIO_TOKEN_QUANTITY] = "qty quantity count anzahl",
  [LEGIO_TOKEN_POINTS] = "p pt pts point points cost costs costing pkt punkt punkte punkten kosten",
  [LEGIO_TOKEN_EACH] = "each ea apiece je",
  [LEGIO_TOKEN_FIGURES] =
      ("figure figures fig figs mini minis miniature miniatures model models men "
       "man strong stand stands base bases elements per figur figuren basen"),
  [LEGIO_TOKEN_STAT] = "mm cm inch inches deep wide rank ranks ad bc bce ce am pm uhr st nd rd th",
  [LEGIO_TOKEN_FILLER] =
      ("of a an the all both armed equipped carrying upgraded upgrade upgrades to "
       "as also then finally von aus"),
  [LEGIO_TOKEN_WITH] = "with w and plus mit und",
  [LEGIO_TOKEN_NOT] = "no not non without wo ohne kein keine nicht",
  [LEGIO_TOKEN_AGAINST] = "against vs versus gegen",
  [LEGIO_TOKEN_HEDGE] = ("or either maybe might perhaps possibly probably if swap swapped replace "
                         "instead half some approx about roughly up more extra optional optionally "
                         "alternative alternatively option tbc tbd drop dropped removed except "
                         "few several lots oder vielleicht evtl eventuell statt etwa"),
  [LEGIO_TOKEN_SENTENCE] =
      ("i i'm i'll i've i'd we we're we'll you he she they them us me it it's "
       "is are was were will would can could should have has had be been that's "
       "here's ich wir ihr ist sind hat habe haben"),
  [LEGIO_TOKEN_TOTAL] = "total totals gesamt gesamtsumme insgesamt summe",
  [LEGIO_TOKEN_SUBTOTAL] = "subtotal subtotals zwischensumme",
  [LEGIO_TOKEN_LOCKED] = "locked gesperrt",
};

static GStrv
split_name (const char *name)
{
  return g_str_tokenize_and_fold (name, NULL, NULL);
}

LegioLexicon *
legio_lexicon_new (const LegioRules *rules)
{
  LegioLexicon *lexicon = g_new0 (LegioLexicon, 1);

  lexicon->rules = rules;
  lexicon->keywords = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  lexicon->allies = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) legio_lexicon_free);
  lexicon->troops = g_ptr_array_new ();
  lexicon->troop_words = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  lexicon->type_words = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  LEGIO_FOREACH (const LegioType, type, rules->types)
    g_ptr_array_add (lexicon->type_words, split_name (type->name));
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (table->show == LEGIO_SHOW_LINE)
      g_hash_table_insert (lexicon->keywords, legio_word_fold (table->name),
                           GINT_TO_POINTER (LEGIO_TOKEN_STAT));
  for (guint kind = 0; kind < G_N_ELEMENTS (keywords); kind++)
    {
      g_autofree char **words = g_strsplit (keywords[kind] != NULL ? keywords[kind] : "", " ", -1);

      for (char **word = words; *word != NULL; word++)
        g_hash_table_insert (lexicon->keywords, *word, GUINT_TO_POINTER (kind));
    }
  return lexicon;
}

void
legio_lexicon_free (LegioLexicon *lexicon)
{
  g_hash_table_unref (lexicon->keywords);
  g_hash_table_unref (lexicon->allies);
  g_ptr_array_unref (lexicon->troops);
  g_ptr_array_unref (lexicon->troop_words);
  g_ptr_array_unref (lexicon->type_words);
  g_free (lexicon);
}

void
legio_lexicon_set_army (LegioLexicon *lexicon, const LegioArmy *army)
{
  g_autoptr (GPtrArray) troops = army != NULL ? legio_army_list_troops (army) : NULL;

  lexicon->army = army;
  g_ptr_array_set_size (lexicon->troops, 0);
  g_ptr_array_set_size (lexicon->troop_words, 0);
  if (troops == NULL || troops->len > MAX_COMPARED_TROOPS)
    return;

  LEGIO_FOREACH (LegioTroop, troop, troops)
    for (int other = 0; other <= (troop->other_name != NULL); other++)
      {
        g_ptr_array_add (lexicon->troops, troop);
        g_ptr_array_add (lexicon->troop_words,
                         split_name (other ? troop->other_name : troop->name));
      }
}

const LegioLexicon *
legio_lexicon_for_ally (LegioLexicon *lexicon, const LegioArmy *ally)
{
  LegioLexicon *allied = g_hash_table_lookup (lexicon->allies, ally);

  if (allied == NULL)
    {
      allied = legio_lexicon_new (lexicon->rules);
      legio_lexicon_set_army (allied, ally);
      g_hash_table_insert (lexicon->allies, (gpointer) ally, allied);
    }
  return allied;
}

LegioTokenKind
legio_lexicon_find_keyword (const LegioLexicon *lexicon, const char *folded)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (lexicon->keywords, folded));
}

gboolean
legio_word_is_among (const char *word, const char *words)
{
  const gsize length = strlen (word);

  for (const char *found = words; length > 0 && (found = strstr (found + 1, word)) != NULL;)
    if (found[-1] == ' ' && found[length] == ' ')
      return TRUE;
  return FALSE;
}

guint
legio_spelt_number (const char *folded)
{
  static const char *const numbers[] = {
    " one ein eine eins ", " two zwei ",           " three drei ", " four vier ", " five funf ",
    " six sechs ",         " seven sieben ",       " eight acht ", " nine neun ", " ten zehn ",
    " eleven elf ",        " twelve zwolf dozen ", " thirteen ",   " fourteen ",  " fifteen ",
    " sixteen ",           " seventeen ",          " eighteen ",   " nineteen ",  " twenty ",
  };

  if (legio_word_is_among (folded, " pair couple "))
    return 2;
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (legio_word_is_among (folded, numbers[i]))
      return i + 1;
  return 0;
}

/* Whether `brief` is `word` cut short ("Cav"), or with inner letters dropped ("Lt", "Hvy"). */
static gboolean
abbreviates (const char *brief, const char *word)
{
  const gsize length = strlen (brief);
  const char *next = word;

  if (length >= 3 && g_str_has_prefix (word, brief))
    return TRUE;
  if (length < 2 || length > 3 || *brief != *word || !g_str_has_suffix (word, brief + length - 1))
    return FALSE;
  for (const char *letter = brief; *letter != '\0'; letter++, next++)
    if ((next = strchr (next, *letter)) == NULL)
      return FALSE;
  return TRUE;
}

static gboolean
is_respelling (const char *a, const char *b)
{
  const gsize length = MIN (strlen (a), strlen (b));

  return *a == *b && (abbreviates (a, b) || abbreviates (b, a) || g_str_equal (a, b) ||
                      (length >= 5 && legio_word_distance (a, b) <= (length >= 9 ? 2 : 1)));
}

/* Gives one more than the loosest likeness if there is none. */
static guint
compare_names (GStrv typed, GStrv name)
{
  guint likeness = LEGIO_LIKENESS_SAME;

  for (; *name != NULL; name++)
    if (*typed == NULL || !is_respelling (*typed, *name))
      likeness = LEGIO_LIKENESS_PARTIAL;
    else if (!g_str_equal (*typed++, *name))
      likeness = MAX (likeness, LEGIO_LIKENESS_RESPELT);
  return *typed == NULL ? likeness : LEGIO_LIKENESS_PARTIAL + 1;
}

GPtrArray *
legio_lexicon_match_troops (const LegioLexicon *lexicon, const char *name, LegioLikeness loosest)
{
  GPtrArray *matches = g_ptr_array_new ();
  g_auto (GStrv) typed = split_name (name);
  const LegioTroop *same = lexicon->army != NULL && *typed != NULL
                               ? legio_army_match_name (lexicon->army, name, NULL)
                               : NULL;
  guint best = same != NULL ? LEGIO_LIKENESS_SAME : loosest;

  if (same != NULL)
    g_ptr_array_add (matches, (gpointer) same);
  for (guint i = 0; *typed != NULL && i < lexicon->troops->len; i++)
    {
      const guint likeness = compare_names (typed, lexicon->troop_words->pdata[i]);

      if (likeness < best)
        g_ptr_array_set_size (matches, 0);
      if (likeness <= best && !g_ptr_array_find (matches, lexicon->troops->pdata[i], NULL))
        g_ptr_array_add (matches, lexicon->troops->pdata[i]);
      best = MIN (best, likeness);
    }
  return matches;
}

const LegioType *
legio_lexicon_match_type (const LegioLexicon *lexicon, const char *name, guint n_words)
{
  g_auto (GStrv) typed = NULL;
  const LegioType *found = NULL;

  for (guint i = 0; i < lexicon->type_words->len; i++)
    {
      GStrv words = lexicon->type_words->pdata[i];

      if (g_strv_length (words) != n_words || **words != g_ascii_tolower (*name))
        continue;
      if (typed == NULL)
        typed = split_name (name);
      if (compare_names (typed, words) > LEGIO_LIKENESS_RESPELT)
        continue;
      if (found != NULL)
        return NULL;
      found = lexicon->rules->types->pdata[i];
    }
  return found;
}
