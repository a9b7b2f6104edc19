/* SPDX-License-Identifier: MIT */

/* One edit, through to layout, in a long roster against a short one. */

#include "app/documents/roster-picker.h"
#include "app/roster/unit-editor.h"
#include "files/document/roster-document.h"
#include "tests/support/app/driver.h"
#include "tests/support/bench.h"
#include "tests/support/random.h"

#define ROUNDS 201

static GtkWidget *
open_roster (guint rows)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (LegioRoster) roster = legio_roster_new (legio_drive_rules ());
  g_autoptr (LegioOpenDocument) open_document = NULL;
  LegioWindow *window =
      legio_window_new (GTK_APPLICATION (g_application_get_default ()), legio_drive_workspace ());

  legio_test_add (roster, 1, "HI*LS");
  while (roster->rows->len < rows)
    {
      g_autoptr (LegioUnit) unit = legio_test_random_unit (roster->rules, dice);

      legio_roster_append (roster, unit);
    }
  open_document =
      legio_open_document_new (legio_document_new_roster (roster, legio_drive_catalog ()));
  legio_window_add_document (window, open_document);
  gtk_window_present (GTK_WINDOW (window));
  legio_drive_settle ();
  return GTK_WIDGET (legio_window_get_page (window));
}

static void
add_unit (gpointer page)
{
  assert_true (gtk_widget_activate_action (page, "row.more", NULL));
  legio_drive_lay_out (page);
}

static void
toggle_elite (gpointer chip)
{
  g_signal_emit_by_name (chip, "clicked");
  legio_drive_lay_out (chip);
}

/* Returns the button for Elite. */
static GtkWidget *
open_against_opponent (guint rows)
{
  GtkWidget *editor = legio_drive_find_type (open_roster (rows), LEGIO_TYPE_UNIT_EDITOR);

  assert_true (gtk_widget_activate_action (legio_drive_find_type (editor, LEGIO_TYPE_ROSTER_PICKER),
                                           "picker.army", "s", "later-carthage"));
  return legio_drive_find (editor, "Elite");
}

int
main (void)
{
  gboolean met;

  legio_test_scratch_begin ();
  legio_drive_start ();
  met =
      legio_bench_compare (&(LegioBenchTask){ "An edit in 300 rows", add_unit, open_roster (300) },
                           &(LegioBenchTask){ "in 30", add_unit, open_roster (30) }, ROUNDS, 2);
  met &= legio_bench_compare (
      &(LegioBenchTask){ "An option against an opponent, in 300 rows", toggle_elite,
                         open_against_opponent (300) },
      &(LegioBenchTask){ "in 30", toggle_elite, open_against_opponent (30) }, ROUNDS / 4, 2);
  legio_drive_stop ();
  legio_test_scratch_end ();
  return !met;
}
