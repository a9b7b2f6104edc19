/* SPDX-License-Identifier: MIT */

/* What an edit could not keep: for after a battle is rolled again, or is given another size, roster
 * or rule set. */

#pragma once

#include "core/battlefield/battle.h"

/* A sentence for each loss, or none. It is not for an edit that moves or removes things on purpose,
 * because it would name those. */
GStrv legio_battle_describe_losses (const LegioBattle *before, const LegioBattle *after);
