/* SPDX-License-Identifier: MIT */

/* Iterating over a widget's children, and removing them. */

#pragma once

#include <gtk/gtk.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define LEGIO_FOREACH_CHILD(child, parent)                                                         \
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (parent)); child != NULL;         \
       child = gtk_widget_get_next_sibling (child))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Empties a GtkBox, GtkGrid, GtkListBox or GtkFlowBox. */
void legio_container_clear (gpointer container);
