/* SPDX-License-Identifier: MIT */

#include "core/playtest/series.h"

#include <glib/gi18n.h>

typedef struct {
  const LegioSeries *series;
  LegioBattleFunc play;
  gconstpointer data;

  GMutex lock; /* guards the rest */
  guint n_started;
  LegioResults results;
  GError *error;
  guint failed; /* the battle that `error` is of */
} Run;

static gboolean
claim_battle (Run *run, guint *battle)
{
  gboolean claimed;

  g_mutex_lock (&run->lock);
  claimed = run->n_started < run->series->n_battles && run->error == NULL &&
            !legio_progress_is_cancelled (run->series->progress);
  if (claimed)
    *battle = run->n_started++;
  g_mutex_unlock (&run->lock);
  return claimed;
}

/* Takes `error`, which may be NULL. */
static void
hand_in (Run *run, guint battle, const LegioResults *results, GError *error)
{
  g_mutex_lock (&run->lock);
  legio_results_add (&run->results, results);
  legio_progress_report (run->series->progress,
                         (double) legio_results_count (&run->results) / run->series->n_battles);
  if (error != NULL && (run->error == NULL || battle < run->failed))
    {
      g_clear_error (&run->error);
      run->error = g_steal_pointer (&error);
      run->failed = battle;
    }
  g_mutex_unlock (&run->lock);
  g_clear_error (&error);
}

static gpointer
work (gpointer data)
{
  Run *run = data;
  guint battle;

  while (claim_battle (run, &battle))
    {
      LegioResults results = { 0 };
      GError *error = NULL;

      run->play (run->data, run->series->first_seed + battle, &results, &error);
      hand_in (run, battle, &results, error);
    }
  return NULL;
}

gboolean
legio_series_play (const LegioSeries *series, LegioBattleFunc play, gconstpointer data,
                   LegioResults *results, GError **error)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Run run = { series, play, data };

  g_mutex_init (&run.lock);
  for (guint i = 1; i < MIN (series->n_jobs, series->n_battles); i++)
    {
      GThread *thread = g_thread_try_new ("playtest", work, &run, NULL);

      /* Those that the system does allow give the same counts. */
      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }
  work (&run);
  LEGIO_FOREACH (GThread, thread, threads)
    g_thread_join (thread);
  g_mutex_clear (&run.lock);

  *results = run.results;
  if (run.error == NULL)
    return legio_progress_check (series->progress, error);

  g_propagate_error (error, legio_series_blame_seed (series->first_seed + run.failed, run.error));
  g_error_free (run.error);
  return FALSE;
}

GError *
legio_series_blame_seed (guint32 seed, const GError *cause)
{
  return g_error_new (LEGIO_ERROR, cause->code, _ ("The battle of seed %u cannot be played. %s"),
                      seed, cause->message);
}
