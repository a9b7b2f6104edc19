/* SPDX-License-Identifier: MIT */

/* The small heading over a section of a list box, for its header function. */

#pragma once

#include <adwaita.h>

#define LEGIO_TYPE_SECTION_HEADING (legio_section_heading_get_type ())
G_DECLARE_FINAL_TYPE (LegioSectionHeading, legio_section_heading, LEGIO, SECTION_HEADING, AdwBin)

GtkWidget *legio_section_heading_new (const char *text);
