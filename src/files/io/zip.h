/* SPDX-License-Identifier: MIT */

/* A zip of exactly one file, in memory, which is all that a .rosz is. */

#pragma once

#include "core/base/error.h"

gboolean legio_zip_recognize (GBytes *bytes);

/* The same contents give the same bytes. */
GBytes *legio_zip_pack (const char *member, GBytes *contents, GError **error);

/* The one file, whatever its name, within the limit on a file's size. `name` is what messages call
 * the zip. */
GBytes *legio_zip_unpack (GBytes *zip, const char *name, GError **error);
