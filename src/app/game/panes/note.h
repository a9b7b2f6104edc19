/* SPDX-License-Identifier: MIT */

/* A heading over some text, with smaller text beneath. Each part hides when it is empty. */

#pragma once

#include "app/widgets/text-row.h"

GType legio_note_get_type (void);

/* Any text may be NULL. */
void legio_note_show (gpointer note, const char *title, const char *text, const char *detail);

/* For a list of LegioItem. An item's subtitle is the note's smaller text, and its title the heading
 * if it has no data. With `subtitle_on_demand`, that is shown only for pointing or selecting. */
GtkListItemFactory *legio_note_factory_new (gboolean subtitle_on_demand);
