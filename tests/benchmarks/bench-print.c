/* SPDX-License-Identifier: MIT */

/* A roster to PDF, as a whole process. The argument is the path of one-line-pdf. */

#include "tests/support/bench.h"

static void
write_roster (const char *path, guint copies)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-assyria");
  const guint rows = roster->rows->len;

  /* Each row has its own name, so that no text layout can be reused. */
  for (guint i = rows; i < rows * copies; i++)
    {
      const LegioRow *model = legio_roster_row (roster, i % rows);
      g_autofree char *name = g_strdup_printf ("%s %u", model->name, i);
      LegioRow *row = legio_roster_append (roster, model->unit);

      row->count = model->count;
      legio_set_text (&row->name, name);
    }
  legio_test_save_roster (roster, path);
}

int
main (int argc, char **argv)
{
  g_autofree char *baseline = g_canonicalize_filename (argv[1], NULL);
  const char *one_line[] = { baseline, NULL };
  const char *standard[] = { legio_test_cli_path (), "convert", "1.xml", "a.pdf", NULL };
  const char *tenfold[] = { legio_test_cli_path (), "convert", "10.xml", "a.pdf", NULL };
  const LegioBenchTask roster = { "Later Assyria to PDF", legio_bench_run_program, standard };
  gboolean met;

  legio_test_scratch_begin ();
  write_roster ("1.xml", 1);
  write_roster ("10.xml", 10);
  met = legio_bench_compare (
      &roster, &(LegioBenchTask){ "one line", legio_bench_run_program, one_line }, 21, 5);
  met &= legio_bench_compare (
      &(LegioBenchTask){ "Ten times the rows", legio_bench_run_program, tenfold }, &roster, 11, 12);
  legio_test_scratch_end ();
  return !met;
}
