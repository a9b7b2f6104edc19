/* SPDX-License-Identifier: MIT */

/* The dice that units roll before a battle, such as for a general's quality. Each is a scale with a
 * die and a condition. */

#pragma once

#include "core/army/roster.h"

/* As many as are printed singly. */
#define LEGIO_MAX_ROLLING_UNITS 2000

typedef struct {
  const LegioRow *row;
  guint number; /* of the unit, as the roster sheet numbers them */
  const LegioScale *scale;
  guint face;
} LegioRoll;

gboolean legio_unit_rolls (const LegioUnit *unit, const LegioScale *scale);
gboolean legio_roster_rolls (const LegioRoster *roster, const LegioScale *scale);

/* The faces of the scale's die that give a rung. Returns how many there are. */
guint legio_scale_count_faces (const LegioScale *scale, const LegioRung *rung, guint *first);

/* What a face gives: its rung's label, or else its value. */
char *legio_scale_describe_face (const LegioScale *scale, guint face);

/* A line for each roll, such as "Quality: Cautious 50%, Bold 33%, Rash 17%". It may be empty. */
char *legio_unit_describe_rolls (const LegioUnit *unit);

/* The same for every row that has any, under its name. */
char *legio_roster_describe_rolls (const LegioRoster *roster);

/* Rolls for each unit. Returns LegioRoll, which borrow from the roster, or fails past the limit. */
GArray *legio_roster_roll (const LegioRoster *roster, GRand *dice, GError **error);

/* A line for each unit, such as "Pyrrhus (no. 3) · Quality: Bold (rolled 4)". */
char *legio_rolls_describe (const GArray *rolls);
