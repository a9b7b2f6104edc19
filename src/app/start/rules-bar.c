/* SPDX-License-Identifier: MIT */

#include "app/start/rules-bar.h"

#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "files/io/whole-file.h"

#include <glib/gi18n.h>

struct _LegioRulesBar {
  GtkBox parent_instance;

  GtkMenuButton *rules;
  GtkLabel *name;
  GtkMenuButton *lists;
  GtkLabel *notes;
  GtkBox *faults;
};

G_DEFINE_FINAL_TYPE (LegioRulesBar, legio_rules_bar, GTK_TYPE_BOX)

static void
add_section (GMenu *menu, const char *label, GMenu *section)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (menu, label, G_MENU_MODEL (section));
}

static void
create_rules_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_app_catalog ());
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) built_in = g_menu_new ();
  g_autoptr (GMenu) own = g_menu_new ();

  LEGIO_FOREACH (const LegioRules, rules, all)
    legio_menu_append (legio_rules_id_is_built_in (rules->id) ? built_in : own, rules->name,
                       "app.rules", rules->id);
  add_section (menu, NULL, built_in);
  add_section (menu, _ ("House Rules"), own);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
create_lists_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) copies = g_menu_new ();
  g_autoptr (GMenu) own = g_menu_new ();

  LEGIO_FOREACH (const LegioList, list,
                 legio_catalog_get_lists (legio_app_catalog (), legio_app_rules ()))
    {
      g_autofree char *uri =
          g_filename_to_uri (legio_catalog_get_file (legio_app_catalog (), list)->path, NULL, NULL);

      legio_menu_append (copies, list->base->name, "win.new-list", list->base->id);
      if (!list->standard)
        legio_menu_append (own, list->base->name, "win.open-uri", uri);
    }

  legio_menu_append (menu, _ ("From Nothing"), "win.new-list", "");
  if (g_menu_model_get_n_items (G_MENU_MODEL (copies)) > 0)
    g_menu_append_submenu (menu, _ ("From Another List"), G_MENU_MODEL (copies));
  add_section (menu, _ ("Edit"), own);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_faults (LegioRulesBar *self)
{
  const GPtrArray *faults = legio_catalog_get_faults (legio_app_catalog ());

  legio_catalog_load_own_rules (legio_app_catalog ());
  legio_box_resize (self->faults, faults->len, LEGIO_UI ("start/fault.ui"));
  gtk_widget_set_visible (GTK_WIDGET (self->faults), faults->len > 0);
  for (guint i = 0; i < faults->len; i++)
    {
      GtkWidget *row = legio_nth_child (self->faults, i);
      const GError *fault = faults->pdata[i];
      g_autofree char *uri = g_filename_to_uri (legio_error_get_file (fault), NULL, NULL);
      g_autofree char *name = g_filename_display_basename (legio_error_get_file (fault));
      g_autofree char *text = g_strdup_printf (_ ("“%s” is not in use. %s"), name, fault->message);

      legio_label_sync (legio_find_part (row, "text"), text);
      gtk_actionable_set_action_target (legio_find_part (row, "open"), "s", uri);
      gtk_actionable_set_action_name (legio_find_part (row, "open"), "win.open-uri");
    }
}

void
legio_rules_bar_update (LegioRulesBar *self)
{
  const LegioRules *rules = legio_app_rules ();
  g_autofree char *notes =
      rules->notes != NULL ? g_strjoin (" ", rules->notes, rules->credit, NULL) : NULL;

  legio_label_sync (self->name, rules->name);
  legio_label_show (self->notes, notes);
  legio_catalog_get_lists (legio_app_catalog (), rules);
  show_faults (self);
}

static void
legio_rules_bar_class_init (LegioRulesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("start/rules-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRulesBar, rules);
  gtk_widget_class_bind_template_child (widget_class, LegioRulesBar, name);
  gtk_widget_class_bind_template_child (widget_class, LegioRulesBar, lists);
  gtk_widget_class_bind_template_child (widget_class, LegioRulesBar, notes);
  gtk_widget_class_bind_template_child (widget_class, LegioRulesBar, faults);
}

static void
legio_rules_bar_init (LegioRulesBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->rules, create_rules_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->lists, create_lists_menu, NULL, NULL);
}
