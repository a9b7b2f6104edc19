/* SPDX-License-Identifier: MIT */

#include "files/import/reading.h"

#include <glib/gi18n.h>

/* Past this the text is no army list, and nobody would read on. */
#define MAX_FAULTS 100

static void
remark_free (gpointer data)
{
  LegioRemark *remark = data;

  g_free (remark->message);
  g_free (remark);
}

LegioReading *
legio_reading_new (LegioRoster *roster)
{
  LegioReading *reading = g_new0 (LegioReading, 1);

  reading->roster = roster;
  reading->remarks = g_ptr_array_new_with_free_func (remark_free);
  return reading;
}

void
legio_reading_free (LegioReading *reading)
{
  legio_roster_unref (reading->roster);
  g_ptr_array_unref (reading->remarks);
  g_free (reading);
}

static void
add_remark (LegioReading *reading, LegioRemark remark)
{
  guint place = reading->remarks->len;

  while (place > 0 && ((LegioRemark *) reading->remarks->pdata[place - 1])->line > remark.line)
    place--;
  g_ptr_array_insert (reading->remarks, (int) place, g_memdup2 (&remark, sizeof remark));
  reading->n_faults += remark.fault;
}

void
legio_reading_warn (LegioReading *reading, guint line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_remark (reading, (LegioRemark){ line, FALSE, g_strdup_vprintf (format, args) });
  va_end (args);
}

void
legio_reading_fail (LegioReading *reading, guint line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_remark (reading, (LegioRemark){ line, TRUE, g_strdup_vprintf (format, args) });
  va_end (args);

  if (reading->n_faults == MAX_FAULTS)
    {
      const char *message = _ (
          "Too many lines cannot be read, so Legio stopped here. Check that this is an army list.");

      add_remark (reading, (LegioRemark){ line, TRUE, g_strdup (message) });
      reading->stopped = TRUE;
    }
}

LegioRow *
legio_reading_add_row (LegioReading *reading, const LegioUnit *unit, guint line)
{
  LegioRow *row;

  if (reading->roster->rows->len == LEGIO_MAX_ROWS)
    {
      legio_reading_fail (reading, line,
                          _ ("A roster holds at most %d rows. Split it into smaller ones."),
                          LEGIO_MAX_ROWS);
      reading->stopped = TRUE;
      return NULL;
    }

  row = legio_roster_append (reading->roster, unit);
  row->line = line;
  return row;
}

void
legio_reading_refuse_budget (LegioReading *reading, guint line, const char *text, LegioPoints kept)
{
  legio_reading_warn (reading, line,
                      reading->roster->rules->measure == LEGIO_MEASURE_POINTS
                          ? _ ("“%s” is not a number of points from 0 to %s, so %s is used.")
                          : _ ("“%s” is not a number from 0 to %s, so %s is used."),
                      text, legio_points_local (LEGIO_MAX_LIMIT), legio_points_local (kept));
}
