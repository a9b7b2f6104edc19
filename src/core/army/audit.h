/* SPDX-License-Identifier: MIT */

/* The audit finds misprints, by checking a list's printed costs and totals against the rules and
 * against each other. No finding is stored, so it works the same on a player's own list. */

#pragma once

#include "core/army/finding.h"

/* Both return LegioFinding in printed order. An army's include those in troops that it inherits,
 * and a list's have each misprint once. */
GPtrArray *legio_audit_army (const LegioArmy *army);
GPtrArray *legio_audit_list (const LegioList *list);
