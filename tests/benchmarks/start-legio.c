/* SPDX-License-Identifier: MIT */

/* The app, stopped at its first frame, which must be complete and ready for typing. */

#include "app/roster/roster-row.h"
#include "app/start/army-card.h"
#include "app/window/application.h"
#include "core/base/language.h"
#include "tests/benchmarks/first-frame.h"

/* At the window's usual size, at least this many standard armies or rows of one are in view. */
#define MIN_IN_VIEW 12

static guint
count_cards_and_rows (GtkWidget *window)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  guint count = 0;

  g_ptr_array_add (widgets, window);
  for (guint i = 0; i < widgets->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (LEGIO_IS_ARMY_CARD (child) || LEGIO_IS_ROSTER_ROW (child))
        count += gtk_widget_get_mapped (child) && gtk_widget_get_height (child) > 0;
      else
        g_ptr_array_add (widgets, child);
  return count;
}

static gboolean
is_complete (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return count_cards_and_rows (GTK_WIDGET (window)) >= MIN_IN_VIEW && focus != NULL &&
         gtk_widget_get_ancestor (focus, GTK_TYPE_SEARCH_ENTRY) != NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (LegioApplication) application = NULL;

  legio_language_init ();
  application = legio_application_new ();
  legio_bench_exit_after_first_frame (GTK_APPLICATION (application), is_complete);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
