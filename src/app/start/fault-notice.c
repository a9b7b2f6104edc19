/* SPDX-License-Identifier: MIT */

#include "app/start/fault-notice.h"

#include "app/base/resources.h"

#include <glib/gi18n.h>

struct _LegioFaultNotice {
  GtkBox parent_instance;

  GtkLabel *text;
  GtkActionable *open;
};

G_DEFINE_FINAL_TYPE (LegioFaultNotice, legio_fault_notice, GTK_TYPE_BOX)

GtkWidget *
legio_fault_notice_new (const GError *fault)
{
  LegioFaultNotice *self = g_object_new (LEGIO_TYPE_FAULT_NOTICE, NULL);
  g_autofree char *uri = g_filename_to_uri (legio_error_get_file (fault), NULL, NULL);
  g_autofree char *name = g_filename_display_basename (legio_error_get_file (fault));
  g_autofree char *text = g_strdup_printf (_ ("“%s” is not in use. %s"), name, fault->message);

  gtk_label_set_text (self->text, text);
  gtk_actionable_set_action_target (self->open, "s", uri);
  gtk_actionable_set_action_name (self->open, "win.open-uri");
  return GTK_WIDGET (self);
}

static void
legio_fault_notice_class_init (LegioFaultNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("start/fault-notice.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFaultNotice, text);
  gtk_widget_class_bind_template_child (widget_class, LegioFaultNotice, open);
}

static void
legio_fault_notice_init (LegioFaultNotice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
