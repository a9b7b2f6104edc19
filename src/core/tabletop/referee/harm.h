/* SPDX-License-Identifier: MIT */

/* Hits, the General's risk, morale and falling back. */

#pragma once

#include "core/tabletop/referee/referee.h"

/* Rolls for one of a party's stands, counted from 0, and scores its hits. Returns its factor. */
int legio_referee_roll_stand (LegioReferee *referee, const LegioParty *party, guint stand,
                              const LegioParty *foe);

/* Hits are scored first, and then all fall together. */
void legio_referee_score (LegioReferee *referee, int victim, guint hits, const LegioSubject *blow);
void legio_referee_take_hits (LegioReferee *referee);

void legio_referee_risk_general (LegioReferee *referee, int general);
void legio_referee_destroy (LegioReferee *referee, int body);
void legio_referee_fall_back (LegioReferee *referee, int body, LegioFallBack result);

/* For every hit that has fallen since the last time. */
void legio_referee_check_morale (LegioReferee *referee);

/* A phase has two volleys, the engines' and the rest, however many declarations they take. */
LegioVolleyToll *legio_referee_find_volley (LegioReferee *referee, int body);
