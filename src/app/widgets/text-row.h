/* SPDX-License-Identifier: MIT */

/* The base class of rows that only show text. It holds the string properties `title`, `text` and
 * `detail`, and `target`, a GVariant for a button's action. A subclass is just a template that
 * binds to them, and may use legio_has_text() in a closure. */

#pragma once

#include "app/base/resources.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_TEXT_ROW (legio_text_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioTextRow, legio_text_row, LEGIO, TEXT_ROW, GtkBox)

struct _LegioTextRowClass {
  GtkBoxClass parent_class;
};

/* Defines `function`, which returns the GType of the subclass whose template is `file` under ui/.
 * With `has_icon`, the template must have a GtkImage whose id is "icon". */
#define LEGIO_DEFINE_TEXT_ROW(TypeName, function, file, has_icon)                                  \
  static GType function (void)                                                                     \
  {                                                                                                \
    const GType type = g_type_from_name (#TypeName);                                               \
                                                                                                   \
    return type != 0 ? type : legio_text_row_register (#TypeName, LEGIO_UI (file), has_icon);      \
  }
GType legio_text_row_register (const char *name, const char *resource, gboolean has_icon);

/* Either text may be NULL. */
GtkWidget *legio_text_row_new (GType type, const char *title, const char *text);
GtkImage *legio_text_row_get_icon (gpointer row);

/* For a closure in any template, to hide a label that has nothing to say. */
gboolean legio_has_text (gpointer widget, const char *text);
