/* SPDX-License-Identifier: MIT */

/* The running app: its windows, and the workspace that they share. */

#pragma once

#include "app/documents/workspace.h"

#include <adwaita.h>

#define LEGIO_TYPE_APPLICATION (legio_application_get_type ())
G_DECLARE_FINAL_TYPE (LegioApplication, legio_application, LEGIO, APPLICATION, AdwApplication)

LegioApplication *legio_application_new (void);

/* NULL before start-up. */
LegioWorkspace *legio_application_get_workspace (LegioApplication *self);
