/* SPDX-License-Identifier: MIT */

/* What an army is made of: its points by arm of service. */

#pragma once

#include "core/army/roster.h"

typedef struct {
  const LegioClass *arm;
  LegioPoints points;
  guint percent; /* of the whole army's points, rounded */
} LegioShare;

/* Returns LegioShare in the rule set's order, for the arms that the roster spends points on. */
GArray *legio_makeup_read (const LegioRoster *roster);

/* Such as "Foot 40% · Horse 35%". */
char *legio_makeup_describe (const GArray *shares);

/* Such as "28 units · 122 hits · Foot 40% · Horse 35%". */
char *legio_roster_describe_strength (const LegioRoster *roster);
