/* SPDX-License-Identifier: MIT */

/* The editor's warnings about rows, modifiers and a list's restrictions, each with
 * the element that it is about. See core/rules/table-warnings.h and
 * core/army/restriction-warnings.h for what is found. */

#pragma once

#include "core/base/progress.h"
#include "files/editing/definition.h"

typedef struct {
  const LegioElement *element; /* borrowed from the definition */
  char *text;
  gboolean is_echo; /* it only repeats the warning of the row that hides this one */
} LegioElementWarning;

/* Of LegioElementWarning, in reading order, for a definition with no fault. Any thread may call
 * this. It is incomplete if `progress`, which may be NULL, is cancelled. */
GPtrArray *legio_definition_list_warnings (const LegioDefinition *definition,
                                           LegioProgress *progress);
