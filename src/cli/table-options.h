/* SPDX-License-Identifier: MIT */

/* The options that give a table's size, for `terrain`, `playtest` and `worth`. */

#pragma once

#include "core/battlefield/table-size.h"

#include <glib/gi18n.h>

/* As they were typed. */
typedef struct {
  char *size;
  char *cell;
} LegioTableOptions;

/* clang-format off */
#define LEGIO_TABLE_OPTIONS(typed) \
  { "size", 0, 0, G_OPTION_ARG_STRING, &(typed).size, \
    N_ ("The table, such as 48x36 in inches, 6x4ft or 120x90cm"), N_ ("SIZE") }, \
  { "cell", 0, 0, G_OPTION_ARG_STRING, &(typed).cell, \
    N_ ("The width of a cell, such as 2in or 5cm"), N_ ("LENGTH") }
/* clang-format on */

static inline gboolean
legio_table_options_are_given (const LegioTableOptions *typed)
{
  return typed->size != NULL || typed->cell != NULL;
}

/* What is not given is taken from `before`, or from the rule set if that is NULL. */
gboolean legio_table_options_read (const LegioTableOptions *typed, const LegioTerrain *terrain,
                                   const LegioTableSize *before, LegioTableSize *size,
                                   GError **error);

/* For battles on both grids: fails unless each fits. Without either option, `size` is all 0. */
gboolean legio_table_options_read_for_series (const LegioTableOptions *typed,
                                              const LegioTerrain *terrain, LegioTableSize *size,
                                              GError **error);
