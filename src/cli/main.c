/* SPDX-License-Identifier: MIT */

#include "cli/command.h"
#include "cli/output.h"
#include "core/base/language.h"
#include "core/base/platform.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define COMMAND_ADDRESS(name) &legio_##name##_command,
static const LegioCommand *const commands[] = { LEGIO_COMMANDS (COMMAND_ADDRESS) };

static LegioExit
print_help (void)
{
  g_autoptr (LegioColumns) columns = legio_columns_new ("  ", "ll");

  legio_print_line ("%s", _ ("Usage: legio-cli COMMAND [OPTION…]"));
  g_print ("\n%s\n\n", _ ("Build, price and check armies for ancients wargames."));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    legio_columns_add (columns, commands[i]->name, _ (commands[i]->summary));
  legio_columns_print (columns);
  g_print (
      "\n%s\n",
      _ ("Each command explains itself with --help. The exit status is 0 for success, 1 when\n"
         "the answer is no, and 2 for a wrong call or a file that cannot be read or written."));
  return LEGIO_EXIT_OK;
}

/* `argv` starts with the command's name. */
static LegioExit
run_command (char **argv)
{
  g_autoptr (LegioVocabulary) names = legio_vocabulary_new ();

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (g_str_equal (argv[0], commands[i]->name))
        return legio_command_run (commands[i], argv);
      legio_vocabulary_add (names, commands[i]->name, commands[i]);
    }
  return legio_fail_usage (_ ("“%s” is not a command. Did you mean “%s”?"), argv[0],
                           legio_vocabulary_nearest (names, argv[0]));
}

static LegioExit
dispatch (int argc, char **argv)
{
  if (argc < 2)
    return legio_fail_usage (_ ("Give a command. See “legio-cli --help”."));
  if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, argv[1]))
    return argc > 2 ? run_command ((char *[]){ argv[2], (char[]){ "--help" }, NULL })
                    : print_help ();
  if (g_str_equal (argv[1], "--version"))
    {
      legio_print_line ("legio-cli %s", LEGIO_VERSION);
      return LEGIO_EXIT_OK;
    }
  if (argv[1][0] == '-')
    return legio_fail_usage (_ ("Put the command first, and options such as “%s” after it."),
                             argv[1]);
  return run_command (argv + 1);
}

/* GLib would turn what the locale cannot spell into question marks. Legio always writes UTF-8. */
static void
print_as_is (const char *text)
{
  legio_platform_print (stdout, text);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = legio_platform_start_terminal (argv);
  LegioExit status;

  legio_platform_init ();
  legio_language_init ();
  g_set_prgname ("legio-cli");
  g_set_print_handler (print_as_is);

  status = dispatch ((int) g_strv_length (arguments), arguments);
  if (fflush (stdout) != 0 || ferror (stdout))
    status = legio_fail_usage (_ ("The output could not be written: %s."), g_strerror (errno));
  return (int) status;
}
