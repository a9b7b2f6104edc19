/* SPDX-License-Identifier: MIT */

/* The commands of legio-cli, and how they fail. To add a command, define its
 * LegioCommand in a file of its own, and give it a line in LEGIO_COMMANDS. */

#pragma once

#include "files/document/document.h"

/* The exit statuses, in rising order of severity, so that MAX() combines them. */
typedef enum {
  LEGIO_EXIT_OK = 0,
  LEGIO_EXIT_NO = 1,      /* the answer is no */
  LEGIO_EXIT_TROUBLE = 2, /* wrong usage, or a file that cannot be read or written */
} LegioExit;

/* What a command is run with, besides its own options. */
typedef struct {
  LegioCatalog *catalog;
  const LegioRules *rules; /* as chosen by --rules */
  gboolean tsv;
  char **arguments;
  guint n_arguments;
  GPtrArray *warnings; /* of GError; printed when the command ends */
} LegioInvocation;

typedef struct {
  const char *name;
  const char *usage;   /* its arguments, for --help; this and the next two are translated */
  const char *summary; /* one line */
  const char *details; /* may be NULL */
  char *(*describe) (const LegioRules *rules); /* details that depend on the rules; may be NULL */
  guint min_arguments;
  guint max_arguments;
  const GOptionEntry *options; /* beside --rules, --carried and --tsv; may be NULL */
  LegioExit (*run) (const LegioInvocation *invocation);
} LegioCommand;

/* The table of commands, in the order of --help. NAME-command.c defines legio_NAME_command. */
/* clang-format off */
#define LEGIO_COMMANDS(X) \
  X (lists) \
  X (armies) \
  X (cost) \
  X (audit) \
  X (new) \
  X (show) \
  X (check) \
  X (diff) \
  X (convert) \
  X (terrain) \
  X (scenarios) \
  X (fit) \
  X (odds) \
  X (matchup) \
  X (roll) \
  X (play) \
  X (log) \
  X (playtest) \
  X (worth) \
  X (backup) \
  X (restore) \
  X (battlescribe)
/* clang-format on */

#define LEGIO_DECLARE_COMMAND(name) extern const LegioCommand legio_##name##_command;
LEGIO_COMMANDS (LEGIO_DECLARE_COMMAND)

/* `argv` starts with the command's name. */
LegioExit legio_command_run (const LegioCommand *command, char **argv);

/* Each prints one line on standard error and returns LEGIO_EXIT_TROUBLE. The last two are for wrong
 * usage, and start with the command's name. */
LegioExit legio_fail (const GError *error);
LegioExit legio_fail_option (const GError *error);
LegioExit legio_fail_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);
