/* SPDX-License-Identifier: MIT */

/* Plays a playtest a few seeds at a time, each few as a job, so that the results sharpen while the
 * player looks and Stop leaves a whole range of seeds.
 *
 * It emits `changed` when its playtest or its error is another, and when it starts or stops.
 * Its properties, read-only, are `running`, `fraction`, and `paused`: it could play more. */

#pragma once

#include "core/playtest/playtest.h"
#include "files/catalog/catalog.h"

#include <glib-object.h>

#define LEGIO_TYPE_PLAYTEST_MODEL (legio_playtest_model_get_type ())
G_DECLARE_FINAL_TYPE (LegioPlaytestModel, legio_playtest_model, LEGIO, PLAYTEST_MODEL, GObject)

/* Starts afresh. `rival` and `caveat` may be NULL, and `opponents` is of LegioRoster. `warnings`
 * gains a GError where two versions of a rule set meet. */
void legio_playtest_model_start (LegioPlaytestModel *self, const LegioRoster *roster,
                                 const LegioRoster *rival, const GPtrArray *opponents,
                                 const char *caveat, LegioCatalog *catalog, GPtrArray *warnings);
void legio_playtest_model_stop (LegioPlaytestModel *self);

/* Goes back to a playtest that it had before, stopped where that was. */
void legio_playtest_model_restore (LegioPlaytestModel *self, const LegioPlaytest *playtest);

/* Finishes what was stopped, or else plays as many again as at first. */
void legio_playtest_model_play_more (LegioPlaytestModel *self);

/* One of these is NULL. */
const LegioPlaytest *legio_playtest_model_get_playtest (LegioPlaytestModel *self);
const GError *legio_playtest_model_get_error (LegioPlaytestModel *self);

gboolean legio_playtest_model_is_running (LegioPlaytestModel *self);

/* Whether it has played all that it set out to. */
gboolean legio_playtest_model_is_done (LegioPlaytestModel *self);
