/* SPDX-License-Identifier: MIT */

/* --paper, for the commands that print. */

#pragma once

#include "cli/command.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

/* clang-format off */
#define LEGIO_PAPER_OPTION(typed) \
  { "paper", 0, 0, G_OPTION_ARG_STRING, &(typed), \
    N_ ("The paper; the default follows the locale"), "a4|letter" }
/* clang-format on */

/* Takes the locale's paper if `typed` is NULL. It prints any error. */
LegioExit legio_paper_option_read (const char *typed, LegioWriteOptions *options);
