/* SPDX-License-Identifier: MIT */

/* After a save that changed codes, offers to repair the lists, rosters and battles that use the old
 * ones, and then says what it changed and what it could not. The bar itself only shows progress.
 * Its `busy` property is set from the save until the player has answered its last dialog. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_REPAIR_BAR (legio_repair_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioRepairBar, legio_repair_bar, LEGIO, REPAIR_BAR, LegioEditorView)
