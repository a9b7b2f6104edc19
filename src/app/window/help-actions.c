/* SPDX-License-Identifier: MIT */

#include "app/window/help-actions.h"

#include "app/base/resources.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/manual-window.h"
#include "app/window/shortcuts.h"

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_present_over (window, legio_shortcuts_window_new ());
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *chapter = NULL;

  g_object_get (legio_window_get_page (window), "chapter", &chapter, NULL);
  legio_manual_show (chapter);
}

void
legio_show_about (LegioWindow *window)
{
  AdwAboutWindow *about = legio_dialog_new_from_resource (LEGIO_UI ("window/about.ui"));
  g_autoptr (GPtrArray) all =
      legio_catalog_list_rules (legio_workspace_get_catalog (legio_window_get_workspace (window)));

  adw_about_window_set_version (about, LEGIO_VERSION);
  LEGIO_FOREACH (const LegioRules, rules, all)
    if (rules->credit != NULL && rules->based_on == NULL)
      {
        g_autofree char *credit = g_markup_escape_text (rules->credit, -1);

        adw_about_window_add_legal_section (about, rules->name, NULL, GTK_LICENSE_CUSTOM, credit);
      }
  legio_present_over (GTK_WIDGET (window), GTK_WINDOW (about));
}

void
legio_help_actions_add (LegioWindow *window)
{
  static const GActionEntry entries[] = { { "help", show_help },
                                          { "show-help-overlay", show_shortcuts } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}
