/* SPDX-License-Identifier: MIT */

/* The forms for what a rule set rolls dice for: its odds and its terrain. */

#pragma once

#include "files/editing/form.h"

extern const LegioForm legio_dice_form;
extern const LegioForm legio_terrain_form;
