/* SPDX-License-Identifier: MIT */

/* How a roster stands against its list's restrictions, in the palette's words. The palette keeps it
 * up to date, and its rows follow its `changed` signal, so only those on the screen do any work. */

#pragma once

#include "core/army/roster.h"

#include <glib-object.h>

#define LEGIO_TYPE_STANDING (legio_standing_get_type ())
G_DECLARE_FINAL_TYPE (LegioStanding, legio_standing, LEGIO, STANDING, GObject)

/* Each string is empty where there is nothing to say. */
typedef struct {
  char *unmet; /* with the next, a line for each of the most pressing, such as "2 of 4–10" */
  char *met;
  char *full;       /* a line for each of them all, with what it counts */
  gboolean is_over; /* one of `unmet` is past its maximum */
} LegioRowStanding;

void legio_standing_set_roster (LegioStanding *self, const LegioRoster *roster);

/* What the army still needs, a line each. */
char *legio_standing_describe_required (LegioStanding *self);

/* Such as "30 of 0–68.75 points", or why the ally may not be fielded. */
char *legio_standing_describe_ally (LegioStanding *self, const LegioAlly *ally);

/* For a row that might be added. `upgrade` is the one that it has, if any. */
LegioRowStanding legio_standing_read_row (LegioStanding *self, const LegioRow *row,
                                          const LegioUpgrade *upgrade);
void legio_row_standing_clear (LegioRowStanding *standing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LegioRowStanding, legio_row_standing_clear)
