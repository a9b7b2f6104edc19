/* SPDX-License-Identifier: MIT */

/* A list's restrictions as categories of its catalogue. Each entry links to those that count it,
 * and the category has the constraints. */

#pragma once

#include "core/army/restriction.h"
#include "files/battlescribe/offers.h"
#include "files/xml/xml-writer.h"

typedef struct {
  LegioBattleScribeId id;
  char *name;
  const LegioRestriction *restriction;
  gboolean is_basis; /* it has no bounds, and holds the troops that a quota's `per` is of */
} LegioListCategory;

typedef struct LegioListCategories LegioListCategories;

/* Borrows `offers`. */
LegioListCategories *legio_list_categories_new (const LegioOffers *offers);
void legio_list_categories_free (LegioListCategories *categories);

/* Of LegioListCategory, borrowed: those that hold the offer at that index. */
const GPtrArray *legio_list_categories_find (const LegioListCategories *categories, guint index);

/* Whether the offer's own entry has its troop's `min` and `max`, which then need no category. */
gboolean legio_offer_has_own_bounds (const LegioOffer *offer);

/* Writes the catalogue's `categoryEntries` element. */
void legio_list_categories_write (const LegioListCategories *categories, LegioXmlWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioListCategories, legio_list_categories_free)
