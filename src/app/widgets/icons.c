/* SPDX-License-Identifier: MIT */

#include "app/widgets/icons.h"

char *
legio_arm_icon_name (const LegioClass *arm)
{
  g_autofree char *style_class = legio_arm_style_class (arm);

  return g_strdup_printf ("legio-%s-symbolic", style_class);
}

char *
legio_arm_style_class (const LegioClass *arm)
{
  return g_strconcat ("arm-", arm != NULL ? arm->icon : "unknown", NULL);
}

void
legio_image_set_arm (GtkImage *image, const LegioClass *arm)
{
  g_autofree char *style_class = legio_arm_style_class (arm);
  g_autofree char *name = legio_arm_icon_name (arm);

  if (g_strcmp0 (gtk_image_get_icon_name (image), name) == 0)
    return;

  gtk_image_set_from_icon_name (image, name);
  gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ "arm", style_class, NULL });
}

const char *
legio_severity_icon_name (LegioSeverity severity)
{
  static const char *const names[] = { "emblem-ok-symbolic", "dialog-warning-symbolic",
                                       "dialog-error-symbolic" };

  return names[severity];
}

const char *
legio_severity_style_class (LegioSeverity severity)
{
  static const char *const style_classes[] = { "success", "warning", "error" };

  return style_classes[severity];
}

void
legio_image_set_severity (GtkImage *image, LegioSeverity severity)
{
  if (g_strcmp0 (gtk_image_get_icon_name (image), legio_severity_icon_name (severity)) == 0)
    return;
  gtk_image_set_from_icon_name (image, legio_severity_icon_name (severity));
  gtk_widget_set_css_classes (GTK_WIDGET (image),
                              (const char *[]){ legio_severity_style_class (severity), NULL });
}
