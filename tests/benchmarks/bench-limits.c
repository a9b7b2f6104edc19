/* SPDX-License-Identifier: MIT */

/* `legio-cli show` on files at each stated limit, against files a quarter of the size; and its
 * refusal of 16 MiB of the same, against opening the largest roster that there can be. Then
 * `legio-cli lists` with many lists and rule sets; the argument "lists" runs only that. */

#include "tests/support/bench.h"
#include "tests/support/big-files.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define ROUNDS 3
#define LARGEST "roster-attributes.xml"

/* Linear is 4, and the square would be 16. Caches make large files somewhat slower. */
#define TIME_TARGET 6
#define MEMORY_TARGET 4
#define REFUSAL_TARGET 1

/* Lists and rule sets together cost the sum of each alone, which is 1, with room for noise. */
#define OWN_LISTS 500
#define OWN_RULE_SETS 50
#define SUM_TARGET 1.25

typedef struct {
  double ms; /* of the processor's time */
  double mib;
} Usage;

static double
to_ms (struct timeval time)
{
  return (double) time.tv_sec * 1000 + (double) time.tv_usec / 1000;
}

/* getrusage() gives one peak for all of a process's children, so each run has its own parent. */
static Usage
measure_cli (const char *command, const char *argument, gboolean accepted)
{
  struct rusage usage;
  int ends[2];

  assert_int_equal (pipe (ends), 0);
  if (fork () == 0)
    {
      g_autoptr (LegioTestRun) run = legio_test_capped_cli (command, argument);

      getrusage (RUSAGE_CHILDREN, &usage);
      _exit ((run->status == 0) != accepted || write (ends[1], &usage, sizeof usage) < 0);
    }

  close (ends[1]);
  assert_int_equal (read (ends[0], &usage, sizeof usage), sizeof usage);
  close (ends[0]);
  wait (NULL);
  return (Usage){ to_ms (usage.ru_utime) + to_ms (usage.ru_stime),
                  (double) usage.ru_maxrss / 1024 };
}

static Usage
show (const LegioBigFile *file, guint n_fragments, gboolean accepted)
{
  legio_big_file_write (file, n_fragments);
  return measure_cli ("show", file->name, accepted);
}

static gboolean
compare_growth (const LegioBigFile *file, double *whole_ms)
{
  const guint most = legio_big_file_most (file);
  double times[2][ROUNDS];
  Usage whole;
  Usage quarter;

  for (guint i = 0; i < ROUNDS; i++)
    {
      whole = show (file, most, TRUE);
      quarter = show (file, (most + 3) / 4, TRUE);
      times[0][i] = whole.ms;
      times[1][i] = quarter.ms;
    }
  *whole_ms = legio_bench_median (times[0], ROUNDS);
  return legio_bench_report (file->name, *whole_ms, "a quarter",
                             legio_bench_median (times[1], ROUNDS), "ms", TIME_TARGET) &
         legio_bench_report (file->name, whole.mib, "a quarter", quarter.mib, "MiB", MEMORY_TARGET);
}

static gboolean
compare_refusal (const LegioBigFile *file, double largest_ms)
{
  const guint n_fragments = MAX (legio_big_file_room (file), legio_big_file_most (file) + 1);
  g_autofree char *name = g_strconcat ("refusing ", file->name, NULL);
  double times[ROUNDS];

  for (guint i = 0; i < ROUNDS; i++)
    times[i] = show (file, n_fragments, FALSE).ms;
  return legio_bench_report (name, legio_bench_median (times, ROUNDS), "opening " LARGEST,
                             largest_ms, "ms", REFUSAL_TARGET);
}

/* Copies a built-in file into the player's folder, each time with `from` replaced by the numbered
 * id and then `rest`. */
static void
write_copies (const char *source, const char *folder, guint count, const char *from,
              const char *rest)
{
  g_autofree char *source_path = legio_test_source_path (source);
  g_autofree char *original = legio_test_read (source_path);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *path =
          g_strdup_printf ("%s/legio/%s/%u.xml", g_get_user_data_dir (), folder, i);
      g_autofree char *to = g_strdup_printf ("id=\"own-%u\"%s", i, rest);
      g_autoptr (GString) text = g_string_new (original);

      assert_int_equal (g_string_replace (text, from, to, 1), 1);
      legio_test_write (path, text->str);
    }
}

static Usage
list_own (guint n_lists, guint n_rule_sets)
{
  g_autofree char *own = g_build_filename (g_get_user_data_dir (), "legio", NULL);
  Usage usage;

  write_copies ("lists/legio-quaternarius/palmyra.xml", "lists", n_lists, "id=\"palmyra\"", "");
  write_copies ("data/rules/" LEGIO_DEFAULT_RULES ".xml", "rules", n_rule_sets,
                "id=\"" LEGIO_DEFAULT_RULES "\"", " based-on=\"" LEGIO_DEFAULT_RULES "\"");
  usage = measure_cli ("lists", "--tsv", TRUE);
  legio_test_remove (own);
  return usage;
}

static gboolean
compare_with_sum (void)
{
  const char *name = "500 lists with 50 rule sets";
  double times[2][ROUNDS];
  Usage both;
  Usage sum;

  for (guint i = 0; i < ROUNDS; i++)
    {
      const Usage lists = list_own (OWN_LISTS, 0);
      const Usage rule_sets = list_own (0, OWN_RULE_SETS);

      both = list_own (OWN_LISTS, OWN_RULE_SETS);
      sum = (Usage){ lists.ms + rule_sets.ms, lists.mib + rule_sets.mib };
      times[0][i] = both.ms;
      times[1][i] = sum.ms;
    }
  return legio_bench_report (name, legio_bench_median (times[0], ROUNDS), "each alone, summed",
                             legio_bench_median (times[1], ROUNDS), "ms", SUM_TARGET) &
         legio_bench_report (name, both.mib, "each alone, summed", sum.mib, "MiB", SUM_TARGET);
}

static gboolean
compare_big_files (void)
{
  gboolean met = TRUE;
  double largest_ms = 0;

  for (const LegioBigFile *file = legio_big_files; file->name != NULL; file++)
    {
      double whole_ms;

      met &= compare_growth (file, &whole_ms);
      if (g_str_equal (file->name, LARGEST))
        largest_ms = whole_ms;
    }
  for (const LegioBigFile *file = legio_big_files; file->name != NULL; file++)
    met &= compare_refusal (file, largest_ms);
  return met;
}

int
main (int argc, char **argv)
{
  gboolean met;

  legio_test_scratch_begin ();
  met = g_strcmp0 (argv[1], "lists") == 0 || compare_big_files ();
  met &= compare_with_sum ();
  legio_test_scratch_end ();
  return !met;
}
