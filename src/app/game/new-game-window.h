/* SPDX-License-Identifier: MIT */

/* Asks who is to play a battle, and by which options. It emits `started` with the new game's
 * LegioOpenDocument, and closes. */

#pragma once

#include "app/documents/open-document.h"

#include <adwaita.h>

#define LEGIO_TYPE_NEW_GAME_WINDOW (legio_new_game_window_get_type ())
G_DECLARE_FINAL_TYPE (LegioNewGameWindow, legio_new_game_window, LEGIO, NEW_GAME_WINDOW, AdwWindow)

/* Fails, saying why, for a battle's document that cannot be played. */
GtkWindow *legio_new_game_window_new (const LegioDocument *battle, GError **error);
