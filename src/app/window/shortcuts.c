/* SPDX-License-Identifier: MIT */

#include "app/window/shortcuts.h"

#include "app/base/resources.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
  const char *title;
  const char *keys;   /* as for a GtkShortcutLabel; NULL for the heading of those that follow */
  const char *action; /* NULL if a widget binds the keys for itself */
} Shortcut;

/* clang-format off */
static const Shortcut shortcuts[] = {
  { N_ ("Files") },
  { N_ ("New tab"), "<Control>t", "win.new-tab" },
  { N_ ("Blank roster"), "<Control>n", "win.new-roster('')" },
  { N_ ("New battle"), "<Control>b", "win.new-battle" },
  { N_ ("Match-up"), "<Control>m", "win.show-matchup" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Paste a list"), "<Control>v" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Print"), "<Control>p", "win.print" },
  { N_ ("Copy as text"), "<Control><Shift>c", "win.copy::txt" },
  { N_ ("Close the tab"), "<Control>w", "win.close-tab" },
  { N_ ("Quit"), "<Control>q", "app.quit" },

  { N_ ("General") },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Search"), "<Control>f", "win.find" },
  { N_ ("Next tab"), "<Control>Page_Down" },
  { N_ ("Help for this page"), "F1", "win.help" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.show-help-overlay" },

  { N_ ("My Armies") },
  { N_ ("Select or unselect"), "space" },
  { N_ ("Select all"), "<Control>a" },
  { N_ ("Rename"), "F2" },
  { N_ ("Duplicate"), "<Control>d" },
  { N_ ("Move to the wastebasket"), "Delete" },

  { N_ ("The Selected Row") },
  { N_ ("One more"), "plus" },
  { N_ ("One fewer"), "minus" },
  { N_ ("Duplicate"), "<Control>d" },
  { N_ ("Delete"), "Delete" },
  { N_ ("Move up"), "<Alt>Up" },
  { N_ ("Move down"), "<Alt>Down" },

  { N_ ("The Map") },
  { N_ ("Roll"), "<Control>r" },
  { N_ ("Play the battle"), "<Control>g" },
  { N_ ("Choose a tool"), "1...4" },
  { N_ ("Pick up or put down"), "space" },
  { N_ ("Begin or end a stroke or box"), "space" },
  { N_ ("Let go"), "Escape" },
  { N_ ("Add a piece"), "a" },
  { N_ ("Turn the piece"), "t" },
  { N_ ("Remove the piece"), "Delete" },
  { N_ ("Zoom in or out"), "plus minus" },

  { N_ ("Counters") },
  { N_ ("Select with a box"), "<Shift>Right" },
  { N_ ("Select or unselect"), "<Shift>space" },
  { N_ ("Choose the whole army"), "<Control>a" },
  { N_ ("Face left or right"), "q e" },
  { N_ ("Wheel left"), "<Shift>q" },
  { N_ ("Wheel right"), "<Shift>e" },

  { N_ ("Units in a Game") },
  { N_ ("Point at a cell"), "Left Right Up Down" },
  { N_ ("Choose, move, attack or aim"), "Return" },
  { N_ ("Next or previous unit"), "n <Shift>n" },
  { N_ ("Next target"), "t" },
  { N_ ("Face left or right"), "q e" },
  { N_ ("Draw a box round a line"), "<Shift>Left <Shift>Right" },
  { N_ ("Add a unit to the line"), "<Shift>Return" },
  { N_ ("Choose the whole army"), "<Control>a" },
  { N_ ("Get a hint, or follow it"), "h <Shift>h" },
  { N_ ("Let the units go"), "Escape" },

  { N_ ("Playing a Game") },
  { N_ ("Open or close skirmish order"), "o" },
  { N_ ("Bring Generals along or not"), "g" },
  { N_ ("End the phase, or answer yes"), "<Control>Return" },
  { N_ ("Answer no"), "<Control><Shift>Return" },
  { N_ ("Play or pause a replay"), "p" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Fit the table"), "0" },
  { N_ ("Back to the map"), "<Control>g" },

  { N_ ("At a Real Table") },
  { N_ ("Pick the unit, or enter your dice"), "Return" },
  { N_ ("Drop the Picked Units"), "Escape" },
};
/* clang-format on */

void
legio_set_accelerators (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, " ", -1);

        gtk_application_set_accels_for_action (application, shortcuts[i].action,
                                               (const char *const *) keys);
      }
}

static GtkWidget *
create_row (const Shortcut *shortcut)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *keys = gtk_shortcut_label_new (shortcut->keys);

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);
  return row;
}

/* A GtkShortcutsWindow has two columns and cannot scroll, so it would not fit a small screen. */
GtkWindow *
legio_shortcuts_window_new (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (LEGIO_UI ("window/shortcuts.ui"));
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys != NULL)
      adw_preferences_group_add (group, create_row (&shortcuts[i]));
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        adw_preferences_page_add (page, group);
      }
  return GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
}
