/* SPDX-License-Identifier: MIT */

/* A sheet as PDF, SVG or PNG. Each returns GBytes: one for a PDF, and one for each page of the
 * others. */

#pragma once

#include "core/base/progress.h"
#include "print/render/paper.h"
#include "print/sheet/sheet.h"

#define LEGIO_PNG_DPI 150

GPtrArray *legio_sheet_to_pdf (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                               GError **error);
GPtrArray *legio_sheet_to_svg (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                               GError **error);
GPtrArray *legio_sheet_to_png (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                               GError **error);

/* One figure alone, on a transparent background. */
GBytes *legio_drawing_to_svg (const LegioDrawing *drawing, GError **error);
