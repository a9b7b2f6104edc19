/* SPDX-License-Identifier: MIT */

/* The entries of an army's catalogue. Each offers one particular unit: a troop of the army or of an
 * ally, plain or with some of its upgrades. So every entry has its exact profile and price. */

#pragma once

#include "core/army/roster.h"
#include "files/battlescribe/ids.h"

/* The most entries that one troop has, since its upgrades can combine in very many ways. */
#define LEGIO_MAX_OFFERS_A_TROOP 32

typedef struct {
  LegioBattleScribeId id;
  char *name; /* such as "Phalanx (Elite)" */
  const LegioTroop *troop;
  const LegioAlly *ally; /* NULL for the army's own troops, and those of open lists */
  const LegioRow *row;   /* one unit of it, in the offers' roster */
} LegioOffer;

typedef struct {
  GPtrArray *offers;   /* of LegioOffer */
  LegioRoster *roster; /* has a row for each, in the same order */
  gboolean complete;   /* otherwise some troop has too many combinations of upgrades */
} LegioOffers;

/* There are none if `army` is NULL. */
LegioOffers *legio_offers_new (const LegioRules *rules, const LegioArmy *army);
void legio_offers_free (LegioOffers *offers);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioOffers, legio_offers_free)
