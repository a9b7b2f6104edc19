/* SPDX-License-Identifier: MIT */

/* A sheet's pages, laid out away from the main thread and kept as drawings for the preview and the
 * printer. */

#pragma once

#include "print/render/paper.h"
#include "print/sheet/sheet.h"

#include <cairo.h>
#include <gio/gio.h>

typedef struct {
  LegioSize size;
  GPtrArray *pages; /* of cairo_surface_t */
} LegioRecording;

/* Takes `sheet`. The callback must call the second, which gives NULL if it was cancelled. */
void legio_record_async (LegioSheet *sheet, LegioPaper paper, gpointer source,
                         GCancellable *cancellable, GAsyncReadyCallback callback);
LegioRecording *legio_record_finish (GAsyncResult *result);

LegioRecording *legio_recording_ref (LegioRecording *recording);
void legio_recording_unref (LegioRecording *recording);

/* In points, from the corner of the paper. */
void legio_recording_draw (const LegioRecording *recording, guint index, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRecording, legio_recording_unref)
