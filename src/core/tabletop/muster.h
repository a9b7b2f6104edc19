/* SPDX-License-Identifier: MIT */

/* A muster is what stays fixed through one game at a real table: the two rosters, and each unit's
 * number, strength and points. Bodies are numbered as in core/game/position.h. */

#pragma once

#include "core/game/position.h"

typedef struct {
  LegioUnitState state;
  const LegioRow *row;
  LegioSide side;
  guint number; /* as on its printed label */
  LegioPoints points;
  gboolean commander;
  LegioStrength strength; /* one hit where the rules give none, so that it can be crossed off */
  GPtrArray *weapons;     /* as legio_reckon_weapons() lists them */
} LegioMusterUnit;

typedef struct {
  LegioRoster *rosters[LEGIO_N_SIDES];
  char *names[LEGIO_N_SIDES]; /* never the same */
  const LegioRules *rules;

  /* Otherwise only hits and the score are kept, and `book` is empty. */
  gboolean refereed;
  LegioRulebook book;

  LegioMusterUnit *units; /* the south's, and then the north's */
  int n_units;
  LegioPoints points[LEGIO_N_SIDES];
} LegioMuster;

/* Fails, saying why, unless both are armies of known troops under one rule set. */
LegioMuster *legio_muster_new (const LegioRoster *south, const LegioRoster *north, GError **error);
LegioMuster *legio_muster_ref (const LegioMuster *muster);
void legio_muster_unref (LegioMuster *muster);

static inline const LegioMusterUnit *
legio_muster_unit (const LegioMuster *muster, int body)
{
  return &muster->units[body / 2];
}

/* For a refereed game: a tag of LegioGameNeed. */
static inline const LegioBinding *
legio_muster_tag (const LegioMuster *muster, LegioGameNeed tag)
{
  return &muster->rules->bindings[LEGIO_PURPOSE_GAME][tag];
}

/* Adds such a tag or takes it away, if the rules have it. */
static inline void
legio_muster_set_tag (const LegioMuster *muster, LegioGameNeed tag, gboolean holds, LegioTags *tags)
{
  const LegioBinding *binding = legio_muster_tag (muster, tag);

  if (binding->found)
    (holds ? legio_tags_add : legio_tags_remove) (tags, binding->tag);
}

/* As a file and the log have it: "S7", or "S7a" for a stand in open order. The second returns
 * LEGIO_NO_BODY if there is no such unit. */
char *legio_muster_name_body (const LegioMuster *muster, int body, gboolean open);
int legio_muster_parse_body (const LegioMuster *muster, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioMuster, legio_muster_unref)
