/* SPDX-License-Identifier: MIT */

/* Fit as a job. The linker sends the app's calls of legio_roster_fit() through this file, which
 * holds each one back until it is cancelled or released, so that no test depends on speed. */

#include "app/roster/fit-bar.h"
#include "core/army/fit/fit.h"
#include "tests/support/app/driver.h"

static int held;      /* whether calls are held back */
static int started;   /* how many calls have begun */
static int cancelled; /* how many the real Fit has failed as cancelled */

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__typeof__ (legio_roster_fit) __real_legio_roster_fit;
__typeof__ (legio_roster_fit) __wrap_legio_roster_fit;

LegioRoster *
__wrap_legio_roster_fit (const LegioRoster *roster, const LegioFitOptions *options, GError **error)
{
  LegioRoster *fitted;

  g_atomic_int_inc (&started);
  legio_progress_report (options->progress, 0.25);
  while (g_atomic_int_get (&held) && !legio_progress_is_cancelled (options->progress))
    g_usleep (G_TIME_SPAN_MILLISECOND);

  fitted = __real_legio_roster_fit (roster, options, error);
  if (g_error_matches (*error, LEGIO_ERROR, LEGIO_ERROR_CANCELLED))
    g_atomic_int_inc (&cancelled);
  return fitted;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Two light cavalry at 9 points each, under a limit of 27. */
static void
start_slow_fit (void)
{
  g_atomic_int_set (&held, TRUE);
  g_atomic_int_set (&started, 0);
  g_atomic_int_set (&cancelled, 0);
  legio_test_write ("a.xml", "<roster format='1' limit='27'>"
                             "<unit name='A' count='2' type='LC'><option id='J'/></unit></roster>");
  legio_drive_open ("a.xml");
  legio_drive_press (NULL, "Fit");
  legio_drive_await (g_atomic_int_get (&started) == 1);
  assert_shown ("Working it out…");
  assert_shown ("Stop");
}

static void
it_shows_progress_and_then_its_answer (void **state)
{
  GtkProgressBar *bar;

  start_slow_fit ();
  bar = legio_drive_find_type (legio_drive_find_type (NULL, LEGIO_TYPE_FIT_BAR),
                               GTK_TYPE_PROGRESS_BAR);
  legio_drive_await (gtk_progress_bar_get_fraction (bar) == 0.25);

  g_atomic_int_set (&held, FALSE);
  assert_shown ("+1 A");
  assert_shown ("Fit to 27");
  assert_not_shown ("Stop");
}

static void
stop_ends_the_work_and_changes_nothing (void **state)
{
  start_slow_fit ();
  legio_drive_press (NULL, "Stop");
  legio_drive_await (g_atomic_int_get (&cancelled) == 1);
  assert_shown ("Fit was stopped. The army is unchanged.");
  assert_not_shown ("Stop");
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
}

static void
hiding_the_bar_ends_the_work (void **state)
{
  start_slow_fit ();
  legio_drive_press (NULL, "Fit");
  legio_drive_await (g_atomic_int_get (&cancelled) == 1);
}

static void
an_edit_drops_the_work_for_the_old_roster (void **state)
{
  start_slow_fit ();
  legio_drive_action ("row.fewer", NULL);
  legio_drive_await (g_atomic_int_get (&cancelled) == 1);

  g_atomic_int_set (&held, FALSE);
  assert_shown ("+2 A");
  assert_int_equal (g_atomic_int_get (&started), 2);
}

static void
closing_the_page_drops_the_work (void **state)
{
  start_slow_fit ();
  legio_drive_action ("win.close-tab", NULL);
  legio_drive_await (g_atomic_int_get (&cancelled) == 1);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (it_shows_progress_and_then_its_answer),
    cmocka_unit_test (stop_ends_the_work_and_changes_nothing),
    cmocka_unit_test (hiding_the_bar_ends_the_work),
    cmocka_unit_test (an_edit_drops_the_work_for_the_old_roster),
    cmocka_unit_test (closing_the_page_drops_the_work),
  };

  return legio_test_app_run (tests);
}
