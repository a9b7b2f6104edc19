/* SPDX-License-Identifier: MIT */

/* The forms for a rule set's <dice> and <terrain> elements. */

#pragma once

#include "files/editing/form.h"

extern const LegioForm legio_dice_form;
extern const LegioForm legio_terrain_form;
