/* SPDX-License-Identifier: MIT */

/* A troop's worth in sentences, for the command line and the troop's card alike. */

#pragma once

#include "core/playtest/worth.h"

/* Such as "Dear at 14 points, as the computer plays." */
char *legio_worth_describe_verdict (const LegioWorth *worth);

/* Such as "It breaks even between 11 and 13 points." */
char *legio_worth_describe_break_even (const LegioWorth *worth);

/* How the battles of the verdict fell short of what the price buys, or NULL. */
char *legio_worth_describe_caveat (const LegioWorth *worth);
