/* SPDX-License-Identifier: MIT */

/* A button that names the table’s size, and opens a form to change it. */

#pragma once

#include "app/battle/battle-pane.h"

#define LEGIO_TYPE_TABLE_BUTTON (legio_table_button_get_type ())
G_DECLARE_FINAL_TYPE (LegioTableButton, legio_table_button, LEGIO, TABLE_BUTTON, LegioBattlePane)
