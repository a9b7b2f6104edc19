/* SPDX-License-Identifier: MIT */

/* Armies of one troop, or a few, such as no list allows. */

#pragma once

#include "tests/support/support.h"

/* A General, and equal points of each troop in `codes`, such as "HI*PK,Sh+MI*CXB", up to about the
 * size of a standard army. */
LegioRoster *legio_test_army_of (const char *codes);
