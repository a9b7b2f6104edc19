/* SPDX-License-Identifier: MIT */

#include "tests/support/process.h"

#include "tests/support/asserts.h"
#include "tests/support/scratch.h"

#include <gio/gio.h>
#include <libintl.h> /* On Windows its setlocale() knows the names that other systems use. */
#include <locale.h>

#ifdef G_OS_UNIX
#include <signal.h>
#include <sys/resource.h>
#endif

#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

#define COMMA_LOCALE "de_DE.UTF-8"

const char *
legio_test_cli_path (void)
{
  return LEGIO_TEST_CLI;
}

#ifdef G_OS_UNIX

static void
limit_child (gpointer data)
{
  const LegioTestSetting *setting = data;

#ifdef __linux__
  /* These let root write where it may not, and give a file any group. Others lack them. */
  if (setting->unprivileged)
    {
      prctl (PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
      prctl (PR_CAPBSET_DROP, CAP_CHOWN, 0, 0, 0);
    }
#endif

  if (setting->memory_mib > 0 && LEGIO_TEST_CAN_CAP_MEMORY)
    setrlimit (RLIMIT_AS, &(struct rlimit){ setting->memory_mib << 20, setting->memory_mib << 20 });

  if (setting->disk_space > 0)
    {
      signal (SIGXFSZ, SIG_IGN);
      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ setting->disk_space, setting->disk_space });
    }
}

static void
restrain (GSubprocessLauncher *launcher, const LegioTestSetting *setting)
{
  if (setting->output != NULL)
    g_subprocess_launcher_set_stdout_file_path (launcher, setting->output);
  if (setting->unprivileged || setting->disk_space > 0 || setting->memory_mib > 0)
    g_subprocess_launcher_set_child_setup (launcher, limit_child, (gpointer) setting, NULL);
}

static void
move_home (GSubprocessLauncher *launcher, const char *home)
{
  g_subprocess_launcher_unsetenv (launcher, "XDG_DATA_HOME");
  g_subprocess_launcher_unsetenv (launcher, "XDG_CONFIG_HOME");
  g_subprocess_launcher_setenv (launcher, "HOME", home, TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C", TRUE);
}

#else /* Windows */

static void
restrain (GSubprocessLauncher *launcher, const LegioTestSetting *setting)
{
  if (setting->output != NULL || setting->unprivileged || setting->disk_space > 0 ||
      setting->memory_mib > 0)
    fail_msg ("%s", "A program cannot be restrained on Windows.");
}

/* No variable moves Documents, so My Armies is chosen as a player would choose it. */
static void
move_home (GSubprocessLauncher *launcher, const char *home)
{
  g_autofree char *data = g_build_filename (home, ".local", "share", NULL);
  g_autofree char *config = g_build_filename (home, ".config", NULL);
  g_autofree char *choice = g_build_filename (config, "legio", "armies-folder", NULL);
  g_autofree char *armies = g_build_filename (home, "Documents", "Legio", NULL);

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", data, TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", config, TRUE);
  legio_test_write (choice, armies);
}

#endif

static GSubprocess *
launch (const LegioTestSetting *setting, const char *const *argv, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE |
      (setting->output == NULL ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : G_SUBPROCESS_FLAGS_NONE));

  restrain (launcher, setting);
  if (setting->home != NULL)
    move_home (launcher, setting->home);
  if (setting->comma_locale || setting->german)
    {
      g_subprocess_launcher_setenv (launcher, "LOCPATH", LEGIO_TEST_LOCALES, TRUE);
      g_subprocess_launcher_setenv (launcher, "LC_ALL", COMMA_LOCALE, TRUE);
      g_subprocess_launcher_setenv (launcher, "LANGUAGE", setting->german ? "de" : "en", TRUE);
    }
  return g_subprocess_launcher_spawnv (launcher, argv, error);
}

LegioTestRun *
legio_test_spawn (const LegioTestSetting *setting, const char *const *argv)
{
  static const LegioTestSetting usual = { 0 };
  const LegioTestSetting *chosen = setting != NULL ? setting : &usual;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) child = launch (chosen, argv, &error);
  LegioTestRun *run = g_new0 (LegioTestRun, 1);

  if (child != NULL)
    g_subprocess_communicate_utf8 (child, chosen->input != NULL ? chosen->input : "", NULL,
                                   &run->out, &run->err, &error);
  assert_no_error (error);
  if (!g_subprocess_get_if_exited (child))
    fail_msg ("%s died of signal %d:\n%s", argv[0], g_subprocess_get_term_sig (child), run->err);

  run->status = g_subprocess_get_exit_status (child);
  return run;
}

void
legio_test_run_free (LegioTestRun *run)
{
  g_free (run->out);
  g_free (run->err);
  g_free (run);
}

void
legio_test_use_comma_locale (gboolean comma)
{
  const char *name = comma ? COMMA_LOCALE : "C";
  gboolean found;

  g_setenv ("LOCPATH", LEGIO_TEST_LOCALES, TRUE);
  found = setlocale (LC_NUMERIC, name) != NULL;
  g_unsetenv ("LOCPATH");
  if (!found)
    fail_msg ("%s was not built. Install glibc's locale sources, and set up the build again", name);
}
