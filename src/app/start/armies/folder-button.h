/* SPDX-License-Identifier: MIT */

/* Names the folder of My Armies, with a menu to see it or choose another. It emits `chosen` after
 * the player has done that. */

#pragma once

#include <adwaita.h>

#define LEGIO_TYPE_FOLDER_BUTTON (legio_folder_button_get_type ())
G_DECLARE_FINAL_TYPE (LegioFolderButton, legio_folder_button, LEGIO, FOLDER_BUTTON, AdwBin)
