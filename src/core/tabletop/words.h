/* SPDX-License-Identifier: MIT */

/* A ledger in the words that players use at a table. */

#pragma once

#include "core/tabletop/ledger.h"

/* Such as "12", or "12a" for a stand in open order. */
char *legio_ledger_describe_number (const LegioLedger *ledger, int body);

/* Such as "No. 12 Hastati". It has its army too if the other has a unit of that number and name. */
char *legio_ledger_describe_body (const LegioLedger *ledger, int body);

/* What is remembered of it, such as "A stand lost · May not attack". It may be empty. */
char *legio_ledger_describe_status (const LegioLedger *ledger, int body);

/* Such as "Hannibal against Scipio". */
char *legio_ledger_describe_title (const LegioLedger *ledger);

/* The turn and phase, or who won and why, or that only hits and the score are kept. */
char *legio_ledger_describe_state (const LegioLedger *ledger);

/* Such as "Hannibal has lost 31 of 281 points, and breaks at 140.5." */
char *legio_ledger_describe_loss (const LegioLedger *ledger, LegioSide side);

/* Adds the last `most` of the strings, a line each. */
void legio_phrases_add_lines (GString *phrases, const GPtrArray *lines, guint most);
