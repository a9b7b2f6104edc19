/* SPDX-License-Identifier: MIT */

#include "app/widgets/zoom-buttons.h"

#include "app/base/resources.h"

struct _LegioZoomButtons {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioZoomButtons, legio_zoom_buttons, GTK_TYPE_BOX)

static void
legio_zoom_buttons_class_init (LegioZoomButtonsClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               LEGIO_UI ("widgets/zoom-buttons.ui"));
}

static void
legio_zoom_buttons_init (LegioZoomButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
