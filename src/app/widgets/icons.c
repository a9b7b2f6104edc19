/* SPDX-License-Identifier: MIT */

#include "app/widgets/icons.h"

char *
legio_arm_style_class (const LegioClass *arm)
{
  return g_strconcat ("arm-", arm != NULL ? arm->icon : "unknown", NULL);
}

void
legio_image_set_arm (GtkImage *image, const LegioClass *arm)
{
  g_autofree char *style_class = legio_arm_style_class (arm);
  g_autofree char *name = g_strdup_printf ("legio-%s-symbolic", style_class);

  if (g_strcmp0 (gtk_image_get_icon_name (image), name) == 0)
    return;

  gtk_image_set_from_icon_name (image, name);
  gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ "arm", style_class, NULL });
}

void
legio_image_set_severity (GtkImage *image, LegioSeverity severity)
{
  static const struct {
    const char *icon;
    const char *style_class;
  } looks[] = {
    [LEGIO_SEVERITY_FINE] = { "emblem-ok-symbolic", "success" },
    [LEGIO_SEVERITY_WARNING] = { "dialog-warning-symbolic", "warning" },
    [LEGIO_SEVERITY_ERROR] = { "dialog-error-symbolic", "error" },
  };

  if (g_strcmp0 (gtk_image_get_icon_name (image), looks[severity].icon) == 0)
    return;

  gtk_image_set_from_icon_name (image, looks[severity].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (image),
                              (const char *[]){ looks[severity].style_class, NULL });
}
