/* SPDX-License-Identifier: MIT */

/* Documents to compare. Unlike one that is to be used, a rule set or list here may have the id of
 * another, even of a built-in one. */

#pragma once

#include "files/document/loading.h"

/* Both return NULL for a rule set that is `missing`. A variant becomes a list of its own, with the
 * troops and restrictions that it inherits. */
LegioDocument *legio_comparable_of_rules (const LegioRules *rules, LegioCatalog *catalog);
LegioDocument *legio_comparable_of_army (const LegioArmy *army, LegioCatalog *catalog);

/* Fails for a rule set or list with any fault but a taken id or a missing rule set. */
LegioDocument *legio_comparable_load (const char *path, const LegioReadOptions *options,
                                      GError **error);
