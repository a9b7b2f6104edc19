/* SPDX-License-Identifier: MIT */

/* A sheet's pages as cairo recording surfaces. They are laid out and drawn once, in a job, and then
 * replayed by the preview and for the printer. */

#pragma once

#include "app/base/job.h"
#include "files/document/writing.h"

#include <cairo.h>

typedef struct {
  LegioSize size;
  GPtrArray *pages; /* of cairo_surface_t */
  char *excess;     /* a warning that they are more than usual, or NULL */
  gboolean is_pack;
  gboolean has_secrets; /* a pack of it has a private briefing */
} LegioRecording;

/* The job makes the sheet from a copy of `document`. Its result is a LegioRecording. */
void legio_recording_start (LegioJob *job, const LegioDocument *document,
                            LegioWriteOptions options);

LegioRecording *legio_recording_ref (LegioRecording *recording);
void legio_recording_unref (LegioRecording *recording);

/* In points, from the corner of the paper. */
void legio_recording_draw (const LegioRecording *recording, guint index, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRecording, legio_recording_unref)
