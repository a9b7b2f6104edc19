/* SPDX-License-Identifier: MIT */

/* Sample units, for saying what a table gives all troops through the evaluator, where printing its
 * rows would miss the modifiers. */

#pragma once

#include "core/rules/unit.h"

/* Returns LegioUnit: for each type, a legal unit for each set of options that the table can tell
 * apart, the plainest first. Sets `complete` to FALSE if there were too many sets to try. */
GPtrArray *legio_table_sample_units (const LegioRules *rules, const LegioTable *table,
                                     gboolean *complete);
