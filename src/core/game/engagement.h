/* SPDX-License-Identifier: MIT */

/* Who would fight whom, and in what state, if the melees were fought in a position. */

#pragma once

#include "core/game/disorder.h"

typedef struct {
  const LegioPosition *position;
  int targets[]; /* by body: the enemy that it fights, or LEGIO_NO_BODY */
} LegioEngagement;

/* The position must outlive it. */
LegioEngagement *legio_engagement_new (const LegioPosition *position);
void legio_engagement_free (LegioEngagement *engagement);

/* Whether the body is a defender that could join a melee, and need not. */
gboolean legio_engagement_may_join (const LegioEngagement *engagement, int body);

/* A defender's choice among the enemies for which `available`, by body, is set; or LEGIO_NO_BODY.
 */
int legio_engagement_choose (const LegioEngagement *engagement, int defender,
                             const gboolean *available);

/* Of int: the bodies that are linked with this one by who fights whom, in order. */
GArray *legio_engagement_list_melee (const LegioEngagement *engagement, int body);

/* Fills in what disorders a body in its melee. Clear it afterwards. */
void legio_engagement_find_causes (const LegioEngagement *engagement, int body,
                                   LegioCauses *causes);

/* For the factor of a body against an enemy. Each one's disorder is from its causes. */
LegioQuery legio_engagement_query (const LegioEngagement *engagement, int body, gint32 disorder,
                                   int foe, gint32 foe_disorder);

/* A body that cannot fight the attacker, and dies if it must: a flamethrower. The value is how many
 * shots it takes at that attacker first, or is not a number for any other body. */
LegioValue legio_body_defensive_fire (const LegioPosition *position, int defender, int attacker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioEngagement, legio_engagement_free)
