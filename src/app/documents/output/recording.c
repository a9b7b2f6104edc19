/* SPDX-License-Identifier: MIT */

#include "app/documents/output/recording.h"

#include "files/document/battle-document.h"
#include "print/render/pages.h"

typedef struct {
  LegioDocument *document;
  LegioWriteOptions options;
} Input;

static void
input_free (gpointer input)
{
  legio_document_free (((Input *) input)->document);
  g_free (input);
}

static cairo_surface_t *
record_page (const LegioPages *pages, guint index)
{
  const LegioSize size = legio_pages_size (pages);
  cairo_surface_t *page = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, size.width, size.height });
  cairo_t *cr = cairo_create (page);

  legio_pages_draw (pages, index, cr);
  cairo_destroy (cr);
  return page;
}

static gboolean
has_private_briefing (const LegioBattle *battle)
{
  return battle->scenario.private_briefings[LEGIO_SIDE_SOUTH] != NULL ||
         battle->scenario.private_briefings[LEGIO_SIDE_NORTH] != NULL;
}

static gpointer
record (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  g_autoptr (LegioSheet) sheet =
      input->options.layout->make_sheet (input->document, &input->options.sheet, error);
  g_autoptr (LegioPages) pages =
      sheet != NULL ? legio_pages_new (sheet, input->options.paper, progress, error) : NULL;
  g_autoptr (LegioRecording) recording = NULL;

  if (pages == NULL)
    return NULL;

  recording = g_atomic_rc_box_new (LegioRecording);
  recording->size = legio_pages_size (pages);
  recording->is_pack = sheet->kind == LEGIO_SHEET_PACK;
  recording->has_secrets =
      input->document->kind == &legio_battle_kind && has_private_briefing (input->document->data);
  recording->excess = legio_pages_describe_excess (pages);
  recording->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  for (guint i = 0; i < legio_pages_count (pages); i++)
    {
      if (!legio_progress_check (progress, error))
        return NULL;
      legio_progress_report (progress, (double) i / legio_pages_count (pages));
      g_ptr_array_add (recording->pages, record_page (pages, i));
    }
  return g_steal_pointer (&recording);
}

void
legio_recording_start (LegioJob *job, const LegioDocument *document, LegioWriteOptions options)
{
  static const LegioWork work = { record, input_free, (GDestroyNotify) legio_recording_unref };
  const Input input = { legio_document_copy (document), options };

  legio_job_start (job, &work, g_memdup2 (&input, sizeof input));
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
  g_free (((LegioRecording *) recording)->excess);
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
