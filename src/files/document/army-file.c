/* SPDX-License-Identifier: MIT */

#include "files/document/army-file.h"

#include "core/army/check.h"
#include "core/base/text.h"
#include "core/base/vocabulary.h"

#include <glib/gi18n.h>

/* What parts words, both in a search and in what is searched. */
#define SEPARATORS " \t\n/,;:()\""

const char *
legio_army_path_get_suffix (const char *path)
{
  static const char *const suffixes[] = { ".roster.xml", ".battle.xml", ".game.xml",
                                          ".tabletop.xml", ".xml" };
  const char *end = strchr (path, '\0');

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (strlen (path) > strlen (suffixes[i]) &&
        g_ascii_strcasecmp (end - strlen (suffixes[i]), suffixes[i]) == 0)
      return end - strlen (suffixes[i]);
  return end;
}

char *
legio_army_path_dup_stem (const char *path)
{
  g_autofree char *start = g_strndup (path, legio_army_path_get_suffix (path) - path);

  return g_filename_display_basename (start);
}

LegioArmyFile *
legio_army_file_new (const char *path, const char *folder)
{
  LegioArmyFile *file = g_atomic_rc_box_new0 (LegioArmyFile);
  const char *within = path + strlen (folder);

  file->path = g_strdup (path);
  file->place = g_filename_display_name (within + (*within == G_DIR_SEPARATOR));
  file->name = legio_army_path_dup_stem (path);
  file->points = LEGIO_NOT_PRICED;
  file->limit = LEGIO_NO_LIMIT;
  file->verdict = _ ("No armies");
  file->name_words = g_string_new (NULL);
  file->troop_words = g_string_new (NULL);
  return file;
}

LegioArmyFile *
legio_army_file_ref (const LegioArmyFile *file)
{
  return g_atomic_rc_box_acquire ((LegioArmyFile *) file);
}

static void
clear_file (gpointer data)
{
  LegioArmyFile *file = data;

  g_free (file->path);
  g_free (file->place);
  g_free (file->stamp);
  g_free (file->name);
  g_free (file->list_name);
  g_free (file->rules_id);
  g_free (file->rules_name);
  g_free (file->list_id);
  g_free (file->size);
  g_free (file->stage);
  g_free (file->problem);
  g_clear_error (&file->fault);
  g_string_free (file->name_words, TRUE);
  g_string_free (file->troop_words, TRUE);
  g_free (file->name_key);
  g_free (file->list_key);
}

void
legio_army_file_unref (LegioArmyFile *file)
{
  g_atomic_rc_box_release_full (file, clear_file);
}

/* Each word is folded, and has a space before it, so that a search can find where it starts. */
GStrv
legio_army_search_parse (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) words = g_strsplit_set (valid, SEPARATORS, -1);
  g_autoptr (GStrvBuilder) folded = g_strv_builder_new ();

  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *plain = legio_word_fold (*word);
      g_autofree char *spaced = g_strconcat (" ", plain, NULL);

      if (*plain != '\0')
        g_strv_builder_add (folded, spaced);
    }
  return g_strv_builder_end (folded);
}

static void
add_words (GString *words, const char *text)
{
  g_auto (GStrv) added = legio_army_search_parse (text != NULL ? text : "");

  for (char **word = added; *word != NULL; word++)
    g_string_append (words, *word);
}

gboolean
legio_army_file_matches (const LegioArmyFile *file, const char *const *words)
{
  for (const char *const *word = words; *word != NULL; word++)
    if (strstr (file->name_words->str, *word + 1) == NULL &&
        strstr (file->troop_words->str, *word) == NULL)
      return FALSE;
  return TRUE;
}

static void
add_size (LegioArmyFile *file, const LegioVerdict *verdict, const LegioRoster *roster)
{
  g_autofree char *size = legio_verdict_describe_points (verdict, roster);
  g_autofree char *before = file->size;

  file->size = before != NULL ? g_strjoin (" · ", before, size, NULL) : g_strdup (size);
  if (!roster->rules->missing)
    file->points = MAX (file->points, verdict->points);
}

