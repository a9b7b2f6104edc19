/* SPDX-License-Identifier: MIT */

/* `legio-cli check` on many rosters, against merely validating them. */

#include "tests/support/bench.h"

#define FEW 1000
#define MANY 10000

static void
write_rosters (void)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  for (guint i = 0; i < MANY; i++)
    {
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (armies->pdata[i % armies->len]);
      g_autofree char *path = g_strdup_printf ("%u.xml", i);

      legio_test_save_roster (roster, path);
    }
}

static GStrv
command_for (const char **start, guint n_files)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, start);
  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *path = g_strdup_printf ("%u.xml", i);

      g_strv_builder_add (builder, path);
    }
  return g_strv_builder_end (builder);
}

int
main (void)
{
  g_autofree char *schema = legio_test_source_path ("data/schemas/roster.xsd");
  const char *check[] = { legio_test_cli_path (), "check", NULL };
  g_auto (GStrv) few = command_for (check, FEW);
  g_auto (GStrv) many = command_for (check, MANY);
  g_auto (GStrv) xmllint =
      command_for ((const char *[]){ "xmllint", "--noout", "--schema", schema, NULL }, FEW);
  const LegioBenchTask check_few = { "check on 1,000 rosters", legio_bench_run_program, few };
  gboolean met;

  legio_test_scratch_begin ();
  write_rosters ();
  met = legio_bench_compare (
      &check_few, &(LegioBenchTask){ "xmllint", legio_bench_run_program, xmllint }, 15, 2);
  /* Linear, with a tenth to spare for noise. */
  met &= legio_bench_compare (&(LegioBenchTask){ "check on 10,000", legio_bench_run_program, many },
                              &check_few, 5, 11);
  legio_test_scratch_end ();
  return !met;
}
