/* SPDX-License-Identifier: MIT */

/* What `playtest` and `worth` share: the options of a series of battles, and how a score is
 * written. */

#pragma once

#include "cli/command.h"
#include "core/playtest/series.h"

#include <glib/gi18n.h>

/* The options, as they were typed. */
typedef struct {
  char *battles;
  char *seed;
  char *jobs;
} LegioSeriesOptions;

/* clang-format off */
#define LEGIO_SERIES_OPTIONS(typed) \
  { "battles", 0, 0, G_OPTION_ARG_STRING, &(typed).battles, \
    N_ ("How many battles to play for each result; by default 1000"), N_ ("N") }, \
  { "seed", 0, 0, G_OPTION_ARG_STRING, &(typed).seed, \
    N_ ("The seed of the first battle; by default 1"), N_ ("N") }, \
  { "jobs", 0, 0, G_OPTION_ARG_STRING, &(typed).jobs, \
    N_ ("How many to play at once; by default, one for each core"), N_ ("N") }
/* clang-format on */

gboolean legio_series_read_options (const LegioSeriesOptions *typed, LegioSeries *series,
                                    GError **error);

/* The rule set's terrain, if it can be played. The invocation gains each of the game's
 * warnings once. */
const LegioTerrain *legio_invocation_require_game (const LegioInvocation *invocation,
                                                   const LegioRules *rules, GError **error);

/* A score as a field of --tsv. It lasts to the end of the enclosing block. */
#define legio_score_field(score)                                                                   \
  g_ascii_formatd ((char[G_ASCII_DTOSTR_BUF_SIZE]){ 0 }, G_ASCII_DTOSTR_BUF_SIZE, "%.6f", (score))
