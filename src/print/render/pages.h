/* SPDX-License-Identifier: MIT */

/* Lays any sheet out on pages, and draws them with cairo. The preview, the printer, PDF, SVG and
 * PNG all use this, and it needs no display. */

#pragma once

#include "core/base/progress.h"
#include "print/render/paper.h"
#include "print/sheet/sheet.h"

#include <cairo.h>

typedef struct LegioPages LegioPages;

/* The sheet must outlive its pages. Use them only in the thread that made them. It fails only
 * if `progress`, which may be NULL, is cancelled. */
LegioPages *legio_pages_new (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                             GError **error);
void legio_pages_free (LegioPages *pages);

/* At least 1. */
guint legio_pages_count (const LegioPages *pages);
LegioSize legio_pages_size (const LegioPages *pages);

/* A warning for a pack that has more sides than usual, and otherwise NULL. */
char *legio_pages_describe_excess (const LegioPages *pages);

/* Draws a page, counted from 0, in points from the corner of the paper, which it does not paint. */
void legio_pages_draw (const LegioPages *pages, guint index, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioPages, legio_pages_free)
