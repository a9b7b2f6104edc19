/* SPDX-License-Identifier: MIT */

/* Typing in the start page's search, through to layout, among 1,000 rosters against among 25. A
 * stutter is one slow key, so each side is judged by its slowest: the key with the highest median.
 * The times are the main thread's own. */

#include "app/start/armies/army-file-row.h"
#include "tests/support/app/driver.h"
#include "tests/support/armies.h"
#include "tests/support/bench.h"

#include <time.h>

#define ROUNDS 21
#define TARGET 1.5

/* The search after each key. The first few keys match hundreds of rosters, and the last none. */
static const char *const texts[] = { "c", "ca", "car",  "cart",   "car",     "ca",       "c", "",
                                     "a", "ar", "army", "army 1", "army 12", "army 12x", "" };

typedef struct {
  GtkEditable *search;
  double ms[G_N_ELEMENTS (texts)][ROUNDS];
} Page;

static GtkEditable *
open_start_page (const char *folder, guint n_rosters)
{
  LegioWindow *window =
      legio_window_new (GTK_APPLICATION (g_application_get_default ()), legio_drive_workspace ());

  legio_test_armies_fill (folder, n_rosters);
  legio_workspace_set_army_listing (legio_drive_workspace (), NULL);
  legio_window_add_start_page (window);
  gtk_window_present (GTK_WINDOW (window));
  legio_drive_find_type (window, LEGIO_TYPE_ARMY_FILE_ROW);
  legio_drive_settle ();
  return legio_drive_find_type (window, GTK_TYPE_SEARCH_ENTRY);
}

static double
read_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* Changes only the end of the text, as a key does. Setting it whole would first empty it. */
static void
type_to (GtkEditable *search, const char *text)
{
  int position = (int) strlen (gtk_editable_get_text (search));

  if ((int) strlen (text) < position)
    gtk_editable_delete_text (search, (int) strlen (text), -1);
  else
    gtk_editable_insert_text (search, text + position, -1, &position);
}

static void
type_all (Page *page, guint round)
{
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      const double since = read_thread_ms ();

      type_to (page->search, texts[i]);
      legio_drive_lay_out (page->search);
      page->ms[i][round] = read_thread_ms () - since;
    }
}

static double
find_slowest (Page *page)
{
  double slowest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    slowest = MAX (slowest, legio_bench_median (page->ms[i], ROUNDS));
  return slowest;
}

int
main (void)
{
  Page many;
  Page few;
  gboolean met;

  legio_test_scratch_begin ();
  legio_drive_start ();
  many.search = open_start_page ("many", 1000);
  few.search = open_start_page ("few", 25);

  for (guint round = 0; round < ROUNDS; round++)
    {
      type_all (&many, round);
      type_all (&few, round);
    }
  met = legio_bench_report ("The slowest key of a search among 1,000 rosters", find_slowest (&many),
                            "among 25", find_slowest (&few), "ms", TARGET);
  legio_drive_stop ();
  legio_test_scratch_end ();
  return !met;
}
