/* SPDX-License-Identifier: MIT */

/* Small things that the app does to GTK's widgets in many places. */

#pragma once

#include "app/base/signals.h"
#include "core/rules/rules.h"

#include <gtk/gtk.h>

/* Shows the icon of an arm of service, in its colour. `arm` may be NULL. */
void legio_image_set_arm (GtkImage *image, const LegioClass *arm);

/* The style class that gives an arm its colour. */
char *legio_arm_style_class (const LegioClass *arm);
char *legio_arm_icon_name (const LegioClass *arm);

void legio_widget_set_class (gpointer widget, const char *style_class, gboolean wanted);

/* Sets the name that a screen reader gives the widget. */
void legio_widget_set_label (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* GTK would select nothing, move the cursor or lay out the window again for the same text. */
void legio_editable_sync (gpointer editable, const char *text);
void legio_text_buffer_sync (GtkTextBuffer *buffer, const char *text);
void legio_label_sync (GtkLabel *label, const char *text);

/* Like legio_label_sync(), and hides the label while `text` is NULL or empty. */
void legio_label_show (GtkLabel *label, const char *text);

char *legio_text_buffer_dup_text (GtkTextBuffer *buffer);

/* Empties a GtkBox, GtkGrid, GtkListBox or GtkFlowBox. */
void legio_container_clear (gpointer container);

typedef enum {
  LEGIO_SEVERITY_FINE,
  LEGIO_SEVERITY_WARNING,
  LEGIO_SEVERITY_ERROR,
} LegioSeverity;

/* Each has a shape as well as a colour. */
void legio_image_set_severity (GtkImage *image, LegioSeverity severity);
const char *legio_severity_icon_name (LegioSeverity severity);
const char *legio_severity_style_class (LegioSeverity severity);

/* GTK's own setter waits for a reply from the display each time. `text` may be NULL. */
void legio_widget_set_tooltip (gpointer widget, const char *text);
const char *legio_widget_get_tooltip (gpointer widget);

/* Gives the widget both a tooltip and a name for screen readers. */
void legio_widget_explain (gpointer widget, const char *text);

/* For layout with no behaviour of its own: makes the widget named "root" in a resource, floating.
 * The second then finds its parts by their ids. */
gpointer legio_build (const char *resource);
gpointer legio_find_part (gpointer root, const char *id);

/* Adds children made by legio_build(), or drops the last ones, until the box has `length`. */
void legio_box_resize (GtkBox *box, guint length, const char *resource);

/* Returns NULL past the last. */
GtkWidget *legio_nth_child (gpointer widget, guint index);

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define LEGIO_FOREACH_CHILD(child, parent)                                                         \
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (parent)); child != NULL;         \
       child = gtk_widget_get_next_sibling (child))
/* NOLINTEND(bugprone-macro-parentheses) */

/* A key that activates an action while the focus is within a widget. */
typedef struct {
  guint keyval;
  GdkModifierType modifiers;
  const char *action;
} LegioKey;

void legio_widget_class_add_keys (GtkWidgetClass *widget_class, const LegioKey *keys, gsize n_keys);

/* An item whose label is plain text, and whose action takes a string. */
void legio_menu_append (GMenu *menu, const char *label, const char *action, const char *target);
