/* SPDX-License-Identifier: MIT */

/* Finds the rows of a table that can never match: the first row that fits is used, so earlier rows
 * may hide one, and a condition may fit no unit at all. */

#pragma once

#include "core/rules/rules.h"

/* A sentence on why the row can never match, naming the rows that hide it. NULL if it can. If
 * the search is too long to tell, the sentence says that. */
char *legio_table_explain_hidden_row (const LegioRules *rules, const LegioTable *table,
                                      guint index);
