/* SPDX-License-Identifier: MIT */

/* Asks what must be known before a file has one text to read: its encoding, or which of its sheets.
 * It takes no room if the file raises neither question.
 *
 * It emits `chosen` with the LegioExtract, which lasts until the next, or with NULL while it asks.
 * `answered` follows if the focus was on a question that has now gone. */

#pragma once

#include "app/documents/opening.h"

#include <adwaita.h>

#define LEGIO_TYPE_EXTRACT_CHOOSER (legio_extract_chooser_get_type ())
G_DECLARE_FINAL_TYPE (LegioExtractChooser, legio_extract_chooser, LEGIO, EXTRACT_CHOOSER, GtkBox)

/* Takes `file`. Call it once. */
void legio_extract_chooser_offer (LegioExtractChooser *self, LegioListFile *file,
                                  LegioCatalog *catalog);

/* The control that should have the focus first, or NULL if there is nothing to ask. */
GtkWidget *legio_extract_chooser_get_question (LegioExtractChooser *self);
