/* SPDX-License-Identifier: MIT */

/* Files in the folder of My Armies, for tests and benchmarks. */

#pragma once

#include "tests/support/support.h"

/* Makes "armies", in the current folder, the folder of My Armies. */
void legio_test_armies_begin (void);

/* Saves a standard army as armies/NAME.roster.xml, with `extra` more of its first row. */
void legio_test_armies_add (const char *name, const char *army_id, guint extra);

/* Makes `folder` the folder of My Armies, with that many standard armies: "Army 1" and so on. */
void legio_test_armies_fill (const char *folder, guint count);
