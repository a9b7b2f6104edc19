/* SPDX-License-Identifier: MIT */

#include "app/documents/roster-picker.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/window.h"
#include "files/document/formats.h"

#include <glib/gi18n.h>

struct _LegioRosterPicker {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;

  const LegioRules *rules;
  gboolean has_choice;
};

G_DEFINE_FINAL_TYPE (LegioRosterPicker, legio_roster_picker, ADW_TYPE_BIN)

static guint picked_signal;

static const LegioRoster *
roster_of (LegioPage *page)
{
  const LegioDocument *document = legio_page_get_document (page);

  return document != NULL ? legio_document_get_roster (document) : NULL;
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  LegioRosterPicker *self = data;
  g_autoptr (GPtrArray) pages = legio_list_open_pages ();
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_app_catalog (), self->rules));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) open = g_menu_new ();
  g_autoptr (GMenu) lists = g_menu_new ();
  g_autoptr (GMenu) other = g_menu_new ();

  LEGIO_FOREACH (LegioPage, page, pages)
    if (roster_of (page) != NULL && roster_of (page)->rules == self->rules)
      legio_menu_append (open, legio_page_get_title (page), "picker.document",
                         legio_open_document_get_id (legio_page_get_open_document (page)));
  LEGIO_FOREACH (const LegioArmy, army, armies)
    legio_menu_append (lists, army->name, "picker.army", army->id);
  g_menu_append (other, _ ("From a _File…"), "picker.file");
  if (self->has_choice)
    g_menu_append (other, _ ("_None"), "picker.none");

  if (g_menu_model_get_n_items (G_MENU_MODEL (open)) > 0)
    g_menu_append_section (menu, _ ("Open Rosters"), G_MENU_MODEL (open));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (other));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (lists));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
pick_document (GtkWidget *self, const char *action, GVariant *id)
{
  LegioPage *page = legio_find_open_page (g_variant_get_string (id, NULL));

  if (page != NULL)
    g_signal_emit (self, picked_signal, 0, roster_of (page));
}

static void
pick_army (GtkWidget *self, const char *action, GVariant *id)
{
  const LegioArmy *army = legio_catalog_find_army (
      legio_app_catalog (), LEGIO_ROSTER_PICKER (self)->rules, g_variant_get_string (id, NULL));
  g_autoptr (LegioRoster) roster = army != NULL ? legio_roster_new_from_army (army) : NULL;

  g_signal_emit (self, picked_signal, 0, roster);
}

static void
pick_none (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_signal_emit (self, picked_signal, 0, NULL);
}

static void
on_file_chosen (GtkWidget *self, GListModel *files, gpointer data)
{
  g_autoptr (GFile) file = files != NULL ? g_list_model_get_item (files, 0) : NULL;
  g_autofree char *path = file != NULL ? legio_require_path (self, file) : NULL;
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;

  roster = legio_roster_load (path, &(LegioReadOptions){ legio_app_catalog () }, &error);
  if (roster != NULL)
    g_signal_emit (self, picked_signal, 0, roster);
  else
    legio_show_error (self, _ ("Could Not Open the File"), error);
}

static void
pick_file (GtkWidget *self, const char *action, GVariant *parameter)
{
  legio_choose_files (self, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Choose a Roster"), on_file_chosen,
                      NULL);
}

void
legio_roster_picker_show (LegioRosterPicker *self, const LegioRules *rules,
                          const LegioRoster *chosen, const char *placeholder)
{
  self->rules = rules;
  self->has_choice = chosen != NULL;
  legio_label_sync (self->label, chosen != NULL ? legio_roster_title (chosen) : placeholder);
  legio_widget_set_label (self->button, "%s", gtk_label_get_text (self->label));
}

static void
legio_roster_picker_class_init (LegioRosterPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "picker.document", "s", pick_document);
  gtk_widget_class_install_action (widget_class, "picker.army", "s", pick_army);
  gtk_widget_class_install_action (widget_class, "picker.file", NULL, pick_file);
  gtk_widget_class_install_action (widget_class, "picker.none", NULL, pick_none);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("documents/roster-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPicker, button);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterPicker, label);
}

static void
legio_roster_picker_init (LegioRosterPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_menu, self, NULL);
}
