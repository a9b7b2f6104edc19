/* SPDX-License-Identifier: MIT */

/* Placeholders for the terrain that a saved battle names and its rule set no longer has. Each keeps
 * its id, so that the battle is saved as it was. A battle's copies share one set. */

#pragma once

#include "core/battlefield/grid.h"

typedef struct {
  GPtrArray *kinds; /* of LegioTerrainKind */
  LegioTerrainType type;
  LegioTerrain empty; /* for a battle whose rule set has no terrain, and can borrow none */
  GArray *bridges;    /* of LegioCell: those saved, which a placeholder cannot work out again */
  GStringChunk *strings;
} LegioPlaceholders;

LegioPlaceholders *legio_placeholders_new (const struct LegioRules *rules);
LegioPlaceholders *legio_placeholders_ref (LegioPlaceholders *placeholders);
void legio_placeholders_unref (LegioPlaceholders *placeholders);

/* The one kind with that id: an area, with no effect on troops. */
const LegioTerrainKind *legio_placeholders_get_kind (LegioPlaceholders *placeholders,
                                                     const char *id);
const LegioTerrainType *legio_placeholders_set_type (LegioPlaceholders *placeholders,
                                                     const char *id);
