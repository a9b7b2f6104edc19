/* SPDX-License-Identifier: MIT */

/* A fight's controls must fit its pane in any language. A wider pane would move the cards from
 * under the pointer. */

#pragma once

#include <gtk/gtk.h>

/* Lets a check button wrap its label, or a drop-down the string that is chosen. */
void legio_control_make_narrow (GtkWidget *control);
