/* SPDX-License-Identifier: MIT */

/* Morale checks, and what follows from failing one. */

#pragma once

#include "core/game/umpire/umpire.h"

/* Each body checks once for each of its fresh hits. All check before any falls back. Those that
 * elephants then trample check in their turn. */
void legio_umpire_check_morale (LegioUmpire *umpire);

/* The test that some troops take as they declare an attack. TRUE for those that take none. */
gboolean legio_umpire_test_attack (LegioUmpire *umpire, int body, int target);

/* For the morale of that test. Returns FALSE if the body takes none, or has passed already. */
gboolean legio_body_find_attack_test (const LegioPosition *position, int body, int target,
                                      LegioQuery *query);
