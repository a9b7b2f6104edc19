/* SPDX-License-Identifier: MIT */

/* Replays the fuzzers' corpus, with any compiler. An input that breaks Legio joins it. */

#include "files/io/whole-file.h"
#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

static void
replay (void **state)
{
  const LegioFuzzTarget *target = *state;
  g_autofree char *corpus = legio_test_source_path ("tests/fuzz/corpus");
  g_autofree char *folder = g_build_filename (corpus, target->name, NULL);
  g_autofree char *listing = legio_test_list_folder (folder);
  g_auto (GStrv) names = g_strsplit (listing, " ", -1);
  guint accepted = 0;

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (GBytes) input = legio_file_read (path, NULL);

      /* A failing target aborts, so only this line names the input. */
      g_printerr ("%s/%s\n", target->name, *name);
      accepted += target->run (input, legio_test_catalog ());
    }

  /* A corpus outdated by a change of format would test only the refusals. */
  assert_in_range (accepted, 1, g_strv_length (names) - 1);
}

int
main (void)
{
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (struct CMUnitTest));

  for (const LegioFuzzTarget *target = legio_fuzz_targets; target->name != NULL; target++)
    {
      const struct CMUnitTest test = { target->name, replay, .initial_state = (gpointer) target };

      g_array_append_val (tests, test);
    }
  return legio_test_run_all ((struct CMUnitTest *) tests->data, tests->len);
}
