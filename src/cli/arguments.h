/* SPDX-License-Identifier: MIT */

/* Reads what a command is given: files, the ids of armies, and numbers. */

#pragma once

#include "cli/command.h"

/* Fails with a usage error for a list that was named without one of its variants. */
LegioExit legio_fail_for_core (const LegioList *list, const char *name);

/* Each reads any format and prints its warnings. On failure it prints the error and gives NULL. */
LegioRoster *legio_invocation_load_roster (const LegioInvocation *invocation, const char *path);
LegioRoster *legio_invocation_load_collection (const LegioInvocation *invocation, const char *path);
LegioDocument *legio_invocation_load_document (const LegioInvocation *invocation, const char *path,
                                               const char *encoding, const char *sheet);

/* legio_catalog_require_army(), with a warning if a list's file carries other versions. */
const LegioArmy *legio_invocation_require_army (const LegioInvocation *invocation,
                                                const char *id_or_path, GError **error);

/* A roster from its file or, where there is none, from an army's id under `rules`, which are by
 * default the invocation's. It prints any error. */
LegioRoster *legio_invocation_load_army (const LegioInvocation *invocation, const char *name,
                                         const LegioRules *rules);

/* Reads the value of an option such as --limit, or prints why it cannot. */
gboolean legio_parse_points_option (const char *option, const char *text, LegioPoints *points);

/* Reads a whole number from 1 to `most`. It leaves `number` as it is for NULL `text`. */
gboolean legio_parse_count_option (const char *option, const char *text, guint most, guint *number,
                                   GError **error);

/* The same from 1 to 100, with or without a per cent sign. */
gboolean legio_parse_percent_option (const char *option, const char *text, guint *number,
                                     GError **error);
