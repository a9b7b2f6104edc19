/* SPDX-License-Identifier: MIT */

/* Pontus, the list of tests/files/document/saved/list-2.xml, which has every kind of restriction.
 *
 *   general                          General      25
 *   phalanx   at most 1 Elite        HI*PK,Sh     15, or 17    4 to 10 of these two
 *   legions   at most 4; may take Pi HI*LS,Sh     14
 *   nobles    at least 1             HC*SS,Sh     15           horse and chariots are 10% to 40%
 *   scythes   1 for every 4 phalanx  HCh*J        15
 *   archers                          LI*B         2.5
 *
 * It is closed, and Later Carthage may be up to 25%. Its variant "late" is not closed, scales, has
 * at least 2 legions, and may take Mauryan India instead. */

#pragma once

#include "tests/support/support.h"

/* Writes it under "lists" in that folder. */
void legio_test_write_pontus (const char *folder);

/* A catalog of the current folder, with Pontus in it. */
LegioCatalog *legio_test_catalog_with_pontus (void);

/* Appends a row with no name or entry, from `ally` unless that is NULL. */
LegioRow *legio_test_add_allied (LegioRoster *roster, guint count, const char *code,
                                 const char *ally);
