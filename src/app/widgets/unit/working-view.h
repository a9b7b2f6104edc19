/* SPDX-License-Identifier: MIT */

/* A number's working: each step with its amount, and the total beneath. */

#pragma once

#include "app/widgets/unit/value-view.h"

#define LEGIO_TYPE_WORKING_VIEW (legio_working_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioWorkingView, legio_working_view, LEGIO, WORKING_VIEW, LegioTextRow)

/* `name` is what the total is called. It hides itself if `working` is NULL. */
void legio_working_view_show (LegioWorkingView *self, const LegioWorking *working,
                              const char *name);
