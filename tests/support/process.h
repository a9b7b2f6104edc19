/* SPDX-License-Identifier: MIT */

/* Running legio-cli and other programs as a user would. One that dies of a signal, as a sanitizer
 * makes it do, fails the test. */

#pragma once

#include <glib.h>

/* AddressSanitizer reserves terabytes, so under it `memory_mib` does nothing. */
#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#define LEGIO_TEST_CAN_CAP_MEMORY (!__has_feature (address_sanitizer))
#elif defined(__SANITIZE_ADDRESS__)
#define LEGIO_TEST_CAN_CAP_MEMORY FALSE
#else
#define LEGIO_TEST_CAN_CAP_MEMORY TRUE
#endif

typedef struct {
  int status;
  char *out;
  char *err;
} LegioTestRun;

typedef struct {
  const char *input;     /* for standard input; may be NULL */
  const char *output;    /* a file to take standard output; may be NULL */
  const char *home;      /* an absolute path, for all of the player's own files; may be NULL */
  gboolean comma_locale; /* in a locale that writes 7,5 */
  gboolean german;       /* in that locale, and in its language too */
  gboolean unprivileged; /* bound by the permissions of files, even as root */
  gsize disk_space;      /* unless 0, a write fails once its file is this large */
  gsize memory_mib;      /* unless 0, all the address space that it may have */
} LegioTestSetting;

/* `argv` ends with NULL, and its program is looked for in PATH. `setting` may be NULL. */
LegioTestRun *legio_test_spawn (const LegioTestSetting *setting, const char *const *argv);
void legio_test_run_free (LegioTestRun *run);

const char *legio_test_cli_path (void);

/* As in legio_test_cli ("check", "a.xml", "--tsv"). */
#define legio_test_cli(...) legio_test_cli_with (NULL, __VA_ARGS__)
#define legio_test_cli_with(setting, ...)                                                          \
  legio_test_spawn ((setting), (const char *[]){ legio_test_cli_path (), __VA_ARGS__, NULL })
#define legio_test_program(...) legio_test_spawn (NULL, (const char *[]){ __VA_ARGS__, NULL })

/* Moves this process into the locale that writes 7,5, or back out of it. */
void legio_test_use_comma_locale (gboolean comma);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioTestRun, legio_test_run_free)
