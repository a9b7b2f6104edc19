/* SPDX-License-Identifier: MIT */

/* The pages as they will print, with the choice of layout and paper. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_PRINT_PREVIEW (legio_print_preview_get_type ())
G_DECLARE_FINAL_TYPE (LegioPrintPreview, legio_print_preview, LEGIO, PRINT_PREVIEW, AdwWindow)

/* The page must have content. */
void legio_print_preview_present (LegioPage *page);
