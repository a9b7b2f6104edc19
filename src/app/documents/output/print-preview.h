/* SPDX-License-Identifier: MIT */

/* The print preview: a modal window that shows a document's pages two at a time, offers the layouts
 * and papers, and leads on to printing or export. Closing it stops any layout that is under way. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_PRINT_PREVIEW (legio_print_preview_get_type ())
G_DECLARE_FINAL_TYPE (LegioPrintPreview, legio_print_preview, LEGIO, PRINT_PREVIEW, AdwWindow)

/* The page must have a document. */
void legio_print_preview_present (LegioPage *page);

/* The same, starting on one of that document's layouts. */
void legio_print_preview_present_layout (LegioPage *page, const LegioLayout *layout);
