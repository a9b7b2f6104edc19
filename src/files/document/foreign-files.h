/* SPDX-License-Identifier: MIT */

/* Reading the formats that are not Legio's own XML, as the table of formats calls for. */

#pragma once

#include "files/document/formats.h"

/* Each fails if any line may be a unit and cannot be read. The error is the last such line, and the
 * warnings have the others. */
LegioRoster *legio_roster_from_text (GBytes *bytes, const char *name,
                                     const LegioReadOptions *options, GError **error);
LegioRoster *legio_roster_from_table (GBytes *bytes, const char *name,
                                      const LegioReadOptions *options, GError **error);
LegioRoster *legio_roster_from_battlescribe (GBytes *bytes, const char *name,
                                             const LegioReadOptions *options, GError **error);

/* A NULL `encoding` is UTF-8. */
char *legio_text_decode (GBytes *bytes, const char *encoding, const char *name, GError **error);
