/* SPDX-License-Identifier: MIT */

/* One of a playtest's tables, as a chart with its figures. It keeps its rows as they change. */

#pragma once

#include "core/playtest/playtest-tables.h"

#include <adwaita.h>

#define LEGIO_TYPE_RESULT_VIEW (legio_result_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioResultView, legio_result_view, LEGIO, RESULT_VIEW, AdwBin)

void legio_result_view_show (LegioResultView *self, const LegioResultTable *table);
