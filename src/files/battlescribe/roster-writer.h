/* SPDX-License-Identifier: MIT */

/* Writing a roster for BattleScribe, as XML (.ros) or zipped (.rosz). It points at the entries that
 * data-writer.h writes, and carries its profiles too, for viewers that have no data. */

#pragma once

#include "core/army/roster.h"

/* Both fail for a roster of too many units, or with one that its rules do not know. */
GBytes *legio_roster_to_ros (const LegioRoster *roster, GError **error);
GBytes *legio_roster_to_rosz (const LegioRoster *roster, GError **error);
