/* SPDX-License-Identifier: MIT */

/* What the app remembers from one run to the next. */

#pragma once

#include "print/render/paper.h"
#include "print/sheet/sheet-options.h"

#include <gio/gio.h>

/* The one GSettings, borrowed. */
GSettings *legio_settings (void);

/* The path of "my collection", or NULL. */
char *legio_settings_dup_collection (void);
void legio_settings_set_collection (const char *path);

/* Makes the "collection" key agree with collection-choice.h, which backup and restore go by. */
void legio_settings_follow_collection (void);

LegioPaper legio_settings_get_paper (void);
void legio_settings_set_paper (LegioPaper paper);

/* As last chosen in the print preview. */
LegioSheetOptions legio_settings_get_sheet_options (void);
