/* SPDX-License-Identifier: MIT */

/* The editor's warnings about a rule set's rows and modifiers, each with the element that it is
 * about. See core/rules/table-warnings.h for what is found. */

#pragma once

#include "core/base/progress.h"
#include "files/editing/definition.h"

typedef struct {
  const LegioElement *element; /* borrowed from the definition */
  char *text;
} LegioElementWarning;

/* Of LegioElementWarning, in reading order, for a rule set with no fault. Any thread may call this.
 * It is incomplete if `progress`, which may be NULL, is cancelled. */
GPtrArray *legio_definition_list_warnings (const LegioDefinition *definition,
                                           const LegioProgress *progress);
