/* SPDX-License-Identifier: MIT */

/* A family of small elements that are edited within their owner's form: a heading with a button
 * that adds one, and a subform for each. */

#pragma once

#include "files/editing/form.h"
#include <gtk/gtk.h>

#define LEGIO_TYPE_FORM_HEADING (legio_form_heading_get_type ())
G_DECLARE_FINAL_TYPE (LegioFormHeading, legio_form_heading, LEGIO, FORM_HEADING, GtkBox)

#define LEGIO_TYPE_SUBFORM (legio_subform_get_type ())
G_DECLARE_FINAL_TYPE (LegioSubform, legio_subform, LEGIO, SUBFORM, GtkBox)

GtkWidget *legio_form_heading_new (const LegioElement *owner, const LegioFamily *family);
GtkWidget *legio_subform_new (const LegioElement *element);

/* The box for the element's field rows, which the form fills. */
GtkBox *legio_subform_get_fields (LegioSubform *self);
