/* SPDX-License-Identifier: MIT */

/* A rule set and its lists as BattleScribe data: a game system (.gst), and a catalogue (.cat) for
 * each army and for rosters that follow no list. */

#pragma once

#include "core/army/list.h"

/* Makes the folder if need be. A file that is there already keeps its revision if its data is the
 * same, and otherwise gets the next. Returns the paths of the files, or NULL at the first that
 * cannot be written. `lists` is of LegioList, and `warnings` is as for legio_file_write(). */
GPtrArray *legio_battlescribe_export_data (const LegioRules *rules, const GPtrArray *lists,
                                           const char *folder, GPtrArray *warnings, GError **error);
