/* SPDX-License-Identifier: MIT */

/* The app's id, and the resource paths that follow from it. */

#pragma once

#define LEGIO_APPLICATION_ID "org.legio.Legio"

/* Where a file under ui/ is compiled in. */
#define LEGIO_UI(file) "/org/legio/Legio/" file
