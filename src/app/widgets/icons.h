/* SPDX-License-Identifier: MIT */

/* The icons and colours of arms of service, and of how serious a problem is. */

#pragma once

#include "core/rules/rules.h"

#include <gtk/gtk.h>

/* `arm` may be NULL in both. The style class gives an arm its colour. */
char *legio_arm_style_class (const LegioClass *arm);
void legio_image_set_arm (GtkImage *image, const LegioClass *arm);

typedef enum {
  LEGIO_SEVERITY_FINE,
  LEGIO_SEVERITY_WARNING,
  LEGIO_SEVERITY_ERROR,
} LegioSeverity;

/* Each severity has a shape as well as a colour. */
void legio_image_set_severity (GtkImage *image, LegioSeverity severity);
