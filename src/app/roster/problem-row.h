/* SPDX-License-Identifier: MIT */

/* One of the roster's problems in the verdict bar: its severity's icon and its message. */

#pragma once

#include "app/widgets/icons.h"

#define LEGIO_TYPE_PROBLEM_ROW (legio_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioProblemRow, legio_problem_row, LEGIO, PROBLEM_ROW, GtkListBoxRow)

GtkWidget *legio_problem_row_new (LegioSeverity severity, const char *message);
