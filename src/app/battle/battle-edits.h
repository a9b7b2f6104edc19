/* SPDX-License-Identifier: MIT */

/* Reads and edits an open battle, for the widgets of the battle page. */

#pragma once

#include "app/documents/open-document.h"
#include "core/battlefield/battle.h"

#include <gtk/gtk.h>

const LegioBattle *legio_open_document_get_battle (LegioOpenDocument *open_document);

/* Takes the outcome of an edit: either a battle, which becomes an undo step, or an error, which
 * `widget`'s window shows. Returns whether it was a battle. */
gboolean legio_battle_commit (gpointer widget, LegioOpenDocument *open_document,
                              LegioBattle *edited, GError **error);
