/* SPDX-License-Identifier: MIT */

/* A match-up as text: a table of odds for each stance. */

#pragma once

#include "core/odds/matchup.h"

char *legio_matchup_to_text (const LegioMatchup *matchup);
