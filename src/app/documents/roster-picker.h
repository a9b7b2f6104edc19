/* SPDX-License-Identifier: MIT */

/* A menu button for choosing a roster: an open one, a standard army, one of My Armies, or a file.
 *
 * Properties, which a template can set or bind:
 *   workspace    where it finds the open rosters and the army lists
 *   rules        the LegioRules whose rosters it offers
 *   chosen       the title of the chosen roster, or NULL for none
 *   placeholder  what the button shows while none is chosen
 *
 * It emits `picked` with a borrowed LegioRoster, or with NULL for none. Its owner decides whether
 * that becomes `chosen`. */

#pragma once

#include "app/documents/open-document.h"
#include "core/army/roster.h"

#include <adwaita.h>

#define LEGIO_TYPE_ROSTER_PICKER (legio_roster_picker_get_type ())
G_DECLARE_FINAL_TYPE (LegioRosterPicker, legio_roster_picker, LEGIO, ROSTER_PICKER, AdwBin)

/* Where a roster came from. Either may be NULL. For a standard army, both are. */
typedef struct {
  LegioOpenDocument *tab;
  const char *path;
} LegioRosterOrigin;

/* For a handler of `picked`, and valid only during it. */
LegioRosterOrigin legio_roster_picker_get_origin (LegioRosterPicker *self);