void
legio_army_file_add_army (LegioArmyFile *file, const LegioRoster *roster, LegioCatalog *catalog)
{
  g_autoptr (LegioVerdict) verdict =
      legio_check (roster, legio_catalog_get_lists (catalog, roster->rules));
  const LegioArmyFileStatus status =
      verdict->legal ? LEGIO_ARMY_FILE_LEGAL : LEGIO_ARMY_FILE_ILLEGAL;

  if (verdict->problems->len > 0 && (status > file->status || file->problem == NULL))
    legio_set_text (&file->problem, ((const LegioProblem *) verdict->problems->pdata[0])->message);
  if (status > file->status)
    {
      file->status = status;
      file->verdict = legio_verdict_describe_status (verdict, roster);
    }
  add_size (file, verdict, roster);
  file->n_units += legio_roster_units (roster);

  add_words (file->name_words, roster->list_id);
  if (roster->army != NULL)
    add_words (file->name_words, roster->army->name);
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    add_words (file->troop_words, legio_row_title (row));
}

void
legio_army_file_set_stage (LegioArmyFile *file, guint turn, gboolean finished)
{
  file->stage = finished ? g_strdup (C_ ("state of a game", "Finished"))
                         : g_strdup_printf (_ ("Turn %u"), MAX (turn, 1));
  file->verdict = file->stage;
}

static void
clean (char **text)
{
  g_autofree char *raw = *text;

  *text = legio_text_clean (raw != NULL ? raw : "", FALSE);
}

static char *
make_sort_key (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  /* This kind of key puts "Rome 9" before "Rome 10". */
  return g_utf8_collate_key_for_filename (folded, -1);
}

static void
finish (LegioArmyFile *file)
{
  g_autofree char *place =
      g_strndup (file->place, legio_army_path_get_suffix (file->place) - file->place);

  clean (&file->place);
  clean (&file->name);
  clean (&file->list_name);
  clean (&file->size);
  if (file->problem != NULL)
    clean (&file->problem);

  add_words (file->name_words, file->name);
  add_words (file->name_words, file->list_name);
  add_words (file->name_words, place);
  file->name_key = make_sort_key (file->name);
  file->list_key = make_sort_key (file->list_name);
}

void
legio_army_file_describe (LegioArmyFile *file, const LegioDocument *document)
{
  file->kind = document->kind;
  document->kind->describe (document, file);

  /* Most rosters are under the default, whose name would only add false matches. */
  if (file->rules_name != NULL && g_strcmp0 (file->rules_id, LEGIO_DEFAULT_RULES) != 0)
    clean (&file->rules_name);
  else
    g_clear_pointer (&file->rules_name, g_free);
  add_words (file->name_words, file->rules_name);
  finish (file);
}

void
legio_army_file_fail (LegioArmyFile *file, const GError *fault)
{
  const guint line = legio_error_get_line (fault);

  file->status = LEGIO_ARMY_FILE_UNREADABLE;
  file->verdict = _ ("Unreadable");
  file->fault = g_error_copy (fault);
  file->problem = line > 0 ? g_strdup_printf (_ ("Line %u: %s"), line, fault->message)
                           : g_strdup (fault->message);
  finish (file);
}

gboolean
legio_army_order_parse (const char *id, LegioArmyOrder *order)
{
  static const char *const ids[] = { "name", "list", "points", "date" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    if (g_ascii_strcasecmp (id, ids[i]) == 0)
      {
        *order = i;
        return TRUE;
      }
  return FALSE;
}

static int
compare_falling (gint64 a, gint64 b)
{
  return (a < b) - (a > b);
}

int
legio_army_file_compare (const LegioArmyFile *a, const LegioArmyFile *b, LegioArmyOrder order)
{
  int result = 0;

  if (order == LEGIO_ARMY_ORDER_LIST && (*a->list_name == '\0') != (*b->list_name == '\0'))
    result = *a->list_name == '\0' ? 1 : -1;
  else if (order == LEGIO_ARMY_ORDER_LIST)
    result = strcmp (a->list_key, b->list_key);
  else if (order == LEGIO_ARMY_ORDER_POINTS)
    result = compare_falling (a->points, b->points);
  else if (order == LEGIO_ARMY_ORDER_DATE)
    result = compare_falling (a->modified, b->modified);

  if (result == 0)
    result = strcmp (a->name_key, b->name_key);
  return result != 0 ? result : strcmp (a->path, b->path);
}
