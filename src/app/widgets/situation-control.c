/* SPDX-License-Identifier: MIT */

#include "app/widgets/situation-control.h"

#include "app/base/signals.h"
#include "app/widgets/descriptions.h"

GtkWidget *
legio_situation_control_new (const LegioSituation *situation, GCallback on_chosen, gpointer owner)
{
  GtkStringList *names;
  GtkWidget *control;

  if (situation->classes->len == 1)
    {
      control =
          gtk_check_button_new_with_label (((LegioClass *) situation->classes->pdata[0])->name);
      legio_connect (control, "notify::active", on_chosen, owner);
      return control;
    }

  names = gtk_string_list_new ((const char *[]){ situation->otherwise, NULL });
  LEGIO_FOREACH (const LegioClass, class, situation->classes)
    gtk_string_list_append (names, class->name);
  control = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  legio_widget_explain (control, situation->name);
  legio_connect (control, "notify::selected", on_chosen, owner);
  return control;
}

const LegioClass *
legio_situation_control_get (GtkWidget *control, const LegioSituation *situation)
{
  const guint position = GTK_IS_DROP_DOWN (control)
                             ? gtk_drop_down_get_selected (GTK_DROP_DOWN (control))
                             : (guint) gtk_check_button_get_active (GTK_CHECK_BUTTON (control));

  return position > 0 && position <= situation->classes->len
             ? situation->classes->pdata[position - 1]
             : NULL;
}

void
legio_situation_control_set (GtkWidget *control, const LegioSituation *situation,
                             const LegioTags *tags)
{
  guint position = 0;

  for (guint i = 0; i < situation->classes->len && position == 0; i++)
    if (legio_tags_has (tags, ((const LegioClass *) situation->classes->pdata[i])->tag))
      position = i + 1;
  if (GTK_IS_DROP_DOWN (control))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control), position);
  else
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control), position > 0);
}
