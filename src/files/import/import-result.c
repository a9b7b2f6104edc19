/* SPDX-License-Identifier: MIT */

#include "files/import/import-result.h"

#include "files/import/markup.h"

#include <glib/gi18n.h>
#include <string.h>

/* With more faults than this, the text is taken not to be an army list. */
#define MAX_FAULTS 100

static void
fix_free (gpointer data)
{
  LegioTextFix *fix = data;

  g_free (fix->label);
  g_free (fix->old_word);
  g_free (fix->text);
  g_free (fix);
}

static void
words_clear (gpointer words)
{
  g_string_free (((LegioTakenWords *) words)->text, TRUE);
}

static void
remark_free (gpointer data)
{
  LegioRemark *remark = data;

  g_free (remark->message);
  g_ptr_array_unref (remark->fixes);
  g_free (remark);
}

LegioImportResult *
legio_import_result_new (LegioRoster *roster)
{
  LegioImportResult *result = g_new0 (LegioImportResult, 1);

  result->roster = roster;
  result->remarks = g_ptr_array_new_with_free_func (remark_free);
  result->words = g_array_new (FALSE, FALSE, sizeof (LegioTakenWords));
  g_array_set_clear_func (result->words, words_clear);
  return result;
}

void
legio_import_result_free (LegioImportResult *result)
{
  legio_roster_unref (result->roster);
  g_ptr_array_unref (result->remarks);
  g_array_unref (result->words);
  g_free (result);
}

static LegioRemark *
add_remark (LegioImportResult *result, LegioRemark remark)
{
  guint place = result->remarks->len;

  while (place > 0 && ((LegioRemark *) result->remarks->pdata[place - 1])->line > remark.line)
    place--;
  remark.fixes = g_ptr_array_new_with_free_func (fix_free);
  g_ptr_array_insert (result->remarks, (int) place, g_memdup2 (&remark, sizeof remark));
  result->n_faults += remark.fault;
  return result->remarks->pdata[place];
}

void
legio_import_result_warn (LegioImportResult *result, guint line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_remark (result, (LegioRemark){ line, FALSE, g_strdup_vprintf (format, args) });
  va_end (args);
}

LegioRemark *
legio_import_result_fail (LegioImportResult *result, guint line, const char *format, ...)
{
  LegioRemark *remark;
  va_list args;

  va_start (args, format);
  remark = add_remark (result, (LegioRemark){ line, TRUE, g_strdup_vprintf (format, args) });
  va_end (args);

  if (result->n_faults == MAX_FAULTS)
    {
      const char *message = _ (
          "Too many lines cannot be read, so Legio stopped here. Check that this is an army list.");

      add_remark (result, (LegioRemark){ line, TRUE, g_strdup (message) });
      result->stopped = TRUE;
    }
  return remark;
}

void
legio_remark_add_respelling (LegioRemark *remark, const char *label, guint first_line,
                             guint last_line, const char *old_word, const char *word)
{
  LegioTextFix fix = { NULL, first_line, last_line };

  LEGIO_FOREACH (const LegioTextFix, other, remark->fixes)
    if (g_str_equal (other->label, label))
      return;
  fix.label = g_strdup (label);
  fix.old_word = g_strdup (old_word);
  fix.text = g_strdup (word);
  g_ptr_array_add (remark->fixes, g_memdup2 (&fix, sizeof fix));
}

void
legio_remark_add_fix (LegioRemark *remark, const char *label, guint first_line, guint last_line,
                      const char *lines)
{
  legio_remark_add_respelling (remark, label, first_line, last_line, NULL, lines);
}

static gsize
find_line_start (const char *text, guint line)
{
  const char *start = text;

  for (; line > 1 && *start != '\0'; start++)
    line -= *start == '\n';
  return start - text;
}

/* Passes over any that is only part of a longer word, as the E of "Eastern" is. */
static const char *
find_last_word (const char *text, const char *word)
{
  const gsize length = strlen (word);
  const char *found = g_strrstr (text, word);

  while (found != NULL && g_ascii_isalpha (word[length - 1]) &&
         (g_ascii_isalpha (found[length]) || (found > text && g_ascii_isalpha (found[-1]))))
    found = g_strrstr_len (text, (gssize) (found - text + length - 1), word);
  return found;
}

char *
legio_text_fix_apply (const LegioTextFix *fix, const char *text)
{
  g_autofree char *regular = legio_text_regularize (text);
  const gsize start = find_line_start (regular, fix->first_line);
  const gsize end = find_line_start (regular, fix->last_line + 1);
  g_autofree char *old = g_strndup (regular + start, end - start);
  const char *word = fix->old_word != NULL ? find_last_word (old, fix->old_word) : NULL;
  GString *fixed = g_string_new_len (regular, (gssize) start);

  if (fix->old_word == NULL)
    g_string_append (fixed, fix->text);
  else if (word != NULL)
    g_string_append_printf (fixed, "%.*s%s%s", (int) (word - old), old, fix->text,
                            word + strlen (fix->old_word));
  else
    g_string_append (fixed, old);
  return g_string_free (g_string_append (fixed, regular + end), FALSE);
}

void
legio_import_result_add_word (LegioImportResult *result, guint line, const char *word, gsize length,
                              LegioWordUse use)
{
  GArray *words = result->words;
  LegioTakenWords *last =
      words->len > 0 ? &g_array_index (words, LegioTakenWords, words->len - 1) : NULL;

  if (last != NULL && last->line == line && last->use == use)
    g_string_append_len (g_string_append_c (last->text, ' '), word, (gssize) length);
  else
    g_array_append_vals (
        words, &(LegioTakenWords){ line, use, g_string_new_len (word, (gssize) length) }, 1);
}

void
legio_import_result_refuse_rows (LegioImportResult *result, guint line)
{
  legio_import_result_fail (result, line,
                            _ ("A roster holds at most %d rows. Split it into smaller ones."),
                            LEGIO_MAX_ROWS);
  result->stopped = TRUE;
}

LegioRow *
legio_import_result_add_row (LegioImportResult *result, const LegioUnit *unit, guint line)
{
  LegioRow *row;

  if (result->roster->rows->len == LEGIO_MAX_ROWS)
    {
      legio_import_result_refuse_rows (result, line);
      return NULL;
    }

  row = legio_roster_append (result->roster, unit);
  row->line = line;
  return row;
}

void
legio_import_result_refuse_budget (LegioImportResult *result, guint line, const char *text,
                                   LegioPoints kept)
{
  legio_import_result_warn (result, line,
                            result->roster->rules->measure == LEGIO_MEASURE_POINTS
                                ? _ ("“%s” is not a number of points from 0 to %s, so %s is used.")
                                : _ ("“%s” is not a number from 0 to %s, so %s is used."),
                            text, legio_points_local (LEGIO_MAX_LIMIT), legio_points_local (kept));
}

LegioRoster *
legio_import_result_finish (const LegioImportResult *result, const char *name, GPtrArray *warnings,
                            GError **error)
{
  guint faults_left = result->n_faults;

  LEGIO_FOREACH (const LegioRemark, remark, result->remarks)
    if (remark->fault && --faults_left == 0)
      legio_set_file_error (error, LEGIO_ERROR_INVALID, name, remark->line, "%s", remark->message);
    else if (warnings != NULL)
      g_ptr_array_add (
          warnings, legio_file_error_new (remark->fault ? LEGIO_ERROR_INVALID : LEGIO_ERROR_WARNING,
                                          name, remark->line, remark->message));
  return result->n_faults == 0 ? legio_roster_ref (result->roster) : NULL;
}
