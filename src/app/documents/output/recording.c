/* SPDX-License-Identifier: MIT */

#include "app/documents/output/recording.h"

#include "print/render/pages.h"

typedef struct {
  LegioSheet *sheet;
  LegioPaper paper;
} Job;

static void
record (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  LegioPages *pages = legio_pages_new (job->sheet, job->paper, NULL, NULL);
  LegioRecording *recording = g_atomic_rc_box_new (LegioRecording);

  recording->size = legio_pages_size (pages);
  recording->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  for (guint i = 0; i < legio_pages_count (pages) && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const cairo_rectangle_t extents = { 0, 0, recording->size.width, recording->size.height };
      cairo_surface_t *page = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &extents);
      cairo_t *cr = cairo_create (page);

      legio_pages_draw (pages, i, cr);
      cairo_destroy (cr);
      g_ptr_array_add (recording->pages, page);
    }
  legio_pages_free (pages);
  g_task_return_pointer (task, recording, (GDestroyNotify) legio_recording_unref);
}

void
legio_record_async (LegioSheet *sheet, LegioPaper paper, gpointer source, GCancellable *cancellable,
                    GAsyncReadyCallback callback)
{
  /* A task's source might be released by its thread, and a widget must not be. */
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, source);

  g_task_set_task_data (task, g_memdup2 (&(Job){ sheet, paper }, sizeof (Job)), g_free);
  g_task_run_in_thread (task, record);
}

LegioRecording *
legio_record_finish (GAsyncResult *result)
{
  /* Here, because a sheet may share things with the main thread. */
  legio_sheet_free (((Job *) g_task_get_task_data (G_TASK (result)))->sheet);
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

LegioRecording *
legio_recording_ref (LegioRecording *recording)
{
  return g_atomic_rc_box_acquire (recording);
}

static void
clear (gpointer recording)
{
  g_ptr_array_unref (((LegioRecording *) recording)->pages);
}

void
legio_recording_unref (LegioRecording *recording)
{
  g_atomic_rc_box_release_full (recording, clear);
}

void
legio_recording_draw (const LegioRecording *recording, guint index, cairo_t *cr)
{
  cairo_set_source_surface (cr, recording->pages->pdata[index], 0, 0);
  cairo_paint (cr);
}
