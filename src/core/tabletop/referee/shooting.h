/* SPDX-License-Identifier: MIT */

/* The fights in which only one side strikes. */

#pragma once

#include "core/tabletop/referee/referee.h"

void legio_referee_shoot (LegioReferee *referee);
void legio_referee_shoot_engine (LegioReferee *referee);
void legio_referee_attack (LegioReferee *referee);
void legio_referee_trample (LegioReferee *referee);
