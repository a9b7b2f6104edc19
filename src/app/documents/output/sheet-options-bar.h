/* SPDX-License-Identifier: MIT */

/* The print preview's choices that only some layouts have: the width of a base, and how distances
 * are given. It changes the settings, and emits "changed". */

#pragma once

#include "files/document/document.h"

#include <adwaita.h>

#define LEGIO_TYPE_SHEET_OPTIONS_BAR (legio_sheet_options_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioSheetOptionsBar, legio_sheet_options_bar, LEGIO, SHEET_OPTIONS_BAR,
                      AdwBin)

/* Shows those that make a difference to this layout of the document, and hides itself if none do.
 */
void legio_sheet_options_bar_offer (LegioSheetOptionsBar *self, const LegioDocument *document,
                                    const LegioLayout *layout);
