/* SPDX-License-Identifier: MIT */

/* A number's working: each step with its figure, and the total beneath. */

#pragma once

#include "core/rules/working.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_WORKING_VIEW (legio_working_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioWorkingView, legio_working_view, LEGIO, WORKING_VIEW, GtkBox)

/* `name` is what the total is called. It hides itself if `working` is NULL. */
void legio_working_view_show (LegioWorkingView *self, const LegioWorking *working,
                              const char *name);
