/* SPDX-License-Identifier: MIT */

/* A round of melee: hits, resolution, and then morale. */

#pragma once

#include "core/tabletop/referee/referee.h"

void legio_referee_fight (LegioReferee *referee);
