/* SPDX-License-Identifier: MIT */

#include "files/import/extract/extract.h"

#include "core/base/text.h"
#include "files/import/markup.h"
#include "files/import/pattern.h"
#include "files/import/text-import.h"
#include "files/io/encoding.h"

#include <glib/gi18n.h>
#include <string.h>

/* More than the text reader accepts. */
#define MAX_LINES_TO_SPLIT (25 * LEGIO_MAX_ROWS)

/* A cell that holds a date, a time or an error value, as a workbook's extract spells them. */
#define SPOILT_CELL                                                                                \
  "(?:^|\\t)([0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9:]+:[0-9]{2}|#[A-Z#/0]+[!?]?|Err:[0-9]+)(?:\\t|$)"

static void
extract_free (gpointer data)
{
  LegioExtract *extract = data;

  g_free (extract->sheet);
  g_free (extract->text);
  g_ptr_array_unref (extract->warnings);
  g_free (extract);
}

GPtrArray *
legio_extracts_new (void)
{
  return g_ptr_array_new_with_free_func (extract_free);
}

LegioExtract *
legio_extracts_add (GPtrArray *extracts, char *text, gboolean is_table)
{
  LegioExtract *extract = g_new0 (LegioExtract, 1);

  extract->text = text;
  extract->is_table = is_table;
  extract->warnings = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (extracts, extract);
  return extract;
}

static GPtrArray *
wrap_text (char *text, gboolean is_table)
{
  GPtrArray *extracts = text != NULL ? legio_extracts_new () : NULL;

  if (extracts != NULL)
    legio_extracts_add (extracts, text, is_table);
  return extracts;
}

GPtrArray *
legio_extract_text (GBytes *bytes, const char *name, const LegioReadOptions *options,
                    GError **error)
{
  return wrap_text (legio_text_decode (bytes, options->encoding, name, error), FALSE);
}

GPtrArray *
legio_extract_table (GBytes *bytes, const char *name, const LegioReadOptions *options,
                     GError **error)
{
  return wrap_text (legio_text_decode (bytes, options->encoding, name, error), TRUE);
}

/* Adds the numbers of the lines that had a mark to `hidden`. */
static void
remove_hidden_marks (GStrv lines, GHashTable *hidden)
{
  const gsize length = strlen (LEGIO_HIDDEN_MARK);

  for (guint i = 0; lines[i] != NULL; i++)
    if (g_str_has_prefix (lines[i], LEGIO_HIDDEN_MARK))
      {
        g_hash_table_add (hidden, GUINT_TO_POINTER (i + 1));
        memmove (lines[i], lines[i] + length, strlen (lines[i] + length) + 1);
      }
}

static GHashTable *
find_counted_lines (const GArray *words)
{
  GHashTable *lines = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < words->len; i++)
    if (g_array_index (words, LegioTakenWords, i).use == LEGIO_WORD_USE_COUNT)
      g_hash_table_add (lines, GUINT_TO_POINTER (g_array_index (words, LegioTakenWords, i).line));
  return lines;
}

static void
doubt_hidden_line (LegioImportResult *result, guint line)
{
  LegioRemark *remark = legio_import_result_fail (
      result, line, _ ("This unit is hidden in its file. Show it there, or delete it."));

  legio_remark_add_respelling (remark, _ ("Count It"), line, line, LEGIO_HIDDEN_MARK, "");
  legio_remark_add_fix (remark, _ ("Leave It Out"), line, line, "\n");
}

/* A row without a count is one unit, but not if its spreadsheet made something else of the count.
 */
static gboolean
doubt_spoilt_count (LegioImportResult *result, guint line, const char *text)
{
  g_autoptr (GString) rest = g_string_new (text);
  g_autofree char *cell = NULL;

  if (!legio_pattern_cut (SPOILT_CELL, rest, &cell, NULL))
    return FALSE;
  legio_import_result_fail (
      result, line,
      _ ("This row has no count, and “%s” may have been one. Give the number of units."), cell);
  return TRUE;
}

