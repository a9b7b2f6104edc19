/* SPDX-License-Identifier: MIT */

/* The running app: its windows, and the workspace that they share. */

#pragma once

#include "app/base/resources.h"
#include "app/documents/workspace.h"

#include <adwaita.h>

#define LEGIO_TYPE_APPLICATION (legio_application_get_type ())
G_DECLARE_FINAL_TYPE (LegioApplication, legio_application, LEGIO, APPLICATION, AdwApplication)

LegioApplication *legio_application_new (void);

/* NULL before start-up. */
LegioWorkspace *legio_application_get_workspace (LegioApplication *self);

LegioWorkspace *legio_app_workspace (void);

/* Both belong to the one running application. The rules are those that a new roster starts with. */
LegioCatalog *legio_app_catalog (void);
const LegioRules *legio_app_rules (void);

void legio_app_set_rules (const char *id);

/* For after one of the player's rule sets or lists has changed on disk. */
void legio_app_reload_catalog (void);
