/* SPDX-License-Identifier: MIT */

/* A stat that has a value for each column of its table, such as a move in each kind of terrain. */

#pragma once

#include "app/widgets/unit/value-view.h"
#include "core/rules/stats.h"

#define LEGIO_TYPE_STAT_TABLE (legio_stat_table_get_type ())
G_DECLARE_FINAL_TYPE (LegioStatTable, legio_stat_table, LEGIO, STAT_TABLE, LegioTextRow)

GtkWidget *legio_stat_table_new (const LegioStat *stat);
