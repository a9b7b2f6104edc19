/* SPDX-License-Identifier: MIT */

/* Kills a process that does nothing but save, or keep a draft, and opens what it leaves. Where a
 * kill lands is up to the system, but wherever that is the outcome must be the same. */

#include "app/documents/draft.h"
#include "app/documents/open-document.h"
#include "files/document/roster-document.h"
#include "tests/support/support.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define KILLS 200
#define DRAFT_ID "draft"

typedef gboolean (*WriteFunc) (LegioOpenDocument *open_document, const char *path);

/* Each differs from the last in its first line, its length and its last row. */
static LegioRoster *
make_version (guint version)
{
  LegioRoster *roster = legio_test_roster (NULL);

  roster->limit = version * LEGIO_POINT;
  for (guint i = 0; i < 2 + version % 3; i++)
    legio_test_add (roster, version % LEGIO_MAX_COUNT, "HI*PK,Sh");
  return roster;
}

static LegioDocument *
make_document (guint version)
{
  g_autoptr (LegioRoster) roster = make_version (version);

  return legio_document_new_roster (roster, legio_test_catalog ());
}

static gboolean
save (LegioOpenDocument *open_document, const char *path)
{
  return legio_open_document_save (open_document, path, NULL, NULL);
}

/* What a document does a second after an edit. */
static gboolean
keep_draft (LegioOpenDocument *open_document, const char *path)
{
  return legio_draft_write (DRAFT_ID, legio_open_document_get_current (open_document),
                            &(LegioOrigin){ (char *) path, (char *) "checksum" }, NULL);
}

/* Sends a byte after each version is written. It ends by itself only if the test has gone. */
G_NORETURN static void
write_for_ever (WriteFunc write_one, const char *path, int pipe_end)
{
  LegioOpenDocument *open_document = legio_open_document_new (make_document (0));

  for (guint version = 1;; version++)
    {
      legio_open_document_edit (open_document, make_document (version), NULL);
      if (!write_one (open_document, path) || write (pipe_end, "", 1) != 1)
        _exit (1);
    }
}

/* Returns the last version that the writer said it had finished. */
static guint
kill_writer (WriteFunc write_one, const char *path, GRand *dice)
{
  guint finished = 2;
  int ends[2];
  pid_t child;
  gint64 start;
  int status;
  char byte;

  assert_int_equal (pipe (ends), 0);
  child = fork ();
  assert_true (child >= 0);
  close (ends[child == 0 ? 0 : 1]);
  if (child == 0)
    write_for_ever (write_one, path, ends[1]);

  /* The time of one write is the scale for the wait, so that any disk is caught in the act. */
  assert_int_equal (read (ends[0], &byte, 1), 1);
  start = g_get_monotonic_time ();
  assert_int_equal (read (ends[0], &byte, 1), 1);
  g_usleep ((gulong) g_rand_double_range (dice, 0, 2 * (double) (g_get_monotonic_time () - start)));

  assert_int_equal (kill (child, SIGKILL), 0);
  assert_int_equal (waitpid (child, &status, 0), child);
  assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  while (read (ends[0], &byte, 1) == 1)
    finished++;
  close (ends[0]);
  return finished;
}

static void
assert_old_or_new (LegioOpenDocument *open_document, guint old)
{
  const LegioRoster *roster =
      legio_document_get_roster (legio_open_document_get_current (open_document));
  g_autoptr (LegioRoster) expected =
      make_version (roster->limit == old * LEGIO_POINT ? old : old + 1);
  g_autofree char *expected_text = legio_test_roster_to_text (expected);
  g_autofree char *text = legio_test_roster_to_text (roster);

  assert_string_equal (text, expected_text);
}

static void
a_killed_save_leaves_the_old_file_or_the_new (void **state)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autofree char *path = g_canonicalize_filename ("army.roster.xml", NULL);

  for (guint i = 0; i < KILLS; i++)
    {
      const guint old = kill_writer (save, path, dice);
      g_autoptr (GError) error = NULL;
      g_autoptr (LegioOpenDocument) opened =
          legio_open_document_load (path, &(LegioReadOptions){ legio_test_catalog () }, &error);

      assert_no_error (error);
      assert_old_or_new (opened, old);
    }
}

static void
a_killed_draft_leaves_the_old_draft_or_the_new (void **state)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (2);
  g_autofree char *path = g_canonicalize_filename ("army.roster.xml", NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "legio", "drafts", NULL);

  for (guint i = 0; i < KILLS; i++)
    {
      const guint old = kill_writer (keep_draft, path, dice);
      g_auto (GStrv) ids = legio_drafts_list ();
      g_autoptr (GError) error = NULL;
      g_autoptr (LegioOpenDocument) recovered = NULL;
      g_autofree char *left = NULL;

      /* The half-written copy is never offered, and goes when the draft does. */
      assert_int_equal (g_strv_length (ids), 1);
      recovered = legio_open_document_recover (ids[0], &(LegioReadOptions){ legio_test_catalog () },
                                               &error);
      assert_no_error (error);
      assert_old_or_new (recovered, old);
      assert_string_equal (legio_open_document_get_path (recovered), path);

      legio_open_document_drop_draft (recovered);
      left = legio_test_list_folder (folder);
      assert_string_equal (left, "");
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_killed_save_leaves_the_old_file_or_the_new),
    cmocka_unit_test (a_killed_draft_leaves_the_old_draft_or_the_new),
  };

  return legio_test_run (tests);
}
