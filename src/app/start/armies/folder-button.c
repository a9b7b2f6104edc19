/* SPDX-License-Identifier: MIT */

#include "app/start/armies/folder-button.h"

#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/documents/recent.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"
#include "files/catalog/armies-folder.h"

#include <glib/gi18n.h>

struct _LegioFolderButton {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *label;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (LegioFolderButton, legio_folder_button, ADW_TYPE_BIN)

static guint chosen_signal;

/* Runs when it is mapped, since the folder may be chosen in another tab. */
static void
show_folder_name (LegioFolderButton *self)
{
  g_autofree char *folder = legio_armies_folder_get ();
  g_autofree char *name = legio_describe_folder (folder);

  gtk_label_set_text (self->label, name);
  legio_widget_set_tooltip (self->label, name);
}

/* `folder` is NULL for the default. */
static void
use_folder (GtkWidget *self, const char *folder)
{
  g_autofree char *before = legio_armies_folder_get ();
  g_autofree char *before_name = legio_describe_folder (before);
  g_autofree char *after = NULL;
  const gboolean had_files = legio_armies_folder_estimate (1) > 0;
  g_autoptr (GError) error = NULL;

  if (!legio_armies_folder_choose (folder, &error))
    {
      legio_show_error (self, _ ("Could Not Change the Folder"), error);
      return;
    }

  after = legio_armies_folder_get ();
  show_folder_name (LEGIO_FOLDER_BUTTON (self));
  g_signal_emit (self, chosen_signal, 0);
  if (had_files && !g_str_equal (before, after))
    legio_toast (self, _ ("The files in %s stay where they are"), before_name);
}

static void
on_chosen (GtkWidget *self, GListModel *files, gpointer data)
{
  g_autofree char *path = legio_require_chosen_path (self, files);

  if (path != NULL)
    use_folder (self, path);
}

static void
choose (GtkWidget *self, const char *action, GVariant *parameter)
{
  legio_choose_files (self, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                      _ ("Choose a Folder for My Armies"), on_chosen, NULL);
}

static void
reset (GtkWidget *self, const char *action, GVariant *parameter)
{
  use_folder (self, NULL);
}

static void
show_in_file_manager (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_autofree char *folder = legio_armies_folder_get ();
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);

  /* If this fails then so does showing it, which says why. */
  g_mkdir_with_parents (folder, 0777);
  gtk_widget_activate_action (self, "win.show-folder", "s", uri);
}

static void
create_menu (GtkMenuButton *button, gpointer self)
{
  gtk_widget_action_set_enabled (self, "folder.reset", legio_armies_folder_is_chosen ());
  gtk_menu_button_set_menu_model (button, LEGIO_FOLDER_BUTTON (self)->menu);
}

static void
legio_folder_button_class_init (LegioFolderButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = legio_signal_new (klass, "chosen");
  gtk_widget_class_install_action (widget_class, "folder.show", NULL, show_in_file_manager);
  gtk_widget_class_install_action (widget_class, "folder.choose", NULL, choose);
  gtk_widget_class_install_action (widget_class, "folder.reset", NULL, reset);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("start/armies/folder-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFolderButton, button);
  gtk_widget_class_bind_template_child (widget_class, LegioFolderButton, label);
  gtk_widget_class_bind_template_child (widget_class, LegioFolderButton, menu);
  gtk_widget_class_bind_template_callback (widget_class, show_folder_name);
}

static void
legio_folder_button_init (LegioFolderButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_menu, self, NULL);
}
