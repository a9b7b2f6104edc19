/* SPDX-License-Identifier: MIT */

#include "app/start/share-label.h"

#include "app/base/resources.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "core/base/percent.h"

struct _LegioShareLabel {
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *percent;
};

G_DEFINE_FINAL_TYPE (LegioShareLabel, legio_share_label, GTK_TYPE_BOX)

GtkWidget *
legio_share_label_new (const LegioShare *share)
{
  LegioShareLabel *self = g_object_new (LEGIO_TYPE_SHARE_LABEL, NULL);

  legio_image_set_arm (self->icon, share->arm);
  gtk_label_set_text (self->percent, LEGIO_PERCENT ("%u", share->percent));
  legio_widget_set_tooltip (self, share->arm->name);
  return GTK_WIDGET (self);
}

static void
legio_share_label_class_init (LegioShareLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("start/share-label.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioShareLabel, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioShareLabel, percent);
}

static void
legio_share_label_init (LegioShareLabel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
