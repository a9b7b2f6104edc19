/* SPDX-License-Identifier: MIT */

/* A body's disorder, from the whole position. The rule set's table knows one foe, so it is read for
 * each cause in turn: the ground, each foe, and each unit near enough to matter, such as an
 * elephant. Each of its modifiers then counts once. */

#pragma once

#include "core/game/position.h"

/* What may disorder one body. */
typedef struct {
  const LegioPosition *position;
  int body;
  GArray *queries; /* of LegioQuery, no two alike */
} LegioCauses;

/* Starts with the ground that it stands on, and the units near it. */
void legio_causes_init (LegioCauses *causes, const LegioPosition *position, int body);
void legio_causes_clear (LegioCauses *causes);

/* The ground that it has passed through in this move. */
void legio_causes_add_march (LegioCauses *causes);

/* A foe that it fights, shoots at or is shot by, with what each is doing. */
void legio_causes_add_foe (LegioCauses *causes, int foe, guint own_flags, guint foe_flags);

/* In LegioPoints of a degree. The working is NULL if the rule set has no disorder. */
gint32 legio_causes_read (const LegioCauses *causes);
LegioWorking *legio_causes_explain (const LegioCauses *causes);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LegioCauses, legio_causes_clear)

/* The flags for where one body stands to another: on a flank or in the rear, and uphill. */
guint legio_body_approach_flag (const LegioPosition *position, int one, int another);
guint legio_body_uphill_flag (const LegioPosition *position, int one, int another);
