/* SPDX-License-Identifier: MIT */

/* One edit, through to layout, in a long roster against a short one. */

#include "app-driver.h"
#include "bench.h"
#include "roster-content.h"
#include "test-random.h"

#define ROUNDS 201

static GtkWidget *
open_roster (guint rows)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (LegioRoster) roster = legio_roster_new (legio_app_rules ());
  g_autoptr (LegioDocument) document = NULL;
  LegioWindow *window = legio_window_new ();

  while (roster->rows->len < rows)
    {
      g_autoptr (LegioUnit) unit = legio_test_random_unit (roster->rules, dice);

      legio_roster_append (roster, unit);
    }
  document = legio_document_new (legio_content_new_roster (roster, legio_app_catalog ()));
  legio_window_add_document (window, document);
  gtk_window_present (GTK_WINDOW (window));
  legio_drive_settle ();
  return GTK_WIDGET (legio_window_get_page (window));
}

/* The frame clock would add its wait for the next frame, so its layout phase is run here. */
static void
edit (gpointer page)
{
  gtk_widget_activate_action (page, "row.more", NULL);
  g_signal_emit_by_name (gtk_widget_get_frame_clock (page), "layout");
  g_signal_emit_by_name (
      gtk_native_get_surface (gtk_widget_get_native (page)), "layout",
      gdk_surface_get_width (gtk_native_get_surface (gtk_widget_get_native (page))),
      gdk_surface_get_height (gtk_native_get_surface (gtk_widget_get_native (page))));
}

int
main (void)
{
  gboolean met;

  legio_test_scratch_begin ();
  legio_drive_start ();
  met = legio_bench_compare (&(LegioBenchSide){ "An edit in 300 rows", edit, open_roster (300) },
                             &(LegioBenchSide){ "in 30", edit, open_roster (30) }, ROUNDS, 2);
  legio_drive_stop ();
  legio_test_scratch_end ();
  return !met;
}
