/* SPDX-License-Identifier: MIT */

/* Finds the figures that a game would lack, before it starts and not in its third turn. */

#pragma once

#include "core/game/setup.h"

/* Fails, naming the table and the troops, unless every unit has the figures to move on this table,
 * and to fight and shoot at every enemy. */
gboolean legio_setup_check_figures (const LegioSetup *setup, GError **error);
