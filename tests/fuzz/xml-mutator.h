/* SPDX-License-Identifier: MIT */

/* A structure-aware mutator, which keeps XML well formed. Nearly all changes to raw bytes stop at
 * the parser, and would never reach Legio's own code. */

#pragma once

#include <glib.h>

/* Changes the `size` bytes at `data` in place, within `room`, and returns their new size. */
typedef size_t (*LegioMutateFunc) (guint8 *data, size_t size, size_t room);

/* Works as a LegioMutateFunc, but returns 0 if the data is not XML or the result has no room. */
size_t legio_fuzz_mutate_xml (guint8 *data, size_t size, size_t room, GRand *dice,
                              LegioMutateFunc mutate_text);
