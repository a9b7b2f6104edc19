/* SPDX-License-Identifier: MIT */

#include "files/import/import-result.h"

#include <glib/gi18n.h>

/* With more faults than this, the text is taken not to be an army list. */
#define MAX_FAULTS 100

static void
remark_free (gpointer data)
{
  LegioRemark *remark = data;

  g_free (remark->message);
  g_free (remark);
}

LegioImportResult *
legio_import_result_new (LegioRoster *roster)
{
  LegioImportResult *result = g_new0 (LegioImportResult, 1);

  result->roster = roster;
  result->remarks = g_ptr_array_new_with_free_func (remark_free);
  return result;
}

void
legio_import_result_free (LegioImportResult *result)
{
  legio_roster_unref (result->roster);
  g_ptr_array_unref (result->remarks);
  g_free (result);
}

static void
add_remark (LegioImportResult *result, LegioRemark remark)
{
  guint place = result->remarks->len;

  while (place > 0 && ((LegioRemark *) result->remarks->pdata[place - 1])->line > remark.line)
    place--;
  g_ptr_array_insert (result->remarks, (int) place, g_memdup2 (&remark, sizeof remark));
  result->n_faults += remark.fault;
}

void
legio_import_result_warn (LegioImportResult *result, guint line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_remark (result, (LegioRemark){ line, FALSE, g_strdup_vprintf (format, args) });
  va_end (args);
}

void
legio_import_result_fail (LegioImportResult *result, guint line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_remark (result, (LegioRemark){ line, TRUE, g_strdup_vprintf (format, args) });
  va_end (args);

  if (result->n_faults == MAX_FAULTS)
    {
      const char *message = _ (
          "Too many lines cannot be read, so Legio stopped here. Check that this is an army list.");

      add_remark (result, (LegioRemark){ line, TRUE, g_strdup (message) });
      result->stopped = TRUE;
    }
}

LegioRow *
legio_import_result_add_row (LegioImportResult *result, const LegioUnit *unit, guint line)
{
  LegioRow *row;

  if (result->roster->rows->len == LEGIO_MAX_ROWS)
    {
      legio_import_result_fail (result, line,
                                _ ("A roster holds at most %d rows. Split it into smaller ones."),
                                LEGIO_MAX_ROWS);
      result->stopped = TRUE;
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