LegioImportResult *
legio_extract_import (const LegioExtract *extract, LegioCatalog *catalog,
                      const LegioProgress *progress)
{
  g_autofree char *regular = legio_text_regularize (extract->text);
  g_autoptr (GHashTable) hidden = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) counted = NULL;
  g_auto (GStrv) lines = g_strsplit_set (regular, "\n", MAX_LINES_TO_SPLIT);
  const guint n_lines = g_strv_length (lines);
  g_autofree char *text = NULL;
  LegioImportResult *result;
  guint doubted = G_MAXUINT;

  remove_hidden_marks (lines, hidden);
  text = g_strjoinv ("\n", lines);
  result = legio_import_text (text, extract->is_table, catalog, progress);
  counted = find_counted_lines (result->words);

  for (guint i = 0; i < result->roster->rows->len && !result->stopped;)
    {
      const LegioRow *row = legio_roster_row (result->roster, i);
      const guint line = row->line;

      if (row->count > 0 && line > 0 && line <= n_lines && line != doubted)
        {
          if (g_hash_table_contains (hidden, GUINT_TO_POINTER (line)))
            {
              doubt_hidden_line (result, line);
              doubted = line;
            }
          else if (!g_hash_table_contains (counted, GUINT_TO_POINTER (line)) &&
                   doubt_spoilt_count (result, line, lines[line - 1]))
            doubted = line;
        }

      if (line == doubted)
        legio_roster_remove_row (result->roster, i);
      else
        i++;
    }
  LEGIO_FOREACH (const char, warning, extract->warnings)
    legio_import_result_warn (result, 0, "%s", warning);
  return result;
}

static char *
list_sheets (const GPtrArray *extracts)
{
  GString *names = g_string_new (NULL);

  LEGIO_FOREACH (const LegioExtract, extract, extracts)
    legio_text_add (names, ", ", extract->hidden ? _ ("“%s” (hidden)") : _ ("“%s”"),
                    extract->sheet);
  return g_string_free (names, FALSE);
}

static LegioExtract *
find_sheet (const GPtrArray *extracts, const char *sheet, const char *name, GError **error)
{
  g_autofree char *names = NULL;

  if (((const LegioExtract *) extracts->pdata[0])->sheet == NULL)
    {
      legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, name, 0,
                            _ ("Only a workbook has sheets. Leave --sheet out."));
      return NULL;
    }
  LEGIO_FOREACH (LegioExtract, extract, extracts)
    if (g_str_equal (extract->sheet, sheet))
      return extract;

  names = list_sheets (extracts);
  legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, name, 0,
                        _ ("There is no sheet “%s”. Choose one of these: %s."), sheet, names);
  return NULL;
}

/* Sheets with units that were read; failing those, with lines that may be units. */
static GPtrArray *
find_candidates (const GPtrArray *extracts, const LegioReadOptions *options)
{
  g_autoptr (GPtrArray) with_units = g_ptr_array_new ();
  g_autoptr (GPtrArray) with_words = g_ptr_array_new ();

  LEGIO_FOREACH (LegioExtract, extract, extracts)
    {
      g_autoptr (LegioImportResult) result =
          legio_extract_import (extract, options->catalog, options->progress);

      if (result->roster->rows->len > 0)
        g_ptr_array_add (with_units, extract);
      else if (result->words->len > 0)
        g_ptr_array_add (with_words, extract);
    }
  return g_ptr_array_ref (with_units->len > 0 ? with_units : with_words);
}

static void
warn_of_other_sheets (LegioExtract *chosen, const GPtrArray *extracts)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autofree char *names = NULL;

  LEGIO_FOREACH (LegioExtract, extract, extracts)
    if (extract != chosen && *extract->text != '\0')
      g_ptr_array_add (others, extract);
  names = list_sheets (others);
  if (others->len > 0)
    g_ptr_array_add (
        chosen->warnings,
        g_strdup_printf (_ ("Only the sheet “%s” is read, and not %s."), chosen->sheet, names));
}

LegioExtract *
legio_extracts_choose (GPtrArray *extracts, const char *name, const LegioReadOptions *options,
                       GError **error)
{
  LegioExtract *chosen = extracts->pdata[0];
  g_autoptr (GPtrArray) candidates = NULL;
  g_autofree char *names = NULL;
  guint n_visible = 0;

  if (options->sheet != NULL)
    return find_sheet (extracts, options->sheet, name, error);
  if (extracts->len == 1)
    return chosen;

  candidates = find_candidates (extracts, options);
  LEGIO_FOREACH (LegioExtract, extract, candidates)
    if (!extract->hidden && n_visible++ == 0)
      chosen = extract;
  if (n_visible == 1 || candidates->len == 0)
    {
      warn_of_other_sheets (chosen, extracts);
      return chosen;
    }

  names = list_sheets (candidates);
  legio_set_file_error (
      error, LEGIO_ERROR_INVALID, name, 0,
      _ ("These sheets hold units: %s. Choose one, as in “convert --sheet NAME”."), names);
  return NULL;
}
