/* SPDX-License-Identifier: MIT */

/* Deployment: moving units about in their own rows before the first turn. */

#pragma once

#include "core/game/position.h"
#include "core/game/refusal.h"

LegioRefusal legio_body_check_placing (const LegioPosition *position, int body, int cell);

/* A friend in that cell takes the body's old one. A General may share a unit's. */
void legio_position_place (LegioPosition *position, int body, int cell);
