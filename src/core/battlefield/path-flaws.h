/* SPDX-License-Identifier: MIT */

/* What makes a road or a stream look wrong on the table. A path with no flaw is sound.
 *
 * Any change here changes the tables of some seeds. */

#pragma once

#include "core/battlefield/battle.h"

/* Paths that are joined end to end are judged as one course. */
typedef enum {
  LEGIO_FLAW_HOOK = 1 << 0,       /* it takes over twice the direct way between two of its cells */
  LEGIO_FLAW_CURL = 1 << 1,       /* it reaches the area that it ends at, and goes on round it */
  LEGIO_FLAW_HORSESHOE = 1 << 2,  /* it leaves by the edge that it came in by, and not far off */
  LEGIO_FLAW_EDGE = 1 << 3,       /* it runs along the table's edge */
  LEGIO_FLAW_DOUBLED = 1 << 4,    /* it runs on or beside another of its sort */
  LEGIO_FLAW_BRIDGE = 1 << 5,     /* it shares a cell with the other sort, and does not cross it */
  LEGIO_FLAW_STUB = 1 << 6,       /* it ends at nothing */
  LEGIO_FLAW_RING = 1 << 7,       /* it closes a ring */
  LEGIO_FLAW_NO_OUTFLOW = 1 << 8, /* its water has nowhere to go, as from a hill to a hill */
} LegioFlaws;

/* Those of its own shape, which are quick to find: a hook, a curl, a horseshoe or the edge. The
 * path need not be among the battle's. */
LegioFlaws legio_path_find_shape_flaws (const LegioBattle *battle, const LegioPiece *path);

/* All the flaws of each of the battle's pieces, by its index. Free with g_free(). */
LegioFlaws *legio_battle_find_flaws (const LegioBattle *battle);
